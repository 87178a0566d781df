package examples_test

import (
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestHistogram(t *testing.T) {
	const shift, bins = 1, 128
	bytes, want := make([]uint8, 1000), make([]uint32, bins)
	for i := range bytes {
		bytes[i] = uint8(i * i)
		want[bytes[i]>>shift]++
	}
	run(t, "histogram", func(p *kerneltest.Program) {
		hist := kerneltest.Zeros[uint32](p, bins)
		p.Launch("histogram", device.LaunchOptions{Grid: device.Dim{3}, Block: device.Dim{50}, Shared: 4 * bins},
			count(len(bytes)), count(shift), kerneltest.Upload(p, bytes...), hist)
		kerneltest.Expect(p, hist, want)
	})
}
