package gputoptx_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

// Each vector goes from a parameter through every space and a call, and has its
// first and last lanes exchanged on the way.
func TestVectorsInEverySpace(t *testing.T) {
	t.Parallel()
	for _, s := range scalars {
		size := (s.width + 7) / 8
		lengths := []int{2, 4, 8, 16}
		var text strings.Builder
		for _, n := range lengths {
			text.WriteString(strings.NewReplacer("V", fmt.Sprintf("!gpu.vec<%s, %d>", s.name, n), "N", fmt.Sprint(n), "LAST", fmt.Sprint(n-1)).Replace(`
			gpu.func @sameN [type = (V) -> (V), no_inline] { ^entry(%v: V): gpu.return (%v) }
			gpu.kernel @kN {
			^entry(%v: V, %out: !gpu.ptr<V, global>):
				%one = gpu.constant [value = 1] : u8
				%shared = gpu.alloc [space = shared, type = !gpu.array<V, 2>]
				%local = gpu.alloc [space = local, type = V]
				gpu.store (%v, %shared, %one)
				%generic = gpu.ptr_cast (%shared) : !gpu.ptr<V, generic>
				%read = gpu.load (%generic, %one) [volatile]
				%first = gpu.extract (%read) [index = 0]
				%last = gpu.extract (%read) [index = LAST]
				%half = gpu.insert (%read, %last) [index = 0]
				%whole = gpu.insert (%half, %first) [index = LAST]
				gpu.store (%whole, %local) [volatile]
				%again = gpu.load (%local) [volatile]
				%called = gpu.call (%again) [callee = @sameN] : V
				gpu.store (%called, %out)
			}`))
		}
		t.Run(s.name, func(t *testing.T) {
			kerneltest.Each(t, text.String(), nil, func(p *kerneltest.Program) {
				for _, n := range lengths {
					in := make([]uint8, n*size)
					for i := range in {
						if in[i] = uint8(0x91 + 37*i); s.isBool() {
							in[i] %= 2
						}
					}
					out, last := kerneltest.Zeros[uint8](p, len(in)), len(in)-size
					p.Launch(fmt.Sprint("k", n), kerneltest.Units(1), device.Value(in), out)
					kerneltest.Expect(p, out, slices.Concat(in[last:], in[size:last], in[:size]))
				}
			})
		})
	}
}

func TestBitcastsBetweenShapes(t *testing.T) {
	t.Parallel()
	sizes := map[int][]string{
		2: {"i16", "f16", "!gpu.vec<u8, 2>"},
		8: {"f64", "u64", "!gpu.vec<f32, 2>", "!gpu.vec<bf16, 4>", "!gpu.vec<i16, 4>", "!gpu.vec<i8, 8>"},
	}
	for size, types := range sizes {
		var text strings.Builder
		for i, from := range types {
			for j, to := range types {
				fmt.Fprintf(&text, `gpu.kernel @k%d_%d {
					^entry(%%in: !gpu.ptr<%s, global>, %%out: !gpu.ptr<%s, global>):
					%%v = gpu.load (%%in)
					%%bits = gpu.bitcast (%%v) : %[4]s
					gpu.store (%%bits, %%out)
				}`, i, j, from, to)
			}
		}
		bytes := []uint8{0x81, 0xF2, 0x03, 0xA4, 0x55, 0xC6, 0x97, 0xB8}[:size]
		kerneltest.Each(t, text.String(), nil, func(p *kerneltest.Program) {
			for i := range len(types) * len(types) {
				out := kerneltest.Zeros[uint8](p, size)
				p.Launch(fmt.Sprintf("k%d_%d", i/len(types), i%len(types)), kerneltest.Units(1), kerneltest.Upload(p, bytes...), out)
				kerneltest.Expect(p, out, bytes)
			}
		})
	}
}

func TestGlobalsAndPointers(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `
	gpu.global @table [space = constant, type = !gpu.array<i16, 2, 3>, init = [[1, -2, 3], [-4, 5, -6]]]
	gpu.global @scale [space = global, type = f16, init = -2.5]
	gpu.global @zeros [space = global, type = !gpu.array<u8, 4>]
	gpu.global @cell [space = shared, type = !gpu.ptr<i32, shared>]
	gpu.kernel @k {
	^entry(%row: i8, %back: i64, %out: !gpu.ptr<!gpu.vec<i32, 4>, generic>):
		%two = gpu.constant [value = 2] : u32
		%table = gpu.address_of [global = @table] : !gpu.ptr<!gpu.array<i16, 3>, constant>
		%entry = gpu.load (%table, %row, %two)
		%scale_at = gpu.address_of [global = @scale] : !gpu.ptr<f16, global>
		%scale = gpu.load (%scale_at)
		%zeros = gpu.address_of [global = @zeros] : !gpu.ptr<u8, global>
		%zero = gpu.load (%zeros, %two)

		// A pointer is stored, and then goes through an integer and the generic space.
		%dynamic = gpu.dynamic_shared : !gpu.ptr<i32, shared>
		%third = gpu.offset (%dynamic, %two)
		%cell = gpu.address_of [global = @cell] : !gpu.ptr<!gpu.ptr<i32, shared>, shared>
		gpu.store (%third, %cell)
		%loaded = gpu.load (%cell)
		%address = gpu.ptr_to_int (%loaded) : u32
		%again = gpu.int_to_ptr (%address) : !gpu.ptr<i32, shared>
		%generic = gpu.ptr_cast (%again) : !gpu.ptr<i32, generic>
		%second = gpu.offset (%generic, %back)
		%shared = gpu.ptr_cast (%second) : !gpu.ptr<i32, shared>
		%r0 = gpu.cast (%entry) : i32
		gpu.store (%r0, %shared)
		%one = gpu.constant [value = 1] : u32
		%same_dynamic = gpu.dynamic_shared [align = 64] : !gpu.ptr<i32, shared>
		%r3 = gpu.load (%same_dynamic, %one)

		%r1 = gpu.cast (%scale) : i32
		%r2 = gpu.cast (%zero) : i32
		%all = gpu.vector (%r0, %r1, %r2, %r3)
		gpu.store (%all, %out)
	}`, nil, func(p *kerneltest.Program) {
		out, config := kerneltest.Zeros[int32](p, 4), kerneltest.Units(1)
		config.Shared = 16
		p.Launch("k", config, device.Scalar[int8](1), device.Scalar[int64](-1), out)
		kerneltest.Expect(p, out, []int32{-6, -2, 0, -6})
	})
}
