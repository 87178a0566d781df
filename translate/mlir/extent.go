package mlir

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// An extent is an index that is often known: a size, a stride, an offset or an affine term.
type extent struct {
	value *ir.Value // an integer of 64 bits, or nil
	n     int64     // if there is no value
}

func fixed(n int64) extent { return extent{n: n} }

func extentOf(v *ir.Value) extent {
	if s, ok := known(v); ok {
		return fixed(s.Int())
	}
	return extent{value: v}
}

func (e extent) isFixed() bool { return e.value == nil }

// indexOf returns an extent as an i64.
func (b *builder) indexOf(e extent) *ir.Value {
	if e.isFixed() {
		return b.number(builtin.I64, e.n)
	}
	return b.cast(e.value, builtin.I64)
}

// computed builds an op on two extents, with a known one on the right if the order is free.
func (b *builder) computed(def *ir.OpDef, x, y extent) extent {
	if x.isFixed() && def.Traits&ir.Commutative != 0 {
		x, y = y, x
	}
	return extent{value: b.apply(def, b.indexOf(x), b.indexOf(y))}
}

func (b *builder) plus(x, y extent) extent {
	switch {
	case x.isFixed() && y.isFixed():
		return fixed(x.n + y.n)
	case x == fixed(0):
		return y
	case y == fixed(0):
		return x
	}
	return b.computed(gpu.DefAdd, x, y)
}

func (b *builder) minus(x, y extent) extent {
	if y.isFixed() {
		return b.plus(x, fixed(-y.n))
	}
	return b.computed(gpu.DefSub, x, y)
}

func (b *builder) times(x, y extent) extent {
	switch {
	case x.isFixed() && y.isFixed():
		return fixed(x.n * y.n)
	case x == fixed(1) || y == fixed(0):
		return y
	case y == fixed(1) || x == fixed(0):
		return x
	}
	return b.computed(gpu.DefMul, x, y)
}

// dot returns the sum of each index times its stride.
func (b *builder) dot(indices, strides []extent) (sum extent) {
	for i, index := range indices {
		sum = b.plus(sum, b.times(index, strides[i]))
	}
	return sum
}

// shiftFor returns the power of two that a divisor is known to be.
func shiftFor(divisor *ir.Value) (int64, bool) {
	s, ok := known(divisor)
	return int64(bits.TrailingZeros64(s.Bits())), ok && s.Int() > 0 && bits.OnesCount64(s.Bits()) == 1
}

// divide returns the truncated quotient and the remainder. Unless the divisor is known, it divides once.
func (b *builder) divide(x, y *ir.Value) (quotient, remainder *ir.Value) {
	quotient = b.apply(gpu.DefDiv, x, y)
	if _, ok := known(y); ok {
		return quotient, b.apply(gpu.DefRem, x, y)
	}
	return quotient, b.apply(gpu.DefSub, x, b.apply(gpu.DefMul, quotient, y))
}

// fractionIs returns whether remainder / divisor is below zero, for gpu.lt, or above it, for gpu.gt.
func (b *builder) fractionIs(def *ir.OpDef, remainder, divisor *ir.Value) *ir.Value {
	zero := b.like(remainder, 0)
	if s, ok := known(divisor); ok && s.Int() > 0 || laneOf(divisor).IsUnsigned() {
		return b.compare(def, remainder, zero)
	}
	return b.choose(b.compare(gpu.DefLt, divisor, zero), b.compare(def, zero, remainder), b.compare(def, remainder, zero))
}

func (b *builder) floorDiv(x, y *ir.Value) *ir.Value {
	if shift, ok := shiftFor(y); ok {
		return b.apply(gpu.DefShr, x, b.number(builtin.U32, shift))
	}
	quotient, remainder := b.divide(x, y)
	return b.apply(gpu.DefSub, quotient, b.cast(b.fractionIs(gpu.DefLt, remainder, y), laneOf(x)))
}

func (b *builder) ceilDiv(x, y *ir.Value) *ir.Value {
	quotient, remainder := b.divide(x, y)
	return b.apply(gpu.DefAdd, quotient, b.cast(b.fractionIs(gpu.DefGt, remainder, y), laneOf(x)))
}

// modulo returns the remainder that is not negative, for a divisor that is positive.
func (b *builder) modulo(x, y *ir.Value) *ir.Value {
	if shift, ok := shiftFor(y); ok {
		return b.apply(gpu.DefAnd, x, b.like(x, 1<<shift-1))
	}
	_, remainder := b.divide(x, y)
	return b.choose(b.compare(gpu.DefLt, remainder, b.like(x, 0)), b.apply(gpu.DefAdd, remainder, y), remainder)
}

func (b *builder) equals(e extent, n int64) *ir.Value {
	if e.isFixed() {
		return b.truth(e.n == n)
	}
	return b.compare(gpu.DefEq, b.indexOf(e), b.indexOf(fixed(n)))
}

func (b *builder) isBelow(x, y extent) *ir.Value {
	if x.isFixed() && y.isFixed() {
		return b.truth(x.n < y.n)
	}
	return b.compare(gpu.DefLt, b.indexOf(x), b.indexOf(y))
}
