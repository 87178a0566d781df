package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func memrefRules() rules {
	return rules{
		"memref.load":       func(o *op) { o.load(o.takeElement()) },
		"memref.store":      func(o *op) { o.store(o.take(lanes), o.takeElement()) },
		"memref.prefetch":   func(o *op) { o.takeElement() },
		"memref.copy":       (*op).copyMemref,
		"memref.alloca":     (*op).alloca,
		"memref.get_global": (*op).getGlobal,
	}
}

// An element is a place in a memref.
type element struct {
	*view
	indices []extent
}

func (o *op) takeElement() element {
	m := o.take(memrefs).view
	return element{m, o.takeIndices(m.typ.rank())}
}

// operandsOf returns a pointer and its indices, as gpu.load and its like take them.
// Where the type is an array's, the indices stay apart, which tells the optimizer more.
func (b *builder) operandsOf(e element) []*ir.Value {
	operands := append(make([]*ir.Value, 0, 2+len(e.indices)), b.pointerTo(e.base, e.typ.pointee()))
	if e.typ.rows != nil {
		for _, index := range e.indices {
			operands = append(operands, b.indexOf(index))
		}
		return operands
	}
	linear := b.dot(e.indices, e.strides)
	if e.offset.isFixed() || linear.isFixed() {
		linear = b.plus(linear, e.offset)
	} else { // On its own, this part is the same for every access.
		operands[0] = gpu.Offset(b.Builder, operands[0], b.indexOf(e.offset))
	}
	if linear != fixed(0) {
		operands = append(operands, b.indexOf(linear))
	}
	return operands
}

func (b *builder) address(e element) *ir.Value {
	operands := b.operandsOf(e)
	if len(operands) == 1 {
		return operands[0]
	}
	return gpu.Offset(b.Builder, operands[0], operands[1:]...)
}

func (b *builder) loadElement(e element) *ir.Value {
	return b.Create(gpu.DefLoad, b.operandsOf(e), []ir.Type{e.typ.element.packed()}).Result(0)
}

func (b *builder) storeElement(lanes []*ir.Value, e element) {
	b.Create(gpu.DefStore, slices.Insert(b.operandsOf(e), 0, b.pack(lanes, e.typ.element.packed())), nil)
}

func (o *op) load(e element) {
	t := e.typ.element
	o.giveValues(value{typ: t, lanes: o.unpack(o.laneRoom.take(t.lanes)[:0], o.loadElement(e), t.lanes)})
}

func (o *op) store(v value, e element) {
	if v.typ != e.typ.element {
		o.fail("cannot put %s in %s", v.typ, e.typ)
	}
	o.storeElement(v.lanes, e)
}

func (o *op) copyMemref() {
	from, to := o.take(memrefs).view, o.take(memrefs).view
	if from.typ.element != to.typ.element || from.typ.rank() != to.typ.rank() {
		o.fail("cannot copy %s to %s", from.typ, to.typ)
	}
	var nest func(indices []extent)
	nest = func(indices []extent) {
		if len(indices) == from.typ.rank() {
			o.Create(gpu.DefStore, slices.Insert(o.operandsOf(element{to, indices}), 0, o.loadElement(element{from, indices})), nil)
			return
		}
		gpu.For(o.Builder, o.indexOf(fixed(0)), o.indexOf(from.sizes[len(indices)]), o.indexOf(fixed(1)), nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
			nest(append(indices, extent{value: i}))
			return nil
		})
	}
	nest(nil)
}
