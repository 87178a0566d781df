package reference

import (
	"math"
	"math/big"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A format is the widths of a float's fields.
type format struct{ exponent, fraction int }

var formats = [...]format{builtin.F16: {5, 10}, builtin.BF16: {8, 7}, builtin.F32: {8, 23}, builtin.F64: {11, 52}}

// leastPlace returns the exponent of the smallest subnormal.
func (f format) leastPlace() int { return 2 - 1<<(f.exponent-1) - f.fraction }

func (f format) infinity() uint64 { return (1<<f.exponent - 1) << f.fraction }

func (f format) sign() uint64 { return 1 << (f.exponent + f.fraction) }

func isNaN(t scalarType, bits uint64) bool { return bits&^formats[t].sign() > formats[t].infinity() }

// decode returns the value of a float. A float64 holds that of every format, and the sign of a NaN.
func decode(t scalarType, bits uint64) float64 {
	var x float64
	f := formats[t]
	magnitude := bits &^ f.sign()
	switch field := magnitude >> f.fraction; {
	case magnitude > f.infinity():
		x = math.NaN()
	case magnitude == f.infinity():
		x = math.Inf(1)
	case field == 0:
		x = math.Ldexp(float64(magnitude), f.leastPlace())
	default:
		x = math.Ldexp(float64(magnitude-(field-1)<<f.fraction), f.leastPlace()+int(field)-1)
	}
	if bits&f.sign() != 0 {
		return math.Copysign(x, -1)
	}
	return x
}

// Float returns the bits of the float of type t that is nearest to x.
func Float(t builtin.ScalarType, x float64) uint64 { return encode(t, x).bits }

func encode(t scalarType, x float64) lane {
	if math.IsNaN(x) {
		return lane{bits: formats[t].sign() - 1, state: someNaN}
	}
	return round(t, big.NewFloat(x))
}

var oneHalf = big.NewFloat(0.5)

// round returns the float that is nearest to x, with ties to even.
func round(t scalarType, x *big.Float) lane {
	f, bits := formats[t], uint64(0)
	place := max(x.MantExp(nil)-1-f.fraction, f.leastPlace()) // of the last digit that is kept
	switch {
	case x.Sign() == 0:
	case x.IsInf() || place-f.leastPlace() >= 1<<f.exponent-2:
		bits = f.infinity()
	default:
		scaled := new(big.Float).SetMantExp(x, -place)
		digits, _ := scaled.Abs(scaled).Uint64()
		if rest := scaled.Sub(scaled, new(big.Float).SetUint64(digits)).Cmp(oneHalf); rest > 0 || rest == 0 && digits%2 == 1 {
			digits++
		}
		bits = uint64(place-f.leastPlace())<<f.fraction + digits // A carry goes into the exponent.
	}
	if x.Signbit() {
		bits |= f.sign()
	}
	return lane{bits: bits}
}

// The precisions at which a later rounding is as good as the only one.
const (
	exactDigits    = 4400 // holds any product plus any addend
	quotientDigits = 192
)

func allFinite(numbers ...float64) bool {
	for _, x := range numbers {
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return false
		}
	}
	return true
}

func fusedMultiplyAdd(t scalarType, x, y, z float64) lane {
	switch {
	case !allFinite(x, y):
		return encode(t, float64(x*y)+z)
	case !allFinite(z):
		return encode(t, z)
	}
	sum := new(big.Float).SetPrec(exactDigits).Mul(big.NewFloat(x), big.NewFloat(y))
	return round(t, sum.Add(sum, big.NewFloat(z)))
}

func divide(t scalarType, x, y float64) lane {
	if !allFinite(x, y) || y == 0 {
		return encode(t, x/y)
	}
	return round(t, new(big.Float).SetPrec(quotientDigits).Quo(big.NewFloat(x), big.NewFloat(y)))
}

func squareRoot(t scalarType, x, _, _ float64) lane {
	switch {
	case x < 0:
		return encode(t, math.NaN())
	case x == 0 || !allFinite(x):
		return encode(t, x)
	}
	return round(t, new(big.Float).SetPrec(quotientDigits).Sqrt(big.NewFloat(x)))
}

func remainder(t scalarType, x, y, _ float64) lane {
	switch {
	case !allFinite(x) || math.IsNaN(y) || y == 0:
		return encode(t, math.NaN())
	case !allFinite(y):
		return encode(t, x)
	}
	place := formats[t].leastPlace()
	units := func(x float64) *big.Int {
		n, _ := new(big.Float).SetMantExp(big.NewFloat(x), -place).Int(nil)
		return n
	}
	left := new(big.Float).SetInt(new(big.Int).Rem(units(x), units(y)))
	magnitude, _ := left.SetMantExp(left, place).Float64()
	return encode(t, math.Copysign(magnitude, x))
}

