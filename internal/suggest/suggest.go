// Package suggest words the "did you mean" of a message.
package suggest

import (
	"iter"
	"strings"
)

// maxLength bounds the names that are compared, because the cost is quadratic.
const maxLength = 64

// A swap of neighbours is the likelier slip, since it keeps every letter.
const editCost, swapCost = 2, 1

// Hint returns "; did you mean X?" for the candidate nearest to a misspelt
// name, or "" if none is near. A name that only lacks its dialect is the nearest
// of all. Ties go to the first in alphabetical order.
func Hint(name string, candidates iter.Seq[string]) string { return HintWith("", name, candidates) }

// HintWith is [Hint] for names that are written after a sigil, such as % or @.
func HintWith(sigil, name string, candidates iter.Seq[string]) string {
	if name == "" || len(name) > maxLength {
		return ""
	}
	best, bestCost, lower := "", editCost*min(len(name)/3+1, 3), strings.ToLower(name)
	for candidate := range candidates {
		if len(candidate) > maxLength || candidate == name {
			continue
		}
		_, short, _ := strings.Cut(candidate, ".")
		cost := 0
		if short != name {
			cost = distance(lower, strings.ToLower(candidate), bestCost)
		}
		if cost >= editCost*max(len(name), len(candidate)) {
			continue
		}
		if cost < bestCost || cost == bestCost && (best == "" || candidate < best) {
			best, bestCost = candidate, cost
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

// distance returns the cost of the insertions, deletions, replacements and swaps
// of neighbours that turn a into b, or else some cost that is over limit.
func distance(a, b string, limit int) int {
	if editCost*max(len(a)-len(b), len(b)-len(a)) > limit || len(b) > maxLength {
		return limit + 1
	}
	var rows [3][maxLength + 1]int
	older, previous, row := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		row[j] = editCost * j
	}
	for i := 1; i <= len(a); i++ {
		older, previous, row = previous, row, older
		row[0] = editCost * i
		for j := 1; j <= len(b); j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace += editCost
			}
			row[j] = min(replace, previous[j]+editCost, row[j-1]+editCost)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+swapCost)
			}
		}
	}
	return row[len(b)]
}
