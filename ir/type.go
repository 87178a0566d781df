package ir

// A Type is the type of a [Value]. It is an immutable, comparable Go value, so
// two types are the same exactly when they are ==. Its text is
// !dialect.name<body>, or !dialect.name if the body is empty.
//
// A type may implement [Verifier] to refuse parameters that make no sense.
type Type interface {
	// TypeName returns the name with its dialect, such as "gpu.ptr".
	TypeName() string
	Printable
}

// Printable is a type or an attribute that can write its body.
type Printable interface {
	Print(w *Writer)
}

// Parsable reads the body that [Printable] writes. T is [Type] or [Attribute].
// The receiver is only a prototype: usually the zero value.
type Parsable[T Printable] interface {
	Parse(r *Reader) (T, error)
}

// A ParsableType is the prototype by which a [Dialect] registers a type.
type ParsableType interface {
	Type
	Parsable[Type]
}

// Bare marks the types and attributes whose body is their whole text, such as
// i32 and 1.5. The registry's default dialect reads them.
type Bare interface {
	PrintsBare()
}

// An OpaqueType is a type of a dialect that is not registered, kept as text.
type OpaqueType struct{ Name, Body string }

// TypeName implements [Type].
func (t OpaqueType) TypeName() string { return t.Name }

// Print implements [Printable].
func (t OpaqueType) Print(w *Writer) { w.Text(t.Body) }

// TypesOf returns the type of each value.
func TypesOf(values []*Value) []Type {
	types := make([]Type, len(values))
	for i, v := range values {
		types[i] = v.Type()
	}
	return types
}
