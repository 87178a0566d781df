package gputoptx_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// One plane reads a tile of 1s and signals it free, and another refills it with
// 2s. The simulator's copies never overtake a read, so the code is read too.
func TestFaultProxyFenceMissing(t *testing.T) {
	t.Parallel()
	const announce = "gpu.barrier_expect_tx (%full, %bytes)\n"
	const tma = announce + "gpu.tma_load (%full, %map, %tile, %at)"
	refills := []string{
		tma,
		"gpu.proxy_fence\n" + tma,
		"gpu.proxy_fence\n" + tma + " [fenced]",
		announce + "gpu.mem_copy_async_tx (%full, %from, %tile, %length)",
		"gpu.mem_copy_async (%full, %from, %tile, %length) [align = 16]",
	}
	var text strings.Builder
	for i, refill := range refills {
		text.WriteString(fmt.Sprintf("gpu.kernel @k%d", i) + ` {
		^entry(%rounds: i32, %in: !gpu.ptr<i32, global>, %map: !gpu.tensor_map<i32, 1>, %out: !gpu.ptr<i32, global>):` + smallNumbers + `
			%full = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
			%free = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
			%tile = gpu.alloc [space = shared, type = !gpu.array<i32, 32>]
			%length = gpu.constant [value = 32] : i32
			%bytes = gpu.constant [value = 128] : i32
			gpu.if (%first) { gpu.barrier_init (%full, %one) gpu.barrier_init (%free, %length) }
			gpu.sync [scope = cube]
			%reads = gpu.lt (%t, %length)
			gpu.for (%zero, %rounds, %one) [unroll = none] {
			^round(%round: i32):
				%at = gpu.mul (%round, %length)
				gpu.if (%reads) {
					gpu.barrier_wait_parity (%full, %round)
					%seen = gpu.load (%tile, %t)
					gpu.barrier_arrive (%free)
					%slot = gpu.add (%at, %t)
					gpu.store (%seen, %out, %slot)
				} {
					%before = gpu.xor (%round, %one)
					%from = gpu.offset (%in, %at)
					gpu.barrier_wait_parity (%free, %before)
					` + refill + `
					gpu.barrier_arrive (%full)
				}
			}
		}
		`)
	}
	steps := regexp.MustCompile(`try_wait|ld\.shared|fence\.proxy\.async\.shared|cp\.async\.bulk`)
	kerneltest.Each(t, text.String(), []isa.Target{isa.SM90}, func(p *kerneltest.Program) {
		want := slices.Concat(slices.Repeat([]int32{1}, 32), slices.Repeat([]int32{2}, 32))
		in := kerneltest.Upload(p, want...)
		tiles := kerneltest.TensorMap(p, in, device.TensorLayout{Shape: []int{64}, Box: []int{32}})
		for i, refill := range refills {
			name, out := fmt.Sprint("k", i), kerneltest.Zeros[int32](p, len(want))
			p.Launch(name, kerneltest.Units(33), device.Scalar[int32](2), in, tiles, out)
			kerneltest.Expect(p, out, want)
			if order := strings.Join(steps.FindAllString(kernelText(p, name), -1), " "); !strings.Contains(order, "try_wait fence.proxy.async.shared cp.async.bulk") {
				p.Errorf("there is not one fence between the wait and %s: %s", refill, order)
			}
		}
	})
}

