package kernelgen

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func (g *generator) castPointer(ptr *value, elem ir.Type, space gpu.AddressSpace) *value {
	return g.open(g.emit(gpu.DefPtrCast, gpu.Ptr(elem, space), []*value{ptr}), ptr.window)
}

// advanced returns a pointer to one of the first elements of a window.
func (g *generator) advanced(ptr *value) *value {
	index, w := g.below(min(ptr.length(), 4)), ptr.window
	w.size, w.align = w.size-int(slices.Max(index.known))*ptr.elemSize(), min(w.align, ptr.elemSize())
	return g.open(g.emit(gpu.DefOffset, ptr.t, []*value{ptr, index}), w)
}

// detour returns the same address after many steps away from it, through arrays of odd sizes, and one step back.
func (g *generator) detour(ptr *value) *value {
	elem, _ := ptr.elem()
	rows, columns, away := 1+g.Int64N(5), 1+g.Int64N(7), int64(0)
	step := func(stride int64) *value {
		index := g.index(1)
		away += index.known[0] * stride
		return index
	}
	grid := g.emit(gpu.DefPtrCast, gpu.Ptr(gpu.ArrayType{Elem: gpu.ArrayType{Elem: elem, Len: columns}, Len: rows}, ptr.space()), []*value{ptr})
	far := g.emit(gpu.DefOffset, ptr.t, []*value{grid, step(rows * columns), step(columns), step(1)})
	for range g.IntN(4) {
		far = g.emit(gpu.DefOffset, ptr.t, []*value{far, step(1)})
	}
	return g.open(g.emit(gpu.DefOffset, ptr.t, []*value{far, g.integer(builtin.I64, -away)}), ptr.window)
}

// walk carries a pointer round a loop, one or two elements further in each turn.
func (g *generator) walk() {
	ptr, t := g.plain(g.anyPointer()), g.integerType()
	stride := min(1+g.IntN(2), ptr.length())
	turns := min(ptr.length()/stride, 1+g.IntN(4))
	if !g.canNest() {
		return
	}
	i, at, w := g.newValue(t), g.newValue(ptr.t), ptr.window
	w.size = stride * ptr.elemSize()
	w.align = min(w.align, w.size)
	at.window, i.known = w, count(turns)
	g.head([]*value{g.newValue(ptr.t)}, gpu.DefFor, []*value{g.integer(t, 0), g.number(t, int64(turns)), g.integer(t, 1), ptr}, g.unrolling(turns))
	g.nested(turns, true, func() {
		g.region([]*value{i, at}, gpu.DefYield, func() []*value {
			for k := range stride {
				g.access(at, []*value{at, g.integer(builtin.I32, int64(k))})
			}
			g.some(g.small(2))
			return []*value{g.emit(gpu.DefOffset, ptr.t, []*value{at, g.integer(t, int64(stride))})}
		})
	})
}

// derivePointer makes a pointer from others, in one of the ways that hide where it points.
func (g *generator) derivePointer() {
	ptr := g.plain(g.anyPointer())
	elem, _ := ptr.elem()
	switch g.IntN(13) {
	case 0, 1:
		ptr = g.advanced(ptr)
	case 2, 3:
		other := g.elemType()
		if int(gpu.AlignOf(other)) <= ptr.align && int(gpu.SizeOf(other)) <= ptr.size && gpu.LaneType(other) != builtin.Bool && gpu.LaneType(elem) != builtin.Bool {
			ptr = g.castPointer(ptr, other, ptr.space())
		}
	case 4, 5:
		ptr = g.castPointer(ptr, elem, gpu.SpaceGeneric)
	case 6:
		address := g.emit(gpu.DefPtrToInt, builtin.U64, []*value{ptr})
		g.visible = g.visible[:len(g.visible)-1]
		ptr = g.open(g.emit(gpu.DefIntToPtr, ptr.t, []*value{address}), ptr.window)
	case 7:
		slot := g.alloc(gpu.SpaceLocal, ptr.t, &window{})
		g.head(nil, gpu.DefStore, []*value{ptr, slot})
		ptr = g.open(g.emit(gpu.DefLoad, ptr.t, []*value{slot}), ptr.window)
	case 8:
		ptr = g.detour(ptr)
	case 9:
		g.apply(oneOf(g, comparisons...), g.advanced(ptr), g.advanced(ptr))
	default:
		other := g.plain(g.pointer(func(v *value) bool { t, _ := v.elem(); return t == elem }))
		if other.t != ptr.t {
			ptr, other = g.castPointer(ptr, elem, gpu.SpaceGeneric), g.castPointer(other, elem, gpu.SpaceGeneric)
		}
		ptr = g.open(g.choose(g.condition(), ptr, other), ptr.common(other.window))
	}
	if g.chance(50) {
		g.revisitThrough(ptr)
	} else {
		g.access(ptr, g.place(ptr, g.index(ptr.length())))
	}
}
