package gpu

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Load reads the element that the indices select, as gpu.offset does. With no
// index it reads the one at ptr.
type loadDecl struct {
	decl.Op
	Ptr      decl.Operand  `accepts:"isPointer"`
	Indices  decl.Operands `accepts:"isInteger"`
	Value    decl.Result
	Volatile decl.Flag // read memory each time, and in order with other volatile accesses
	Readonly decl.Flag // nothing writes the element during the launch, so a cache that is not kept coherent will do
}

// InferResultType implements [ir.TypeInferrer].
func (op LoadOp) InferResultType(int) (ir.Type, error) {
	return accessed(op.Operation, op.Ptr(), op.NumOperands()-1)
}

// DeclaredEffects implements [ir.EffectsProvider].
func (op LoadOp) DeclaredEffects() ir.Effects {
	if op.Volatile() {
		return ir.ReadsMemory | ir.Ordered
	}
	return ir.ReadsMemory
}

// Store writes the element that the indices select, as gpu.offset does. With
// no index it writes the one at ptr.
type storeDecl struct {
	decl.Op
	Value    decl.Operand
	Ptr      decl.Operand  `accepts:"isPointer"`
	Indices  decl.Operands `accepts:"isInteger"`
	Volatile decl.Flag     // write memory each time, and in order with other volatile accesses
}

// DeclaredEffects implements [ir.EffectsProvider].
func (op StoreOp) DeclaredEffects() ir.Effects {
	if op.Volatile() {
		return ir.WritesMemory | ir.Ordered
	}
	return ir.WritesMemory
}

// Verify implements [ir.Verifier].
func (op StoreOp) Verify() error {
	elem, err := accessed(op.Operation, op.Ptr(), op.NumOperands()-2)
	switch {
	case err != nil:
		return err
	case elem != op.Value().Type():
		return op.Errorf("writes an element of type %s, but the value is %s", elem, op.Value().Type())
	case SpaceOf(op.Ptr()) == SpaceConstant:
		return op.Errorf("cannot write to constant memory")
	}
	return nil
}

// accessed returns the type of the element that count indices select from ptr.
func accessed(op *ir.Operation, ptr *ir.Value, count int) (ir.Type, error) {
	t, err := indexed(op, ptr, count)
	if err != nil {
		return nil, err
	}
	if _, isArray := t.Elem.(ArrayType); isArray {
		return nil, op.Errorf("needs more indices: these select a whole %s", t.Elem)
	}
	if isBarrier(t) {
		return nil, op.Errorf("cannot access a barrier, whose bytes are opaque")
	}
	return t.Elem, nil
}
