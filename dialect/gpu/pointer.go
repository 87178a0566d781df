package gpu

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Offset gives the address of the element that the indices select: in C,
// &ptr[i][j]. The first index counts elements from ptr, and each further one
// steps into an array. An index is extended to 64 bits, by its signedness,
// before it is scaled. An address wraps, at 32 bits in shared memory.
type offsetDecl struct {
	decl.Op `traits:"Pure"`
	Ptr     decl.Operand  `accepts:"isPointer"`
	Indices decl.Operands `accepts:"isInteger"`
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op OffsetOp) InferResultType(int) (ir.Type, error) {
	return indexed(op.Operation, op.Ptr(), op.NumOperands()-1)
}

// Fold implements [ir.Folder].
func (op OffsetOp) Fold() ir.Folded {
	if n := op.NumOperands(); n == 1 || n == 2 && equals(op.Operand(1), 0) {
		return ir.Folded{Value: op.Ptr()}
	}
	return ir.Folded{}
}

// indexed returns the type of the address that count indices select from ptr.
func indexed(op *ir.Operation, ptr *ir.Value, count int) (PtrType, error) {
	t, ok := ptr.Type().(PtrType)
	if !ok {
		return t, op.Errorf("needs ptr to be a pointer, but it is %s", ptr.Type())
	}
	for i := 1; i < count; i++ {
		array, ok := t.Elem.(ArrayType)
		if !ok {
			return t, op.Errorf("has %d indices, but %s takes at most %d", count, ptr.Type(), i)
		}
		t.Elem = array.Elem
	}
	return t, nil
}

// PtrCast gives the same address as a pointer of another type. The space can
// change only to or from generic. The address must then lie in the space that
// is not generic, and any address must be aligned to the new element.
type ptrCastDecl struct {
	decl.Op `traits:"Pure"`
	Ptr     decl.Operand `accepts:"isPointer"`
	Output  decl.Result  `accepts:"isPointer"`
}

// Verify implements [ir.Verifier].
func (op PtrCastOp) Verify() error {
	if from, to := SpaceOf(op.Ptr()), SpaceOf(op.Output()); from != to && from != SpaceGeneric && to != SpaceGeneric {
		return op.Errorf("cannot make a %v pointer of a %v one", to.String(), from.String())
	}
	return nil
}

// Fold implements [ir.Folder].
func (op PtrCastOp) Fold() ir.Folded {
	ptr := op.Ptr()
	if inner, ok := ptr.Op().Handle().(PtrCastOp); ok && inner.Ptr().Type() == op.Output().Type() {
		ptr = inner.Ptr()
	}
	if ptr.Type() == op.Output().Type() {
		return ir.Folded{Value: ptr}
	}
	return ir.Folded{}
}

// PtrToInt gives the address as an integer, within its own space, as an
// instruction of the ptx dialect takes it. A shared address fits in 32 bits.
type ptrToIntDecl struct {
	decl.Op `traits:"Pure"`
	Ptr     decl.Operand `accepts:"isPointer"`
	Output  decl.Result  `accepts:"isWideInteger"`
}

// IntToPtr gives the pointer that has an address, within the result's space.
type intToPtrDecl struct {
	decl.Op `traits:"Pure"`
	Address decl.Operand `accepts:"isWideInteger"`
	Output  decl.Result  `accepts:"isPointer"`
}

// SpaceOf returns the address space of a value whose type is a pointer.
func SpaceOf(ptr *ir.Value) AddressSpace {
	t, _ := ptr.Type().(PtrType)
	return t.Space
}

// DerivedPointers returns ptr and each pointer that gpu.offset and gpu.ptr_cast make from it.
func DerivedPointers(ptr *ir.Value) []*ir.Value {
	derived := []*ir.Value{ptr}
	for i := 0; i < len(derived); i++ {
		for use := range derived[i].Uses() {
			user := use.User()
			if def := user.Def(); (def == DefOffset || def == DefPtrCast) && use.Index() == 0 && user.NumResults() == 1 {
				derived = append(derived, user.Result(0))
			}
		}
	}
	return derived
}
