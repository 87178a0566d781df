package gpuopt

import (
	"slices"

	"github.com/gpuopt/gpuopt/internal/setup"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
	"github.com/gpuopt/gpuopt/pass/gputoptx"
	"github.com/gpuopt/gpuopt/pass/transform"
)

// A Level says how much to optimize.
type Level uint8

// The levels.
const (
	O2 Level = iota // every optimization
	O0              // only what it takes to reach PTX
)

// Passes returns the standard passes.
func Passes() []pass.Pass {
	return slices.Concat(transform.Passes(), gpupass.Passes(), gputoptx.Passes())
}

// Pipeline returns the passes that take a module to the ptx dialect.
func Pipeline(options Options) []pass.Pass {
	passes := append(setup.Passes(options.Target, options.NoFuse), gpupass.CheckUniformity())
	if options.Level != O0 {
		passes = append(passes,
			transform.SymbolDCE(),
			transform.Inline(transform.InlineOptions{}),
			pass.Nested(pass.AnyOp,
				transform.Canonicalize(), // so that the bounds of loops are constants
				gpupass.Unroll(),
				gpupass.Accumulate(),
				gpupass.InferSpaces(),
			),
			gputoptx.Expand(),
			pass.Nested(pass.AnyOp,
				gpupass.Flatten(),
				transform.Canonicalize(),
				gpupass.Promote(),
				gpupass.FoldRanges(),
				transform.Canonicalize(),
				gpupass.Narrow(),
				gpupass.Divide(),
				transform.CSE(),
				gpupass.FoldOffsets(),
				gpupass.InferReadonly(),
				gpupass.Forward(),
				gpupass.Vectorize(),
				transform.DCE(),
			),
		)
	}
	return append(passes, gputoptx.Lower())
}
