package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestSaxpy(t *testing.T) {
	const n, a = 150, float32(2.5)
	x, y := randomFloats[float32](1, n), randomFloats[float32](2, n)
	want := make([]float32, n)
	for i := range want {
		want[i] = a*x[i] + y[i]
	}
	run(t, "saxpy", func(p *kerneltest.Program) {
		out := kerneltest.Upload(p, y...)
		p.Launch("saxpy", covering(device.Dim{n}, device.Dim{64}), count(n), device.Scalar(a), kerneltest.Upload(p, x...), out)
		kerneltest.Expect(p, out, want, nearly)
	})
}
