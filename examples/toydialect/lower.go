package toy

import (
	"errors"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/convert"
)

// ToGPU returns the pass that makes each complex number a pair of floats.
func ToGPU() pass.Pass {
	lowering := convert.Lowering{
		Dialect: "toy",
		Types:   lowerType,
		Rules: []convert.Rule{
			convert.For(lowerConstant), convert.For(lowerMake), convert.For(lowerReal), convert.For(lowerImag),
			convert.For(lowerConj), convert.For(lowerAdd), convert.For(lowerMul),
		},
	}
	return pass.Pass{
		Name:    "toy-to-gpu",
		Summary: "make each complex number a pair of floats",
		Run:     func(_ *pass.Context, root *ir.Operation) error { return convert.Lower(root, lowering) },
	}
}

func lowerType(t ir.Type) ([]ir.Type, error) {
	if number, ok := t.(ComplexType); ok {
		return []ir.Type{number.Part, number.Part}, nil
	}
	if holdsComplex(t) {
		return nil, errors.New("a complex number has no place in memory; store its parts")
	}
	return []ir.Type{t}, nil
}

func holdsComplex(t ir.Type) bool {
	switch t := t.(type) {
	case gpu.PtrType:
		return holdsComplex(t.Elem)
	case gpu.ArrayType:
		return holdsComplex(t.Elem)
	default:
		return isComplex(t)
	}
}

// split returns the floats that now stand for a complex number.
func split(c *convert.Converter, number *ir.Value) (re, im *ir.Value) {
	parts := c.Values(number)
	return parts[0], parts[1]
}

func lowerMul(c *convert.Converter, op MulOp) error {
	b := &c.Builder
	xr, xi := split(c, op.LHS())
	yr, yi := split(c, op.RHS())
	re := gpu.Sub(b, gpu.Mul(b, xr, yr), gpu.Mul(b, xi, yi))
	im := gpu.Add(b, gpu.Mul(b, xr, yi), gpu.Mul(b, xi, yr))
	c.Replace(op.Output(), re, im)
	return nil
}

func lowerAdd(c *convert.Converter, op AddOp) error {
	xr, xi := split(c, op.LHS())
	yr, yi := split(c, op.RHS())
	c.Replace(op.Output(), gpu.Add(&c.Builder, xr, yr), gpu.Add(&c.Builder, xi, yi))
	return nil
}

func lowerConj(c *convert.Converter, op ConjOp) error {
	re, im := split(c, op.Input())
	c.Replace(op.Output(), re, gpu.Neg(&c.Builder, im))
	return nil
}

func lowerConstant(c *convert.Converter, op ConstantOp) error {
	c.Replace(op.Output(), gpu.Constant(&c.Builder, op.Value().Re), gpu.Constant(&c.Builder, op.Value().Im))
	return nil
}

func lowerMake(c *convert.Converter, op MakeOp) error {
	c.Replace(op.Output(), c.Value(op.Re()), c.Value(op.Im()))
	return nil
}

func lowerReal(c *convert.Converter, op RealOp) error {
	re, _ := split(c, op.Input())
	c.Replace(op.Output(), re)
	return nil
}

func lowerImag(c *convert.Converter, op ImagOp) error {
	_, im := split(c, op.Input())
	c.Replace(op.Output(), im)
	return nil
}
