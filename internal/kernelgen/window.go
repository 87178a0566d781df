package kernelgen

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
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

func (g *generator) declareMemory() {
	var row *value
	if g.units()*g.cubes() > 1 || g.chance(30) {
		row = g.position("absolute_pos")
	}
	for range 1 + g.small(3) {
		g.buffer(row)
	}
	if g.chance(40) {
		g.sharedMemory()
	}
	if g.chance(25) {
		g.variable(row)
	}
}

// buffer adds a buffer, and one parameter that points into it or two.
func (g *generator) buffer(row *value) {
	elem := g.elemType()
	data := g.bytes(gpu.LaneType(elem), rowBytes*g.units()*g.cubes())
	buffer, object, written, aliased := g.newBuffer(data), g.newObject(), g.chance(75), g.chance(35)
	add := func(offset int) {
		w := window{size: rowBytes - offset, align: min(gpu.MaxAccessBytes, (offset|rowBytes)&-(offset|rowBytes)), row: row, objects: object}
		w.writable, w.fixed = written && (!aliased || g.chance(80)), !written
		attrs := []string{g.maybe(70, fmt.Sprint("align = ", max(w.align>>g.small(2), int(gpu.AlignOf(elem)))))}
		if !aliased {
			attrs = append(attrs, g.maybe(70, "restrict"))
		}
		if !w.writable {
			attrs = append(attrs, g.maybe(50, "readonly"))
		}
		pointee, space := oneOf[ir.Type](g, elem, elem, elem, rowOf(elem)), oneOf(g, gpu.SpaceGlobal, gpu.SpaceGlobal, gpu.SpaceGeneric)
		g.open(g.pointerParam(pointee, space, reference.Arg{Buffer: buffer, Offset: offset}, attrs...), w)
	}
	size := int(gpu.SizeOf(elem))
	if add(oneOf(g, 0, 0, 0, size)); aliased {
		add(oneOf(g, 0, 0, size, min(2*size, rowBytes/2)))
	}
}

// open makes a pointer available with a window.
func (g *generator) open(ptr *value, w window) *value {
	if ptr.window = w; !slices.Contains(g.visible, ptr) {
		g.visible = append(g.visible, ptr)
	}
	return ptr
}

func (g *generator) global(space gpu.AddressSpace, t gpu.ArrayType, attrs ...string) *value {
	name := g.name("@" + g.prefix + "variable")
	attrs = append(attrs, "space = "+space.String(), "type = "+ir.TypeString(t), "align = 16", g.maybe(50, "private"))
	fmt.Fprintf(&g.symbols, "gpu.global %s%s\n", name, attributes(attrs...))
	return g.emit(gpu.DefAddressOf, gpu.Ptr(t.Elem, space), nil, "global = "+name)
}

// variable adds a table of constants, or rows of zeros that can be written.
func (g *generator) variable(row *value) {
	elem := g.elemType()
	w := window{size: rowBytes, align: gpu.MaxAccessBytes, objects: g.newObject()}
	if g.chance(30) {
		w.row, w.writable = row, true
		g.open(g.global(gpu.SpaceGlobal, gpu.ArrayType{Elem: rowOf(elem), Len: int64(g.units() * g.cubes())}), w)
		return
	}
	init := literal(rowOf(elem), func() uint64 { return g.edge(gpu.LaneType(elem)) })
	g.open(g.global(oneOf(g, gpu.SpaceConstant, gpu.SpaceConstant, gpu.SpaceGlobal), rowOf(elem), "init = "+init), w)
}

