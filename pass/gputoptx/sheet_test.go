package gputoptx_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A shape is a scalar type, or a vector of it.
type shape struct {
	scalar
	lanes int
}

func scalarNamed(name string) scalar {
	for _, s := range scalars {
		if s.name == name {
			return s
		}
	}
	panic(name)
}

func shapeOf(name string, lanes int) shape { return shape{scalarNamed(name), lanes} }

func (s shape) String() string {
	if s.lanes == 1 {
		return s.name
	}
	return fmt.Sprintf("!gpu.vec<%s, %d>", s.name, s.lanes)
}

// label names a subtest.
func (s shape) label() string { return fmt.Sprintf("%sx%d", s.name, s.lanes) }

func meaningOf(name string) func(s scalar, in []uint64) outcome {
	for _, o := range operations {
		if o.name == name {
			return o.meaning
		}
	}
	panic(name)
}

// A sheet is a kernel of one cube that is being written. Each unit has a row of
// inputs and a row of outputs, with a cell of 8 bytes for each lane of each. The
// kernel also has %unit, and 128 bytes for each unit at %scratch.
type sheet struct {
	attributes string
	body       strings.Builder
	names      int
	inputs     []func(unit int) uint64
	outputs    []column
}

type column struct {
	label string
	scalar
	want func(unit, units int) outcome
}

func (s *sheet) writef(format string, args ...any) { fmt.Fprintf(&s.body, format+"\n", args...) }

// value writes an op, and returns the name of its result.
func (s *sheet) value(format string, args ...any) string {
	s.names++
	s.writef("%%v%d = %s", s.names, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%%v%d", s.names)
}

func (s *sheet) constant(t scalar, bits uint64) string {
	return s.value("gpu.constant [value = %s] : %s", t.literal(bits), t.name)
}

func (s *sheet) cell(row string, index int, t string) string {
	return s.value("gpu.ptr_cast (%s) : !gpu.ptr<%s, global>", s.value("gpu.offset (%s, %%unit, %s)", row, s.value("gpu.constant [value = %d] : i32", index)), t)
}

// input returns the name of a value that is read at run time.
func (s *sheet) input(t shape, bits func(unit, lane int) uint64) string {
	lanes := make([]string, t.lanes)
	for lane := range lanes {
		lanes[lane] = s.value("gpu.load (%s)", s.cell("%in", len(s.inputs), t.name))
		s.inputs = append(s.inputs, func(unit int) uint64 { return bits(unit, lane) })
	}
	if t.lanes == 1 {
		return lanes[0]
	}
	return s.value("gpu.vector (%s)", strings.Join(lanes, ", "))
}

// expect writes an op, and says what it must give in a cube of some number of
// units. An integer is stored widened, which shows whether its register was in range.
func (s *sheet) expect(t shape, op string, want func(unit, lane, units int) outcome) {
	result, stored := s.value("%s", op), t.name
	if t.isInteger() {
		stored = "i64"
	}
	for lane := range t.lanes {
		v := result
		if t.lanes > 1 {
			v = s.value("gpu.extract (%s) [index = %d]", result, lane)
		}
		s.writef("gpu.store (%s, %s)", s.value("gpu.cast (%s) : %s", v, stored), s.cell("%out", len(s.outputs), stored))
		s.outputs = append(s.outputs, column{fmt.Sprintf("%s : %s, lane %d", op, t, lane), t.scalar, func(unit, units int) outcome { return want(unit, lane, units) }})
	}
}

func (c column) holds(want outcome, got uint64) bool {
	if c.isInteger() {
		return want.unspecified || got == scalarNamed("i64").wrap(c.integer(want.bits))
	}
	return c.accepts(want, got)
}

// check runs the kernel with each shape of cube.
func (s *sheet) check(t *testing.T, targets []isa.Target, cubes ...device.Dim) {
	t.Helper()
	inputs, wants := make([][]uint64, len(cubes)), make([][]outcome, len(cubes))
	for i, cube := range cubes {
		units := 1
		for _, side := range cube {
			units *= side
		}
		for unit := range units {
			for _, input := range s.inputs {
				inputs[i] = append(inputs[i], input(unit))
			}
			for _, c := range s.outputs {
				wants[i] = append(wants[i], c.want(unit, units))
			}
		}
	}
	text := fmt.Sprintf(`gpu.kernel @k [%s] {
	^entry(%%in: !gpu.ptr<!gpu.array<u64, %d>, global>, %%out: !gpu.ptr<!gpu.array<u64, %d>, global>, %%scratch: !gpu.ptr<u64, global>):
	%%unit = gpu.builtin [which = unit_pos]
	%s}`, s.attributes, len(s.inputs), len(s.outputs), &s.body)
	kerneltest.Each(t, text, targets, func(p *kerneltest.Program) {
		for i, cube := range cubes {
			out, scratch := kerneltest.Zeros[uint64](p, len(wants[i])), kerneltest.Zeros[uint64](p, 16*len(wants[i])/len(s.outputs))
			p.Launch("k", device.LaunchOptions{Grid: device.Dim{1}, Block: cube}, kerneltest.Upload(p, inputs[i]...), out, scratch)
			for at, got := range devicetest.Read(p, out) {
				if unit, c := at/len(s.outputs), s.outputs[at%len(s.outputs)]; !c.holds(wants[i][at], got) {
					p.Fatalf("%s gives %#x in unit %d of %v, want %#x; its inputs are %#x",
						c.label, got, unit, cube, wants[i][at].bits, inputs[i][unit*len(s.inputs):][:len(s.inputs)])
				}
			}
		}
	})
}

// edgePairs returns inputs that give each lane every pair of edge values, over
// some number of units, which is a multiple of 4.
func edgePairs(edges []uint64) (first, second func(unit, lane int) uint64, cube device.Dim) {
	n := len(edges)
	return func(unit, lane int) uint64 { return edges[(unit+lane)%n] },
		func(unit, lane int) uint64 { return edges[(unit/n+2*lane)%n] },
		device.Dim{(n*n + 3) &^ 3}
}

// remembering returns the meaning of an op for one type. It works each case out once.
func remembering(t scalar, meaning func(s scalar, in []uint64) outcome) func(in ...uint64) outcome {
	known := map[[3]uint64]outcome{}
	return func(in ...uint64) outcome {
		var key [3]uint64
		copy(key[:], in)
		if _, ok := known[key]; !ok {
			known[key] = meaning(t, in)
		}
		return known[key]
	}
}
