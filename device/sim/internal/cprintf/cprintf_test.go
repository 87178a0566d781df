package cprintf_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/gpuopt/gpuopt/device/sim/internal/cprintf"
)

// A memory has the text "abc" at address 1, and arguments from 8 on.
type memory []byte

var errOutside = errors.New("outside the memory")

func (m memory) Number(address uint64, size int) (uint64, error) {
	if address+uint64(size) > uint64(len(m)) {
		return 0, errOutside
	}
	var bytes [8]byte
	copy(bytes[:size], m[address:])
	return binary.LittleEndian.Uint64(bytes[:]), nil
}

func with(words ...uint64) memory {
	m := memory("\x00abc\x00\x00\x00\x00")
	for _, word := range words {
		m = binary.LittleEndian.AppendUint64(m, word)
	}
	return m
}

func Example() {
	text, count, err := cprintf.Format(with(42, math.Float64bits(0.5)), "%#x %.2f", 8, 100)
	fmt.Println(string(text), count, err)
	// Output: 0x2a 0.50 2 <nil>
}

func TestFormatsAsC(t *testing.T) {
	f := math.Float64bits
	for _, c := range []struct {
		format string
		arg    uint64
		want   string
	}{
		{"%d%%", 0xFFFFFFFF, "-1%"},
		{"%u %i", 7<<32 | 0xFFFFFFFF, "4294967295 7"},
		{"%+05d", 42, "+0042"},
		{"%-5d|", 42, "42   |"},
		{"%05.3d", 7, "  007"},
		{"%.0d", 0, ""},
		{"%*d", 3<<32 | 0xFFFFFFFC, "3   "},
		{"%hhd", 0x180, "-128"},
		{"%lld", 1 << 63, "-9223372036854775808"},
		{"%#X", 255, "0XFF"},
		{"%#o", 8, "010"},
		{"%3c", 'x', "  x"},
		{"%5.2s", 1, "   ab"},
		{"%s", 0, "(null)"},
		{"%p", 4096, "0x1000"},
		{"%f", f(1.5), "1.500000"},
		{"%08.2f", f(-1.005), "-0001.00"},
		{"%#.0f", f(2), "2."},
		{"%E", f(1234.5), "1.234500E+03"},
		{"%g", f(100000), "100000"},
		{"%g", f(1e6), "1e+06"},
		{"%g", f(0.0001234), "0.0001234"},
		{"%#.3g", f(1), "1.00"},
		{"%a", f(3), "0x1.8p+1"},
		{"%05f", f(math.Inf(-1)), " -inf"},
		{"%y 100%", 0, "%y 100%"},
	} {
		got, _, err := cprintf.Format(with(c.arg), c.format, 8, 100)
		if err != nil || string(got) != c.want {
			t.Errorf("%q of %#x is %q, %v; want %q", c.format, c.arg, got, err, c.want)
		}
	}
}

func TestMissingArgumentIsAnError(t *testing.T) {
	if _, _, err := cprintf.Format(with(1), "%s %d", 8, 100); !errors.Is(err, errOutside) {
		t.Errorf("got %v", err)
	}
}
