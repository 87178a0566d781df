package fp

import "math"

// The host rounds to nearest even, so for that mode it can do the work. Only its
// NaNs differ. Go may fuse a product into a sum unless a conversion separates
// them, and passing through a bit pattern is one.

// Float32 returns the [F32] number x.
func Float32(x uint64) float32 { return math.Float32frombits(uint32(x)) }

// Bits32 returns v as the result of an [F32] operation.
func Bits32(v float32) uint64 {
	if v != v { // The test for NaN that needs no conversion.
		return 0x7FFFFFFF
	}
	return uint64(math.Float32bits(v))
}

// TryFMA32 is F32.FMA to nearest even, where that can be had from a float64.
//
// The product is exact there and the sum is rounded. Rounding that again goes
// wrong only if it lies half way between two float32s, or is subnormal as one.
func TryFMA32(a, b, c float32) (result uint64, ok bool) {
	sum := float64(a)*float64(b) + float64(c)
	abs := math.Float64bits(sum) << 1
	const smallest, infinity = (1023 - 126) << 53, 0x7FF << 53
	return uint64(math.Float32bits(float32(sum))), abs<<34 != half && abs-smallest <= infinity-smallest || abs == 0
}
