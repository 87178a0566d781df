package kernelgen

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

func (g *generator) declareMemory() {
	var row *value
	if g.units()*g.cubes() > 1 || g.chance(30) {
		row = g.position("absolute_pos")
	}
	for range 1 + g.small(3) {
		g.buffer(row)
	}
	for range oneOf(g, 0, 0, 0, 0, 0, 1, 1, 2) {
		g.sharedMemory()
	}
	for range oneOf(g, 0, 0, 0, 0, 0, 0, 1, 2) {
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

// global defines a variable, and returns what takes its address.
func (g *generator) global(space gpu.AddressSpace, t gpu.ArrayType, attrs ...string) func() *value {
	name := g.name("@" + g.prefix + "variable")
	attrs = append(attrs, "space = "+space.String(), "type = "+ir.TypeString(t), "align = 16", g.maybe(50, "private"))
	fmt.Fprintf(&g.symbols, "gpu.global %s%s\n", name, attributes(attrs...))
	return func() *value { return g.emit(gpu.DefAddressOf, gpu.Ptr(t.Elem, space), nil, "global = "+name) }
}

// variable adds a table of constants, or rows of zeros that can be written.
func (g *generator) variable(row *value) {
	elem := g.elemType()
	w := window{size: rowBytes, align: gpu.MaxAccessBytes, objects: g.newObject()}
	if g.chance(30) {
		w.row, w.writable = row, true
		address := g.global(gpu.SpaceGlobal, gpu.ArrayType{Elem: rowOf(elem), Len: int64(g.units() * g.cubes())})
		g.open(address(), w)
		g.open(address(), w)
		return
	}
	init := literal(rowOf(elem), func() uint64 { return g.edge(gpu.LaneType(elem)) })
	g.open(g.global(oneOf(g, gpu.SpaceConstant, gpu.SpaceConstant, gpu.SpaceGlobal), rowOf(elem), "init = "+init)(), w)
}

func (g *generator) sharedMemory() {
	elem := g.elemType()
	t := oneOf(g, gpu.ArrayType{Elem: rowOf(elem), Len: int64(g.units())}, gpu.ArrayType{Elem: elem, Len: rowOf(elem).Len * int64(g.units())})
	w := window{size: min(rowBytes, int(gpu.SizeOf(elem))*oneOf(g, 2, 4, 4, 8)), align: gpu.MaxAccessBytes, objects: g.newObject(), writable: true}
	w.row = g.position("unit_pos")
	var address func() *value
	switch roll := g.IntN(4); {
	case roll == 0:
		address = g.global(gpu.SpaceShared, t)
	case roll == 1 && g.launch.Shared == 0:
		g.launch.Shared = rowBytes * g.units()
		address = func() *value { return g.emit(gpu.DefDynamicShared, gpu.Ptr(t.Elem, gpu.SpaceShared), nil) }
	default:
		ptr := g.alloc(gpu.SpaceShared, t, &w)
		address = func() *value { return ptr }
	}
	g.fill(g.open(address(), w))
	g.open(address(), w)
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

// localVariable uses local memory only at constant offsets, as several types, and leaves some of it unwritten on some paths.
func (g *generator) localVariable() {
	lane := g.scalarType()
	t := gpu.ArrayType{Elem: gpu.ArrayType{Elem: lane, Len: oneOf[int64](g, 2, 4)}, Len: 2}
	w := window{size: int(gpu.SizeOf(t)), objects: g.newObject(), writable: true, local: true}
	n, rows := len(g.visible), g.alloc(gpu.SpaceLocal, t, &w)
	view := func() *value {
		other := oneOf(g, lane, lane, oneOf(g, scalarTypes...))
		if other.Size() != lane.Size() && g.chance(90) || other == builtin.Bool || lane == builtin.Bool {
			other = lane
		}
		elem := oneOf[ir.Type](g, other, other, gpu.Vec(other, 2), gpu.Vec(other, 4))
		if int(gpu.AlignOf(elem)) > w.align || w.size%int(gpu.SizeOf(elem)) != 0 {
			elem = lane
		}
		ptr := g.emit(gpu.DefPtrCast, gpu.Ptr(elem, oneOf(g, gpu.SpaceLocal, gpu.SpaceLocal, gpu.SpaceGeneric)), []*value{rows})
		ptr.window, g.visible = w, g.visible[:len(g.visible)-1]
		return ptr
	}
	at := func(ptr *value, i int) []*value { return []*value{ptr, g.integer(builtin.I32, int64(i))} }
	access := func(use func(*value, []*value)) func() {
		return func() { ptr := view(); use(ptr, at(ptr, g.small(ptr.length()))) }
	}
	g.visible = g.visible[:n]
	condition := oneOf(g, g.condition, func() *value { return g.integer(builtin.Bool, 1) })()
	g.when(condition, func() {
		ptr := view()
		for i := range ptr.length() {
			g.storeTo(ptr, at(ptr, i))
		}
	})
	g.when(condition, func() {
		for range 1 + g.IntN(2) {
			g.around(func() { access(g.access)(); access(g.storeTo)() })
		}
		access(g.loadOnly)()
		access(g.loadOnly)()
	})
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
