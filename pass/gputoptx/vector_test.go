package gputoptx_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func TestVectorOps(t *testing.T) {
	for _, of := range []shape{shapeOf("bool", 2), shapeOf("i8", 4), shapeOf("u64", 2), shapeOf("f16", 4), shapeOf("bf16", 4), shapeOf("f32", 2)} {
		t.Run(of.label(), func(t *testing.T) {
			t.Parallel()
			var s sheet
			a, b, cube := edgePairs(of.edges())
			c := func(unit, lane int) uint64 { return a(4*unit+4*lane, 1) }
			names, flags := []string{s.input(of, a), s.input(of, b), s.input(of, c)}, shapeOf("bool", of.lanes)
			for _, o := range slices.Concat(operations, integerOperations) {
				if !o.takes(of.scalar) {
					continue
				}
				meaning := remembering(of.scalar, o.meaning)
				s.expect(map[bool]shape{false: of, true: flags}[o.givesBool], fmt.Sprintf("gpu.%s (%s)", o.name, strings.Join(names[:o.arity], ", ")), func(unit, lane, _ int) outcome {
					return meaning([]uint64{a(unit, lane), b(unit, lane), c(unit, lane)}[:o.arity]...)
				})
			}
			mask := func(unit, lane int) uint64 { return uint64(unit >> lane & 1) }
			s.expect(of, fmt.Sprintf("gpu.select (%s, %s, %s)", s.input(flags, mask), names[0], names[1]), func(unit, lane, _ int) outcome {
				return outcome{bits: [...]uint64{b(unit, lane), a(unit, lane)}[mask(unit, lane)]}
			})
			s.check(t, targetsFor(of.scalar), cube)
		})
	}
}

func TestVectorCasts(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, types := range [][2]string{{"f32", "f16"}, {"f32", "bf16"}, {"f64", "f16"}, {"bf16", "f32"}, {"f16", "bf16"}, {"f32", "i8"}, {"i16", "bool"}} {
		from, to := shapeOf(types[0], 4), shapeOf(types[1], 4)
		values := from.castInputs()
		value := func(unit, lane int) uint64 { return values[(unit+7*lane)%len(values)] }
		cast := remembering(from.scalar, func(s scalar, in []uint64) outcome { return s.cast(to.scalar, in[0]) })
		s.expect(to, fmt.Sprintf("gpu.cast (%s) : %s", s.input(from, value), to), func(unit, lane, _ int) outcome { return cast(value(unit, lane)) })
	}
	s.check(t, []isa.Target{isa.SM75, isa.SM80}, device.Dim{64})
}

// A word that was split into lanes is used again as it is only if they are all back in their places.
func TestLanesOfWordsRearranged(t *testing.T) {
	t.Parallel()
	var s sheet
	const eightBytes = 0x0123456789ABCDEF
	word, long := shapeOf("u32", 1), s.input(shapeOf("u64", 1), func(int, int) uint64 { return eightBytes })
	for _, test := range []struct {
		name  string
		picks [][]int
	}{
		{"f16", [][]int{{0, 1}, {2, 3}, {1, 0}, {0, 0}, {0, 3}, {1, 2}}},
		{"i8", [][]int{{4, 5, 6, 7}, {0, 1, 2, 7}, {0, 1, 3, 2}, {1, 2, 3, 4}}},
	} {
		of := scalarNamed(test.name)
		split := s.value("gpu.bitcast (%s) : %s", long, shape{of, 64 / of.width})
		for _, picks := range test.picks {
			var lanes []string
			var want uint64
			for i, pick := range picks {
				lanes, want = append(lanes, s.value("gpu.extract (%s) [index = %d]", split, pick)), want|eightBytes>>(pick*of.width)&of.mask()<<(i*of.width)
			}
			s.expect(word, fmt.Sprintf("gpu.bitcast (%s) : u32", s.value("gpu.vector (%s)", strings.Join(lanes, ", "))), func(int, int, int) outcome { return outcome{bits: want} })
		}
	}
	s.check(t, nil, device.Dim{1})
}

func TestVectorReduce(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, of := range []shape{shapeOf("bool", 4), shapeOf("i8", 16), shapeOf("u64", 2), shapeOf("f16", 8), shapeOf("bf16", 4), shapeOf("f32", 8), shapeOf("f64", 2)} {
		inputs := planeInputs(of.scalar)
		value := func(unit, lane int) uint64 { return inputs(3*unit, lane) }
		x := s.input(of, value)
		for _, r := range reductionsOf(of.scalar) {
			combine := remembering(of.scalar, meaningOf(r.op))
			s.expect(shape{of.scalar, 1}, fmt.Sprintf("gpu.vector_reduce (%s) [kind = %s]", x, r.kind), func(unit, _, _ int) outcome {
				lanes := make([]uint64, of.lanes)
				for lane := range lanes {
					lanes[lane] = value(unit, lane)
				}
				return byHalves(lanes, of.lanes, combine)
			})
		}
	}
	s.check(t, []isa.Target{isa.SM80}, device.Dim{20})
}

func TestLanesPickedAtRunTime(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, test := range []struct {
		of shape
		by string
	}{{shapeOf("bool", 2), "u64"}, {shapeOf("i8", 16), "i8"}, {shapeOf("f16", 4), "i32"}, {shapeOf("f64", 8), "i64"}} {
		of, one, by := test.of, shape{test.of.scalar, 1}, shapeOf(test.by, 1)
		value := func(_, lane int) uint64 { return uint64(lane+2) & of.mask() }
		varying := func(unit int) uint64 { return uint64(unit-20) & by.mask() }
		x, fresh := s.input(of, value), s.constant(of.scalar, 1)
		for i, index := range []string{s.input(by, func(unit, _ int) uint64 { return varying(unit) }), s.constant(by.scalar, varying(0))} {
			picked := func(unit int) int { return int(varying(unit*(1-i)) % uint64(of.lanes)) }
			s.expect(one, fmt.Sprintf("gpu.extract_at (%s, %s)", x, index), func(unit, _, _ int) outcome { return outcome{bits: value(unit, picked(unit))} })
			s.expect(of, fmt.Sprintf("gpu.insert_at (%s, %s, %s)", x, fresh, index), func(unit, lane, _ int) outcome {
				if lane == picked(unit) {
					return outcome{bits: 1}
				}
				return outcome{bits: value(unit, lane)}
			})
		}
	}
	s.check(t, nil, device.Dim{40})
}
