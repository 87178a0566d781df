// Package floats converts between the compiler's float formats, with one
// rounding each time: to nearest, ties to even.
package floats

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A Format is an IEEE 754 binary format.
type Format struct {
	exponentBits, fractionBits int
}

// The formats.
var (
	F16  = Format{5, 10}
	BF16 = Format{8, 7}
	F32  = Format{8, 23}
	F64  = Format{11, 52}
)

// Sign returns the sign bit.
func (f Format) Sign() uint64 { return 1 << (f.exponentBits + f.fractionBits) }

// Infinity returns the bits of positive infinity.
func (f Format) Infinity() uint64 { return f.Sign() - 1<<f.fractionBits }

// NaN returns the bits of the quiet NaN that has no payload.
func (f Format) NaN() uint64 { return f.Infinity() | 1<<(f.fractionBits-1) }

// minExponent returns the exponent of the least subnormal number.
func (f Format) minExponent() int { return 2 - 1<<(f.exponentBits-1) - f.fractionBits }

// Value returns the number that bits stand for. Every format fits a float64.
func (f Format) Value(bits uint64) float64 {
	magnitude := bits &^ f.Sign()
	var value float64
	switch exponent, fraction := int(magnitude>>f.fractionBits), magnitude&(1<<f.fractionBits-1); {
	case magnitude > f.Infinity():
		return math.NaN()
	case magnitude == f.Infinity():
		value = math.Inf(1)
	case exponent == 0:
		value = math.Ldexp(float64(fraction), f.minExponent())
	default:
		value = math.Ldexp(float64(fraction|1<<f.fractionBits), f.minExponent()+exponent-1)
	}
	if bits&f.Sign() != 0 {
		return -value
	}
	return value
}

// Round returns the bits of the number nearest to x.
func (f Format) Round(x float64) uint64 { return f.RoundInexact(x, 0) }

// RoundInexact is [Format.Round] for a number of which x is the nearest
// float64. The sign of excess is that of the number less x. It decides where x
// is a tie, and the number was not.
func (f Format) RoundInexact(x float64, excess int) uint64 {
	if math.IsNaN(x) {
		return f.NaN()
	}
	if math.Signbit(x) {
		return f.Sign() | f.RoundInexact(-x, -excess)
	}
	if x == 0 || math.IsInf(x, 1) {
		return min(math.Float64bits(x), f.Infinity())
	}
	_, exponent := math.Frexp(x)
	unit := max(exponent-1-f.fractionBits, f.minExponent())
	units := math.Ldexp(x, -unit)
	if whole, part := math.Modf(units); part == 0.5 && excess != 0 {
		units = whole + float64(max(excess, 0))
	}
	// A carry out of the fraction lands in the exponent, as it should.
	return min(uint64(unit-f.minExponent())<<f.fractionBits+uint64(math.RoundToEven(units)), f.Infinity())
}

// RoundBig returns the bits of the number nearest to x.
func (f Format) RoundBig(x *big.Float) uint64 {
	nearest, accuracy := x.Float64()
	return f.RoundInexact(nearest, -int(accuracy))
}

// Parse returns the bits of the number nearest to a decimal literal. A literal
// that is too large for the format gives [strconv.ErrRange].
func (f Format) Parse(text string) (uint64, error) {
	if strings.Trim(text, "0123456789.eE+-") != "" {
		return 0, strconv.ErrSyntax
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, err
	}
	bits := f.RoundInexact(x, -1)
	if bits != f.RoundInexact(x, 1) {
		exact, ok := new(big.Rat).SetString(text)
		if !ok {
			return 0, strconv.ErrSyntax
		}
		bits = f.RoundInexact(x, exact.Cmp(new(big.Rat).SetFloat64(x)))
	}
	if bits&^f.Sign() == f.Infinity() {
		return 0, strconv.ErrRange
	}
	return bits, nil
}

// Decimal returns a short decimal literal that [Format.Parse] reads back as a
// finite number. It always has a point or an exponent.
func (f Format) Decimal(bits uint64) string {
	x := f.Value(bits)
	switch f {
	case F64:
	case F32:
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', -1, 32), 64)
	default:
		for digits := 0; ; digits++ {
			text := strconv.FormatFloat(x, 'e', digits, 64)
			if back, err := f.Parse(text); err == nil && back == bits {
				x, _ = strconv.ParseFloat(text, 64)
				break
			}
		}
	}
	style := byte('f')
	if size := math.Abs(x); size != 0 && (size < 1e-4 || size >= 1e16) {
		style = 'e'
	}
	text := strconv.FormatFloat(x, style, -1, 64)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}
