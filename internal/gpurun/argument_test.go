package gpurun

import (
	"encoding/hex"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/device"
)

func TestArgumentBytes(t *testing.T) {
	for text, want := range map[string]string{
		"i8=-128":        "80",
		"i16=010":        "0a00",
		"i32=-0x10":      "f0ffffff",
		"u64=0xFF":       "ff00000000000000",
		"2xbool=true,0":  "0100",
		"f32=-0":         "00000080",
		"f32=nan":        "0000c07f",
		"f32=0x7F800001": "0100807f", // A signalling NaN stays one.
		// Rounding to f64 first would make this a tie, and round it down.
		"f32=1.00000005960464477539062500001": "0100803f",
		"f64=-inf":                            "000000000000f0ff",
		"f16=65519":                           "ff7b",
		"bf16=-2":                             "00c0",
		"2x2xu8=7":                            "07070707",
		"0xu8=7":                              "",
	} {
		a, err := parseArgument(text)
		if err == nil {
			err = a.load(maxArrayBytes)
		}
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := hex.EncodeToString(a.input.data); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestArgumentMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"@":                      "expected TYPE=VALUE",
		"int=1":                  `unknown type "int"; expected bool, i8,`,
		"-1xf32=0":               `expected a count before each x, found "-1"`,
		"i8=128":                 `"128" is no i8: expected a whole number from -128 to 127`,
		"u16=-1":                 "from 0 to 65535",
		"i32=1.5":                "expected a whole number",
		"bool=2":                 "expected true, false, 1 or 0",
		"f32=":                   "expected a number",
		"f32=1e39":               "too large",
		"f16=65520":              "too large",
		"f16=0x10000":            "the bits in hex",
		"f32=1,2":                "expected one value, found 2",
		"2x2xf32=1,2":            "expected 4 values, or one for all, found 2",
		"101xu8=0":               "expected at most the 100 left on the device",
		"65536x65536x65536xu8=0": "expected a buffer of at most 4 GiB",
		"tiled:4xf32=0":          "expected the setting box=",
		"tiled:box=4":            "expected a buffer after the settings",
		"tiled:pixels=1:@x":      `unknown setting "pixels"; expected a buffer, box, fill, steps or swizzle`,
		"tiled:box=4:fill=1:@x":  "fill: unknown fill",
		"im2col:channels=4:@x":   "expected the setting pixels=",
	} {
		a, err := parseArgument(text)
		if err == nil {
			err = a.load(100)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestTensorMapArguments(t *testing.T) {
	for settings, want := range map[string]device.TensorLayout{
		"tiled:box=8,32:swizzle=128:steps=2,1:fill=nan:": {Box: []int{8, 32}, Swizzle: 128, Steps: []int{2, 1}, FillNaN: true},
		"im2col:pixels=9:channels=4:lower=-1,-2:upper=0,1:": {
			Im2col: &device.Im2col{Lower: []int{-1, -2}, Upper: []int{0, 1}, Channels: 4, Pixels: 9},
		},
	} {
		a, err := parseArgument(settings + `@C:\x.npy`)
		if err != nil || a.path != `C:\x.npy` {
			t.Fatalf("%s: got %+v, %v", settings, a, err)
		}
		if diff := cmp.Diff(&want, a.layout); diff != "" {
			t.Errorf("%s\n%s", settings, diff)
		}
	}
}
