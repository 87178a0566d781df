package device

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// The limits of the TMA unit.
const (
	maxRank      = 5
	maxExtent    = 1 << 32
	maxStride    = 1<<40 - 1 // bytes
	maxStep      = 8
	maxBoxSide   = 256
	maxPixels    = 1024
	tmaAlignment = 16
)

// cornerBits is the width of an im2col corner, by rank.
var cornerBits = map[int]int{3: 16, 4: 8, 5: 5}

// A copy only moves bits, so the driver's lack of narrow signed types does no harm.
var tensorElements = map[elementType]backend.TensorElement{
	"bool": backend.TensorU8, "i8": backend.TensorU8, "u8": backend.TensorU8,
	"i16": backend.TensorU16, "u16": backend.TensorU16,
	"i32": backend.TensorS32, "u32": backend.TensorU32,
	"i64": backend.TensorS64, "u64": backend.TensorU64,
	"f16": backend.TensorF16, "bf16": backend.TensorBF16,
	"f32": backend.TensorF32, "f64": backend.TensorF64,
}

// A TensorLayout says how a buffer holds a tensor, and which box of it one TMA
// copy moves. Every list is outermost first, as in the gpu dialect and NumPy,
// and counts elements. Exactly one of Box and Im2col is set.
type TensorLayout struct {
	// Shape has 1 to 5 extents, each 1 to 2^32.
	Shape []int
	// Strides has the distance between neighbours along each dimension. The
	// last is 1, and the others come to multiples of 16 bytes. Nil means dense.
	Strides []int
	// Steps makes a copy take every nth element along each dimension: 1 to 8,
	// and 1 for the last. Nil means all 1.
	Steps []int
	// Box has the sides of a tiled box, each 1 to 256. The last comes to a
	// multiple of 16 bytes.
	Box []int
	// Im2col describes an im2col box.
	Im2col *Im2col
	// Swizzle is 32, 64 or 128 to shuffle the 16-byte pieces within so many
	// bytes of shared memory, or 0. A row of the box is no wider than that.
	Swizzle int
	// FillNaN makes floats outside the tensor read as NaN, not zero.
	FillNaN bool
}

// Im2col describes the box of a tensor of shape (N, W, C), (N, H, W, C) or
// (N, D, H, W, C) that one im2col copy moves.
type Im2col struct {
	// Lower and Upper move the first and the last position of the filter from
	// the first and the last pixel, along each dimension between N and C. With
	// padding p and a filter of width w, Lower is -p and Upper is p - (w-1).
	// They fit 16, 8 or 5 signed bits at rank 3, 4 or 5. Nil means all 0.
	Lower, Upper []int
	// Channels is how many channels of each pixel are copied: 1 to 256, and a
	// multiple of 16 bytes.
	Channels int
	// Pixels is how many pixels are copied: 1 to 1024.
	Pixels int
}

// A TensorMap is the descriptor that TMA copies need. As an [Arg], it fills a
// parameter of 128 bytes. It is valid as long as its buffer.
type TensorMap struct {
	memory  *allocation
	encoded [backend.TensorMapSize]byte
}

// Bytes returns the opaque descriptor, for a kernel that takes it inside a
// struct or reads it from global memory.
func (m *TensorMap) Bytes() []byte { return slices.Clone(m.encoded[:]) }

