//nolint:dupword // PTX names a register twice.
package sim_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

func TestAtomicsComeInTheOrderOfTheBlocks(t *testing.T) {
	devicetest.NeedSimulator(t)
	// Earlier blocks take longer, so that on several cores they would come last.
	const text = `
	sub.u32 y, 64, b; shl.b32 y, y, 6;
delay:
	sub.u32 y, y, 1; setp.ne.u32 p, y, 0; @p bra delay;
	atom.global.add.u32 r, [out+4000], 1;`
	for _, workers := range []int{1, 8} {
		out, err := runProgram(t, sim.Options{Workers: workers}, text, 64, 4)
		if err != nil {
			t.Fatal(err)
		}
		wantResults(t, out[:64*4], 4, "b*4 + t")
	}
}

func TestTheFirstBlockToFaultIsReported(t *testing.T) {
	devicetest.NeedSimulator(t)
	_, err := runProgram(t, sim.Options{Workers: 8}, `
	setp.eq.u32 p, b, 2; selp.u32 y, 200000, 1, p;
delay:
	sub.u32 y, y, 1; setp.ne.u32 p, y, 0; @p bra delay;
	setp.ge.u32 p, b, 2; @p trap;`, 64, 1)
	wantFault(t, err, sim.FaultTrap, "block (2,0,0)")
}

func TestACopyLandsOnlyWhenAwaited(t *testing.T) {
	devicetest.NeedSimulator(t)
	out, err := runProgram(t, sim.Options{}, `
	st.shared.u32 [slot], 1; st.global.u32 [mine], 20;
	cp.async.ca.shared.global [slot], [mine], 4; cp.async.commit_group; bar.sync 0; nanosleep.u32 1000;
	ld.shared.u32 x, [slot]; cp.async.wait_group 0; ld.shared.u32 y, [slot]; add.u32 r, x, y;`, 1, 32)
	if err != nil {
		t.Fatal(err)
	}
	wantResults(t, out[:32], 32, "21")
}

func TestFaultTellsWhereItCameFrom(t *testing.T) {
	devicetest.NeedSimulator(t)
	d := devicetest.OpenWith(t, sim.Options{Workers: 1})
	kernel := devicetest.Kernel(t, d, `.version 8.0
.target sm_90
.address_size 64
.file 1 "fill.mlir"
.visible .entry fill(.param .u64 out) {
.reg .b64 a; .reg .b32 y, z;
ld.param.u64 a, [out]; mov.u32 y, %tid.y; mov.u32 z, %ctaid.z; mul.lo.u32 y, y, z; mad.wide.u32 a, y, 4, a;
.loc 1 12 5
st.global.u32 [a], y;
}`, "")
	config := device.LaunchOptions{Grid: device.Dim{1, 1, 2}, Block: device.Dim{2, 4}}
	_, err := kernel.Launch(t.Context(), config, devicetest.Alloc[int32](t, d, 3))
	fault, ok := errors.AsType[*sim.FaultError](err)
	if !ok || fault.Kernel != "fill" || fault.Block != [3]int{0, 0, 1} || fault.Thread != [3]int{0, 3, 0} {
		t.Fatalf("got %#v", err)
	}
	want := `test.ptx:9:1: error: out of bounds in kernel fill, block (0,0,1), thread (0,3,0): ` +
		`a write of 4 bytes at offset 12 of the buffer of argument 0 (12 bytes of global memory)
st.global.u32 [a], y;
^
fill.mlir:12:5: note: compiled from here`
	if diff := cmp.Diff(want, err.Error()); diff != "" {
		t.Error(diff)
	}
}

// A cancellingWriter ends a context as soon as the kernel prints.
type cancellingWriter struct{ cancel context.CancelCauseFunc }

var errEnough = errors.New("enough")

func (w cancellingWriter) Write(text []byte) (int, error) {
	w.cancel(errEnough)
	return len(text), nil
}

const printing = `.extern .func (.param .b32 count) vprintf(.param .b64 format, .param .b64 args);
.global .b8 format[] = {37, 52, 48, 48, 48, 99, 0}; // %4000c
--
	mov.u64 a, format;
`

