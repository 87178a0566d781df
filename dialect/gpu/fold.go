package gpu

import (
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// A laneFunc computes one lane of a result from that lane of each operand. It
// returns the zero Scalar where the result is unspecified.
type laneFunc func(operands []builtin.Scalar) builtin.Scalar

// foldLanes folds an op whose operands are all constants. A scalar operand
// serves for every lane.
func foldLanes(op *ir.Operation, compute laneFunc) ir.Folded {
	for i := range op.NumOperands() {
		if op.Operand(i).Constant() == nil {
			return ir.Folded{}
		}
	}
	operands := make([][]builtin.Scalar, op.NumOperands())
	for i := range operands {
		if operands[i] = ScalarsOf(op.Operand(i).Constant()); operands[i] == nil {
			return ir.Folded{}
		}
	}
	t := op.Result(0).Type()
	results, lane := make([]builtin.Scalar, laneCount(t)), make([]builtin.Scalar, len(operands))
	for i := range results {
		for j, operand := range operands {
			lane[j] = operand[i%len(operand)]
		}
		if results[i] = compute(lane); results[i] == (builtin.Scalar{}) {
			return ir.Folded{}
		}
	}
	return ir.Folded{Constant: Literal(t, results...)}
}

// floatResult rounds x to t. A NaN is left to the hardware, which chooses its bits.
func floatResult(t builtin.ScalarType, x float64) builtin.Scalar {
	if math.IsNaN(x) {
		return builtin.Scalar{}
	}
	return builtin.ScalarFromFloat(t, x)
}

// uniform returns the scalar that every lane of a constant holds, if there is one.
func uniform(v *ir.Value) (builtin.Scalar, bool) {
	switch literal := v.Constant().(type) {
	case builtin.Scalar:
		return literal, true
	case DenseAttr:
		scalars := ScalarsOf(literal)
		return scalars[0], len(slices.Compact(scalars)) == 1
	default:
		return builtin.Scalar{}, false
	}
}

// equals reports whether every lane of v is the constant x, to the bit. For an
// integer, -1 is all ones.
func equals(v *ir.Value, x float64) bool {
	scalar, known := uniform(v)
	if !known {
		return false
	}
	if scalar.Type().IsFloat() {
		return scalar == builtin.ScalarFromFloat(scalar.Type(), x)
	}
	return scalar == builtin.ScalarFromInt(scalar.Type(), int64(x))
}

// filled folds to the constant that has n in every lane of op's result.
func filled(op *ir.Operation, n int64) ir.Folded {
	t := op.Result(0).Type()
	lane := []builtin.Scalar{builtin.ScalarFromInt(LaneType(t), n)}
	return ir.Folded{Constant: Literal(t, slices.Repeat(lane, laneCount(t))...)}
}

// knownBool returns the value of a constant bool.
func knownBool(v *ir.Value) (truth, known bool) {
	scalar, known := uniform(v)
	return scalar.Bits() != 0, known
}

// less compares two integers of one type.
func less(x, y builtin.Scalar) bool {
	if x.Type().IsSigned() {
		return x.Int() < y.Int()
	}
	return x.Bits() < y.Bits()
}
