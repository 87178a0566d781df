package device_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

const header = ".version 8.0\n.target sm_90\n.address_size 64\n"

// wantError checks that err holds a text, or is nil for "".
func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got  %v\nwant %q", err, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestBufferMistakes(t *testing.T) {
	d := devicetest.Open(t)
	b := devicetest.Alloc[int32](t, d, 4)
	wantError(t, errorOf(device.Alloc[float64](d, math.MaxInt)), "cannot allocate 9223372036854775807 elements of f64; expected 0 to ")
	wantError(t, errorOf(device.Alloc[byte](d, -1)), "cannot allocate -1 elements of u8")
	wantError(t, b.Write(make([]int32, 5)), "cannot copy 5 elements; expected the buffer's 4")
	wantError(t, b.ReadInto(nil), "cannot copy 0 elements")
	wantError(t, errorOf(b.Slice(2, 5)), "cannot slice [2:5]; expected bounds in order, from 0 to 4")
	wantError(t, errorOf(device.Borrow[int32](d, b.Address()+2, 1)), "misaligned; expected a multiple of 4")
	wantError(t, errorOf(device.Borrow[int32](d, b.Address()+4, 4)), "expected 0 to 3, which reach the end")
	wantError(t, errorOf(device.Borrow[int32](d, 0, 1)), "cannot borrow 1 element of i32 at 0x0")

	part, _ := b.Slice(1, 2)
	loan, _ := device.Borrow[byte](d, b.Address(), 16)
	wantError(t, errors.Join(b.Free(), b.Free()), "")
	wantError(t, errorOf(part.Read()), "the buffer has been freed")
	if _, err := loan.Read(); err == nil {
		t.Error("borrowed memory can be read after its owner freed it")
	}
}

func TestBuffersOfEveryKind(t *testing.T) {
	d := devicetest.Open(t)
	if got := devicetest.Read(t, devicetest.Upload(t, d, []float32{})); len(got) != 0 {
		t.Errorf("an empty buffer holds %v", got)
	}
	flags, err := device.Borrow[bool](d, devicetest.Upload(t, d, []byte{0, 1, 2}).Address(), 3)
	wantError(t, err, "")
	if diff := cmp.Diff([]bool{false, true, true}, devicetest.Read(t, flags)); diff != "" {
		t.Error(diff)
	}
	type meters float32
	if diff := cmp.Diff([]meters{1.5}, devicetest.Read(t, devicetest.Upload(t, d, []meters{1.5}))); diff != "" {
		t.Error(diff)
	}
}

func TestFindingKernels(t *testing.T) {
	d := devicetest.Open(t)
	load := func(body string) (*device.Module, error) {
		return d.Load(t.Context(), diag.NewSource("m.ptx", header+body))
	}
	m, err := load(".entry scale() { ret; }\n.func helper() { ret; }\n.entry add() { ret; }")
	wantError(t, err, "")
	if diff := cmp.Diff([]string{"scale", "add"}, m.Kernels()); diff != "" {
		t.Error(diff)
	}
	wantError(t, errorOf(m.Kernel("sacle")), `m.ptx has no kernel "sacle"; did you mean scale?`)
	wantError(t, errorOf(m.Kernel("helper")), `m.ptx has no kernel "helper"; it has scale, add`)
	wantError(t, errorOf(m.Kernel("")), "m.ptx has 2 kernels; expected the name of one: scale, add")

	add, _ := m.Kernel("add")
	wantError(t, errors.Join(m.Unload(), m.Unload()), "")
	wantError(t, errorOf(add.Launch(t.Context(), device.LaunchOptions{})), "the module has been unloaded")

	m, _ = load("")
	wantError(t, errorOf(m.Kernel("")), "m.ptx has no kernel")
	wantError(t, errorOf(load(".entry k() { add.u32 }")), "m.ptx:4:")
	wantError(t, errorOf(load(".entry k() { mov.u32 %r, 1; }")), "m.ptx:4:")
}

func TestUseAfterClose(t *testing.T) {
	d := devicetest.Open(t)
	b, k := devicetest.Alloc[byte](t, d, 1), devicetest.Kernel(t, d, header+".entry k() { ret; }", "")
	wantError(t, errors.Join(d.Close(), d.Close(), b.Free()), "")
	for _, err := range []error{errorOf(b.Read()), errorOf(device.Alloc[byte](d, 1)), errorOf(k.Launch(t.Context(), device.LaunchOptions{}))} {
		if !errors.Is(err, device.ErrClosed) {
			t.Errorf("got %v, want ErrClosed", err)
		}
	}
}

func TestNilsAreErrors(t *testing.T) {
	wantError(t, errorOf(device.Alloc[byte](nil, 1)), "the device is not open")
	wantError(t, new(device.Device).Close(), "the device is not open")
	wantError(t, errorOf((*device.Buffer[byte])(nil).Read()), "the buffer is nil")
	wantError(t, errorOf((*device.Module)(nil).Kernel("k")), "the module is nil")
	wantError(t, errorOf((*device.Kernel)(nil).Launch(t.Context(), device.LaunchOptions{})), "the kernel is nil")
	wantError(t, errorOf(devicetest.Open(t).Load(t.Context(), nil)), "the source is nil")
}

func TestWaitingForTurnCanBeCancelled(t *testing.T) {
	k := devicetest.Kernel(t, devicetest.Open(t), header+".entry k() { ret; }", "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var err error
	// The outer launch holds the device while it reports progress.
	devicetest.Launch(t, k, device.LaunchOptions{Progress: func(_, _ int64) { _, err = k.Launch(ctx, device.LaunchOptions{}) }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
