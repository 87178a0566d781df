package device_test

import (
	"math"
	"strconv"
	"testing"

	"github.com/gpuopt/gpuopt/device"
)

type half interface {
	device.Float16 | device.BFloat16
	Float64() float64
	String() string
}

// checkEveryHalf checks the text of each value, and the rounding on both sides
// of the tie above it.
func checkEveryHalf[T half](t *testing.T, round func(float64) T) {
	infinity := round(math.Inf(1))
	for h := range infinity {
		x := h.Float64()
		next := (h + 1).Float64()
		if h+1 == infinity {
			next = 2*x - (h - 1).Float64()
		}
		tie := (x + next) / 2
		text, _ := strconv.ParseFloat(h.String(), 64)
		got := [...]T{round(x), round(-x), round(text), round(math.Nextafter(tie, 0)), round(tie), round(math.Nextafter(tie, next))}
		if want := [...]T{h, h | 0x8000, h, h, h + h&1, h + 1}; got != want {
			t.Fatalf("around %#04x: got %v, want %v", uint16(h), got, want)
		}
	}
	if round(1e300) != infinity || !math.IsNaN(round(math.NaN()).Float64()) || !math.IsInf((infinity|0x8000).Float64(), -1) {
		t.Error("an overflow, NaN or infinity is lost")
	}
}

func TestFloat16(t *testing.T) {
	checkEveryHalf(t, device.NewFloat16)
	for h, want := range map[device.Float16]string{1: "6e-08", 0x2E66: "0.1", 0x3C00: "1", 0x7BFF: "65504", 0x8000: "-0", 0xFC00: "-Inf", 0x7E00: "NaN"} {
		if h.String() != want {
			t.Errorf("%#04x is %s, want %s", uint16(h), h, want)
		}
	}
}

func TestBFloat16(t *testing.T) {
	checkEveryHalf(t, device.NewBFloat16)
	for h := range device.BFloat16(0x7F81) {
		if want := float64(math.Float32frombits(uint32(h) << 16)); h.Float64() != want {
			t.Fatalf("%#04x is %g, want %g", uint16(h), h.Float64(), want)
		}
	}
}
