package gpupass

import (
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
	if count > maxUnaskedOps || u.budget < maxUnrolledOps/2 || !indexesLocalArray(loop.Body().Params()[0]) {
		return false
	}
	return unrolledSize(loop.Operation, maxUnaskedOps) <= maxUnaskedOps
}

// indexesLocalArray reports whether v, or what is computed from it, is an index into one.
func indexesLocalArray(v *ir.Value) bool {
	const maxDepth, maxUsers = 6, 256
	frontier := []*ir.Value{v}
	for range maxDepth {
		var next []*ir.Value
		for _, value := range frontier {
			for use := range value.Uses() {
				user := use.User()
				if isIndexed(user) && use.Index() >= firstIndex(user) && isSmallLocal(rootOf(pointerOf(user))) {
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
		if count, known := loop.TripCount(); known && indexesLocalArray(loop.Body().Params()[0]) {
			size *= min(count, maxUnaskedOps)
		}
	}
	return size
}
