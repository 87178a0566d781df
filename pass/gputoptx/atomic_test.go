package gputoptx_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// atomicEdges adds the values around the one from which atom adds an f32 exactly.
func atomicEdges(t scalar) []uint64 {
	edges := t.edges()
	if t.name == "f32" {
		coarse := t.round(big.NewFloat(0x1p-101))
		edges = append(edges, coarse, t.sign()|coarse, t.sign()|(coarse-1), coarse-1<<t.fractionBits, t.sign()|(1<<t.fractionBits-1), t.sign()|(1<<t.fractionBits+1))
	}
	return edges
}

// expectAtomics gives each unit an element, next to those of the others, and does each atomic on it.
func (s *sheet) expectAtomics(t shape, edges []uint64, space, attributes string) device.Dim {
	before, value, cube := edgePairs(edges)
	x, y := s.input(t, before), s.input(t, value)
	elements := s.value("gpu.ptr_cast (%%scratch) : !gpu.ptr<%s, global>", t)
	if space != "global" {
		elements = s.value("gpu.alloc [space = shared, type = !gpu.array<%s, %d>, align = 16]", t, cube[0])
	}
	elements = s.value("gpu.ptr_cast (%s) : !gpu.ptr<%s, %s>", elements, t, space)
	old := func(unit, lane, _ int) outcome { return outcome{bits: before(unit, lane)} }
	try := func(op string, after func(in ...uint64) outcome) {
		s.writef("gpu.store (%s, %s, %%unit) gpu.sync [scope = cube]", x, elements)
		s.expect(t, fmt.Sprintf("gpu.atomic_%s, %s, %%unit) [%s]", op, elements, attributes), old)
		s.writef("gpu.sync [scope = cube]")
		s.expect(t, fmt.Sprintf("gpu.load (%s, %%unit) // after atomic_%s\n", elements, op), func(unit, lane, _ int) outcome { return after(before(unit, lane), value(unit, lane)) })
	}
	for _, o := range operations {
		if slices.Contains([]string{"add", "sub", "min", "max", "and", "or", "xor"}, o.name) && o.takes(t.scalar) {
			try(o.name+" ("+y, remembering(t.scalar, o.meaning))
		}
	}
	try("exchange ("+y, func(in ...uint64) outcome { return outcome{bits: in[1]} })
	if t.lanes == 1 {
		const fresh = 0x55
		try("compare_exchange ("+y+", "+s.constant(t.scalar, fresh), func(in ...uint64) outcome {
			if in[0] == in[1] {
				return outcome{bits: fresh}
			}
			return outcome{bits: in[0]}
		})
		s.writef("gpu.atomic_store (%s, %s, %%unit)", x, elements)
		s.expect(t, fmt.Sprintf("gpu.atomic_load (%s, %%unit)", elements), old)
	}
	return cube
}

func TestAtomicsOnEdgeValues(t *testing.T) {
	type place struct {
		of                shape
		space, attributes string
		targets           []isa.Target
	}
	both := []isa.Target{isa.SM75, isa.SM90}
	places := []place{
		{shapeOf("i8", 1), "shared", "scope = cube, order = acq_rel", nil},
		{shapeOf("u8", 1), "generic", "order = seq_cst", nil},
		{shapeOf("i16", 1), "shared", "order = release", nil},
		{shapeOf("f32", 1), "shared", "scope = cube", nil},
		{shapeOf("f32", 1), "generic", "scope = system, order = acquire", nil},
		{shapeOf("bf16", 1), "global", "", []isa.Target{isa.SM90}},
		{shapeOf("i8", 2), "global", "", nil},
		{shapeOf("i64", 2), "shared", "order = seq_cst", nil},
		{shapeOf("f16", 4), "global", "", both},
		{shapeOf("bf16", 2), "shared", "", both},
		{shapeOf("f32", 2), "global", "", []isa.Target{isa.SM90}},
	}
	for _, s := range scalars[1:] {
		places = append(places, place{shape{s, 1}, "global", "", nil})
	}
	for _, p := range places {
		t.Run(p.of.label()+"/"+p.space, func(t *testing.T) {
			t.Parallel()
			var s sheet
			cube := s.expectAtomics(p.of, atomicEdges(p.of.scalar), p.space, p.attributes)
			s.check(t, p.targets, cube)
		})
	}
}

