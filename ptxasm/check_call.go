package ptxasm

import (
	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A CallParts is the operands of a call, by what they are for.
type CallParts struct {
	Results, Args []Operand
	Callee        *Operand // a function, or a register that holds one's address
	Targets       *Operand // of an indirect call: a prototype, a list or a table
}

// Call takes apart the operands of a call: (results), callee, (args), targets.
// It reports whether the instruction has that form.
func (s *Instruction) Call() (parts CallParts, ok bool) {
	rest := s.Operands
	list := func() (elems []Operand) {
		if len(rest) > 0 && rest[0].Kind == OperandList {
			elems, rest = rest[0].Elems, rest[1:]
		}
		return elems
	}
	name := func() (o *Operand) {
		if len(rest) > 0 && isPlainName(&rest[0]) {
			o, rest = &rest[0], rest[1:]
		}
		return o
	}
	parts.Results = list()
	parts.Callee = name()
	parts.Args = list()
	parts.Targets = name()
	return parts, s.Opcode == isa.OpCall && parts.Callee != nil && len(rest) == 0
}

// formals are the results and the parameters that a call must match.
type formals struct {
	results, params []*Variable
	known           bool
}

func (c *Checker) call() *mistake {
	parts, ok := c.in.Call()
	if !ok {
		return mistakef(c.in.Pos, "a call is written: call (results), function, (arguments)")
	}
	callee, m := c.resolve(parts.Callee)
	if m != nil {
		return m
	}
	var targets Symbol
	if parts.Targets != nil {
		if targets, m = c.resolve(parts.Targets); m != nil {
			return m
		}
	}
	want, m := c.formalsOf(parts, callee, targets)
	if m != nil {
		return m
	}
	if m := c.actuals(parts.Results, want.results, want.known, ptxforms.Written); m != nil {
		return m
	}
	use := Use{Operand: parts.Callee, Role: RoleRead, Symbol: callee}
	if callee.Kind == SymbolRegister {
		use.Type = isa.TypeU64
	}
	c.info.Uses = append(c.info.Uses, use)
	if m := c.actuals(parts.Args, want.params, want.known, ptxforms.Read); m != nil {
		return m
	}
	if parts.Targets != nil {
		c.info.Uses = append(c.info.Uses, Use{Operand: parts.Targets, Role: RoleRead, Symbol: targets})
		c.reasons = append(c.reasons, ptxforms.Reason{What: "an indirect callee", Needs: new(since(isa.SM20, 21))})
	}
	return nil
}

// since returns the need for a target and a version, or later ones.
func since(target isa.Target, version isa.Version) isa.Needs {
	return isa.NeedVersions(version, 0).Intersect(isa.NeedTargets(func(t isa.Target) bool { return t >= target }))
}

func (c *Checker) formalsOf(parts CallParts, callee, targets Symbol) (formals, *mistake) {
	pos, name := parts.Callee.Pos, parts.Callee.Name
	switch {
	case callee.Kind == SymbolFunction && parts.Targets != nil:
		return formals{}, mistakef(parts.Targets.Pos, "a direct call takes no prototype or list of targets")
	case callee.Kind == SymbolFunction:
		if f, ok := callee.Decl.(*Function); ok && f.Kernel {
			return formals{}, mistakef(pos, "%.64s is a kernel, which cannot be called", name)
		}
		return c.formalsIn(callee.Decl), nil
	case callee.Kind != SymbolRegister || callee.Type != 0 && !holdsAddress(callee.Type):
		return formals{}, mistakef(pos, "only a function or an integer register can be called, but %.64s is %s", name, describe(callee))
	case targets.Kind != SymbolPrototype && targets.Kind != SymbolCallTargets && !isTable(targets):
		return formals{}, mistakef(pos, "a call through a register must end with a .callprototype, a .calltargets list or a table of functions")
	default:
		return c.formalsIn(targets.Decl), nil
	}
}

// isTable reports whether a symbol can be an array that lists functions.
func isTable(s Symbol) bool {
	v, known := s.Decl.(*Variable)
	return s.Kind == SymbolVariable && (!known || v.Init != nil)
}

func (c *Checker) formalsIn(decl Stmt) formals {
	if list, ok := decl.(*TargetList); ok && len(list.Targets) > 0 {
		first, _ := c.Names.Lookup(list.Targets[0])
		decl = first.Decl
	}
	switch d := decl.(type) {
	case *Function:
		return formals{d.Results, d.Params, true}
	case *Prototype:
		return formals{d.Results, d.Params, true}
	default:
		return formals{}
	}
}

func (c *Checker) actuals(got []Operand, want []*Variable, known bool, role ptxforms.Flags) *mistake {
	noun := "arguments"
	if role == ptxforms.Written {
		noun = "results"
	}
	// A last parameter of no size takes the variable arguments, and may be left out.
	if n := len(want); n == len(got)+1 && want[n-1] != nil && want[n-1].Size() == 0 {
		want = want[:n-1]
	}
	if known && len(got) != len(want) {
		return mistakef(c.in.Pos, "the number of %s must be %d, not %d", noun, len(want), len(got))
	}
	for i := range got {
		var formal *Variable
		if known {
			formal = want[i]
		}
		if m := c.actual(&got[i], formal, role); m != nil {
			return m
		}
	}
	return nil
}

// actual checks an argument or a result against its formal, which is nil if unknown.
func (c *Checker) actual(got *Operand, formal *Variable, role ptxforms.Flags) *mistake {
	var symbol Symbol
	if got.Kind == OperandName {
		var m *mistake
		if symbol, m = c.resolve(got); m != nil {
			return m
		}
	}
	want := spec{Name: "of the call", Flags: role | ptxforms.Sink, Type: symbol.Type}
	if role == ptxforms.Read {
		want.Flags = role
	}
	if formal != nil {
		want.Name, want.Type = formal.Name[:min(len(formal.Name), 64)], formal.Type
	}
	switch {
	case symbol.Kind == SymbolVariable && (symbol.Space == isa.SpaceParam || symbol.Space == 0):
		if v, ok := symbol.Decl.(*Variable); ok && formal != nil && !parameterFits(formal, v) {
			return mistakef(got.Pos, "%.64s does not match the parameter %s", got.Name, declarationOf(formal))
		}
	case formal == nil && (symbol.Kind == SymbolRegister || got.IsImmediate() && role == ptxforms.Read):
	case formal != nil && len(formal.Dims) > 0:
		return mistakef(got.Pos, "the parameter %s takes a .param array, not %s", declarationOf(formal), brief(got))
	case formal != nil && formal.Vector != 0:
		return c.vector(&spec{Name: want.Name, Count: int(formal.Vector), Elems: []spec{want}}, got)
	default:
		return c.scalar(&want, got, false)
	}
	c.use(&want, got, symbol)
	return nil
}

func parameterFits(formal, actual *Variable) bool {
	if len(formal.Dims) > 0 {
		sized := formal.Size() == 0 || formal.Size() == actual.Size()
		return len(actual.Dims) > 0 && sized && actual.Alignment() >= formal.Alignment()
	}
	return formal.Size() == actual.Size() && len(actual.Dims) == 0 && registerFits(formal.Type, actual.Type, false)
}

func declarationOf(v *Variable) string {
	var p printer
	p.variable(v)
	return string(p.buf[:min(len(p.buf), 200)])
}
