package mlir

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func atomicRules() rules {
	return rules{
		"memref.atomic_rmw": (*op).atomicUpdate,
		"memref.generic_atomic_rmw": func(o *op) {
			e, region := o.takeAtomicElement(), o.needRegions(1)[0]
			t := e.typ.element
			o.give(o.retryUpdate(o.address(e), func(old *ir.Value) *ir.Value {
				return o.yielded(region, []value{{typ: t, lanes: []*ir.Value{old}}}, "memref.atomic_yield", []*valueType{t})[0]
			}))
		},
	}
}

// atomicKinds names the combiner for each kind, by its number.
var atomicKinds = []string{
	"add", "add", "and", "assign", "maximumf", "maxnumf", "maxsi", "maxui", "minimumf", "minnumf", "minsi", "minui", "mul", "mul", "or", "xor",
}

func (o *op) takeAtomicElement() element {
	e := o.takeElement()
	if t := e.typ.element; t.kind != scalarKind || t.lane == builtin.Bool {
		o.fail("is not supported on %s", t)
	}
	return e
}

func (o *op) atomicUpdate() {
	v, e := o.take(scalars), o.takeAtomicElement()
	if v.typ != e.typ.element {
		o.fail("cannot put %s in %s", v.typ, e.typ)
	}
	c := combiner{combine: func(_ *op, _, y *ir.Value) *ir.Value { return y }, atomic: gpu.DefAtomicExchange}
	if kind := atomicKinds[o.numberedAttr("kind", len(atomicKinds))]; kind != "assign" {
		c = o.combinerFor(kind, v.typ.lane)
	}
	x, address := c.operand(&o.builder, v.lanes[0]), o.address(e)
	if c.atomic == nil || gpu.SpaceOf(address) == gpu.SpaceLocal {
		o.give(o.retryUpdate(address, func(old *ir.Value) *ir.Value { return c.combine(o, old, x) }))
		return
	}
	// LLVM adds an f32 with the instruction that flushes subnormals, too.
	o.give(flagged(o.apply(c.atomic, x, o.pointerTo(address, x.Type())), "flush", c.atomic == gpu.DefAtomicAdd && v.typ.lane == builtin.F32))
}

// retryUpdate replaces an element by what update makes of it, in one step, and returns what it held.
func (b *builder) retryUpdate(address *ir.Value, update func(old *ir.Value) *ir.Value) *ir.Value {
	if gpu.SpaceOf(address) == gpu.SpaceLocal { // No other unit can see it.
		old := gpu.Load(b.Builder, address)
		gpu.Store(b.Builder, b.cast(update(old), laneOf(old)), address)
		return old
	}
	first := gpu.AtomicLoad(b.Builder, address)
	loop := b.Create(gpu.DefWhile, []*ir.Value{first}, []ir.Type{first.Type()})
	attempt, again := loop.AddRegion().AddBlock(first.Type()), loop.AddRegion().AddBlock(first.Type())
	b.In(attempt, func() {
		expected := attempt.Args()[0]
		found := gpu.AtomicCompareExchange(b.Builder, expected, b.cast(update(expected), laneOf(first)), address)
		gpu.Condition(b.Builder, b.compare(gpu.DefNe, b.bitsOf(found), b.bitsOf(expected)), found)
	})
	b.In(again, func() { gpu.Yield(b.Builder, again.Args()...) })
	return loop.Result(0)
}
