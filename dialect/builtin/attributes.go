package builtin

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/gpuopt/gpuopt/ir"
)

// An IntAttr is a signed 64-bit integer, such as a count: 16, -1, 0xFF.
type IntAttr int64

// AttrName implements [ir.Attribute].
func (IntAttr) AttrName() string { return "builtin.int" }

// PrintsBare implements [ir.Bare].
func (IntAttr) PrintsBare() {}

// Print implements [ir.Printable].
func (a IntAttr) Print(w *ir.Writer) { w.Int(int64(a)) }

// Parse implements [ir.Parsable].
func (IntAttr) Parse(r *ir.Reader) (ir.Attribute, error) { return IntAttr(r.Int()), r.Err() }

// A FloatAttr is an f64, written with a point or an exponent: 1.5, 2e-3, -inf.
type FloatAttr struct{ bits uint64 }

// NewFloatAttr returns the attribute for x. Every NaN becomes the one that prints as nan.
func NewFloatAttr(x float64) FloatAttr { return FloatAttr{F64.format().Round(x)} }

// Value returns the number.
func (a FloatAttr) Value() float64 { return Scalar{a.bits, F64}.Float() }

// AttrName implements [ir.Attribute].
func (FloatAttr) AttrName() string { return "builtin.float" }

// PrintsBare implements [ir.Bare].
func (FloatAttr) PrintsBare() {}

// Print implements [ir.Printable].
func (a FloatAttr) Print(w *ir.Writer) { Scalar{a.bits, F64}.PrintShort(w) }

// Parse implements [ir.Parsable].
func (FloatAttr) Parse(r *ir.Reader) (ir.Attribute, error) {
	return NewFloatAttr(ReadScalar(r, F64).Float()), r.Err()
}

// A BoolAttr is true or false.
type BoolAttr bool

// AttrName implements [ir.Attribute].
func (BoolAttr) AttrName() string { return "builtin.bool" }

// PrintsBare implements [ir.Bare].
func (BoolAttr) PrintsBare() {}

// Print implements [ir.Printable].
func (a BoolAttr) Print(w *ir.Writer) { w.Text(strconv.FormatBool(bool(a))) }

// Parse implements [ir.Parsable].
func (BoolAttr) Parse(r *ir.Reader) (ir.Attribute, error) {
	return BoolAttr(ReadScalar(r, Bool).bits != 0), r.Err()
}

// A StringAttr is any bytes, in double quotes with Go's escapes: "line\n".
type StringAttr string

// AttrName implements [ir.Attribute].
func (StringAttr) AttrName() string { return "builtin.string" }

// PrintsBare implements [ir.Bare].
func (StringAttr) PrintsBare() {}

// Print implements [ir.Printable].
func (a StringAttr) Print(w *ir.Writer) { w.Quoted(string(a)) }

// Parse implements [ir.Parsable].
func (StringAttr) Parse(r *ir.Reader) (ir.Attribute, error) { return StringAttr(r.Quoted()), r.Err() }

// A wordAttr is a bare word where no op declares what it means. It is kept as
// it is written.
type wordAttr string

func (wordAttr) AttrName() string     { return "builtin.word" }
func (wordAttr) PrintsBare()          {}
func (a wordAttr) Print(w *ir.Writer) { w.Text(string(a)) }

// A TypeAttr is a type used as an attribute: f32, !gpu.array<f32, 4>.
type TypeAttr struct{ Type ir.Type }

// AttrName implements [ir.Attribute].
func (TypeAttr) AttrName() string { return "builtin.type" }

// PrintsBare implements [ir.Bare].
func (TypeAttr) PrintsBare() {}

// Print implements [ir.Printable].
func (a TypeAttr) Print(w *ir.Writer) { w.Type(a.Type) }

// Parse implements [ir.Parsable].
func (TypeAttr) Parse(r *ir.Reader) (ir.Attribute, error) { return TypeAttr{r.Type()}, r.Err() }

// Verify implements [ir.Verifier].
func (a TypeAttr) Verify() error { return ir.VerifyType(a.Type) }

