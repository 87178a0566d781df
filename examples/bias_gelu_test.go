package examples_test

import (
	"math"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestBiasGelu(t *testing.T) {
	const rows, cols4 = 13, 11
	in, bias := randomFloats[float32](1, 4*rows*cols4), randomFloats[float32](2, 4*cols4)
	want := make([]float32, len(in))
	for i := range want {
		in[i] *= 6 // far enough for tanh to level out
		x := float64(in[i] + bias[i%len(bias)])
		want[i] = float32(x / 2 * (1 + math.Tanh(math.Sqrt(2/math.Pi)*(x+0.044715*x*x*x))))
	}
	run(t, "bias_gelu", func(p *kerneltest.Program) {
		out := kerneltest.Zeros[float32](p, len(want))
		p.Launch("bias_gelu", covering(device.Dim{rows * cols4}, device.Dim{64}), count(rows*cols4), count(cols4),
			kerneltest.Upload(p, in...), kerneltest.Upload(p, bias...), out)
		kerneltest.Expect(p, out, want, nearly)
	})
}
