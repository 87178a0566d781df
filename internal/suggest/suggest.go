// Package suggest words the "did you mean" of a message.
package suggest

import (
	"iter"
	"strings"
)

// maxLength bounds the names that are compared, because the cost is quadratic.
const maxLength = 64

// Hint returns "; did you mean X?" for the candidate nearest to a misspelt
// name, or "" if none is near. Ties go to the first in alphabetical order.
func Hint(name string, candidates iter.Seq[string]) string { return HintWith("", name, candidates) }

// HintWith is [Hint] for names that are written after a sigil, such as % or @.
func HintWith(sigil, name string, candidates iter.Seq[string]) string {
	if len(name) > maxLength {
		return ""
	}
	best, bestDistance := "", min(len(name)/3+1, 3)
	for candidate := range candidates {
		if len(candidate) > maxLength || candidate == name {
			continue
		}
		d := distance(strings.ToLower(name), strings.ToLower(candidate))
		if d >= max(len(name), len(candidate)) {
			continue
		}
		if d < bestDistance || d == bestDistance && (best == "" || candidate < best) {
			best, bestDistance = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + sigil + best + "?"
}

// Choices returns "a, b or c".
func Choices(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// distance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b.
func distance(a, b string) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, previous, row = previous, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(replace, previous[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
