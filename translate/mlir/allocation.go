package mlir

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A frame is what MLIR calls an automatic allocation scope: a memref.alloca lasts until its end.
type frame struct {
	block *ir.Block // where a gpu.alloc goes
	// carriesMemref is set in a loop that can hand a memref from one turn to the
	// next, where each turn's memref.alloca needs memory of its own.
	carriesMemref bool
	growsStack    bool
}

func hasMemref(types []*valueType) bool { return slices.ContainsFunc(types, memrefs.has) }

// inFrame runs build in a new frame, and then gives back what that took from the stack.
func (f *function) inFrame(allocs *ir.Block, build func()) {
	outer, start, last := f.frame, *f.Builder, f.Block().Last()
	f.frame = frame{block: allocs}
	build()
	if f.frame.growsStack {
		if start.AtStart(start.Block()); last != nil {
			start.After(last)
		}
		restoreStack(f.Builder, saveStack(&start))
	}
	f.frame = outer
}

// carrying runs build for a loop that is no frame, and that carries values of those types.
func (f *function) carrying(types []*valueType, build func()) {
	outer := f.frame.carriesMemref
	f.frame.carriesMemref = outer || hasMemref(types)
	build()
	f.frame.carriesMemref = outer
}

// releaseOnReturn gives back a function's stack itself, since it may be inlined in a loop.
func (f *function) releaseOnReturn() {
	b := *f.Builder
	b.AtStart(f.entry)
	saved := saveStack(&b)
	for block := range f.built.Region(0).Blocks() {
		if block.Last().Def() == gpu.DefReturn {
			b.Before(block.Last())
			restoreStack(&b, saved)
		}
	}
}

func saveStack(b *ir.Builder) *ir.Value {
	return ptx.Instruction(b, ptx.Form{Opcode: isa.OpStacksave, Type: ".u64"}, []ir.Type{builtin.U64}).Result(0)
}

func restoreStack(b *ir.Builder, saved *ir.Value) {
	ptx.Instruction(b, ptx.Form{Opcode: isa.OpStackrestore, Type: ".u64"}, nil, saved)
}

func (o *op) alloca() {
	t := o.resultType(memrefs)
	if t.space != gpu.SpaceGeneric && t.space != gpu.SpaceLocal {
		o.fail("gives a unit its own memory, so it cannot give %s%s", t, adviceForSpace(t.space))
	}
	m, align := o.denseView(nil, o.takeMixed(t.shape)), o.alignment(o.attr("alignment"))
	switch {
	case !t.isRowMajor() && !t.isStatic():
		o.fail("is supported only with a layout that is static")
	case !t.isRowMajor():
		m = *staticView(t)
	}
	m.typ = t
	switch {
	case slices.ContainsFunc(m.sizes, func(size extent) bool { return !size.isFixed() }):
		m.base = o.growStack(t, o.times(o.times(m.sizes[0], m.strides[0]), fixed(gpu.SizeOf(t.element.packed()))), align)
	case o.frame.carriesMemref:
		m.base = o.growStack(t, fixed(gpu.SizeOf(o.storageOf(&m))), align)
	default:
		m.base = o.allocate(&m, gpu.SpaceLocal, align)
	}
	o.giveView(m)
}

// growStack returns memory that is new each time the op runs. The gpu dialect has no op for that, so this is PTX's own.
func (f *function) growStack(t *valueType, bytes extent, align builtin.IntAttr) *ir.Value {
	f.frame.growsStack = true
	layout := ptx.Layout(fmt.Sprintf("%%0, %%1, %d", max(int64(align), gpu.SizeOf(t.element.packed()))))
	alloca := ptx.Instruction(f.Builder, ptx.Form{Opcode: isa.OpAlloca, Type: ".u64", Layout: layout}, []ir.Type{builtin.U64}, f.unsigned(f.indexOf(bytes)))
	return gpu.IntToPtr(f.Builder, alloca.Result(0), gpu.Ptr(t.pointee(), gpu.SpaceLocal))
}

// storageOf returns the type of the memory behind a view whose layout is known.
func (h head) storageOf(m *view) ir.Type {
	t := m.typ
	if t.rows != nil && m.sizes[0].n > 0 {
		return gpu.Array(t.rows, m.sizes[0].n)
	}
	last := float64(m.offset.n) // It cannot overflow, and is exact below the limit.
	for i, size := range m.sizes {
		if size.n < 0 || m.strides[i].n < 0 || m.offset.n < 0 {
			h.fail("cannot allocate %s with a size, a stride or an offset that is negative", t)
		}
		last += float64(max(size.n-1, 0)) * float64(m.strides[i].n)
	}
	if t.rank() == 0 && last == 0 {
		return t.element.packed()
	}
	return gpu.Array(t.element.packed(), int64(min(last, gpu.MaxArrayBytes))+1)
}

// allocate returns new shared or local memory for a view.
func (o *op) allocate(m *view, space gpu.AddressSpace, align builtin.IntAttr) *ir.Value {
	if m.typ.space != gpu.SpaceGeneric && m.typ.space != space {
		o.fail("allocates %s memory, so it cannot give %s", space.String(), m.typ)
	}
	storage := o.storageOf(m)
	if space == gpu.SpaceShared && o.built.Def() != gpu.DefKernel {
		return o.addressOfInternal(o.internalShared(o.built.Symbol()+"_workgroup", storage, align))
	}
	b := *o.Builder
	if o.Block() != o.frame.block {
		b.AtStart(o.frame.block)
	}
	base := gpu.Alloc(&b, space, storage)
	setAlign(base.Op(), align)
	return base
}

func setAlign(op *ir.Operation, align builtin.IntAttr) {
	if align != 0 {
		op.SetAttr("align", align)
	}
}
