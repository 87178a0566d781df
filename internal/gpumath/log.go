package gpumath

import (
	"math"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// logRatio returns the s for which 1 + f is (2 + s) / (2 - s). The series of the
// logarithm in s has only odd terms, and they fall quickly.
func logRatio(f value) pair {
	r := inverse(add(f, 2))
	s := mul(add(f, f), r)
	return pair{s, mul(fma(neg(s), f, mul(sub(f, s), 2)), r)}
}

// log1pReduced returns log(1 + f) for f from √½ - 1 to ½. It is not tidy.
func log1pReduced(f value) pair {
	if f.isF32() { // For so few digits, a polynomial in f itself is shorter.
		return pair{f, mul(mul(f, logTail.at(f)), f)}
	}
	s := logRatio(f)
	z := mul(s.hi, s.hi)
	return pair{s.hi, fma(mul(s.hi, z), logRatioTail.at(z), s.lo)}
}

// naturalLog returns log(1 + f) + k log(2).
func naturalLog(f, k value) value {
	n, c := cast(k, f.typ()), ln2.of(f)
	if f.isF32() { // As an f32, log(2) happens to be right to 28 bits.
		return fma(n, c[0], fma(mul(f, logTail.at(f)), f, f))
	}
	m := log1pReduced(f)
	return fma(n, c[0], add(m.hi, fma(n, c[1], m.lo)))
}

// orSpecialLog returns y if x is positive and finite, and else the logarithm of x,
// which must not be subnormal.
func orSpecialLog(y, x value) value {
	if x.isF32() {
		return choose(isOrdinary(x), y, estimate(isa.OpLg2, x))
	}
	special := choose(eq(x, 0), math.Inf(-1), choose(lt(x, 0), math.NaN(), x))
	return choose(isOrdinary(x), y, special)
}

// logarithm gives what ofParts makes of x, written as (1 + f) * 2^k.
func logarithm(x value, ofParts func(f, k value) value) value {
	m, k, normal := split(x)
	return orSpecialLog(ofParts(sub(m, 1), k), normal)
}

func log(x value) value { return logarithm(x, naturalLog) }

func log2(x value) value {
	return logarithm(x, func(f, k value) value {
		l, c := log1pReduced(f), log2OfE.of(x)
		return add(cast(k, x.typ()), fma(l.hi, c[0], fma(l.lo, c[0], mul(l.hi, c[1]))))
	})
}

func log10(x value) value {
	return logarithm(x, func(f, k value) value {
		l, n := log1pReduced(f), cast(k, x.typ())
		c, two := log10OfE.of(x), log10Of2.of(x)
		small := fma(l.lo, c[0], fma(l.hi, c[1], mul(n, two[1])))
		return fma(n, two[0], fma(l.hi, c[0], small))
	})
}

// splitOnePlus writes 1 + x as (1 + f) * 2^k, without rounding 1 + x. As f starts
// at -¼, it needs no more digits than x has.
func splitOnePlus(x value) (f, k value) {
	k = exponentAbove(add(x, 1), 0.75)
	fourUnits := lessExponent(like(x, 4), k) // One unit could be subnormal.
	return add(lessExponent(x, k), fma(fourUnits, 0.25, -1)), k
}

func log1p(x value) value {
	return orSpecialLog(copysign(naturalLog(splitOnePlus(x)), x), add(x, 1))
}
