package gputoptx_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const planeDim = 32

// oddCubes end in planes of 13, 1, 31 and 1 units.
var oddCubes = []device.Dim{{77}, {11, 3}, {3, 7, 3}, {1}}

// groupAround returns the units of a group: from first, up to end.
func groupAround(unit, width, units int) (first, end int) {
	first = unit / width * width
	return first, min(first+width, units)
}

// planeInputs gives the first plane edge values, and the others values whose
// sums and products stay informative: odd integers, and floats near 1.
func planeInputs(t scalar) func(unit, lane int) uint64 {
	edges, one := t.edges(), uint64(0)
	if t.isFloat() {
		one = t.round(big.NewFloat(1))
	}
	return func(unit, lane int) uint64 {
		random := rand.New(rand.NewPCG(uint64(unit), uint64(lane))).Uint64()
		switch {
		case t.isBool(): // Runs, so that some groups agree.
			return uint64((unit+19*lane)/13%2) ^ truth(unit == 5 || unit == 40).bits
		case unit < planeDim:
			return edges[(unit*(lane+1)+lane)%len(edges)]
		case t.isFloat():
			return one - 1<<t.fractionBits + random%(2<<t.fractionBits) | random&t.sign()
		default: // Among 64 bits, many high words are the same.
			return (random&0x80000001_FFFFFFFF | 1) & t.mask()
		}
	}
}

var shuffleSources = []struct {
	op     string
	source func(position, selector int) int
}{
	{"plane_shuffle", func(_, selector int) int { return selector }},
	{"plane_shuffle_xor", func(position, selector int) int { return position ^ selector }},
	{"plane_shuffle_up", func(position, selector int) int { return position - selector }},
	{"plane_shuffle_down", func(position, selector int) int { return position + selector }},
}

// expectShuffles adds each shuffle, by a selector of some type that differs between units, and by a constant.
func (s *sheet) expectShuffles(t shape, selectorType string, width int, flags string) {
	selector := shapeOf(selectorType, 1)
	own := func(unit, lane int) uint64 {
		return uint64(unit*5+lane) * 0x9E3779B97F4A7C15 >> (64 - t.width)
	}
	x := s.input(t, own)
	varying := func(unit, _ int) uint64 { return uint64(unit*unit*7-100) & selector.mask() }
	const fixed = 37
	selectors := []struct {
		name string
		of   func(unit, _ int) uint64
	}{{s.input(selector, varying), varying}, {s.constant(selector.scalar, fixed), func(int, int) uint64 { return fixed }}}
	for _, shuffle := range shuffleSources {
		for _, by := range selectors {
			s.expect(t, fmt.Sprintf("gpu.%s (%s, %s) [width = %d%s]", shuffle.op, x, by.name, width, flags), func(unit, lane, units int) outcome {
				first, end := groupAround(unit, width, units)
				if source := first + shuffle.source(unit-first, int(by.of(unit, 0)%uint64(width))); first <= source && source < end {
					unit = source
				}
				return outcome{bits: own(unit, lane)}
			})
		}
	}
	s.expect(t, fmt.Sprintf("gpu.plane_broadcast (%s, %s)", x, s.constant(selector.scalar, 64)), func(unit, lane, _ int) outcome {
		return outcome{bits: own(unit/planeDim*planeDim, lane)}
	})
}

func TestShufflesOfEveryType(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, t := range scalars {
		s.expectShuffles(shape{t, 1}, "u32", planeDim, "")
	}
	for _, t := range []shape{shapeOf("bool", 2), shapeOf("i8", 8), shapeOf("u16", 2), shapeOf("bf16", 4), shapeOf("f64", 2)} {
		s.expectShuffles(t, "i32", planeDim, "")
	}
	s.check(t, nil, oddCubes[0])
}

func TestShufflesInGroups(t *testing.T) {
	t.Parallel()
	var s sheet
	for i, selector := range []string{"i16", "u8", "i8", "i64", "u32", "u64"} {
		s.expectShuffles(shapeOf("u32", 1), selector, 1<<i, "")
	}
	s.check(t, nil, oddCubes...)
}

