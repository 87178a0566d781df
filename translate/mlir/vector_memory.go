package mlir

import (
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func vectorMemoryRules() rules {
	return rules{
		"vector.load":  func(o *op) { o.loadVector(o.takeElement()) },
		"vector.store": func(o *op) { o.storeVector(o.take(vectors), o.takeElement()) },

		"vector.maskedload":    func(o *op) { o.loadLanes(o.takeMaskedBlock()) },
		"vector.maskedstore":   func(o *op) { o.storeLanes(o.takeMaskedBlock()) },
		"vector.gather":        func(o *op) { o.loadLanes(o.takeScattered()) },
		"vector.scatter":       func(o *op) { o.storeLanes(o.takeScattered()) },
		"vector.expandload":    func(o *op) { o.loadLanes(o.takeCompressed()) },
		"vector.compressstore": func(o *op) { o.storeLanes(o.takeCompressed()) },

		"vector.transfer_read":  (*op).transferRead,
		"vector.transfer_write": (*op).transferWrite,
	}
}

// A laneAccess is where one lane of a vector lies in memory.
type laneAccess struct {
	wanted *ir.Value // whether it is read or written
	offset extent    // in elements, from the start
	value  *ir.Value // what is written, or what stands for what is not read
}

// startOf returns the address of an element, from which the lanes of a vector of type t are counted.
func (o *op) startOf(e element, t *valueType) *ir.Value {
	if e.typ.element != t.element {
		o.fail("cannot move %s in %s", t, e.typ)
	}
	return o.address(e)
}

func (o *op) loadLanes(start *ir.Value, accesses []laneAccess) {
	o.giveEach(len(accesses), func(i int) *ir.Value {
		a := accesses[i]
		return o.onlyIf(a.wanted, a.value, func() *ir.Value { return gpu.Load(o.Builder, start, o.indexOf(a.offset)) })
	})
}

func (o *op) storeLanes(start *ir.Value, accesses []laneAccess) {
	for _, a := range accesses {
		o.when(a.wanted, func() { gpu.Store(o.Builder, o.cast(a.value, signedType(laneOf(a.value))), start, o.indexOf(a.offset)) })
	}
}

// blockOffsets returns the offset of each lane of a vector whose dimensions are the last of a memref's.
func (o *op) blockOffsets(m *view, t *valueType) []extent {
	strides := m.strides
	if t.lanes == 1 {
		return []extent{fixed(0)}
	}
	o.needRank(t, 0, len(strides))
	strides = strides[len(strides)-t.rank():]
	offsets := make([]extent, t.lanes)
	for i, at := range positions(t.shape) {
		for dim, index := range at {
			offsets[i] = o.plus(offsets[i], o.times(strides[dim], fixed(index)))
		}
	}
	return offsets
}

// pieces cuts a vector in memory into as few accesses as its alignment allows, and calls access with each.
func (o *op) pieces(e element, t *valueType, access func(first, count int, address *ir.Value, piece ir.Type)) {
	start, offsets := o.startOf(e, t), o.blockOffsets(e.view, t)
	widest := max(min(int(o.alignment(o.attr("alignment"))), gpu.MaxAccessBytes)/t.lane.Size(), 1)
	var count int
	for first := 0; first < t.lanes; first += count {
		offset := offsets[first]
		for count = min(widest, 1<<bits.TrailingZeros64(uint64(offset.n)|maxPackedLanes)); count > 1; count /= 2 {
			if offset.isFixed() && isRun(offsets[first:], count) {
				break
			}
		}
		address, piece := start, ir.Type(t.lane)
		if offset != fixed(0) {
			address = gpu.Offset(o.Builder, start, o.indexOf(offset))
		}
		if count > 1 {
			piece = gpu.Vec(t.lane, count)
		}
		access(first, count, o.pointerTo(address, piece), piece)
	}
}

// isRun reports whether the first count offsets are known to follow each other.
func isRun(offsets []extent, count int) bool {
	for i := range count {
		if i == len(offsets) || offsets[i] != fixed(offsets[0].n+int64(i)) {
			return false
		}
	}
	return true
}

func (o *op) loadVector(e element) {
	if e.typ.element.kind == vectorKind {
		o.load(e)
		return
	}
	var loaded []*ir.Value
	o.pieces(e, o.resultType(vectors), func(_, count int, address *ir.Value, _ ir.Type) {
		loaded = o.unpack(loaded, gpu.Load(o.Builder, address), count)
	})
	o.give(loaded...)
}

func (o *op) storeVector(v value, e element) {
	if e.typ.element.kind == vectorKind {
		o.store(v, e)
		return
	}
	o.pieces(e, v.typ, func(first, count int, address *ir.Value, piece ir.Type) {
		gpu.Store(o.Builder, o.pack(v.lanes[first:first+count], piece), address)
	})
}

// takeMasked takes a mask and a vector, and places each lane at an offset from e.
func (o *op) takeMasked(e element, offsetsOf func(mask, v value) []extent) (*ir.Value, []laneAccess) {
	mask := o.take(bools)
	v := o.takeShaped(vectors, mask.typ.shape)
	start, accesses := o.startOf(e, v.typ), make([]laneAccess, len(v.lanes))
	for i, offset := range offsetsOf(mask, v) {
		accesses[i] = laneAccess{mask.lanes[i], offset, v.lanes[i]}
	}
	return start, accesses
}

func (o *op) takeMaskedBlock() (*ir.Value, []laneAccess) {
	e := o.takeElement()
	return o.takeMasked(e, func(_, v value) []extent { return o.blockOffsets(e.view, v.typ) })
}

// lastStride returns how far apart the elements of a memref's last dimension lie.
func (o *op) lastStride(m *view) extent {
	o.needRank(m.typ, 1, maxRank)
	return m.strides[len(m.strides)-1]
}

func (o *op) takeScattered() (*ir.Value, []laneAccess) {
	e, indices := o.takeElement(), o.take(integers)
	start, accesses := o.takeMasked(e, func(_, v value) (offsets []extent) {
		if len(indices.lanes) != len(v.lanes) {
			o.fail("needs an index for each lane of %s", v.typ)
		}
		for _, index := range indices.lanes {
			offsets = append(offsets, o.times(extentOf(o.cast(o.signed(index), builtin.I64)), o.lastStride(e.view)))
		}
		return offsets
	})
	if o.mask != nil && len(o.resultTypes) > 0 {
		for i, wanted := range o.takeOuterMask(indices.typ.shape) {
			accesses[i].wanted = o.both(accesses[i].wanted, wanted)
		}
	}
	return start, accesses
}

func (o *op) takeCompressed() (*ir.Value, []laneAccess) {
	e := o.takeElement()
	return o.takeMasked(e, func(mask, v value) (offsets []extent) {
		o.needRank(v.typ, 1, 1)
		next := fixed(0)
		for _, wanted := range mask.lanes {
			offsets, next = append(offsets, next), o.plus(next, o.times(extentOf(o.cast(wanted, builtin.I64)), o.lastStride(e.view)))
		}
		return offsets
	})
}

func (o *op) transferRead() {
	e, t := o.takeElement(), o.resultType(vectors)
	padding := o.takeOf(t.element).lanes
	o.loadLanes(o.startOf(e, t), o.takeTransfer(e, t, slices.Repeat(padding, t.lanes)))
}

func (o *op) transferWrite() {
	v, e := o.take(vectors), o.takeElement()
	o.storeLanes(o.startOf(e, v.typ), o.takeTransfer(e, v.typ, v.lanes))
}

// takeTransfer places the lanes of a vector by the permutation map, and leaves
// out those that are masked or out of bounds.
func (o *op) takeTransfer(e element, t *valueType, values []*ir.Value) []laneAccess {
	dims := o.dimsOf(o.needAttr("permutation_map"), e.typ.rank())
	if t.rank() == 0 { // Its map gives a 0, or nothing.
		dims = nil
	}
	if len(dims) != t.rank() || slices.Contains(dims, computedDim) {
		o.fail("needs a permutation_map from the dimensions of %s to those of %s", e.typ, t)
	}
	inBounds := make([]bool, 0, len(dims))
	for flag := range o.attr("in_bounds").Children().All() {
		inBounds = append(inBounds, flag.Text() == "true")
	}
	masked := o.takeTransferMask(t, dims)
	accesses := make([]laneAccess, t.lanes)
	for i, at := range positions(t.shape) {
		a := laneAccess{wanted: masked(at), value: values[i]}
		for dim, along := range dims {
			if along == broadcastDim {
				continue
			}
			a.offset = o.plus(a.offset, o.times(e.strides[along], fixed(at[dim])))
			if dim >= len(inBounds) || !inBounds[dim] {
				a.wanted = o.both(a.wanted, o.isBelow(o.plus(e.indices[along], fixed(at[dim])), e.sizes[along]))
			}
		}
		accesses[i] = a
	}
	return accesses
}

// takeTransferMask reads a transfer's mask, whose dimensions are in the memref's order, less those that are broadcast.
func (o *op) takeTransferMask(t *valueType, dims []int) func(at position) *ir.Value {
	var order []int
	var shape []int64
	for _, along := range slices.Sorted(slices.Values(dims)) {
		if dim := slices.Index(dims, along); along != broadcastDim {
			order, shape = append(order, dim), append(shape, t.shape[dim])
		}
	}
	if len(order) != len(slices.Compact(slices.Clone(order))) {
		o.fail("has a dimension twice in its permutation_map")
	}
	written := shape
	if len(shape) == 0 {
		written = []int64{1}
	}
	mask := o.takeOuterMask(written)
	if len(o.operands) > 0 {
		mask = slices.Clone(mask)
		for i, wanted := range o.takeShaped(bools, written).lanes {
			mask[i] = o.both(mask[i], wanted)
		}
	}
	return func(at position) *ir.Value {
		return mask[o.laneAt(shape, func(dim int) int64 { return at[order[dim]] })]
	}
}
