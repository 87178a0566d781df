package backend

// TensorMapSize is the bytes of an encoded tensor map.
const TensorMapSize = 128

// A TensorMap describes a tensor in global memory, and the box of it that one
// TMA copy moves. Dimensions are innermost first, as in PTX and in the driver.
// Nothing is interleaved.
type TensorMap struct {
	Element TensorElement
	// Address is that of the first element.
	Address uint64
	// Extents has the elements along each dimension. Its length is the rank.
	Extents []uint64
	// Strides has the bytes between neighbours along each dimension but the
	// innermost, which is dense: Strides[i] belongs to Extents[i+1].
	Strides []uint64
	// Steps has the traversal stride along each dimension, in elements. The first is 1.
	Steps []uint32
	// Box has the sides of a tiled box. It is nil if Im2col is set.
	Box    []uint32
	Im2col *Im2col
	// Swizzle is the bytes within which 16-byte pieces are shuffled in shared
	// memory: 32, 64 or 128, or 0 for none.
	Swizzle int
	// FillNaN makes elements outside the tensor read as NaN, not zero.
	FillNaN bool
}

// Im2col describes the box of an im2col map over a tensor {C, W, [H, [D,]] N}.
type Im2col struct {
	// Lower and Upper offset the corners of the bounding box from those of the
	// tensor, along W, H and D: the box runs from Lower[i] to
	// Extents[i+1]-1+Upper[i].
	Lower, Upper []int32
	// Channels and Pixels are how many of each one copy moves.
	Channels, Pixels uint32
}

// TensorElement is the element type of a tensor map.
type TensorElement uint8

// The element types, numbered as the driver numbers them.
const (
	TensorU8 TensorElement = iota
	TensorU16
	TensorU32
	TensorS32
	TensorU64
	TensorS64
	TensorF16
	TensorF32
	TensorF64
	TensorBF16
)

var tensorElementSizes = [...]int{
	TensorU8:  1,
	TensorU16: 2, TensorF16: 2, TensorBF16: 2,
	TensorU32: 4, TensorS32: 4, TensorF32: 4,
	TensorU64: 8, TensorS64: 8, TensorF64: 8,
}

// Size returns the bytes of one element.
func (e TensorElement) Size() int { return tensorElementSizes[e] }

// IsFloat reports whether e has a NaN.
func (e TensorElement) IsFloat() bool { return e >= TensorF16 }
