package decl_test

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// This declares the op vec.scale. In a package of its own, gpu-gen writes from it the
// definition DefScale, the handle ScaleOp and the builder Scale(b, input, factor).
func Example() {
	// Scale multiplies input by a constant.
	type scaleDecl struct {
		decl.Op  `traits:"Pure"`
		Input    decl.Operand
		Output   decl.Result `same:"Input"`
		Factor   decl.Attr[builtin.FloatAttr]
		Saturate decl.Flag // clamp the result to [0, 1]
	}
	_ = scaleDecl{} // Only gpu-gen reads a declaration.
}
