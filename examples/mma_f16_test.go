package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func TestMmaF16(t *testing.T) {
	const m, n, k, planes = 32, 24, 48, 2
	halves := func(seed uint64, n int) (numbers []device.Float16) {
		for _, x := range randomFloats[float64](seed, n) {
			numbers = append(numbers, device.NewFloat16(x))
		}
		return numbers
	}
	a, bt := halves(1, m*k), halves(2, n*k)
	want := make([]float32, m*n)
	for i := range want {
		for j := range k {
			want[i] += float32(a[i/n*k+j].Float64() * bt[i%n*k+j].Float64())
		}
	}
	run(t, "mma_f16", func(p *kerneltest.Program) {
		c := kerneltest.Zeros[float32](p, m*n)
		p.Launch("mma_f16", device.LaunchOptions{Grid: device.Dim{2, m / 16}, Block: device.Dim{32, planes}},
			count(n), count(k), kerneltest.Upload(p, a...), kerneltest.Upload(p, bt...), c)
		kerneltest.Expect(p, c, want, nearly)
	}, isa.SM75, isa.SM80)
}
