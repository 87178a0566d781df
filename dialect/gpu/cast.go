package gpu

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Cast converts a value to another scalar type.
//
//   - To an integer, an integer is extended by its own signedness, or wraps.
//   - To an integer, a float is truncated towards zero and saturated; NaN gives 0.
//   - To a float, a number is rounded to nearest, once.
//   - To a bool, whatever is not zero is true. From a bool, true is 1.
type castDecl struct {
	decl.Op `traits:"Pure"`
	Input   decl.Operand `accepts:"hasLanes"`
	Output  decl.Result  `accepts:"hasLanes"`
}

// Verify implements [ir.Verifier].
func (op CastOp) Verify() error {
	if from, to := op.Input().Type(), op.Output().Type(); laneCount(from) != laneCount(to) {
		return op.Errorf("keeps the number of lanes, so it cannot make %s of %s", to, from)
	}
	return nil
}

// Fold implements [ir.Folder].
func (op CastOp) Fold() ir.Folded {
	from, to := op.Input().Type(), op.Output().Type()
	if from == to {
		return ir.Folded{Value: op.Input()}
	}
	inner, twice := op.Input().Op().Handle().(CastOp)
	if twice && inner.Input().Type() == to && hasBits(to) && hasIntegers(from) && SizeOf(from) >= SizeOf(to) {
		return ir.Folded{Value: inner.Input()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		if hasFloats(to) && math.IsNaN(in[0].Float()) {
			return builtin.Scalar{}
		}
		return in[0].Convert(LaneType(to))
	})
}

// Bitcast gives the value of another type, of the same size, that has the same
// bits. Lane 0 of a vector holds the lowest.
type bitcastDecl struct {
	decl.Op `traits:"Pure"`
	Input   decl.Operand `accepts:"hasNumbers"`
	Output  decl.Result  `accepts:"hasNumbers"`
}

// Verify implements [ir.Verifier].
func (op BitcastOp) Verify() error {
	if from, to := op.Input().Type(), op.Output().Type(); SizeOf(from) != SizeOf(to) {
		return op.Errorf("needs types of one size, but %s has %d bytes and %s has %d", from, SizeOf(from), to, SizeOf(to))
	}
	return nil
}

// Fold implements [ir.Folder].
func (op BitcastOp) Fold() ir.Folded {
	input, to := op.Input(), op.Output().Type()
	if inner, ok := input.Op().Handle().(BitcastOp); ok && inner.Input().Type() == to {
		input = inner.Input()
	}
	if input.Type() == to {
		return ir.Folded{Value: input}
	}
	scalars := ScalarsOf(input.Constant())
	if scalars == nil {
		return ir.Folded{}
	}
	reread := DenseAttr{to, encode(scalars)}
	return ir.Folded{Constant: Literal(to, ScalarsOf(reread)...)}
}