// Each unit of three cubes takes a number from one counter, by each means that there is.
func TestAtomicsUnderContention(t *testing.T) {
	t.Parallel()
	const units, cubes = 40, 3
	var s sheet
	for i, t := range scalars[1:] {
		counter := s.value("gpu.ptr_cast (%s) : !gpu.ptr<%s, global>", s.value("gpu.offset (%%counters, %s)", s.value("gpu.constant [value = %d] : i32", i)), t.name)
		one := s.value("gpu.constant [value = 1] : %s", t.name)
		taken := s.value("gpu.cast (%s) : i32", s.value("gpu.atomic_add (%s, %s)", one, counter))
		s.writef("gpu.store (%s, %%taken, %s, %%unit)", taken, s.value("gpu.constant [value = %d] : i32", i))
	}
	text := fmt.Sprintf(`gpu.kernel @k {
	^entry(%%counters: !gpu.ptr<u64, global>, %%taken: !gpu.ptr<!gpu.array<i32, %d>, global>):
	%%unit = gpu.builtin [which = absolute_pos_x]
	%s}`, units*cubes, &s.body)
	want := make([]int32, units*cubes)
	for i := range want {
		want[i] = int32(i)
	}
	kerneltest.Each(t, text, nil, func(p *kerneltest.Program) {
		taken := kerneltest.Zeros[int32](p, len(want)*len(scalars[1:]))
		p.Launch("k", device.LaunchOptions{Grid: device.Dim{cubes}, Block: device.Dim{units}}, kerneltest.Zeros[uint64](p, len(scalars)), taken)
		for i, got := range slices.Collect(slices.Chunk(devicetest.Read(p, taken), len(want))) {
			if diff := cmp.Diff(want, slices.Sorted(slices.Values(got))); diff != "" {
				p.Errorf("the numbers of type %s differ (-want +got):\n%s", scalars[1+i].name, diff)
			}
		}
	})
}

// An update of a byte works on its word, which must not begin in the variable before.
func TestAtomicsOnBytesOfAVariable(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%out: !gpu.ptr<u8, global>):
		%t = gpu.builtin [which = unit_pos]
		%own = gpu.cast (%t) : u8
		%before = gpu.alloc [space = shared, type = !gpu.array<u8, 5>]
		%added = gpu.alloc [space = shared, type = !gpu.array<u8, 5>]
		%swapped = gpu.alloc [space = shared, type = !gpu.array<u8, 5>]
		gpu.store (%own, %before, %t) [volatile]
		gpu.store (%own, %added, %t)
		gpu.store (%own, %swapped, %t)
		gpu.sync [scope = cube]
		gpu.atomic_add (%own, %added, %t)
		%twice = gpu.atomic_xor (%own, %added, %t)
		gpu.atomic_compare_exchange (%own, %twice, %swapped, %t)
		gpu.sync [scope = cube]
		%result = gpu.load (%swapped, %t)
		gpu.store (%result, %out, %t)
	}`, nil, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[uint8](p, 4)
		p.Launch("k", kerneltest.Units(4), out)
		kerneltest.Expect(p, out, []uint8{0, 2, 4, 6})
		if n := strings.Count(p.PTX, ".shared .align 4 "); n != 2 { // The simulator might put them there by chance.
			p.Errorf("%d variables are aligned to a word", n)
		}
	})
}

func TestAtomicSumsOfVectorsThatMayFlush(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%sums: !gpu.ptr<!gpu.vec<f32, 8>, global>, %last: !gpu.ptr<!gpu.vec<f32, 8>, global>):
		%terms = gpu.constant [value = [1, 2, 3, 4, 5, 6, 7, 0x00000001]] : !gpu.vec<f32, 8>
		%first = gpu.atomic_add (%terms, %sums) [flush]
		%second = gpu.atomic_sub (%first, %sums) [flush]
		gpu.store (%second, %last)
	}`, []isa.Target{isa.SM75, isa.SM90}, func(p *kerneltest.Program) {
		sums, last := kerneltest.Upload[float32](p, 10, 20, 30, 40, 50, 60, 70, math.SmallestNonzeroFloat32), kerneltest.Zeros[float32](p, 8)
		p.Launch("k", kerneltest.Units(1), sums, last)
		kerneltest.Expect(p, last, []float32{11, 22, 33, 44, 55, 66, 77, 0})
		kerneltest.Expect(p, sums, []float32{1, 2, 3, 4, 5, 6, 7, 0})
	})
}

