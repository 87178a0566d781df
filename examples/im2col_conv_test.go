package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestIm2colConv(t *testing.T) {
	const batch, height, width, channels, outputs = 4, 5, 7, 16, 8
	const pixels, taps = batch * height * width, 3 * 3
	images, weights := randomFloats[float32](1, pixels*channels), randomFloats[float32](2, taps*channels*outputs)
	want := make([]float32, pixels*outputs)
	for i := range want {
		pixel := i / outputs
		for tap := range taps {
			dy, dx := tap/3-1, tap%3-1
			if y, x := pixel/width%height+dy, pixel%width+dx; y < 0 || y >= height || x < 0 || x >= width {
				continue
			}
			for c := range channels {
				want[i] += images[(pixel+dy*width+dx)*channels+c] * weights[(tap*channels+c)*outputs+i%outputs]
			}
		}
	}
	run(t, "im2col_conv", func(p *kerneltest.Program) {
		config := covering(device.Dim{pixels, outputs / 4}, device.Dim{64, 1})
		patches := kerneltest.TensorMap(p, kerneltest.Upload(p, images...), device.TensorLayout{
			Shape:  []int{batch, height, width, channels},
			Im2col: &device.Im2col{Lower: []int{-1, -1}, Upper: []int{-1, -1}, Channels: 8, Pixels: 64},
		})
		args := func(out *device.Buffer[float32]) []device.Arg {
			return []device.Arg{count(batch), count(height), count(width), count(channels), patches, kerneltest.Upload(p, weights...), out}
		}
		out := kerneltest.Zeros[float32](p, len(want))
		p.Launch("im2col_conv", config, args(out)...)
		kerneltest.Expect(p, out, want, nearly)
		expectOfNVCC(p, "im2col_conv", config, args, out)
	})
}
