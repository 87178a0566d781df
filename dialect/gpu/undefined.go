package gpu

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Undefined gives a value of an opaque type, which has no constants, for a path
// on which it goes unused: the token before a loop's first arrival, for one.
//
//	%none = gpu.undefined : !gpu.token<cube>
type undefinedDecl struct {
	decl.Op `traits:"Pure"`
	Output  decl.Result `accepts:"isOpaque"`
}

// isOpaque accepts an opaque type, such as a token or a fragment.
func isOpaque(t ir.Type) bool {
	_, ok := t.(HeldType)
	return ok
}