// TensorMap returns a map of the tensor that starts at the buffer's first
// element, which is aligned to 16 bytes. The device is sm_90 or later.
func (b *Buffer[T]) TensorMap(layout TensorLayout) (*TensorMap, error) {
	m := new(TensorMap)
	err := b.use(func(back backend.Backend) error {
		if target := b.memory.device.Target(); target < isa.SM90 {
			return fmt.Errorf("the device is %s; expected %s or later", target, isa.SM90)
		}
		description, err := layout.describe(tensorElements[typeOf[T]()], b.address, b.length)
		if err != nil {
			return err
		}
		m.memory = b.memory
		m.encoded, err = back.EncodeTensorMap(description)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("tensor map: %w", err)
	}
	return m, nil
}

// describe checks the layout against a buffer, and puts it in the driver's terms.
func (l TensorLayout) describe(element backend.TensorElement, address uint64, length int) (backend.TensorMap, error) {
	m := backend.TensorMap{Element: element, Address: address, Swizzle: l.Swizzle, FillNaN: l.FillNaN}
	rank := len(l.Shape)
	switch {
	case rank < 1 || rank > maxRank:
		return m, fmt.Errorf("the shape has rank %d; expected 1 to %d", rank, maxRank)
	case address%tmaAlignment != 0:
		return m, fmt.Errorf("the buffer at %#x is misaligned; expected a multiple of %d", address, tmaAlignment)
	case (l.Box == nil) == (l.Im2col == nil):
		return m, errors.New("expected either a tiled box or an im2col box")
	case !slices.Contains([]int{0, 32, 64, 128}, l.Swizzle):
		return m, fmt.Errorf("the swizzle is %d; expected 0, 32, 64 or 128", l.Swizzle)
	case l.FillNaN && !element.IsFloat():
		return m, errors.New("only a tensor of floats can be filled with NaN")
	}
	steps := orAll(l.Steps, 1, rank)
	if err := cmp.Or(checkList("shape", l.Shape, rank, 1, maxExtent), checkList("steps", steps, rank, 1, maxStep)); err != nil {
		return m, err
	}
	if last := steps[rank-1]; last != 1 {
		return m, fmt.Errorf("the innermost step is %d; expected 1", last)
	}
	m.Extents, m.Steps = innermostFirst[uint64](l.Shape), innermostFirst[uint32](steps)

	var err error
	if m.Strides, err = l.byteStrides(element.Size(), length); err != nil {
		return m, err
	}
	if l.Im2col != nil {
		if m.Im2col, err = l.Im2col.describe(l.Shape); err != nil {
			return m, err
		}
		return m, l.checkRow(l.Im2col.Channels * element.Size())
	}
	if err := checkList("box", l.Box, rank, 1, maxBoxSide); err != nil {
		return m, err
	}
	m.Box = innermostFirst[uint32](l.Box)
	return m, l.checkRow(l.Box[rank-1] * element.Size())
}

// byteStrides returns the strides of all dimensions but the innermost,
// innermost first, if the tensor fits a buffer of that length.
func (l TensorLayout) byteStrides(elementSize, length int) ([]uint64, error) {
	rank := len(l.Shape)
	if l.Strides != nil {
		if err := checkList("strides", l.Strides, rank, 0, maxStride/elementSize); err != nil {
			return nil, err
		}
		if last := l.Strides[rank-1]; last != 1 {
			return nil, fmt.Errorf("the innermost stride is %d; expected 1", last)
		}
	}
	var strides []uint64
	reach := 1 // the elements that the dimensions so far span
	for i, extent := range slices.Backward(l.Shape) {
		stride := reach
		if l.Strides != nil {
			stride = l.Strides[i]
		}
		high, span := bits.Mul64(uint64(extent-1), uint64(stride))
		if reach > length || high != 0 || span > uint64(length-reach) {
			return nil, fmt.Errorf("the tensor of shape %v reaches past the buffer's %d elements", l.Shape, length)
		}
		reach += int(span)
		if i == rank-1 {
			continue
		}
		bytes := stride * elementSize
		if bytes%tmaAlignment != 0 || bytes > maxStride {
			return nil, fmt.Errorf("the stride of dimension %d is %d bytes; expected a multiple of %d below 2^40", i, bytes, tmaAlignment)
		}
		strides = append(strides, uint64(bytes))
	}
	return strides, nil
}

// checkRow checks the bytes of the innermost side of the box.
func (l TensorLayout) checkRow(bytes int) error {
	if bytes%tmaAlignment != 0 {
		return fmt.Errorf("the innermost side of the box is %d bytes; expected a multiple of %d", bytes, tmaAlignment)
	}
	if l.Swizzle != 0 && bytes > l.Swizzle {
		return fmt.Errorf("the innermost side of the box is %d bytes; expected at most the swizzle's %d", bytes, l.Swizzle)
	}
	return nil
}

func (box *Im2col) describe(shape []int) (*backend.Im2col, error) {
	width, ok := cornerBits[len(shape)]
	switch {
	case !ok:
		return nil, fmt.Errorf("the shape has rank %d; expected 3 to %d for im2col", len(shape), maxRank)
	case box.Channels < 1 || box.Channels > maxBoxSide:
		return nil, fmt.Errorf("the box has %d channels; expected 1 to %d", box.Channels, maxBoxSide)
	case box.Pixels < 1 || box.Pixels > maxPixels:
		return nil, fmt.Errorf("the box has %d pixels; expected 1 to %d", box.Pixels, maxPixels)
	}
	image, bound := shape[1:len(shape)-1], 1<<(width-1)
	lower, upper := orAll(box.Lower, 0, len(image)), orAll(box.Upper, 0, len(image))
	if err := cmp.Or(
		checkList("lower corner", lower, len(image), -bound, bound-1),
		checkList("upper corner", upper, len(image), -bound, bound-1),
	); err != nil {
		return nil, err
	}
	for i, extent := range image {
		if extent+upper[i] <= lower[i] {
			return nil, fmt.Errorf("the corners %v and %v leave no pixel of an image of shape %v", lower, upper, image)
		}
	}
	return &backend.Im2col{
		Lower: innermostFirst[int32](lower), Upper: innermostFirst[int32](upper),
		Channels: uint32(box.Channels), Pixels: uint32(box.Pixels),
	}, nil
}

func checkList(name string, list []int, count, least, most int) error {
	if len(list) != count {
		return fmt.Errorf("%s %v: expected %s", name, list, counted(count, "number"))
	}
	if slices.Min(list) < least || slices.Max(list) > most {
		return fmt.Errorf("%s %v: expected each to be %d to %d", name, list, least, most)
	}
	return nil
}

// orAll returns list, or count copies of value if it is nil.
func orAll(list []int, value, count int) []int {
	if list == nil {
		return slices.Repeat([]int{value}, count)
	}
	return list
}

func innermostFirst[T int32 | uint32 | uint64](list []int) []T {
	reversed := make([]T, 0, len(list))
	for _, n := range slices.Backward(list) {
		reversed = append(reversed, T(n))
	}
	return reversed
}
