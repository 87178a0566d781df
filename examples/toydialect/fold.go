package toy

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// Fold implements [ir.Folder]: to conjugate twice is to do nothing.
func (op ConjOp) Fold() ir.Folded {
	if inner, ok := op.Input().Op().Handle().(ConjOp); ok {
		return ir.Folded{Value: inner.Input()}
	}
	return ir.Folded{}
}

// Fold implements [ir.Folder]: known parts make a known number.
func (op MakeOp) Fold() ir.Folded {
	re, knowsRe := op.Re().Constant().(builtin.Scalar)
	im, knowsIm := op.Im().Constant().(builtin.Scalar)
	if knowsRe && knowsIm {
		return ir.Folded{Constant: NumberAttr{re, im}}
	}
	return ir.Folded{}
}

// Fold implements [ir.Folder].
func (op RealOp) Fold() ir.Folded {
	re, _ := op.parts()
	return re
}

// Fold implements [ir.Folder].
func (op ImagOp) Fold() ir.Folded {
	_, im := op.parts()
	return im
}

// parts returns what is known of the two parts of the input.
func (op PartOp) parts() (re, im ir.Folded) {
	switch source := op.Input().Op().Handle().(type) {
	case MakeOp:
		re.Value, im.Value = source.Re(), source.Im()
	case ConstantOp:
		re.Constant, im.Constant = source.Value().Re, source.Value().Im
	}
	return re, im
}

// ConstantValue implements [ir.Constant].
func (op ConstantOp) ConstantValue() ir.Attribute { return op.Value() }

// constants builds the op for a constant that a fold found.
type constants struct{}

func (constants) BuildConstant(b *ir.Builder, value ir.Attribute, _ ir.Type) *ir.Value {
	if number, ok := value.(NumberAttr); ok {
		return Constant(b, number)
	}
	return gpu.Constant(b, value)
}
