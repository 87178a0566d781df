package fp_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
)

func Example() {
	one, three := fp.F16.One(), fp.F16.FromInt(3, true, fp.NearestEven)
	fmt.Printf("%#x %#x\n", fp.F16.Div(one, three, fp.Down), fp.F16.Div(one, three, fp.Up))
	// Output: 0x3555 0x3556
}

// A spec is what the oracle knows of a format, apart from the package's table.
type spec struct {
	format         fp.Format
	digits, minExp int // of 0.1xxx * 2^exp, as math/big counts
	largest        float64
	hasInf         bool
}

var (
	arithmetic = []spec{
		{fp.F64, 53, -1021, math.MaxFloat64, true},
		{fp.F32, 24, -125, math.MaxFloat32, true},
		{fp.BF16, 8, -125, 0x1.FEp127, true},
		{fp.F16, 11, -13, 65504, true},
	}
	storage = []spec{
		{fp.TF32, 11, -125, 0x1.FFCp127, true},
		{fp.E5M2, 3, -13, 57344, true},
		{fp.E4M3, 4, -5, 448, false},
		{fp.E3M2, 3, -1, 28, false},
		{fp.E2M3, 4, 1, 7.5, false},
		{fp.E2M1, 2, 1, 6, false},
	}
	modes = []big.RoundingMode{
		fp.NearestEven: big.ToNearestEven,
		fp.TowardZero:  big.ToZero,
		fp.Down:        big.ToNegativeInf,
		fp.Up:          big.ToPositiveInf,
		fp.NearestAway: big.ToNearestAway,
	}
)

// exact has room for the sum of any product of float64s and any float64.
func exact() *big.Float { return new(big.Float).SetPrec(4400) }

// sum returns x + y, with the sign that IEEE 754 gives a zero.
func sum(x, y *big.Float, r fp.Rounding) *big.Float {
	z := exact().Add(x, y)
	if z.Sign() == 0 && x.Signbit() != y.Signbit() && r == fp.Down {
		z.Neg(z)
	}
	return z
}

// round is the oracle: x in the format, by math/big.
func (s spec) round(x *big.Float, mode big.RoundingMode) float64 {
	sign := 1.0
	if x.Signbit() {
		sign = -1
	}
	rounded := new(big.Float).SetPrec(uint(s.digits)).SetMode(mode)
	if x.Sign() != 0 && x.MantExp(nil) < s.minExp {
		// Beside the smallest normal number, a subnormal is rounded at its own last place.
		normal := new(big.Float).SetMantExp(big.NewFloat(sign), s.minExp-1)
		rounded.Add(x, normal).Sub(rounded, normal)
	} else {
		rounded.Set(x)
	}
	v, _ := rounded.Float64()
	if v = math.Abs(v); v > s.largest {
		inward := mode == big.ToZero || mode == big.ToNegativeInf && sign > 0 || mode == big.ToPositiveInf && sign < 0
		if v = math.Inf(1); inward || !s.hasInf {
			v = s.largest
		}
	}
	return math.Copysign(v, sign)
}

// random returns a finite number, often one with long runs of equal bits or at
// either end of the range.
func (s spec) random(rng *rand.Rand) uint64 {
	for {
		x := rng.Uint64()
		run := uint64(1)<<rng.IntN(s.digits) - 1
		switch rng.IntN(6) {
		case 0:
			x |= run
		case 1:
			x &^= run
		case 2:
			x = x&(s.format.Sign()|run) | s.format.One()
		case 3:
			x &= s.format.Sign() | run<<2 | 3
		}
		if x &= s.format.Sign()<<1 - 1; s.format.IsFinite(x) {
			return x
		}
	}
}

func (s spec) check(t *testing.T, name string, r fp.Rounding, got uint64, want *big.Float, operands ...uint64) {
	t.Helper()
	if v := s.round(want, modes[r]); math.Float64bits(s.format.Float64(got)) != math.Float64bits(v) {
		t.Fatalf("format %d: %s%#x %v = %x, want %x", s.format, name, operands, modes[r], s.format.Float64(got), v)
	}
}

func TestArithmeticAgreesWithBig(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, s := range arithmetic {
		f := s.format
		for i := range 8000 {
			r := fp.Rounding(i % 4)
			a, b, c := s.random(rng), s.random(rng), s.random(rng)
			if near := f.Mul(a, b, r) ^ f.Sign() ^ rng.Uint64N(4); i%3 == 0 && f.IsFinite(near) {
				c = near
			}
			x, y, z := big.NewFloat(f.Float64(a)), big.NewFloat(f.Float64(b)), big.NewFloat(f.Float64(c))
			s.check(t, "add", r, f.Add(a, b, r), sum(x, y, r), a, b)
			s.check(t, "sub", r, f.Sub(a, b, r), sum(x, exact().Neg(y), r), a, b)
			product := exact().Mul(x, y)
			s.check(t, "mul", r, f.Mul(a, b, r), product, a, b)
			s.check(t, "fma", r, f.FMA(a, b, c, r), sum(product, z, r), a, b, c)
			// An inexact quotient or root is never within 2^-300 of a float or a tie.
			if y.Sign() != 0 {
				s.check(t, "div", r, f.Div(a, b, r), new(big.Float).SetPrec(400).Quo(x, y), a, b)
			}
			root := new(big.Float).SetPrec(400).Sqrt(x.Abs(x))
			s.check(t, "sqrt", r, f.Sqrt(f.Abs(a), r), root.SetPrec(300), a)
		}
	}
}

