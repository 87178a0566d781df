package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestSgemmBlocked(t *testing.T) {
	const m, n, k, alpha, beta = 70, 67, 19, 1.5, -0.25
	a, b, old := randomFloats[float32](1, m*k), randomFloats[float32](2, k*n), randomFloats[float32](3, m*n)
	want := make([]float32, m*n)
	for i := range want {
		for j := range k {
			want[i] += a[i/n*k+j] * b[j*n+i%n]
		}
		want[i] = alpha*want[i] + beta*old[i]
	}
	run(t, "sgemm_blocked", func(p *kerneltest.Program) {
		c := kerneltest.Upload(p, old...)
		p.Launch("sgemm_blocked", device.LaunchOptions{Grid: device.Dim{2, 2}, Block: device.Dim{128}},
			count(m), count(n), count(k), device.Scalar[float32](alpha),
			kerneltest.Upload(p, a...), kerneltest.Upload(p, b...), device.Scalar[float32](beta), c)
		kerneltest.Expect(p, c, want, nearly)
	})
}