func (g *generator) sharedMemory() {
	elem := g.elemType()
	t := oneOf(g, gpu.ArrayType{Elem: rowOf(elem), Len: int64(g.units())}, gpu.ArrayType{Elem: elem, Len: rowOf(elem).Len * int64(g.units())})
	w := window{size: min(rowBytes, int(gpu.SizeOf(elem))*oneOf(g, 2, 4, 4, 8)), align: gpu.MaxAccessBytes, objects: g.newObject(), writable: true}
	w.row = g.position("unit_pos")
	var ptr *value
	switch g.IntN(4) {
	case 0:
		ptr = g.global(gpu.SpaceShared, t)
	case 1:
		g.launch.Shared = rowBytes * g.units()
		ptr = g.emit(gpu.DefDynamicShared, gpu.Ptr(t.Elem, gpu.SpaceShared), nil)
	default:
		ptr = g.alloc(gpu.SpaceShared, t, &w)
	}
	g.fill(g.open(ptr, w))
}

func (g *generator) alloc(space gpu.AddressSpace, t ir.Type, w *window) *value {
	w.align = max(int(gpu.AlignOf(t)), oneOf(g, 1, 8, 16, 16))
	elem := t
	if array, ok := t.(gpu.ArrayType); ok {
		elem = array.Elem
	}
	return g.emit(gpu.DefAlloc, gpu.Ptr(elem, space), nil, "space = "+space.String(), "type = "+ir.TypeString(t), fmt.Sprint("align = ", w.align))
}

func (g *generator) localArray() {
	elem, n := g.elemType(), oneOf(g, 1, 1, 2, 3, 4, 4, 6)
	w := window{size: n * int(gpu.SizeOf(elem)), objects: g.newObject(), writable: true, local: true}
	var t ir.Type = gpu.ArrayType{Elem: elem, Len: int64(n)}
	if n == 1 {
		t = elem
	}
	ptr := g.open(g.alloc(gpu.SpaceLocal, t, &w), w)
	g.fill(ptr)
	if g.chance(60) {
		g.around(func() { g.storeTo(ptr, g.place(ptr, g.integer(builtin.I32, int64(g.IntN(n))))) })
	}
	g.loadFrom(ptr, g.place(ptr, g.integer(builtin.I32, int64(g.IntN(n)))))
}

// fill writes all of a window.
func (g *generator) fill(ptr *value) {
	n := int64(ptr.length())
	if n <= 2 || n <= 4 && g.chance(50) {
		for i := range n {
			g.storeTo(ptr, g.place(ptr, g.integer(builtin.I32, i)))
		}
		return
	}
	t := g.integerType()
	g.loop(bounds{g.integer(t, 0), g.number(t, n), g.integer(t, 1), count(int(n))}, nil, func(i *value) {
		elem, _ := ptr.elem()
		if elem == gpu.LaneType(elem) {
			g.cast(g.affine(i), elem)
		}
		g.storeTo(ptr, g.place(ptr, i))
	})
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

func (g *generator) castPointer(ptr *value, elem ir.Type, space gpu.AddressSpace) *value {
	return g.open(g.emit(gpu.DefPtrCast, gpu.Ptr(elem, space), []*value{ptr}), ptr.window)
}

// derivePointer makes a pointer from others, in one of the ways that hide where it points.
func (g *generator) derivePointer() {
	ptr := g.plain(g.anyPointer())
	elem, _ := ptr.elem()
	switch g.IntN(10) {
	case 0, 1:
		index, w := g.below(min(ptr.length(), 4)), ptr.window
		w.size, w.align = w.size-int(slices.Max(index.known))*ptr.elemSize(), min(w.align, ptr.elemSize())
		ptr = g.open(g.emit(gpu.DefOffset, ptr.t, []*value{ptr, index}), w)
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
	default:
		other := g.plain(g.pointer(func(v *value) bool { t, _ := v.elem(); return t == elem }))
		if other.t != ptr.t {
			ptr, other = g.castPointer(ptr, elem, gpu.SpaceGeneric), g.castPointer(other, elem, gpu.SpaceGeneric)
		}
		ptr = g.open(g.choose(g.condition(), ptr, other), ptr.common(other.window))
	}
	g.access(ptr, g.place(ptr, g.index(ptr.length())))
}
