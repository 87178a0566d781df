package gpupass

import (
	"math"
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
)

// An interval is the integers from lo to hi, both included. The values of a u64
// are read as those of an i64, so its order is known only where lo >= 0.
type interval struct{ lo, hi int64 }

var (
	anything = interval{math.MinInt64, math.MaxInt64}
	anyI32   = interval{math.MinInt32, math.MaxInt32}
	anyU32   = interval{0, math.MaxUint32}
)

func exactly(n int64) interval { return interval{n, n} }

// allOf returns the values of an integer type.
func allOf(t builtin.ScalarType) interval {
	switch width := t.Bits(); {
	case width == 64:
		return anything
	case t.IsSigned():
		return interval{-1 << (width - 1), 1<<(width-1) - 1}
	default:
		return interval{0, 1<<width - 1}
	}
}

func (x interval) within(y interval) bool { return y.lo <= x.lo && x.hi <= y.hi }

func (x interval) holds(n int64) bool { return x.lo <= n && n <= x.hi }

func (x interval) join(y interval) interval { return interval{min(x.lo, y.lo), max(x.hi, y.hi)} }

// meet returns what x and y share. If that is nothing the code cannot be
// reached, and x is as good an answer as any.
func (x interval) meet(y interval) interval {
	if both := (interval{max(x.lo, y.lo), min(x.hi, y.hi)}); both.lo <= both.hi {
		return both
	}
	return x
}

// isOrdered reports whether the values of x, as a t, are in the order of their numbers.
func (x interval) isOrdered(t builtin.ScalarType) bool { return t != builtin.U64 || x.lo >= 0 }

// wrap returns what the values of x become in type t.
func (x interval) wrap(t builtin.ScalarType) interval {
	all := allOf(t)
	if x.within(all) {
		return x
	}
	wrapped := interval{builtin.ScalarFromInt(t, x.lo).Int(), builtin.ScalarFromInt(t, x.hi).Int()}
	if uint64(x.hi-x.lo) > uint64(all.hi-all.lo) || wrapped.lo > wrapped.hi {
		return all
	}
	return wrapped
}

func (x interval) plus(y interval) interval {
	lo, hi := x.lo+y.lo, x.hi+y.hi
	if (lo < x.lo) != (y.lo < 0) || (hi < x.hi) != (y.hi < 0) {
		return anything
	}
	return interval{lo, hi}
}

func (x interval) negated() interval {
	if x.lo == math.MinInt64 {
		return anything
	}
	return interval{-x.hi, -x.lo}
}

func (x interval) times(y interval) interval {
	result := interval{math.MaxInt64, math.MinInt64}
	for _, a := range [...]int64{x.lo, x.hi} {
		for _, b := range [...]int64{y.lo, y.hi} {
			if high, low := bits.Mul64(magnitude(a), magnitude(b)); high != 0 || low > math.MaxInt64 {
				return anything
			}
			result = result.join(exactly(a * b))
		}
	}
	return result
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}
