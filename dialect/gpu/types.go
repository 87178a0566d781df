package gpu

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// The limits on types.
const (
	MaxArrayRank  = 8
	MaxArrayBytes = 1 << 40
	// MaxAccessBytes is the widest load or store, and the most that a type is aligned to.
	MaxAccessBytes = 16
)

const pointerBytes = 8

// A PtrType is the address of an element in an address space. The element is
// a scalar, a vector, a pointer or an array, and the address is aligned to it.
//
//	!gpu.ptr<f32, global>
type PtrType struct {
	Elem  ir.Type
	Space AddressSpace
}

// Ptr returns the type of a pointer to elem in a space.
func Ptr(elem ir.Type, space AddressSpace) PtrType { return PtrType{elem, space} }

// TypeName implements [ir.Type].
func (PtrType) TypeName() string { return "gpu.ptr" }

// Print implements [ir.Printable].
func (t PtrType) Print(w *ir.Writer) {
	w.Type(t.Elem)
	w.Text(", ")
	t.Space.Print(w)
}

// Parse implements [ir.Parsable].
func (PtrType) Parse(r *ir.Reader) (ir.Type, error) {
	elem := r.Type()
	if !r.Accept(",") {
		return nil, r.Expected("',' and an address space, as in !gpu.ptr<f32, global>")
	}
	return PtrType{elem, ir.ReadWord(r, ParseAddressSpace)}, r.Err()
}

// Verify implements [ir.Verifier].
func (t PtrType) Verify() error {
	err := errors.Join(ir.VerifyType(t.Elem), t.Space.Verify())
	if elem, ok := innermost(t.Elem).(confined); ok && err == nil {
		return elem.verifyIn(t.Space)
	}
	return err
}

// A confined type cannot lie in just any memory.
type confined interface {
	verifyIn(space AddressSpace) error
}

// elemOf returns what a pointer type points to, or nil for any other type.
func elemOf(t ir.Type) ir.Type {
	ptr, _ := t.(PtrType)
	return ptr.Elem
}

// innermost returns the element of an array of any rank, or else t itself.
func innermost(t ir.Type) ir.Type {
	for array, ok := t.(ArrayType); ok; array, ok = t.(ArrayType) {
		t = array.Elem
	}
	return t
}

// A VecType is 2, 4, 8 or 16 lanes of one scalar type, held in registers. In
// memory it is aligned to its size, up to 16 bytes, and is moved 16 bytes at a time.
//
//	!gpu.vec<f32, 4>
type VecType struct {
	Elem builtin.ScalarType
	Len  int
}

// Vec returns the type of a vector of n lanes.
func Vec(elem builtin.ScalarType, n int) VecType { return VecType{elem, n} }

// TypeName implements [ir.Type].
func (VecType) TypeName() string { return "gpu.vec" }

// Print implements [ir.Printable].
func (t VecType) Print(w *ir.Writer) {
	w.Type(t.Elem)
	w.Text(", ")
	w.Int(int64(t.Len))
}

// Parse implements [ir.Parsable].
func (VecType) Parse(r *ir.Reader) (ir.Type, error) {
	first := r.Peek()
	elem, ok := r.Type().(builtin.ScalarType)
	if !ok {
		return nil, r.Errorf(first, "the lanes of a vector must be scalars")
	}
	r.Expect(",")
	return VecType{elem, int(r.Int())}, r.Err()
}

// Verify implements [ir.Verifier].
func (t VecType) Verify() error {
	if !slices.Contains([]int{2, 4, 8, 16}, t.Len) {
		return fmt.Errorf("a vector has 2, 4, 8 or 16 lanes, not %d", t.Len)
	}
	return t.Elem.Verify()
}

// An ArrayType is elements that lie side by side in memory. No value has this
// type: an array is reached through a pointer. More lengths make an array of
// arrays, outermost first, as in C.
//
//	!gpu.array<f32, 256>
//	!gpu.array<f32, 32, 33>
type ArrayType struct {
	Elem ir.Type
	Len  int64
}

