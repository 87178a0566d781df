package gputoptx_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// The copies of this file go to %bytes, which starts as 0xEE and ends up in %out.
const (
	stageBytes = 384
	untouched  = 0xEE

	stageSetUp = `
		%bytes = gpu.alloc [space = shared, type = !gpu.array<u8, 384>]
		%end = gpu.constant [value = 384] : i32
		%step = gpu.builtin [which = cube_dim] : i32
		%mark = gpu.constant [value = 238] : u8
		gpu.for (%t, %end, %step) [unroll = none] { ^fill(%i: i32): gpu.store (%mark, %bytes, %i) }
		gpu.sync [scope = cube]
	`
	stageReadOut = `
		gpu.for (%t, %end, %step) [unroll = none] { ^read(%i: i32): %byte = gpu.load (%bytes, %i) gpu.store (%byte, %out, %i) }
	`
)

func ramp(n int) []uint8 {
	bytes := make([]uint8, n)
	for i := range bytes {
		bytes[i] = uint8(i%200 + 1)
	}
	return bytes
}

// TestMemCopyAsync copies runs of each kind of element from global to shared
// memory, and checks the bytes, those after them, and the instruction.
func TestMemCopyAsync(t *testing.T) {
	t.Parallel()
	const loop, small, large, bulk = "st.shared", "cp.async.ca", "cp.async.cg", "cp.async.bulk"
	elements := []struct {
		name, attrs  string
		size, length int
		sm80, sm90   string
	}{
		{"u8", "", 1, 77, loop, loop},
		{"f16", "", 2, 33, loop, loop},
		{"!gpu.array<f32, 3>", "", 12, 7, small, small},
		{"!gpu.ptr<f32, shared>", "", 8, 11, small, small},
		{"!gpu.vec<f64, 4>", "", 32, 5, large, bulk},
		{"!gpu.array<u8, 3>", "align = 2", 3, 10, loop, loop},
		{"!gpu.array<f16, 3>", "align = 4", 6, 14, small, small},
		{"f32", "align = 64", 4, 48, large, bulk},
	}
	// In the cooperative way there is one run. In the others, each of two units copies its own.
	ways := []struct{ name, flag, barrier, after string }{
		{"cooperative", "cooperative", "%bar", "gpu.barrier_arrive_and_wait (%bar)"},
		{"each", "", "%bar", "gpu.barrier_arrive_and_wait (%bar)"},
		{"unit", "", "%own", "%token = gpu.barrier_arrive (%own) gpu.barrier_wait (%own, %token) gpu.sync [scope = cube]"},
	}
	for _, options := range []gpuopt.Options{{Target: isa.SM75}, {Target: isa.SM80, Level: gpuopt.O0}, {Target: isa.SM90}} {
		setUp, ways := barrierSetUp, ways
		if options.Target == isa.SM75 {
			setUp, ways = smallNumbers, ways[2:]
		}
		var text strings.Builder
		for i, e := range elements {
			var arms strings.Builder
			for _, way := range ways {
				attrs := strings.Trim(way.flag+", "+e.attrs, ", ")
				fmt.Fprintf(&arms, "{ gpu.mem_copy_async (%s, %%from, %%to, %%length) [%s] %s }\n", way.barrier, attrs, way.after)
			}
			text.WriteString(strings.NewReplacer("NAME", fmt.Sprint("k", i), "ELEM", e.name, "ARMS", arms.String(), "CASES", []string{1: "", 3: "0, 1"}[len(ways)]).Replace(`
			gpu.kernel @NAME {
			^entry(%way: i32, %stride: i32, %length: i64, %in: !gpu.ptr<ELEM, global>, %out: !gpu.ptr<u8, global>):` + setUp + stageSetUp + `
				%own = gpu.alloc [space = local, type = !gpu.barrier<unit>]
				gpu.barrier_init (%own, %one)
				%elements = gpu.ptr_cast (%bytes) : !gpu.ptr<ELEM, shared>
				%skip = gpu.mul (%t, %stride)
				%from = gpu.offset (%in, %skip)
				%to = gpu.offset (%elements, %skip)
				gpu.switch (%way) [cases = [CASES]] ARMS` + stageReadOut + "}"))
		}
		t.Run(options.Target.String(), func(t *testing.T) {
			p := kerneltest.Compile(t, text.String(), options)
			in := kerneltest.Upload(p, ramp(stageBytes)...)
			for i, e := range elements {
				name := fmt.Sprint("k", i)
				for w, way := range ways {
					units, stride, runs := 2, e.length, 2
					if way.flag != "" {
						units, stride, runs = 5, 0, 1
					}
					for _, length := range []int{e.length, 0, 1 - 1<<32} {
						out, copied := kerneltest.Zeros[uint8](p, stageBytes), runs*max(length, 0)*e.size
						p.Launch(name, device.LaunchOptions{Block: device.Dim{1, units}}, device.Scalar(int32(w)), device.Scalar(int32(stride)), device.Scalar(int64(length)), in, out)
						kerneltest.Expect(p, out, append(ramp(copied), slices.Repeat([]uint8{untouched}, stageBytes-copied)...))
					}
				}
				want := map[isa.Target]string{isa.SM75: loop, isa.SM80: e.sm80, isa.SM90: e.sm90}[options.Target]
				if ptx := kernelText(p, name); want == loop && strings.Contains(ptx, "cp.async") || !strings.Contains(ptx, want) {
					t.Errorf("%s [%s] is not copied by %s:\n%s", e.name, e.attrs, want, ptx)
				}
			}
		})
	}
}

