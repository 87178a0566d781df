// Package tma works out which bytes a tensor copy moves.
//
// The driver's encoding of a tensor map is secret, so the simulator has its own
// of the same size. [Map.Tile], [Map.Rows] and [Map.Im2col] walk the box of one
// copy in the order in which it lies in shared memory, and [Map.Swizzled] then
// shuffles that order.
package tma

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"

	"github.com/gpuopt/gpuopt/device/internal/backend"
)

const (
	// MaxRank is the most dimensions of a tensor.
	MaxRank = 5
	// Chunk is the bytes that swizzling moves together, and to which a tensor
	// and its rows are aligned.
	Chunk = 16

	magic      = 0x616D7470 // "ptma"
	maxSide    = 256
	maxStep    = 8
	maxPixels  = 1024
	maxSwizzle = 3
)

// A Map is a tensor map. Dimensions are innermost first.
type Map struct {
	Address uint64
	Strides [MaxRank - 1]uint64 // in bytes, of all dimensions but the first
	Last    [MaxRank]uint32     // the last index along each dimension
	// Box has the sides of a tile, or the channels and the pixels of an im2col copy.
	Box          [MaxRank]uint16
	Lower, Upper [MaxRank - 2]int16
	Steps        [MaxRank]uint8
	Rank         uint8
	Element      backend.TensorElement
	// Swizzle is 0 for none, or else the power of two by which its span exceeds a [Chunk].
	Swizzle           uint8
	FillNaN, IsIm2col bool
	Magic             uint32
}

// Encode returns the bytes of a valid map.
func Encode(t backend.TensorMap) (encoded [backend.TensorMapSize]byte) {
	m := Map{Address: t.Address, Rank: uint8(len(t.Extents)), Element: t.Element, FillNaN: t.FillNaN, Magic: magic}
	copy(m.Strides[:], t.Strides)
	for i, extent := range t.Extents {
		m.Last[i], m.Steps[i] = uint32(extent-1), uint8(t.Steps[i])
	}
	for i, side := range t.Box {
		m.Box[i] = uint16(side)
	}
	if t.Swizzle != 0 {
		m.Swizzle = uint8(bits.TrailingZeros(uint(t.Swizzle / Chunk)))
	}
	if box := t.Im2col; box != nil {
		m.IsIm2col, m.Box[0], m.Box[1] = true, uint16(box.Channels), uint16(box.Pixels)
		for i := range box.Lower {
			m.Lower[i], m.Upper[i] = int16(box.Lower[i]), int16(box.Upper[i])
		}
	}
	m.Put(&encoded)
	return encoded
}

// Put writes the encoding of m.
func (m *Map) Put(encoded *[backend.TensorMapSize]byte) {
	_, _ = binary.Encode(encoded[:], binary.LittleEndian, m) // It has a fixed size that fits.
}

// Decode undoes [Encode]. A kernel may have changed the map, so see [Map.Check].
func Decode(encoded *[backend.TensorMapSize]byte) (*Map, error) {
	m := new(Map)
	if _, err := binary.Decode(encoded[:], binary.LittleEndian, m); err != nil || m.Magic != magic {
		return nil, errors.New("these 128 bytes are no tensor map of the simulator")
	}
	return m, nil
}

// Check returns what keeps a copy from using m.
func (m *Map) Check() error {
	if m.Rank == 0 || m.Rank > MaxRank || m.Element > backend.TensorBF16 || m.Swizzle > maxSwizzle {
		return errors.New("the tensor map has an impossible rank, element type or swizzle")
	}
	for i := range m.Rank {
		fits := m.Box[i] >= 1 && m.Box[i] <= maxSide
		if m.IsIm2col && i > 0 {
			fits = m.Box[1] >= 1 && m.Box[1] <= maxPixels
		}
		if !fits || m.Steps[i] < 1 || m.Steps[i] > maxStep {
			return fmt.Errorf("the tensor map has an impossible box or step in dimension %d", i)
		}
	}
	if m.RowBytes()%Chunk != 0 {
		return fmt.Errorf("a row of the box has %d bytes; expected a multiple of %d", m.RowBytes(), Chunk)
	}
	return nil
}

// RowBytes returns the size of the box's innermost dimension.
func (m *Map) RowBytes() int { return int(m.Box[0]) * m.Element.Size() }

// Swizzled returns where the byte that would be at a shared address is instead.
func (m *Map) Swizzled(address uint64) uint64 {
	const line = 128
	return address ^ address/line%(1<<m.Swizzle)*Chunk
}
