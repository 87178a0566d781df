package gpupass

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// FoldRanges returns the pass that folds the integer ops whose outcome follows
// from the ranges of their operands: comparisons, min, max, masks and remainders.
// Ranges come from types, launch limits, loop bounds and the branches taken.
func FoldRanges() pass.Pass {
	return rangePass("gpu-fold-ranges", "fold the integer ops that the ranges of their operands decide",
		func(op *ir.Operation) bool {
			return op.Def() == gpu.DefBuiltin || op.Def() == gpu.DefCondBr || op.Def() == gpu.DefCast
		},
		func(r *ranges) { r.walk(rangeVisitor{op: r.fold}) })
}

func (r *ranges) fold(op *ir.Operation) {
	if rel, ok := relationOf(op, true); ok {
		if possible := r.possibleOrders(rel.x, rel.y); possible&rel.order == 0 || possible&^rel.order == 0 {
			r.Replace(op, gpu.Constant(r.b(), builtin.ScalarFromBool(possible&rel.order != 0)))
		}
		return
	}
	t, ok := integerType(op.Result(0))
	if !ok || !op.Has(ir.Pure) || op.Def() == gpu.DefConstant {
		return
	}
	if x := r.of(op.Result(0)); x.lo == x.hi {
		r.Replace(op, gpu.Int(r.b(), t, x.lo))
	} else if same := r.unchangedOperand(op); same != nil {
		r.replace(op, same)
	}
}

// unchangedOperand returns the operand that op gives back as it is, or nil.
func (r *ranges) unchangedOperand(op *ir.Operation) *ir.Value {
	x, y := op.Operand(0), op.Operand(1)
	switch op.Def() {
	case gpu.DefMax:
		return r.pick(x, y, y, x)
	case gpu.DefMin:
		return r.pick(x, y, x, y)
	case gpu.DefAbs:
		if r.of(x).lo >= 0 {
			return x
		}
	case gpu.DefRem:
		if r.of(x).lo >= 0 && r.of(x).hi < r.of(y).lo {
			return x
		}
	case gpu.DefAnd:
		if mask, ok := integerConstant(y); ok && r.of(x).lo >= 0 && bits.Len64(uint64(r.of(x).hi)) <= bits.TrailingZeros64(^uint64(mask)) {
			return x
		}
	}
	return nil
}

// pick returns ifBelow if x is never above y, ifAbove if it is never below, and else nil.
func (r *ranges) pick(x, y, ifBelow, ifAbove *ir.Value) *ir.Value {
	switch possible := r.possibleOrders(x, y); {
	case possible&above == 0:
		return ifBelow
	case possible&below == 0:
		return ifAbove
	default:
		return nil
	}
}

func (r *ranges) possibleOrders(a, b *ir.Value) (possible order) {
	t, _ := integerType(a)
	x, y := r.of(a), r.of(b)
	if !x.isOrdered(t) || !y.isOrdered(t) {
		return anyOrder
	}
	if x.lo < y.hi {
		possible |= below
	}
	if x.lo <= y.hi && y.lo <= x.hi {
		possible |= equal
	}
	if x.hi > y.lo {
		possible |= above
	}
	return possible
}
