package kernelgen

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// rowBytes is how much of a buffer or of shared memory is one unit's own.
const rowBytes = 64

// A window is the memory at a pointer that a unit may use with no fear of a race.
type window struct {
	size, align int // in bytes
	// If row is not nil, the window starts that many rows after the pointer.
	row      *value
	objects  uint64 // a bit for each buffer or variable that it may lie in
	writable bool
	local    bool // it may lie in local memory
	fixed    bool // it lies in global memory that nothing writes
}

// covers reports whether w allows all that other does.
func (w window) covers(other window) bool {
	return w.row == nil && w.size >= other.size && w.align >= other.align && w.objects&^other.objects == 0 &&
		(w.writable || !other.writable) && (!w.local || other.local) && (w.fixed || !other.fixed)
}

func (w window) common(other window) window {
	return window{
		size: min(w.size, other.size), align: min(w.align, other.align), objects: w.objects | other.objects,
		writable: w.writable && other.writable, local: w.local || other.local, fixed: w.fixed && other.fixed,
	}
}

func (v *value) space() gpu.AddressSpace { t, _ := v.t.(gpu.PtrType); return t.Space }

// elem returns what a window holds, and whether its pointer is to rows of that.
func (v *value) elem() (t ir.Type, inRows bool) {
	ptr, _ := v.t.(gpu.PtrType)
	if array, ok := ptr.Elem.(gpu.ArrayType); ok {
		return array.Elem, true
	}
	return ptr.Elem, false
}

func (v *value) elemSize() int { t, _ := v.elem(); return int(gpu.SizeOf(t)) }

func (v *value) length() int { return v.size / v.elemSize() }

func (g *generator) newObject() uint64 { g.names++; return 1 << (g.names % 64) }

func (g *generator) elemType() ir.Type {
	for {
		if t := g.anyType(); gpu.SizeOf(t) <= rowBytes/2 {
			return t
		}
	}
}

func rowOf(elem ir.Type) gpu.ArrayType {
	return gpu.ArrayType{Elem: elem, Len: rowBytes / gpu.SizeOf(elem)}
}

// place returns the operands of an access to a window: at index, if that lies in
// it, and else where a constant brings it.
func (g *generator) place(ptr, index *value) []*value {
	var shift int64
	if room := int64(ptr.length()) - int64(index.span()); index.known[0] < 0 || index.known[0] >= room {
		shift = int64(g.small(int(min(room, 8)))) - index.known[0]
	}
	return g.placeShifted(ptr, index, shift)
}

// placeShifted returns the operands of an access to element index + shift, a sum that does not wrap.
func (g *generator) placeShifted(ptr, index *value, shift int64) []*value {
	_, inRows := ptr.elem()
	switch {
	case shift != 0:
		steps := []*value{index, g.integer(builtin.I64, shift)}
		first := g.small(2)
		ptr = g.plain(ptr)
		return []*value{g.emit(gpu.DefOffset, ptr.t, []*value{ptr, steps[first]}), steps[1-first]}
	case inRows && ptr.row == nil:
		return []*value{ptr, g.integer(g.integerType(), 0), index}
	case inRows:
		return []*value{ptr, ptr.row, index}
	case ptr.row == nil:
		return []*value{ptr, index}
	}
	stride, index := g.integer(ptr.row.t, int64(rowBytes/ptr.elemSize())), g.cast(index, ptr.row.t)
	if g.chance(30) {
		return []*value{ptr, g.apply(gpu.DefFma, ptr.row, stride, index)}
	}
	return []*value{ptr, g.apply(gpu.DefAdd, g.apply(gpu.DefMul, ptr.row, stride), index)}
}

// plain returns a pointer to the first element of a window.
func (g *generator) plain(ptr *value) *value {
	elem, inRows := ptr.elem()
	if ptr.row == nil && !inRows {
		return ptr
	}
	w := ptr.window
	w.row = nil
	return g.open(g.emit(gpu.DefOffset, gpu.Ptr(elem, ptr.space()), g.placeShifted(ptr, g.integer(builtin.I32, 0), 0)), w)
}

// pointer returns one that has a window and fits, or nil.
func (g *generator) pointer(fits func(*value) bool) *value {
	return g.find(func(v *value) bool { return v.size > 0 && fits(v) })
}

func (g *generator) anyPointer() *value { return g.pointer(func(*value) bool { return true }) }
