package gpu

import "github.com/gpuopt/gpuopt/ir"

// maxDerivations bounds a search for a pointer's root, so that many take linear time.
const maxDerivations = 64

// A place is what constants tell of an address: it is root, plus offset bytes,
// plus multiples of some strides.
type place struct {
	root    *ir.Value
	offset  int64
	strides int64 // all of them, or-ed together
}

func placeOf(ptr *ir.Value) place {
	p := place{root: ptr}
	for range maxDerivations {
		switch op := p.root.Op().Handle().(type) {
		case PtrCastOp:
			p.root = op.Ptr()
		case OffsetOp:
			p.root = op.Ptr()
			p.step(elemOf(op.Ptr().Type()), op.Indices())
		default:
			return p
		}
		if p.root == nil { // That op is malformed, and gets an error of its own.
			break
		}
	}
	return place{root: ptr}
}

func (p *place) step(elem ir.Type, indices []*ir.Value) {
	for _, index := range indices {
		if n, known := uniform(index); known {
			p.offset += n.Int() * SizeOf(elem)
		} else {
			p.strides |= SizeOf(elem)
		}
		if array, ok := elem.(ArrayType); ok {
			elem = array.Elem
		}
	}
}

// RootPointer returns the pointer from which gpu.offset and gpu.ptr_cast make
// ptr. It returns ptr itself where that takes more than 64 steps.
func RootPointer(ptr *ir.Value) *ir.Value { return placeOf(ptr).root }

// verifyPlace refuses an access of so many bytes that is sure to be misaligned,
// or to leave its gpu.alloc. The lowering aligns the variable itself.
func verifyPlace(op *ir.Operation, name string, ptr *ir.Value, align, bytes int64) error {
	p := placeOf(ptr)
	switch p.root.Op().Handle().(type) {
	case AllocOp, AddressOfOp, DynamicSharedOp:
	default:
		return nil
	}
	// Whatever the indices, they leave the bits below the lowest of any stride as they are.
	fixed := p.strides | align
	if p.offset%(fixed&-fixed) != 0 {
		return op.Errorf("needs its %s aligned to %d bytes, but that has an offset of %d in its variable", name, align, p.offset).
			WithNote(p.root.Location().Errorf("the variable starts here"))
	}
	if alloc, ok := p.root.Op().Handle().(AllocOp); ok && bytes > 0 {
		size := SizeOf(alloc.Type().Type)
		if p.strides == 0 && (p.offset < 0 || p.offset > size-bytes) || bytes > size {
			return op.Errorf("copies %d bytes, which do not fit its %s: that has an offset of %d in a variable of %d", bytes, name, p.offset, size).
				WithNote(p.root.Location().Errorf("the variable starts here"))
		}
	}
	return nil
}
