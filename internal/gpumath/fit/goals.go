package main

import (
	"math"

	"github.com/gpuopt/gpuopt/internal/bigmath"
)

// A polynomial is fitted once for each format.
type polynomial struct {
	name, doc string
	goal      goal
	f32, f64  span
}

// A span is an interval, and how many coefficients it gets. It gets none in a
// format that has no use for the polynomial.
type span struct {
	from, to float64
	terms    int
}

// The intervals are a little wider than the reductions would leave if they were exact.
const (
	halfLn2      = 0.3467
	eighthTurn2  = 0.79 * 0.79
	logRatio2    = 0.3432 * 0.3432
	erfcMidpoint = 4
)

func polynomials() []polynomial {
	one := exact(1)
	twiceAtanh := func(s number) number { return bigmath.Log1p(s.Scale(1).Div(exact(2).Sub(s))) }
	return []polynomial{
		{"expTail", "exp(r) = 1 + r + r² P(r)", quadratic(bigmath.Expm1), span{-halfLn2, halfLn2, 5}, span{-halfLn2, halfLn2, 11}},
		{"expm1Tail", "exp(r) - 1 = r + r² P(r)", quadratic(bigmath.Expm1), span{-0.41, 0.41, 6}, span{}},

		{"exp2Tail", "exp2(f) = 1 + f P(f)", func(f number) (number, number) {
			y := bigmath.Expm1(f.Mul(bigmath.Ln2(bits)))
			return y.Div(f), f.Div(y.Add(one))
		}, span{}, span{-0.5, 0.5, 11}},

		{"logTail", "log(1 + f) = f + f² P(f)", quadratic(bigmath.Log1p), span{-0.293, 0.5, 9}, span{}},
		{"logRatioTail", "log((2 + s) / (2 - s)) = s + s³ P(s²)", odd(twiceAtanh), span{}, span{0, 0.16, 7}},

		{"logRatioFarTail", "log((2 + s) / (2 - s)) = s + s³/12 + s⁵ P(s²)", func(z number) (number, number) {
			value, weight := odd(twiceAtanh)(z)
			return value.Sub(one.Div(exact(12))).Div(z), weight.Mul(z)
		}, span{0, logRatio2, 3}, span{0, logRatio2, 7}},

		{"sinTail", "sin(r) = r + r³ P(r²)", odd(bigmath.Sin), span{0, eighthTurn2, 3}, span{0, eighthTurn2, 6}},

		{"cosTail", "cos(r) = 1 + r² P(r²)", func(z number) (number, number) {
			y := bigmath.Cos(z.Sqrt())
			return y.Sub(one).Div(z), z.Div(y)
		}, span{0, eighthTurn2, 4}, span{0, eighthTurn2, 7}},

		{"tanTail", "tan(r) = r + r³ P(r²)", odd(bigmath.Tan), span{0, eighthTurn2, 6}, span{0, eighthTurn2, 14}},
		{"asinTail", "asin(w) = w + w³ P(w²)", odd(bigmath.Asin), span{0, 0.25, 5}, span{0, 0.25, 12}},
		{"atanTail", "atan(w) = w + w³ P(w²)", odd(bigmath.Atan), span{0, 1, 8}, span{0, 1, 19}},
		{"sinhTail", "sinh(x) = x + x³ P(x²)", odd(bigmath.Sinh), span{0, 1.5 * 1.5, 4}, span{}},
		{"tanhTail", "tanh(x) = x + x³ P(x²)", odd(bigmath.Tanh), span{0, 1, 6}, span{}},

		{"erfNear", "erf(x) = x + x P(x²)", func(z number) (number, number) {
			ratio := bigmath.Erf(z.Sqrt()).Div(z.Sqrt())
			return ratio.Sub(one), one.Div(ratio)
		}, span{0, 1, 7}, span{0, 1, 12}},

		{"erfFar", "erf(1 + u) = 1 - exp2(P(u))", func(u number) (number, number) {
			rest := bigmath.Erfc(u.Add(one))
			return bigmath.Log(rest).Div(bigmath.Ln2(bits)), rest.Mul(exact(math.Ln2))
		}, span{0, 3, 7}, span{0, 5, 18}},

		{"erfcScaled", "erfc(x) = exp(-x²) (1 + P(t)) / (1 + 2x), where t = (x - 4) / (x + 4)", func(t number) (number, number) {
			x := exact(erfcMidpoint).Mul(one.Add(t)).Div(one.Sub(t))
			y := bigmath.Erfc(x).Mul(bigmath.Exp(x.Mul(x))).Mul(x.Scale(1).Add(one))
			return y.Sub(one), one.Div(y)
		}, span{-1, 0.4667, 11}, span{-1, 0.75, 22}},
	}
}

// quadratic returns the goal of P in f(x) = x + x² P(x).
func quadratic(f func(number) number) goal {
	return func(x number) (number, number) {
		y, square := f(x), x.Mul(x)
		return y.Sub(x).Div(square), square.Div(y)
	}
}

// odd returns the goal of P in f(x) = x + x³ P(x²).
func odd(f func(number) number) goal {
	return func(z number) (number, number) {
		x := z.Sqrt()
		y, cube := f(x), x.Mul(z)
		return y.Sub(x).Div(cube), cube.Div(y)
	}
}

// A constant is written as a sum of floats.
type constant struct {
	name, doc string
	value     number
	terms     int
}

func constants() []constant {
	one, ln2, ln10 := exact(1), bigmath.Ln2(bits), bigmath.Log(exact(10))
	return []constant{
		{"ln2", "log(2)", ln2, 2},
		{"log2OfE", "1 / log(2)", one.Div(ln2), 2},
		{"log10Of2", "log(2) / log(10)", ln2.Div(ln10), 2},
		{"log10OfE", "1 / log(10)", one.Div(ln10), 2},
		{"twelfth", "1 / 12", one.Div(exact(12)), 2},
		{"halfPi", "π / 2", bigmath.Pi(bits).Scale(-1), 3},
	}
}
