package gputoptx

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// An extremum is gpu.minimum or gpu.maximum: one instruction from sm_80, but not for f64.
type extremum struct {
	ofNumbers func(b *ir.Builder, lhs, rhs *ir.Value) *ir.Value
	opcode    isa.OpcodeKind
}

func (e extremum) expand(x *expander, op *ir.Operation) error {
	b, lhs, rhs := &x.Builder, op.Operand(0), op.Operand(1)
	if _, n := gpu.LanesOf(lhs.Type()); n == 1 {
		x.Replace(op, e.ofScalars(x, lhs, rhs))
		return nil
	}
	lanes := splitLanes(b, lhs)
	for i, other := range splitLanes(b, rhs) {
		lanes[i] = e.ofScalars(x, lanes[i], other)
	}
	x.Replace(op, gpu.Vector(b, lanes...))
	return nil
}

func (e extremum) ofScalars(x *expander, lhs, rhs *ir.Value) *ir.Value {
	b, t := &x.Builder, laneOf(lhs)
	if x.target >= isa.SM80 && t != builtin.F64 {
		return ptx.Instruction(b, ptx.Form{Opcode: e.opcode, Mods: ".NaN", Type: spellings[t].number}, []ir.Type{t}, lhs, rhs).Result(0)
	}
	return gpu.Select(b, gpu.Or(b, gpu.IsNan(b, lhs), gpu.IsNan(b, rhs)), gpu.Float(b, t, math.NaN()), e.ofNumbers(b, lhs, rhs))
}
