package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// An aligner raises the alignment of the variables that copies start from.
type aligner struct {
	symbols ir.Symbols
	// all has, for each space, what every variable in it has been aligned to.
	all [gpu.SpaceGeneric + 1]int64
}

// alignCopy aligns the variables that the pointers of a [gpu.AsyncCopy] may
// point into. Where it cannot tell which, it takes all that are in the space.
func alignCopy(x *expander, op *ir.Operation) error {
	a, align := &x.aligner, op.Handle().(gpu.AsyncCopy).CopyAlign()
	for _, operand := range op.Operands() {
		ptr, ok := operand.Type().(gpu.PtrType)
		if !ok || !holdsData(ptr) {
			continue
		}
		root := gpu.RootPointer(operand)
		if a.raise(root.Op(), align) || gpu.AlignOf(ptr.Elem) >= align || a.all[ptr.Space] >= align || isKernelParam(root) {
			continue
		}
		a.all[ptr.Space] = align
		for other := range x.module.Walk() {
			if start, ok := other.Result(0).Type().(gpu.PtrType); ok && holdsData(start) && (start.Space == ptr.Space || ptr.Space == gpu.SpaceGeneric) {
				a.raise(other, align)
			}
		}
	}
	return nil
}

// raise reports whether op gives the start of a variable, and if so aligns that.
func (a *aligner) raise(op *ir.Operation, align int64) bool {
	switch start := op.Handle().(type) {
	case gpu.AllocOp, gpu.DynamicSharedOp:
	case gpu.AddressOfOp:
		op = a.symbols.Lookup(op, start.Global())
	default:
		return false
	}
	if before, _ := ir.AttrOf[builtin.IntAttr](op, "align"); int64(before) < align {
		op.SetAttr("align", builtin.IntAttr(align))
	}
	return true
}

func holdsData(ptr gpu.PtrType) bool {
	_, isBarrier := ptr.Elem.(gpu.BarrierType)
	return !isBarrier
}

func isKernelParam(v *ir.Value) bool {
	return v.Op() == nil && v.Block().IsEntry() && v.Block().Region().Op().Def() == gpu.DefKernel
}
