// Package bigmath computes elementary functions to any precision. It serves to
// fit the polynomials of package gpumath and to measure their errors, so it is
// plain rather than fast, and takes only finite arguments within each domain.
package bigmath

import "math/big"

// A Number is an immutable float. A result has the precision of its most precise operand.
type Number struct{ f *big.Float }

// New returns x with a precision of so many bits.
func New(x float64, bits uint) Number { return Number{big.NewFloat(x).SetPrec(bits)} }

// Exact returns x with the precision of a float64, as an operand for a more precise number.
func Exact(x float64) Number { return Number{big.NewFloat(x)} }

// Add returns x + y.
func (x Number) Add(y Number) Number { return Number{new(big.Float).Add(x.f, y.f)} }

// Sub returns x - y.
func (x Number) Sub(y Number) Number { return Number{new(big.Float).Sub(x.f, y.f)} }

// Mul returns x * y.
func (x Number) Mul(y Number) Number { return Number{new(big.Float).Mul(x.f, y.f)} }

// Div returns x / y.
func (x Number) Div(y Number) Number { return Number{new(big.Float).Quo(x.f, y.f)} }

// Neg returns -x.
func (x Number) Neg() Number { return Number{new(big.Float).Neg(x.f)} }

// Abs returns the magnitude of x.
func (x Number) Abs() Number { return Number{new(big.Float).Abs(x.f)} }

// Sqrt returns the square root of x.
func (x Number) Sqrt() Number { return Number{new(big.Float).Sqrt(x.f)} }

// Scale returns x times 2 to the power of k.
func (x Number) Scale(k int) Number { return Number{new(big.Float).SetMantExp(x.f, k)} }

// Sign returns -1, 0 or 1.
func (x Number) Sign() int { return x.f.Sign() }

// Int returns x without its fraction.
func (x Number) Int() *big.Int {
	n, _ := x.f.Int(nil)
	return n
}

// Float64 returns the nearest float64.
func (x Number) Float64() float64 {
	f, _ := x.f.Float64()
	return f
}

// Float32 returns the nearest float32.
func (x Number) Float32() float32 {
	f, _ := x.f.Float32()
	return f
}

func (x Number) bits() uint { return x.f.Prec() }

func (x Number) withBits(bits uint) Number { return Number{new(big.Float).SetPrec(bits).Set(x.f)} }

func (x Number) exponent() int { return x.f.MantExp(nil) }

// series sums first and the terms that follow it, until they no longer count.
// Term n, counted from 1, is the one before it times x and a ratio of integers.
func series(first, x Number, ratio func(n int64) (above, below int64)) Number {
	sum, term := first.withBits(first.bits()), first.withBits(first.bits())
	var factor big.Float
	for n := int64(1); term.Sign() != 0 && term.exponent() > sum.exponent()-int(sum.bits()); n++ {
		above, below := ratio(n)
		term.f.Mul(term.f, x.f)
		term.f.Mul(term.f, factor.SetInt64(above))
		term.f.Quo(term.f, factor.SetInt64(below))
		sum.f.Add(sum.f, term.f)
	}
	return sum
}
