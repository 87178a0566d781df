package examples_test

import (
	"os/exec"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

var nvccPTX = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("nvcc", "-w", "-arch=sm_90", "-ptx", "-o", "-", "testdata/tma.cu").CombinedOutput() //nolint:noctx // It serves several tests.
})

// expectOfNVCC checks that the kernel of that name in testdata/tma.cu gives the
// bits that ours did. So the lowering and the simulator cannot hide a mistake
// that they share, such as an order of coordinates.
func expectOfNVCC(p *kerneltest.Program, name string, config device.LaunchOptions, args func(out *device.Buffer[float32]) []device.Arg, ours *device.Buffer[float32]) {
	p.Run("nvcc", func(t *testing.T) {
		testtool.Need(t, "nvcc")
		ptx, err := nvccPTX()
		if err != nil {
			t.Fatalf("nvcc: %v\n%s", err, ptx)
		}
		theirs := devicetest.Alloc[float32](t, p.Device, ours.Len())
		devicetest.Launch(t, devicetest.Kernel(t, p.Device, string(ptx), name), config, args(theirs)...)
		if diff := cmp.Diff(devicetest.Read(t, theirs), devicetest.Read(t, ours)); diff != "" {
			t.Errorf("the results differ (-nvcc +ours):\n%s", diff)
		}
	})
}
