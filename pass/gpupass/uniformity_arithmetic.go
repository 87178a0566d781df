package gpupass

import (
	"sync"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A wrapper fits numbers to a type.
type wrapper struct {
	spareBits int
	signed    bool
}

var (
	boolWrapper = wrapper{spareBits: 63}
	wideWrapper = wrapper{signed: true}
)

func wrapperOf(v *ir.Value) (wrapper, bool) {
	t, isInteger := integerType(v)
	if !isInteger {
		return boolWrapper, t == builtin.Bool
	}
	return wrapper{64 - t.Bits(), t.IsSigned()}, true
}

func (w wrapper) apply(n int64) int64 {
	switch {
	case n == unknownValue || w == wrapper{} && n < 0:
		return unknownValue
	case w.signed:
		return n << w.spareBits >> w.spareBits
	default:
		return int64(uint64(n) << w.spareBits >> w.spareBits)
	}
}

// apply does an op of [unitOps] in each unit.
func (t *trial) apply(def *ir.OpDef, wrap wrapper, operands ...unitValues) (result unitValues) {
	var in [3]unitValues
	copy(in[:], operands)
	op, x, y, z := unitOps()[def], &in[0], &in[1], &in[2]
	of := func(unit int) int64 { return wrap.apply(op(x.of(unit), y.of(unit), z.of(unit))) }
	if x.each == nil && y.each == nil && z.each == nil {
		result.all = of(0)
	} else {
		result = t.byUnit(of)
	}
	result.guessed, result.carried = x.guessed || y.guessed || z.guessed, x.carried || y.carried || z.carried
	return result
}

func truthValue(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

type unitOp func(x, y, z int64) int64

// unitOps says what ops give before that is wrapped. For gpu.for it is the number of turns.
var unitOps = sync.OnceValue(func() map[*ir.OpDef]unitOp {
	when := func(defined func(y, z int64) bool, op unitOp) unitOp {
		return func(x, y, z int64) int64 {
			if x == unknownValue || y == unknownValue || z == unknownValue || defined != nil && !defined(y, z) {
				return unknownValue
			}
			return op(x, y, z)
		}
	}
	known := func(op unitOp) unitOp { return when(nil, op) }
	isDivisor := func(y, _ int64) bool { return y != 0 }
	isCount := func(y, _ int64) bool { return y >= 0 }
	and := known(func(x, y, _ int64) int64 { return x & y })
	return map[*ir.OpDef]unitOp{
		gpu.DefCast: known(func(x, _, _ int64) int64 { return x }),
		gpu.DefAdd:  known(func(x, y, _ int64) int64 { return x + y }),
		gpu.DefSub:  known(func(x, y, _ int64) int64 { return x - y }),
		gpu.DefMul:  known(func(x, y, _ int64) int64 { return x * y }),
		gpu.DefFma:  known(func(x, y, z int64) int64 { return x*y + z }),
		gpu.DefNeg:  known(func(x, _, _ int64) int64 { return -x }),
		gpu.DefAbs:  known(func(x, _, _ int64) int64 { return max(x, -x) }),
		gpu.DefMin:  known(func(x, y, _ int64) int64 { return min(x, y) }),
		gpu.DefMax:  known(func(x, y, _ int64) int64 { return max(x, y) }),
		gpu.DefNot:  known(func(x, _, _ int64) int64 { return ^x }),
		gpu.DefXor:  known(func(x, y, _ int64) int64 { return x ^ y }),
		gpu.DefEq:   known(func(x, y, _ int64) int64 { return truthValue(x == y) }),
		gpu.DefNe:   known(func(x, y, _ int64) int64 { return truthValue(x != y) }),
		gpu.DefLt:   known(func(x, y, _ int64) int64 { return truthValue(x < y) }),
		gpu.DefLe:   known(func(x, y, _ int64) int64 { return truthValue(x <= y) }),
		gpu.DefGt:   known(func(x, y, _ int64) int64 { return truthValue(x > y) }),
		gpu.DefGe:   known(func(x, y, _ int64) int64 { return truthValue(x >= y) }),
		gpu.DefDiv:  when(isDivisor, func(x, y, _ int64) int64 { return x / y }),
		gpu.DefRem:  when(isDivisor, func(x, y, _ int64) int64 { return x % y }),
		gpu.DefShl:  when(isCount, func(x, y, _ int64) int64 { return x << y }),
		gpu.DefShr:  when(isCount, func(x, y, _ int64) int64 { return x >> y }),
		gpu.DefFor:  when(func(_, step int64) bool { return step > 0 }, func(lower, upper, step int64) int64 { return max(upper-lower+step-1, 0) / step }),
		gpu.DefOr:   known(func(x, y, _ int64) int64 { return x | y }),
		gpu.DefAnd: func(x, y, z int64) int64 {
			if x == 0 || y == 0 {
				return 0
			}
			return and(x, y, z)
		},
		gpu.DefSelect: func(x, y, z int64) int64 {
			switch {
			case x == 0:
				return z
			case x != unknownValue || y == z:
				return y
			default:
				return unknownValue
			}
		},
	}
})
