package bigmath

import (
	"math"
	"math/big"
	"sync"
)

// constantBits is enough to reduce the largest float64 by multiples of π.
const constantBits = 1536

var (
	pi  = sync.OnceValue(func() Number { return Atan(New(1, constantBits)).Scale(2) })
	ln2 = sync.OnceValue(func() Number { return log1pBySeries(New(1, constantBits)) })
)

// Pi returns π, to at most 1536 bits.
func Pi(bits uint) Number { return pi().withBits(bits) }

// Ln2 returns the natural logarithm of 2, to at most 1536 bits.
func Ln2(bits uint) Number { return ln2().withBits(bits) }

// Exp returns e to the power of x. It stops growing far outside the range of a float64.
func Exp(x Number) Number {
	const far = 5000
	if math.Abs(x.Float64()) > far {
		return New(1, x.bits()).Scale(far * x.Sign())
	}
	k := math.Round(x.Float64() / math.Ln2)
	return Expm1(x.Sub(Ln2(x.bits()).Mul(Exact(k)))).Add(Exact(1)).Scale(int(k))
}

// Expm1 returns Exp(x) - 1.
func Expm1(x Number) Number {
	if math.Abs(x.Float64()) > 0.5 {
		return Exp(x).Sub(Exact(1))
	}
	return series(x, x, func(n int64) (int64, int64) { return 1, n + 1 })
}

// Log returns the natural logarithm of x.
func Log(x Number) Number {
	k := x.Mul(Exact(math.Sqrt2)).exponent() - 1
	return Log1p(x.Scale(-k).Sub(Exact(1))).Add(Ln2(x.bits()).Mul(Exact(float64(k))))
}

// Log1p returns Log(1 + x).
func Log1p(x Number) Number {
	if math.Abs(x.Float64()) > 0.5 {
		return Log(x.Add(Exact(1)))
	}
	return log1pBySeries(x)
}

func log1pBySeries(x Number) Number {
	s := x.Div(x.Add(Exact(2)))
	return series(s, s.Mul(s), oddPowers).Scale(1)
}

// oddPowers is the ratio of the series x + x³/3 + x⁵/5 and so on.
func oddPowers(n int64) (above, below int64) { return 2*n - 1, 2*n + 1 }

// Sinh returns the hyperbolic sine of x.
func Sinh(x Number) Number { return Expm1(x).Sub(Expm1(x.Neg())).Scale(-1) }

// Tanh returns the hyperbolic tangent of x.
func Tanh(x Number) Number {
	u := Expm1(x.Scale(1))
	return u.Div(u.Add(Exact(2)))
}

// Atan returns the angle whose tangent is x.
func Atan(x Number) Number {
	if math.Abs(x.Float64()) > 0.2 {
		return Atan(x.Div(x.Mul(x).Add(Exact(1)).Sqrt().Add(Exact(1)))).Scale(1)
	}
	return series(x, x.Mul(x).Neg(), oddPowers)
}

// Asin returns the angle whose sine is x.
func Asin(x Number) Number {
	return Atan(x.Div(Exact(1).Sub(x.Mul(x)).Sqrt().Add(Exact(1)))).Scale(1)
}

// Sin returns the sine of x.
func Sin(x Number) Number { return sinAfter(x, 0) }

// Cos returns the cosine of x.
func Cos(x Number) Number { return sinAfter(x, 1) }

// Tan returns the tangent of x.
func Tan(x Number) Number { return Sin(x).Div(Cos(x)) }

// sinAfter returns the sine of x and so many quarter turns.
func sinAfter(x Number, quarters int64) Number {
	turns := x.Div(pi()).Add(Exact(float64(quarters) / 2))
	whole := turns.Add(Exact(float64(turns.Sign()) / 2)).Int()
	r := turns.Sub(Number{new(big.Float).SetInt(whole)}).Mul(pi()).withBits(x.bits())
	if whole.Bit(0) == 1 {
		r = r.Neg()
	}
	return series(r, r.Mul(r).Neg(), func(n int64) (int64, int64) { return 1, 2 * n * (2*n + 1) })
}

// erfSeriesLimit is where a continued fraction takes over from the series.
const erfSeriesLimit = 4

// Erf returns the error function of x.
func Erf(x Number) Number {
	if math.Abs(x.Float64()) > erfSeriesLimit {
		return Exact(1).Sub(Erfc(x))
	}
	return series(x, x.Mul(x), func(n int64) (int64, int64) { return 2, 2*n + 1 }).Mul(bell(x)).Scale(1)
}

// Erfc returns 1 - Erf(x). Up to 26 of its last bits are lost.
func Erfc(x Number) Number {
	switch at := x.Float64(); {
	case at < -erfSeriesLimit:
		return Exact(2).Sub(Erfc(x.Neg()))
	case at <= erfSeriesLimit:
		return Exact(1).Sub(Erf(x))
	default:
		bits, fraction := float64(x.bits()), x
		for n := math.Ceil(bits*bits/(8*at*at) + bits/4); n > 0; n-- {
			fraction = x.Add(Exact(n / 2).Div(fraction))
		}
		return bell(x).Div(fraction)
	}
}

// bell returns Exp(-x²) / √π.
func bell(x Number) Number { return Exp(x.Mul(x).Neg()).Div(Pi(x.bits()).Sqrt()) }
