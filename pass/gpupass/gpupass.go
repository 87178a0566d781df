// Package gpupass holds the passes from the gpu dialect to itself.
package gpupass

import "github.com/gpuopt/gpuopt/pass"

// Passes returns every pass of the package.
func Passes() []pass.Pass {
	return []pass.Pass{
		Accumulate(), CheckUniformity(), Divide(), Flatten(), FoldOffsets(), FoldRanges(), Forward(), Fuse(), InferReadonly(),
		InferSpaces(), Narrow(), NoFuse(), Promote(), Unroll(), Vectorize(),
	}
}
