package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestTranspose(t *testing.T) {
	const rows, cols = 45, 70
	in, want := randomFloats[float32](1, rows*cols), make([]float32, rows*cols)
	for i, x := range in {
		want[i%cols*rows+i/cols] = x
	}
	run(t, "transpose", func(p *kerneltest.Program) {
		out := kerneltest.Zeros[float32](p, len(want))
		config := covering(device.Dim{cols, rows}, device.Dim{32, 32})
		config.Block = device.Dim{32, 8}
		p.Launch("transpose", config, count(rows), count(cols), kerneltest.Upload(p, in...), out)
		kerneltest.Expect(p, out, want)
	})
}
