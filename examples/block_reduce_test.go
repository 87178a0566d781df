package examples_test

import (
	"math"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestBlockReduce(t *testing.T) {
	const start = 5
	x, want := randomFloats[float32](1, 1000), float32(start)
	for i := range x {
		x[i] = float32(math.Round(float64(100 * x[i]))) // Whole numbers have one sum, in any order.
		want += x[i]
	}
	run(t, "block_reduce", func(p *kerneltest.Program) {
		total := kerneltest.Upload[float32](p, start)
		p.Launch("block_reduce", device.LaunchOptions{Grid: device.Dim{3}, Block: device.Dim{96}}, count(len(x)), kerneltest.Upload(p, x...), total)
		kerneltest.Expect(p, total, []float32{want})
	})
}
