package lift

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (f *function) instruction(original *ptxasm.Instruction) error {
	in := *original
	in.Operands = cloneOperands(in.Operands) // They are rewritten into the layout.
	info, err := f.checker.Check(&in)
	if err != nil {
		return err
	}
	f.reopen()
	if ptx.Def(in.Opcode) == nil {
		f.branch(&in, info)
		return nil
	}
	f.plain(&in, info)
	if info.Effects.Has(isa.ControlFlow) && in.Guard == nil {
		ptx.Unreachable(&f.code)
	}
	return nil
}

func cloneOperands(operands []ptxasm.Operand) []ptxasm.Operand {
	operands = slices.Clone(operands)
	for i := range operands {
		operands[i].Elems = cloneOperands(operands[i].Elems)
	}
	return operands
}

// plain builds an instruction that does not end its block.
func (f *function) plain(in *ptxasm.Instruction, info *ptxasm.Info) {
	var reads, writes []register
	var inputs []*ptxasm.Operand
	var tied, volatile bool
	if f.masked && in.Opcode == isa.OpLd {
		f.masked, volatile = false, true // Were it dropped or merged, the mask would fall on another.
	}
	for _, use := range info.Uses {
		name := &use.Operand.Name
		switch r, isValue := f.register(*name, use.Symbol); {
		case isValue && use.Role == ptxasm.RoleRead:
			reads, inputs = append(reads, r), append(inputs, use.Operand)
		case isValue:
			*name = placeholder(len(writes))
			writes, tied = append(writes, r), tied || use.Role == ptxasm.RoleUpdated
		case use.Symbol.Decl != nil:
			*name, volatile = f.symbol(*name, use.Symbol), volatile || use.Symbol.Kind == ptxasm.SymbolRegister
		}
	}
	for i, input := range inputs {
		input.Name = placeholder(len(writes) + i)
	}
	if info.Effects.Has(isa.ReadsCarry) {
		reads = append(reads, carry)
	}
	if info.Effects.Has(isa.WritesCarry) {
		writes = append(writes, carry)
	}
	if in.Guard != nil {
		reads = append(reads, f.inRegister(in.Guard.Name, info.Guard))
	}
	if in.Guard != nil || tied {
		reads = append(reads, writes...)
	}

	op := f.define(formOf(in), reads, writes)
	if in.Guard != nil {
		op.SetGuard(builtin.BoolAttr(in.Guard.Prefix != ptxasm.PrefixNot))
	}
	if tied {
		op.SetTied(true)
	}
	if volatile {
		op.SetVolatile(true)
	}
}

func (f *function) define(form ptx.Form, reads, writes []register) ptx.InstructionOp {
	op := ptx.Instruction(&f.code, form, f.ssa.typesOf(writes))
	f.ssa.note(op.Operation, reads, writes)
	return op
}

func placeholder(index int) string { return "%" + strconv.Itoa(index) }

func formOf(in *ptxasm.Instruction) ptx.Form {
	mods, types := ptxasm.SplitSuffix(in.Suffix)
	form := ptx.Form{Opcode: in.Opcode, Mods: ptx.Modifiers(ptxasm.JoinSuffix(mods, nil)), Type: ptx.NewDataTypes(types...)}
	for i, o := range in.Operands {
		if o.Kind != ptxasm.OperandName || o.Name != placeholder(i) || o.Prefix != 0 || o.Selector != 0 || o.Value != 0 {
			form.Layout = ptx.Layout(ptxasm.AppendOperands(nil, in.Operands))
			break
		}
	}
	return form
}

// inRegister returns a register in SSA form that holds what a name does: its
// own, or else a new one that it is moved to.
func (f *function) inRegister(name string, symbol ptxasm.Symbol) register {
	if r, isValue := f.register(name, symbol); isValue {
		return r
	}
	return f.moved(ptxasm.Name(f.symbol(name, symbol)), symbol.Type)
}

func (f *function) moved(source ptxasm.Operand, t isa.DataType) register {
	r := f.ssa.newRegister("", ptx.ValueType(t))
	form := ptx.Form{Opcode: isa.OpMov, Type: ptx.NewDataTypes(t), Layout: ptx.Layout("%0, " + source.String())}
	f.define(form, nil, []register{r}).SetVolatile(!source.IsImmediate())
	return r
}

// branch builds bra, brx or ret. Only a bra can keep its guard: the others get
// a block of their own, which a guarded bra goes to.
func (f *function) branch(in *ptxasm.Instruction, info *ptxasm.Info) {
	uni := ir.FlagIf(strings.Contains(in.Suffix, ".uni"))
	if in.Guard != nil {
		taken, rest := f.region.AddBlock(), f.region.AddBlock()
		if in.Opcode == isa.OpBra {
			taken.Erase()
			taken = f.blockOf(info.Uses[0].Symbol.Decl)
		}
		targets := []ir.Target{ir.To(taken), ir.To(rest)}
		if in.Guard.Prefix == ptxasm.PrefixNot {
			slices.Reverse(targets)
		}
		predicate := f.inRegister(in.Guard.Name, info.Guard)
		op := ptx.CondBra(&f.code, nil, targets[0], targets[1])
		f.ssa.note(op.Operation, []register{predicate}, nil)
		defer f.start(rest)
		if in.Opcode == isa.OpBra {
			op.SetAttr("uni", uni)
			return
		}
		f.start(taken)
	}
	switch in.Opcode {
	case isa.OpBra:
		ptx.Bra(&f.code, ir.To(f.blockOf(info.Uses[0].Symbol.Decl)))
	case isa.OpBrx:
		f.indexed(info.Uses[0], f.lists[info.Uses[1].Symbol.Decl])
	default:
		ptx.Ret(&f.code)
	}
	f.code.Block().Last().SetAttr("uni", uni)
}

func (f *function) indexed(index ptxasm.Use, blocks []*ir.Block) {
	r, isValue := f.register(index.Operand.Name, index.Symbol)
	if source := *index.Operand; !isValue {
		if index.Symbol.Decl != nil {
			source.Name = f.symbol(source.Name, index.Symbol)
		}
		r = f.moved(source, isa.TypeU32)
	}
	targets := make([]ir.Target, len(blocks))
	for i, block := range blocks {
		targets[i] = ir.To(block)
	}
	f.ssa.note(ptx.Brx(&f.code, nil, targets[0], targets[1:]).Operation, []register{r}, nil)
}
