package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestPrefixScan(t *testing.T) {
	const n, units, cubes = 400, 160, 3
	in, wantOut, wantTotals := make([]int32, n), make([]int32, n), make([]int32, cubes)
	for i, x := range randomFloats[float32](1, n) {
		in[i], wantOut[i] = int32(1000*x), wantTotals[i/units]
		wantTotals[i/units] += in[i]
	}
	run(t, "prefix_scan", func(p *kerneltest.Program) {
		out, totals := kerneltest.Zeros[int32](p, n), kerneltest.Zeros[int32](p, cubes)
		p.Launch("prefix_scan", covering(device.Dim{n}, device.Dim{units}), count(n), kerneltest.Upload(p, in...), out, totals)
		kerneltest.Expect(p, out, wantOut)
		kerneltest.Expect(p, totals, wantTotals)
	})
}
