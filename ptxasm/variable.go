package ptxasm

import (
	"iter"
	"math"
	"math/bits"
)

// ElementSize returns the size in bytes of one scalar of the variable.
func (v *Variable) ElementSize() int { return (v.Type.Bits() + 7) / 8 }

// Alignment returns the alignment in bytes: the declared one, or else the size
// of the type with its vector.
func (v *Variable) Alignment() int {
	if v.Align != 0 {
		return v.Align
	}
	return v.ElementSize() * max(int(v.Vector), 1)
}

// Size returns the size in bytes, or [math.MaxInt64] if it is greater. An
// unsized array is as long as its initializer, and empty without one.
func (v *Variable) Size() int64 {
	size := int64(v.ElementSize())
	for i, extent := range v.shape() {
		if i == 0 && extent == 0 && v.Init != nil {
			extent = int64(len(v.Init.Values) + len(v.Init.Lists))
		}
		size = saturatingProduct(size, extent)
	}
	return size
}

// Elements yields each value of the initializer with the index of its scalar
// in the variable. The scalars that it leaves out are zero.
func (v *Variable) Elements() iter.Seq2[int64, Constant] {
	return func(yield func(int64, Constant) bool) {
		if v.Init != nil {
			v.Init.walk(0, v.shape(), yield)
		}
	}
}

// shape returns the extent of each level of braces in a full initializer.
func (v *Variable) shape() []int64 {
	if v.Vector == 0 {
		return v.Dims
	}
	return append(v.Dims[:len(v.Dims):len(v.Dims)], int64(v.Vector))
}

func (init *Initializer) walk(start int64, shape []int64, yield func(int64, Constant) bool) bool {
	for i, value := range init.Values {
		if !yield(start+int64(i), value) {
			return false
		}
	}
	inner, stride := shape[min(1, len(shape)):], int64(1)
	for _, extent := range inner {
		stride = saturatingProduct(stride, extent)
	}
	for i := range init.Lists {
		if !init.Lists[i].walk(start+int64(i)*stride, inner, yield) {
			return false
		}
	}
	return true
}

func saturatingProduct(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 || low > math.MaxInt64 {
		return math.MaxInt64
	}
	return int64(low)
}
