package devicetest

import (
	"context"
	_ "embed"
	"errors"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var (
	//go:embed testdata/suite.ptx
	suitePTX string
	//go:embed testdata/tma.ptx
	tmaPTX string
)

func expect[T device.Element](t *testing.T, buffer *device.Buffer[T], want ...T) {
	t.Helper()
	if diff := cmp.Diff(want, Read(t, buffer)); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func ramp[T uint32 | float32](n int) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(i)
	}
	return values
}

func TestKernelsAssemble(t *testing.T) {
	check(t, errors.Join(testtool.Assemble(t, suitePTX), testtool.Assemble(t, tmaPTX)))
}

func TestMemory(t *testing.T) {
	d := Open(t)
	// Memory that has been used before is zero again.
	for range 2 {
		b := Alloc[int64](t, d, 3)
		if b.Address()%256 != 0 {
			t.Errorf("the address %#x is not a multiple of 256", b.Address())
		}
		expect(t, b, 0, 0, 0)
		check(t, b.Write([]int64{math.MinInt64, -1, 7}))
		expect(t, b, math.MinInt64, -1, 7)
		check(t, b.Free())
	}
}

func TestSaxpy(t *testing.T) {
	const n = 1000
	d := Open(t)
	x, y := Upload(t, d, ramp[float32](n)), Upload(t, d, ramp[float32](n))
	var done, total int64
	config := device.LaunchOptions{Grid: device.Dim{8}, Block: device.Dim{128}, Progress: func(d, t int64) { done, total = d, t }}
	Launch(t, Kernel(t, d, suitePTX, "saxpy"), config, device.Scalar[int32](n), device.Scalar[float32](2.5), x, y)
	want := ramp[float32](n)
	for i := range want {
		want[i] *= 3.5
	}
	expect(t, y, want...)
	if done != 8 || total != 8 {
		t.Errorf("progress ended at %d of %d blocks, want 8 of 8", done, total)
	}
}

func TestSlicedAndBorrowedBuffers(t *testing.T) {
	d := Open(t)
	all := Upload(t, d, ramp[float32](6))
	x, err := all.Slice(1, 3)
	check(t, err)
	y, err := device.Borrow[float32](d, all.Address()+16, 2)
	check(t, err)
	Launch(t, Kernel(t, d, suitePTX, "saxpy"), device.LaunchOptions{Block: device.Dim{2}}, device.Scalar[uint32](2), device.Scalar[float32](10), x, y)
	check(t, y.Free())
	expect(t, all, 0, 1, 2, 3, 14, 25)
}

func TestParameterLayout(t *testing.T) {
	d := Open(t)
	out := Alloc[uint64](t, d, 5)
	Launch(t, Kernel(t, d, suitePTX, "widen"), device.LaunchOptions{}, device.Scalar(true), device.Scalar(-2.5),
		device.Scalar(device.NewFloat16(1)), device.Value([]uint64{1, 2, 3, 4}), device.Scalar[int32](-1), out)
	expect(t, out, 1, math.Float64bits(-2.5), 0x3C00, 4, math.MaxUint64)
}

func TestLaunchShape(t *testing.T) {
	d := Open(t)
	out := Alloc[uint32](t, d, 7)
	Launch(t, Kernel(t, d, suitePTX, "extents"), device.LaunchOptions{Grid: device.Dim{2, 3, 4}, Block: device.Dim{7, 6, 5}}, out)
	expect(t, out, 1, 2, 3, 6, 5, 4, 24*210)
}

func TestDynamicSharedMemory(t *testing.T) {
	d := Open(t)
	kernel, out := Kernel(t, d, suitePTX, "last_word"), Alloc[int32](t, d, 1)
	// Beside a static variable, 48 KiB already needs the opt-in.
	for _, size := range []int{16, 48 << 10, d.Limits().Shared - 16, 32} {
		Launch(t, kernel, device.LaunchOptions{Shared: size}, out)
		expect(t, out, int32(size))
	}
	if _, err := kernel.Launch(t.Context(), device.LaunchOptions{Shared: d.Limits().Shared}, out); err == nil || !strings.Contains(err.Error(), "static") {
		t.Errorf("with no room for the static variable, the launch gave %v", err)
	}
}

