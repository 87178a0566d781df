package emit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/ptxnames"
	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A body is the statements of one function, as they are being written.
type body struct {
	*emitter
	function  ptx.FunctionOp
	registers registers
	decls     []ptxasm.Stmt
	code      []ptxasm.Stmt
	room      []ptxasm.Operand // for the instruction at hand

	labels     ir.Table[*ir.Block, *ptxasm.Label] // its name is empty until something branches to it
	labelCount map[string]int
	detours    []detour
	current    *ir.Operation
	line       diag.Position
}

func (e *emitter) body(function ptx.FunctionOp) *ptxasm.Block {
	b := spareBodies.Get()
	defer b.recycle()
	if err := b.registers.coalesce(function.Body()); err != nil {
		e.fail(function.Operation, err)
		return nil
	}
	b.emitter, b.function, b.labelCount = e, function, map[string]int{}
	for block := range function.Body().Blocks() {
		b.block(block)
	}
	for _, d := range b.detours {
		b.code = append(b.code, d.label)
		b.at(d.terminator)
		b.follow(d.edge, nil, false)
	}
	code := slices.DeleteFunc(b.code, func(stmt ptxasm.Stmt) bool {
		label, ok := stmt.(*ptxasm.Label)
		return ok && label.Name == ""
	})
	return &ptxasm.Block{Stmts: slices.Concat(b.registers.declarations(), b.decls, code)}
}

var spareBodies reuse.Pool[body]

func (b *body) recycle() {
	b.registers.clear()
	b.labels.Clear()
	*b = body{registers: b.registers, labels: b.labels, code: reuse.Emptied(b.code), room: b.room}
	spareBodies.Put(b)
}

func (b *body) block(block *ir.Block) {
	b.code = append(b.code, b.labelOf(block))
	start := len(b.code)
	for op := range block.Ops() {
		b.declareUsed(op)
		switch handle := op.Handle().(type) {
		case ptx.InstructionOp:
			b.instruction(handle)
		case ptx.PragmaOp:
			if handle.MasksLoad() {
				b.code = append(b.code, handle.Syntax())
				continue
			}
			// ptxas heeds a loop's pragma only before the first instruction of its head.
			b.code = slices.Insert(b.code, start, ptxasm.Stmt(handle.Syntax()))
			start++
		case ptx.VarOp:
			b.decls = append(b.decls, b.variable(handle))
		case ptx.PrototypeOp:
			b.decls = append(b.decls, handle.Prototype())
		case ptx.CallTargetsOp:
			b.decls = append(b.decls, handle.Syntax())
		case ptx.UndefOp, ptx.UnreachableOp, ptx.ParamOp, ptx.OutputOp, ptx.DirectiveOp:
		default:
			b.terminator(op)
		}
	}
}

// at makes op the source of the instructions that follow.
func (b *body) at(op *ir.Operation) { b.current = op }

// add adds a copy of an instruction and of its list of operands.
func (b *body) add(instruction ptxasm.Instruction) {
	in := b.instructions.New()
	*in = instruction
	in.Operands = append(b.operands.Take(len(in.Operands))[:0], in.Operands...)
	if b.LineInfo {
		if line := b.current.Location().Position(); line != b.line && line.IsValid() {
			b.line = line
			b.code = append(b.code, &ptxasm.Loc{File: b.file(line.File), Line: uint32(line.Line), Column: uint32(line.Column)})
		}
	}
	in.Pos = b.pos(b.current)
	b.code = append(b.code, in)
}

func (b *body) instruction(op ptx.InstructionOp) {
	b.at(op.Operation)
	olds := op.OperandsFrom(op.Parts().FirstOld)
	if len(olds) > 0 {
		b.copy(op.Results()[:len(olds)], olds)
	}
	in, err := op.Syntax(b.room[:0], func(v *ir.Value) string {
		// By now an old value is in its result's register, and perhaps in no other.
		if i := slices.Index(olds, v); i >= 0 && !isUndefined(v) {
			v = op.Result(i)
		}
		return b.registers.name(v)
	})
	if err != nil {
		b.fail(op.Operation, err)
		return
	}
	if result := op.Result(0); result != nil && strings.Trim(result.Name(), "0123456789") != "" {
		in.Comment = result.Name()
	}
	b.room = in.Operands
	b.add(in)
}

func (b *body) labelOf(block *ir.Block) *ptxasm.Label {
	label := b.labels.At(block)
	if *label == nil {
		*label = &ptxasm.Label{}
	}
	return *label
}

// target returns the name of a block's label, which is then kept.
func (b *body) target(block *ir.Block) string {
	label := b.labelOf(block)
	if label.Name == "" {
		label.Name = b.newLabel(block.Name())
	}
	return label.Name
}

// newLabel returns a name like hint that no label and no symbol has.
func (b *body) newLabel(hint string) string {
	base := ptxnames.Legal("$L_" + strings.TrimPrefix(cmp.Or(hint, "bb"), "$L_"))
	name := base
	for b.labelCount[name] > 0 || b.symbols.Lookup(b.current, ir.SymbolRef(name)) != nil {
		b.labelCount[base]++
		name = base + "_" + strconv.Itoa(b.labelCount[base])
	}
	b.labelCount[name]++
	return name
}

// copy moves each of from to the register of the same one of to, all at once.
func (b *body) copy(to, from []*ir.Value) {
	for _, m := range b.registers.moves(to, from) {
		in := ptxasm.Instruction{Opcode: isa.OpMov, Suffix: m.to.kind.String(), Operands: []ptxasm.Operand{ptxasm.Name(m.to.name), ptxasm.Name(m.from.name)}}
		if m.to.kind == isa.TypeB8 { // There is no mov.b8.
			in.Opcode, in.Suffix = isa.OpCvt, ".u8.u8"
		}
		b.add(in)
	}
}
