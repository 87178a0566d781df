// Package devicetest gives a test the device to run on, and takes the error
// checks out of using it.
//
// The device is the simulator, unless the environment has GPUOPT_DEVICE=cuda.
// So every test that calls [Open] is also a test for a GPU, and one that embeds
// its inputs can be carried there:
//
//	go test -c ./internal/devicetest
//	GPUOPT_DEVICE=cuda ./devicetest.test
//
// This package's own tests are the suite that both back ends must pass.
package devicetest

import (
	"os"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/cuda"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const variable = "GPUOPT_DEVICE"

// Open returns the device under test, and closes it when the test ends. The
// simulator also looks for races and uninitialized reads.
func Open(t testing.TB) *device.Device {
	t.Helper()
	return OpenWith(t, sim.Options{Sanitize: true})
}

// OpenWith is [Open] with other options for the simulator.
func OpenWith(t testing.TB, options sim.Options) *device.Device {
	t.Helper()
	var (
		d   *device.Device
		err error
	)
	switch name := os.Getenv(variable); name {
	case "", "sim":
		d, err = sim.Open(options)
	case "cuda":
		d, err = cuda.Open(cuda.Options{})
	default:
		t.Fatalf("%s is %q; expected sim or cuda", variable, name)
	}
	check(t, err)
	t.Cleanup(func() { check(t, d.Close()) })
	return d
}

// NeedSimulator skips, on a GPU, a test of a fault or of an endless kernel,
// which would spoil the GPU for the tests after it.
func NeedSimulator(t testing.TB) {
	t.Helper()
	if os.Getenv(variable) == "cuda" {
		t.Skip("only the simulator recovers from this")
	}
}

// NeedTarget skips a test on a GPU that is older than a target.
func NeedTarget(t testing.TB, d *device.Device, target isa.Target) {
	t.Helper()
	if os.Getenv(variable) == "cuda" && d.Target().Number() < target.Number() {
		t.Skipf("%s is %s, and the test needs %s", d.Name(), d.Target(), target)
	}
}

// Kernel loads PTX, and returns the kernel with that name, or the only one for "".
func Kernel(t testing.TB, d *device.Device, ptx, name string) *device.Kernel {
	t.Helper()
	module, err := d.Load(t.Context(), diag.NewSource("test.ptx", ptx))
	check(t, err)
	kernel, err := module.Kernel(name)
	check(t, err)
	return kernel
}

// Alloc is [device.Alloc] that ends the test on an error.
func Alloc[T device.Element](t testing.TB, d *device.Device, length int) *device.Buffer[T] {
	t.Helper()
	buffer, err := device.Alloc[T](d, length)
	check(t, err)
	return buffer
}

// Upload is [device.Upload] that ends the test on an error.
func Upload[T device.Element](t testing.TB, d *device.Device, data []T) *device.Buffer[T] {
	t.Helper()
	buffer, err := device.Upload(d, data)
	check(t, err)
	return buffer
}

// Read is [device.Buffer.Read] that ends the test on an error.
func Read[T device.Element](t testing.TB, buffer *device.Buffer[T]) []T {
	t.Helper()
	data, err := buffer.Read()
	check(t, err)
	return data
}

// Launch is [device.Kernel.Launch] that ends the test on an error.
func Launch(t testing.TB, kernel *device.Kernel, config device.LaunchOptions, args ...device.Arg) {
	t.Helper()
	_, err := kernel.Launch(t.Context(), config, args...)
	check(t, err)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
