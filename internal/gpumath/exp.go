package gpumath

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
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
	r, k := reduceByLn2(x.hi)
	return expReduced(pair{r.hi, add(r.lo, x.lo)}), k
}

func exp(x value) value {
	if x.isF32() {
		return expByEx2(x)
	}
	r, k := reduceByLn2(withinExpLimit(x))
	return scale(expReduced(r), k)
}

// expByEx2 writes x / log(2) as n + f, and leaves 2^f to the hardware. As n stays
// a normal exponent, f grows at both ends of the range, and brings about overflow
// and underflow.
func expByEx2(x value) value {
	factor, shift := log2OfE.of(x), x.wholeShift()+float64(x.bias())
	biased := add(least(greatest(mul(x, factor[0]), 1-x.bias()), x.bias()), shift)
	n := sub(biased, shift)
	f := fma(x, factor[1], fma(x, factor[0], neg(n)))
	return mul(estimate(isa.OpEx2, f), bitcast(shl(lowWord(biased), x.exponentShift()), builtin.F32))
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
	return expReduced(ln2.pair(x).scaledBy(sub(x, n))), k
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

func expm1(x value) value {
	const settled = -40 // Below this the result is -1.
	u, k, _ := expm1Parts(choose(lt(x, settled), settled, atMost(x, x.expLimit())))
	return copysign(scale(u.rounded(), k), x)
}
