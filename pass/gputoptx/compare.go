package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func compareRules() rules {
	return rules{
		gpu.DefEq:     comparison(".eq", ".eq"),
		gpu.DefNe:     comparison(".ne", ".neu"),
		gpu.DefLt:     comparison(".lt", ".lt"),
		gpu.DefLe:     comparison(".le", ".le"),
		gpu.DefGt:     comparison(".gt", ".gt"),
		gpu.DefGe:     comparison(".ge", ".ge"),
		gpu.DefSelect: checked((*lowering).selection),
	}
}

func comparison(onInts, onFloats ptx.Modifiers) rule {
	return pairwise(func(l *lowering, _ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
		if t.IsFloat() {
			return l.setp(t, onFloats, in[0], in[1])
		}
		return l.setp(t, onInts, in[0], in[1])
	}, comparePair(onFloats))
}

func (l *lowering) setp(t builtin.ScalarType, relation ptx.Modifiers, x, y *ir.Value) *ir.Value {
	switch {
	case t == builtin.Bool:
		return l.setp(builtin.U32, relation, l.cast(t, builtin.U32, x), l.cast(t, builtin.U32, y))
	case t == builtin.BF16 && l.target < isa.SM90:
		return l.setp(builtin.F32, relation, l.widen(t, x), l.widen(t, y))
	default:
		return l.emit(pred, isa.OpSetp, relation, spellings[t].number, "?, ?", x, y)
	}
}

func (l *lowering) selection(op gpu.SelectOp) error {
	t := laneOf(op.Output())
	if bits, ok := op.Output().Type().(ptx.BitsType); ok {
		t = map[ptx.BitsType]builtin.ScalarType{ptx.B16: builtin.F16, ptx.B32: builtin.U32, ptx.B64: builtin.U64}[bits]
	}
	if t == 0 {
		return op.Errorf("has no lowering for %s", op.Output().Type())
	}
	conditions, ifFalse := l.Values(op.Condition()), l.Values(op.IfFalse())
	out := make([]*ir.Value, len(ifFalse))
	for i, ifTrue := range l.Values(op.IfTrue()) {
		out[i] = l.choose(t, conditions[i%len(conditions)], ifTrue, ifFalse[i])
	}
	l.Replace(op.Output(), out...)
	return nil
}

func (l *lowering) choose(t builtin.ScalarType, condition, ifTrue, ifFalse *ir.Value) *ir.Value {
	if t == builtin.Bool {
		return l.logic(t, isa.OpOr, l.logic(t, isa.OpAnd, condition, ifTrue), l.logic(t, isa.OpAnd, l.logic(t, isa.OpNot, condition), ifFalse))
	}
	s := spellings[t]
	if isHalf(t) {
		s.number = s.bits
	}
	return l.emit(s.register, isa.OpSelp, "", s.number, "?, ?, #", ifTrue, ifFalse, condition)
}
