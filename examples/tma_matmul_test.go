package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestTmaMatmul(t *testing.T) {
	const m, n, k = 37, 44, 116 // No side is a whole number of tiles, and the stages are used three times.
	a, b, want := randomFloats[float32](1, m*k), randomFloats[float32](2, k*n), make([]float32, m*n)
	for i := range want {
		for j := range k {
			want[i] += a[i/n*k+j] * b[j*n+i%n]
		}
	}
	run(t, "tma_matmul", func(p *kerneltest.Program) {
		config := device.LaunchOptions{Grid: device.Dim{2, 2}, Block: device.Dim{8, 32}}
		mapA := kerneltest.TensorMap(p, kerneltest.Upload(p, a...), device.TensorLayout{Shape: []int{m, k}, Box: []int{32, 16}})
		mapB := kerneltest.TensorMap(p, kerneltest.Upload(p, b...), device.TensorLayout{Shape: []int{k, n}, Box: []int{16, 32}})
		args := func(c *device.Buffer[float32]) []device.Arg {
			return []device.Arg{count(k), mapA, mapB, kerneltest.TensorMap(p, c, device.TensorLayout{Shape: []int{m, n}, Box: []int{32, 32}})}
		}
		c := kerneltest.Zeros[float32](p, len(want))
		p.Launch("tma_matmul", config, args(c)...)
		kerneltest.Expect(p, c, want, nearly)
		expectOfNVCC(p, "tma_matmul", config, args, c)
	})
}
