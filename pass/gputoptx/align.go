package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// alignVariables aligns the variables that the pointers of an op may
// point into. Where it cannot tell which, it takes all that are in the space.
func (x *expander) alignVariables(op *ir.Operation, align int64) {
	for _, operand := range op.Operands() {
		ptr, ok := operand.Type().(gpu.PtrType)
		if !ok || !holdsData(ptr) {
			continue
		}
		root := gpu.RootPointer(operand)
		if x.alignVariable(root.Op(), align) || isKernelParam(root) || max(gpu.AlignOf(ptr.Elem), x.allAligned[ptr.Space]) >= align {
			continue
		}
		x.allAligned[ptr.Space] = align
		for other := range x.module.Walk() {
			if start, ok := other.Result(0).Type().(gpu.PtrType); ok && holdsData(start) && (start.Space == ptr.Space || ptr.Space == gpu.SpaceGeneric) {
				x.alignVariable(other, align)
			}
		}
	}
}

// alignVariable reports whether op gives the start of a variable, and if so aligns that.
func (x *expander) alignVariable(op *ir.Operation, align int64) bool {
	switch start := op.Handle().(type) {
	case gpu.AllocOp, gpu.DynamicSharedOp:
	case gpu.AddressOfOp:
		if op = x.symbols.Lookup(op, start.Global()); op == nil {
			return true // An expansion added it, for its own use.
		}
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
