package transform

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/rewrite"
)

// Canonicalize returns the pass that folds constants and identities, applies
// each op's own simplifications, tidies control flow and erases dead ops.
func Canonicalize() pass.Pass {
	return pass.Pass{
		Name:    "canonicalize",
		Summary: "fold constants, simplify ops and tidy control flow",
		Run: func(c *pass.Context, root *ir.Operation) error {
			changed, err := rewrite.Apply(c, root, rewrite.Options{Canonicalize: true})
			if !changed {
				c.Unchanged()
			}
			return err
		},
	}
}
