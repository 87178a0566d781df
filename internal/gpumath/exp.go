package gpumath

import (
	"math"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// expLimit is past where exp overflows or underflows, and within what [scale] can do.
func (x value) expLimit() float64 { return perFormat(x, 128.0, 1100.0) }

// withinExpLimit clamps x, and keeps a NaN.
func withinExpLimit(x value) value {
	return choose(gt(abs(x), x.expLimit()), copysign(like(x, x.expLimit()), x), x)
}

// reduceByLn2 writes x as r + k log(2), with r no more than about log(2) / 2.
func reduceByLn2(x value) (r pair, k value) {
	n, k := nearest(x, log2OfE.of(x)[0])
	return pair{fma(n, -ln2.of(x)[0], x), mul(n, -ln2.of(x)[1])}, k
}

// expm1Reduced returns exp(r) - 1, which is not tidy.
func expm1Reduced(r pair) pair {
	x := r.rounded()
	return pair{r.hi, fma(mul(x, x), expTail.at(x), r.lo)}
}

func expReduced(r pair) value { return add(expm1Reduced(r).rounded(), 1) }

// expOfPair writes exp(x) as m * 2^k, for a tidy x within the [value.expLimit].
func expOfPair(x pair) (m, k value) {
	n, k := nearest(x.hi, log2OfE.of(x.hi)[0])
	c := ln2.of(n)
	return expReduced(pair{fma(n, -c[0], x.hi), fma(n, -c[1], x.lo)}), k
}

func exp(x value) value {
	if x.isF32() {
		f, power := reduceForEx2(x, 0)
		return mul(estimate(isa.OpEx2, fma(x, log2OfE.f32[1], f)), power)
	}
	r, k := reduceByLn2(withinExpLimit(x))
	return scale(expReduced(r), k)
}

// reduceForEx2 writes exp(x) / 2^lower, for an f32, as 2^f times a power of two.
// It leaves f from 0 to 1, where the hardware is at its best. But as the power
// stays normal, f grows at both ends of the range, and brings about overflow and
// underflow. It takes only the first term of [log2OfE].
func reduceForEx2(x value, lower float64) (f, power value) {
	const (
		exponents = 253  // from the least normal one to the greatest
		nudge     = 2e-5 // keeps the f of 0 at 0, whose power is exact
	)
	shift := x.wholeShift() + 1
	along := instruction(isa.OpFma, ".rn.sat", x, like(x, math.Log2E/exponents), like(x, (126+nudge-lower)/exponents))
	biased := instruction(isa.OpFma, ".rm", along, like(x, exponents), like(x, shift))
	minusN := sub(like(x, shift+126-lower), biased)
	return fma(x, log2OfE.f32[0], minusN), exponentFrom(biased)
}

// exponentFrom returns the power of two whose biased exponent is in the lowest bits of x.
func exponentFrom(x value) value {
	return withHighWord(like(x, 0), shl(lowWord(x), x.exponentShift()))
}

func exp2(x value) value {
	if x.isF32() {
		return instruction(isa.OpEx2, ".approx", x)
	}
	return scale(exp2Parts(withinExpLimit(x)))
}

// exp2Parts writes 2^x as m * 2^k.
func exp2Parts(x value) (m, k value) {
	n, k := nearest(x, 1)
	f := sub(x, n)
	return fma(f, exp2Tail.at(f), 1), k
}

// negligible is an exponent whose inverse power of two is lost beside 1 in either format.
const negligible = 60

// expm1Parts writes exp(x) - 1 as u * 2^k, and also returns 2^-k unless that is negligible.
func expm1Parts(x value) (u pair, k, unit value) {
	r, k := reduceByLn2(x)
	e := expm1Reduced(r)
	unit = x.powerOfTwo(neg(least(k, negligible)))
	u = orderedSum(oneMinus(unit), e.hi)
	return pair{u.hi, add(u.lo, e.lo)}, k, unit
}

// expm1Settled is where expm1 has become -1.
const expm1Settled = -40

func expm1(x value) value {
	if x.isF32() {
		return expm1Unpaired(x)
	}
	u, k, _ := expm1Parts(choose(lt(x, expm1Settled), expm1Settled, atMost(x, x.expLimit())))
	return copysign(scale(u.rounded(), k), x)
}

// expm1Unpaired is p (exp(r) - 1) + (p - 1), for an f32 x = r + log(p) and a power
// of two p. It computes half of that, so that p never overflows.
func expm1Unpaired(x value) value {
	const (
		overflowed = 89
		near       = 0.41 // Up to this, a p of 2 would double the errors of a result below ½.
	)
	a, shift := abs(x), x.wholeShift()+float64(x.bias()-1)
	within := least(greatest(x, expm1Settled), overflowed)
	biased := choose(lt(a, near), shift, fma(within, math.Log2E, shift))
	n, halfP, c := sub(biased, shift), exponentFrom(biased), ln2.of(x)
	r := fma(n, -c[1], fma(n, -c[0], within))
	half := fma(fma(mul(r, r), expm1Tail.at(r), r), halfP, sub(halfP, 0.5))
	return choose(gt(a, math.Ldexp(1, -negligible)), add(half, half), x)
}
