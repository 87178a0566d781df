package suggest

import (
	"slices"
	"testing"
)

func TestHint(t *testing.T) {
	candidates := []string{"gpu.and", "gpu.add", "gpu.load", "gpu.ge", "gpu.neg", "cse", "x"}
	for name, want := range map[string]string{
		"gpu.ad":     "; did you mean gpu.add?",
		"gpu.laod":   "; did you mean gpu.load?",
		"gpu.nge":    "; did you mean gpu.neg?",
		"load":       "; did you mean gpu.load?",
		"CSE":        "; did you mean cse?",
		"y":          "",
		"everything": "",
	} {
		if got := Hint(name, slices.Values(candidates)); got != want {
			t.Errorf("Hint(%q) = %q, want %q", name, got, want)
		}
	}
}
