package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func TestAsyncPipeline(t *testing.T) {
	const n4, tile = 700, 64 // Each of two cubes goes round its buffers more than twice.
	in, want := randomFloats[float32](1, 4*n4), make([]float32, n4)
	for i := range want {
		if next := i/tile*tile + (i+1)%tile; next < n4 {
			for lane := range 4 {
				want[i] += in[4*i+lane] * in[4*next+lane]
			}
		}
	}
	run(t, "async_pipeline", func(p *kerneltest.Program) {
		out := kerneltest.Zeros[float32](p, n4)
		p.Launch("async_pipeline", device.LaunchOptions{Grid: device.Dim{2}, Block: device.Dim{tile}}, count(n4), kerneltest.Upload(p, in...), out)
		kerneltest.Expect(p, out, want, nearly)
	}, isa.SM80, isa.SM90)
}
