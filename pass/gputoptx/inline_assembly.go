package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// inlineAssembly copies an op of the ptx dialect onto the new registers. It
// expects a narrow integer in a register of just that width, so each is
// converted on its way in and out.
func (l *lowering) inlineAssembly(op *ir.Operation) {
	operands := op.Operands()
	for i, old := range operands {
		operands[i] = l.Value(old)
		if t := laneOf(old); isNarrow(t) {
			operands[i] = l.emit(ptx.BitsOf(t.Bits()), isa.OpCvt, "", spellings[t].memory+spellings[t].number, "#", operands[i])
		}
	}
	types := ir.TypesOf(op.Results())
	for i, result := range op.Results() {
		if t := laneOf(result); isNarrow(t) {
			types[i] = ptx.BitsOf(t.Bits())
		} else if t != 0 {
			types[i] = spellings[t].register
		}
	}
	copied := l.Create(op.Def(), operands, types, op.Attrs()...)
	for i, result := range copied.Results() {
		if t := laneOf(op.Result(i)); isNarrow(t) {
			result = l.emit(b32, isa.OpCvt, "", spellings[t].number+spellings[t].memory, "#", result)
		}
		l.Replace(op.Result(i), result)
	}
}