// MapTypes implements [ir.TypeHolder].
func (a TypeAttr) MapTypes(convert func(ir.Type) ([]ir.Type, error)) (ir.Attribute, error) {
	types, err := convert(a.Type)
	if err != nil {
		return nil, err
	}
	if len(types) != 1 {
		return nil, fmt.Errorf("it holds one type, but %s becomes %d", ir.TypeString(a.Type), len(types))
	}
	return TypeAttr{types[0]}, nil
}

// A Signature is the type of a function: (f32, i32) -> (f32).
type Signature struct{ Params, Results ir.List[ir.Type] }

// NewSignature returns the signature with those parameters and results.
func NewSignature(params, results []ir.Type) Signature {
	return Signature{ir.NewList(params...), ir.NewList(results...)}
}

// AttrName implements [ir.Attribute].
func (Signature) AttrName() string { return "builtin.signature" }

// PrintsBare implements [ir.Bare].
func (Signature) PrintsBare() {}

// Print implements [ir.Printable].
func (s Signature) Print(w *ir.Writer) {
	w.Types(s.Params.Slice())
	w.Text(" -> ")
	w.Types(s.Results.Slice())
}

// Parse implements [ir.Parsable]. One result needs no parentheses.
func (Signature) Parse(r *ir.Reader) (ir.Attribute, error) {
	params := r.Types()
	r.Expect("->")
	if r.Peek().Text != "(" {
		return NewSignature(params, []ir.Type{r.Type()}), r.Err()
	}
	return NewSignature(params, r.Types()), r.Err()
}

// Verify implements [ir.Verifier].
func (s Signature) Verify() error {
	for _, t := range append(s.Params.Slice(), s.Results.Slice()...) {
		if err := ir.VerifyType(t); err != nil {
			return err
		}
	}
	return nil
}

// MapTypes implements [ir.TypeHolder].
func (s Signature) MapTypes(convert func(ir.Type) ([]ir.Type, error)) (ir.Attribute, error) {
	var sides [2][]ir.Type
	for i, side := range []ir.List[ir.Type]{s.Params, s.Results} {
		for _, t := range side.All() {
			types, err := convert(t)
			if err != nil {
				return nil, err
			}
			sides[i] = append(sides[i], types...)
		}
	}
	return NewSignature(sides[0], sides[1]), nil
}

// An ArrayAttr is a list of attributes of any kinds: [1, "two", @three].
type ArrayAttr struct{ ir.List[ir.Attribute] }

// NewArrayAttr returns the array of those elements.
func NewArrayAttr(elements ...ir.Attribute) ArrayAttr { return ArrayAttr{ir.NewList(elements...)} }

// AttrName implements [ir.Attribute].
func (ArrayAttr) AttrName() string { return "builtin.array" }

// PrintsBare implements [ir.Bare].
func (ArrayAttr) PrintsBare() {}

// Print implements [ir.Printable].
func (a ArrayAttr) Print(w *ir.Writer) {
	w.List("[", "]", a.Len(), func(i int) { w.Attribute(a.At(i)) })
}

// Parse implements [ir.Parsable].
func (ArrayAttr) Parse(r *ir.Reader) (ir.Attribute, error) {
	var elements []ir.Attribute
	r.List("[", "]", func() { elements = append(elements, r.Attribute()) })
	return NewArrayAttr(elements...), r.Err()
}

// Verify implements [ir.Verifier].
func (a ArrayAttr) Verify() error {
	for _, element := range a.All() {
		if element == nil || element == (ir.Flag{}) {
			return errors.New("an array cannot hold a flag or nil")
		}
	}
	return nil
}

// SymbolRefs implements [ir.SymbolReferrer].
func (a ArrayAttr) SymbolRefs() []ir.SymbolRef {
	var refs []ir.SymbolRef
	for _, element := range a.All() {
		if referrer, ok := element.(ir.SymbolReferrer); ok {
			refs = append(refs, referrer.SymbolRefs()...)
		}
	}
	return refs
}
