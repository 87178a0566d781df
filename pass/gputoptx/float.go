package gputoptx

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// floatRules lowers the ops on floats that take an instruction or two.
func floatRules() rules {
	return rules{
		gpu.DefFloor:     rounding(".rmi"),
		gpu.DefCeil:      rounding(".rpi"),
		gpu.DefTrunc:     rounding(".rzi"),
		gpu.DefRoundEven: rounding(".rni"),
		gpu.DefRound:     halvesWidened((*lowering).round),
		gpu.DefSqrt:      correctlyRounded(isa.OpSqrt),
		gpu.DefRecip:     correctlyRounded(isa.OpRcp),
		gpu.DefCopysign:  lanewise((*lowering).copysign),
		gpu.DefIsNan: halvesWidened(func(l *lowering, t builtin.ScalarType, v *ir.Value) *ir.Value {
			return l.isNaN(t, v)
		}),
		gpu.DefIsInf: halvesWidened(func(l *lowering, t builtin.ScalarType, v *ir.Value) *ir.Value {
			return l.setp(t, ".eq", l.compute(t, isa.OpAbs, "", v), l.constant(builtin.ScalarFromFloat(t, math.Inf(1))))
		}),
	}
}

// halvesWidened makes the rule for an op on one float from what lowers an f32 or an f64.
func halvesWidened(lower func(l *lowering, t builtin.ScalarType, v *ir.Value) *ir.Value) rule {
	return lanewise(func(l *lowering, op *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
		if !isHalf(t) {
			return lower(l, t, in[0])
		}
		result := lower(l, builtin.F32, l.widen(t, in[0]))
		if laneOf(op.Result(0)) == t {
			return l.narrow(t, result)
		}
		return result
	})
}

func rounding(mode ptx.Modifiers) rule {
	return halvesWidened(func(l *lowering, t builtin.ScalarType, v *ir.Value) *ir.Value { return l.cvt(t, t, mode, v) })
}

func correctlyRounded(opcode isa.OpcodeKind) rule {
	return halvesWidened(func(l *lowering, t builtin.ScalarType, v *ir.Value) *ir.Value { return l.compute(t, opcode, ".rn", v) })
}

// round adds a half and truncates. The sum is rounded towards zero, or what is
// just below a half would reach 1.
func (l *lowering) round(t builtin.ScalarType, v *ir.Value) *ir.Value {
	half := l.compute(t, isa.OpCopysign, "", v, l.constant(builtin.ScalarFromFloat(t, 0.5)))
	return l.cvt(t, t, ".rzi", l.compute(t, isa.OpAdd, ".rz", v, half))
}

func (l *lowering) copysign(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	magnitude, sign := in[0], in[1]
	if isHalf(t) {
		return l.logic(t, isa.OpOr,
			l.logic(t, isa.OpAnd, magnitude, l.integer(builtin.U16, halfSign-1)),
			l.logic(t, isa.OpAnd, sign, l.integer(builtin.U16, halfSign)))
	}
	return l.compute(t, isa.OpCopysign, "", sign, magnitude)
}
