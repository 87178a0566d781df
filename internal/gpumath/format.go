package gpumath

import (
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
)

func (x value) isF32() bool { return x.typ() == builtin.F32 }

// perFormat returns what goes with the format of x.
func perFormat[T int | float64 | []float64](x value, f32, f64 T) T {
	if x.isF32() {
		return f32
	}
	return f64
}

func (x value) digits() int        { return perFormat(x, 24, 53) }
func (x value) bias() int          { return perFormat(x, 127, 1023) }
func (x value) minNormal() float64 { return perFormat(x, 0x1p-126, 0x1p-1022) }

// exponentShift is where the exponent lies in the [highWord].
func (x value) exponentShift() int { return perFormat(x, 23, 20) }

// A table holds the coefficients of a polynomial, lowest first, or the terms of
// a constant, largest first.
type table struct{ f32, f64 []float64 }

func (t table) of(x value) []float64 { return perFormat(x, t.f32, t.f64) }

// at evaluates a polynomial.
func (t table) at(x value) value { return horner(t.of(x), x) }

func horner(coefficients []float64, x value) value {
	last := len(coefficients) - 1
	sum := like(x, coefficients[last])
	for _, c := range slices.Backward(coefficients[:last]) {
		sum = fma(sum, x, c)
	}
	return sum
}

// word returns half of an f64, or all of an f32, as an i32.
func word(x value, index builtin.IntAttr) value {
	if x.isF32() {
		return bitcast(x, builtin.I32)
	}
	return x.wrap(gpu.Extract(x.b, gpu.Bitcast(x.b, x.v, gpu.Vec(builtin.I32, 2)), index))
}

func lowWord(x value) value { return word(x, 0) }

// highWord returns the 32 bits that hold the sign and the exponent.
func highWord(x value) value { return word(x, 1) }

func withHighWord(x, high value) value {
	if x.isF32() {
		return bitcast(high, builtin.F32)
	}
	return bitcast(x.wrap(gpu.Vector(x.b, lowWord(x).v, high.v)), builtin.F64)
}

// flipSign negates x if the top bit of an i32 is set.
func flipSign(x, top value) value { return withHighWord(x, xor(highWord(x), and(top, math.MinInt32))) }

// powerOfTwo returns 2^k in the format of x, where it must be normal.
func (x value) powerOfTwo(k value) value {
	return withHighWord(like(x, 0), fma(k, 1<<x.exponentShift(), x.bias()<<x.exponentShift()))
}

// scale returns x * 2^k for an x near 1, and a k of up to about twice the greatest
// exponent. It overflows and underflows as it should.
func scale(x, k value) value {
	half := shr(k, 1)
	return mul(mul(x, x.powerOfTwo(half)), x.powerOfTwo(sub(k, half)))
}

// normalized multiplies x by 2^shift, where that makes a subnormal normal.
func normalized(x value) (normal, wasSubnormal value, shift int) {
	shift = perFormat(x, 24, 54)
	wasSubnormal = lt(x, x.minNormal())
	return choose(wasSubnormal, mul(x, math.Ldexp(1, shift)), x), wasSubnormal, shift
}

// split writes a positive, finite x as m * 2^k, with m between √½ and √2.
// It also returns x [normalized].
func split(x value) (m, k, normal value) {
	normal, wasSubnormal, shift := normalized(x)
	k = exponentAbove(normal, math.Sqrt2/2)
	return lessExponent(normal, k), choose(wasSubnormal, sub(k, shift), k), normal
}

// exponentAbove returns the k for which x / 2^k is from about low up to twice that, for a normal x.
func exponentAbove(x value, low float64) value {
	high := perFormat(x, int(math.Float32bits(float32(low))), int(math.Float64bits(low)>>32))
	return shr(sub(highWord(x), high), x.exponentShift())
}

// lessExponent returns x / 2^k, where k is zero or both are normal.
func lessExponent(x, k value) value {
	return withHighWord(x, fma(k, -1<<x.exponentShift(), highWord(x)))
}

// isOrdinary tells whether x is positive and finite.
func isOrdinary(x value) value { return and(gt(x, 0), lt(x, math.Inf(1))) }

// atMost limits x from above, and keeps a NaN.
func atMost(x value, limit float64) value { return choose(gt(x, limit), limit, x) }

// wholeShift is a number so large that adding it rounds away a fraction, and
// leaves the whole part in the lowest bits.
func (x value) wholeShift() float64 { return perFormat(x, 0x1.8p23, 0x1.8p52) }

// nearest returns the whole number that is nearest to x * factor, as a float and
// as an i32. That is quicker than a conversion.
func nearest[F operand](x value, factor F) (n, k value) {
	sum := fma(x, factor, x.wholeShift())
	if k = lowWord(sum); x.isF32() {
		k = sub(k, int(math.Float32bits(float32(x.wholeShift()))))
	}
	return sub(sum, x.wholeShift()), k
}
