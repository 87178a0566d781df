package gputoptx_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func debugExpectPrinted(t *testing.T, text string, units int, want string, args ...device.Arg) {
	t.Helper()
	devicetest.NeedSimulator(t)
	kerneltest.Each(t, text, nil, func(p *kerneltest.Program) {
		var got strings.Builder
		p.Launch("", device.LaunchOptions{Block: device.Dim{units}, Output: &got}, args...)
		if diff := cmp.Diff(want, got.String()); diff != "" {
			p.Errorf("the output differs (-want +got):\n%s", diff)
		}
	})
}

func TestPrintfPromotesAndAligns(t *testing.T) {
	debugExpectPrinted(t, `gpu.kernel @k {
	  %i8 = gpu.constant [value = -3] : i8
	  %u8 = gpu.constant [value = 200] : u8
	  %u16 = gpu.constant [value = 65535] : u16
	  %i64 = gpu.constant [value = -5000000000] : i64
	  %u32 = gpu.constant [value = 0xDEADBEEF] : u32
	  %yes = gpu.constant [value = true] : bool
	  %f16 = gpu.constant [value = 1.5] : f16
	  %bf16 = gpu.constant [value = -2.0] : bf16
	  %f32 = gpu.constant [value = 0.25] : f32
	  %f64 = gpu.constant [value = 1e100] : f64
	  %width = gpu.constant [value = 6] : i32
	  %name = gpu.string [value = "left"]
	  gpu.printf (%i8, %i64, %u8, %f16, %u16, %yes, %u32, %f64) [format = "%d %lld %u %f %hu %i %#x %g\n"]
	  gpu.printf (%width, %name, %bf16, %width, %width, %f32) [format = "[%-*s] %+.1e %*.*lf 100%%\n"]
	}`, 1, "-3 -5000000000 200 1.500000 65535 1 0xdeadbeef 1e+100\n[left  ] -2.0e+00 0.250000 100%\n")
}

func TestPrintfInLoopsAndFunctions(t *testing.T) {
	debugExpectPrinted(t, `gpu.func @show [type = (u32, u32) -> (), no_inline] {
	^entry(%unit: u32, %turn: u32):
	  gpu.printf (%unit, %turn) [format = "%u:%u "]
	}
	gpu.kernel @k {
	  %unit = gpu.builtin [which = unit_pos] : u32
	  %zero = gpu.constant [value = 0] : u32
	  %one = gpu.constant [value = 1] : u32
	  %two = gpu.constant [value = 2] : u32
	  %vprintf = gpu.alloc [space = local, type = !gpu.array<u8, 2>]
	  %x = gpu.constant [value = 120] : u8
	  %end = gpu.constant [value = 0] : u8
	  gpu.store (%x, %vprintf)
	  gpu.store (%end, %vprintf, %one)
	  gpu.for (%zero, %two, %one) [unroll = full] {
	  ^body(%turn: u32):
	    gpu.call (%unit, %turn) [callee = @show]
	    gpu.printf (%vprintf) [format = "%s"]
	  }
	}`, 2, "0:0 1:0 xx0:1 1:1 xx")
}

func TestPrintfKeepsTextAsText(t *testing.T) {
	debugExpectPrinted(t, `gpu.kernel @k { gpu.printf [format = "\"}; trap; // */ %%0 é \xff\\\n"] }`, 1, "\"}; trap; // */ %0 é \xff\\\n")
}

func TestAssertAndTrap(t *testing.T) {
	devicetest.NeedSimulator(t)
	kerneltest.Each(t, `gpu.kernel @check {
	^entry(%limit: u32, %fatal: u32):
	  %unit = gpu.builtin [which = unit_pos] : u32
	  %inside = gpu.lt (%unit, %limit)
	  gpu.assert (%inside) [message = "100% \"inside\""] loc("model.go":12:3)
	  %stop = gpu.eq (%unit, %fatal)
	  gpu.if (%stop) { gpu.trap }
	}`, nil, func(p *kerneltest.Program) {
		kernel := devicetest.Kernel(p, p.Device, p.PTX, "")
		p.Launch("", kerneltest.Units(4), device.Scalar(uint32(4)), device.Scalar(uint32(4)))
		for _, c := range []struct {
			limit, fatal uint32
			want         string
		}{
			{3, 4, "model.go:12: check: assertion `100% \"inside\"` failed"},
			{4, 2, "trap"},
		} {
			_, err := kernel.Launch(p.Context(), kerneltest.Units(4), device.Scalar(c.limit), device.Scalar(c.fatal))
			if err == nil || !strings.Contains(err.Error(), c.want) {
				p.Errorf("limit %d, fatal %d: got %v, want %q", c.limit, c.fatal, err, c.want)
			}
		}
	})
}
