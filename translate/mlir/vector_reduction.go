package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// maxProducts bounds the multiplications of one vector.contract.
const maxProducts = 1 << 15

// Floats are combined in the order of their lanes, as MLIR asks.
func vectorReductionRules() rules {
	return rules{
		"vector.reduction":       (*op).reduction,
		"vector.multi_reduction": (*op).multiReduction,
		"vector.scan":            (*op).scan,
		"vector.contract":        (*op).contract,
		"vector.outerproduct":    (*op).outerProduct,
	}
}

func (o *op) reduction() {
	x := o.take(vectors)
	c, mask := o.combinerAttr("kind", x.typ.lane), o.takeOuterMask(x.typ.shape)
	total, started := o.number(x.typ.lane, 0), o.truth(false)
	if c.reduction != nil { // It is the result if no lane counts.
		total = o.constant(c.reduction.Identity(laneOf(c.operand(&o.builder, total))))
	}
	if len(o.operands) > 0 {
		total, started = o.takeOf(x.typ.element).lanes[0], o.truth(true)
	}
	for i, lane := range x.lanes {
		total = o.choose(mask[i], o.choose(started, c.combine(o, total, lane), lane), total)
		started = o.choose(started, started, mask[i])
	}
	o.give(total)
}

// laneWithout returns the lane that a position has once some dimensions are left out.
func laneWithout(shape []int64, at position, dims []int64) int {
	lane := int64(0)
	for dim, size := range shape {
		if !slices.Contains(dims, int64(dim)) {
			lane = lane*size + at[dim]
		}
	}
	return int(lane)
}

// takeReduced returns the lanes of the next operand, whose shape is that of t less some dimensions.
func (o *op) takeReduced(t *valueType, dims []int64) []*ir.Value {
	var kept []int64
	for dim, size := range t.shape {
		if !slices.Contains(dims, int64(dim)) {
			kept = append(kept, size)
		}
	}
	start := o.takeShaped(lanes, kept)
	o.needSameElement(start.typ, t)
	return slices.Clone(start.lanes)
}

func (o *op) multiReduction() {
	x, dims := o.take(vectors), o.intsAttr("reduction_dims")
	totals := o.takeReduced(x.typ, dims)
	c, mask := o.combinerAttr("kind", x.typ.lane), o.takeOuterMask(x.typ.shape)
	for i, at := range positions(x.typ.shape) {
		total := &totals[laneWithout(x.typ.shape, at, dims)]
		*total = o.choose(mask[i], c.combine(o, *total, x.lanes[i]), *total)
	}
	o.give(totals...)
}

// scan follows upstream's lowering: an inclusive scan ignores the initial value,
// and the second result is the last of the first.
func (o *op) scan() {
	x := o.take(vectors)
	dim := o.numberedAttr("reduction_dim", x.typ.rank())
	dims, inclusive := []int64{int64(dim)}, o.needAttr("inclusive").Text() == "true"
	totals, c := o.takeReduced(x.typ, dims), o.combinerAttr("kind", x.typ.lane)
	scanned, stride := make([]*ir.Value, len(x.lanes)), int(product(x.typ.shape[dim+1:]))
	for i, at := range positions(x.typ.shape) {
		total := &totals[laneWithout(x.typ.shape, at, dims)]
		switch {
		case inclusive && at[dim] == 0:
			*total = x.lanes[i]
		case inclusive:
			*total = c.combine(o, *total, x.lanes[i])
		case at[dim] > 0:
			*total = c.combine(o, *total, x.lanes[i-stride])
		}
		scanned[i] = *total
	}
	o.give(scanned...)
	o.give(totals...)
}

// multiplyInto returns the function that combines a total with a product, in the total's type.
// As upstream's lowering does, it adds a product of floats with one rounding.
func (o *op) multiplyInto(t builtin.ScalarType) func(total, x, y *ir.Value) *ir.Value {
	c, times := o.combinerFor("add", t), o.combinerFor("mul", t).combine
	if o.has("kind") {
		c = o.combinerAttr("kind", t)
	}
	widened := func(x *ir.Value) *ir.Value {
		switch from := laneOf(x); {
		case from.IsFloat() != t.IsFloat():
			o.fail("cannot add products of %s to %s", from, t)
		case t.IsFloat():
			return o.cast(x, t)
		}
		return resizing(asSigned)(o, x, t)
	}
	return func(total, x, y *ir.Value) *ir.Value {
		switch x, y = widened(x), widened(y); {
		case total == nil:
			return times(o, x, y)
		case t.IsFloat() && c.reduction != nil && *c.reduction == gpu.ReductionSum:
			return o.apply(gpu.DefFma, x, y, total)
		}
		return c.combine(o, total, times(o, x, y))
	}
}

func (o *op) outerProduct() {
	x, y, t := o.take(vectors), o.take(lanes), o.resultType(vectors)
	totals := make([]*ir.Value, t.lanes)
	if len(o.operands) > 0 {
		totals = o.takeOf(t).lanes
	}
	if t.lanes != len(x.lanes)*len(y.lanes) {
		o.fail("cannot give %s from these operands", t)
	}
	multiply, mask := o.multiplyInto(t.lane), o.takeOuterMask(t.shape)
	o.giveEach(t.lanes, func(i int) *ir.Value {
		result := multiply(totals[i], x.lanes[i/len(y.lanes)], y.lanes[i%len(y.lanes)])
		if totals[i] == nil {
			return result
		}
		return o.choose(mask[i], result, totals[i])
	})
}

func (o *op) contract() {
	operands := [...]value{o.take(vectors), o.take(vectors), o.take(lanes)}
	dims, loops := o.contractionLoops(operands)
	totals := slices.Clone(operands[2].lanes)
	multiply, mask := o.multiplyInto(operands[2].typ.lane), o.takeOuterMask(loops)
	for i, at := range positions(loops) {
		lane := func(k int) int {
			return o.laneAt(operands[k].typ.shape, func(dim int) int64 { return at[dims[k][dim]] })
		}
		total := &totals[lane(2)]
		*total = o.choose(mask[i], multiply(*total, operands[0].lanes[lane(0)], operands[1].lanes[lane(1)]), *total)
	}
	o.give(totals...)
}

// contractionLoops returns which loop each dimension of each operand follows, and the length of each loop.
func (o *op) contractionLoops(operands [3]value) (dims [3][]int, loops []int64) {
	loops = make([]int64, o.expect(o.needAttr("iterator_types"), mlirsyntax.Brackets, "a list").Children().Len())
	maps := o.expect(o.needAttr("indexing_maps"), mlirsyntax.Brackets, "a list of maps").Children()
	if maps.Len() != len(operands) {
		o.fail("needs an indexing map for each operand")
	}
	for k, operand := range operands {
		var indexing node
		indexing, maps = maps.Cut()
		dims[k] = o.dimsOf(indexing, len(loops))
		o.needRank(operand.typ, len(dims[k]), len(dims[k]))
		for dim, loop := range dims[k] {
			if loop < 0 || loops[loop] != 0 && loops[loop] != operand.typ.shape[dim] {
				o.fail("has indexing maps that do not fit its operands")
			}
			loops[loop] = operand.typ.shape[dim]
		}
	}
	if slices.Contains(loops, 0) || product(loops) > maxProducts {
		o.fail("needs an operand for each of its loops, and is limited to %d products", maxProducts)
	}
	return dims, loops
}
