package gpupass

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// NoFuse returns the pass that sets no_fuse on every float op that could fuse.
// It is what --fmad=false runs.
func NoFuse() pass.Pass {
	return pass.Pass{
		Name:    "gpu-no-fuse",
		Summary: "keep every float multiply and add from fusing",
		Run: func(c *pass.Context, root *ir.Operation) error {
			for op := range root.Walk() {
				fusable, ok := op.Handle().(interface{ SetNoFuse(bool) })
				if ok && gpu.LaneType(op.Result(0).Type()).IsFloat() {
					fusable.SetNoFuse(true)
				}
			}
			pass.Dominance.Preserve(c)
			return nil
		},
	}
}
