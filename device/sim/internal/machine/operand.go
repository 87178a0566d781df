package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// An address is a decoded address operand.
type address struct {
	space  memory.Space
	base   slot
	offset uint64
}

// of returns the address for one lane.
func (a address) of(w *warp, lane int) uint64 { return a.from(w.get(a.base)[lane]) }

// from returns the address for a value of the base.
func (a address) from(base uint64) uint64 { return (base + a.offset) & a.space.Mask() }

// operand returns the operand with an index, or a sink if it is left out.
func (d *decoder) operand(i int) ptxasm.Operand {
	if i >= len(d.ptx.Operands) {
		return ptxasm.Operand{Kind: ptxasm.OperandSink}
	}
	return d.ptx.Operands[i]
}

// given reports whether the instruction has an operand with that index.
func (d *decoder) given(i int) bool { return i < len(d.ptx.Operands) }

// arg returns the slot of a scalar source of the instruction's type.
func (d *decoder) arg(i int) slot { return d.source(d.operand(i), d.typ()) }

// argOr is [decoder.arg] for an integer that may be left out.
func (d *decoder) argOr(i int, otherwise uint64) slot {
	if !d.given(i) {
		return d.kernel.constant(otherwise)
	}
	return d.source(d.operand(i), isa.TypeB32)
}

// predicate is [decoder.arg] for a predicate.
func (d *decoder) predicate(i int) slot { return d.source(d.operand(i), isa.TypePred) }

// result returns the slot of the first operand, which is a scalar result.
func (d *decoder) result() slot { return d.results(d.operand(0))[0] }

// resultPair returns the slots of d|p, where the second may be left out.
func (d *decoder) resultPair() []slot { return append(d.results(d.operand(0)), sink)[:2] }

// results returns the slots of each part of a result.
func (d *decoder) results(o ptxasm.Operand) []slot {
	switch o.Kind {
	case ptxasm.OperandVector, ptxasm.OperandPair:
		var slots []slot
		for _, elem := range o.Elems {
			slots = append(slots, d.results(elem)...)
		}
		return slots
	case ptxasm.OperandName:
		if sym := d.lookup(o.Name); sym.isRegister() {
			slots, s := selected(d.storage(sym), o), d.statement()
			s.writes = append(s.writes, slots...)
			return slots
		}
		d.refuse("a write to %s", o.Name)
	}
	return []slot{sink, sink}[:slotsIn(d.typ())]
}

// selected returns those slots of a register that an operand names.
func selected(slots []slot, o ptxasm.Operand) []slot {
	if i, ok := o.Selector.Component(); ok && i < len(slots) {
		slots = slots[i : i+1]
	}
	return slots[:len(slots):len(slots)]
}

// source returns the slot of a scalar. Its type matters only to a literal.
func (d *decoder) source(o ptxasm.Operand, t isa.DataType) slot { return d.sources(o, t)[0] }

// sources returns the slots of each part of a source.
func (d *decoder) sources(o ptxasm.Operand, t isa.DataType) []slot {
	switch o.Kind {
	case ptxasm.OperandVector:
		var slots []slot
		for _, elem := range o.Elems {
			slots = append(slots, d.sources(elem, t)...)
		}
		return slots
	case ptxasm.OperandName, ptxasm.OperandElement:
		return d.named(o)
	case ptxasm.OperandSink:
		return []slot{sink}
	}
	return []slot{d.kernel.constant(literal(o.Kind, o.Value, t)), d.kernel.constant(0)}[:slotsIn(t)]
}

