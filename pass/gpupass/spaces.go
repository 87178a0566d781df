package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// InferSpaces returns the pass that gives a generic pointer the one address
// space that it can lie in. A kernel's parameters lie in global memory.
func InferSpaces() pass.Pass {
	return flatPass("gpu-infer-spaces", "give generic pointers the space that they must lie in", func(f *function) {
		var seeds [gpu.SpaceGeneric][]*ir.Value
		for _, param := range f.body.Params() {
			if isGeneric(param) && f.op.Def() == gpu.DefKernel {
				seeds[gpu.SpaceGlobal] = append(seeds[gpu.SpaceGlobal], param)
			}
		}
		for op := range f.op.Children() {
			if op.Def() == gpu.DefPtrCast && isGeneric(op.Result(0)) && !isGeneric(op.Operand(0)) {
				space := gpu.SpaceOf(op.Operand(0))
				seeds[space] = append(seeds[space], op.Result(0))
			}
		}
		flow := &pointerFlow{f}
		var found [len(seeds)][]*ir.Value
		for space := range seeds {
			if seeds[space] != nil {
				found[space] = flow.withoutStrays(flow.onlyFrom(seeds[space], isGeneric), gpu.AddressSpace(space))
			}
		}
		for space, pointers := range found {
			f.moveToSpace(pointers, gpu.AddressSpace(space))
		}
	})
}

func isGeneric(v *ir.Value) bool {
	t, ok := v.Type().(gpu.PtrType)
	return ok && t.Space == gpu.SpaceGeneric
}

// withoutStrays leaves out the offsets that something needs as generic pointers, with those that they
// are linked to. An offset may lie outside its space for a while, and no cast could bring that back.
func (p *pointerFlow) withoutStrays(pointers []*ir.Value, space gpu.AddressSpace) []*ir.Value {
	if space == gpu.SpaceGlobal { // Its addresses are the generic ones.
		return pointers
	}
	movable := map[*ir.Value]bool{}
	var offsets, strays []*ir.Value
	for _, ptr := range pointers {
		if movable[ptr] = true; defOf(ptr) == gpu.DefOffset {
			offsets = append(offsets, ptr)
		}
	}
	derived, isDerived := p.reach(offsets, func(ptr *ir.Value) bool { return movable[ptr] })
	willMove := func(ptr *ir.Value) bool { return movable[ptr] || gpu.SpaceOf(ptr) == space }
	leave := func(ptr *ir.Value) {
		if isDerived[ptr] && movable[ptr] {
			movable[ptr], strays = false, append(strays, ptr)
		}
	}
	for _, ptr := range derived {
		for use := range ptr.Uses() {
			if !takesSpace(use, space, willMove) {
				leave(ptr)
			}
		}
	}
	for len(strays) > 0 {
		ptr := strays[0]
		strays = strays[1:]
		p.eachNext(ptr, leave)
		for _, source := range p.sources(ptr) {
			leave(source)
		}
	}
	return slices.DeleteFunc(pointers, func(ptr *ir.Value) bool { return !movable[ptr] })
}

// moveToSpace changes the types of generic pointers. The users that need them generic get a cast.
func (f *function) moveToSpace(pointers []*ir.Value, space gpu.AddressSpace) {
	for _, ptr := range pointers {
		t, _ := ptr.Type().(gpu.PtrType)
		ptr.SetType(gpu.Ptr(t.Elem, space))
		f.Changed(f.op)
	}
	hasMoved := func(ptr *ir.Value) bool { return gpu.SpaceOf(ptr) == space }
	for _, ptr := range pointers {
		var generic *ir.Value
		for use := range ptr.Uses() {
			if takesSpace(use, space, hasMoved) {
				continue
			}
			if generic == nil {
				t, _ := ptr.Type().(gpu.PtrType)
				f.afterDefinition(ptr, func() { generic = gpu.PtrCast(f.b(), ptr, gpu.Ptr(t.Elem, gpu.SpaceGeneric)) })
			}
			use.Set(generic)
		}
	}
}

// takesSpace reports whether a use of a pointer is valid once it lies in a space, as do those that inSpace accepts.
func takesSpace(use *ir.Use, space gpu.AddressSpace, inSpace func(*ir.Value) bool) bool {
	switch user := use.User(); {
	case user.Def() == gpu.DefLoad:
		return true
	case user.Def() == gpu.DefStore:
		return use.Index() != 0 && space != gpu.SpaceConstant
	case isBranch(user):
		return inSpace(use.Argument())
	case isOtherAccess(use):
		return space == gpu.SpaceGlobal || space == gpu.SpaceShared
	default:
		return passesAddress(user) && inSpace(user.Result(0))
	}
}

// isOtherAccess reports whether a pointer is used by an atomic, a copy or a fragment's load or store.
func isOtherAccess(use *ir.Use) bool {
	switch use.User().Handle().(type) {
	case gpu.AsyncCopy:
		return true
	case interface{ Ptr() *ir.Value }:
		return use.User().OwnEffects()&(ir.ReadsMemory|ir.WritesMemory) != 0
	default:
		return false
	}
}
