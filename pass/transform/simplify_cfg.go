package transform

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/rewrite"
)

// SimplifyCFG returns the part of [Canonicalize] that tidies control flow, as a pass of its own.
func SimplifyCFG() pass.Pass {
	return pass.Pass{
		Name:    "simplify-cfg",
		Summary: "fold known branches, and skip, merge and erase blocks",
		Run: func(c *pass.Context, root *ir.Operation) error {
			if !rewrite.SimplifyControlFlow(root) {
				c.Unchanged()
			}
			return nil
		},
	}
}
