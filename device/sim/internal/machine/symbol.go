package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A symbol is what the decoder has made of a register, a variable or a label.
type symbol struct {
	decl     ptxasm.Stmt
	variable *ptxasm.Variable // decl, if that is one
	// Registers get their slots, and variables their addresses, when they are
	// first used. A vector has a slot for each element, and a .b128 two.
	slots []slot
	at    *address
	label label
}

// lookup returns what a name means here, or nil for a function or a special register.
func (d *decoder) lookup(name string) *symbol {
	meaning, ok := d.scope.Lookup(name)
	if !ok || meaning.Kind == ptxasm.SymbolFunction || meaning.Kind == ptxasm.SymbolSpecial {
		return nil
	}
	return d.symbolOf(meaning.Decl, meaning.Index)
}

// A symbolKey tells apart the names that one declaration makes.
type symbolKey struct {
	decl  ptxasm.Stmt
	index int32
}

func (d *decoder) symbolOf(decl ptxasm.Stmt, index int32) *symbol {
	sym := d.symbols[symbolKey{decl, index}]
	if sym == nil {
		sym = &symbol{decl: decl}
		sym.variable, _ = decl.(*ptxasm.Variable)
		d.symbols[symbolKey{decl, index}] = sym
	}
	return sym
}

func (sym *symbol) isRegister() bool {
	return sym != nil && sym.variable != nil && sym.variable.Space == isa.SpaceReg
}

// slotsOf returns the slots of a register that is read.
func (d *decoder) slotsOf(sym *symbol) []slot {
	slots, s := d.storage(sym), d.statement()
	s.reads = append(s.reads, slots...)
	return slots
}

func (d *decoder) storage(sym *symbol) []slot {
	if v := sym.variable; sym.slots == nil {
		for range max(int(v.Vector), 1) * slotsIn(v.Type) {
			sym.slots = append(sym.slots, d.newSlot())
		}
	}
	return sym.slots
}

func slotsIn(t isa.DataType) int {
	if t == isa.TypeB128 {
		return 2
	}
	return 1
}

func (d *decoder) newSlot() slot {
	d.fn.slots++
	return slot(d.fn.slots - 1)
}

// addressOf returns where a variable lies, in its own space.
func (d *decoder) addressOf(sym *symbol) address {
	if sym.at != nil {
		return *sym.at
	}
	v, at := sym.variable, address{base: sink}
	switch r := d.kernel.module.regions[v]; {
	case v.Count > 0 && v.Space != isa.SpaceLocal:
		d.refuse("a range of %s variables such as %s", v.Space, v.Name)
		return at
	case r != nil:
		at = address{spaces[v.Space], d.kernel.constant(r.Base), 0}
	case v.Space == isa.SpaceShared:
		var err error
		at, err = d.kernel.placeShared(v)
		d.fail(v.Pos, err)
	case v.Space == isa.SpaceLocal:
		at = address{memory.Local, localBase, uint64(d.fn.locals.Add(v.Name, d.localSize(v), v.Alignment()))}
	case v.Space == isa.SpaceParam:
		// The parameters of one call reuse the place of those of the last.
		align := max(v.Alignment(), memory.MinAlign)
		offset := memory.AlignUp(d.paramEnd, align)
		d.paramEnd, d.paramAlign = offset+d.localSize(v), max(d.paramAlign, align)
		d.fn.paramSize = max(d.fn.paramSize, d.paramEnd, 1)
		at = address{memory.Local, paramArea, uint64(offset)}
	default:
		d.refuse("a use of %s, which the module does not define in memory", v.Name)
		return at
	}
	sym.at = &at
	return at
}
