package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func bitRules() rules {
	return rules{
		gpu.DefAnd: bitwise(isa.OpAnd),
		gpu.DefOr:  bitwise(isa.OpOr),
		gpu.DefXor: bitwise(isa.OpXor),
		gpu.DefNot: lanewise((*lowering).not),
		gpu.DefShl: lanewise((*lowering).shl),
		gpu.DefShr: lanewise((*lowering).shr),
	}
}

func bitwise(opcode isa.OpcodeKind) rule {
	return lanewise(func(l *lowering, _ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
		return l.logic(t, opcode, in...)
	})
}

func (l *lowering) not(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	if isNarrow(t) && t.IsUnsigned() {
		return l.logic(t, isa.OpXor, in[0], l.integer(t, -1))
	}
	return l.logic(t, isa.OpNot, in[0])
}

func (l *lowering) shl(op *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	return l.wrap(t, l.logic(t, isa.OpShl, in[0], l.shiftCount(laneOf(op.Operand(1)), in[1])))
}

func (l *lowering) shr(op *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	return l.compute(t, isa.OpShr, "", in[0], l.shiftCount(laneOf(op.Operand(1)), in[1]))
}

// shiftCount returns a count in 32 bits. PTX treats every count from the width
// up alike, so a larger one must only not wrap to a small one.
func (l *lowering) shiftCount(t builtin.ScalarType, count *ir.Value) *ir.Value {
	const widest = 64
	switch c := l.known.Get(count).constant; {
	case c.Type() != 0:
		return l.integer(builtin.U32, int64(min(uint64(c.Int()), widest)))
	case t.Bits() == widest:
		return l.emit(b32, isa.OpCvt, ".sat", ".u32.u64", "#", count)
	default:
		return count
	}
}
