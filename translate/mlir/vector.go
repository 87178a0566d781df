package mlir

import (
	"iter"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// Each lane is a value of its own, so most of these build nothing.
func vectorRules() rules {
	return rules{
		"vector.fma":        (*op).fma,
		"vector.broadcast":  (*op).broadcast,
		"vector.shape_cast": func(o *op) { o.give(o.take(vectors).lanes...) },
		"vector.bitcast":    (*op).vectorBitcast,
		"vector.transpose":  (*op).transposeVector,
		"vector.shuffle":    (*op).shuffleVectors,

		"vector.extract":               (*op).extract,
		"vector.insert":                (*op).insert,
		"vector.extract_strided_slice": (*op).extractSlice,
		"vector.insert_strided_slice":  (*op).insertSlice,

		"vector.from_elements": func(o *op) { o.giveEach(len(o.operands), func(int) *ir.Value { return o.takeScalar(scalars) }) },
		"vector.to_elements": func(o *op) {
			for _, lane := range o.take(vectors).lanes {
				o.give(lane)
			}
		},
		"vector.interleave": func(o *op) {
			even := o.take(vectors)
			halves := [...]value{even, o.takeOf(even.typ)}
			o.giveEach(2*len(even.lanes), func(i int) *ir.Value { return halves[i%2].lanes[i/2] })
		},
		"vector.deinterleave": func(o *op) {
			x := o.take(vectors).lanes
			for half := range 2 {
				o.giveEach(len(x)/2, func(i int) *ir.Value { return x[2*i+half] })
			}
		},

		"vector.step": func(o *op) {
			o.giveEach(o.resultType(vectors).lanes, func(i int) *ir.Value { return o.indexOf(fixed(int64(i))) })
		},
		"vector.create_mask":   func(o *op) { o.giveMask(o.takeIndices(len(o.operands))) },
		"vector.constant_mask": func(o *op) { o.giveMask(o.takeMixed(o.intsAttr("mask_dim_sizes"))) },
		"vector.mask":          (*op).masked,
	}
}

// A position picks a lane of a vector, with an index for each dimension.
type position []int64

// positions yields each lane of a shape with its position, which the loop must not keep.
func positions(shape []int64) iter.Seq2[int, position] {
	return func(yield func(int, position) bool) {
		at := make(position, len(shape))
		for lane := 0; lane < int(product(shape)) && yield(lane, at); lane++ {
			for i, size := range slices.Backward(shape) {
				if at[i] = (at[i] + 1) % size; at[i] != 0 {
					break
				}
			}
		}
	}
}

// laneAt returns which lane of a shape has index(i) in each dimension i.
func (o *op) laneAt(shape []int64, index func(dim int) int64) int {
	lane := int64(0)
	for dim, size := range shape {
		i := index(dim)
		if i < 0 || i >= size {
			o.fail("reaches outside a vector of shape %v", shape)
		}
		lane = lane*size + i
	}
	return int(lane)
}

// giveShaped sets the next result to what lane gives for each of its positions.
func (o *op) giveShaped(lane func(at position) *ir.Value) {
	t := o.resultType(lanes)
	values := make([]*ir.Value, t.lanes)
	for i, at := range positions(t.shape) {
		values[i] = lane(at)
	}
	o.give(values...)
}

// needRank fails unless the rank of t is from least to most.
func (o *op) needRank(t *valueType, least, most int) {
	if t.rank() < least || t.rank() > most {
		o.fail("cannot have %s here: its rank does not fit", t)
	}
}

func (o *op) broadcast() {
	x, t := o.take(lanes), o.resultType(vectors)
	o.needRank(x.typ, 0, t.rank())
	o.giveShaped(func(at position) *ir.Value {
		return x.lanes[o.laneAt(x.typ.shape, func(dim int) int64 {
			if x.typ.shape[dim] == 1 {
				return 0
			}
			return at[t.rank()-x.typ.rank()+dim]
		})]
	})
}

// vectorBitcast keeps the bits in order: lane 0 holds the lowest.
func (o *op) vectorBitcast() {
	x, t := o.take(vectors), o.resultType(vectors)
	from, to := x.typ.lane.Bits(), t.lane.Bits()
	if from*x.typ.lanes != to*t.lanes {
		o.fail("needs types of one size, but has %s and %s", x.typ, t)
	}
	word := t.lane.Unsigned()
	o.giveEach(t.lanes, func(i int) *ir.Value {
		switch {
		case from == to:
			return o.bitcast(x.lanes[i], t.lane)
		case from > to:
			part := o.apply(gpu.DefShr, o.bitsOf(x.lanes[i*to/from]), o.u32(int64(i*to%from)))
			if t.lane == builtin.Bool {
				return o.resize(part, builtin.Bool)
			}
			return o.bitcast(o.cast(part, word), t.lane)
		}
		parts := x.lanes[i*to/from:][:to/from]
		whole := o.cast(o.bitsOf(parts[0]), word)
		for j := 1; j < len(parts); j++ {
			whole = o.apply(gpu.DefOr, whole, o.apply(gpu.DefShl, o.cast(o.bitsOf(parts[j]), word), o.u32(int64(j*from))))
		}
		return o.bitcast(whole, t.lane)
	})
}

func (o *op) transposeVector() {
	x, permutation := o.take(vectors), o.intsAttr("permutation")
	if !isPermutation(permutation, x.typ.rank()) {
		o.fail("needs a permutation of the dimensions of %s", x.typ)
	}
	o.needRank(o.resultType(vectors), len(permutation), len(permutation))
	o.giveShaped(func(at position) *ir.Value {
		return x.lanes[o.laneAt(x.typ.shape, func(dim int) int64 { return at[slices.Index(permutation, int64(dim))] })]
	})
}

// poisonIndex picks no lane, so any will do.
const poisonIndex = -1

func (o *op) shuffleVectors() {
	both, mask := slices.Concat(o.take(vectors).lanes, o.take(vectors).lanes), o.intsAttr("mask")
	t := o.resultType(vectors)
	if t.rank() == 0 || t.shape[0] != int64(len(mask)) {
		o.fail("has a mask of %d entries, which does not fit %s", len(mask), t)
	}
	row := t.lanes / len(mask)
	o.giveEach(t.lanes, func(i int) *ir.Value {
		picked := o.laneAt([]int64{int64(len(both) / row)}, func(int) int64 { return orFirst(mask[i/row]) })
		return both[picked*row+i%row]
	})
}

func orFirst(index int64) int64 {
	if index == poisonIndex {
		return 0
	}
	return index
}

// takeParts reads the position of a part of a vector of type t, and yields the
// first lane of each part that it may be, with the condition that it is that one.
func (o *op) takeParts(t, part *valueType) iter.Seq2[int, *ir.Value] {
	static := o.intsAttr("static_position")
	wanted := o.takeMixed(static)
	if len(wanted) > t.rank() || part.lanes != int(product(t.shape[len(wanted):])) {
		o.fail("has a position that does not pick %s in %s", part, t)
	}
	choices := slices.Clone(t.shape[:len(wanted)])
	for dim := range choices {
		if static[dim] != dynamic {
			choices[dim] = 1
		}
	}
	return func(yield func(int, *ir.Value) bool) {
		for _, at := range positions(choices) {
			isIt := o.truth(true)
			index := o.laneAt(t.shape[:len(wanted)], func(dim int) int64 {
				if static[dim] != dynamic {
					return orFirst(static[dim])
				}
				isIt = o.both(isIt, o.equals(wanted[dim], at[dim]))
				return at[dim]
			})
			if !yield(index*part.lanes, isIt) {
				return
			}
		}
	}
}

func (o *op) extract() {
	x, t := o.take(vectors), o.resultType(lanes)
	var part []*ir.Value
	for first, isIt := range o.takeParts(x.typ, t) {
		if part == nil {
			part = slices.Clone(x.lanes[first:][:t.lanes])
			continue
		}
		for i := range part {
			part[i] = o.choose(isIt, x.lanes[first+i], part[i])
		}
	}
	o.give(part...)
}

func (o *op) insert() {
	part, x := o.take(lanes), o.take(vectors)
	o.needSameElement(part.typ, x.typ)
	result := slices.Clone(x.lanes)
	for first, isIt := range o.takeParts(x.typ, part.typ) {
		for i, lane := range part.lanes {
			result[first+i] = o.choose(isIt, lane, result[first+i])
		}
	}
	o.give(result...)
}

func (o *op) needSameElement(a, b *valueType) {
	if a.lane != b.lane {
		o.fail("needs one element type, but has %s and %s", a, b)
	}
}

// sliceOffsets returns where a slice starts in each dimension of t.
func (o *op) sliceOffsets(t *valueType) []int64 {
	offsets := o.intsAttr("offsets")
	if len(offsets) > t.rank() || slices.ContainsFunc(o.intsAttr("strides"), func(stride int64) bool { return stride != 1 }) {
		o.fail("needs at most one offset for each dimension of %s, and strides of 1", t)
	}
	return append(offsets, make([]int64, t.rank()-len(offsets))...)
}

func (o *op) extractSlice() {
	x := o.take(vectors)
	offsets := o.sliceOffsets(x.typ)
	o.needRank(o.resultType(vectors), len(offsets), len(offsets))
	o.giveShaped(func(at position) *ir.Value {
		return x.lanes[o.laneAt(x.typ.shape, func(dim int) int64 { return offsets[dim] + at[dim] })]
	})
}

func (o *op) insertSlice() {
	part, x := o.take(vectors), o.take(vectors)
	o.needRank(part.typ, 0, x.typ.rank())
	offsets, outer, result := o.sliceOffsets(x.typ), x.typ.rank()-part.typ.rank(), slices.Clone(x.lanes)
	for i, at := range positions(append(slices.Repeat([]int64{1}, outer), part.typ.shape...)) {
		result[o.laneAt(x.typ.shape, func(dim int) int64 { return offsets[dim] + at[dim] })] = part.lanes[i]
	}
	o.give(result...)
}

// giveMask gives the mask that is set below a bound in each dimension. A vector of no dimension has one bound.
func (o *op) giveMask(bounds []extent) {
	t := o.resultType(vectors)
	if len(bounds) != max(t.rank(), 1) {
		o.fail("needs a size for each dimension of %s", t)
	}
	o.giveShaped(func(at position) *ir.Value {
		if len(at) == 0 {
			at = position{0}
		}
		inside := o.truth(true)
		for dim, bound := range bounds {
			inside = o.both(inside, o.isBelow(fixed(at[dim]), bound))
		}
		return inside
	})
}

// masked hands its mask to the op inside it.
func (o *op) masked() {
	mask, region := o.take(bools), o.needRegions(1)[0]
	passthru := o.takeRest()
	o.masking = &mask
	results := o.checkGiven(o.inline(region, nil, "vector.yield"), o.resultTypes)
	o.masking = nil // An empty region has not taken it.
	if len(passthru) == 0 {
		o.giveValues(results...)
		return
	}
	if o.checkGiven(passthru, o.resultTypes); len(results) != 1 || !slices.Equal(results[0].typ.shape, mask.typ.shape) || results[0].view != nil {
		o.fail("needs its passthru to have the shape of its mask")
	}
	o.giveEach(len(mask.lanes), func(i int) *ir.Value { return o.choose(mask.lanes[i], results[0].lanes[i], passthru[0].lanes[i]) })
}

func (f *function) takeMasking() *value {
	m := f.masking
	f.masking = nil
	return m
}

// takeOuterMask returns the lanes of the vector.mask around the op, which has a shape. With none, all are true.
func (o *op) takeOuterMask(shape []int64) []*ir.Value {
	if o.mask == nil {
		return slices.Repeat([]*ir.Value{o.truth(true)}, int(product(shape)))
	}
	mask := o.mask
	if o.mask = nil; !slices.Equal(mask.typ.shape, shape) {
		o.fail("needs a mask of shape %v, but has %s", shape, mask.typ)
	}
	return mask.lanes
}
