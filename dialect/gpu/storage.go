package gpu

import (
	"errors"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// MaxAlign is the greatest alignment that can be asked for, in bytes.
const MaxAlign = 1 << 16

// Global defines a variable of the module, in global, constant or shared memory.
// The first two start as init, or as zeros. Shared memory starts undefined.
//
//	gpu.global @weights [space = constant, type = !gpu.array<f32, 3>, init = [0.25, 0.5, 0.25]]
type globalDecl struct {
	decl.Op `traits:"Symbol" parents:"builtin.module"`
	Space   decl.Attr[AddressSpace]
	Type    decl.Attr[builtin.TypeAttr]
	Init    decl.OptionalAttr[ir.Attribute]    // a literal of that type
	Align   decl.OptionalAttr[builtin.IntAttr] // in bytes, if more than the type's
	Private decl.Flag                          // neither the host nor another module can name it
}

// IsPrivate implements [ir.PrivateSymbol].
func (op GlobalOp) IsPrivate() bool { return op.Private() }

// ParseAttr implements [ir.AttrParser].
func (op GlobalOp) ParseAttr(name string, r *ir.Reader) (ir.Attribute, error) {
	switch {
	case name != "init":
		return nil, nil
	case op.Type().Type == nil:
		return nil, errors.New("init needs the global to have a type")
	default:
		return readLiteral(r, op.Type().Type)
	}
}

// Verify implements [ir.Verifier].
func (op GlobalOp) Verify() error {
	switch init, initialized := op.Init(); {
	case op.Space() == SpaceLocal || op.Space() == SpaceGeneric:
		return op.Errorf("must be in global, constant or shared memory")
	case initialized && op.Space() == SpaceShared:
		return op.Errorf("cannot have an init in shared memory")
	case initialized && literalType(init) != op.Type().Type:
		return op.Errorf("needs init to be a literal of type %s", op.Type().Type)
	}
	if err := AddressType(op.Type().Type, op.Space()).Verify(); err != nil {
		return op.Errorf("has a bad type: %v", err)
	}
	return verifyAlign(op.Operation, op.Attr("align"))
}

// AddressOf gives the address of a gpu.global: for an array, that of its first element.
type addressOfDecl struct {
	decl.Op `traits:"Pure"`
	Global  decl.Attr[ir.SymbolRef]
	Output  decl.Result `accepts:"isPointer"`
}

// VerifySymbols implements [ir.SymbolUser].
func (op AddressOfOp) VerifySymbols(symbols *ir.Symbols) error {
	target := symbols.Lookup(op.Operation, op.Global())
	global, ok := target.Handle().(GlobalOp)
	if !ok {
		return op.Errorf("needs a gpu.global, but %s is a %s", op.Global(), target.Name())
	}
	if want := AddressType(global.Type().Type, global.Space()); op.Output().Type() != want {
		return op.Errorf("gives %s for %s, but its result is declared as %s", want, op.Global(), op.Output().Type())
	}
	return nil
}

// Alloc gives the address of new memory, whose content is undefined: for an
// array, that of its first element.
//
// Shared memory is one for the whole cube and the whole launch, so it is
// allocated directly in a kernel; a function uses a gpu.global. Local memory is
// the unit's own, and lasts until its region is left or the op runs again.
//
//	%tile = gpu.alloc [space = shared, type = !gpu.array<f32, 32, 33>]
//	%x = gpu.load (%tile, %row, %column) : f32
type allocDecl struct {
	decl.Op `traits:"Allocates"`
	Space   decl.Attr[AddressSpace] // shared or local
	Type    decl.Attr[builtin.TypeAttr]
	Align   decl.OptionalAttr[builtin.IntAttr] // in bytes, if more than the type's
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op AllocOp) InferResultType(int) (ir.Type, error) {
	if op.Attr("space") == nil || op.Type().Type == nil {
		return nil, op.Errorf("needs the attributes space and type")
	}
	return AddressType(op.Type().Type, op.Space()), nil
}

// Verify implements [ir.Verifier].
func (op AllocOp) Verify() error {
	switch _, inKernel := op.Parent().Handle().(KernelOp); {
	case op.Space() != SpaceShared && op.Space() != SpaceLocal:
		return op.Errorf("allocates shared or local memory; use a gpu.global for the other spaces")
	case op.Space() == SpaceShared && !inKernel:
		return op.Errorf("of shared memory must stand directly in a kernel; elsewhere, use a gpu.global")
	}
	return verifyAlign(op.Operation, op.Attr("align"))
}

// DynamicShared gives the start of the shared memory whose size the launch
// sets. Every such op gives the same address, which is a multiple of 16.
type dynamicSharedDecl struct {
	decl.Op `traits:"Pure"`
	Align   decl.OptionalAttr[builtin.IntAttr] // in bytes, if more than 16
	Output  decl.Result                        `accepts:"isPointer"`
}

// Verify implements [ir.Verifier].
func (op DynamicSharedOp) Verify() error {
	if SpaceOf(op.Output()) != SpaceShared {
		return op.Errorf("gives a shared pointer, not %s", op.Output().Type())
	}
	return verifyAlign(op.Operation, op.Attr("align"))
}

// AddressType returns the type of the address of a variable of type t. As in C,
// that of an array is a pointer to its first element.
func AddressType(t ir.Type, space AddressSpace) PtrType {
	if array, ok := t.(ArrayType); ok {
		t = array.Elem
	}
	return Ptr(t, space)
}

func verifyAlign(op *ir.Operation, attr ir.Attribute) error {
	if align, ok := attr.(builtin.IntAttr); ok && (align < 1 || align > MaxAlign || align&(align-1) != 0) {
		return op.Errorf("needs align to be a power of two up to %d, not %s", MaxAlign, align)
	}
	return nil
}
