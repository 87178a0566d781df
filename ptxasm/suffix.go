package ptxasm

import (
	"iter"
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// SuffixWords yields each word of a suffix, without its dot: "global", "nc", "f32".
func SuffixWords(suffix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if suffix != "" {
			strings.SplitSeq(strings.TrimPrefix(suffix, "."), ".")(yield)
		}
	}
}

// SplitSuffix parts a suffix into its modifiers, without their dots, and its
// types. Each keeps its order, which is all the order that matters in PTX.
func SplitSuffix(suffix string) (modifiers []string, types []isa.DataType) {
	for word := range SuffixWords(suffix) {
		if t, ok := isa.LookupDataType(word); ok {
			types = append(types, t)
		} else {
			modifiers = append(modifiers, word)
		}
	}
	return modifiers, types
}

// JoinSuffix undoes [SplitSuffix]: it writes the modifiers, then the types. A
// word such as .v4 goes just before the types, or ptxas may warn of it.
func JoinSuffix(modifiers []string, types []isa.DataType) string {
	buf := make([]byte, 0, 64)
	for _, vectors := range [...]bool{false, true} {
		for _, word := range modifiers {
			if vectors == (word == "v2" || word == "v4" || word == "v8") {
				buf = append(append(buf, '.'), word...)
			}
		}
	}
	for _, t := range types {
		buf = append(buf, t.String()...)
	}
	return string(buf)
}