// extreme returns the lesser operand, or the greater. A NaN loses.
func extreme(x, y float64, greater bool) float64 {
	below := x < y || x == y && math.Signbit(x)
	if math.IsNaN(y) || !math.IsNaN(x) && below != greater {
		return x
	}
	return y
}

type floatOp func(t scalarType, x, y, z float64) lane

// exactly makes an op of a function whose result needs no rounding.
func exactly(op func(x, y, z float64) float64) floatOp {
	return func(t scalarType, x, y, z float64) lane { return encode(t, op(x, y, z)) }
}

// toWhole makes an op that drops the fraction, and steps away from zero if told to.
func toWhole(away func(x, fraction float64, odd bool) bool) floatOp {
	return exactly(func(x, _, _ float64) float64 {
		if !(math.Abs(x) < 1<<52) {
			return x
		}
		n := int64(math.Abs(x))
		if fraction := math.Abs(x) - float64(n); fraction > 0 && away(x, fraction, n%2 == 1) {
			n++
		}
		return math.Copysign(float64(n), x)
	})
}

func unlessNaN(greater bool) floatOp {
	return exactly(func(x, y, _ float64) float64 {
		if math.IsNaN(x) || math.IsNaN(y) {
			return math.NaN()
		}
		return extreme(x, y, greater)
	})
}

var negativeZero = math.Copysign(0, -1)

var floatOps = map[*ir.OpDef]floatOp{
	gpu.DefFma:   fusedMultiplyAdd,
	gpu.DefAdd:   func(t scalarType, x, y, _ float64) lane { return fusedMultiplyAdd(t, x, 1, y) },
	gpu.DefSub:   func(t scalarType, x, y, _ float64) lane { return fusedMultiplyAdd(t, y, -1, x) },
	gpu.DefMul:   func(t scalarType, x, y, _ float64) lane { return fusedMultiplyAdd(t, x, y, negativeZero) },
	gpu.DefDiv:   func(t scalarType, x, y, _ float64) lane { return divide(t, x, y) },
	gpu.DefRecip: func(t scalarType, x, _, _ float64) lane { return divide(t, 1, x) },
	gpu.DefSqrt:  squareRoot,
	gpu.DefRem:   remainder,

	gpu.DefNeg:      exactly(func(x, _, _ float64) float64 { return -x }),
	gpu.DefAbs:      exactly(func(x, _, _ float64) float64 { return math.Abs(x) }),
	gpu.DefCopysign: exactly(func(x, y, _ float64) float64 { return math.Copysign(x, y) }),
	gpu.DefMin:      exactly(func(x, y, _ float64) float64 { return extreme(x, y, false) }),
	gpu.DefMax:      exactly(func(x, y, _ float64) float64 { return extreme(x, y, true) }),
	gpu.DefClamp:    exactly(func(x, lower, upper float64) float64 { return extreme(extreme(x, lower, true), upper, false) }),
	gpu.DefMinimum:  unlessNaN(false),
	gpu.DefMaximum:  unlessNaN(true),

	gpu.DefTrunc:     toWhole(func(_, _ float64, _ bool) bool { return false }),
	gpu.DefFloor:     toWhole(func(x, _ float64, _ bool) bool { return x < 0 }),
	gpu.DefCeil:      toWhole(func(x, _ float64, _ bool) bool { return x > 0 }),
	gpu.DefRound:     toWhole(func(_, fraction float64, _ bool) bool { return fraction >= 0.5 }),
	gpu.DefRoundEven: toWhole(func(_, fraction float64, odd bool) bool { return fraction > 0.5 || fraction == 0.5 && odd }),

	gpu.DefIsNan: func(_ scalarType, x, _, _ float64) lane { return truth(math.IsNaN(x)) },
	gpu.DefIsInf: func(_ scalarType, x, _, _ float64) lane { return truth(math.IsInf(x, 0)) },
}

// convert is gpu.cast of one lane.
func convert(from, to scalarType, in lane) lane {
	switch {
	case in.state == unspecified:
		return anything
	case from.IsFloat():
		return convertFloat(to, decode(from, in.bits))
	case to == builtin.Bool:
		return truth(in.bits != 0)
	case to.IsFloat():
		return round(to, new(big.Float).SetInt(whole(from, in.bits)))
	default:
		return lane{bits: wrap(to, uint64(Extend(from, in.bits)))}
	}
}

func convertFloat(to scalarType, x float64) lane {
	switch {
	case to == builtin.Bool:
		return truth(x != 0)
	case to.IsFloat():
		return encode(to, x)
	case math.IsNaN(x):
		return lane{}
	}
	n, _ := big.NewFloat(max(min(x, 0x1p65), -0x1p65)).Int(nil)
	return lane{bits: saturate(to, n)}
}
