package reference

import (
	"math/big"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// Integer returns what a lane-by-lane op gives for integers of type t, unless
// that is unspecified or the op is no such op. Each number is as [Extend] gives it.
func Integer(def *ir.OpDef, t builtin.ScalarType, x, y, z int64) (n int64, ok bool) {
	if integerOps[def] == nil {
		return 0, false
	}
	result := compute(def, t, lane{bits: wrap(t, uint64(x))}, lane{bits: wrap(t, uint64(y))}, lane{bits: wrap(t, uint64(z))})
	return Extend(t, result.bits), result.state == exact
}

// Extend returns the low bits of a number as a t, extended to 64 bits by its signedness.
func Extend(t builtin.ScalarType, bits uint64) int64 {
	if bits = wrap(t, bits); t.IsSigned() && bits>>(width(t)-1) == 1 {
		bits |= ^wrap(t, ^uint64(0))
	}
	return int64(bits)
}

func width(t scalarType) uint64 {
	if t == builtin.Bool {
		return 1
	}
	return 8 * uint64(t.Size())
}

func wrap(t scalarType, bits uint64) uint64 { return bits &^ (^uint64(0) << width(t)) }

func isLess(t scalarType, x, y uint64) bool {
	if t.IsSigned() {
		return Extend(t, x) < Extend(t, y)
	}
	return x < y
}

func least(t scalarType) uint64 {
	if t.IsSigned() {
		return 1 << (width(t) - 1)
	}
	return 0
}

func greatest(t scalarType) uint64 { return wrap(t, ^least(t)) }

// whole returns the number that bits stand for.
func whole(t scalarType, bits uint64) *big.Int {
	if t.IsSigned() {
		return big.NewInt(Extend(t, bits))
	}
	return new(big.Int).SetUint64(bits)
}

var low64 = new(big.Int).SetUint64(^uint64(0))

func lowBits(n *big.Int) uint64 { return n.And(n, low64).Uint64() }

func saturate(t scalarType, n *big.Int) uint64 {
	switch {
	case n.Cmp(whole(t, least(t))) < 0:
		return least(t)
	case n.Cmp(whole(t, greatest(t))) > 0:
		return greatest(t)
	default:
		return wrap(t, lowBits(n))
	}
}

type integerOp func(t scalarType, x, y, z uint64) uint64

// unbounded makes an op that computes with no limit, and then fits the result to its type.
func unbounded(op func(result, x, y *big.Int) *big.Int, fit func(scalarType, *big.Int) uint64) integerOp {
	return func(t scalarType, x, y, _ uint64) uint64 { return fit(t, op(new(big.Int), whole(t, x), whole(t, y))) }
}

func lowHalf(_ scalarType, n *big.Int) uint64 { return lowBits(n) }

func highHalf(t scalarType, n *big.Int) uint64 { return lowBits(n.Rsh(n, uint(width(t)))) }

var integerOps = map[*ir.OpDef]integerOp{
	gpu.DefAdd: func(_ scalarType, x, y, _ uint64) uint64 { return x + y },
	gpu.DefSub: func(_ scalarType, x, y, _ uint64) uint64 { return x - y },
	gpu.DefMul: func(_ scalarType, x, y, _ uint64) uint64 { return x * y },
	gpu.DefFma: func(_ scalarType, x, y, z uint64) uint64 { return x*y + z },
	gpu.DefNeg: func(_ scalarType, x, _, _ uint64) uint64 { return -x },
	gpu.DefAnd: func(_ scalarType, x, y, _ uint64) uint64 { return x & y },
	gpu.DefOr:  func(_ scalarType, x, y, _ uint64) uint64 { return x | y },
	gpu.DefXor: func(_ scalarType, x, y, _ uint64) uint64 { return x ^ y },
	gpu.DefNot: func(_ scalarType, x, _, _ uint64) uint64 { return ^x },
	gpu.DefShl: func(_ scalarType, x, count, _ uint64) uint64 { return x << count },
	gpu.DefShr: func(t scalarType, x, count, _ uint64) uint64 {
		if t.IsSigned() {
			return uint64(Extend(t, x) >> count)
		}
		return x >> count
	},
	gpu.DefAbs:   func(t scalarType, x, _, _ uint64) uint64 { return lowBits(new(big.Int).Abs(whole(t, x))) },
	gpu.DefMin:   lesser,
	gpu.DefMax:   greater,
	gpu.DefClamp: func(t scalarType, x, lower, upper uint64) uint64 { return lesser(t, greater(t, x, lower, 0), upper, 0) },

	gpu.DefDiv:           unbounded((*big.Int).Quo, lowHalf),
	gpu.DefRem:           unbounded((*big.Int).Rem, lowHalf),
	gpu.DefMulHi:         unbounded((*big.Int).Mul, highHalf),
	gpu.DefSaturatingAdd: unbounded((*big.Int).Add, saturate),
	gpu.DefSaturatingSub: unbounded((*big.Int).Sub, saturate),

	gpu.DefRotateLeft:    func(t scalarType, x, count, _ uint64) uint64 { return rotateLeft(t, x, count) },
	gpu.DefRotateRight:   func(t scalarType, x, count, _ uint64) uint64 { return rotateLeft(t, x, -count) },
	gpu.DefReverseBits:   func(t scalarType, x, _, _ uint64) uint64 { return reversed(t, x) },
	gpu.DefTrailingZeros: func(t scalarType, x, _, _ uint64) uint64 { return trailingZeros(t, x) },
	gpu.DefLeadingZeros:  func(t scalarType, x, _, _ uint64) uint64 { return trailingZeros(t, reversed(t, x)) },
	gpu.DefPopcount: func(_ scalarType, x, _, _ uint64) (count uint64) {
		for ; x != 0; x >>= 1 {
			count += x & 1
		}
		return count
	},
}

func lesser(t scalarType, x, y, _ uint64) uint64 {
	if isLess(t, y, x) {
		return y
	}
	return x
}

func greater(t scalarType, x, y, _ uint64) uint64 { return x ^ y ^ lesser(t, x, y, 0) }

func rotateLeft(t scalarType, x, count uint64) uint64 {
	count %= width(t)
	return x<<count | x>>(width(t)-count)
}

func reversed(t scalarType, x uint64) (result uint64) {
	for i := range width(t) {
		result = result<<1 | x>>i&1
	}
	return result
}

func trailingZeros(t scalarType, x uint64) (count uint64) {
	for count < width(t) && x>>count&1 == 0 {
		count++
	}
	return count
}