func TestBroadcastFromAUnitPickedAtRunTime(t *testing.T) {
	t.Parallel()
	var s sheet
	source := func(unit, _ int) uint64 { return uint64(unit/planeDim*3+2) - planeDim }
	s.expect(shapeOf("u32", 1), fmt.Sprintf("gpu.plane_broadcast (%%unit, %s)", s.input(shapeOf("i64", 1), source)), func(unit, _, _ int) outcome {
		return outcome{bits: uint64(unit/planeDim*planeDim) + source(unit, 0)%planeDim}
	})
	s.check(t, nil, oddCubes[0])
}

func TestVotesAndElection(t *testing.T) {
	t.Parallel()
	var s sheet
	flag, word := shapeOf("bool", 1), shapeOf("u32", 1)
	for _, holds := range []func(unit int) bool{
		func(int) bool { return true }, func(int) bool { return false }, func(unit int) bool { return unit%3 == 1 },
		func(unit int) bool { return unit != 76 }, func(unit int) bool { return unit == 62 },
	} {
		condition := s.input(flag, func(unit, _ int) uint64 { return truth(holds(unit)).bits })
		ballot := func(unit, units int) (ayes, all uint64) {
			first, end := groupAround(unit, planeDim, units)
			for other := first; other < end; other++ {
				ayes |= truth(holds(other)).bits << (other - first)
			}
			return ayes, 1<<(end-first) - 1
		}
		s.expect(word, "gpu.plane_ballot ("+condition+")", func(unit, _, units int) outcome { ayes, _ := ballot(unit, units); return outcome{bits: ayes} })
		s.expect(flag, "gpu.plane_any ("+condition+")", func(unit, _, units int) outcome { ayes, _ := ballot(unit, units); return truth(ayes != 0) })
		s.expect(flag, "gpu.plane_all ("+condition+")", func(unit, _, units int) outcome { ayes, all := ballot(unit, units); return truth(ayes == all) })
	}
	elected := s.value("gpu.plane_elect")
	s.expect(word, fmt.Sprintf("gpu.popcount (%s)", s.value("gpu.plane_ballot (%s)", elected)), func(int, int, int) outcome { return outcome{bits: 1} })
	s.expect(flag, fmt.Sprintf("gpu.eq (%s, %s)", elected, s.value("gpu.plane_elect")), func(int, int, int) outcome { return truth(true) })
	s.check(t, []isa.Target{isa.SM75, isa.SM90}, oddCubes...)
}

// A reduction is a kind, the op that it repeats, and what it makes of no values.
type reduction struct {
	kind, op string
	identity float64
}

func reductionsOf(t scalar) (kinds []reduction) {
	if !t.isBool() {
		const beyond = 1e300
		kinds = append(kinds, reduction{"sum", "add", 0}, reduction{"product", "mul", 1}, reduction{"min", "min", beyond}, reduction{"max", "max", -beyond})
	}
	if !t.isFloat() {
		kinds = append(kinds, reduction{"and", "and", 0}, reduction{"or", "or", 0}, reduction{"xor", "xor", 0})
	}
	return kinds
}

func (r reduction) ofNothing(t scalar) uint64 {
	if r.kind == "and" {
		return t.mask()
	}
	f64 := scalarNamed("f64")
	return f64.cast(t, f64.round(exact().Mul(big.NewFloat(r.identity), big.NewFloat(max(r.identity, -r.identity))))).bits
}

// byHalves combines the lower half of width values with the upper, until one is left. Some may be missing at the end.
func byHalves(values []uint64, width int, combine func(in ...uint64) outcome) outcome {
	values = slices.Clone(values)
	for half := width / 2; half > 0; half /= 2 {
		for i := 0; i < half && half+i < len(values); i++ {
			values[i] = combine(values[i], values[half+i]).bits
		}
	}
	return outcome{bits: values[0]}
}

