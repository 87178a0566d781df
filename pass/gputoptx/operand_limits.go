package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A limitedOp has limits on its constant operands.
type limitedOp interface {
	ir.Handle
	ir.LimitChecker
}

// withinLimits checks op again, as the passes may have made more of it constant.
// It only warns: they may also have copied op into code that never runs.
func withinLimits(c *pass.Context, op limitedOp) bool {
	broken := op.Generic().Blame(op.CheckLimits())
	for _, warning := range broken {
		c.Warn(warning)
	}
	return len(broken) == 0
}

// limited is [on] for an op that has limits.
func limited[H limitedOp](lower func(*lowering, H)) rule {
	return on(func(l *lowering, op H) {
		l.pastLimits = !withinLimits(l.context, op)
		lower(l, op)
		l.pastLimits = false
	})
}

// asU32 returns the register of an old integer, as these instructions take a count.
func (l *lowering) asU32(old *ir.Value) *ir.Value {
	v := l.cast(laneOf(old), builtin.U32, l.Value(old))
	if l.pastLimits { // PTX would refuse it as an immediate.
		return l.compute(builtin.U32, isa.OpMov, "", v)
	}
	return v
}
