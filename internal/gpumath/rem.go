package gpumath

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// rem is long division of the mantissas, with digits that may be negative. The
// digits are short enough for an inverse to find them, and leave a remainder
// below 1, which fma then computes exactly.
func rem(x, y value) value {
	a, d := abs(x), abs(y)
	dividend, from, _ := split(a)
	divisor, to, _ := split(d)
	r, gap, digit := inverse(divisor), sub(from, to), x.digits()-6
	loop := gpu.For(x.b, like(gap, 0).v, add(gap, 1).v, like(gap, digit).v, []*ir.Value{dividend.v},
		func(done *ir.Value, carried []*ir.Value) []*ir.Value {
			shifted := mul(x.wrap(carried[0]), x.powerOfTwo(least(sub(gap, x.wrap(done)), digit)))
			q, _ := nearest(shifted, r)
			return []*ir.Value{fma(neg(q), divisor, shifted).v}
		})
	loop.SetUnroll(gpu.UnrollNone)
	rest := x.wrap(loop.Result(0))
	rest = choose(lt(rest, 0), add(rest, divisor), rest)
	rest = choose(and(lt(a, math.Inf(1)), gt(d, 0)), copysign(scale(rest, to), x), like(x, math.NaN()))
	return choose(lt(a, d), x, rest)
}
