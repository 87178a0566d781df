package ptx

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/memo"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// InstructionOp is one PTX instruction. Its op is named after the opcode.
//
//	%sum = ptx.add (%a, %b) [mods = .rn, type = .f32] : f32
//	%v = ptx.ld (%address) [mods = .global.nc, type = .f32, layout = "%0, [%1+16]"] : f32
//	%low, %carry = ptx.add (%a, %b) [mods = .cc, type = .u32] : u32, !ptx.carry
//	%high = ptx.addc (%c, %d, %carry) [type = .u32] : u32
//	%w = ptx.ld (%address, %inside, %zero) [mods = .global, type = .f32, layout = "%0, [%1]", guard = true] : f32
//
// Its results are its outputs, then the carry flag if it writes that. Its
// operands are its inputs; then the carry flag if it reads that; then the
// predicate if it has a guard; then, if it has a guard or is tied, an old value
// for each result. A result starts as its old value, and keeps it if the guard
// stops the instruction.
type instructionDecl struct {
	decl.Family
	Args     decl.Operands
	Values   decl.Results
	Mods     decl.OptionalAttr[Modifiers]
	Type     decl.OptionalAttr[DataTypes]
	Layout   decl.OptionalAttr[Layout]           // without it, the outputs and then the inputs, with commas
	Guard    decl.OptionalAttr[builtin.BoolAttr] // run only where the predicate is this
	Tied     decl.Flag                           // outputs are updated in place, as wgmma's accumulators are
	Volatile decl.Flag                           // never drop, merge or move it; needed to name a .reg variable
}

const namePrefix = "ptx."

var instructionDefs = sync.OnceValue(func() *[256]*ir.OpDef {
	defs := new([256]*ir.OpDef)
	for opcode := range isa.Opcodes() {
		if opcode != isa.OpBra && opcode != isa.OpBrx && opcode != isa.OpRet {
			defs[opcode] = newInstructionDef(namePrefix + opcode.String())
		}
	}
	return defs
})

// Def returns the definition of an opcode's op. It is nil for bra, brx and ret,
// which end a block and have ops of their own.
func Def(opcode isa.OpcodeKind) *ir.OpDef { return instructionDefs()[opcode] }

// A Form is what an instruction is, apart from its values. Any of its strings may be empty.
type Form struct {
	Opcode isa.OpcodeKind
	Mods   Modifiers
	Type   DataTypes
	Layout Layout
}

// Instruction builds an instruction that has no guard.
func Instruction(b *ir.Builder, form Form, results []ir.Type, operands ...*ir.Value) InstructionOp {
	def := Def(form.Opcode)
	if def == nil {
		def = newInstructionDef(namePrefix + form.Opcode.String()) // The verifier refuses it.
	}
	return InstructionOp{b.Create(def, operands, results,
		ir.NamedAttr{Name: "mods", Value: shared(&sharedModifiers, form.Mods)},
		ir.NamedAttr{Name: "type", Value: shared(&sharedTypes, form.Type)},
		ir.NamedAttr{Name: "layout", Value: shared(&sharedLayouts, form.Layout)},
	)}
}

var sharedModifiers, sharedTypes, sharedLayouts memo.Cache[ir.Attribute]

// shared returns text as an attribute, or nil if it is empty. Most instructions
// repeat those of others, and then this allocates nothing.
func shared[A interface {
	~string
	ir.Attribute
}](cache *memo.Cache[ir.Attribute], text A) ir.Attribute {
	if text == "" {
		return nil
	}
	return cache.Of(string(text), func(text string) ir.Attribute { return A(text) })
}

// Opcode returns the opcode.
func (op InstructionOp) Opcode() isa.OpcodeKind {
	if opcode, plain := opcodesByDef()[op.Def()]; plain {
		return opcode
	}
	opcode, _ := isa.ParseOpcodeKind(op.Name()[len(namePrefix):])
	return opcode
}

