package gpupass

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass/rewrite"
)

// peelAll replaces a gpu.while over a local array by its turns, if there are few
// and each test folds. Only building them tells, so it may have to take them back.
func (u *unroller) peelAll(loop gpu.WhileOp) bool {
	_, asked := loop.Unroll()
	if asked || !loop.Test().HasOneBlock() || !loop.Body().HasOneBlock() || !u.hasRoomUnasked() || !walksLocalArray(loop.Operation) {
		return false
	}
	size := unrolledSize(loop.Operation, maxUnaskedOps)
	if size > maxUnaskedOps {
		return false
	}
	before, carried, cost := loop.Previous(), loop.Inits(), countOps(loop.Operation)
	for turns := maxUnaskedOps / size; turns > 0; turns-- {
		u.budget -= cost
		passed := u.peel(loop.Test(), carried)
		more, known := passed[0].Constant().(builtin.Scalar)
		if !known {
			break
		}
		if more.Bits() == 0 {
			u.rw.Replace(loop.Operation, passed[1:]...)
			u.active = true
			return true
		}
		carried = u.peel(loop.Body(), passed[1:])
	}
	for loop.Previous() != before {
		u.rw.Erase(loop.Previous())
	}
	return false
}

// peel puts a folded copy of a loop's region before the loop, and returns what it gives.
func (u *unroller) peel(region *ir.Region, args []*ir.Value) []*ir.Value {
	u.rw.Before(region.Op())
	once := u.copyOf(region, args, gpu.Int(&u.rw.Builder, builtin.I32, 0), ir.TypesOf(region.Entry().Last().Operands()))
	for op := range once.Children() {
		rewrite.Fold(&u.rw, op)
	}
	return u.unwrap(once)
}

// runToBound makes a short loop over a local array, whose end is known only to
// be at most a constant, run to that constant. The turns that this adds do nothing.
func (u *unroller) runToBound(loop gpu.ForOp) {
	upper := loop.Upper()
	bound, bounded := boundOf(upper)
	if !bounded || !loop.Body().HasOneBlock() {
		return
	}
	const upperOperand = 1
	b := &u.rw.Builder
	b.Before(loop.Operation)
	end := gpu.Int(b, gpu.LaneType(upper.Type()), bound)
	loop.SetOperand(upperOperand, end)
	if count, known := loop.TripCount(); !known || !u.freesLocalArray(loop, count) {
		loop.SetOperand(upperOperand, upper)
		u.rw.Erase(end.Op())
		return
	}
	body := loop.Body().Entry()
	yield, idle := body.Last(), func() []*ir.Value { return body.Args()[1:] }
	b.AtEnd(body)
	wanted := gpu.Lt(b, body.Args()[0], upper)
	guard := gpu.IfElse(b, wanted, ir.TypesOf(loop.Inits()), yield.Operands, idle)
	for body.First() != yield {
		body.First().MoveBefore(guard.Then().Entry().Last())
	}
	yield.SetOperands(guard.Results()...)
	yield.MoveToEnd(body)
}

// boundOf returns a small constant that an integer does not exceed, if it is the lesser of that and another.
func boundOf(v *ir.Value) (bound int64, ok bool) {
	const maxBound = 1<<7 - 1 // which every integer type holds
	source, isCast := castSource(v)
	if t, _ := integerType(v); isCast {
		// A cast keeps a bound unless it makes a negative number large.
		if from, _ := integerType(source); from.IsSigned() && (!t.IsSigned() || t.Bits() < from.Bits()) {
			return 0, false
		}
		v = source
	}
	if defOf(v) != gpu.DefMin {
		return 0, false
	}
	bound, ok = integerConstant(v.Op().Operand(1))
	return bound, ok && 0 <= bound && bound <= maxBound
}
