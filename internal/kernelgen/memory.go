package kernelgen

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

func (g *generator) loadFrom(ptr *value, place []*value) *value {
	elem, _ := ptr.elem()
	attr := g.maybe(3, "volatile")
	if ptr.fixed && ptr.space() == gpu.SpaceGlobal {
		attr = g.maybe(20, "readonly")
	}
	return g.emit(gpu.DefLoad, elem, place, attr)
}

func (g *generator) storeTo(ptr *value, place []*value) {
	elem, _ := ptr.elem()
	g.head(nil, gpu.DefStore, append([]*value{g.operand(elem)}, place...), g.maybe(3, "volatile"))
}

func (g *generator) access(ptr *value, place []*value) {
	if ptr.writable && g.chance(50) {
		g.storeTo(ptr, place)
	} else {
		g.loadFrom(ptr, place)
	}
}

func (g *generator) writablePointer() *value {
	return g.pointer(func(v *value) bool { return v.writable })
}

func (g *generator) load() {
	ptr := g.anyPointer()
	g.loadFrom(ptr, g.place(ptr, g.index(ptr.length())))
}

func (g *generator) store() {
	if ptr := g.writablePointer(); ptr != nil {
		g.storeTo(ptr, g.place(ptr, g.index(ptr.length())))
	}
}

// interfere accesses one of the first elements of a pointer that may point into the same memory as ptr.
func (g *generator) interfere(ptr *value) {
	other := g.pointer(func(v *value) bool { return v.objects&ptr.objects != 0 })
	switch place := g.place(other, g.index(min(other.length(), 1+g.IntN(4)))); {
	case g.chance(75):
		g.access(other, place)
	case takesAtomics(other) && g.chance(50):
		g.ownAtomic(other, place)
	case g.canNest() && g.chance(50):
		g.callWith(nil, func() { g.access(other, place) })
	default:
		g.when(g.condition(), func() { g.access(other, place) })
	}
}

// neighbours accesses adjacent elements. Their indices are sums that may wrap, and so be far apart.
func (g *generator) neighbours() {
	ptr := g.anyPointer()
	n := min(ptr.length(), oneOf(g, 2, 2, 3, 4, 4, 4, 8))
	first, access := g.index((ptr.length()-n)/n+1), g.loadOnly
	if ptr.writable {
		access = oneOf(g, g.loadOnly, g.storeTo, g.storeTo, g.access, g.access)
	}
	if scaled := g.apply(gpu.DefMul, first, g.integer(first.t, int64(n))); scaled.span() <= uint64(ptr.length()-n) {
		first = scaled
	}
	if skewed := g.skew(first); skewed.span() <= uint64(ptr.length()-n) {
		first = skewed
	}
	order := oneOf(g, g.Perm(n), slices.Sorted(slices.Values(g.Perm(n))))
	for _, k := range order {
		index := g.apply(gpu.DefAdd, first, g.integer(first.t, int64(k)))
		switch index.used = true; {
		case first.known[0] >= 0 && index.known[0] >= 0 && slices.Max(index.known) < int64(ptr.length()):
			access(ptr, g.place(ptr, index))
		case index.span() == first.span():
			access(ptr, g.placeShifted(ptr, index, int64(k)-index.known[0]))
		}
		if g.chance(15) {
			g.interfere(ptr)
		}
	}
}

// skew sometimes spoils the alignment of an index, in a way that the compiler cannot see.
func (g *generator) skew(index *value) *value {
	if g.chance(80) {
		return index
	}
	return g.apply(oneOf(g, gpu.DefAdd, gpu.DefOr, gpu.DefXor, gpu.DefMax), index, g.opaque(gpu.LaneType(index.t), g.Int64N(3)))
}

func (g *generator) loadOnly(ptr *value, place []*value) { g.loadFrom(ptr, place) }

func (g *generator) revisit() { g.revisitThrough(g.anyPointer()) }

// revisitThrough accesses one element several times.
func (g *generator) revisitThrough(ptr *value) {
	place := g.place(ptr, g.index(min(ptr.length(), 1+g.IntN(4))))
	for range 2 + g.IntN(2) {
		if g.access(ptr, place); g.chance(50) {
			g.interfere(ptr)
		}
	}
}