// One cube writes a value and raises a flag; the other waits for the flag and reads
// the value. The sanitizer finds a race unless both sides order their accesses.
func TestMemoryOrders(t *testing.T) {
	devicetest.NeedSimulator(t)
	const store, load = "gpu.atomic_store (%one, %flag)", "%seen = gpu.atomic_load (%flag)"
	for _, test := range []struct {
		name, flag, raise, poll string
		races                   bool
	}{
		{"release and acquire", "u32", store + "[order = release]", load + "[order = acquire]", false},
		{"seq_cst", "u8", store + "[order = seq_cst, scope = system]", load + "[order = seq_cst]", false},
		{"fences", "f64", "gpu.fence [order = release]" + store, load + "gpu.fence [order = acquire]", false},
		{"updates", "i64", "gpu.atomic_add (%one, %flag) [order = seq_cst]", "%seen = gpu.atomic_or (%zero, %flag) [order = acq_rel]", false},
		{"loops", "f32", "gpu.atomic_max (%one, %flag) [order = release]", "%seen = gpu.atomic_min (%one, %flag) [order = acquire]", false},
		{"loops on a byte", "i8", "gpu.atomic_exchange (%one, %flag) [order = release]", "%seen = gpu.atomic_compare_exchange (%one, %one, %flag) [order = seq_cst]", false},
		{"no release", "u32", store, load + "[order = acquire]", true},
		{"no acquire", "u32", store + "[order = release]", load, true},
		{"a fence for the cube", "u32", "gpu.fence [order = seq_cst, scope = cube]" + store, load + "[order = acquire]", true},
		{"a loop for the cube", "i16", "gpu.atomic_add (%one, %flag) [order = release, scope = cube]", load + "[order = acquire]", true},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			kerneltest.Each(t, fmt.Sprintf(`gpu.kernel @k {
			^entry(%%flag: !gpu.ptr<%[1]s, global>, %%message: !gpu.ptr<u32, global>, %%copy: !gpu.ptr<u32, global>):
				%%zero = gpu.constant [value = 0] : %[1]s
				%%one = gpu.constant [value = 1] : %[1]s
				%%cube = gpu.builtin [which = cube_pos_x]
				%%sends = gpu.cast (%%cube) : bool
				gpu.cond_br (%%sends) [^send, ^wait]
			^send:
				gpu.store (%%cube, %%message)
				%[2]s
				gpu.return
			^wait:
				%[3]s
				%%raised = gpu.eq (%%seen, %%one)
				gpu.cond_br (%%raised) [^receive, ^wait]
			^receive:
				%%received = gpu.load (%%message)
				gpu.store (%%received, %%copy)
				gpu.return
			}`, test.flag, test.raise, test.poll), nil, func(p *kerneltest.Program) {
				received := kerneltest.Zeros[uint32](p, 1)
				_, err := devicetest.Kernel(p, p.Device, p.PTX, "k").Launch(p.Context(), device.LaunchOptions{Grid: device.Dim{2}, Block: device.Dim{1}},
					kerneltest.Zeros[uint64](p, 1), kerneltest.Zeros[uint32](p, 1), received)
				var fault *sim.FaultError
				switch raced := errors.As(err, &fault) && fault.Kind == sim.FaultRace; {
				case raced != test.races || !raced && err != nil:
					p.Errorf("the launch gives %v", err)
				case !raced:
					kerneltest.Expect(p, received, []uint32{1})
				}
			})
		})
	}
}