var opcodesByDef = sync.OnceValue(func() map[*ir.OpDef]isa.OpcodeKind {
	opcodes := make(map[*ir.OpDef]isa.OpcodeKind, len(instructionDefs()))
	for opcode := range isa.Opcodes() {
		opcodes[Def(opcode)] = opcode
	}
	return opcodes
})

func (op InstructionOp) suffix() string {
	mods, types := string(attrOf[Modifiers](op.Operation, "mods")), string(attrOf[DataTypes](op.Operation, "type"))
	if mods == "" || types == "" {
		return cmp.Or(mods, types)
	}
	return sharedSuffixes.Of(mods+types, func(text string) string { return text })
}

var sharedSuffixes memo.Cache[string]

// Parts says which results and operands of an instruction are which.
type Parts struct {
	Outputs, Inputs   int  // how many of the results and of the operands the layout can name
	CarryOut, CarryIn bool // whether the carry flag follows them
	Predicate         *ir.Value
	FirstOld          int // the operand that is the first result's old value; past the last if there are none
}

// Parts takes the instruction apart. Inputs is negative if operands are missing.
func (op InstructionOp) Parts() Parts {
	p := Parts{Outputs: op.NumResults(), FirstOld: op.NumOperands()}
	if p.CarryOut = op.Result(p.Outputs-1).Type() == (CarryType{}); p.CarryOut {
		p.Outputs--
	}
	_, guarded := op.Guard()
	if guarded || op.Tied() {
		p.FirstOld -= op.NumResults()
	}
	if p.Inputs = p.FirstOld; guarded {
		p.Inputs--
		p.Predicate = op.Operand(p.Inputs)
	}
	if p.CarryIn = op.Operand(p.Inputs-1).Type() == (CarryType{}); p.CarryIn {
		p.Inputs--
	}
	return p
}

// placeholder returns the value that %index stands for in the layout, or nil.
func (op InstructionOp) placeholder(p Parts, index int) *ir.Value {
	switch {
	case index < p.Outputs:
		return op.Result(index)
	case index < p.Outputs+p.Inputs:
		return op.Operand(index - p.Outputs)
	default:
		return nil
	}
}

// placeholderIndex returns the 3 of %3.
func placeholderIndex(name string) (int, bool) {
	if len(name) < 2 || name[0] != '%' || name[1] < '0' || name[1] > '9' {
		return 0, false
	}
	index, err := strconv.Atoi(name[1:])
	return index, err == nil
}

var effectPairs = [...]struct {
	machine isa.Effects
	ir      ir.Effects
}{
	{isa.ReadsMemory, ir.ReadsMemory},
	{isa.WritesMemory, ir.WritesMemory},
	{isa.Ordered | isa.ControlFlow, ir.Ordered},
	{isa.Convergent, ir.Convergent},
	{isa.ReadsCarry | isa.WritesCarry, ir.HiddenState},
}

// DeclaredEffects implements [ir.EffectsProvider], from the table of forms.
func (op InstructionOp) DeclaredEffects() (effects ir.Effects) {
	machine, err := ptxasm.EffectsOf(op.Opcode(), op.suffix())
	if err != nil || op.Volatile() {
		return ir.AllEffects
	}
	for _, pair := range effectPairs {
		if machine.Has(pair.machine) {
			effects |= pair.ir
		}
	}
	for name := range namesIn(string(attrOf[Layout](op.Operation, "layout"))) {
		if _, isPlaceholder := placeholderIndex(name); !isPlaceholder && name[0] == '%' {
			name, _, _ = strings.Cut(name, ".")
			if register, _ := ptxasm.LookupSpecialRegister(name); register.Volatile {
				effects |= ir.Ordered
			}
		}
	}
	if op.feedsAccumulator() {
		effects |= ir.HiddenState
	}
	return effects
}

// feedsAccumulator reports whether the result is updated in place. Merged with
// another, it would have to be copied, perhaps after the fence that guards it.
func (op InstructionOp) feedsAccumulator() bool {
	if result := op.Result(0); result != nil && result.HasOneUse() {
		for use := range result.Uses() {
			user, ok := use.User().Handle().(InstructionOp)
			return ok && user.Tied()
		}
	}
	return false
}
