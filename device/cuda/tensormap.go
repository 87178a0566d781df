package cuda

import (
	"errors"
	"unsafe"

	"github.com/gpuopt/gpuopt/device/internal/backend"
)

// tensorMapAlignment is that of CUtensorMap, which Go cannot declare.
const tensorMapAlignment = 128

func (g *gpu) EncodeTensorMap(m backend.TensorMap) ([backend.TensorMapSize]byte, error) {
	d := g.driver
	if d.EncodeTiled == nil || d.EncodeIm2col == nil {
		return [backend.TensorMapSize]byte{}, errors.New("this driver has no tensor maps; expected that of CUDA 12 or later")
	}
	room := make([]byte, backend.TensorMapSize+tensorMapAlignment)
	out := room[-uintptr(unsafe.Pointer(&room[0]))%tensorMapAlignment:]

	// Rank 1 has no strides, but gets a valid pointer all the same.
	strides := make([]uint64, len(m.Extents))
	copy(strides, m.Strides)
	element, rank, swizzle, fill := int32(m.Element), uint32(len(m.Extents)), swizzles[m.Swizzle], int32(fillZero)
	if m.FillNaN {
		fill = fillNaN
	}
	err := g.call("cannot encode the tensor map", func() result {
		if box := m.Im2col; box != nil {
			return d.EncodeIm2col(&out[0], element, rank, m.Address, &m.Extents[0], &strides[0],
				&box.Lower[0], &box.Upper[0], box.Channels, box.Pixels, &m.Steps[0],
				interleaveNone, swizzle, l2PromotionNone, fill)
		}
		return d.EncodeTiled(&out[0], element, rank, m.Address, &m.Extents[0], &strides[0],
			&m.Box[0], &m.Steps[0], interleaveNone, swizzle, l2PromotionNone, fill)
	})
	return [backend.TensorMapSize]byte(out), err
}
