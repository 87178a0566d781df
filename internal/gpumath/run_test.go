package gpumath_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

// kernelText takes floats of any format as the low bits of u64s.
const kernelText = `gpu.kernel @NAME {
^entry(%xs: !gpu.ptr<u64, global>, %ys: !gpu.ptr<u64, global>):
  %i = gpu.builtin [which = absolute_pos_x] : u32
  %x64 = gpu.load (%xs, %i)
  %y64 = gpu.load (%ys, %i)
  %xb = gpu.cast (%x64) : BITS
  %yb = gpu.cast (%y64) : BITS
  %x = gpu.bitcast (%xb) : FLOAT
  %y = gpu.bitcast (%yb) : FLOAT
  BODY
  %rb = gpu.bitcast (%r) : BITS
  %r64 = gpu.cast (%rb) : u64
  gpu.store (%r64, %xs, %i)
}
`

// kernel returns a kernel whose body computes %r from %x and %y.
func kernel(name string, t format, body string) string {
	return strings.NewReplacer("NAME", name, "BITS", fmt.Sprint("u", t.bits), "FLOAT", t.name).Replace(strings.Replace(kernelText, "BODY", body, 1))
}

// on returns the op, with as many of the operands as it takes.
func (f function) on(operands ...string) string {
	return fmt.Sprintf("gpu.%s (%s)", f.name, strings.Join(operands[:f.operands], ", "))
}

func (f function) kernel(t format, flags string) string {
	return kernel(f.name, t, "%r = "+f.on("%x", "%y")+flags)
}

func compile(t *testing.T, text string, options gpuopt.Options) string {
	t.Helper()
	result, err := gpuopt.Compile(t.Context(), diag.NewSource("test.mlir", text), options)
	if err != nil {
		t.Fatal(err)
	}
	return result.PTX
}

// evaluate returns the bits that the PTX of a [kernel] gives at each point.
func evaluate(t *testing.T, ptx string, in format, points []point) []uint64 {
	t.Helper()
	const block = 64
	blocks := (len(points) + block - 1) / block
	xs, ys := make([]uint64, blocks*block), make([]uint64, blocks*block)
	for i, p := range points {
		xs[i], ys[i] = in.Round(p.x), in.Round(p.y)
	}
	d := devicetest.OpenWith(t, sim.Options{})
	results := devicetest.Upload(t, d, xs)
	devicetest.Launch(t, devicetest.Kernel(t, d, ptx, ""), device.LaunchOptions{Grid: device.Dim{blocks}, Block: device.Dim{block}},
		results, devicetest.Upload(t, d, ys))
	return devicetest.Read(t, results)[:len(points)]
}
