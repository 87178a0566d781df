package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// InferReadonly returns the pass that marks as readonly the loads of a kernel
// through a restrict parameter that is readonly, or that is only loaded from.
// They become ld.global.nc.
func InferReadonly() pass.Pass {
	return flatPass("gpu-infer-readonly", "mark the loads of what nothing writes during the launch", func(f *function) {
		if f.op.Def() != gpu.DefKernel {
			return // What a function promises holds only during the call.
		}
		flow := &pointerFlow{f}
		var seeds []*ir.Value
		for i, param := range f.body.Params() {
			if isRestrict(param) && (f.body.Entry().ArgAttr(i, "readonly") != nil || isOnlyLoaded(flow, param)) {
				seeds = append(seeds, param)
			}
		}
		if seeds == nil {
			return
		}
		for _, ptr := range flow.onlyFrom(seeds, anyPointer) {
			for use := range ptr.Uses() {
				if load, ok := use.User().Handle().(gpu.LoadOp); ok && !load.Volatile() {
					load.SetReadonly(true)
					f.Changed(load.Operation)
				}
			}
		}
	})
}

func anyPointer(*ir.Value) bool { return true }

func isOnlyLoaded(flow *pointerFlow, param *ir.Value) bool {
	reached, _ := flow.reach([]*ir.Value{param}, anyPointer)
	return !slices.ContainsFunc(reached, func(ptr *ir.Value) bool {
		for use := range ptr.Uses() {
			user := use.User()
			if user.Block().Region() != flow.body || user.Def() != gpu.DefLoad && !passesAddress(user) && !isBranch(user) {
				return true
			}
		}
		return false
	})
}
