//go:build unix

package cuda

import (
	"context"
	"encoding/binary"
	"errors"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ebitengine/purego"
	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const mockPTX = `.version 8.0
.target sm_75
.address_size 64
.entry echo(.param .u64 out, .param .u32 n, .param .align 4 .b8 triple[12]) { ret; }
.entry fault() { ret; }
.entry endless() { ret; }
`

// A mock is the path of a build of testdata/mock.c. Each has its own state.
type mock string

func buildMock(t *testing.T, flags ...string) mock {
	t.Helper()
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mock.so")
	runTool(t, testtool.Need(t, "cc"), append(flags, "-shared", "-fPIC", "-o", path, "testdata/mock.c")...)
	return mock(path)
}

// call calls one of the functions that the mock has for the tests.
func (m mock) call(name string) int32 {
	var f func() int32
	purego.RegisterLibFunc(&f, must(openLibrary(string(m))), name)
	return f()
}

func (m mock) open() *device.Device { return must(Open(Options{Library: string(m)})) }

func kernelOf(t *testing.T, d *device.Device, name string) *device.Kernel {
	return must(must(d.Load(t.Context(), diag.NewSource("mock.ptx", mockPTX))).Kernel(name))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func TestOpen(t *testing.T) {
	m := buildMock(t)
	d := must(Open(Options{Library: string(m), Index: 1}))
	if d.Name() != "Mock 1" || d.Target() != isa.SM86 {
		t.Errorf("opened %s, %s; want Mock 1, sm_86", d.Name(), d.Target())
	}
	want := device.Limits{
		Grid: [3]int{1<<31 - 1, 65535, 65534}, Block: [3]int{1024, 1023, 64},
		Threads: 1024, Shared: 227 << 10, Memory: 80 << 30,
	}
	if diff := cmp.Diff(want, d.Limits()); diff != "" {
		t.Error(diff)
	}

	_, err := Open(Options{Library: string(m), Index: 2})
	wantError(t, err, "there is no GPU 2; expected 0 to 1")
	m.call("mockUnplug")
	_, err = Open(Options{Library: string(m)})
	wantError(t, err, "CUDA is not available: cannot start the driver: the mock says no (CUDA_ERROR_NO_DEVICE)")
}

func TestLaunchReachesDriver(t *testing.T) {
	d := buildMock(t).open()
	echo, out := kernelOf(t, d, "echo"), must(device.Alloc[uint32](d, 12))
	args := []device.Arg{out, device.Scalar[int32](8), device.Value([]uint32{9, 10, 11})}
	// With the 4 static bytes, 49152 needs the opt-in.
	for _, shared := range []uint32{0, 49148, 49152, 200_000, 49149, 16} {
		config := device.LaunchOptions{Grid: device.Dim{1, 2, 3}, Block: device.Dim{4, 5, 6}, Shared: int(shared)}
		if elapsed := must(echo.Launch(t.Context(), config, args...)); elapsed != 1500*time.Microsecond {
			t.Errorf("the launch took %s; the events say 1.5ms", elapsed)
		}
		if diff := cmp.Diff([]uint32{1, 2, 3, 4, 5, 6, shared, 8, 9, 10, 11, 0}, must(out.Read())); diff != "" {
			t.Error(diff)
		}
	}
	_, err := echo.Launch(t.Context(), device.LaunchOptions{Block: device.Dim{513}}, args...)
	wantError(t, err, "cannot launch echo: the block 513,1,1 has 513 threads; expected at most 512, as many as the kernel's registers allow")
}

func TestGoroutinesLeaveNothingBehind(t *testing.T) {
	m := buildMock(t)
	d := m.open()
	echo := kernelOf(t, d, "echo")
	var group sync.WaitGroup
	for id := range uint32(8) {
		group.Go(func() {
			out := must(device.Upload(d, make([]uint32, 11)))
			for range 50 {
				must(echo.Launch(t.Context(), device.LaunchOptions{}, out, device.Scalar(id), device.Value(make([]byte, 12))))
				runtime.Gosched()
				if got := must(out.Read())[7]; got != id {
					t.Errorf("goroutine %d read %d", id, got)
				}
			}
		})
	}
	group.Wait()
	if err := d.Close(); err != nil {
		t.Error(err)
	}
	if live := m.call("mockLive"); live != 0 {
		t.Errorf("%d of the driver's objects are left", live)
	}
}

func TestDriverErrors(t *testing.T) {
	d := buildMock(t).open()
	_, err := d.Load(t.Context(), diag.NewSource("k.ptx", mockPTX+"// refuse: line 3: too many registers\n"))
	wantError(t, err, "the driver cannot load k.ptx: the mock says no (CUDA_ERROR_INVALID_PTX)\nline 3: too many registers")
	_, err = d.Load(t.Context(), diag.NewSource("k.ptx", mockPTX+"// refuse: "+strings.Repeat("x", 2*jitLogSize)))
	if err == nil || strings.Count(err.Error(), "x") > jitLogSize+1 {
		t.Error("a long log is not cut short")
	}
	_, err = device.Alloc[byte](d, 1<<30)
	wantError(t, err, "cannot allocate 1073741824 bytes: the mock says no (CUDA_ERROR_OUT_OF_MEMORY)")

	b := must(device.Upload(d, []int32{1, 2, 3}))
	if diff := cmp.Diff([]int32{2, 3}, must(must(device.Borrow[int32](d, b.Address()+4, 2)).Read())); diff != "" {
		t.Error(diff)
	}
	_, err = device.Borrow[int32](d, 64, 1)
	wantError(t, err, "cannot borrow 1 element of i32 at 0x40: 0x40 is not an address on the GPU: the mock says no (CUDA_ERROR_INVALID_VALUE)")

	_, err = kernelOf(t, d, "fault").Launch(t.Context(), device.LaunchOptions{})
	wantError(t, err, "kernel fault failed: out of bounds: the mock says no (CUDA_ERROR_ILLEGAL_ADDRESS)")
}

func TestCancelledKernelBlocksNothing(t *testing.T) {
	m := buildMock(t)
	d := m.open()
	endless := kernelOf(t, d, "endless")
	abandon := func() {
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			for m.call("mockRunning") == 0 {
				runtime.Gosched()
			}
			cancel()
		}()
		if _, err := endless.Launch(ctx, device.LaunchOptions{}); !errors.Is(err, context.Canceled) {
			t.Errorf("the launch gave %v, want context.Canceled", err)
		}
	}
	abandon()
	if _, err := device.Alloc[byte](d, 1); !errors.Is(err, errStillRunning) {
		t.Errorf("beside the kernel, Alloc gave %v", err)
	}
	m.call("mockFinish")
	if _, err := device.Alloc[byte](d, 1); err != nil {
		t.Errorf("after the kernel, Alloc gave %v", err)
	}
	abandon()
	if err := d.Close(); !errors.Is(err, errStillRunning) {
		t.Errorf("beside the kernel, Close gave %v", err)
	}
}

func TestTensorMapsReachDriver(t *testing.T) {
	tensor := must(device.Alloc[float32](buildMock(t).open(), 4096))
	for _, test := range []struct {
		layout device.TensorLayout
		want   [32]int32 // type, rank, extents, strides, box, steps, interleave, swizzle, promotion, fill
	}{
		{device.TensorLayout{Shape: []int{100}, Box: []int{8}}, [32]int32{7, 1, 100, 8, 1}},
		{
			device.TensorLayout{
				Shape: []int{3, 5, 30}, Strides: []int{200, 32, 1}, Steps: []int{2, 3, 1},
				Box: []int{2, 6, 16}, Swizzle: 64, FillNaN: true,
			},
			[32]int32{7, 3, 30, 5, 3, 128, 800, 16, 6, 2, 1, 3, 2, 0, 2, 0, 1},
		},
		{
			device.TensorLayout{
				Shape: []int{2, 5, 6, 8}, Swizzle: 128, FillNaN: true,
				Im2col: &device.Im2col{Lower: []int{-1, -2}, Upper: []int{3, -4}, Channels: 4, Pixels: 33},
			},
			[32]int32{7, 4, 8, 6, 5, 2, 32, 192, 960, -2, -1, -4, 3, 4, 33, 1, 1, 1, 1, 0, 3, 0, 1},
		},
	} {
		var got [32]int32
		must(binary.Decode(must(tensor.TensorMap(test.layout)).Bytes(), binary.LittleEndian, &got))
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("shape %v: %s", test.layout.Shape, diff)
		}
	}
}

func TestDriverWithoutTensorMaps(t *testing.T) {
	tensor := must(device.Alloc[float32](buildMock(t, "-DBEFORE_CUDA_12").open(), 8))
	_, err := tensor.TensorMap(device.TensorLayout{Shape: []int{8}, Box: []int{8}})
	wantError(t, err, "tensor map: this driver has no tensor maps; expected that of CUDA 12 or later")
}

func TestDriverTooOld(t *testing.T) {
	m := buildMock(t, "-DcuDevicePrimaryCtxRelease_v2=cuDevicePrimaryCtxRelease")
	_, err := Open(Options{Library: string(m)})
	wantError(t, err, "CUDA is not available: "+string(m)+" has no cuDevicePrimaryCtxRelease_v2; expected the driver of CUDA 11 or later")
}
