package reference

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

var memoryOps = map[*ir.OpDef]func(f *frame, op *ir.Operation, in []value) value{
	gpu.DefAlloc:                 (*frame).alloc,
	gpu.DefAddressOf:             (*frame).addressOf,
	gpu.DefDynamicShared:         func(f *frame, _ *ir.Operation, _ []value) value { return value{{object: f.dynamic}} },
	gpu.DefOffset:                func(_ *frame, op *ir.Operation, in []value) value { return value{address(op, in, 0)} },
	gpu.DefPtrCast:               castPointer,
	gpu.DefIntToPtr:              castPointer,
	gpu.DefPtrToInt:              exposePointer,
	gpu.DefLoad:                  (*frame).load,
	gpu.DefAtomicLoad:            (*frame).load,
	gpu.DefStore:                 (*frame).store,
	gpu.DefAtomicStore:           (*frame).store,
	gpu.DefAtomicCompareExchange: (*frame).compareExchange,
}

// variable returns new memory of the type and the space that a gpu.alloc or a gpu.global states.
func variable(op *ir.Operation) *object {
	t, _ := op.Attr("type").(builtin.TypeAttr)
	space, _ := op.Attr("space").(gpu.AddressSpace)
	o := newObject(space, sizeOf(t.Type), max(alignOf(t.Type), intAttr(op, "align", 1)))
	if space == gpu.SpaceGlobal || space == gpu.SpaceConstant {
		clear(o.cells)
		if scalars := gpu.ScalarsOf(op.Attr("init")); scalars != nil {
			o.writeValue(0, scalars[0].Type(), literal(op.Attr("init")))
		}
	}
	return o
}

func (f *frame) alloc(op *ir.Operation, _ []value) value {
	if op.Attr("space") == gpu.SpaceShared {
		return instance(f.shared, op)
	}
	if last := f.values.Get(op.Result(0)); last != nil {
		last[0].object.cells = nil
	}
	f.locals = append(f.locals, variable(op))
	return value{{object: f.locals[len(f.locals)-1]}}
}

func (f *frame) addressOf(op *ir.Operation, _ []value) value {
	global := f.symbols[op.Attr("global")]
	if global.Attr("space") == gpu.SpaceShared {
		return instance(f.shared, global)
	}
	return instance(f.variables, global)
}

func instance(objects map[*ir.Operation]*object, op *ir.Operation) value {
	if objects[op] == nil {
		objects[op] = variable(op)
	}
	return value{{object: objects[op]}}
}

func (l lane) isAligned(to int) bool { return l.object.align >= to && l.bits%uint64(to) == 0 }

// exposePointer gives an integer that can only be made a pointer again.
func exposePointer(_ *frame, _ *ir.Operation, in []value) value {
	number := in[0][0]
	number.state = unspecified
	return value{number}
}

func castPointer(_ *frame, op *ir.Operation, in []value) value {
	ptr := in[0][0]
	t, _ := op.Result(0).Type().(gpu.PtrType)
	require(ptr.object != nil, "a number is made an address")
	require(ptr.bits <= uint64(len(ptr.object.cells)), "an address outside its object is cast")
	require(t.Space == gpu.SpaceGeneric || t.Space == ptr.object.space, "an address is cast to the wrong space")
	require(ptr.isAligned(alignOf(t.Elem)), "a cast address is misaligned")
	ptr.state = exact
	return value{ptr}
}

// address returns what the pointer at operand first selects, with the indices after it.
func address(op *ir.Operation, in []value, first int) lane {
	ptr := in[first][0]
	t, _ := op.Operand(first).Type().(gpu.PtrType)
	for i := first + 1; i < len(in); i++ {
		ptr.bits += uint64(Extend(laneType(op.Operand(i)), decided(in[i]))) * uint64(sizeOf(t.Elem))
		if array, ok := t.Elem.(gpu.ArrayType); ok {
			t.Elem = array.Elem
		}
	}
	if t.Space == gpu.SpaceShared {
		ptr.bits = uint64(int32(ptr.bits))
	}
	return ptr
}

