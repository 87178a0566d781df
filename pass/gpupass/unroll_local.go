package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// The limits on unrolling that nobody asked for.
const (
	maxUnaskedOps = 4096
	// maxPromotedBytes is about what a unit's registers can hold.
	maxPromotedBytes = 1024
)

// freesLocalArray reports whether a loop is short, and its index picks the
// elements of a local array that is small enough for registers.
func (u *unroller) freesLocalArray(loop gpu.ForOp, count uint64) bool {
	return count <= maxUnaskedOps && u.hasRoomUnasked() && walksLocalArray(loop.Operation) &&
		unrolledSize(loop.Operation, maxUnaskedOps) <= maxUnaskedOps
}

// hasRoomUnasked keeps half of the budget for the loops that ask.
func (u *unroller) hasRoomUnasked() bool { return u.budget >= maxUnrolledOps/2 }

// walksLocalArray reports whether a parameter of a loop that unrolling would make
// known points into a local array, or leads to an index into one or into a vector.
func walksLocalArray(loop *ir.Operation) bool {
	const maxDepth, maxUsers = 6, 256
	var frontier []*ir.Value
	for _, region := range loop.Regions() {
		for _, param := range region.Params() {
			if _, isPointer := param.Type().(gpu.PtrType); isPointer && becomesKnown(loop, param, maxDepth) {
				return true
			}
			if _, isInteger := integerType(param); isInteger && becomesKnown(loop, param, maxDepth) {
				frontier = append(frontier, param)
			}
		}
	}
	for range maxDepth {
		var next []*ir.Value
		for _, value := range frontier {
			if picksLane(value) {
				return true
			}
			for use := range value.Uses() {
				user := use.User()
				if isLocalIndex(use) {
					return true
				}
				if len(next) == maxUsers {
					continue
				}
				if inner, ok := user.Handle().(gpu.ForOp); ok { // Its bounds may become constants.
					next = append(next, inner.Body().Params()[0])
				} else if _, ok := integerType(user.Result(0)); ok && user.Has(ir.Pure) {
					next = append(next, user.Result(0))
				}
			}
		}
		frontier = next
	}
	return false
}

func isLocalIndex(use *ir.Use) bool {
	user := use.User()
	if user.Def() == gpu.DefExtractAt || user.Def() == gpu.DefInsertAt {
		return use.Index() == user.NumOperands()-1
	}
	return isIndexed(user) && use.Index() >= firstIndex(user) && isSmallLocal(rootOf(pointerOf(user)))
}

// picksLane reports whether v picks one of several values by a chain of selects,
// which is what an index into a vector is once its lanes are apart.
func picksLane(v *ir.Value) bool {
	const leastTests = 3
	tests := 0
	for use := range v.Uses() {
		if test := use.User(); test.Def() == gpu.DefEq && defOf(test.Operand(1)) == gpu.DefConstant && isSelector(test.Result(0)) {
			tests++
		}
	}
	return tests >= leastTests
}

func isSelector(condition *ir.Value) bool {
	for use := range condition.Uses() {
		if use.User().Def() != gpu.DefSelect {
			return false
		}
	}
	return true
}

// becomesKnown guesses whether v is a constant, or a fixed place in a local
// array, in each copy of a loop's body. It looks back through depth ops and turns.
func becomesKnown(loop *ir.Operation, v *ir.Value, depth int) bool {
	var sources []*ir.Value
	switch op := v.Op(); {
	case defOf(v) == gpu.DefConstant || isSmallLocal(v):
		return true
	case op == nil && v.Block().IsEntry() && v.Block().Region().Op() == loop:
		if loop.Def() == gpu.DefFor && v.Index() == 0 {
			return true
		}
		sources = passedTo(loop, v)
	case op != nil && op.Has(ir.Pure):
		sources = op.Operands()
	}
	unknown := func(source *ir.Value) bool { return !becomesKnown(loop, source, depth-1) }
	return len(sources) > 0 && (depth == 0 || !slices.ContainsFunc(sources, unknown))
}

// passedTo returns the values that a loop's carried parameter takes, unless a region has several blocks.
func passedTo(loop *ir.Operation, param *ir.Value) []*ir.Value {
	if slices.ContainsFunc(loop.Regions(), func(r *ir.Region) bool { return !r.HasOneBlock() }) {
		return nil
	}
	given := func(region *ir.Region, i int) *ir.Value { return region.Entry().Last().Operand(i) }
	if counted, ok := loop.Handle().(gpu.ForOp); ok {
		return []*ir.Value{counted.Inits()[param.Index()-1], given(counted.Body(), param.Index()-1)}
	}
	while := gpu.WhileOp{Operation: loop}
	if param.Block().Region() == while.Body() {
		return []*ir.Value{given(while.Test(), 1+param.Index())}
	}
	return []*ir.Value{while.Operand(param.Index()), given(while.Body(), param.Index())}
}

func isSmallLocal(root *ir.Value) bool {
	alloc, ok := root.Op().Handle().(gpu.AllocOp)
	return ok && isLocalAlloc(alloc.Operation) && gpu.SizeOf(alloc.Type().Type) <= maxPromotedBytes
}

// unrolledSize returns how many ops op would be with the loops over local arrays
// in it unrolled. It stops counting past limit.
func unrolledSize(op *ir.Operation, limit uint64) uint64 {
	size := uint64(1)
	for child := range op.Children() {
		if size > limit {
			return size
		}
		size += unrolledSize(child, limit-size)
	}
	if loop, ok := op.Handle().(gpu.ForOp); ok && size <= limit {
		if count, known := loop.TripCount(); known && walksLocalArray(op) {
			size *= min(count, maxUnaskedOps)
		}
	}
	return size
}