// accumulation updates one element in every turn of a loop.
func (g *generator) accumulation() {
	ptr := g.writablePointer()
	if ptr == nil || !g.canNest() {
		return
	}
	index, b := g.index(min(ptr.length(), 4)), g.loopBounds()
	g.loop(b, nil, func(*value) {
		place := g.place(ptr, index)
		if len(b.counts) == 0 { // It never runs, so it may be out of bounds.
			place = g.placeShifted(ptr, index, 1<<20)
		}
		x := g.loadFrom(ptr, place)
		if g.chance(50) {
			oneOf(g, func() { g.interfere(ptr) }, func() { g.some(1) })()
		}
		def := oneOf(g, gpu.DefAdd, gpu.DefSub, gpu.DefFma)
		if gpu.LaneType(x.t) == builtin.Bool {
			def = gpu.DefXor
		}
		g.head(nil, gpu.DefStore, append([]*value{g.operation(def, x, g.operand)}, place...))
		if g.chance(25) {
			g.interfere(ptr)
		}
	})
}

var (
	// Units may share an element for these, since their order cannot show.
	integerTallies = []*ir.OpDef{gpu.DefAtomicAdd, gpu.DefAtomicSub, gpu.DefAtomicMin, gpu.DefAtomicMax, gpu.DefAtomicAnd, gpu.DefAtomicOr, gpu.DefAtomicXor}
	floatTallies   = integerTallies[2:4]
	floatAtomics   = integerTallies[:4]
)

func (g *generator) memoryOrder(orders ...string) []string {
	return []string{g.maybe(30, "order = "+oneOf(g, orders...)), g.maybe(20, "scope = "+oneOf(g, "device", "system"))}
}

func (g *generator) update(def *ir.OpDef, t ir.Type, place []*value) {
	g.emit(def, t, append([]*value{g.operand(t)}, place...), g.memoryOrder("relaxed", "acquire", "release", "acq_rel", "seq_cst")...)
}

// tally updates an element that other units update too, and drops the old value.
func (g *generator) tally(t ir.Type, place []*value) {
	defs := integerTallies
	if gpu.LaneType(t).IsFloat() {
		defs = floatTallies
	}
	g.update(oneOf(g, defs...), t, place)
	g.visible = g.visible[:len(g.visible)-1]
}

func takesAtomics(ptr *value) bool {
	elem, _ := ptr.elem()
	_, lanes := gpu.LanesOf(elem)
	return ptr.writable && !ptr.local && gpu.LaneType(elem) != builtin.Bool && lanes <= 2 && ptr.align >= 4 && ptr.size%4 == 0
}

// maxTallies is the number of 64-bit elements that all the units of a launch update.
const maxTallies = 4

func (g *generator) atomic() {
	ptr := g.pointer(takesAtomics)
	if t := g.scalarType(); (ptr == nil || g.chance(30)) && t != builtin.Bool && g.tallyCount < maxTallies {
		if g.tallies == nil {
			g.tallies = g.pointerParam(builtin.U64, gpu.SpaceGlobal, reference.Arg{Buffer: g.newBuffer(g.bytes(t, 8*maxTallies))})
		}
		slot := g.emit(gpu.DefOffset, g.tallies.t, []*value{g.tallies, g.integer(builtin.I32, int64(g.tallyCount))})
		g.tallyCount++
		g.tally(t, []*value{g.castPointer(slot, t, gpu.SpaceGlobal), g.below(8 / t.Size())})
	} else if ptr != nil {
		g.ownAtomic(ptr, g.place(ptr, g.index(ptr.length())))
	}
}

func (g *generator) ownAtomic(ptr *value, place []*value) {
	t, _ := ptr.elem()
	lane, lanes := gpu.LanesOf(t)
	switch roll := g.IntN(10); {
	case roll == 0 && lanes == 1:
		g.emit(gpu.DefAtomicLoad, t, place, g.memoryOrder("acquire", "seq_cst")...)
	case roll == 1 && lanes == 1:
		g.head(nil, gpu.DefAtomicStore, append([]*value{g.operand(t)}, place...), g.memoryOrder("release", "seq_cst")...)
	case roll == 2 && lanes == 1:
		g.loadFrom(ptr, place)
		g.emit(gpu.DefAtomicCompareExchange, t, append([]*value{g.operand(t), g.second(t)}, place...))
	case roll == 3:
		g.update(gpu.DefAtomicExchange, t, place)
	case lane.IsFloat():
		g.update(oneOf(g, floatAtomics...), t, place)
	default:
		g.update(oneOf(g, integerTallies...), t, place)
	}
	if g.chance(10) {
		g.head(nil, gpu.DefFence, nil, "order = "+oneOf(g, "acquire", "release", "acq_rel", "seq_cst"))
	}
}
