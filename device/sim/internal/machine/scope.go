package machine

import (
	"strconv"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A symbol is what a name stands for.
type symbol struct {
	variable *ptxasm.Variable
	// Registers get their slots, and static variables their addresses, when they
	// are first used. A vector has a slot for each element, and a .b128 two.
	slots []slot
	at    *address

	label     *label
	targets   *ptxasm.TargetList
	prototype *ptxasm.Prototype
}

type scope struct {
	outer  *scope
	names  map[string]*symbol
	ranges map[string]*ptxasm.Variable
}

func newScope(outer *scope) *scope {
	return &scope{outer: outer, names: map[string]*symbol{}, ranges: map[string]*ptxasm.Variable{}}
}

// find looks in this scope alone.
func (s *scope) find(name string) *symbol {
	if sym := s.names[name]; sym != nil || len(s.ranges) == 0 {
		return sym
	}
	for cut := len(name) - 1; cut > 0 && name[cut] >= '0' && name[cut] <= '9'; cut-- {
		v := s.ranges[name[:cut]]
		if n, err := strconv.Atoi(name[cut:]); v != nil && err == nil && n < v.Count {
			// %r07 is %r7.
			canonical := name[:cut] + strconv.Itoa(n)
			if s.names[canonical] == nil {
				s.names[canonical] = &symbol{variable: v}
			}
			return s.names[canonical]
		}
	}
	return nil
}

// lookup returns what a name means here, or nil for a function or a special register.
func (d *decoder) lookup(name string) *symbol {
	outermost := d.scope
	for s := d.scope; s != nil; s = s.outer {
		if sym := s.find(name); sym != nil {
			return sym
		}
		outermost = s
	}
	if v := d.kernel.module.variables[name]; v != nil {
		outermost.names[name] = &symbol{variable: v}
	}
	return outermost.names[name]
}

func (d *decoder) declare(v *ptxasm.Variable) *symbol {
	sym := &symbol{variable: v}
	if v.Count > 0 {
		d.scope.ranges[v.Name] = v
		return sym
	}
	d.scope.names[v.Name] = sym
	if v.Space == isa.SpaceParam {
		d.addressOf(sym)
	}
	return sym
}

func (sym *symbol) isRegister() bool {
	return sym != nil && sym.variable != nil && sym.variable.Space == isa.SpaceReg
}

func (d *decoder) slotsOf(sym *symbol) []slot {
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
