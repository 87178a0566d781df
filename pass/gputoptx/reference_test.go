package gputoptx_test

import (
	"math"
	"math/big"
	"slices"
)

// This file gives the documented meaning of the scalar ops, in exact arithmetic.
// It shares no code with the compiler's folds, nor with the simulator.

// A scalar describes a type. Values of it are held as bits.
type scalar struct {
	name         string
	width        int
	signed       bool
	fractionBits int // 0 unless it is a float
}

var scalars = []scalar{
	{"bool", 1, false, 0},
	{"i8", 8, true, 0}, {"i16", 16, true, 0}, {"i32", 32, true, 0}, {"i64", 64, true, 0},
	{"u8", 8, false, 0}, {"u16", 16, false, 0}, {"u32", 32, false, 0}, {"u64", 64, false, 0},
	{"f16", 16, true, 10}, {"bf16", 16, true, 7}, {"f32", 32, true, 23}, {"f64", 64, true, 52},
}

func (s scalar) isFloat() bool   { return s.fractionBits > 0 }
func (s scalar) isBool() bool    { return s.width == 1 }
func (s scalar) isInteger() bool { return !s.isFloat() && !s.isBool() }
func (s scalar) mask() uint64    { return 1<<s.width - 1 }
func (s scalar) sign() uint64    { return 1 << (s.width - 1) }
func (s scalar) inf() uint64     { return s.sign() - 1<<s.fractionBits }
func (s scalar) bias() int       { return 1<<(s.width-s.fractionBits-2) - 1 }

func (s scalar) isNaN(bits uint64) bool { return s.isFloat() && bits&^s.sign() > s.inf() }

func (s scalar) integer(bits uint64) *big.Int {
	n := new(big.Int).SetUint64(bits)
	if s.signed && bits&s.sign() != 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(s.width)))
	}
	return n
}

func (s scalar) wrap(n *big.Int) uint64 {
	return new(big.Int).And(n, new(big.Int).SetUint64(s.mask())).Uint64()
}

// exact has the digits for any sum of a product and a number.
func exact() *big.Float { return new(big.Float).SetPrec(4400) }

// number returns the value of anything but a NaN.
func (s scalar) number(bits uint64) *big.Float {
	if !s.isFloat() {
		return exact().SetInt(s.integer(bits))
	}
	magnitude := bits &^ s.sign()
	exponent, fraction := int(magnitude>>s.fractionBits), magnitude&(1<<s.fractionBits-1)
	if exponent > 0 {
		fraction |= 1 << s.fractionBits
	}
	x := exact().SetUint64(fraction)
	if x.SetMantExp(x, max(exponent, 1)-s.bias()-s.fractionBits); magnitude == s.inf() {
		x.SetInf(false)
	}
	if bits&s.sign() != 0 {
		x.Neg(x)
	}
	return x
}

// round finds the nearest float by bisection: floats are ordered as their bits are.
func (s scalar) round(x *big.Float) uint64 {
	if x.Signbit() {
		return s.sign() | s.round(exact().Neg(x))
	}
	low, high := uint64(0), s.inf()
	for high-low > 1 {
		if middle := low + (high-low)/2; s.number(middle).Cmp(x) <= 0 {
			low = middle
		} else {
			high = middle
		}
	}
	above := s.number(high)
	if high == s.inf() {
		above.SetMantExp(big.NewFloat(1), s.bias()+1)
	}
	switch side := exact().Add(x, x).Cmp(exact().Add(s.number(low), above)); {
	case side < 0 || side == 0 && low%2 == 0:
		return low
	default:
		return high
	}
}

