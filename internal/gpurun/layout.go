package gpurun

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

type fill uint8

const (
	fillZero fill = iota
	fillNaN
)

var fills = enum.Words[fill]{Kind: "fill", Words: []string{fillZero: "zero", fillNaN: "nan"}}

// cutLayout reads the "tiled:box=8,32:" that makes an argument a tensor map,
// and returns the buffer's text. With no such start, the layout is nil.
func cutLayout(text string) (*device.TensorLayout, string, error) {
	var (
		layout  device.TensorLayout
		outside fill
		count   = between(0, math.MaxInt) // Package device knows the limits.
	)
	settings := map[string]func(string) error{
		"steps":   into(&layout.Steps, parseInts),
		"swizzle": into(&layout.Swizzle, count),
		"fill":    into(&outside, fills.Parse),
	}
	kind, rest, _ := strings.Cut(text, ":")
	var required []string
	switch kind {
	case "tiled":
		settings["box"] = into(&layout.Box, parseInts)
		required = []string{"box"}
	case "im2col":
		layout.Im2col = new(device.Im2col)
		settings["channels"] = into(&layout.Im2col.Channels, count)
		settings["pixels"] = into(&layout.Im2col.Pixels, count)
		settings["lower"] = into(&layout.Im2col.Lower, parseInts)
		settings["upper"] = into(&layout.Im2col.Upper, parseInts)
		required = []string{"channels", "pixels"}
	default:
		return nil, text, nil
	}

	// A buffer starts with a digit or an @, and its path may hold colons.
	for rest != "" && unicode.IsLetter(rune(rest[0])) {
		var setting string
		setting, rest, _ = strings.Cut(rest, ":")
		name, value, _ := strings.Cut(setting, "=")
		set, ok := settings[name]
		if !ok {
			return nil, "", fmt.Errorf("unknown setting %s; expected a buffer, %s", quote(name), suggest.Choices(slices.Sorted(maps.Keys(settings))))
		}
		if err := set(value); err != nil {
			return nil, "", fmt.Errorf("%s: %w", name, err)
		}
		required = slices.DeleteFunc(required, func(other string) bool { return other == name })
	}
	switch {
	case len(required) > 0:
		return nil, "", fmt.Errorf("expected the setting %s= before the buffer", required[0])
	case rest == "":
		return nil, "", errors.New("expected a buffer after the settings, such as :@x.npy or :64x64xf32=0")
	}
	layout.FillNaN = outside == fillNaN
	return &layout, rest, nil
}
