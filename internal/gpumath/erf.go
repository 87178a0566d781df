package gpumath

import (
	"math"

	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// erf is a polynomial below 1, and above that 1 minus 2 to the power of another.
func erf(x value) value {
	a := abs(x)
	isNear := lt(a, 1)
	near := func() value { return fma(a, erfNear.at(mul(a, a)), a) }
	exponent := func() value { return erfFar.at(sub(atMost(a, perFormat(x, 4.0, 6.0)), 1)) }
	if x.isF32() {
		return copysign(choose(isNear, near(), oneMinus(estimate(isa.OpEx2, exponent()))), x)
	}
	return copysign(branch(isNear, []ir.Type{x.typ()},
		func() []value { return []value{near()} },
		func() []value {
			m, k := exp2Parts(exponent())
			return []value{fma(neg(m), x.powerOfTwo(k), 1)}
		})[0], x)
}

// erfc divides out exp(-x²) and 1 / (1 + 2x). What is left stays near 1, and is
// a polynomial in a variable that brings infinity within reach.
func erfc(x value) value {
	a := atMost(abs(x), perFormat(x, 11.0, 28.0)) // Above this the result is 0.
	twice := add(a, a)
	t := fma(twice, inverse(add(a, 4)), -1)
	m, k := expOfPair(exactProduct(neg(a), a))
	y := quotient(fma(m, erfcScaled.at(t), m), orderedSum(like(x, 1), twice))
	const lift = 120 // keeps 2^k normal
	y = mul(mul(y, x.powerOfTwo(add(k, lift))), math.Ldexp(1, -lift))
	y = choose(lt(x, 0), sub(like(x, 2), y), y)
	return choose(eq(x, 0), 1, y)
}
