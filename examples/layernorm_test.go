package examples_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestLayernorm(t *testing.T) {
	const rows, cols, eps = 7, 75, 0.01
	in, gamma, beta := randomFloats[float32](1, rows*cols), randomFloats[float32](2, cols), randomFloats[float32](3, cols)
	var want []float32
	for row := range slices.Chunk(in, cols) {
		var mean, variance float32
		for _, x := range row {
			mean += x / cols
		}
		for _, x := range row {
			variance += (x - mean) * (x - mean) / cols
		}
		for col, x := range row {
			want = append(want, (x-mean)/float32(math.Sqrt(float64(variance+eps)))*gamma[col]+beta[col])
		}
	}
	run(t, "layernorm", func(p *kerneltest.Program) {
		out := kerneltest.Zeros[float32](p, len(want))
		p.Launch("layernorm", device.LaunchOptions{Grid: device.Dim{3}, Block: device.Dim{32, 3}}, count(rows), count(cols), device.Scalar[float32](eps),
			kerneltest.Upload(p, in...), kerneltest.Upload(p, gamma...), kerneltest.Upload(p, beta...), out)
		kerneltest.Expect(p, out, want, nearly)
	})
}
