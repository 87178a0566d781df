package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/gpumath"
	"github.com/gpuopt/gpuopt/ir"
)

func mathExpansions() expansions {
	all := expansions{gpu.DefClamp: {rewrite: expandClamp}, gpu.DefRem: {rewrite: refuseFloatRem}}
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
	if result := gpumath.Expand(&x.Builder, op); result != nil {
		x.Replace(op, result)
	}
	return nil
}

func refuseFloatRem(_ *expander, op *ir.Operation) error {
	if laneOf(op.Result(0)).IsFloat() {
		return op.Errorf("has no lowering for %s", op.Result(0).Type())
	}
	return nil
}
