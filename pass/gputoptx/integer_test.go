package gputoptx_test

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
)

// onDigits makes an op of a function on the binary digits of the first input.
func onDigits(name string, arity int, compute func(digits string, in []uint64) uint64) operation {
	return operation{name, arity, false, scalar.isInteger, func(s scalar, in []uint64) outcome {
		return outcome{bits: compute(fmt.Sprintf("%0*b", s.width, in[0]), in)}
	}}
}

func fromDigits(digits string) uint64 {
	n, _ := strconv.ParseUint(digits, 2, 64)
	return n
}

func saturating(name string, compute func(z, x, y *big.Int) *big.Int) operation {
	return operation{name, 2, false, scalar.isInteger, func(s scalar, in []uint64) outcome {
		least, greatest := uint64(0), s.mask()
		if s.signed {
			least, greatest = s.sign(), s.sign()-1
		}
		three := ints{s.integer(least), compute(new(big.Int), s.integer(in[0]), s.integer(in[1])), s.integer(greatest)}
		slices.SortFunc(three, (*big.Int).Cmp)
		return outcome{bits: s.wrap(three[1])}
	}}
}

var rotations = []operation{
	onDigits("rotate_left", 2, func(digits string, in []uint64) uint64 {
		cut := in[1] % uint64(len(digits))
		return fromDigits(digits[cut:] + digits[:cut])
	}),
	onDigits("rotate_right", 2, func(digits string, in []uint64) uint64 {
		cut := uint64(len(digits)) - in[1]%uint64(len(digits))
		return fromDigits(digits[cut:] + digits[:cut])
	}),
}

var integerOperations = append([]operation{
	{"mul_hi", 2, false, scalar.isInteger, func(s scalar, in []uint64) outcome {
		product := new(big.Int).Mul(s.integer(in[0]), s.integer(in[1]))
		return outcome{bits: s.wrap(product.Rsh(product, uint(s.width)))}
	}},
	saturating("saturating_add", (*big.Int).Add),
	saturating("saturating_sub", (*big.Int).Sub),
	onDigits("popcount", 1, func(digits string, _ []uint64) uint64 { return uint64(strings.Count(digits, "1")) }),
	onDigits("leading_zeros", 1, func(digits string, _ []uint64) uint64 { return uint64(strings.Index(digits+"1", "1")) }),
	onDigits("trailing_zeros", 1, func(digits string, _ []uint64) uint64 {
		return uint64(len(digits) - strings.LastIndex("1"+digits, "1"))
	}),
	onDigits("reverse_bits", 1, func(digits string, _ []uint64) uint64 {
		reversed := []byte(digits)
		slices.Reverse(reversed)
		return fromDigits(string(reversed))
	}),
}, rotations...)

func eachInteger(t *testing.T, test func(t *testing.T, s scalar)) {
	t.Helper()
	for _, s := range scalars {
		if s.isInteger() {
			t.Run(s.name, func(t *testing.T) {
				t.Parallel()
				test(t, s)
			})
		}
	}
}

func TestIntegerOps(t *testing.T) {
	eachInteger(t, func(t *testing.T, s scalar) {
		var probes []probe
		for _, o := range integerOperations {
			probes = append(probes, probe{fmt.Sprintf("%%r = gpu.%s (%s)", o.name, "%a, %b"[:4*o.arity-2]), s, func(in []uint64) outcome { return o.meaning(s, in) }})
		}
		var rows [][3]uint64
		for _, a := range s.edges() {
			for _, b := range s.edges() {
				rows = append(rows, [3]uint64{a, b})
			}
		}
		checkProbes(t, s, probes, rows)
	})
}

func TestIntegerOpsWithAConstant(t *testing.T) {
	eachInteger(t, func(t *testing.T, s scalar) {
		var probes []probe
		for _, o := range integerOperations {
			for _, k := range []uint64{0, 37, s.sign(), s.mask()} {
				if text := fmt.Sprintf("%%r.k = gpu.constant [value = %s] : %s\n%%r = gpu.%s ", s.literal(k), s.name, o.name); o.arity == 2 {
					probes = append(probes,
						probe{text + "(%a, %r.k)", s, func(in []uint64) outcome { return o.meaning(s, []uint64{in[0], k}) }},
						probe{text + "(%r.k, %a)", s, func(in []uint64) outcome { return o.meaning(s, []uint64{k, in[0]}) }})
				}
			}
		}
		checkProbes(t, s, probes, rowsOf(s.edges()))
	})
}

func TestRotationByACountOfAnotherType(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, types := range [][2]string{{"u64", "i8"}, {"i8", "u64"}, {"i32", "i64"}, {"u16", "i32"}} {
		of, by := shapeOf(types[0], 2), shapeOf(types[1], 1)
		value := func(_, lane int) uint64 { return 0x9E3779B97F4A7C15 >> lane & of.mask() }
		count := func(unit, _ int) uint64 { return uint64(unit-70) & by.mask() }
		x, n := s.input(of, value), s.input(by, count)
		for _, o := range rotations {
			s.expect(of, fmt.Sprintf("gpu.%s (%s, %s)", o.name, x, n), func(unit, lane, _ int) outcome {
				return o.meaning(of.scalar, []uint64{value(unit, lane), count(unit, 0)})
			})
		}
	}
	s.check(t, nil, device.Dim{140})
}

