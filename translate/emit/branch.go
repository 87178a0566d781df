package emit

import (
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A detour is a place for the copies of one edge of a branch that has several.
// Copies are made only on their own edge, so no other path sees them.
type detour struct {
	label      *ptxasm.Label
	terminator *ir.Operation
	edge       ir.Successor
}

func (b *body) terminator(op *ir.Operation) {
	b.at(op)
	switch handle := op.Handle().(type) {
	case ptx.RetOp:
		b.add(ptxasm.Instruction{Opcode: isa.OpRet, Suffix: uniSuffix(handle.Uni())})
	case ptx.BraOp:
		b.follow(handle.Dest(), op.Block().Next(), handle.Uni())
	case ptx.CondBraOp:
		b.conditional(handle)
	case ptx.BrxOp:
		b.indexed(handle)
	default:
		b.fail(op, notPTX(op))
	}
}

func uniSuffix(uni bool) string {
	if uni {
		return ".uni"
	}
	return ""
}

func bra(label string, uni bool) ptxasm.Instruction {
	return ptxasm.Instruction{Opcode: isa.OpBra, Suffix: uniSuffix(uni), Operands: []ptxasm.Operand{ptxasm.Name(label)}}
}

// follow makes the copies of an edge, and goes to its block unless that comes next.
func (b *body) follow(edge ir.Successor, next *ir.Block, uni bool) {
	b.copy(edge.Block().Args(), edge.Args())
	if edge.Block() != next {
		b.add(bra(b.target(edge.Block()), uni))
	}
}

// conditional branches along one edge and falls into the other. The one that
// it branches along had better need no copies, and not be the next block.
func (b *body) conditional(op ptx.CondBraOp) {
	next := op.Block().Next()
	taken, fallen := op.IfTrue(), op.IfFalse()
	guard := ptxasm.Name(b.registers.name(op.Predicate()))
	if !b.needsCopies(fallen) && (taken.Block() == next || b.needsCopies(taken)) {
		taken, fallen, guard.Prefix = fallen, taken, ptxasm.PrefixNot
	}
	in := bra(b.landing(taken), op.Uni())
	in.Guard = &guard
	b.add(in)
	b.follow(fallen, next, false)
}

func (b *body) indexed(op ptx.BrxOp) {
	table := &ptxasm.TargetList{Name: b.newLabel("targets")}
	for _, edge := range op.Successors() {
		table.Targets = append(table.Targets, b.landing(edge))
	}
	b.code = append(b.code, table)
	b.add(ptxasm.Instruction{
		Opcode: isa.OpBrx, Suffix: ".idx" + uniSuffix(op.Uni()),
		Operands: []ptxasm.Operand{ptxasm.Name(b.registers.name(op.Index())), ptxasm.Name(table.Name)},
	})
}

func (b *body) needsCopies(edge ir.Successor) bool {
	for i, arg := range edge.Block().Args() {
		if b.registers.needsMove(arg, edge.Arg(i)) {
			return true
		}
	}
	return false
}

// landing returns the label to branch to for an edge: its block's, or a detour's.
func (b *body) landing(edge ir.Successor) string {
	if !b.needsCopies(edge) {
		return b.target(edge.Block())
	}
	label := &ptxasm.Label{Name: b.newLabel("to_" + edge.Block().Name())}
	b.detours = append(b.detours, detour{label, b.current, edge})
	return label.Name
}
