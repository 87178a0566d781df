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

// log1pReduced returns log(1 + f) for 1 + f between √½ and √2. It is not tidy.
func log1pReduced(f value) pair {
	s := logRatio(f)
	z := mul(s.hi, s.hi)
	return pair{s.hi, fma(mul(s.hi, z), logRatioTail.at(z), s.lo)}
}

// naturalLog returns m + k log(2).
func naturalLog(m pair, k value) value {
	n, c := cast(k, m.hi.typ()), ln2.of(m.hi)
	return fma(n, c[0], add(m.hi, fma(n, c[1], m.lo)))
}

// orSpecialLog returns y if x is positive and finite, and else the logarithm of x.
func orSpecialLog(y, x value) value {
	if x.isF32() {
		x, _, _ = normalized(x) // or a negative subnormal would count as zero
		return choose(isOrdinary(x), y, estimate(isa.OpLg2, x))
	}
	special := choose(eq(x, 0), math.Inf(-1), choose(lt(x, 0), math.NaN(), x))
	return choose(isOrdinary(x), y, special)
}

func log(x value) value {
	m, k := split(x)
	f := sub(m, 1)
	if !x.isF32() {
		return orSpecialLog(naturalLog(log1pReduced(f), k), x)
	}
	// For so few digits, a polynomial in f itself is shorter.
	ofMantissa := fma(mul(f, logTail.at(f)), f, f)
	return orSpecialLog(fma(cast(k, x.typ()), math.Ln2, ofMantissa), x)
}

func log2(x value) value {
	m, k := split(x)
	l, c := log1pReduced(sub(m, 1)), log2OfE.of(x)
	ofMantissa := fma(l.hi, c[0], fma(l.hi, c[1], mul(l.lo, c[0])))
	return orSpecialLog(add(cast(k, x.typ()), ofMantissa), x)
}

func log10(x value) value {
	m, k := split(x)
	l, n := log1pReduced(sub(m, 1)), cast(k, x.typ())
	c, two := log10OfE.of(x), log10Of2.of(x)
	small := fma(l.hi, c[1], fma(l.lo, c[0], mul(n, two[1])))
	return orSpecialLog(fma(n, two[0], fma(l.hi, c[0], small)), x)
}

// log1pParts writes log(1 + x) as m + k log(2). Where k is zero, x needs no
// reduction; elsewhere the rounding error of 1 + x is added back, to first order.
func log1pParts(x value) (m pair, k value) {
	u := add(x, 1)
	mantissa, k := splitNormal(u)
	near := eq(k, 0)
	m = log1pReduced(choose(near, x, sub(mantissa, 1)))
	lost := choose(near, 0, sub(x, sub(u, 1)))
	return pair{m.hi, fma(lost, estimate(isa.OpRcp, u), m.lo)}, k
}

func log1p(x value) value {
	return orSpecialLog(copysign(naturalLog(log1pParts(x)), x), add(x, 1))
}

// preciseLog returns log(x) with a dozen bits more than a float holds, since pow
// multiplies its error by as much as the greatest exponent.
func preciseLog(x value) pair {
	m, k := split(x)
	s := logRatio(sub(m, 1)).tidy()
	z := s.times(s)
	factor := twelfth.pair(x)
	factor = pair{factor.hi, fma(z.hi, logRatioFarTail.at(z.hi), factor.lo)}.tidy()
	ofMantissa := s.plus(s.times(z).times(factor))
	return ln2.pair(x).scaledBy(cast(k, x.typ())).plus(ofMantissa).tidy()
}

// pow is exp(y log|x|), and then the special cases of C99.
func pow(x, y value) value {
	a := abs(x)
	l := preciseLog(a)
	power := pair{orSpecialLog(l.hi, a), l.lo}.scaledBy(y)
	power = pair{withinExpLimit(power.hi), choose(lt(abs(power.hi), x.expLimit()), power.lo, like(x, 0))}
	magnitude := choose(or(eq(y, 0), eq(a, 1)), 1, scale(expOfPair(power)))
	isOddPower := eq(abs(fma(trunc(mul(y, 0.5)), -2, y)), 1)
	isComplex := and(isOrdinary(neg(x)), ne(trunc(y), y))
	return choose(isComplex, math.NaN(), choose(isOddPower, copysign(magnitude, x), magnitude))
}
