package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/gpumath"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func mathExpansions() expansions {
	all := expansions{
		gpu.DefClamp:   {rewrite: expandClamp},
		gpu.DefMinimum: {rewrite: extremum{gpu.Min, isa.OpMin}.expand},
		gpu.DefMaximum: {rewrite: extremum{gpu.Max, isa.OpMax}.expand},
	}
	for def := range gpumath.Ops() {
		all[def] = expansion{rewrite: expandMath}
	}
	return all
}

func expandClamp(x *expander, op *ir.Operation) error {
	clamp := gpu.ClampOp{Operation: op}
	x.Replace(op, gpu.Min(&x.Builder, gpu.Max(&x.Builder, clamp.Input(), clamp.Lower()), clamp.Upper()))
	return nil
}

func expandMath(x *expander, op *ir.Operation) error {
	gpumath.Expand(x.Rewriter, x.module, op)
	return nil
}
