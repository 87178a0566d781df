package gpumath_test

import (
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/internal/bigmath"
	"github.com/gpuopt/gpuopt/internal/floats"
)

type number = bigmath.Number

// A point holds the operands of a function. One that takes only x ignores y.
type point struct{ x, y float64 }

// A function is an op, and what it should give.
type function struct {
	name     string
	operands int
	// bound32 and bound64 are the CUDA C++ Programming Guide's, in ulps from the correctly rounded result.
	bound32, bound64 uint64
	// host decides the special cases, and has digits enough to judge an f32.
	host func(x, y float64) float64
	// precise judges an f64. It is nil if host is correctly rounded.
	precise func(x, y number) number
	// hard draws points that chance would seldom find.
	hard []source
}

func unary(name string, bound32, bound64 uint64, host func(float64) float64, precise func(number) number, hard ...source) function {
	f := function{name, 1, bound32, bound64, func(x, _ float64) float64 { return host(x) }, nil, hard}
	if precise != nil {
		f.precise = func(x, _ number) number { return precise(x) }
	}
	return f
}

func binary(name string, bound32, bound64 uint64, host func(x, y float64) float64, precise func(x, y number) number, hard ...source) function {
	return function{name, 2, bound32, bound64, host, precise, hard}
}

const referenceBits = 128

var (
	one  = bigmath.New(1, referenceBits)
	ln2  = bigmath.Ln2(referenceBits)
	ln10 = bigmath.Log(bigmath.New(10, referenceBits))
)

var functions = []function{
	unary("floor", 0, 0, math.Floor, nil),
	unary("ceil", 0, 0, math.Ceil, nil),
	unary("trunc", 0, 0, math.Trunc, nil),
	unary("round", 0, 0, math.Round, nil, nearHalves),
	unary("round_even", 0, 0, math.RoundToEven, nil, nearHalves),
	binary("copysign", 0, 0, math.Copysign, nil),
	binary("div", 0, 0, func(x, y float64) float64 { return x / y }, nil),
	unary("recip", 0, 0, func(x float64) float64 { return 1 / x }, nil),
	unary("sqrt", 0, 0, math.Sqrt, nil),
	binary("rem", 0, 0, math.Mod, nil, nearMultiples),
	unary("rsqrt", 2, 1, func(x float64) float64 { return 1 / math.Sqrt(x) }, func(x number) number { return one.Div(x.Sqrt()) }),
	unary("cbrt", 1, 1, math.Cbrt, cbrt),
	binary("hypot", 3, 2, math.Hypot, func(x, y number) number { return x.Mul(x).Add(y.Mul(y)).Sqrt() }, alike),
	unary("exp", 2, 1, math.Exp, bigmath.Exp, logsOfFloats(math.Ln2)),
	unary("exp2", 2, 1, math.Exp2, func(x number) number { return bigmath.Exp(x.Mul(ln2)) }, logsOfFloats(1)),
	unary("expm1", 1, 1, math.Expm1, bigmath.Expm1, logsOfFloats(math.Ln2), whereOneIsLost),
	unary("log", 1, 1, math.Log, bigmath.Log),
	unary("log2", 1, 1, math.Log2, func(x number) number { return bigmath.Log(x).Div(ln2) }),
	unary("log10", 2, 1, math.Log10, func(x number) number { return bigmath.Log(x).Div(ln10) }),
	unary("log1p", 1, 1, math.Log1p, bigmath.Log1p),
	binary("pow", 4, 2, math.Pow, pow, powersInRange, wholePowers),
	unary("sin", 2, 2, math.Sin, bigmath.Sin, nearQuarterTurns),
	unary("cos", 2, 2, math.Cos, bigmath.Cos, nearQuarterTurns),
	unary("tan", 4, 2, math.Tan, bigmath.Tan, nearQuarterTurns),
	unary("asin", 2, 2, math.Asin, bigmath.Asin),
	unary("acos", 2, 2, math.Acos, func(x number) number { return bigmath.Asin(one.Sub(x).Scale(-1).Sqrt()).Scale(1) }),
	unary("atan", 2, 2, math.Atan, bigmath.Atan),
	binary("atan2", 3, 2, math.Atan2, atan2, alike),
	unary("sinh", 3, 2, math.Sinh, bigmath.Sinh, logsOfFloats(math.Ln2)),
	unary("cosh", 2, 1, math.Cosh, func(x number) number { return bigmath.Exp(x).Add(bigmath.Exp(x.Neg())).Scale(-1) }, logsOfFloats(math.Ln2)),
	unary("tanh", 2, 1, math.Tanh, bigmath.Tanh),
	unary("asinh", 3, 3, math.Asinh, odd(asinh)),
	unary("acosh", 4, 3, math.Acosh, func(x number) number { return asinh(x.Mul(x).Sub(one).Sqrt()) }),
	unary("atanh", 3, 2, math.Atanh, func(x number) number { return bigmath.Log1p(x.Scale(1).Div(one.Sub(x))).Scale(-1) }),
	unary("erf", 2, 2, math.Erf, bigmath.Erf),
	unary("erfc", 4, 5, math.Erfc, bigmath.Erfc),
}

func named(name string) function {
	return functions[slices.IndexFunc(functions, func(f function) bool { return f.name == name })]
}

func odd(ofPositive func(number) number) func(number) number {
	return func(x number) number { return ofPositive(x.Abs()).Mul(bigmath.Exact(float64(x.Sign()))) }
}

var cbrt = odd(func(x number) number { return bigmath.Exp(bigmath.Log(x).Div(bigmath.Exact(3))) })

func asinh(x number) number {
	return bigmath.Log1p(x.Add(x.Mul(x).Div(x.Mul(x).Add(one).Sqrt().Add(one))))
}

func pow(x, y number) number {
	magnitude := bigmath.Exp(bigmath.Log(x.Abs()).Mul(y))
	if x.Sign() < 0 && y.Int().Bit(0) == 1 {
		return magnitude.Neg()
	}
	return magnitude
}

func atan2(y, x number) number {
	if x.Sign() > 0 {
		return bigmath.Atan(y.Div(x))
	}
	return bigmath.Atan(y.Div(x)).Add(bigmath.Pi(referenceBits).Mul(bigmath.Exact(float64(y.Sign()))))
}

// An answer is the true value of a function.
type answer struct {
	rounded uint64
	excess  float64 // of the true value over the rounded one, in ulps
	special bool    // C99 says what it is, and there is no room for error
}

func (f function) answer(t format, p point) answer {
	host, operands := f.host(p.x, p.y), []float64{p.x, p.y}[:f.operands]
	isPole := math.IsInf(host, 0) && f.operands == 1 && math.Abs(p.x) == 1
	special := isPole || math.IsNaN(host) || slices.ContainsFunc(operands, func(x float64) bool { return x == 0 || !isFinite(x) })
	a := answer{rounded: t.Round(host), special: special}
	switch rounded := t.Value(a.rounded); {
	case special || f.precise == nil && t.Format == floats.F64:
	case t.Format != floats.F64:
		a.excess = (host - rounded) / t.ulp(host)
	default:
		y := 0.0
		if f.operands == 2 {
			y = p.y
		}
		exact := f.precise(bigmath.New(p.x, referenceBits), bigmath.New(y, referenceBits))
		if rounded = exact.Float64(); exact.Sign() != 0 && isFinite(rounded) {
			a.excess = exact.Sub(bigmath.Exact(rounded)).Div(bigmath.Exact(t.ulp(rounded))).Float64()
		}
		a.rounded = math.Float64bits(rounded)
	}
	return a
}

func isFinite(x float64) bool { return x-x == 0 }
