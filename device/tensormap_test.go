package device_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func TestTensorMapLimits(t *testing.T) {
	type (
		layout = device.TensorLayout
		im2col = device.Im2col
	)
	d := devicetest.Open(t)
	devicetest.NeedTarget(t, d, isa.SM90)
	tensor := devicetest.Alloc[int32](t, d, 1024)
	square, box, image := []int{32, 32}, []int{8, 8}, []int{2, 8, 8, 8}
	for _, test := range []struct {
		layout layout
		want   string
	}{
		{layout{Shape: square, Box: []int{256, 4}}, ""},
		{layout{Shape: square, Box: box, Swizzle: 32, Steps: []int{8, 1}}, ""},
		{layout{Shape: []int{2, 3}, Strides: []int{1020, 1}, Box: box}, ""},
		{layout{Shape: image, Im2col: &im2col{Lower: []int{-128, 0}, Upper: []int{127, -7}, Channels: 8, Pixels: 1024}}, ""},

		{layout{Box: box}, "tensor map: the shape has rank 0; expected 1 to 5"},
		{layout{Shape: make([]int, 6), Box: box}, "rank 6"},
		{layout{Shape: square}, "either a tiled box or an im2col box"},
		{layout{Shape: image, Box: box, Im2col: &im2col{}}, "either a tiled box or an im2col box"},
		{layout{Shape: []int{0, 32}, Box: box}, "shape [0 32]: expected each to be 1 to 4294967296"},
		{layout{Shape: []int{33, 32}, Box: box}, "reaches past the buffer's 1024 elements"},
		{layout{Shape: []int{1 << 32, 1 << 32, 4}, Box: []int{1, 1, 4}}, "reaches past"},
		{layout{Shape: []int{1 << 32, 4}, Strides: []int{1 << 37, 1}, Box: box}, "reaches past"},
		{layout{Shape: []int{2, 5}, Strides: []int{1020, 1}, Box: box}, "reaches past"},
		{layout{Shape: []int{8, 6}, Box: box}, "the stride of dimension 0 is 24 bytes; expected a multiple of 16"},
		{layout{Shape: []int{1, 4}, Strides: []int{1 << 38, 1}, Box: box}, "expected each to be 0 to 274877906943"},
		{layout{Shape: box, Strides: []int{16, 2}, Box: box}, "the innermost stride is 2; expected 1"},
		{layout{Shape: square, Box: box, Steps: []int{9, 1}}, "steps [9 1]: expected each to be 1 to 8"},
		{layout{Shape: square, Box: box, Steps: []int{1, 2}}, "the innermost step is 2; expected 1"},
		{layout{Shape: square, Box: []int{8}}, "box [8]: expected 2 numbers"},
		{layout{Shape: square, Box: []int{257, 8}}, "expected each to be 1 to 256"},
		{layout{Shape: square, Box: []int{8, 6}}, "the box is 24 bytes; expected a multiple of 16"},
		{layout{Shape: square, Box: []int{8, 12}, Swizzle: 32}, "the box is 48 bytes; expected at most the swizzle's 32"},
		{layout{Shape: square, Box: box, Swizzle: 16}, "expected 0, 32, 64 or 128"},
		{layout{Shape: square, Box: box, FillNaN: true}, "only a tensor of floats"},
		{layout{Shape: square, Im2col: &im2col{Channels: 4, Pixels: 1}}, "expected 3 to 5 for im2col"},
		{layout{Shape: image, Im2col: &im2col{Channels: 260, Pixels: 1}}, "260 channels; expected 1 to 256"},
		{layout{Shape: image, Im2col: &im2col{Channels: 4, Pixels: 1025}}, "1025 pixels; expected 1 to 1024"},
		{layout{Shape: image, Im2col: &im2col{Channels: 16, Pixels: 1}, Swizzle: 32}, "at most the swizzle's 32"},
		{layout{Shape: image, Im2col: &im2col{Lower: []int{-129, 0}, Channels: 4, Pixels: 1}}, "expected each to be -128 to 127"},
		{layout{Shape: []int{1, 2, 2, 2, 4}, Im2col: &im2col{Upper: []int{0, 0, 16}, Channels: 4, Pixels: 1}}, "-16 to 15"},
		{layout{Shape: []int{1, 2, 4}, Im2col: &im2col{Upper: []int{32768}, Channels: 4, Pixels: 1}}, "-32768 to 32767"},
		{layout{Shape: image, Im2col: &im2col{Upper: []int{0, -8}, Channels: 4, Pixels: 1}}, "leave no pixel"},
	} {
		wantError(t, errorOf(tensor.TensorMap(test.layout)), test.want)
	}

	offset, _ := tensor.Slice(1, 1024)
	wantError(t, errorOf(offset.TensorMap(layout{Shape: box, Box: box})), "misaligned; expected a multiple of 16")

	m, _ := tensor.TensorMap(layout{Shape: square, Box: box})
	launch := func(param string) error {
		return errorOf(devicetest.Kernel(t, d, header+".entry k(.param "+param+") { ret; }", "").Launch(t.Context(), device.LaunchOptions{}, m))
	}
	wantError(t, launch(".u64 p"), "found a tensor map")
	wantError(t, tensor.Free(), "")
	wantError(t, launch(".align 64 .b8 p[128]"), "the buffer has been freed")
}
