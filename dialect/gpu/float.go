package gpu

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// RoundingOp is what the ops that round a float to a whole number share. They
// keep its type and its sign, also where they give zero.
type roundingDecl struct {
	decl.Shape `traits:"Pure"`
	Input      decl.Operand `accepts:"hasFloats"`
	Output     decl.Result  `same:"Input"`
}

// Floor gives the greatest whole number that is not above input.
type floorDecl struct{ roundingDecl }

// Ceil gives the least whole number that is not below input.
type ceilDecl struct{ roundingDecl }

// Trunc gives input without its fraction.
type truncDecl struct{ roundingDecl }

// Round gives the nearest whole number. A half goes away from zero.
type roundDecl struct{ roundingDecl }

// RoundEven gives the nearest whole number. A half goes to the even one.
type roundEvenDecl struct{ roundingDecl }

// Fold implements [ir.Folder].
func (op FloorOp) Fold() ir.Folded { return foldFloat(op.Operation, math.Floor) }

// Fold implements [ir.Folder].
func (op CeilOp) Fold() ir.Folded { return foldFloat(op.Operation, math.Ceil) }

// Fold implements [ir.Folder].
func (op TruncOp) Fold() ir.Folded { return foldFloat(op.Operation, math.Trunc) }

// Fold implements [ir.Folder].
func (op RoundOp) Fold() ir.Folded { return foldFloat(op.Operation, math.Round) }

// Fold implements [ir.Folder].
func (op RoundEvenOp) Fold() ir.Folded { return foldFloat(op.Operation, math.RoundToEven) }

// foldFloat folds an op on one float, which compute must round correctly.
func foldFloat(op *ir.Operation, compute func(float64) float64) ir.Folded {
	return foldLanes(op, func(in []builtin.Scalar) builtin.Scalar { return floatResult(in[0].Type(), compute(in[0].Float())) })
}

// Copysign gives the magnitude of one float with the sign of another.
type copysignDecl struct {
	decl.Op   `traits:"Pure"`
	Magnitude decl.Operand `accepts:"hasFloats"`
	Sign      decl.Operand `same:"Magnitude"`
	Output    decl.Result  `same:"Magnitude"`
}

// Fold implements [ir.Folder].
func (op CopysignOp) Fold() ir.Folded {
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		sign := uint64(1) << (in[0].Type().Bits() - 1)
		return builtin.ScalarFromBits(in[0].Type(), in[0].Bits()&^sign|in[1].Bits()&sign)
	})
}

// ExtremumOp is what gpu.minimum and gpu.maximum share. They are gpu.min and
// gpu.max, but give a NaN if either operand is one.
type extremumDecl struct {
	decl.Shape `traits:"Pure,Commutative"`
	LHS        decl.Operand `accepts:"hasFloats"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  `same:"LHS"`
}

// Minimum gives the lesser operand.
type minimumDecl struct{ extremumDecl }

// Maximum gives the greater operand.
type maximumDecl struct{ extremumDecl }

// FloatTestOp is what the ops that tell the class of a float share.
type floatTestDecl struct {
	decl.Shape `traits:"Pure"`
	Input      decl.Operand `accepts:"hasFloats"`
	Output     decl.Result  // a bool, or one for each lane
}

// IsNan gives whether input is a NaN.
type isNanDecl struct{ floatTestDecl }

// IsInf gives whether input is an infinity, of either sign.
type isInfDecl struct{ floatTestDecl }

// InferResultType implements [ir.TypeInferrer].
func (op FloatTestOp) InferResultType(int) (ir.Type, error) {
	return withLanes(op.Input().Type(), builtin.Bool), nil
}

// Fold implements [ir.Folder].
func (op IsNanOp) Fold() ir.Folded { return op.fold(math.IsNaN) }

// Fold implements [ir.Folder].
func (op IsInfOp) Fold() ir.Folded {
	return op.fold(func(x float64) bool { return math.IsInf(x, 0) })
}

func (op FloatTestOp) fold(test func(float64) bool) ir.Folded {
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		return builtin.ScalarFromBool(test(in[0].Float()))
	})
}
