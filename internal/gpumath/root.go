package gpumath

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// inverse returns 1 / x within 1.5 ulp, where both are normal; an f32 may also
// overflow or underflow. It is much shorter
// than a division, which must be right for all operands.
func inverse(x value) value {
	r := estimate(isa.OpRcp, x)
	if x.isF32() {
		return r
	}
	e := fma(neg(x), r, 1)
	return fma(fma(e, e, e), r, r)
}

// refineRsqrt triples the digits of y, an estimate of 1 / √x.
func refineRsqrt(x, y value) value {
	e := fma(neg(x), mul(y, y), 1)
	return fma(mul(y, e), fma(e, 0.375, 0.5), y)
}

// root returns √x with little more than one rounding error, for a finite x that
// is zero or far from subnormal.
func root(x value) value {
	y := estimate(isa.OpRsqrt, add(x, x.minNormal()))
	if !x.isF32() {
		y = refineRsqrt(x, y)
	}
	s := mul(x, y)
	return fma(fma(neg(s), s, x), mul(y, 0.5), s)
}

func rsqrt(x value) value {
	if x.isF32() {
		return instruction(isa.OpRsqrt, ".approx", x)
	}
	x, wasSubnormal, shift := normalized(x)
	rough := estimate(isa.OpRsqrt, x)
	y := choose(isOrdinary(x), refineRsqrt(x, rough), rough)
	return choose(wasSubnormal, mul(y, math.Ldexp(1, shift/2)), y)
}

// cbrt brings its operand within the normal f32s, by a multiple of 3 in the
// exponent, and improves the hardware's estimate by Newton's method.
func cbrt(x value) value {
	a := abs(x)
	var y value
	if x.isF32() {
		normal, wasSubnormal, shift := normalized(a)
		y = cbrtOfNormal(normal)
		y = choose(wasSubnormal, mul(y, math.Ldexp(1, -shift/3)), y)
	} else {
		m, k, _ := split(a)
		third := shr(mul(k, 0x5556), 16) // within 1 of k / 3
		y = lessExponent(cbrtOfNormal(lessExponent(m, fma(third, 3, neg(k)))), neg(third))
	}
	return choose(isOrdinary(a), copysign(y, x), x)
}

func cbrtOfNormal(x value) value {
	rough := estimate(isa.OpEx2, mul(estimate(isa.OpLg2, cast(x, builtin.F32)), 1.0/3))
	y, slope := cast(rough, x.typ()), cast(inverse(mul(mul(rough, rough), 3)), x.typ())
	for range perFormat(x, 1, 2) {
		y = fma(fma(neg(mul(y, y)), y, x), slope, y)
	}
	return y
}

// hypot scales the larger operand to near 1.
func hypot(x, y value) value {
	exponent := func(x value) value { return shr(and(highWord(x), math.MaxInt32), x.exponentShift()) }
	k := least(sub(greatest(exponent(x), exponent(y)), x.bias()), x.bias()-1)
	k = greatest(k, 1-x.bias())
	down := x.powerOfTwo(neg(k))
	u, v := mul(x, down), mul(y, down)
	length := mul(root(fma(u, u, mul(v, v))), x.powerOfTwo(k))
	return choose(or(isInf(x), isInf(y)), math.Inf(1), length)
}
