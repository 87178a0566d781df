package gputoptx_test

import (
	"math"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestInlineAssembly(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%a: u32, %short: i16, %byte: i8, %out: !gpu.ptr<!gpu.vec<i32, 8>, global>):
		// Two equal additions must stay two, since each carry is used after the other's.
		%low, %carry = ptx.add (%a, %a) [mods = .cc, type = .u32] : u32, !ptx.carry
		%high = ptx.addc (%carry) [type = .u32, layout = "%0, 10, 0"] : i32
		%other, %other_carry = ptx.add (%a) [mods = .cc, type = .u32, layout = "%0, %1, 0"] : u32, !ptx.carry
		%none = ptx.addc (%other_carry) [type = .u32, layout = "%0, 20, 0"] : i32
		%low2, %carry2 = ptx.add (%a, %a) [mods = .cc, type = .u32] : u32, !ptx.carry
		%high2 = ptx.addc (%carry2) [type = .u32, layout = "%0, 30, 0"] : i32

		%doubled = ptx.add (%short, %short) [type = .s16] : i16
		%from_short = gpu.cast (%doubled) : i32
		%from_byte = ptx.cvt (%byte) [type = .s32.s8] : i32

		%negative = gpu.lt (%from_byte, %high)
		%kept = ptx.add (%high, %none, %negative, %high) [type = .s32, guard = false] : i32
		%changed = ptx.add (%high, %none, %negative, %high) [type = .s32, guard = true] : i32
		%all = gpu.vector (%high, %none, %high2, %from_short, %from_byte, %kept, %changed, %high)
		gpu.store (%all, %out)
		%address = gpu.ptr_to_int (%out) : u64
		ptx.st (%address) [mods = .global, type = .s32, layout = "[%0+28], -1"]
	}`, nil, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int32](p, 8)
		p.Launch("k", kerneltest.Units(1), device.Scalar[uint32](math.MaxUint32), device.Scalar[int16](20000), device.Scalar[int8](-3), out)
		kerneltest.Expect(p, out, []int32{11, 20, 31, -25536, -3, 11, 31, -1})
	})
}
