// Package fp is binary floating-point arithmetic on bit patterns, correctly
// rounded in every mode and for every format that PTX has.
//
// Each operation takes its operands apart, computes enough of the exact result
// in integers, and rounds once. The host's floating point is used only where it
// provably gives the same bits, so results do not depend on the host.
//
// A NaN result is the one that NVIDIA's hardware gives: all ones but the sign,
// except in [F64], which keeps the payload of an operand.
package fp

import (
	"math"
	"math/bits"
)

// A Format is an encoding of numbers in the low bits of a uint64. Higher bits
// are ignored in operands and zero in results.
type Format uint8

// The formats. E4M3 has no infinity; E3M2, E2M3 and E2M1 have no NaN either.
// TF32 is the upper 19 bits of an F32.
const (
	F64 Format = iota
	F32
	TF32
	BF16
	F16
	E5M2
	E4M3
	E3M2
	E2M3
	E2M1
)

// A layout describes a format. Magnitudes above largest are infinity, if the
// format has one, and then NaNs.
type layout struct {
	exponent, fraction uint
	largest            uint64
	hasInf             bool
}

var layouts = [...]layout{
	F64:  {11, 52, 0x7FEFFFFFFFFFFFFF, true},
	F32:  {8, 23, 0x7F7FFFFF, true},
	TF32: {8, 10, 0x3FBFF, true},
	BF16: {8, 7, 0x7F7F, true},
	F16:  {5, 10, 0x7BFF, true},
	E5M2: {5, 2, 0x7B, true},
	E4M3: {4, 3, 0x7E, false},
	E3M2: {3, 2, 0x1F, false},
	E2M3: {2, 3, 0x1F, false},
	E2M1: {2, 1, 0x7, false},
}

// minExponent returns the exponent of the smallest normal number.
func (l *layout) minExponent() int { return 2 - 1<<(l.exponent-1) }

// Bits returns the width of the encoding.
func (f Format) Bits() uint { return 1 + layouts[f].exponent + layouts[f].fraction }

// Sign returns the sign bit.
func (f Format) Sign() uint64 { return 1 << (f.Bits() - 1) }

// Abs returns x without its sign.
func (f Format) Abs(x uint64) uint64 { return x & (f.Sign() - 1) }

// One returns the encoding of 1.
func (f Format) One() uint64 { return uint64(1-layouts[f].minExponent()) << layouts[f].fraction }

// NaN returns the NaN that an invalid operation gives. In a format that has
// none, it is the largest number.
func (f Format) NaN() uint64 {
	if f == F64 {
		return 0xFFF8 << 48
	}
	return f.Sign() - 1
}

// IsNaN reports whether x is not a number.
func (f Format) IsNaN(x uint64) bool { return !f.IsFinite(x) && !f.IsInf(x) }

// IsInf reports whether x is an infinity.
func (f Format) IsInf(x uint64) bool { return layouts[f].hasInf && f.Abs(x) == layouts[f].largest+1 }

// IsFinite reports whether x is neither an infinity nor a NaN.
func (f Format) IsFinite(x uint64) bool { return f.Abs(x) <= layouts[f].largest }

// IsSubnormal reports whether x lies between zero and the smallest normal number.
func (f Format) IsSubnormal(x uint64) bool { return f.Abs(x)-1 < 1<<layouts[f].fraction-1 }

// Flush replaces a subnormal with the zero of its sign.
func (f Format) Flush(x uint64) uint64 {
	if f.IsSubnormal(x) {
		return x & f.Sign()
	}
	return x
}

// Saturate clamps x to [+0, 1]. A NaN becomes +0.
func (f Format) Saturate(x uint64) uint64 {
	if x&f.Sign() != 0 || f.IsNaN(x) {
		return 0
	}
	return min(f.Abs(x), f.One())
}

// ClampFinite replaces an infinity with the largest number of its sign.
func (f Format) ClampFinite(x uint64) uint64 {
	if f.IsInf(x) {
		return x&f.Sign() | layouts[f].largest
	}
	return x
}

// Relu replaces whatever is negative with +0, and any NaN with [Format.NaN].
func (f Format) Relu(x uint64) uint64 {
	switch {
	case f.IsNaN(x):
		return f.NaN()
	case x&f.Sign() != 0:
		return 0
	}
	return x
}

// Float64 returns the value of x, which is exact for every format.
func (f Format) Float64(x uint64) float64 {
	switch f {
	case F64:
		return math.Float64frombits(x)
	case F32:
		return float64(math.Float32frombits(uint32(x)))
	}
	l := &layouts[f]
	if abs := f.Abs(x); abs>>l.fraction != 0 && abs <= l.largest {
		rebias := uint64(1022+l.minExponent()) << 52
		return math.Float64frombits(x&f.Sign()<<(64-f.Bits()) | (abs<<(52-l.fraction) + rebias))
	}
	return math.Float64frombits(F64.Convert(f, x, NearestEven))
}

// FromFloat64 returns the number nearest to v.
func (f Format) FromFloat64(v float64) uint64 {
	if f == F32 {
		return Bits32(float32(v))
	}
	return f.Convert(F64, math.Float64bits(v), NearestEven)
}

type class uint8

const (
	zero class = iota
	finite
	infinite
	notANumber
)

// A number is a value taken apart. A finite one is mantissa * 2^exponent, with
// the mantissa's top bit set. If it is inexact, its lowest bit is set too, which
// is all that rounding needs to know of the bits that were lost.
type number struct {
	class    class
	negative bool
	exponent int
	mantissa uint64
}

// scaled returns the number magnitude * 2^exponent.
func scaled(negative bool, magnitude uint64, exponent int) number {
	if magnitude == 0 {
		return number{negative: negative}
	}
	shift := bits.LeadingZeros64(magnitude)
	return number{finite, negative, exponent - shift, magnitude << shift}
}

func (f Format) unpack(x uint64) number {
	l := &layouts[f]
	negative, abs := x&f.Sign() != 0, f.Abs(x)
	if abs > l.largest {
		if f.IsInf(x) {
			return number{class: infinite, negative: negative}
		}
		return number{class: notANumber}
	}
	exponent := l.minExponent() - int(l.fraction)
	if biased := abs >> l.fraction; biased > 1 {
		abs -= (biased - 1) << l.fraction
		exponent += int(biased - 1)
	}
	return scaled(negative, abs, exponent)
}
