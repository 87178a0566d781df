package gpupass_test

import (
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

// A generic pointer goes far from its variable, is needed as it is, and then comes back.
func TestGenericPointerOutsideItsSpace(t *testing.T) {
	const kernel = `
		gpu.global @seven [space = constant, type = i32, init = 7]
		gpu.func @read [type = (PTR, i64) -> (i32), no_inline] {
		^entry(%p: PTR, %i: i64): %x = gpu.load (%p, %i)  gpu.return (%x)
		}
		gpu.kernel @k {
		^entry(%away: i64, %out: !gpu.ptr<i32, global>):
		%c0 = gpu.constant [value = 0] : i64  %c1 = gpu.constant [value = 1] : i64  %c7 = gpu.constant [value = 7] : i32
		VARIABLE
		%home = gpu.ptr_cast (%variable) : PTR
		%far = gpu.offset (%home, %away)
		%back = gpu.neg (%away)
		USE
		%direct = gpu.load (%far, %back)
		gpu.store (%x, %out)  gpu.store (%direct, %out, %c1)
		}`
	variables := map[string]string{
		"shared":   "%variable = gpu.alloc [space = shared, type = i32]  gpu.store (%c7, %variable)",
		"local":    "%variable = gpu.alloc [space = local, type = i32]  gpu.store (%c7, %variable)",
		"constant": "%variable = gpu.address_of [global = @seven] : !gpu.ptr<i32, constant>",
	}
	uses := map[string]string{
		"passed":     "%x = gpu.call (%far, %back) [callee = @read] : i32",
		"an integer": "%n = gpu.ptr_to_int (%far) : u64  %p = gpu.int_to_ptr (%n) : PTR  %x = gpu.load (%p, %back)",
		"or another": "%no = gpu.eq (%away, %c0)  %other = gpu.ptr_cast (%out) : PTR  %p = gpu.select (%no, %other, %far)  %x = gpu.load (%p, %back)",
		"after a loop": `%turns = gpu.mul (%away, %away)  %one = gpu.min (%turns, %c1)  %least = gpu.max (%one, %c1)
			%p = gpu.for (%c0, %least, %c1, %home) : PTR { ^body(%i: i64, %at: PTR): %next = gpu.offset (%at, %away)  gpu.yield (%next) }
			%x = gpu.call (%p, %back) [callee = @read] : i32`,
	}
	for space, variable := range variables {
		for name, use := range uses {
			t.Run(space+"/"+name, func(t *testing.T) {
				t.Parallel()
				text := strings.NewReplacer("VARIABLE", variable, "USE", use).Replace(kernel)
				kerneltest.Each(t, strings.ReplaceAll(text, "PTR", "!gpu.ptr<i32, generic>"), nil, func(p *kerneltest.Program) {
					for _, away := range []int64{-1, -1 << 20, 5 << 30} {
						out := kerneltest.Upload[int32](p, 0, 0)
						p.Launch("k", kerneltest.Units(1), device.Scalar(away), out)
						kerneltest.Expect(p, out, []int32{7, 7})
					}
				})
			})
		}
	}
}
