package ptx

import (
	"regexp"
	"strconv"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Verify implements [ir.Verifier], for what needs no table.
func (op InstructionOp) Verify() error {
	p := op.Parts()
	_, guarded := op.Guard()
	switch {
	case Def(op.Opcode()) == nil:
		return op.Errorf("is no plain instruction")
	case p.Inputs < 0:
		return op.Errorf("needs, after its inputs, the predicate of any guard and an old value for each result")
	case guarded && p.Predicate.Type() != builtin.Bool:
		return op.Errorf("has a guard, so operand %d must be a bool, not %s", p.FirstOld-1, p.Predicate.Type())
	}
	for i, old := range op.OperandsFrom(p.FirstOld) {
		if want := op.Result(i).Type(); old.Type() != want {
			return op.Errorf("needs the old value of result %d to be %s, not %s", i, want, old.Type())
		}
	}
	for i := range p.Outputs + p.Inputs {
		if t := op.placeholder(p, i).Type(); RegisterType(t) == 0 {
			return op.Errorf("takes and gives scalars and untyped bits, not %s", t)
		}
	}
	return nil
}

// VerifySymbols implements [ir.SymbolUser]: it checks the instruction against
// the table of forms, at the module's target if that has one.
func (op InstructionOp) VerifySymbols(symbols *ir.Symbols) error {
	_, err := op.Needs(symbols, HeaderOf(op.Operation).Target)
	return err
}

// Needs returns the targets and versions that have the instruction. It fails
// if the instruction is wrong, or if a target is given that lacks it.
func (op InstructionOp) Needs(symbols *ir.Symbols, target isa.Target) (isa.Needs, error) {
	p := op.Parts()
	in, err := op.syntax(p, make([]ptxasm.Operand, 0, p.Outputs+p.Inputs+1), func(index int) string { return "%" + strconv.Itoa(index) })
	if err != nil {
		return isa.Needs{}, err
	}
	names := &instructionNames{op: op, parts: p, symbols: symbols}
	checker := ptxasm.Checker{Names: names, Target: target}
	info, err := checker.Check(&in)
	switch {
	case names.err != nil:
		return isa.Needs{}, names.err
	case err != nil:
		return isa.Needs{}, op.Location().Errorf("%s: %s", op.Name(), op.withValueNames(p, diag.ListOf(err)[0].Message))
	case info.Effects.Has(isa.WritesCarry) != p.CarryOut:
		return isa.Needs{}, op.Errorf("has !ptx.carry for its last result if, and only if, it writes the carry flag")
	case info.Effects.Has(isa.ReadsCarry) != p.CarryIn:
		return isa.Needs{}, op.Errorf("has a !ptx.carry after its inputs if, and only if, it reads the carry flag")
	}
	return info.Needs, op.verifyRoles(p, info.Uses)
}

// verifyRoles checks that outputs are written, once, and that inputs are only read.
func (op InstructionOp) verifyRoles(p Parts, uses []ptxasm.Use) error {
	seen := make([]bool, p.Outputs+p.Inputs)
	for _, use := range uses {
		index, isValue := placeholderIndex(use.Operand.Name)
		switch written := use.Role&ptxasm.RoleWritten != 0; {
		case !isValue && use.Symbol.Kind == ptxasm.SymbolRegister && !op.Volatile():
			return op.Errorf("names the register @%s, so it must be volatile", use.Operand.Name)
		case !isValue:
			continue
		case written && index >= p.Outputs:
			return op.Errorf("writes %%%d, which is an input: it needs more results", index)
		case !written && index < p.Outputs:
			return op.Errorf("reads %%%d, which is an output: it has too many results", index)
		case written && seen[index]:
			return op.Errorf("writes %%%d twice", index)
		case use.Role == ptxasm.RoleUpdated && p.FirstOld == op.NumOperands():
			return op.Errorf("updates %%%d in place, so it must be tied, with an old value for each result", index)
		}
		seen[index] = true
	}
	for index, found := range seen {
		if !found {
			return op.Errorf("has no %%%d in its layout", index)
		}
	}
	return nil
}

// withValueNames puts the names of values in the place of %0, %1 and so on.
func (op InstructionOp) withValueNames(p Parts, message string) string {
	return regexp.MustCompile(`%\d+`).ReplaceAllStringFunc(message, func(text string) string {
		index, _ := placeholderIndex(text)
		if value := op.placeholder(p, index); value != nil && value.Name() != "" {
			return "%" + value.Name()
		}
		return text
	})
}

// instructionNames tells the checker what the names in a layout stand for.
type instructionNames struct {
	op      InstructionOp
	parts   Parts
	symbols *ir.Symbols
	err     error
}

// A named op is a symbol that an instruction can name.
type named interface{ symbol() ptxasm.Symbol }

func (n *instructionNames) Lookup(name string) (ptxasm.Symbol, bool) {
	if index, ok := placeholderIndex(name); ok {
		return ptxasm.Symbol{Kind: ptxasm.SymbolRegister, Type: RegisterType(n.op.placeholder(n.parts, index).Type())}, true
	}
	if name == "" || name[0] == '%' {
		return ptxasm.Symbol{}, false
	}
	target := n.symbols.Lookup(n.op.Operation, ir.SymbolRef(name))
	if symbol, ok := target.Handle().(named); ok {
		return symbol.symbol(), true
	}
	if target != nil {
		n.err = n.op.Errorf("cannot name @%s, which is a %s; pass its address as an integer", name, target.Name())
	}
	return ptxasm.Symbol{}, false
}
