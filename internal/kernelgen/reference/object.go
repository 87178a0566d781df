package reference

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// An object is a buffer, a variable, or what one run of a gpu.alloc gives.
type object struct {
	space    gpu.AddressSpace
	align    int
	cells    []cell // none once it has ended
	pointers map[int]lane
	history  [][]access // for each byte that several units can reach

	written, readAsFixed bool
}

// A cell is a byte.
type cell struct {
	data   byte
	state  state
	format scalarType // of the NaN that it is part of
}

func newObject(space gpu.AddressSpace, size, align int) *object {
	o := &object{space: space, align: align, cells: make([]cell, size)}
	for i := range o.cells {
		o.cells[i].state = unwritten
	}
	return o
}

func filledObject(space gpu.AddressSpace, data []byte, align int) *object {
	o := newObject(space, len(data), align)
	for i, b := range data {
		o.cells[i] = cell{data: b}
	}
	return o
}

func littleEndian(data []byte) (bits uint64) {
	for i, b := range data {
		bits |= uint64(b) << (8 * i)
	}
	return bits
}

const pointerBytes = 8

func sizeOf(t ir.Type) int {
	switch t := t.(type) {
	case scalarType:
		return t.Size()
	case gpu.VecType:
		return t.Len * t.Elem.Size()
	case gpu.ArrayType:
		return int(t.Len) * sizeOf(t.Elem)
	default:
		return pointerBytes
	}
}

func alignOf(t ir.Type) int {
	if array, ok := t.(gpu.ArrayType); ok {
		return alignOf(array.Elem)
	}
	return min(sizeOf(t), gpu.MaxAccessBytes)
}

// read returns a scalar. A NaN whose bits are open can only be read back whole, and as what it is.
func (o *object) read(at int, t scalarType) lane {
	var bits uint64
	allExact, allNaN := true, true
	for i, c := range o.cells[at:][:t.Size()] {
		require(c.state != unwritten, "memory is read before it is written")
		bits |= uint64(c.data) << (8 * i)
		allExact, allNaN = allExact && c.state == exact, allNaN && c.state == someNaN && c.format == t
	}
	require(t != builtin.Bool || allExact && bits <= 1 || o.cells[at].format == t, "a byte that is no bool is read as one")
	switch {
	case allExact:
		return lane{bits: bits}
	case allNaN:
		return lane{bits: bits, state: someNaN}
	default:
		return anything
	}
}

func (o *object) readValue(at int, t ir.Type) value {
	elem := gpu.LaneType(t)
	if elem == 0 {
		for _, c := range o.cells[at:][:pointerBytes] {
			require(c.state == pointerPart, "a number is read as an address")
		}
		return value{o.pointers[at]}
	}
	v := make(value, laneCount(t))
	for i := range v {
		v[i] = o.read(at+i*elem.Size(), elem)
	}
	return v
}

// writeValue writes lanes of type t, or an address if that is 0.
func (o *object) writeValue(at int, t scalarType, v value) {
	if t == 0 {
		if o.pointers == nil {
			o.pointers = map[int]lane{}
		}
		o.pointers[at], t, v = v[0], builtin.U64, value{{state: pointerPart}}
	}
	for _, l := range v {
		for i := range t.Size() {
			o.cells[at] = cell{data: byte(l.bits >> (8 * i)), state: l.state, format: t}
			at++
		}
	}
}