// An 8-byte barrier comes first, then the tile, however the copy gets at it.
func TestFaultSharedLayoutMisaligned(t *testing.T) {
	t.Parallel()
	const pointer, array = "!gpu.ptr<i32, shared>", "[space = shared, type = !gpu.array<i32, 32>]"
	const load = "gpu.tma_load (%bar, %map, %tile, %zero)"
	for name, test := range map[string]struct{ define, load string }{
		"alloc":   {"%tile = gpu.alloc " + array, load},
		"global":  {"%tile = gpu.address_of [global = @tile] : " + pointer, load},
		"dynamic": {"%tile = gpu.dynamic_shared : " + pointer, load},
		"cast":    {"%raw = gpu.alloc [space = shared, type = !gpu.array<u8, 2, 128>] %half = gpu.offset (%raw, %one) %tile = gpu.ptr_cast (%half) : " + pointer, load},
		"select":  {"%a = gpu.alloc " + array + " %b = gpu.alloc " + array + " %many = gpu.gt (%units, %one) %tile = gpu.select (%many, %b, %a)", load},
		"integer": {"%a = gpu.alloc " + array + " %n = gpu.ptr_to_int (%a) : u32 %tile = gpu.int_to_ptr (%n) : " + pointer, load},
		"call":    {"%tile = gpu.alloc " + array, "gpu.call (%bar, %map, %tile) [callee = @load]"},
	} {
		text := "gpu.global @tile " + array + `
		gpu.kernel @k {
		^entry(%map: !gpu.tensor_map<i32, 1>, %out: !gpu.ptr<i32, global>, %address: !gpu.ptr<u32, global>):` + barrierSetUp + test.define + `
			gpu.if (%first) {
				%bytes = gpu.constant [value = 128] : u32
				%start = gpu.ptr_to_int (%tile) : u32
				%past = gpu.rem (%start, %bytes)
				gpu.store (%past, %address)
				gpu.barrier_expect_tx (%bar, %bytes)
				` + test.load + `
			}
			gpu.barrier_arrive_and_wait (%bar)
			%v = gpu.load (%tile, %t)
			gpu.store (%v, %out, %t)
		}`
		if name == "call" {
			text += `gpu.func @load [type = (` + cubeBarrier + `, !gpu.tensor_map<i32, 1>, ` + pointer + `) -> (), no_inline] {
			^entry(%bar: ` + cubeBarrier + `, %map: !gpu.tensor_map<i32, 1>, %tile: ` + pointer + `): %zero = gpu.constant [value = 0] : i32 ` + load + "}"
		}
		t.Run(name, func(t *testing.T) {
			kerneltest.Each(t, text, nil, func(p *kerneltest.Program) {
				layout := device.TensorLayout{Shape: []int{32}, Box: []int{32}}
				out, past := kerneltest.Zeros[int32](p, 32), kerneltest.Upload[uint32](p, 1)
				p.Launch("k", device.LaunchOptions{Block: device.Dim{32}, Shared: 128}, kerneltest.TensorMap(p, kerneltest.Upload(p, numbered(layout.Shape)...), layout), out, past)
				kerneltest.Expect(p, out, numbered(layout.Shape))
				kerneltest.Expect(p, past, []uint32{0})
				// The simulator might put it there by chance.
				if !regexp.MustCompile(`\.shared \.align 128 `).MatchString(p.PTX) || !strings.Contains(p.PTX, ".shared .align 8 .u64 bar;") {
					p.Errorf("the tile alone is not aligned to 128:\n%s", p.PTX)
				}
			})
		})
	}
}

// The tests of package cuda check that a launch past 48 KiB opts in with the driver.
func TestFaultSharedMemoryLimit(t *testing.T) {
	t.Parallel()
	t.Run("dynamic", func(t *testing.T) {
		kerneltest.Each(t, `gpu.kernel @k {
		^entry(%last: i32, %out: !gpu.ptr<i32, global>):`+smallNumbers+`
			%static = gpu.alloc [space = shared, type = i32]
			%dynamic = gpu.dynamic_shared : !gpu.ptr<i32, shared>
			gpu.store (%one, %static)
			gpu.store (%two, %dynamic)
			gpu.store (%three, %dynamic, %last)
			gpu.sync [scope = cube]
			%a = gpu.load (%static) gpu.store (%a, %out)
			%b = gpu.load (%dynamic) gpu.store (%b, %out, %one)
			%c = gpu.load (%dynamic, %last) gpu.store (%c, %out, %two)
		}`, nil, func(p *kerneltest.Program) {
			most := p.Device.Limits().Shared
			for _, bytes := range []int{48 << 10, most - 16} {
				out := kerneltest.Zeros[int32](p, 3)
				p.Launch("k", device.LaunchOptions{Shared: bytes}, device.Scalar(int32(bytes/4-1)), out)
				kerneltest.Expect(p, out, []int32{1, 2, 3})
			}
			_, err := devicetest.Kernel(p, p.Device, p.PTX, "k").Launch(p.Context(), device.LaunchOptions{Shared: most}, device.Scalar[int32](1), kerneltest.Zeros[int32](p, 3))
			if want := fmt.Sprintf("static and %d dynamic bytes; expected at most %[1]d in all", most); err == nil || !strings.Contains(err.Error(), want) {
				p.Errorf("the error is %v, want %q", err, want)
			}
		})
	})

	// The padding that the lowering puts before a tile counts, as it does for ptxas.
	const limit, padded = 48 << 10, 128
	static := func(tileBytes int) string {
		return fmt.Sprintf(`gpu.kernel @k {
		^entry(%%map: !gpu.tensor_map<u8, 1>): %s
			%%tile = gpu.alloc [space = shared, type = !gpu.array<u8, %d>]
			gpu.tma_load (%%bar, %%map, %%tile, %%zero)
		}`, barrierSetUp, tileBytes)
	}
	t.Run("static", func(t *testing.T) {
		kerneltest.Compile(t, static(limit-padded), gpuopt.Options{})
		_, err := gpuopt.Compile(t.Context(), diag.NewSource("k", static(limit-padded+1)), gpuopt.Options{})
		if want := "needs 49153 bytes of static shared memory, but the limit is 49152"; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	})
}
