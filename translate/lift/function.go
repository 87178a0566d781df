package lift

import (
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/ptxnames"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A function is lifted in two steps. First its ops are built, block by block,
// with no operands, while an [ssa] notes which registers each reads and writes.
// Then that finds the values.
type function struct {
	*lifter
	locals  *ptxnames.Names
	checker ptxasm.Checker
	region  *ir.Region
	code    ir.Builder // at the end of the block at hand
	decls   ir.Builder // after the header
	origin  *diag.Position
	ssa     *ssa
	masked  bool // a pragma waits for the next load

	symbols   map[identity]string
	registers map[identity]register
	blocks    map[ptxasm.Stmt]*ir.Block
	lists     map[ptxasm.Stmt][]*ir.Block // the labels of each .branchtargets
	inner     map[ptxasm.Stmt]bool        // the variables that the function declares
}

// An identity tells a variable from all others: its declaration, and its index in a range.
type identity struct {
	decl  ptxasm.Stmt
	index int32
}

func newFunction(l *lifter) *function {
	return &function{
		lifter: l, locals: l.names.Inner(),
		checker: ptxasm.Checker{Names: &l.scope, Target: l.tree.Target, Version: l.tree.Version, Source: l.tree.Source},
		symbols: map[identity]string{}, registers: map[identity]register{},
		blocks: map[ptxasm.Stmt]*ir.Block{}, lists: map[ptxasm.Stmt][]*ir.Block{}, inner: map[ptxasm.Stmt]bool{},
	}
}

// header returns a function or a prototype with its parameters renamed apart.
func (f *function) header(decl *ptxasm.Function) *ptxasm.Function {
	rename := func(formals []*ptxasm.Variable) []*ptxasm.Variable {
		formals = slices.Clone(formals)
		for i, v := range formals {
			name := f.locals.Fresh(v.Name)
			f.symbols[identity{decl: v}], formals[i] = name, renamed(v, name, f.names.Of)
		}
		return formals
	}
	header := *decl
	header.Results, header.Params = rename(decl.Results), rename(decl.Params)
	return &header
}

func (f *function) lift(decl *ptxasm.Function, region *ir.Region) error {
	f.region, f.ssa = region, newSSA()
	// The entry block holds the declarations, and no label can name it.
	f.decls.AtEnd(region.Entry())
	f.code.AtEnd(region.AddBlock())
	first := f.code.Block()

	f.scope.EnterFunction(decl)
	err := f.statements(decl.Body)
	f.scope.Leave()
	if err != nil {
		return err
	}
	if f.isOpen() {
		f.code.SetLocation(f.locate(decl.Pos))
		ptx.Ret(&f.code)
	}
	for op := range first.Ops() {
		op.MoveToEnd(region.Entry())
	}
	first.Erase()
	if !f.ssa.connect(region) {
		return diag.List{f.locate(decl.Pos).Errorf("the loops and branches of %s nest too deep to be lifted", decl.Name)}
	}
	return nil
}

func (f *function) statements(block *ptxasm.Block) error {
	for _, stmt := range block.Stmts {
		if list, ok := stmt.(*ptxasm.TargetList); ok && !list.Calls {
			for _, name := range list.Targets {
				label, _ := f.scope.Lookup(name)
				f.lists[list] = append(f.lists[list], f.blockOf(label.Decl))
			}
		}
	}
	for _, stmt := range block.Stmts {
		loc := f.locate(stmt.Position())
		if f.decls.SetLocation(loc); f.origin != nil {
			loc = loc.WithOrigin(*f.origin)
		}
		f.code.SetLocation(loc)
		if err := f.statement(stmt); err != nil {
			return err
		}
	}
	return nil
}

func (f *function) statement(stmt ptxasm.Stmt) error {
	switch s := stmt.(type) {
	case *ptxasm.Instruction:
		return f.instruction(s)
	case *ptxasm.Block:
		f.scope.Enter(s)
		defer f.scope.Leave()
		return f.statements(s)
	case *ptxasm.Label:
		f.start(f.blockOf(s))
	case *ptxasm.Variable:
		f.scope.Declare(s)
		// A variable is kept even if it is unused, since it takes up space. A range is not.
		if f.inner[s] = true; s.Space != isa.SpaceReg && s.Count == 0 {
			f.symbol(s.Name, ptxasm.Symbol{Decl: s})
		}
	case *ptxasm.Function:
		f.scope.Declare(s)
	case *ptxasm.Pragma:
		f.reopen()
		f.masked = ptx.Pragma(&f.code, s.Strings...).MasksLoad() || f.masked
	case *ptxasm.Loc:
		if file, known := f.files[s.File]; known {
			f.origin = &diag.Position{File: file, Line: int(s.Line), Column: int(s.Column)}
		}
	}
	return nil
}

// symbol returns the name in the IR of anything but a register in SSA form. It
// declares what belongs to the function when that is first named.
func (f *function) symbol(written string, symbol ptxasm.Symbol) string {
	id := identity{symbol.Decl, symbol.Index}
	if name, known := f.symbols[id]; known {
		return name
	}
	declare := func() string {
		f.symbols[id] = f.locals.Fresh(written)
		return f.symbols[id]
	}
	switch decl := symbol.Decl.(type) {
	case *ptxasm.Variable:
		if !f.inner[decl] {
			return f.names.Of(written)
		}
		ptx.Var(&f.decls, renamed(decl, declare(), func(name string) string {
			used, _ := f.scope.Lookup(name)
			return f.symbol(name, used)
		}))
	case *ptxasm.Prototype:
		header := f.header(&ptxasm.Function{Name: declare(), Results: decl.Results, Params: decl.Params, Directives: decl.Directives})
		ptx.BuildFunction(&f.decls, ptx.DefPrototype, header)
	case *ptxasm.TargetList:
		callees := make([]ir.Attribute, len(decl.Targets))
		for i, callee := range decl.Targets {
			callees[i] = ir.SymbolRef(f.names.Of(callee))
		}
		ptx.CallTargets(&f.decls, declare(), builtin.NewArrayAttr(callees...))
	default:
		return f.names.Of(written)
	}
	return f.symbols[id]
}

// register returns the register that a name is, if it is to be in SSA form.
func (f *function) register(written string, symbol ptxasm.Symbol) (register, bool) {
	if symbol.Kind != ptxasm.SymbolRegister || symbol.Vector != 0 || !f.inner[symbol.Decl] {
		return 0, false
	}
	id := identity{symbol.Decl, symbol.Index}
	r, known := f.registers[id]
	if !known {
		r = f.ssa.newRegister(strings.TrimPrefix(written, "%"), ptx.ValueType(symbol.Type))
		f.registers[id] = r
	}
	return r, true
}

func (f *function) blockOf(label ptxasm.Stmt) *ir.Block {
	if f.blocks[label] == nil {
		f.blocks[label] = f.region.AddBlock().SetName(label.(*ptxasm.Label).Name)
		f.blocks[label].SetLocation(f.locate(label.Position()))
	}
	return f.blocks[label]
}

// isOpen reports whether the block at hand has no terminator yet.
func (f *function) isOpen() bool {
	last := f.code.Block().Last()
	return last == nil || !last.Has(ir.Terminator)
}

// start goes on in another block, which the one at hand falls into unless it has ended.
func (f *function) start(block *ir.Block) {
	if f.isOpen() {
		ptx.Bra(&f.code, ir.To(block))
	}
	block.MoveAfter(f.code.Block())
	f.code.AtEnd(block)
}

// reopen makes room for an op after a terminator, where control cannot get.
func (f *function) reopen() {
	if !f.isOpen() {
		f.start(f.region.AddBlock())
	}
}
