package gputoptx

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A pairRule lowers two lanes of halves at once. It is given a word of each
// operand, and returns the two lanes of the result, or nil if the target cannot.
type pairRule func(l *lowering, op *ir.Operation, t builtin.ScalarType, words []*ir.Value) []*ir.Value

// pairwise is [lanewise] for an op that has a form for two halves in one word.
func pairwise(lane laneRule, pair pairRule) rule {
	otherwise := lanewise(lane)
	return rule{lower: func(l *lowering, op *ir.Operation) error {
		if t, n := heldAs(op.Operand(0).Type()); isHalf(t) && n > 1 {
			operands := make([][]*ir.Value, op.NumOperands())
			for i := range operands {
				operands[i] = l.Values(op.Operand(i))
			}
			if out := pair.onLanes(l, op, t, operands...); out != nil {
				l.Replace(op.Result(0), out...)
				return nil
			}
		}
		return otherwise.lower(l, op)
	}}
}

func (pair pairRule) onLanes(l *lowering, op *ir.Operation, t builtin.ScalarType, operands ...[]*ir.Value) (out []*ir.Value) {
	words := make([]*ir.Value, len(operands))
	for len(out) < len(operands[0]) {
		for i, lanes := range operands {
			words[i] = l.pack(t, lanes[len(out):][:2])[0]
		}
		lanes := pair(l, op, t, words)
		if lanes == nil {
			return nil
		}
		out = append(out, lanes...)
	}
	return out
}

func (l *lowering) computePair(t builtin.ScalarType, opcode isa.OpcodeKind, mods ptx.Modifiers, words ...*ir.Value) []*ir.Value {
	return l.splitPair(t, l.emit(b32, opcode, mods, spellings[t].number+"x2", "#, #, #"[:3*len(words)-2], words...))
}

func (l *lowering) splitPair(t builtin.ScalarType, word *ir.Value) []*ir.Value {
	return l.unpack(t, 2, []*ir.Value{word})
}

// twice returns the word that has the same bits in both halves.
func (l *lowering) twice(bits uint64) *ir.Value {
	return l.constant(builtin.ScalarFromBits(builtin.U32, bits<<16|bits))
}

// rule lowers a for any type.
func (a arithmetic) rule() rule { return pairwise(a.lower, a.lowerPair) }

// onLanes lowers a for two lists of lanes.
func (a arithmetic) onLanes(l *lowering, op *ir.Operation, t builtin.ScalarType, lhs, rhs []*ir.Value) (out []*ir.Value) {
	if isHalf(t) && len(lhs) > 1 {
		out = pairRule(a.lowerPair).onLanes(l, op, t, lhs, rhs)
	}
	for i := len(out); i < len(lhs); i++ {
		out = append(out, a.lower(l, op, t, []*ir.Value{lhs[i], rhs[i]}))
	}
	return out
}

func (a arithmetic) lowerPair(l *lowering, op *ir.Operation, t builtin.ScalarType, words []*ir.Value) []*ir.Value {
	if a.hasHalf(t, l.target) {
		return l.computePair(t, a.opcode, a.floatModifiers(op), words...)
	}
	// Where bf16 has only fma, that does a sum or a product too.
	both := func(x float64) *ir.Value { return l.twice(builtin.ScalarFromFloat(t, x).Bits()) }
	switch lhs, rhs := words[0], words[1]; a.opcode {
	case isa.OpAdd:
		return l.fmaPair(op, t, []*ir.Value{rhs, both(1), lhs})
	case isa.OpSub:
		return l.fmaPair(op, t, []*ir.Value{rhs, both(-1), lhs})
	case isa.OpMul:
		return l.fmaPair(op, t, []*ir.Value{lhs, rhs, both(math.Copysign(0, -1))})
	default:
		return nil
	}
}

func (l *lowering) fmaPair(_ *ir.Operation, t builtin.ScalarType, words []*ir.Value) []*ir.Value {
	if t == builtin.BF16 && l.target < isa.SM80 {
		return nil
	}
	return l.computePair(t, isa.OpFma, ".rn", words...)
}

func (l *lowering) negPair(_ *ir.Operation, t builtin.ScalarType, words []*ir.Value) []*ir.Value {
	return l.splitPair(t, l.logic(builtin.U32, isa.OpXor, words[0], l.twice(halfSign)))
}

func (l *lowering) absPair(_ *ir.Operation, t builtin.ScalarType, words []*ir.Value) []*ir.Value {
	return l.splitPair(t, l.logic(builtin.U32, isa.OpAnd, words[0], l.twice(halfSign-1)))
}

func comparePair(relation ptx.Modifiers) pairRule {
	return func(l *lowering, _ *ir.Operation, t builtin.ScalarType, words []*ir.Value) []*ir.Value {
		if t == builtin.BF16 && l.target < isa.SM90 {
			return nil
		}
		return l.emitAll([]ir.Type{pred, pred}, isa.OpSetp, relation, spellings[t].number+"x2", ">|>, #, #", words...).Results()
	}
}

// narrowPairs rounds an even number of f32 to halves.
func (l *lowering) narrowPairs(t builtin.ScalarType, lanes []*ir.Value) (out []*ir.Value) {
	for i := 0; i < len(lanes); i += 2 {
		out = append(out, l.splitPair(t, l.emit(b32, isa.OpCvt, ".rn", spellings[t].number+"x2.f32", "#, #", lanes[i+1], lanes[i]))...)
	}
	return out
}