// byDoubling combines the last 1, 2, 4 and so on of some values with as many before those.
func byDoubling(values []uint64, span int, combine func(in ...uint64) outcome) outcome {
	switch {
	case span == 1:
		return outcome{bits: values[len(values)-1]}
	case len(values) <= span/2:
		return byDoubling(values, span/2, combine)
	default:
		return combine(byDoubling(values[:len(values)-span/2], span/2, combine).bits, byDoubling(values, span/2, combine).bits)
	}
}

// expectReductions adds each kind of reduction, and of scan if asked.
func (s *sheet) expectReductions(t shape, width int, flags string, scans bool) {
	own := planeInputs(t.scalar)
	x, values := s.input(t, own), make([][]uint64, t.lanes)
	for lane := range values {
		for unit := range 3 * planeDim {
			values[lane] = append(values[lane], own(unit, lane))
		}
	}
	for _, r := range reductionsOf(t.scalar) {
		combine := remembering(t.scalar, meaningOf(r.op))
		s.expect(t, fmt.Sprintf("gpu.plane_reduce (%s) [kind = %s, width = %d%s]", x, r.kind, width, flags), func(unit, lane, units int) outcome {
			first, end := groupAround(unit, width, units)
			return byHalves(values[lane][first:end], width, combine)
		})
		if !scans {
			continue
		}
		for included, flag := range []string{", exclusive", ""} {
			s.expect(t, fmt.Sprintf("gpu.plane_scan (%s) [kind = %s, width = %d%s]", x, r.kind, width, flag), func(unit, lane, units int) outcome {
				if first, _ := groupAround(unit, width, units); first < unit+included {
					return byDoubling(values[lane][first:unit+included], width, combine)
				}
				return outcome{bits: r.ofNothing(t.scalar)}
			})
		}
	}
}

func TestReductionsAndScansOfEveryType(t *testing.T) {
	shapes := []shape{shapeOf("bool", 2), shapeOf("i8", 4), shapeOf("f16", 2), shapeOf("bf16", 2)}
	for _, s := range scalars {
		shapes = append(shapes, shape{s, 1})
	}
	for _, of := range shapes {
		t.Run(of.label(), func(t *testing.T) {
			t.Parallel()
			targets := targetsFor(of.scalar)
			switch {
			case of.isInteger():
				targets = []isa.Target{isa.SM75, isa.SM80}
			case of.name == "f32":
				targets = []isa.Target{isa.SM75, isa.SM100f}
			}
			var s sheet
			s.expectReductions(of, planeDim, "", true)
			s.check(t, targets, oddCubes[0])
		})
	}
}

func TestReductionsAndScansInGroups(t *testing.T) {
	t.Parallel()
	var s sheet
	for width := 1; width <= planeDim; width *= 2 {
		s.expectReductions(shapeOf("bool", 1), width, "", true)
		s.expectReductions(shapeOf([]string{"f32", "i32"}[width%3%2], 1), width, "", true)
	}
	s.check(t, []isa.Target{isa.SM80}, oddCubes...)
}

// Where groups are known to be whole, the code is different, and the bits must not be.
func TestWholeGroups(t *testing.T) {
	for _, test := range []struct {
		name, attributes, flags string
		cube                    device.Dim
	}{
		{"promised", "", ", whole", device.Dim{16, 4}},
		{"whole planes", "cube_dim = [8, 4, 3]", "", device.Dim{8, 4, 3}},
		{"whole groups of 4", "cube_dim = [6, 6]", "", device.Dim{6, 6}},
		{"only a bound", "max_units = 64", "", device.Dim{45}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			s := sheet{attributes: test.attributes}
			for width, of := range []shape{4: shapeOf("f16", 2), 8: shapeOf("i16", 1), 32: shapeOf("f64", 1)} {
				if of.lanes > 0 {
					s.expectShuffles(of, "u32", width, test.flags)
					s.expectReductions(of, width, test.flags, false)
				}
			}
			s.check(t, nil, test.cube)
		})
	}
}
