package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func integerRules() rules {
	return rules{
		gpu.DefMulHi:         lanewise((*lowering).mulHi),
		gpu.DefSaturatingAdd: saturating(isa.OpAdd),
		gpu.DefSaturatingSub: saturating(isa.OpSub),
		gpu.DefDot:           on((*lowering).dot),
	}
}

func (l *lowering) mulHi(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	if isNarrow(t) { // The whole product fits a register.
		return l.compute(t, isa.OpShr, "", l.compute(t, isa.OpMul, ".lo", in...), l.u32(t.Bits()))
	}
	return l.compute(t, isa.OpMul, ".hi", in...)
}

// saturating makes the rule for a sum or a difference.
func saturating(opcode isa.OpcodeKind) rule {
	return lanewise(func(l *lowering, _ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
		x, y := in[0], in[1]
		least, greatest := t.Limits()
		switch {
		case t.IsUnsigned() && opcode == isa.OpSub:
			return l.compute(t, opcode, "", l.compute(t, isa.OpMax, "", x, y), y)
		case t.IsUnsigned(): // The complement of y is the room above it.
			return l.compute(t, opcode, "", l.compute(t, isa.OpMin, "", x, l.not(nil, t, in[1:])), y)
		case isNarrow(t):
			return l.compute(t, isa.OpMin, "", l.compute(t, isa.OpMax, "", l.compute(t, opcode, "", x, y), l.constant(least)), l.constant(greatest))
		case t == builtin.I32:
			return l.compute(t, opcode, ".sat", x, y)
		}
		// A sum has wrapped if its sign is that of neither term. In a difference, x is the sum.
		wrapped := l.compute(t, opcode, "", x, y)
		sum, term := wrapped, x
		if opcode == isa.OpSub {
			sum, term = x, wrapped
		}
		signs := l.logic(t, isa.OpAnd, l.logic(t, isa.OpXor, sum, term), l.logic(t, isa.OpXor, sum, y))
		limit := l.logic(t, isa.OpXor, l.compute(t, isa.OpShr, "", x, l.u32(t.Bits()-1)), l.constant(greatest))
		return l.choose(t, l.setp(t, ".lt", signs, l.integer(t, 0)), limit, wrapped)
	})
}

func (l *lowering) dot(op gpu.DotOp) {
	t, sum := laneOf(op.Addend()), l.Value(op.Addend())
	lhs, rhs := op.LHS(), op.RHS()
	if t.IsInteger() && laneOf(lhs).Bits() < laneOf(rhs).Bits() {
		lhs, rhs = rhs, lhs
	}
	if isNarrow(laneOf(lhs)) && laneOf(rhs).Bits() == 8 && t.Bits() <= 32 && len(l.Values(lhs))*laneOf(lhs).Bits() >= 32 {
		l.Replace(op.Output(), l.wrap(t, l.dotOfWords(lhs, rhs, sum)))
		return
	}
	for i, x := range l.Values(lhs) {
		sum = l.fma(nil, t, []*ir.Value{l.cast(laneOf(lhs), t, x), l.cast(laneOf(rhs), t, l.Values(rhs)[i]), sum})
	}
	l.Replace(op.Output(), sum)
}

// dotOfWords takes one instruction for each word of lhs, whose lanes have 8 or 16 bits. Those of rhs have 8.
func (l *lowering) dotOfWords(lhs, rhs, sum *ir.Value) *ir.Value {
	types := spellings[laneOf(lhs)].number + spellings[laneOf(rhs)].number
	bytes := l.pack(laneOf(rhs), l.Values(rhs))
	for i, word := range l.pack(laneOf(lhs), l.Values(lhs)) {
		switch {
		case laneOf(lhs).Bits() == 8:
			sum = l.emit(b32, isa.OpDp4a, "", types, "#, #, ?", word, bytes[i], sum)
		case i%2 == 0:
			sum = l.emit(b32, isa.OpDp2a, ".lo", types, "#, #, ?", word, bytes[i/2], sum)
		default:
			sum = l.emit(b32, isa.OpDp2a, ".hi", types, "#, #, ?", word, bytes[i/2], sum)
		}
	}
	return sum
}
