package gpuopt

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
	"github.com/gpuopt/gpuopt/pass/gputoptx"
	"github.com/gpuopt/gpuopt/pass/transform"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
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
	return slices.Concat(transform.Passes(), gpupass.Passes(), []pass.Pass{gputoptx.Expand(), gputoptx.Pass()})
}

// Pipeline returns the passes that take a module to the ptx dialect.
func Pipeline(options Options) []pass.Pass {
	passes := append(Setup(options), gpupass.CheckUniformity())
	if options.Level != O0 {
		passes = append(passes,
			transform.SymbolDCE(),
			transform.Inline(transform.DefaultInlineLimit),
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
	return append(passes, gputoptx.Pass())
}

// Setup returns the start of [Pipeline]: the passes that write the options into
// the module. They must run before any other, and may run again.
func Setup(options Options) []pass.Pass {
	var passes []pass.Pass
	if options.Target != 0 {
		passes = append(passes, setTarget(options.Target))
	}
	if options.NoFuse {
		passes = append(passes, gpupass.NoFuse())
	}
	return passes
}

func setTarget(target isa.Target) pass.Pass {
	return pass.Pass{
		Name:    "set-target",
		Summary: "record the target on the module",
		Run: func(_ *pass.Context, module *ir.Operation) error {
			if _, err := target.MarshalText(); err != nil {
				return err
			}
			if err := ptx.VerifyHeader(module); err != nil {
				return err
			}
			header := ptx.HeaderOf(module)
			header.Target = target
			header.Record(module)
			return nil
		},
	}
}
