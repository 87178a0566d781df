package floats

import (
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestEveryHalfSurvivesItsDecimal(t *testing.T) {
	for _, format := range []Format{F16, BF16} {
		for bits := range uint64(1 << 16) {
			if bits&^format.Sign() >= format.Infinity() {
				continue
			}
			if got, err := format.Parse(format.Decimal(bits)); err != nil || got != bits {
				t.Fatalf("%v: %#x prints as %s, which reads as %#x, %v", format, bits, format.Decimal(bits), got, err)
			}
		}
	}
}

func TestRoundAgreesWithGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50_000 {
		// Clearing low bits makes ties common.
		x := math.Ldexp(math.Float64frombits(math.Float64bits(random.NormFloat64())&^(1<<random.IntN(40)-1)), random.IntN(320)-170)
		if got, want := F32.Round(x), uint64(math.Float32bits(float32(x))); got != want {
			t.Fatalf("F32.Round(%x) = %#x, want %#x", x, got, want)
		}
		bits := random.Uint64() >> random.IntN(2) >> (12 * random.IntN(2))
		if y := math.Float64frombits(bits); !math.IsNaN(y) && (F64.Value(bits) != y || F64.Round(y) != bits) {
			t.Fatalf("F64 does not keep %#x", bits)
		}
		if small := bits >> 32; small&^F32.Sign() < F32.Infinity() {
			if got, _ := F32.Parse(F32.Decimal(small)); got != small {
				t.Fatalf("F32 %#x reads back as %#x", small, got)
			}
		}
	}
}

func TestParseRoundsOnce(t *testing.T) {
	for text, want := range map[string]uint64{
		"1.00048828125":                    0x3C00, // a tie, to even
		"1.000488281250000000000000000001": 0x3C01, // the same float64, but above the tie
		"1.001464843749999999999999999999": 0x3C01,
		"-1.00146484375":                   0xBC02,
		"65519.99":                         0x7BFF,
	} {
		if got, err := F16.Parse(text); err != nil || got != want {
			t.Errorf("Parse(%s) = %#x, %v; want %#x", text, got, err, want)
		}
	}
	if _, err := F16.Parse("65520"); !errors.Is(err, strconv.ErrRange) {
		t.Errorf("a literal that overflows gave %v", err)
	}
}