// Array returns the type of an array with those lengths, outermost first.
func Array(elem ir.Type, length int64, inner ...int64) ArrayType {
	for _, n := range slices.Backward(inner) {
		elem = ArrayType{elem, n}
	}
	return ArrayType{elem, length}
}

// TypeName implements [ir.Type].
func (ArrayType) TypeName() string { return "gpu.array" }

// shape returns the innermost element, and the lengths.
func (t ArrayType) shape() (elem ir.Type, lengths []int64) {
	for ok := true; ok; t, ok = elem.(ArrayType) {
		elem, lengths = t.Elem, append(lengths, t.Len)
	}
	return elem, lengths
}

// Print implements [ir.Printable].
func (t ArrayType) Print(w *ir.Writer) {
	elem, lengths := t.shape()
	w.Type(elem)
	w.List(", ", "", len(lengths), func(i int) { w.Int(lengths[i]) })
}

// Parse implements [ir.Parsable].
func (ArrayType) Parse(r *ir.Reader) (ir.Type, error) {
	elem := r.Type()
	r.Expect(",")
	lengths := []int64{r.Int()}
	for r.Accept(",") {
		lengths = append(lengths, r.Int())
	}
	return Array(elem, lengths[0], lengths[1:]...), r.Err()
}

// Verify implements [ir.Verifier].
func (t ArrayType) Verify() error {
	elem, lengths := t.shape()
	if len(lengths) > MaxArrayRank {
		return fmt.Errorf("an array has at most %d lengths", MaxArrayRank)
	}
	size := max(SizeOf(elem), 1)
	for _, n := range lengths {
		if n < 1 {
			return fmt.Errorf("the length of an array is at least 1, not %d", n)
		}
		if n > MaxArrayBytes/size {
			return errors.New("an array holds at most 2^40 bytes")
		}
		size *= n
	}
	return ir.VerifyType(elem)
}

// A HeldType is an opaque type whose values a unit holds in registers.
type HeldType interface {
	ir.Type
	// HeldAs returns the type of those registers, and how many there are.
	HeldAs() (builtin.ScalarType, int)
}

// SizeOf returns how many bytes a type takes in memory. It is 0 for a type of
// another dialect.
func SizeOf(t ir.Type) int64 {
	switch t := t.(type) {
	case builtin.ScalarType:
		return int64(t.Size())
	case VecType:
		return int64(t.Elem.Size() * t.Len)
	case PtrType:
		return pointerBytes
	case ArrayType:
		return SizeOf(t.Elem) * t.Len
	case BarrierType:
		return barrierBytes
	case HeldType:
		lane, n := t.HeldAs()
		return int64(lane.Size() * n)
	default:
		return 0
	}
}

// AlignOf returns what the address of a type is a multiple of.
func AlignOf(t ir.Type) int64 {
	if array, ok := t.(ArrayType); ok {
		return AlignOf(array.Elem)
	}
	return min(SizeOf(t), MaxAccessBytes)
}

// LanesOf returns the lane type and the length of a vector, or a scalar type
// and 1. For any other type it returns zeros.
func LanesOf(t ir.Type) (builtin.ScalarType, int) {
	switch t := t.(type) {
	case builtin.ScalarType:
		return t, 1
	case VecType:
		return t.Elem, t.Len
	default:
		return 0, 0
	}
}

// LaneType returns the first result of [LanesOf].
func LaneType(t ir.Type) builtin.ScalarType {
	lane, _ := LanesOf(t)
	return lane
}

// withLanes returns the type that has the shape of t, with another lane type.
func withLanes(t ir.Type, lane builtin.ScalarType) ir.Type {
	if vec, ok := t.(VecType); ok {
		return VecType{lane, vec.Len}
	}
	return lane
}

func laneCount(t ir.Type) int {
	_, n := LanesOf(t)
	return n
}
