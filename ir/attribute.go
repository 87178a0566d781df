package ir

import (
	"cmp"
	"slices"
)

// An Attribute is constant data on an op or a parameter. Like a [Type], it is
// an immutable, comparable Go value; [List] holds sequences. Its text is
// #dialect.name<body>, or only the body where the op declares its kind.
//
// An attribute may implement [Verifier].
type Attribute interface {
	// AttrName returns the name with its dialect, such as "gpu.sync_scope".
	AttrName() string
	Printable
}

// A ParsableAttribute is the prototype by which a [Dialect] registers an attribute.
type ParsableAttribute interface {
	Attribute
	Parsable[Attribute]
}

// ShortPrintable is an attribute that can leave out what its op makes known,
// as a constant leaves out its type. The op reads it back as an [AttrParser].
type ShortPrintable interface {
	PrintShort(w *Writer)
}

// A NamedAttr is an attribute with the name that it has on an op.
type NamedAttr struct {
	Name  string
	Value Attribute
}

// Flag is the attribute that is only present or absent. Its text is its name.
type Flag struct{}

// AttrName implements [Attribute].
func (Flag) AttrName() string { return "flag" }

// Print implements [Printable].
func (Flag) Print(*Writer) {}

// FlagIf returns a [Flag] if set is true, and otherwise no attribute.
func FlagIf(set bool) Attribute {
	if set {
		return Flag{}
	}
	return nil
}

// A SymbolRef names a [Symbol] op. Its text is @name.
type SymbolRef string

// AttrName implements [Attribute].
func (SymbolRef) AttrName() string { return "symbol" }

// Print implements [Printable].
func (s SymbolRef) Print(w *Writer) { w.Symbol(string(s)) }

// PrintsBare implements [Bare].
func (SymbolRef) PrintsBare() {}

// Parse implements [Parsable].
func (SymbolRef) Parse(r *Reader) (Attribute, error) { return SymbolRef(r.Symbol()), r.Err() }

// SymbolRefs implements [SymbolReferrer].
func (s SymbolRef) SymbolRefs() []SymbolRef { return []SymbolRef{s} }

// A SymbolReferrer is an attribute that names symbols. The verifier checks
// that they exist, and no pass removes them.
type SymbolReferrer interface {
	SymbolRefs() []SymbolRef
}

// A TypeHolder is an attribute that holds the types of values, as a function's
// signature does, and so must change when a conversion changes those.
type TypeHolder interface {
	// MapTypes returns the attribute with each type replaced by those that convert gives.
	MapTypes(convert func(Type) ([]Type, error)) (Attribute, error)
}

// An OpaqueAttr is an attribute of a dialect that is not registered, kept as text.
type OpaqueAttr struct{ Name, Body string }

// AttrName implements [Attribute].
func (a OpaqueAttr) AttrName() string { return a.Name }

// Print implements [Printable].
func (a OpaqueAttr) Print(w *Writer) { w.Text(a.Body) }

func findAttr(attrs []NamedAttr, name string) Attribute {
	for _, attr := range attrs {
		if attr.Name == name {
			return attr.Value
		}
	}
	return nil
}

// withAttr returns a copy of attrs with name set to value, or removed if value
// is nil. The old slice is left alone, because clones share it.
func withAttr(attrs []NamedAttr, defs []AttrDef, name string, value Attribute) []NamedAttr {
	result := make([]NamedAttr, 0, len(attrs)+1)
	for _, attr := range attrs {
		if attr.Name != name {
			result = append(result, attr)
		}
	}
	return normalize(append(result, NamedAttr{name, value}), defs)
}

// normalize drops nil attributes and sorts the rest in place: the declared
// ones as declared, then the others by name. Equal sets are then equal slices.
func normalize(attrs []NamedAttr, defs []AttrDef) []NamedAttr {
	attrs = slices.DeleteFunc(attrs, func(attr NamedAttr) bool { return attr.Value == nil })
	if len(attrs) > 1 && !inDeclaredOrder(attrs, defs) {
		slices.SortFunc(attrs, func(a, b NamedAttr) int {
			return cmp.Or(cmp.Compare(attrRank(defs, a.Name), attrRank(defs, b.Name)), cmp.Compare(a.Name, b.Name))
		})
	}
	return attrs
}

func inDeclaredOrder(attrs []NamedAttr, defs []AttrDef) bool {
	for i := range defs {
		if len(attrs) > 0 && attrs[0].Name == defs[i].Name {
			attrs = attrs[1:]
		}
	}
	return len(attrs) == 0
}

// attrRank returns the index of name in defs, or len(defs).
func attrRank(defs []AttrDef, name string) int {
	for i := range defs {
		if defs[i].Name == name {
			return i
		}
	}
	return len(defs)
}
