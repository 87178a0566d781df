package bigmath_test

import (
	"math"
	"testing"

	"github.com/gpuopt/gpuopt/internal/bigmath"
)

// Package math vouches for the first digits of each function, and the same function
// at a higher precision for the rest.
func TestFunctions(t *testing.T) {
	const bits = 128
	for name, f := range map[string]struct {
		precise  func(bigmath.Number) bigmath.Number
		host     func(float64) float64
		from, to float64
	}{
		"Exp":   {bigmath.Exp, math.Exp, -700, 700},
		"Expm1": {bigmath.Expm1, math.Expm1, -2, 2},
		"Log":   {bigmath.Log, math.Log, 0, 30},
		"Log1p": {bigmath.Log1p, math.Log1p, -1, 2},
		"Sinh":  {bigmath.Sinh, math.Sinh, -9, 9},
		"Tanh":  {bigmath.Tanh, math.Tanh, -9, 9},
		"Atan":  {bigmath.Atan, math.Atan, -9, 9},
		"Asin":  {bigmath.Asin, math.Asin, -1, 1},
		"Sin":   {bigmath.Sin, math.Sin, -1e300, 1e300},
		"Cos":   {bigmath.Cos, math.Cos, -9, 9},
		"Tan":   {bigmath.Tan, math.Tan, -9, 9},
		"Erf":   {bigmath.Erf, math.Erf, -6, 6},
		"Erfc":  {bigmath.Erfc, math.Erfc, -6, 26},
	} {
		for along := 0.01; along < 1; along += 0.037 {
			x := f.from + along*(f.to-f.from)
			y := f.precise(bigmath.New(x, bits))
			if off := math.Abs(y.Float64()/f.host(x) - 1); !(off < 1e-13) {
				t.Errorf("%s(%v) is %v, want %v", name, x, y.Float64(), f.host(x))
			}
			if off := y.Div(f.precise(bigmath.New(x, 2*bits))).Sub(bigmath.Exact(1)).Abs().Float64(); off > 0x1p-96 {
				t.Errorf("%s(%v) changes by %g at twice the precision", name, x, off)
			}
		}
	}
}