// TestMemCopyAsyncBetweenSpaces hands data on through each other pair of spaces.
func TestMemCopyAsyncBetweenSpaces(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `
	gpu.global @table [space = constant, type = !gpu.array<i32, 8>, init = [1, 2, 3, 4, 5, 6, 7, 8]]
	gpu.kernel @k {
	^entry(%length: u8, %spare: !gpu.ptr<i32, generic>, %out: !gpu.ptr<i32, global>):`+barrierSetUp+`
		%table = gpu.address_of [global = @table] : !gpu.ptr<i32, constant>
		%shared = gpu.alloc [space = shared, type = !gpu.array<i32, 8>]
		%local = gpu.alloc [space = local, type = !gpu.array<i32, 8>]
		gpu.mem_copy_async (%bar, %table, %shared, %length) [cooperative, align = 16]
		gpu.barrier_arrive_and_wait (%bar)
		gpu.mem_copy_async (%bar, %shared, %spare, %length) [cooperative]
		gpu.barrier_arrive_and_wait (%bar)
		gpu.mem_copy_async (%bar, %spare, %local, %length) [align = 8]
		gpu.barrier_arrive_and_wait (%bar)
		%row = gpu.cast (%length) : i32
		%skip = gpu.mul (%t, %row)
		%mine = gpu.offset (%out, %skip)
		gpu.mem_copy_async (%bar, %local, %mine, %length) [align = 16]
		gpu.barrier_arrive_and_wait (%bar)
	}`, []isa.Target{isa.SM90}, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int32](p, 3*8)
		p.Launch("k", kerneltest.Units(3), device.Scalar[uint8](8), kerneltest.Zeros[int32](p, 8), out)
		kerneltest.Expect(p, out, slices.Repeat([]int32{1, 2, 3, 4, 5, 6, 7, 8}, 3))
	})
}

// TestCopyAsync has each unit copy a piece, whole or in part, and await it in each way.
func TestCopyAsync(t *testing.T) {
	t.Parallel()
	const units = 17
	cases := []struct {
		size        int
		valid, wait string
	}{
		{4, "", "gpu.commit_copy_async (%bar) gpu.barrier_arrive_and_wait (%bar)"},
		{8, "", "gpu.commit_copy_async (%bar) [arrive] gpu.barrier_wait_parity (%bar, %zero)"},
		{16, "", "gpu.commit_copy_async (%own) gpu.barrier_arrive_and_wait (%own) gpu.sync [scope = cube]"},
		{4, ", %valid", "gpu.commit_copy_async (%own) [arrive] gpu.barrier_wait_parity (%own, %zero) gpu.sync [scope = cube]"},
		{16, ", %valid", "gpu.commit_copy_async (%bar) gpu.barrier_arrive_and_wait (%bar)"},
	}
	var text strings.Builder
	for i, c := range cases {
		text.WriteString(fmt.Sprintf("gpu.kernel @k%d", i) + ` {
		^entry(%in: !gpu.ptr<u8, global>, %out: !gpu.ptr<u8, global>):` + barrierSetUp + stageSetUp + `
			%own = gpu.alloc [space = local, type = !gpu.barrier<unit>]
			gpu.barrier_init (%own, %one)
			%size = gpu.constant [value = ` + fmt.Sprint(c.size) + `] : i32
			%skip = gpu.mul (%t, %size)
			%from = gpu.offset (%in, %skip)
			%to = gpu.offset (%bytes, %skip)
			%valid = gpu.min (%t, %size)
			gpu.copy_async (%from, %to` + c.valid + ") [size = " + fmt.Sprint(c.size) + "]\n" + c.wait + stageReadOut + "}\n")
	}
	kerneltest.Each(t, text.String(), []isa.Target{isa.SM80}, func(p *kerneltest.Program) {
		for i, c := range cases {
			want := append(ramp(units*c.size), slices.Repeat([]uint8{untouched}, stageBytes-units*c.size)...)
			for t := 0; c.valid != "" && t < c.size; t++ {
				clear(want[t*c.size+t : (t+1)*c.size])
			}
			out := kerneltest.Zeros[uint8](p, stageBytes)
			p.Launch(fmt.Sprint("k", i), kerneltest.Units(units), kerneltest.Upload(p, ramp(stageBytes)...), out)
			kerneltest.Expect(p, out, want)
		}
	})
}

// TestMemCopyAsyncTx announces the bytes of two copies in three parts, which add up.
func TestMemCopyAsyncTx(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%length: u64, %in: !gpu.ptr<f16, global>, %out: !gpu.ptr<u8, global>):`+barrierSetUp+stageSetUp+`
		%halves = gpu.ptr_cast (%bytes) : !gpu.ptr<f16, shared>
		gpu.if (%first) {
			%eight = gpu.constant [value = 8] : i8
			%from = gpu.offset (%in, %length)
			%to = gpu.offset (%halves, %length)
			gpu.barrier_expect_tx (%bar, %length)
			gpu.barrier_expect_tx (%bar, %length)
			gpu.mem_copy_async_tx (%bar, %in, %halves, %length)
			gpu.mem_copy_async_tx (%bar, %from, %to, %eight)
		}
		%token = gpu.barrier_arrive_tx (%bar, %one, %two)
		gpu.barrier_wait (%bar, %token)`+stageReadOut+"}", nil, func(p *kerneltest.Program) {
		const length, copied = 40, 2 * (40 + 8)
		out := kerneltest.Zeros[uint8](p, stageBytes)
		p.Launch("k", kerneltest.Units(8), device.Scalar[uint64](length), kerneltest.Upload(p, ramp(stageBytes)...), out)
		kerneltest.Expect(p, out, append(ramp(copied), slices.Repeat([]uint8{untouched}, stageBytes-copied)...))
	})
}
