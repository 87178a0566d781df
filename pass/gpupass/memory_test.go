package gpupass_test

import (
	"math"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

// Each body gets one buffer, holding 1 to 8, as both %a and %b.
func TestMemoryThatOverlaps(t *testing.T) {
	const prologue = `gpu.kernel @k {
		^entry(%n: i32, %a: !gpu.ptr<i32, global> [align = 16], %b: !gpu.ptr<i32, generic> [align = 16]):
		%c0 = gpu.constant [value = 0] : i32
		%c1 = gpu.constant [value = 1] : i32
		%c2 = gpu.constant [value = 2] : i32
		%c3 = gpu.constant [value = 3] : i32
		`
	for name, c := range map[string]struct {
		n    int32
		body string
		want []int32
	}{
		"a total among its inputs": {4, `gpu.for (%c0, %n, %c1) { ^body(%i: i32):
			%x = gpu.load (%b, %i)  %old = gpu.load (%a, %c2)  %new = gpu.add (%old, %x)  gpu.store (%new, %a, %c2) }`,
			[]int32{1, 2, 16, 4, 5, 6, 7, 8}},
		"a total that the loop overwrites": {4, `gpu.for (%c0, %n, %c1) { ^body(%i: i32):
			%old = gpu.load (%a, %c2)  %new = gpu.add (%old, %c1)  gpu.store (%new, %a, %c2)  gpu.store (%c0, %b, %i) }`,
			[]int32{0, 0, 1, 0, 5, 6, 7, 8}},
		"a total out of bounds, in a loop of no turn": {math.MinInt32, `gpu.for (%c0, %n, %c1) { ^body(%i: i32):
			%old = gpu.load (%a, %n)  %new = gpu.add (%old, %i)  gpu.store (%new, %a, %n) }`,
			[]int32{1, 2, 3, 4, 5, 6, 7, 8}},
		"two totals through two loops": {2, `gpu.for (%c0, %c2, %c1) { ^outer(%i: i32): gpu.for (%c0, %c3, %c1) { ^inner(%j: i32):
			%x = gpu.load (%a)  %y = gpu.load (%a, %c1)  %sum = gpu.add (%x, %y)  gpu.store (%y, %a)  gpu.store (%sum, %a, %c1) } }`,
			[]int32{21, 34, 3, 4, 5, 6, 7, 8}},
		"a copy onto its own source": {0, `%to = gpu.offset (%b, %c1)
			%x = gpu.load (%a)  gpu.store (%x, %to)  %y = gpu.load (%a, %c1)  gpu.store (%y, %to, %c1)`,
			[]int32{1, 1, 1, 4, 5, 6, 7, 8}},
		"a load between adjacent stores": {0, `gpu.store (%c3, %a)  %x = gpu.load (%b, %n)  gpu.store (%x, %a, %c1)`,
			[]int32{3, 3, 3, 4, 5, 6, 7, 8}},
		"a byte of a stored word": {0, `%bytes = gpu.ptr_cast (%a) : !gpu.ptr<u8, global>  %byte = gpu.constant [value = 1] : u8
			gpu.store (%c3, %a)  gpu.store (%byte, %bytes, %c1)  %x = gpu.load (%a)  gpu.store (%x, %a, %c1)`,
			[]int32{259, 259, 3, 4, 5, 6, 7, 8}},
		"an index that wraps": {math.MinInt32 + 1, `%far = gpu.constant [value = -2147483648] : i32
			%at = gpu.add (%n, %far)  gpu.store (%c0, %a, %at)`,
			[]int32{1, 0, 3, 4, 5, 6, 7, 8}},
		"four lanes in reverse": {0, `%w = gpu.load (%a, %c3)  %x = gpu.load (%a, %c2)  %y = gpu.load (%a, %c1)  %z = gpu.load (%a)
			gpu.store (%y, %a, %c2)  gpu.store (%w, %a)  gpu.store (%z, %a, %c3)  gpu.store (%x, %a, %c1)`,
			[]int32{4, 3, 2, 1, 5, 6, 7, 8}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			kerneltest.Each(t, prologue+c.body+"}", nil, func(p *kerneltest.Program) {
				buffer := kerneltest.Upload[int32](p, 1, 2, 3, 4, 5, 6, 7, 8)
				p.Launch("k", kerneltest.Units(1), device.Scalar(c.n), buffer, buffer)
				kerneltest.Expect(p, buffer, c.want)
			})
		})
	}
}