// edges returns the values at which arithmetic tends to go wrong.
func (s scalar) edges() []uint64 {
	if s.isBool() {
		return []uint64{0, 1}
	}
	values := []uint64{0, 1, 2, 7, uint64(s.width) - 1, uint64(s.width), 100, 1<<32 + 1, s.sign() - 1, s.sign(), s.mask() - 2, s.mask(), 0x9E3779B97F4A7C15}
	if s.isFloat() {
		one := s.round(big.NewFloat(1))
		values = []uint64{0, s.sign(), 1, 1 << s.fractionBits, one, one + 1, s.sign() | one, s.inf() - 1, s.inf(), s.sign() | s.inf(), s.inf() + 1}
		for _, x := range []float64{1.5, -2.75, 1.0 / 3, 300.7} {
			values = append(values, s.round(big.NewFloat(x)))
		}
	}
	for i := range values {
		values[i] &= s.mask()
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// castInputs adds the values that overflow an integer, and those just past a
// tie of a narrower float, which rounding twice gets wrong.
func (s scalar) castInputs() []uint64 {
	values := s.edges()
	for _, power := range []int{7, 8, 15, 16, 31, 32, 63, 64} {
		if s.isFloat() {
			near := s.round(big.NewFloat(math.Ldexp(1, power)))
			values = append(values, near-1, near, s.sign()|near, s.sign()|(near+1))
		}
	}
	for _, digits := range []int{8, 11, 24, 53} {
		switch {
		case s.isFloat() && digits < s.fractionBits:
			tie := s.round(big.NewFloat(1)) | 1<<(s.fractionBits-digits)
			values = append(values, tie, tie+1, tie+1<<(s.fractionBits-digits+1)-1)
		case s.isInteger() && digits < s.width-2:
			tie := uint64(1)<<(s.width-2) | 1<<(s.width-2-digits)
			values = append(values, tie, tie+1, -(tie+1)&s.mask())
		}
	}
	return values
}

// An outcome is the bits of a result. A NaN stands for any NaN.
type outcome struct {
	bits        uint64
	unspecified bool
}

func truth(holds bool) outcome {
	if holds {
		return outcome{bits: 1}
	}
	return outcome{}
}

func (s scalar) accepts(want outcome, got uint64) bool {
	return got <= s.mask() && (want.unspecified || got == want.bits || s.isNaN(got) && s.isNaN(want.bits))
}

// floatOp rounds what compute gives. That panics where the result is a NaN.
func (s scalar) floatOp(in []uint64, compute func(x []*big.Float) *big.Float) (result outcome) {
	defer func() {
		if recover() != nil {
			result = outcome{bits: s.inf() + 1}
		}
	}()
	var numbers []*big.Float
	for _, bits := range in {
		if s.isNaN(bits) {
			return outcome{bits: bits}
		}
		numbers = append(numbers, s.number(bits))
	}
	return outcome{bits: s.round(compute(numbers))}
}

// An operation is an op with its meaning.
type operation struct {
	name      string
	arity     int
	givesBool bool
	takes     func(scalar) bool
	meaning   func(s scalar, in []uint64) outcome
}

func anyScalar(scalar) bool   { return true }
func isNumber(s scalar) bool  { return !s.isBool() }
func isBitwise(s scalar) bool { return !s.isFloat() }

func arithmetic(name string, arity int, onInts func(x []*big.Int) *big.Int, onFloats func(x []*big.Float) *big.Float) operation {
	takes := isNumber
	if onFloats == nil {
		takes = scalar.isInteger
	}
	return operation{name, arity, false, takes, func(s scalar, in []uint64) outcome {
		if s.isFloat() {
			return s.floatOp(in, onFloats)
		}
		var numbers []*big.Int
		for _, bits := range in {
			numbers = append(numbers, s.integer(bits))
		}
		if (name == "div" || name == "rem") && in[1] == 0 {
			return outcome{unspecified: true}
		}
		return outcome{bits: s.wrap(onInts(numbers))}
	}}
}

func extreme(name string, side int) operation {
	return operation{name, 2, false, isNumber, func(s scalar, in []uint64) outcome {
		if s.isNaN(in[0]) || s.isNaN(in[1]) {
			return outcome{bits: in[truth(s.isNaN(in[0])).bits]}
		}
		order := s.number(in[0]).Cmp(s.number(in[1]))
		if order == 0 { // The zeros are ordered by their signs.
			order = int(in[1]>>(s.width-1)) - int(in[0]>>(s.width-1))
		}
		return outcome{bits: in[truth(order != side).bits]}
	}}
}

func comparison(name string, orders ...int) operation {
	return operation{name, 2, true, anyScalar, func(s scalar, in []uint64) outcome {
		if s.isNaN(in[0]) || s.isNaN(in[1]) {
			return truth(name == "ne")
		}
		return truth(slices.Contains(orders, s.number(in[0]).Cmp(s.number(in[1]))))
	}}
}

func bitwise(name string, arity int, compute func(x []uint64) uint64) operation {
	return operation{name, arity, false, isBitwise, func(s scalar, in []uint64) outcome { return outcome{bits: compute(in) & s.mask()} }}
}

func shift(name string, by func(z, x *big.Int, n uint) *big.Int) operation {
	return operation{name, 2, false, scalar.isInteger, func(s scalar, in []uint64) outcome {
		return outcome{bits: s.wrap(by(new(big.Int), s.integer(in[0]), uint(min(in[1], 64))))}
	}}
}

type (
	ints   = []*big.Int
	floats = []*big.Float
)

var operations = []operation{
	arithmetic("add", 2, func(x ints) *big.Int { return x[0].Add(x[0], x[1]) }, func(x floats) *big.Float { return x[0].Add(x[0], x[1]) }),
	arithmetic("sub", 2, func(x ints) *big.Int { return x[0].Sub(x[0], x[1]) }, func(x floats) *big.Float { return x[0].Sub(x[0], x[1]) }),
	arithmetic("mul", 2, func(x ints) *big.Int { return x[0].Mul(x[0], x[1]) }, func(x floats) *big.Float { return x[0].Mul(x[0], x[1]) }),
	arithmetic("div", 2, func(x ints) *big.Int { return x[0].Quo(x[0], x[1]) }, func(x floats) *big.Float { return x[0].Quo(x[0], x[1]) }),
	arithmetic("rem", 2, func(x ints) *big.Int { return x[0].Rem(x[0], x[1]) }, nil),
	arithmetic("neg", 1, func(x ints) *big.Int { return x[0].Neg(x[0]) }, func(x floats) *big.Float { return x[0].Neg(x[0]) }),
	arithmetic("abs", 1, func(x ints) *big.Int { return x[0].Abs(x[0]) }, func(x floats) *big.Float { return x[0].Abs(x[0]) }),
	arithmetic("fma", 3,
		func(x ints) *big.Int { return x[0].Add(x[0].Mul(x[0], x[1]), x[2]) },
		func(x floats) *big.Float { return x[0].Add(x[0].Mul(x[0], x[1]), x[2]) }),
	extreme("min", -1), extreme("max", 1),
	comparison("eq", 0), comparison("ne", -1, 1), comparison("lt", -1), comparison("le", -1, 0), comparison("gt", 1), comparison("ge", 0, 1),
	bitwise("and", 2, func(x []uint64) uint64 { return x[0] & x[1] }),
	bitwise("or", 2, func(x []uint64) uint64 { return x[0] | x[1] }),
	bitwise("xor", 2, func(x []uint64) uint64 { return x[0] ^ x[1] }),
	bitwise("not", 1, func(x []uint64) uint64 { return ^x[0] }),
	shift("shl", (*big.Int).Lsh), shift("shr", (*big.Int).Rsh),
}

func (s scalar) cast(to scalar, bits uint64) outcome {
	switch {
	case to.isBool():
		return truth(s.isNaN(bits) || s.number(bits).Sign() != 0)
	case s.isNaN(bits) && to.isFloat():
		return outcome{bits: to.inf() + 1}
	case s.isNaN(bits):
		return outcome{}
	case to.isFloat():
		return outcome{bits: to.round(s.number(bits))}
	case !s.isFloat():
		return outcome{bits: to.wrap(s.integer(bits))}
	}
	least, greatest := uint64(0), to.mask()
	if to.signed {
		least, greatest = to.sign(), to.sign()-1
	}
	switch x := s.number(bits); {
	case x.Cmp(to.number(least)) <= 0:
		return outcome{bits: least}
	case x.Cmp(to.number(greatest)) >= 0:
		return outcome{bits: greatest}
	default:
		whole, _ := x.Int(nil)
		return outcome{bits: to.wrap(whole)}
	}
}
