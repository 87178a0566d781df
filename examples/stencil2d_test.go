package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestStencil2D(t *testing.T) {
	const w, h, alpha = 37, 19, 0.2
	in, want := randomFloats[float64](1, w*h), make([]float64, w*h)
	at := func(x, y int) float64 { return in[min(max(y, 0), h-1)*w+min(max(x, 0), w-1)] }
	for i, u := range in {
		x, y := i%w, i/w
		want[i] = u + alpha*(at(x, y-1)+at(x, y+1)+at(x-1, y)+at(x+1, y)-4*u)
	}
	run(t, "stencil2d", func(p *kerneltest.Program) {
		out := kerneltest.Zeros[float64](p, len(want))
		p.Launch("stencil2d", covering(device.Dim{w, h}, device.Dim{16, 8}),
			count(w), count(h), device.Scalar(alpha), kerneltest.Upload(p, in...), out)
		kerneltest.Expect(p, out, want, nearly)
	})
}
