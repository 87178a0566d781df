// Package gpupass holds the passes from the gpu dialect to itself.
//
// They do the optimizations that ptxas leaves to the compiler before it. Each keeps
// a kernel's meaning alone and in any order; gpuopt.Pipeline is the order that works best.
// Most leave dead ops behind, for transform.DCE.
package gpupass

import "github.com/gpuopt/gpuopt/pass"

// Passes returns every pass of the package.
func Passes() []pass.Pass {
	return []pass.Pass{
		Accumulate(), CheckUniformity(), Divide(), Flatten(), FoldOffsets(), FoldRanges(), Forward(), Fuse(), InferReadonly(),
		InferSpaces(), Narrow(), NoFuse(), Promote(), Unroll(), Vectorize(),
	}
}
