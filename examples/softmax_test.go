package examples_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestSoftmax(t *testing.T) {
	const rows, cols = 3, 300
	in := randomFloats[float32](1, rows*cols)
	for i := range in {
		in[i] = 5*in[i] + float32(i/cols-1)*200 // In f32, the exponentials of two rows are out of range.
	}
	var want []float32
	for row := range slices.Chunk(in, cols) {
		var sum float64
		for _, x := range row {
			sum += math.Exp(float64(x))
		}
		for _, x := range row {
			want = append(want, float32(math.Exp(float64(x))/sum))
		}
	}
	run(t, "softmax", func(p *kerneltest.Program) {
		out := kerneltest.Zeros[float32](p, len(want))
		p.Launch("softmax", device.LaunchOptions{Grid: device.Dim{rows}, Block: device.Dim{128}}, count(cols), kerneltest.Upload(p, in...), out)
		kerneltest.Expect(p, out, want, nearly)
	})
}
