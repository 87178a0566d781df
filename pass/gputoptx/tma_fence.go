package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A bulk copy may overtake an ordinary access to its shared memory, even one
// that a sync or a barrier puts before it, unless a proxy fence lies between
// them. The access may be another unit's, in other code, so the unit that
// starts the copy fences, unless every way there has a fence since
//
//   - its own last access to shared memory, and
//   - its last wait, which may have told it of another unit's access.
//
// A sync is no such wait: all its units come the same way, past the same fence.

// A bulkCopy is an op that has the flag fenced.
type bulkCopy interface {
	ir.Handle
	gpu.AsyncCopy
	Fenced() bool
	SetFenced(set bool)
}

// prepareBulkCopy fences all the copies of a function when it meets the first.
func prepareBulkCopy(x *expander, op *ir.Operation) error {
	copying := op.Handle().(bulkCopy)
	if !copying.Fenced() {
		fenceRegion(op.Enclosing(ir.Isolated).Region(0), false)
	}
	x.alignVariables(op, copying.CopyAlign())
	return nil
}

// fenceRegion is told whether a fence is in force where a region starts, and
// reports whether one is wherever it ends. It takes an edge from a later block to bring none.
func fenceRegion(region *ir.Region, atStart bool) (atEnd bool) {
	cfg, after := ir.NewCFG(region), map[*ir.Block]bool{}
	atEnd = true
	for block := range region.Blocks() {
		fenced := atStart || !block.IsEntry()
		for _, edge := range cfg.Edges(block) {
			fenced = fenced && after[edge.From]
		}
		for op := range block.Ops() {
			fenced = fenceOp(op, fenced)
		}
		after[block] = fenced
		atEnd = atEnd && (fenced || len(block.Successors()) > 0)
	}
	return atEnd
}

func fenceOp(op *ir.Operation, fenced bool) bool {
	switch op := op.Handle().(type) {
	case gpu.ProxyFenceOp:
		return fenced || fencesShared(op)
	case bulkCopy:
		if op.Fenced() {
			return fenced
		}
		op.SetFenced(true)
		if !fenced {
			var b ir.Builder
			b.Before(op.Generic())
			gpu.ProxyFence(&b)
		}
		return true
	case gpu.IfOp, gpu.SwitchOp:
		after := fenced
		for _, arm := range op.Generic().Regions() {
			after = fenceRegion(arm, fenced) && after
		}
		return after
	}
	for _, body := range op.Regions() { // A loop's may follow its own end.
		fenced = false
		fenceRegion(body, fenced)
	}
	return fenced && keepsFence(op)
}

func keepsFence(op *ir.Operation) bool {
	switch op := op.Handle().(type) {
	case gpu.SyncOp, gpu.BarrierArriveOp, gpu.BarrierArriveTxOp, gpu.BarrierExpectTxOp, gpu.TmaCommitGroupOp, gpu.TmaWaitGroupOp:
		return true
	case gpu.LoadOp:
		return !mayBeShared(op.Ptr()) && !op.Volatile()
	case gpu.StoreOp:
		return !mayBeShared(op.Ptr())
	}
	return op.Has(ir.Terminator) || op.OwnEffects()&(ir.ReadsMemory|ir.WritesMemory|ir.Ordered) == 0
}

func mayBeShared(ptr *ir.Value) bool {
	return gpu.SpaceOf(ptr) == gpu.SpaceShared || gpu.SpaceOf(ptr) == gpu.SpaceGeneric
}

func fencesShared(op gpu.ProxyFenceOp) bool {
	space, given := op.Space()
	return !given || space == gpu.SpaceShared
}
