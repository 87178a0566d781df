package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestMandelbrot(t *testing.T) {
	// So few steps, on so coarse a grid, do not depend on how they are rounded.
	const w, h, x0, y0, step, limit = 21, 13, -2.0625, -0.8125, 0.125, 10
	want := make([]int32, w*h)
	for i := range want {
		c := complex(x0+step*float64(i%w), y0+step*float64(i/w))
		for z := 0i; want[i] < limit && real(z)*real(z)+imag(z)*imag(z) <= 4; z = z*z + c {
			want[i]++
		}
	}
	run(t, "mandelbrot", func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int32](p, len(want))
		p.Launch("mandelbrot", covering(device.Dim{w, h}, device.Dim{8, 8}), count(w), count(h),
			device.Scalar[float32](x0), device.Scalar[float32](y0), device.Scalar[float32](step), count(limit), out)
		kerneltest.Expect(p, out, want)
	})
}