func TestModuleKeepsItsVariables(t *testing.T) {
	d := Open(t)
	first, second, out := Kernel(t, d, suitePTX, "count"), Kernel(t, d, suitePTX, "count"), Alloc[uint32](t, d, 1)
	for launches := range uint32(3) {
		Launch(t, first, device.LaunchOptions{}, out)
		expect(t, out, launches)
	}
	Launch(t, second, device.LaunchOptions{}, out)
	expect(t, out, 0)
}

func TestGoroutinesShareDevice(t *testing.T) {
	d := Open(t)
	saxpy, x := Kernel(t, d, suitePTX, "saxpy"), Upload(t, d, []float32{1})
	sums := make([]*device.Buffer[float32], 4)
	errs := make([]error, len(sums))
	var group sync.WaitGroup
	for i := range sums {
		group.Go(func() {
			sums[i], errs[i] = device.Alloc[float32](d, 1)
			for range 20 {
				_, err := saxpy.Launch(t.Context(), device.LaunchOptions{}, device.Scalar[int32](1), device.Scalar(float32(i)), x, sums[i])
				errs[i] = errors.Join(errs[i], err)
			}
		})
	}
	group.Wait()
	check(t, errors.Join(errs...))
	for i, sum := range sums {
		expect(t, sum, float32(20*i))
	}
}

func TestTiledTensorMap(t *testing.T) {
	d := Open(t)
	NeedTarget(t, d, isa.SM90)
	// Rows of 6 lie 8 apart, so the box hangs over the right and the bottom.
	m, err := Upload(t, d, ramp[uint32](24)).TensorMap(device.TensorLayout{Shape: []int{3, 6}, Strides: []int{8, 1}, Box: []int{3, 4}})
	check(t, err)
	out := Alloc[uint32](t, d, 12)
	Launch(t, Kernel(t, d, tmaPTX, "tiled"), device.LaunchOptions{}, device.Scalar[int32](48), m, out)
	expect(t, out,
		12, 13, 0, 0,
		20, 21, 0, 0,
		0, 0, 0, 0)
}

func TestIm2colTensorMap(t *testing.T) {
	d := Open(t)
	NeedTarget(t, d, isa.SM90)
	// A 2 by 3 image under a 1 by 3 filter, padded left and right: the filter's
	// first tap sees w = -1, 0 and 1 of each row.
	box := &device.Im2col{Lower: []int{0, -1}, Upper: []int{0, -1}, Channels: 4, Pixels: 6}
	m, err := Upload(t, d, ramp[uint32](24)).TensorMap(device.TensorLayout{Shape: []int{1, 2, 3, 4}, Im2col: box})
	check(t, err)
	out := Alloc[uint32](t, d, 24)
	Launch(t, Kernel(t, d, tmaPTX, "im2col"), device.LaunchOptions{}, device.Scalar[int32](96), m, out)
	expect(t, out,
		0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7,
		0, 0, 0, 0, 12, 13, 14, 15, 16, 17, 18, 19)
}

func TestDeviceOutlivesFaultAndCancellation(t *testing.T) {
	NeedSimulator(t)
	d := Open(t)
	out := Alloc[uint32](t, d, 1)
	if _, err := Kernel(t, d, suitePTX, "extents").Launch(t.Context(), device.LaunchOptions{}, out); err == nil || !strings.Contains(err.Error(), "out of bounds") {
		t.Errorf("a store past the buffer gave %v", err)
	}

	endless, enough := Kernel(t, d, suitePTX, "endless"), errors.New("enough")
	ctx, cancel := context.WithTimeoutCause(t.Context(), 10*time.Millisecond, enough)
	defer cancel()
	if _, err := endless.Launch(ctx, device.LaunchOptions{}, out); !errors.Is(err, enough) {
		t.Errorf("an endless kernel gave %v, want the context's cause", err)
	}

	Launch(t, Kernel(t, d, suitePTX, "count"), device.LaunchOptions{}, out)
	expect(t, out, 0)
}
