package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func syncRules() rules { return rules{gpu.DefSync: on((*lowering).sync)} }

func (l *lowering) sync(op gpu.SyncOp) {
	switch op.Scope() {
	case gpu.SyncScopeUnit:
	case gpu.SyncScopePlane:
		l.do(isa.OpBar, ".warp.sync", "", "-1")
	case gpu.SyncScopeCube:
		l.do(isa.OpBar, ".sync", "", "0")
	case gpu.SyncScopeDevice:
		// The first fence acquires for a flag that was read before the barrier, and the
		// second releases for one that is written after it.
		l.do(isa.OpFence, ".acq_rel.gpu", "", "")
		l.do(isa.OpBar, ".sync", "", "0")
		l.do(isa.OpFence, ".acq_rel.gpu", "", "")
	}
}