// promise checks a parameter's attributes, and returns the argument marked with them.
// A restrict parameter is taken to claim its whole object.
func (u *unit) promise(entry *ir.Block, i int, arg value) value {
	if len(entry.ArgAttrs(i)) == 0 {
		return arg
	}
	ptr := arg[0]
	if align, ok := entry.ArgAttr(i, "align").(builtin.IntAttr); ok {
		require(ptr.isAligned(int(align)), "a parameter is not aligned as it promises")
	}
	if entry.ArgAttr(i, "restrict") != nil {
		ptr.promises, u.promises = ptr.promises|1<<len(u.promises), append(u.promises, ptr.object)
	}
	ptr.readonly = ptr.readonly || entry.ArgAttr(i, "readonly") != nil
	return value{ptr}
}

// touch checks an access to a t, and returns where it is.
func (u *unit) touch(ptr lane, t ir.Type, kind accessKind) (o *object, at int) {
	o, size := ptr.object, sizeOf(t)
	require(ptr.bits < uint64(len(o.cells)) && int(ptr.bits)+size <= len(o.cells), "an access is out of bounds")
	require(ptr.isAligned(alignOf(t)), "an access is misaligned")
	for i, claimed := range u.promises {
		require(claimed != o || ptr.promises&(1<<i) != 0, "what a restrict parameter reaches is reached another way")
	}
	o.written = o.written || kind != reads
	require(kind == reads || !ptr.readonly && o.space != gpu.SpaceConstant, "read-only memory is written")
	require(!o.written || !o.readAsFixed, "what a readonly load reads is written")
	if o.space == gpu.SpaceGlobal || o.space == gpu.SpaceShared {
		u.record(o, int(ptr.bits), size, kind)
	}
	return o, int(ptr.bits)
}

func (f *frame) load(op *ir.Operation, in []value) value {
	ptr, t := address(op, in, 0), op.Result(0).Type()
	ptr.object.readAsFixed = ptr.object.readAsFixed || op.Attr("readonly") != nil
	o, at := f.touch(ptr, t, reads)
	return o.readValue(at, t)
}

func (f *frame) store(op *ir.Operation, in []value) value {
	o, at := f.touch(address(op, in, 1), op.Operand(0).Type(), writes)
	o.writeValue(at, laneType(op.Operand(0)), in[0])
	return nil
}

// atomicUpdates has the op that each update computes with. An exchange has none.
var atomicUpdates = map[*ir.OpDef]*ir.OpDef{
	gpu.DefAtomicAdd: gpu.DefAdd, gpu.DefAtomicSub: gpu.DefSub, gpu.DefAtomicMin: gpu.DefMin, gpu.DefAtomicMax: gpu.DefMax,
	gpu.DefAtomicAnd: gpu.DefAnd, gpu.DefAtomicOr: gpu.DefOr, gpu.DefAtomicXor: gpu.DefXor, gpu.DefAtomicExchange: nil,
}

// update lets units share an element only where their order cannot show.
func (f *frame) update(op *ir.Operation, in []value) value {
	def, t, kind := atomicUpdates[op.Def()], laneType(op.Operand(0)), writes
	if commutes := def != nil && (!t.IsFloat() || def == gpu.DefMin || def == gpu.DefMax); commutes && !op.IsUsed() {
		kind = accessKind{def, t}
	}
	o, at := f.touchAtomically(address(op, in, 1), op.Operand(0).Type(), kind)
	old, updated := o.readValue(at, op.Operand(0).Type()), slices.Clone(in[0])
	for i := 0; def != nil && i < len(old); i++ {
		updated[i] = compute(def, t, old[i], updated[i])
	}
	o.writeValue(at, t, updated)
	return old
}

func (f *frame) compareExchange(op *ir.Operation, in []value) value {
	t := laneType(op.Operand(0))
	o, at := f.touchAtomically(address(op, in, 2), t, writes)
	old := o.readValue(at, t)
	switch {
	case old[0].state != exact || in[0][0].state != exact:
		o.writeValue(at, t, value{anything})
	case old[0].bits == in[0][0].bits:
		o.writeValue(at, t, in[1])
	}
	return old
}

// touchAtomically is touch for an update. One of bytes works on the whole word that holds them.
func (u *unit) touchAtomically(ptr lane, t ir.Type, kind accessKind) (o *object, at int) {
	require(ptr.object.space != gpu.SpaceLocal, "local memory is updated atomically")
	if gpu.LaneType(t).Size() == 1 {
		word := ptr
		word.bits -= word.bits % 4
		o, at := u.touch(word, builtin.U32, kind)
		o.read(at, builtin.U32)
	}
	return u.touch(ptr, t, kind)
}
