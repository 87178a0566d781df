package mlir

import (
	"iter"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// A view is a memref: element (i, j) lies offset + i*strides[0] + j*strides[1] elements after base.
type view struct {
	typ *valueType
	// base points at any type, and into the space where the memory is known to lie.
	base           *ir.Value
	offset         extent
	sizes, strides []extent
}

// staticView returns the view that has all that its type tells, and no more.
func staticView(t *valueType) *view {
	extents := make([]extent, 2*t.rank())
	m := &view{typ: t, sizes: extents[:t.rank():t.rank()], strides: extents[t.rank():]}
	for e, static := range m.layout(t) {
		*e = fixed(static)
	}
	return m
}

// layout yields the offset, the sizes and the strides, each with what a type of the same rank says of it.
func (m *view) layout(t *valueType) iter.Seq2[*extent, int64] {
	return func(yield func(*extent, int64) bool) {
		more := yield(&m.offset, t.offset)
		for i := 0; more && i < t.rank(); i++ {
			more = yield(&m.sizes[i], t.shape[i])
		}
		for i := 0; more && i < t.rank(); i++ {
			more = yield(&m.strides[i], t.strides[i])
		}
	}
}

// unknowns yields the parts of the layout that a type leaves dynamic.
func (m *view) unknowns(t *valueType) iter.Seq[*extent] {
	return func(yield func(*extent) bool) {
		for e, static := range m.layout(t) {
			if static == dynamic && !yield(e) {
				return
			}
		}
	}
}

// giveView sets the next result to a memref, and adds to it what its type tells.
func (o *op) giveView(m view) {
	t := o.resultType(memrefs)
	if len(m.sizes) != t.rank() || len(m.strides) != t.rank() {
		o.fail("gives a memref of rank %d, not %s", len(m.sizes), t)
	}
	if space := gpu.SpaceOf(m.base); m.typ != nil && m.typ.element != t.element || t.space != gpu.SpaceGeneric && t.space != space {
		o.fail("cannot give %s from these operands", t)
	}
	m.typ, m.sizes, m.strides = t, slices.Clone(m.sizes), slices.Clone(m.strides)
	for e, static := range m.layout(t) {
		if static != dynamic {
			*e = fixed(static)
		}
	}
	o.results = append(o.results, value{typ: t, view: &m})
}

// denseView returns the row-major view of those sizes.
func (b *builder) denseView(base *ir.Value, sizes []extent) view {
	return view{base: base, sizes: sizes, strides: b.denseStrides(sizes, fixed(1))}
}

func (b *builder) denseStrides(sizes []extent, innermost extent) []extent {
	strides := make([]extent, len(sizes))
	for i, size := range slices.Backward(sizes) {
		strides[i], innermost = innermost, b.times(innermost, size)
	}
	return strides
}

func viewRules() rules {
	return rules{
		"memref.cast":              func(o *op) { o.giveView(*o.take(memrefs).view) },
		"memref.memory_space_cast": (*op).spaceCast,
		"memref.reinterpret_cast":  (*op).reinterpret,
		"memref.subview":           (*op).subview,
		"memref.view":              (*op).viewOfBytes,
		"memref.reshape":           (*op).reshape,
		"memref.expand_shape":      (*op).expandShape,
		"memref.collapse_shape":    (*op).collapseShape,
		"memref.transpose":         (*op).transposeView,
		"memref.assume_alignment":  (*op).assumeAlignment,
		"memref.distinct_objects":  func(o *op) { o.giveValues(o.takeRest()...) },

		"memref.dim":  (*op).dim,
		"memref.rank": func(o *op) { o.giveIndex(fixed(int64(o.take(memrefs).typ.rank()))) },
		"memref.extract_strided_metadata": func(o *op) {
			m := o.take(memrefs).view
			o.giveView(view{typ: m.typ, base: m.base})
			for e := range m.layout(m.typ) {
				o.giveIndex(*e)
			}
		},
		"memref.extract_aligned_pointer_as_index": func(o *op) {
			m := o.take(memrefs).view
			o.give(gpu.PtrToInt(o.Builder, o.pointer(m.base, m.typ.pointer()), builtin.I64))
		},
	}
}

// spaceCast keeps what is known of the space when the type forgets it.
func (o *op) spaceCast() {
	m := *o.take(memrefs).view
	if to := o.resultType(memrefs).space; to != gpu.SpaceGeneric && to != gpu.SpaceOf(m.base) {
		m.base = o.pointer(o.pointer(m.base, gpu.Ptr(m.typ.pointee(), gpu.SpaceGeneric)), gpu.Ptr(m.typ.pointee(), to))
	}
	o.giveView(m)
}

func (o *op) takeSlice() (offsets, sizes, strides []extent) {
	return o.takeMixed(o.intsAttr("static_offsets")), o.takeMixed(o.intsAttr("static_sizes")), o.takeMixed(o.intsAttr("static_strides"))
}

func (o *op) reinterpret() {
	m := o.take(memrefs).view
	offsets, sizes, strides := o.takeSlice()
	if len(offsets) != 1 {
		o.fail("needs one offset, but has %d", len(offsets))
	}
	o.giveView(view{m.typ, m.base, offsets[0], sizes, strides})
}

func (o *op) subview() {
	m, t := o.take(memrefs).view, o.resultType(memrefs)
	offsets, sizes, steps := o.takeSlice()
	rank := m.typ.rank()
	if len(offsets) != rank || len(sizes) != rank || len(steps) != rank {
		o.fail("needs an offset, a size and a stride for each dimension of %s", m.typ)
	}
	sub := view{typ: m.typ, base: m.base, offset: o.plus(m.offset, o.dot(offsets, m.strides))}
	// Dimensions of size 1 may be dropped. The result's type tells which, by the sizes and the strides that are left.
	staticSizes, staticSteps := o.intsAttr("static_sizes"), o.intsAttr("static_strides")
	for i := range rank {
		kept := len(sub.sizes)
		if staticSizes[i] == 1 && rank-i > t.rank()-kept {
			stride := int64(dynamic)
			if m.typ.strides[i] != dynamic && staticSteps[i] != dynamic {
				stride = m.typ.strides[i] * staticSteps[i]
			}
			if kept == t.rank() || t.shape[kept] != 1 || t.strides[kept] != stride && i+1 < rank && staticSizes[i+1] == 1 {
				continue
			}
		}
		if kept == t.rank() || t.shape[kept] != staticSizes[i] {
			o.fail("has sizes that do not fit %s", t)
		}
		sub.sizes, sub.strides = append(sub.sizes, sizes[i]), append(sub.strides, o.times(m.strides[i], steps[i]))
	}
	o.giveView(sub)
}

func (o *op) viewOfBytes() {
	bytes := o.take(memrefs).view
	if bytes.typ.rank() != 1 || bytes.typ.element.spelling != "i8" {
		o.fail("needs a memref of i8 that has one dimension, but has %s", bytes.typ)
	}
	start := o.address(element{bytes, o.takeIndices(1)})
	o.giveView(o.denseView(start, o.takeMixed(o.resultType(memrefs).shape)))
}

func (o *op) reshape() {
	m, shape := o.take(memrefs).view, o.take(memrefs).view
	sizes := make([]extent, o.resultType(memrefs).rank())
	if !slices.Equal(shape.typ.shape, []int64{int64(len(sizes))}) || !anInteger.has(shape.typ.element) {
		o.fail("needs a memref of %d integers for its shape, but has %s", len(sizes), shape.typ)
	}
	for i := range sizes {
		sizes[i] = extent{value: o.cast(o.loadElement(element{shape, []extent{fixed(int64(i))}}), builtin.I64)}
	}
	o.giveView(view{m.typ, m.base, m.offset, sizes, o.denseStrides(sizes, fixed(1))})
}

// groups returns where each of count groups of dimensions starts, and then rank.
func (o *op) groups(count, rank int) []int {
	bounds := []int{0}
	for group := range o.expect(o.needAttr("reassociation"), mlirsyntax.Brackets, "a list of groups").Children().All() {
		start, dims := bounds[len(bounds)-1], o.integers(group)
		for i, dim := range dims {
			if dim != int64(start+i) {
				o.fail("needs its groups to hold the dimensions in order")
			}
		}
		if len(dims) == 0 {
			o.fail("has an empty group")
		}
		bounds = append(bounds, start+len(dims))
	}
	if len(bounds) != count+1 || count > 0 && bounds[count] != rank {
		o.fail("needs %d groups that hold %d dimensions", count, rank)
	}
	return bounds
}

func (o *op) expandShape() {
	m := o.take(memrefs).view
	sizes := o.takeMixed(o.intsAttr("static_output_shape"))
	bounds := o.groups(m.typ.rank(), len(sizes))
	var strides []extent
	for i, stride := range m.strides {
		strides = append(strides, o.denseStrides(sizes[bounds[i]:bounds[i+1]], stride)...)
	}
	if m.typ.rank() == 0 {
		strides = o.denseStrides(sizes, fixed(1))
	}
	o.giveView(view{m.typ, m.base, m.offset, sizes, strides})
}

// collapseShape gives a group the stride of its innermost dimension that is longer than 1.
func (o *op) collapseShape() {
	m, t := o.take(memrefs).view, o.resultType(memrefs)
	bounds := o.groups(t.rank(), m.typ.rank())
	collapsed := view{typ: m.typ, base: m.base, offset: m.offset}
	for group := range t.rank() {
		size, stride := m.sizes[bounds[group]], m.strides[bounds[group]]
		for i := bounds[group] + 1; i < bounds[group+1]; i++ {
			switch size = o.times(size, m.sizes[i]); {
			case m.sizes[i] == fixed(1):
			case m.sizes[i].isFixed() || m.typ.isRowMajor() && m.strides[i].isFixed():
				stride = m.strides[i]
			default:
				stride = extent{value: o.choose(o.equals(m.sizes[i], 1), o.indexOf(stride), o.indexOf(m.strides[i]))}
			}
		}
		collapsed.sizes, collapsed.strides = append(collapsed.sizes, size), append(collapsed.strides, stride)
	}
	o.giveView(collapsed)
}

func (o *op) transposeView() {
	m := o.take(memrefs).view
	dims := o.dimsOf(o.needAttr("permutation"), m.typ.rank())
	if !isPermutation(dims, m.typ.rank()) {
		o.fail("needs a permutation of the dimensions of %s", m.typ)
	}
	transposed := view{typ: m.typ, base: m.base, offset: m.offset}
	for _, dim := range dims {
		transposed.sizes, transposed.strides = append(transposed.sizes, m.sizes[dim]), append(transposed.strides, m.strides[dim])
	}
	o.giveView(transposed)
}

// assumeAlignment tells the optimizer, where the assumption is about a parameter and holds on every path.
func (o *op) assumeAlignment() {
	v, align := o.take(memrefs), o.alignment(o.needAttr("alignment"))
	if base := v.view.base; base.Op() == nil && base.Block() == o.entry && o.Block() == o.entry && v.view.offset == fixed(0) {
		o.promiseAlignment(base, align)
	}
	o.giveValues(v)
}

func (o *op) dim() {
	m, which := o.take(memrefs).view, o.takeIndex()
	size := o.indexOf(fixed(0))
	for i, e := range m.sizes {
		size = o.choose(o.equals(which, int64(i)), o.indexOf(e), size)
	}
	o.give(size)
}