func TestConversionsAgreeWithBig(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	all := slices.Concat(storage, arithmetic)
	for _, to := range all {
		for i := range 20000 {
			r, from := fp.Rounding(rng.IntN(len(modes))), all[i%len(all)]
			x := from.random(rng)
			to.check(t, "convert", r, to.format.Convert(from.format, x, r), big.NewFloat(from.format.Float64(x)), x)
			n := rng.Uint64() >> rng.IntN(64) << rng.IntN(64)
			to.check(t, "unsigned", r, to.format.FromInt(n, false, r), new(big.Float).SetUint64(n), n)
			to.check(t, "signed", r, to.format.FromInt(n, true, r), new(big.Float).SetInt64(int64(n)), n)
		}
	}
}

func TestRoundingToIntegers(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	whole := []func(float64) float64{math.RoundToEven, math.Trunc, math.Floor, math.Ceil}
	for _, s := range arithmetic {
		for i := range 20000 {
			f, r := s.format, fp.Rounding(i%4)
			x := f.Mul(s.random(rng), f.FromInt(1<<rng.IntN(64), false, fp.TowardZero), fp.TowardZero)
			want := whole[r](f.Float64(x))
			s.check(t, "whole", r, f.RoundToInt(x, r), big.NewFloat(want), x)
			n, _ := big.NewFloat(want).Int64()
			u, _ := big.NewFloat(want).Uint64()
			got := [...]uint64{f.ToInt(x, 64, true, r), f.ToInt(x, 64, false, r), f.ToInt(x, 8, true, r), f.ToInt(x, 32, false, r)}
			if want := [...]uint64{uint64(n), u, uint64(min(max(n, -128), 127)), min(u, math.MaxUint32)}; got != want {
				t.Fatalf("%v %v = %d, want %d", f.Float64(x), modes[r], got, want)
			}
		}
	}
}

func TestSpecialValuesAgreeWithTheHost(t *testing.T) {
	values := []float64{0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, s := range arithmetic {
		f, n := s.format, len(values)
		for i := range n * n * n {
			x, y, z := values[i%n], values[i/n%n], values[i/n/n]
			a, b, c := f.FromFloat64(x), f.FromFloat64(y), f.FromFloat64(z)
			got := []uint64{f.Add(a, b, 0), f.Sub(a, b, 0), f.Mul(a, b, 0), f.Div(a, b, 0), f.FMA(a, b, c, 0), f.Sqrt(a, 0)}
			for op, want := range []float64{x + y, x - y, x * y, x / y, math.FMA(x, y, z), math.Sqrt(x)} {
				if fmt.Sprint(f.Float64(got[op])) != fmt.Sprint(want) {
					t.Errorf("format %d: operation %d on %v, %v, %v = %#x, want %v", f, op, x, y, z, got[op], want)
				}
			}
		}
	}
}

func TestTryFMA32NeverRoundsTwice(t *testing.T) {
	// The sum is just below a tie, and rounds to it as a float64.
	if _, ok := fp.TryFMA32(1+0x1p-23, 0x1p-24-0x1p-47, 1+0x1p-23); ok {
		t.Error("a tie was accepted")
	}
	rng, s, accepted := rand.New(rand.NewPCG(4, 4)), arithmetic[1], 0
	const tries = 500000
	for range tries {
		a, b, c := s.random(rng), s.random(rng), s.random(rng)
		if got, ok := fp.TryFMA32(fp.Float32(a), fp.Float32(b), fp.Float32(c)); ok {
			if accepted++; got != fp.F32.FMA(a, b, c, fp.NearestEven) {
				t.Fatalf("fma(%#x, %#x, %#x) = %#x", a, b, c, got)
			}
		}
	}
	if accepted < tries/2 {
		t.Errorf("only %d of %d were accepted", accepted, tries)
	}
}

func TestKnownEncodings(t *testing.T) {
	f32 := func(v float32) uint64 { return uint64(math.Float32bits(v)) }
	for i, c := range []struct{ got, want uint64 }{
		{fp.F16.FromFloat64(-2.5), 0xC100},
		{fp.F16.FromFloat64(0x1p-24), 1},
		{fp.BF16.FromFloat64(3), 0x4040},
		{fp.E4M3.FromFloat64(math.Inf(-1)), 0xFE},
		{fp.E4M3.FromFloat64(math.NaN()), 0x7F},
		{fp.E2M1.FromFloat64(math.NaN()), 7},
		{fp.E2M1.FromFloat64(-0.5), 9},
		{fp.E5M2.ClampFinite(fp.E5M2.FromFloat64(1e9)), 0x7B},
		{fp.F32.Flush(0x80000001), 0x80000000},
		{fp.F32.Flush(0x00800000), 0x00800000},
		{fp.F32.Saturate(0x7FC00000), 0},
		{fp.F32.Saturate(f32(2)), f32(1)},
		{fp.F16.Relu(0xFE00), 0x7FFF},
		{fp.F16.Relu(0xBC00), 0},
		{fp.F64.Add(0x7FF0000000000123, 0, 0), 0x7FF8000000000123},
		{fp.F64.Convert(fp.F32, 0xFF800001, 0), 0xFFF8000020000000},
		{fp.F32.ToUE8M0(f32(3), fp.Up, false), 129},
		{fp.F32.ToUE8M0(f32(3), fp.TowardZero, false), 128},
		{fp.F32.ToUE8M0(f32(3e38), fp.Up, true), 254},
		{fp.BF16.FromUE8M0(0), 0x0040},
		{fp.BF16.ConvertStochastic(fp.F32, 0xBF804000, 0xBFFF<<48), 0xBF80},
		{fp.BF16.ConvertStochastic(fp.F32, 0xBF804000, 0xC000<<48), 0xBF81},
	} {
		if c.got != c.want {
			t.Errorf("row %d: got %#x, want %#x", i, c.got, c.want)
		}
	}
}
