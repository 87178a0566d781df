package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// isIndexed reports whether op's last operands are a pointer and its indices.
func isIndexed(op *ir.Operation) bool {
	return op.Def() == gpu.DefLoad || op.Def() == gpu.DefStore || op.Def() == gpu.DefOffset
}

// firstIndex returns which operand of an indexed op is its first index.
func firstIndex(op *ir.Operation) int { return len(op.Def().Operands) - 1 }

// pointerOf returns the pointer of an indexed op.
func pointerOf(op *ir.Operation) *ir.Value { return op.Operand(firstIndex(op) - 1) }

// isPlainAccess reports whether op is a load or a store that is not volatile.
func isPlainAccess(op *ir.Operation) bool {
	return (op.Def() == gpu.DefLoad || op.Def() == gpu.DefStore) && op.Attr("volatile") == nil
}

// accessed returns the value that a load gives, or that a store writes.
func accessed(access *ir.Operation) *ir.Value {
	if access.Def() == gpu.DefLoad {
		return access.Result(0)
	}
	return access.Operand(0)
}

// A location is the bytes that a load or a store touches: size of them, offset after a base.
type location struct {
	base
	offset, size int64
	space        gpu.AddressSpace
}

// A base is the address root + the sum of the terms. Unused terms are zero.
type base struct {
	root  *ir.Value
	terms [4]term
}

// A term is an index times a stride in bytes.
type term struct {
	index  *ir.Value
	stride int64
}

// maxPointerSteps bounds how many offsets and casts are followed back from an access.
const maxPointerSteps = 16

// locate returns the location of a load or a store.
func locate(access *ir.Operation) location {
	ptr := pointerOf(access)
	l := location{size: gpu.SizeOf(accessed(access).Type()), space: gpu.SpaceOf(ptr)}
	if l.root = ptr; !l.addIndices(access) {
		return location{base: base{root: accessed(access)}, space: l.space} // which may overlap anything
	}
	for range maxPointerSteps {
		source, stepped := l.root.Op(), l
		if def := defOf(l.root); def != gpu.DefPtrCast && (def != gpu.DefOffset || !stepped.addIndices(source)) {
			break
		}
		l = stepped
		if l.root = source.Operand(0); l.space == gpu.SpaceGeneric {
			l.space = gpu.SpaceOf(l.root)
		}
	}
	return l
}

// addIndices adds the indices of an indexed op, and reports whether there was room.
func (l *location) addIndices(op *ir.Operation) bool {
	first := firstIndex(op)
	t, _ := pointerOf(op).Type().(gpu.PtrType)
	elem := t.Elem
	for i := first; i < op.NumOperands(); i++ {
		stride, free := gpu.SizeOf(elem), slices.Index(l.terms[:], term{})
		switch n, isConstant := integerConstant(op.Operand(i)); {
		case stride == 0 || !isConstant && free < 0:
			return false
		case isConstant:
			l.offset += n * stride
		default:
			l.terms[free] = term{op.Operand(i), stride}
		}
		if array, ok := elem.(gpu.ArrayType); ok {
			elem = array.Elem
		}
	}
	return true
}

// isKnown reports whether the base, the offset and the size mean anything.
func (l *location) isKnown() bool { return l.size > 0 }

// sameAs reports whether l and other are the same bytes.
func (l *location) sameAs(other *location) bool {
	return l.isKnown() && l.offset == other.offset && l.size == other.size && l.base == other.base
}

// mayOverlap reports whether l and other can share a byte.
func (l *location) mayOverlap(other *location) bool {
	switch {
	case l.space != other.space && l.space != gpu.SpaceGeneric && other.space != gpu.SpaceGeneric:
		return false
	case !l.isKnown() || !other.isKnown():
		return true
	case l.base == other.base:
		gap := int64(int32(other.offset - l.offset)) // Shared addresses wrap at 32 bits.
		return -other.size < gap && gap < l.size
	default:
		return !areApart(l.root, other.root)
	}
}

// A rootKind says what the pointer that an address starts from points into.
type rootKind uint8

const (
	unknownRoot  rootKind = iota
	paramRoot             // whatever the caller could name
	variableRoot          // a gpu.global, or the dynamic shared memory
	privateRoot           // what no other root reaches: a gpu.alloc, or a restrict parameter
)

func kindOf(root *ir.Value) rootKind {
	switch def := defOf(root); {
	case def == gpu.DefAlloc || isRestrict(root):
		return privateRoot
	case def == gpu.DefAddressOf || def == gpu.DefDynamicShared:
		return variableRoot
	case isParam(root):
		return paramRoot
	default:
		return unknownRoot
	}
}

func isParam(v *ir.Value) bool {
	return v.Op() == nil && v.Block().IsEntry() && v.Block().Region().Op().Has(ir.Isolated)
}

func isRestrict(v *ir.Value) bool {
	return isParam(v) && v.Block().ArgAttr(v.Index(), "restrict") != nil
}

// areApart reports whether two roots reach no common memory.
func areApart(a, b *ir.Value) bool {
	if a == b {
		return false
	}
	x, y := kindOf(a), kindOf(b)
	if x == variableRoot && y == variableRoot {
		return a.Op().Attr("global") != b.Op().Attr("global")
	}
	return min(x, y) != unknownRoot && max(x, y) == privateRoot
}

// isBarrier reports whether no load or store may move past op, which is not a plain one itself.
func isBarrier(op *ir.Operation) bool { return op.Region(0) != nil || ordersMemory(op) }

// ordersMemory is [isBarrier] without regard to what op holds.
func ordersMemory(op *ir.Operation) bool {
	const harmless = ir.AllocatesMemory | ir.Convergent | ir.HiddenState
	return op.OwnEffects()&^harmless != 0 && op.Def() != gpu.DefNoUnroll
}

// rootOf returns the pointer that offsets and casts make ptr from.
func rootOf(ptr *ir.Value) *ir.Value {
	for range maxPointerSteps {
		if def := defOf(ptr); def == gpu.DefOffset || def == gpu.DefPtrCast {
			ptr = ptr.Op().Operand(0)
		}
	}
	return ptr
}
