// Package lift turns PTX into a module of the ptx dialect, in SSA form.
//
// It takes a tree from [ptxasm.Parse]. Passes can run on the result, and package
// emit turns it back into PTX.
//
// Every instruction is kept. Registers become values, but for those that the
// text needs by name: vector registers, and parameters in .reg. Nested scopes
// are flattened, and their variables renamed apart. A .loc becomes the location
// of the ops after it; debug sections and the target's debug option are dropped.
package lift

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/ptxnames"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
)

// maxRanges is how many variables of the module the declarations such as x<100> may make in all.
const maxRanges = 1 << 16

// Module lifts a module that [ptxasm.Verify] accepts. It leaves the tree as it is.
func Module(tree *ptxasm.Module) (module *ir.Operation, err error) {
	defer guard.Recover(&err, "lifting PTX")
	l := &lifter{tree: tree, chosen: map[string]ptxasm.Stmt{}, aliases: map[string]string{}, files: map[uint32]string{}}
	if err := l.survey(); err != nil {
		return nil, err
	}
	module = builtin.Module(new(ir.Builder)).Operation
	l.build = ir.NewBuilder(module.Region(0).Entry())
	module.SetLocation(l.locate(tree.TargetPos))
	ptx.Header{
		Target: tree.Target, Version: tree.Version, AddressSize: tree.AddressSize, NoAddressSize: tree.AddressSize == 0,
		TargetOptions: slices.DeleteFunc(slices.Clone(tree.TargetOptions), func(option string) bool { return option == "debug" }),
	}.Record(module)
	for _, decl := range tree.Decls {
		l.scope.Declare(decl)
		if err := l.declaration(decl); err != nil {
			return nil, err
		}
	}
	return module, nil
}

type lifter struct {
	tree    *ptxasm.Module
	build   *ir.Builder
	scope   ptxasm.Scope
	names   *ptxnames.Names
	chosen  map[string]ptxasm.Stmt // for each name, its definition, or else its first declaration
	aliases map[string]string
	files   map[uint32]string
}

func (l *lifter) locate(pos ptxasm.Pos) ir.Location { return ir.LocationAt(pos.In(l.tree.Source)) }

// survey finds what each name of the module is, wherever it is declared.
func (l *lifter) survey() error {
	var symbols []string
	var ranged int64
	choose := func(name string, decl ptxasm.Stmt, defines bool) {
		if symbols = append(symbols, name); defines || l.chosen[name] == nil {
			l.chosen[name] = decl
		}
	}
	for _, decl := range l.tree.Decls {
		switch decl := decl.(type) {
		case *ptxasm.Variable:
			if ranged += int64(decl.Count); ranged > maxRanges {
				return diag.List{l.locate(decl.Pos).Errorf("ranges of more than %d variables in all cannot be lifted", maxRanges)}
			}
			for i := range max(decl.Count, 1) {
				choose(nameInRange(decl, i), decl, decl.Linkage != ptxasm.LinkageExtern)
			}
		case *ptxasm.Function:
			choose(decl.Name, decl, decl.Body != nil)
			for _, inner := range declaredIn(decl.Body) {
				choose(inner.Name, inner, false)
			}
		case *ptxasm.Alias:
			l.aliases[decl.Name] = decl.Aliasee
		case *ptxasm.File:
			l.files[uint32(decl.Index)] = strings.ReplaceAll(decl.Name, `\\`, `\`)
		}
	}
	l.names = ptxnames.New(symbols)
	return nil
}

func nameInRange(v *ptxasm.Variable, index int) string {
	if v.Count == 0 {
		return v.Name
	}
	return v.Name + strconv.Itoa(index)
}

// declaredIn returns the functions that a body declares.
func declaredIn(block *ptxasm.Block) (functions []*ptxasm.Function) {
	if block == nil {
		return nil
	}
	for _, stmt := range block.Stmts {
		switch stmt := stmt.(type) {
		case *ptxasm.Function:
			functions = append(functions, stmt)
		case *ptxasm.Block:
			functions = append(functions, declaredIn(stmt)...)
		}
	}
	return functions
}

func (l *lifter) declaration(decl ptxasm.Stmt) error {
	l.build.SetLocation(l.locate(decl.Position()))
	switch decl := decl.(type) {
	case *ptxasm.Variable:
		for i := range max(decl.Count, 1) {
			if name := nameInRange(decl, i); l.chosen[name] == ptxasm.Stmt(decl) {
				ptx.Var(l.build, renamed(decl, l.names.Of(name), l.names.Of))
			}
		}
	case *ptxasm.Pragma:
		ptx.Pragma(l.build, decl.Strings...)
	case *ptxasm.Function:
		if l.chosen[decl.Name] == ptxasm.Stmt(decl) {
			return l.function(decl)
		}
	}
	return nil
}

func (l *lifter) function(decl *ptxasm.Function) error {
	for _, inner := range declaredIn(decl.Body) {
		if err := l.declaration(inner); err != nil {
			return err
		}
	}
	f := newFunction(l)
	header := f.header(decl)
	header.Name = l.names.Of(decl.Name)
	l.build.SetLocation(l.locate(decl.Pos))
	switch {
	case decl.Body == nil:
		op := ptx.BuildFunction(l.build, ptx.DefDeclare, header)
		if aliasee := l.aliases[decl.Name]; aliasee != "" {
			op.SetAttr("alias", ir.SymbolRef(l.names.Of(aliasee)))
		}
		return nil
	case decl.Kernel:
		return f.lift(decl, ptx.BuildFunction(l.build, ptx.DefEntry, header).Body())
	default:
		return f.lift(decl, ptx.BuildFunction(l.build, ptx.DefFunc, header).Body())
	}
}

// renamed returns one variable of a declaration under a new name, and with the
// symbols in its initializer renamed too.
func renamed(v *ptxasm.Variable, name string, rename func(string) string) *ptxasm.Variable {
	out := *v
	out.Name, out.Count = name, 0
	if v.Init != nil {
		out.Init = new(renamedInitializer(*v.Init, rename))
	}
	return &out
}

func renamedInitializer(init ptxasm.Initializer, rename func(string) string) ptxasm.Initializer {
	init.Values, init.Lists = slices.Clone(init.Values), slices.Clone(init.Lists)
	for i, value := range init.Values {
		if value.Symbol != nil {
			symbol := *value.Symbol
			symbol.Name = rename(symbol.Name)
			init.Values[i].Symbol = &symbol
		}
	}
	for i, list := range init.Lists {
		init.Lists[i] = renamedInitializer(list, rename)
	}
	return init
}
