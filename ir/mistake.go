package ir

// Fail records a mistake for [Verify] to report at b's location, and returns a
// value of no type to go on with. It is for a builder that can build no op of
// what it was given. Types and attributes among args print as in IR.
func (b *Builder) Fail(format string, args ...any) *Value {
	return b.Create(mistakeDef, nil, []Type{nil}, NamedAttr{"message", mistake(sprintf(format, args...))}).Result(0)
}

var mistakeDef = &OpDef{
	Name:    "mistake",
	Handle:  func(op *Operation) Handle { return mistakeOp{op} },
	Results: []ValueDef{{Name: "nothing"}},
	Attrs:   []AttrDef{{Name: "message", Kind: mistake("")}},
}

type mistakeOp struct{ *Operation }

func (op mistakeOp) InferResultType(int) (Type, error) {
	message, _ := AttrOf[mistake](op.Operation, "message")
	return nil, op.loc.Errorf("%s", string(message))
}

type mistake string

func (mistake) AttrName() string  { return "mistake" }
func (m mistake) Print(w *Writer) { w.Quoted(string(m)) }
