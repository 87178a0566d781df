package device

import (
	"math"
	"strconv"
)

// A Float16 is the bits of an IEEE 754 half: 5 of exponent and 10 of fraction.
type Float16 uint16

// A BFloat16 is the bits of a bfloat16: 8 of exponent and 7 of fraction.
type BFloat16 uint16

// NewFloat16 returns the half nearest to x, with ties to even.
func NewFloat16(x float64) Float16 { return Float16(float16Format.encode(x)) }

// NewBFloat16 returns the bfloat16 nearest to x, with ties to even.
func NewBFloat16(x float64) BFloat16 { return BFloat16(bfloat16Format.encode(x)) }

// Float64 returns the value of f.
func (f Float16) Float64() float64 { return float16Format.decode(uint16(f)) }

// Float64 returns the value of f.
func (f BFloat16) Float64() float64 { return bfloat16Format.decode(uint16(f)) }

// String returns a short decimal that rounds to f.
func (f Float16) String() string { return float16Format.text(uint16(f)) }

// String returns a short decimal that rounds to f.
func (f BFloat16) String() string { return bfloat16Format.text(uint16(f)) }

// A halfFormat is a 16-bit float with so many bits of fraction.
type halfFormat int

const (
	float16Format  halfFormat = 10
	bfloat16Format halfFormat = 7

	halfSign = 1 << 15
)

func (f halfFormat) infinity() uint16 { return halfSign - 1<<f }

// minExponent is that of the smallest normal number, and of the subnormals.
func (f halfFormat) minExponent() int { return 2 - 1<<(14-f) }

func (f halfFormat) encode(x float64) uint16 {
	if math.IsNaN(x) {
		return f.infinity() | 1<<(f-1)
	}
	sign := uint16(math.Float64bits(x)>>48) & halfSign
	if math.IsInf(x, 0) {
		return sign | f.infinity()
	}
	exponent := max(math.Ilogb(x), f.minExponent())
	significand := int(math.RoundToEven(math.Ldexp(math.Abs(x), int(f)-exponent)))
	// The leading 1, and any carry from rounding, add to the exponent field.
	return sign | uint16(min((exponent-f.minExponent())<<f+significand, int(f.infinity())))
}

func (f halfFormat) decode(bits uint16) float64 {
	var x float64
	switch magnitude := bits &^ halfSign; {
	case magnitude > f.infinity():
		return math.NaN()
	case magnitude == f.infinity():
		x = math.Inf(1)
	default:
		scale := max(int(magnitude>>f)-1, 0)
		x = math.Ldexp(float64(int(magnitude)-scale<<f), scale+f.minExponent()-int(f))
	}
	if bits&halfSign != 0 {
		return -x
	}
	return x
}

func (f halfFormat) text(bits uint16) string {
	const enoughDigits = 5
	x := f.decode(bits)
	// A whole number that fits keeps its digits: 65504, not 65500.
	for digits := 1; digits <= enoughDigits && (x != math.Trunc(x) || math.Abs(x) >= 1e6); digits++ {
		if short, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64); f.encode(short) == bits {
			x = short
			break
		}
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}
