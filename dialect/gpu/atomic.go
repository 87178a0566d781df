package gpu

import (
	"slices"

	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// atomicEffects are those of an op through which other units' writes may come into view.
const atomicEffects = ir.ReadsMemory | ir.WritesMemory | ir.Ordered

// AtomicLoad is gpu.load of a number that other units may be writing atomically.
type atomicLoadDecl struct {
	decl.Op
	Ptr     decl.Operand                   `accepts:"isPointer"`
	Indices decl.Operands                  `accepts:"isInteger"`
	Value   decl.Result                    `accepts:"isNumber"`
	Order   decl.OptionalAttr[MemoryOrder] // relaxed, which is the default, acquire or seq_cst
	Scope   decl.OptionalAttr[MemoryScope] // device by default
}

// InferResultType implements [ir.TypeInferrer].
func (op AtomicLoadOp) InferResultType(int) (ir.Type, error) {
	return accessed(op.Operation, op.Ptr(), op.NumOperands()-1)
}

// DeclaredEffects implements [ir.EffectsProvider].
func (op AtomicLoadOp) DeclaredEffects() ir.Effects {
	if order, _ := op.Order(); order == OrderRelaxed {
		return ir.ReadsMemory | ir.Ordered
	}
	return atomicEffects
}

// Verify implements [ir.Verifier].
func (op AtomicLoadOp) Verify() error {
	return verifyAtomic(op.Operation, op.Value(), op.Ptr(), op.Indices(), OrderRelease, OrderAcqRel)
}

// AtomicStore is gpu.store of a number that other units may be reading or writing atomically.
type atomicStoreDecl struct {
	decl.Op
	Value   decl.Operand                   `accepts:"isNumber"`
	Ptr     decl.Operand                   `accepts:"isPointer"`
	Indices decl.Operands                  `accepts:"isInteger"`
	Order   decl.OptionalAttr[MemoryOrder] // relaxed, which is the default, release or seq_cst
	Scope   decl.OptionalAttr[MemoryScope] // device by default
}

// DeclaredEffects implements [ir.EffectsProvider].
func (op AtomicStoreOp) DeclaredEffects() ir.Effects {
	if order, _ := op.Order(); order == OrderRelaxed {
		return ir.WritesMemory | ir.Ordered
	}
	return atomicEffects
}

// Verify implements [ir.Verifier].
func (op AtomicStoreOp) Verify() error {
	return verifyAtomic(op.Operation, op.Value(), op.Ptr(), op.Indices(), OrderAcquire, OrderAcqRel)
}

// AtomicOp is what the atomic updates share. Each changes, in one step, the
// element that the indices select, and gives what that held before. The element
// lies in global or shared memory, even if the pointer is generic. Each lane of
// a vector is a step of its own. An update of one byte also reads the other
// three of its aligned word, and writes them back as they are.
//
//	%before = gpu.atomic_add (%one, %counts, %bin) [scope = cube] : u32
type atomicDecl struct {
	decl.Shape
	Value   decl.Operand                   `accepts:"hasNumbers"`
	Ptr     decl.Operand                   `accepts:"isPointer"`
	Indices decl.Operands                  `accepts:"isInteger"`
	Old     decl.Result                    `same:"Value"`
	Order   decl.OptionalAttr[MemoryOrder] // relaxed by default
	Scope   decl.OptionalAttr[MemoryScope] // device by default
	Flush   decl.Flag                      // an f32 sum may take subnormals for zero, as CUDA's atomicAdd does, which saves a check
}

// AtomicExchange replaces the element by value.
type atomicExchangeDecl struct{ atomicDecl }

// AtomicAdd adds value to the element.
type atomicAddDecl struct{ atomicDecl }

// AtomicSub subtracts value from the element.
type atomicSubDecl struct{ atomicDecl }

// AtomicMin replaces the element by gpu.min of it and value.
type atomicMinDecl struct{ atomicDecl }

// AtomicMax replaces the element by gpu.max of it and value.
type atomicMaxDecl struct{ atomicDecl }

// AtomicAnd clears the bits of an integer element that are clear in value.
type atomicAndDecl struct{ atomicDecl }

// AtomicOr sets the bits of an integer element that are set in value.
type atomicOrDecl struct{ atomicDecl }

// AtomicXor flips the bits of an integer element that are set in value.
type atomicXorDecl struct{ atomicDecl }

// DeclaredEffects implements [ir.EffectsProvider].
func (AtomicOp) DeclaredEffects() ir.Effects { return atomicEffects }

// Verify implements [ir.Verifier].
func (op AtomicOp) Verify() error {
	switch def, t := op.Def(), op.Value().Type(); {
	case (def == DefAtomicAnd || def == DefAtomicOr || def == DefAtomicXor) && !hasIntegers(t):
		return op.Errorf("needs integers, but has %s", t)
	case op.Flush() && (def != DefAtomicAdd && def != DefAtomicSub || !hasFloats(t)):
		return op.Errorf("cannot have flush, which is for adding and subtracting floats")
	}
	return verifyAtomic(op.Operation, op.Value(), op.Ptr(), op.Indices())
}

// AtomicCompareExchange replaces the element by value if it has the bits of
// expected, and gives what it held before. It never fails for another reason.
// In all else it is like gpu.atomic_exchange.
type atomicCompareExchangeDecl struct {
	decl.Op
	Expected decl.Operand                   `accepts:"isNumber"`
	Value    decl.Operand                   `same:"Expected"`
	Ptr      decl.Operand                   `accepts:"isPointer"`
	Indices  decl.Operands                  `accepts:"isInteger"`
	Old      decl.Result                    `same:"Expected"`
	Order    decl.OptionalAttr[MemoryOrder] // relaxed by default
	Scope    decl.OptionalAttr[MemoryScope] // device by default
}

// DeclaredEffects implements [ir.EffectsProvider].
func (AtomicCompareExchangeOp) DeclaredEffects() ir.Effects { return atomicEffects }

// Verify implements [ir.Verifier].
func (op AtomicCompareExchangeOp) Verify() error {
	return verifyAtomic(op.Operation, op.Value(), op.Ptr(), op.Indices())
}

func verifyAtomic(op *ir.Operation, value, ptr *ir.Value, indices []*ir.Value, meaningless ...MemoryOrder) error {
	elem, err := accessed(op, ptr, len(indices))
	order, _ := ir.AttrOf[MemoryOrder](op, "order")
	switch space := SpaceOf(ptr); {
	case err != nil:
		return err
	case elem != value.Type():
		return op.Errorf("works on an element of type %s, but the value is %s", elem, value.Type())
	case space == SpaceLocal || space == SpaceConstant:
		return op.Errorf("needs global, shared or generic memory, not %s", space.String())
	case slices.Contains(meaningless, order):
		return op.Errorf("cannot have the order %s", order.String())
	}
	return nil
}

// Fence orders this unit's accesses before it against those after it, as the
// units of the scope see them. It waits for no other unit.
type fenceDecl struct {
	decl.Op
	Order decl.Attr[MemoryOrder]         // any but relaxed
	Scope decl.OptionalAttr[MemoryScope] // device by default
}

// DeclaredEffects implements [ir.EffectsProvider].
func (FenceOp) DeclaredEffects() ir.Effects { return atomicEffects }

// Verify implements [ir.Verifier].
func (op FenceOp) Verify() error {
	if op.Order() == OrderRelaxed {
		return op.Errorf("cannot have the order relaxed, which orders nothing")
	}
	return nil
}
