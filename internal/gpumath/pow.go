package gpumath

import (
	"math"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// pow is exp(y log|x|), and then the special cases of C99.
func pow(x, y value) value {
	a := abs(x)
	magnitude := choose(or(eq(y, 0), eq(a, 1)), 1, expOfProduct(preciseLog(a).scaledBy(y)))
	isOddPower := eq(abs(fma(trunc(mul(y, 0.5)), -2, y)), 1)
	isComplex := and(isOrdinary(neg(x)), ne(trunc(y), y))
	return choose(isComplex, math.NaN(), choose(isOddPower, copysign(magnitude, x), magnitude))
}

// preciseLog returns log(x) with a dozen bits more than a float holds, since pow
// multiplies its error by as much as the greatest exponent.
func preciseLog(x value) pair {
	m, k, normal := split(x)
	s := logRatio(sub(m, 1))
	z := exactProduct(s.hi, s.hi)
	factor := twelfth.pair(x)
	factor = pair{factor.hi, fma(z.hi, logRatioFarTail.at(z.hi), factor.lo)}.tidy()
	tail := z.scaledBy(s.hi).times(factor)
	// The slope of the series, by which s.lo counts, is 1 + s²/4 and so on.
	ofMantissa := pair{s.hi, fma(mul(z.hi, 0.25), s.lo, s.lo)}.plus(tail)
	l := ln2.pair(x).scaledBy(cast(k, x.typ())).plus(ofMantissa).tidy()
	return pair{orSpecialLog(l.hi, normal), l.lo}
}

// expOfProduct returns exp(p), whose low part may be a NaN if its high part is infinite.
func expOfProduct(p pair) value {
	lo := choose(lt(abs(p.hi), p.hi.expLimit()), p.lo, like(p.lo, 0))
	if !lo.isF32() {
		return scale(expOfPair(pair{withinExpLimit(p.hi), lo}))
	}
	f, power := reduceForEx2(p.hi, 0)
	return mul(estimate(isa.OpEx2, add(f, fma(lo, math.Log2E, mul(p.hi, log2OfE.f32[1])))), power)
}
