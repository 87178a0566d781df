package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestSgemmTiled(t *testing.T) {
	const m, n, k = 20, 35, 40
	a, b, want := randomFloats[float32](1, m*k), randomFloats[float32](2, k*n), make([]float32, m*n)
	for i := range want {
		for j := range k {
			want[i] += a[i/n*k+j] * b[j*n+i%n]
		}
	}
	run(t, "sgemm_tiled", func(p *kerneltest.Program) {
		c := kerneltest.Zeros[float32](p, len(want))
		p.Launch("sgemm_tiled", covering(device.Dim{n, m}, device.Dim{16, 16}),
			count(m), count(n), count(k), kerneltest.Upload(p, a...), kerneltest.Upload(p, b...), c)
		kerneltest.Expect(p, c, want, nearly)
	})
}
