package toy

import (
	"errors"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// A NumberAttr is a complex number that is known: the type of its parts, and then the parts.
//
//	#toy.number<f32(0.5, -1.0)>
type NumberAttr struct{ Re, Im builtin.Scalar }

// AttrName implements [ir.Attribute].
func (NumberAttr) AttrName() string { return "toy.number" }

// Print implements [ir.Printable].
func (a NumberAttr) Print(w *ir.Writer) {
	w.Type(a.Re.Type())
	w.Text("(" + a.Re.String() + ", " + a.Im.String() + ")")
}

// Parse implements [ir.Parsable].
func (NumberAttr) Parse(r *ir.Reader) (ir.Attribute, error) {
	first := r.Peek()
	part, _ := r.Type().(builtin.ScalarType)
	if !part.IsFloat() {
		return nil, r.Errorf(first, "expected a float type, as in f32(0.5, -1.0)")
	}
	r.Expect("(")
	re := builtin.ReadScalar(r, part)
	r.Expect(",")
	im := builtin.ReadScalar(r, part)
	r.Expect(")")
	return NumberAttr{re, im}, r.Err()
}

// Verify implements [ir.Verifier]. Only a number that was built in Go can fail it.
func (a NumberAttr) Verify() error {
	if !a.Re.Type().IsFloat() || a.Im.Type() != a.Re.Type() {
		return errors.New("its parts must be floats of one type")
	}
	return nil
}