// The least integer is its own negation, at every width. Held in a wider register
// and not wrapped, it would be positive; i16's 0 - x > 0 is the fault that has shipped.
func TestFaultLeastInteger(t *testing.T) {
	t.Parallel()
	var s sheet
	for _, name := range []string{"i8", "i16", "i32", "i64"} {
		of, flag := shapeOf(name, 1), shapeOf("bool", 1)
		always := func(bits uint64) func(int, int, int) outcome {
			return func(int, int, int) outcome { return outcome{bits: bits} }
		}
		zero, one, minusOne := s.constant(of.scalar, 0), s.constant(of.scalar, 1), s.constant(of.scalar, of.mask())
		for _, x := range []string{s.input(of, func(int, int) uint64 { return of.sign() }), s.constant(of.scalar, of.sign())} {
			for _, negation := range []string{
				"sub (" + zero + ", " + x + ")", "neg (" + x + ")", "abs (" + x + ")", "mul (" + x + ", " + minusOne + ")", "div (" + x + ", " + minusOne + ")",
				"fma (" + x + ", " + minusOne + ", " + zero + ")", "add (" + s.value("gpu.not (%s)", x) + ", " + one + ")",
			} {
				negated := s.value("gpu.%s", negation)
				s.expect(flag, fmt.Sprintf("gpu.gt (%s, %s)", negated, zero), always(0))
				s.expect(of, fmt.Sprintf("gpu.max (%s, %s)", negated, minusOne), always(of.mask()))
				s.expect(of, fmt.Sprintf("gpu.saturating_sub (%s, %s)", zero, negated), always(of.sign()-1))
			}
			s.expect(of, fmt.Sprintf("gpu.saturating_sub (%s, %s)", zero, x), always(of.sign()-1))
			s.expect(of, fmt.Sprintf("gpu.saturating_sub (%s, %s)", minusOne, x), always(of.sign()-1))
			s.expect(of, fmt.Sprintf("gpu.saturating_sub (%s, %s)", x, one), always(of.sign()))
			s.expect(of, fmt.Sprintf("gpu.saturating_add (%s, %s)", x, x), always(of.sign()))
		}
	}
	s.check(t, nil, device.Dim{1})
}

func TestDot(t *testing.T) {
	t.Parallel()
	const units = 24
	var s sheet
	for _, test := range []struct {
		lhs, rhs, sum string
		lanes         int
	}{
		{"i8", "i8", "i32", 4}, {"u8", "i8", "u32", 8}, {"i8", "u8", "i16", 4}, {"u8", "u8", "u8", 16}, {"i8", "u8", "i32", 2}, {"u8", "i8", "i64", 4},
		{"i16", "i8", "i32", 2}, {"i8", "u16", "i32", 8}, {"u16", "u8", "u16", 4}, {"i16", "u16", "i32", 2}, {"i32", "u8", "i32", 4}, {"u32", "i64", "u64", 2},
		{"f16", "f16", "f16", 2}, {"bf16", "bf16", "bf16", 2}, {"f16", "bf16", "f32", 4}, {"f32", "f32", "f32", 4}, {"f32", "f64", "f64", 2},
	} {
		operands := [...]shape{shapeOf(test.lhs, test.lanes), shapeOf(test.rhs, test.lanes), shapeOf(test.sum, 1)}
		var values [len(operands)]func(unit, lane int) uint64
		var read, known [len(operands)]string
		for i, of := range operands {
			inputs := planeInputs(of.scalar)
			values[i] = func(unit, lane int) uint64 { return inputs(40-unit*(i+1)%37, lane+i) }
			var lanes []string
			for lane := range of.lanes {
				lanes = append(lanes, s.constant(of.scalar, values[i](0, lane)))
			}
			if read[i], known[i] = s.input(of, values[i]), lanes[0]; of.lanes > 1 {
				known[i] = s.value("gpu.vector (%s)", strings.Join(lanes, ", "))
			}
		}
		sum, fma := operands[2], meaningOf("fma")
		want := func(unit, _, _ int) outcome {
			total := outcome{bits: values[2](unit, 0)}
			for lane := range test.lanes {
				total = fma(sum.scalar, []uint64{operands[0].cast(sum.scalar, values[0](unit, lane)).bits, operands[1].cast(sum.scalar, values[1](unit, lane)).bits, total.bits})
			}
			return total
		}
		folded := want(0, 0, 0)
		s.expect(sum, "gpu.dot ("+strings.Join(read[:], ", ")+")", want)
		s.expect(sum, "gpu.dot ("+strings.Join(known[:], ", ")+")", func(int, int, int) outcome { return folded })
	}
	s.check(t, nil, device.Dim{units})
}