func (d *decoder) named(o ptxasm.Operand) []slot {
	var slots []slot
	sym := d.lookup(o.Name)
	index, isFunction := d.kernel.module.functions[o.Name]
	switch {
	case sym.isRegister():
		slots = selected(d.slotsOf(sym), o)
	case sym != nil && sym.variable != nil:
		return []slot{d.valueOf(d.variable(sym, o))}
	case sym == nil && isFunction:
		if !d.kernel.module.code[index].Kernel {
			d.kernel.reach(index)
		}
		return []slot{d.kernel.constant(codeAddress(index))}
	default:
		slots = d.special(o)
	}
	if o.Prefix == ptxasm.PrefixNot {
		return []slot{d.derive(slots[0], func(p uint64) uint64 { return ^p })}
	}
	if o.Value != 0 {
		return []slot{d.valueOf(address{base: slots[0], offset: uint64(o.Value)})}
	}
	return slots
}

// derive adds a step before the instruction that computes a function of a slot.
func (d *decoder) derive(from slot, f func(uint64) uint64) slot {
	s := d.newSlot()
	d.emit(instruction{run: map1(s, from, f)})
	return s
}

// valueOf returns a slot that holds an address.
func (d *decoder) valueOf(at address) slot {
	if at.offset == 0 {
		return at.base
	}
	return d.derive(at.base, func(base uint64) uint64 { return base + at.offset })
}

// literal returns the bits of a number as an operand of a type.
func literal(kind ptxasm.OperandKind, value int64, t isa.DataType) uint64 {
	format, isFloat := formatOf(t)
	if !isFloat && t.Bits() == 32 {
		format = fp.F32
	}
	switch {
	case t == isa.TypePred:
		return bit(value != 0)
	case kind == ptxasm.OperandF32 && isFloat && format != fp.F32:
		return format.Convert(fp.F32, uint64(value), fp.NearestEven)
	case kind == ptxasm.OperandF64 && format != fp.F64:
		return format.Convert(fp.F64, uint64(value), fp.NearestEven)
	case kind == ptxasm.OperandInt && (t == isa.TypeF32 || t == isa.TypeF64):
		return format.FromInt(uint64(value), true, fp.NearestEven)
	}
	return uint64(value)
}

// variable returns the address that name, name+offset or name[index] stands for.
func (d *decoder) variable(sym *symbol, o ptxasm.Operand) address {
	at := d.addressOf(sym)
	if o.Kind != ptxasm.OperandElement {
		at.offset += uint64(o.Value)
		return at
	}
	stride := uint64(sym.variable.ElementSize() * max(int(sym.variable.Vector), 1))
	index, sum := d.source(o.Elems[0], isa.TypeS32), d.newSlot()
	d.emit(instruction{run: map2(sum, at.base, index, func(base, i uint64) uint64 { return base + uint64(int32(i))*stride })})
	at.base = sum
	return at
}

// spaces returns the state spaces among the modifiers, in order.
func (d *decoder) spaces() []memory.Space {
	var found []memory.Space
	for _, modifier := range d.modifiers {
		if s, ok := isa.LookupSpace(modifier); ok {
			found = append(found, spaces[s])
		}
	}
	return found
}

// space returns the instruction's state space, or generic.
func (d *decoder) space() memory.Space { return append(d.spaces(), memory.Generic)[0] }

// address decodes an operand that is an address in a space.
func (d *decoder) address(i int, space memory.Space) address {
	o := d.operand(i)
	switch sym := d.lookup(o.Name); {
	case o.Name == "":
		return address{space, d.kernel.constant(0), uint64(o.Value)}
	case sym != nil && sym.variable != nil && !sym.isRegister():
		// A variable knows its space better than a generic or a .param access does.
		at := d.variable(sym, o)
		if space != memory.Generic && space != memory.Param {
			at.space = space
		}
		return at
	case sym.isRegister() && sym.variable.Type.Bits() < 64 && (space.Mask() > 1<<32 || sym.variable.Type.Bits() < 32):
		width := unsigned(sym.variable.Type.Bits())
		return address{space, d.derive(d.slotsOf(sym)[0], width.extend), uint64(o.Value)}
	}
	return address{space, d.source(ptxasm.Name(o.Name), isa.TypeB64), uint64(o.Value)}
}
