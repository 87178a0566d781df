package gpumath

import (
	"math"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func sinh(x value) value {
	a := abs(x)
	if !x.isF32() {
		return copysign(meanOfExps(a, neg), x)
	}
	z := mul(a, a)
	return copysign(choose(lt(a, 1.5), fma(mul(z, sinhTail.at(z)), a, a), meanOfExpsByEx2(a, -1)), x)
}

func cosh(x value) value {
	if x.isF32() {
		return meanOfExpsByEx2(abs(x), 1)
	}
	return meanOfExps(abs(x), func(t value) value { return t })
}

// meanOfExpsByEx2 returns (exp(a) + sign * exp(-a)) / 2 for an f32.
func meanOfExpsByEx2(a value, sign float64) value {
	f, power := reduceForEx2(a, 1)
	half := mul(estimate(isa.OpEx2, f), power)
	// What f leaves out joins the smaller term, which saves a rounding.
	return add(half, fma(half, mul(a, log2OfE.f32[1]*math.Ln2), mul(inverse(half), sign/4)))
}

// meanOfExps returns (exp(a) ± exp(-a)) / 2 with no division. For a = r + k log(2)
// and t = ±4^-k, that is 2^(k-1) ((1 + t) cosh(r) + (1 - t) sinh(r)), and those two
// are the even and the odd terms of exp(r).
func meanOfExps(a value, signed func(value) value) value {
	r, k := reduceByLn2(atMost(a, a.expLimit()))
	var terms [2][]float64
	for i, c := range expTail.of(a) {
		terms[i%2] = append(terms[i%2], c)
	}
	x := r.rounded()
	z := mul(x, x)
	even, odd := mul(z, horner(terms[0], z)), fma(mul(x, z), horner(terms[1], z), r.lo)
	t := signed(a.powerOfTwo(mul(least(k, negligible), -2)))
	ofCosh, ofSinh := orderedSum(like(a, 1), t), oneMinus(t)
	small := fma(ofSinh, odd, fma(ofCosh.hi, even, ofCosh.lo))
	return scale(add(ofCosh.hi, fma(ofSinh, r.hi, small)), sub(k, 1))
}

// tanh is u / (u + 2) for u = exp(2x) - 1.
func tanh(x value) value {
	a := abs(x)
	if x.isF32() {
		return copysign(tanhByEx2(a), x)
	}
	const settled = 20 // Above this the result is 1.
	u, _, unit := expm1Parts(mul(atMost(a, settled), 2))
	u = u.tidy()
	d := exactSum(u.hi, mul(unit, 2))
	return copysign(u.dividedBy(pair{d.hi, add(d.lo, u.lo)}), x)
}

// tanhByEx2 uses a polynomial up to where 1 - 2 / (exp(2a) + 1) hides enough of
// the errors of the hardware's estimates.
func tanhByEx2(a value) value {
	z := mul(a, a)
	near := fma(mul(z, tanhTail.at(z)), a, a)
	far := fma(inverse(add(estimate(isa.OpEx2, mul(a, 2*math.Log2E)), 1)), -2, 1)
	return choose(lt(a, 1), near, far)
}

func asinh(x value) value {
	a := abs(x)
	square := mul(a, a)
	return copysign(log1pOrOfDouble(fma(square, inverse(add(root(add(square, 1)), 1)), a), a), x)
}

func acosh(x value) value {
	t := sub(x, 1)
	return choose(lt(x, 1), math.NaN(), log1pOrOfDouble(add(t, root(fma(t, t, add(t, t)))), x))
}

// log1pOrOfDouble returns log(1 + u). Where x is so large that 1 + u is 2x, and
// may have overflowed, it returns log(2x).
func log1pOrOfDouble(u, x value) value {
	huge := gt(x, math.Ldexp(1, x.digits()))
	u = choose(huge, x, u)
	f, k := splitOnePlus(u)
	return choose(lt(u, math.Inf(1)), naturalLog(f, choose(huge, add(k, 1), k)), u)
}

func atanh(x value) value {
	a := abs(x)
	twice := naturalLog(splitOnePlus(quotient(add(a, a), orderedSum(like(x, 1), neg(a)))))
	atEdge := choose(eq(a, 1), math.Inf(1), like(x, math.NaN()))
	return copysign(choose(lt(a, 1), mul(twice, 0.5), atEdge), x)
}
