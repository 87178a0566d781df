package transform

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/rewrite"
)

// canonical says whether an op has not changed since it was canonicalized.
var canonical = &pass.Analysis[*bool]{Compute: func(*pass.Context, *ir.Operation) *bool { return new(false) }}

// Canonicalize returns the pass that folds constants and identities, applies
// each op's own simplifications, tidies control flow and erases dead ops.
func Canonicalize() pass.Pass {
	return pass.Pass{
		Name:    "canonicalize",
		Summary: "fold constants, simplify ops and tidy control flow",
		Run: func(c *pass.Context, root *ir.Operation) error {
			done := canonical.Of(c, root)
			if *done {
				c.Unchanged()
				return nil
			}
			changed, err := rewrite.Apply(c, root, rewrite.Options{Canonicalize: true})
			if *done = true; !changed {
				c.Unchanged()
			}
			canonical.Preserve(c)
			return err
		},
	}
}
