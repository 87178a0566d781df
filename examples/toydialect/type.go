package toy

import (
	"errors"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// A ComplexType is a complex number whose two parts are floats of one type.
//
//	!toy.complex<f32>
type ComplexType struct{ Part builtin.ScalarType }

// TypeName implements [ir.Type].
func (ComplexType) TypeName() string { return "toy.complex" }

// Print implements [ir.Printable].
func (t ComplexType) Print(w *ir.Writer) { w.Type(t.Part) }

// Parse implements [ir.Parsable].
func (ComplexType) Parse(r *ir.Reader) (ir.Type, error) {
	part, _ := r.Type().(builtin.ScalarType) // Verify refuses any other.
	return ComplexType{part}, r.Err()
}

// Verify implements [ir.Verifier].
func (t ComplexType) Verify() error {
	if !t.Part.IsFloat() {
		return errors.New("the parts of a complex number must be floats")
	}
	return nil
}

// isComplex accepts a complex number.
func isComplex(t ir.Type) bool {
	_, ok := t.(ComplexType)
	return ok
}

// isFloat accepts a float.
func isFloat(t ir.Type) bool {
	scalar, _ := t.(builtin.ScalarType)
	return scalar.IsFloat()
}
