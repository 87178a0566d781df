package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestSpmvCSR(t *testing.T) {
	const rows, cols = 70, 50
	starts, columns := []int32{0}, []int32{}
	for row := range rows {
		for j := range row % 6 {
			columns = append(columns, int32((row*7+j*11)%cols))
		}
		starts = append(starts, int32(len(columns)))
	}
	values, x, want := randomFloats[float32](1, len(columns)), randomFloats[float32](2, cols), make([]float32, rows)
	for row := range want {
		for j := starts[row]; j < starts[row+1]; j++ {
			want[row] += values[j] * x[columns[j]]
		}
	}
	run(t, "spmv_csr", func(p *kerneltest.Program) {
		y := kerneltest.Zeros[float32](p, rows)
		p.Launch("spmv_csr", covering(device.Dim{rows}, device.Dim{32}), count(rows), kerneltest.Upload(p, starts...),
			kerneltest.Upload(p, columns...), kerneltest.Upload(p, values...), kerneltest.Upload(p, x...), y)
		kerneltest.Expect(p, y, want, nearly)
	})
}
