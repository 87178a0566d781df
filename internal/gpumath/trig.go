package gpumath

import "math"

// reduceAngle writes an angle a, which is not negative, as r plus so many quarter
// turns, with r no more than about π/4. It has one term or two, and takes them from
// subtract, unless a is so large that three floats do not hold enough of π.
func reduceAngle(a value, subtract func(a, n value) []value) (r []value, quarters value) {
	n, quarters := nearest(a, 2/math.Pi)
	usual := append([]value{quarters}, subtract(a, n)...)
	isHuge := and(gt(a, perFormat(a, 0x1p16, 0x1p32)), lt(a, math.Inf(1)))
	results := unless(isHuge, usual, func() []value { return callReduceHuge(a)[:len(usual)] })
	return results[1:], results[0]
}

// subtractQuarters returns a - n π/2, rounded to one float.
func subtractQuarters(a, n value) []value {
	for _, term := range halfPi.of(a) {
		a = fma(n, -term, a)
	}
	return []value{a}
}

// subtractQuartersPrecisely returns a - n π/2 as two floats. Taking away the first term is exact.
func subtractQuartersPrecisely(a, n value) []value {
	terms := halfPi.of(a)
	second := exactProduct(n, -terms[1])
	r := exactSum(fma(n, -terms[0], a), second.hi)
	r = pair{r.hi, add(r.lo, fma(n, -terms[2], second.lo))}.tidy()
	return []value{r.hi, r.lo}
}

func sin(x value) value {
	r, quarters := reduceAngle(abs(x), subtractQuarters)
	return flipSign(sinAfter(r[0], quarters), highWord(x))
}

func cos(x value) value {
	r, quarters := reduceAngle(abs(x), subtractQuarters)
	return sinAfter(r[0], add(quarters, 1))
}

// sinAfter returns the sine of r and so many quarter turns.
func sinAfter(r, quarters value) value {
	z := mul(r, r)
	sine, cosine := fma(mul(r, z), sinTail.at(z), r), fma(z, cosTail.at(z), 1)
	return flipSign(choose(isOdd(quarters), cosine, sine), shl(quarters, 30))
}

func isOdd(k value) value { return ne(and(k, 1), 0) }

// tan is a polynomial, or after an odd number of quarter turns -1 over that.
func tan(x value) value {
	if x.isF32() {
		r, quarters := reduceAngle(abs(x), subtractQuarters)
		z := mul(r[0], r[0])
		t := fma(mul(r[0], z), tanTail.at(z), r[0])
		q := inverse(neg(t))
		return flipSign(choose(isOdd(quarters), fma(fma(q, t, 1), q, q), t), highWord(x))
	}
	r, quarters := reduceAngle(abs(x), subtractQuartersPrecisely)
	z := mul(r[0], r[0])
	t := orderedSum(r[0], fma(mul(r[0], z), tanTail.at(z), fma(r[1], z, r[1])))
	return flipSign(choose(isOdd(quarters), quotient(like(x, -1), t), t.hi), highWord(x))
}

// angle returns so many quarter turns, plus w + w z P(z).
func angle(quarters, w, z value, p table) value {
	c := halfPi.of(w)
	return add(fma(quarters, c[0], w), fma(mul(w, z), p.at(z), mul(quarters, c[1])))
}

// arcsine holds what asin and acos share. Above ½, where asin grows too steep
// for a polynomial, asin(a) is π/2 - 2 asin(√z) for z = (1 - a) / 2.
func arcsine(a value) (isSteep, twiceRoot, z value) {
	isSteep = gt(a, 0.5)
	fourZ := fma(a, -2, 2)
	return isSteep, root(fourZ), choose(isSteep, mul(fourZ, 0.25), mul(a, a))
}

func asin(x value) value {
	a := abs(x)
	isSteep, twiceRoot, z := arcsine(a)
	return copysign(angle(cast(isSteep, x.typ()), choose(isSteep, neg(twiceRoot), a), z, asinTail), x)
}

func acos(x value) value {
	isSteep, twiceRoot, z := arcsine(abs(x))
	quarters := choose(isSteep, choose(lt(x, 0), 2, like(x, 0)), like(x, 1))
	return angle(quarters, choose(isSteep, copysign(twiceRoot, x), neg(x)), z, asinTail)
}

// atan above 1 is π/2 - atan(1 / x).
func atan(x value) value {
	a := abs(x)
	isSteep := gt(a, 1)
	finite := a
	if !x.isF32() {
		finite = atMost(a, 1<<negligible)
	}
	w := choose(isSteep, neg(inverse(finite)), a)
	return copysign(angle(cast(isSteep, x.typ()), w, mul(w, w), atanTail), x)
}

// atan2 measures the angle from the nearest axis.
func atan2(y, x value) value {
	rise, run := abs(y), abs(x)
	isSteep, isLeft := gt(rise, run), lt(highWord(x), 0)
	w := div(choose(isSteep, run, rise), choose(isSteep, rise, run))
	w = choose(eq(rise, run), cast(ne(run, 0), x.typ()), w) // two zeros, or two infinities
	w = choose(xor(isSteep, isLeft), neg(w), w)
	quarters := choose(isSteep, 1, choose(isLeft, 2, like(x, 0)))
	return copysign(angle(quarters, w, mul(w, w), atanTail), y)
}
