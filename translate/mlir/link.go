package mlir

import (
	"strconv"

	"github.com/gpuopt/gpuopt/ir"
)

// A linker puts the symbols of all the gpu.modules in one. A symbol may be used
// before it is defined, so the names are settled at the end of the file.
type linker struct {
	symbols      []*symbol
	references   []reference
	internalUses []internalUse
}

// A symbol is a kernel, a function or a global.
type symbol struct {
	op     *ir.Operation
	module *module
	typ    string // as MLIR writes it
	naming naming

	isConstant, isDynamicShared bool // of a global
}

// A naming says what happens to a symbol whose name another module has taken.
type naming uint8

const (
	keepsName naming = iota // the host looks it up, so that is an error
	external                // it is linked in later, so the two are one
	renamable
)

// A reference is an attribute that names a symbol.
type reference struct {
	op     *ir.Operation
	attr   string
	module *module
	typ    string
}

// An internalUse takes the address of a global that the source does not have.
type internalUse struct{ op, global *ir.Operation }

func (im *importer) defineSymbol(op *ir.Operation, typ string, naming naming) *symbol {
	if first := im.current.symbols[op.Symbol()]; first != nil {
		panic(failure{op.Location().Errorf("@%s is defined twice", op.Symbol()).WithNote(first.op.Location().Errorf("it is first defined here"))})
	}
	s := &symbol{op: op, module: im.current, typ: typ, naming: naming}
	im.current.symbols[op.Symbol()], im.symbols = s, append(im.symbols, s)
	return s
}

// defineInternal adds a symbol that the source does not have.
func (im *importer) defineInternal(op *ir.Operation) {
	im.symbols = append(im.symbols, &symbol{op: op, naming: renamable})
}

func (im *importer) refer(op *ir.Operation, attr, typ string) {
	im.references = append(im.references, reference{op, attr, im.current, typ})
}

func (im *importer) link() {
	im.nameSymbols()
	for _, r := range im.references {
		name, _ := ir.AttrOf[ir.SymbolRef](r.op, r.attr)
		switch s := r.module.symbols[string(name)]; {
		case s == nil:
			panic(failure{r.op.Location().Errorf("the gpu.module %s has no %s", r.module.name, name)})
		case s.typ != r.typ:
			panic(failure{r.op.Location().Errorf("%s has the type %s, but is used as %s", name, s.typ, r.typ)})
		case r.op.Block() == nil: // Nothing used it.
		case s.isDynamicShared:
			useDynamicShared(r.op, s.op)
		default:
			r.op.SetAttr(r.attr, ir.SymbolRef(s.op.Symbol()))
			if s.isConstant {
				markLoadsReadonly(r.op.Result(0))
			}
		}
	}
	for _, use := range im.internalUses {
		use.op.SetAttr("global", ir.SymbolRef(use.global.Symbol()))
	}
	for _, s := range im.symbols {
		if s.isDynamicShared {
			s.op.Erase()
		}
	}
}

func (im *importer) nameSymbols() {
	taken := map[string]*symbol{}
	for _, s := range im.symbols {
		switch first := taken[s.op.Symbol()]; {
		case s.naming == renamable:
		case first == nil:
			taken[s.op.Symbol()] = s
		case s.naming == external && first.naming == external && s.typ == first.typ:
			s.op.Erase()
			s.op = first.op
		default:
			panic(failure{s.op.Location().Errorf("the gpu.modules %s and %s both have a @%s, so they cannot share a PTX file; pick one with --module=NAME",
				first.module.name, s.module.name, s.op.Symbol()).WithNote(first.op.Location().Errorf("the other is here"))})
		}
	}
	for i, s := range im.symbols {
		if s.naming == renamable {
			for taken[s.op.Symbol()] != nil {
				s.op.SetSymbol(s.op.Symbol() + "_" + strconv.Itoa(i))
			}
			taken[s.op.Symbol()] = s
		}
	}
}