func TestCancellationEndsAnEndlessKernel(t *testing.T) {
	devicetest.NeedSimulator(t)
	for name, loop := range map[string]string{
		"plain":            "more: bra more;",
		"with a barrier":   "more: bar.sync 0; red.global.add.u32 [out+4], 1; bra more;", // Changing nothing would be a deadlock.
		"awaiting a block": "more: red.global.add.u32 [out+4], 1; bra more;",
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancelCause(t.Context())
			defer cancel(nil)
			d := devicetest.OpenWith(t, sim.Options{Workers: 4})
			kernel := devicetest.Kernel(t, d, program(printing+"call (x), vprintf, (a, out);"+loop), "")
			config := device.LaunchOptions{Grid: device.Dim{1<<31 - 1, 65535, 65535}, Block: device.Dim{64}, Output: cancellingWriter{cancel}}
			if _, err := kernel.Launch(ctx, config, devicetest.Alloc[uint32](t, d, 1024)); !errors.Is(err, errEnough) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestEndlessPrintingIsAFault(t *testing.T) {
	devicetest.NeedSimulator(t)
	d := devicetest.OpenWith(t, sim.Options{})
	kernel := devicetest.Kernel(t, d, program(printing+"more: call (x), vprintf, (a, out); bra more;"), "")
	_, err := kernel.Launch(t.Context(), device.LaunchOptions{Output: io.Discard}, devicetest.Alloc[uint32](t, d, 1))
	wantFault(t, err, sim.FaultLimit, "prints more than 64 MiB")
}

func TestMemoryDoesNotFollowTheGrid(t *testing.T) {
	devicetest.NeedSimulator(t)
	const blocks = 1 << 14
	for _, sanitize := range []bool{false, true} {
		d := devicetest.OpenWith(t, sim.Options{Sanitize: sanitize, Workers: 2})
		kernel := devicetest.Kernel(t, d, program("st.shared.u32 [slot], t; bar.sync 0; red.global.add.u32 [out], 1; exit;"), "")
		out, done := devicetest.Alloc[uint32](t, d, 1), int64(0)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		devicetest.Launch(t, kernel, device.LaunchOptions{Grid: device.Dim{blocks}, Block: device.Dim{64}, Progress: func(n, _ int64) { done = n }}, out)
		runtime.ReadMemStats(&after)
		if got := devicetest.Read(t, out)[0]; got != blocks*64 || done != blocks {
			t.Errorf("%d threads in %d blocks ran, want %d blocks", got, done, blocks)
		}
		if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 1<<20 {
			t.Errorf("with Sanitize %v, the launch allocated %d bytes", sanitize, bytes)
		}
	}
}

func TestUseAfterFree(t *testing.T) {
	devicetest.NeedSimulator(t)
	d := devicetest.Open(t)
	freed := devicetest.Alloc[uint32](t, d, 4)
	holder := devicetest.Upload(t, d, []uint64{freed.Address()})
	if err := freed.Free(); err != nil {
		t.Fatal(err)
	}
	devicetest.Alloc[uint32](t, d, 4)
	_, err := devicetest.Kernel(t, d, program("ld.global.u64 a, [out]; ld.u32 r, [a];"), "").Launch(t.Context(), device.LaunchOptions{}, holder)
	wantFault(t, err, sim.FaultOutOfBounds, "has been freed")
}

func TestWhatCannotBeHeldIsRefused(t *testing.T) {
	devicetest.NeedSimulator(t)
	for text, want := range map[string]string{
		".global .b8 huge[2000000];\n--\n":                      "variable huge: out of memory",
		".shared .b8 huge[300000]; ld.shared.u8 r, [huge];":     "shared",
		".local .b8 huge[1000000]; ld.local.u8 r, [huge];":      "huge",
		".extern .global .b32 absent;\n--\nld.u32 r, [absent];": "absent, which the module does not define",
	} {
		d := devicetest.OpenWith(t, sim.Options{Memory: 1 << 20})
		err := func() error {
			module, err := d.Load(t.Context(), diag.NewSource("test.ptx", program(text)))
			if err != nil {
				return err
			}
			kernel, err := module.Kernel("")
			if err != nil {
				return err
			}
			_, err = kernel.Launch(t.Context(), device.LaunchOptions{}, devicetest.Alloc[uint32](t, d, 1))
			return err
		}()
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: want %q in: %v", text, want, err)
		}
	}
}

func TestClustersAreRefused(t *testing.T) {
	devicetest.NeedSimulator(t)
	const ptx = ".version 8.0\n.target sm_90\n.address_size 64\n.visible .entry pair() .reqnctapercluster 2 { ret; }"
	module, err := devicetest.Open(t).Load(t.Context(), diag.NewSource("test.ptx", ptx))
	if err == nil {
		_, err = module.Kernel("pair")
	}
	if !strings.Contains(fmt.Sprint(err), "does not support .reqnctapercluster") {
		t.Errorf("got %v", err)
	}
}

func TestBadOptions(t *testing.T) {
	for _, options := range []sim.Options{{Workers: -1}, {Memory: -1}, {Memory: 1 << 40}} {
		if _, err := sim.Open(options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
