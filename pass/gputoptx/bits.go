package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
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

		gpu.DefRotateLeft:    rotation(".l.wrap"),
		gpu.DefRotateRight:   rotation(".r.wrap"),
		gpu.DefPopcount:      lanewise((*lowering).popcount),
		gpu.DefLeadingZeros:  lanewise((*lowering).leadingZeros),
		gpu.DefTrailingZeros: lanewise((*lowering).trailingZeros),
		gpu.DefReverseBits:   lanewise((*lowering).reverseBits),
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

func (l *lowering) u32(n int) *ir.Value { return l.integer(builtin.U32, int64(n)) }

// zeroExtend clears the copies of its sign that a narrow integer is held with.
func (l *lowering) zeroExtend(t builtin.ScalarType, v *ir.Value) *ir.Value {
	if isNarrow(t) && t.IsSigned() {
		return l.logic(t, isa.OpAnd, v, l.integer(builtin.U32, 1<<t.Bits()-1))
	}
	return v
}

// rotation makes a rule of the funnel shift, which takes its count modulo 32.
func rotation(direction ptx.Modifiers) rule {
	return lanewise(func(l *lowering, op *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
		v, count := in[0], l.cast(laneOf(op.Operand(1)), builtin.U32, in[1])
		funnel := func(low, high *ir.Value) *ir.Value {
			return l.emit(b32, isa.OpShf, direction, ".b32", "?, ?, ?", low, high, count)
		}
		if isNarrow(t) { // Copies of it fill the word.
			v = l.compute(builtin.U32, isa.OpMul, ".lo", l.zeroExtend(t, v), l.integer(builtin.U32, (1<<32-1)/(1<<t.Bits()-1)))
		}
		if t.Bits() <= 32 {
			return l.wrap(t, funnel(v, v))
		}
		// To rotate by 32, either way, is to exchange the words.
		words := l.pack(t, in[:1])
		if direction == ".l.wrap" {
			words[0], words[1] = words[1], words[0]
		}
		if c := l.known.Get(count).constant; c.Type() == 0 {
			far := l.cast(builtin.U32, builtin.Bool, l.logic(builtin.U32, isa.OpAnd, count, l.u32(32)))
			words[0], words[1] = l.choose(builtin.U32, far, words[1], words[0]), l.choose(builtin.U32, far, words[0], words[1])
		} else if c.Bits()&32 != 0 {
			words[0], words[1] = words[1], words[0]
		}
		return l.unpack(t, 1, []*ir.Value{funnel(words[0], words[1]), funnel(words[1], words[0])})[0]
	})
}

// countBits builds popc or clz, which give 32 bits whatever they take.
func (l *lowering) countBits(t builtin.ScalarType, opcode isa.OpcodeKind, v *ir.Value) *ir.Value {
	count := l.emit(b32, opcode, "", spellings[t].bits, "?", v)
	if t.Bits() == 64 {
		return l.cast(builtin.U32, t, count)
	}
	return count
}

func (l *lowering) popcount(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	return l.countBits(t, isa.OpPopc, l.zeroExtend(t, in[0]))
}

func (l *lowering) leadingZeros(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	count := l.countBits(t, isa.OpClz, l.zeroExtend(t, in[0]))
	if isNarrow(t) {
		return l.compute(t, isa.OpSub, "", count, l.u32(32-t.Bits()))
	}
	return count
}

func (l *lowering) trailingZeros(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	v := in[0]
	if isNarrow(t) {
		v = l.logic(t, isa.OpOr, v, l.integer(builtin.U32, 1<<t.Bits()))
	}
	return l.countBits(t, isa.OpClz, l.logic(t, isa.OpBrev, v))
}

func (l *lowering) reverseBits(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	reversed := l.logic(t, isa.OpBrev, in[0])
	if isNarrow(t) {
		return l.compute(t, isa.OpShr, "", reversed, l.u32(32-t.Bits()))
	}
	return reversed
}
