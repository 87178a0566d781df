// Package reproducer writes a lit test that shows a bug in the compiler again.
package reproducer

import (
	"regexp"
	"strings"
)

// Text returns the input, and a RUN line in which the command reads it with
// those flags. That goes last, so that the input's lines keep their numbers.
func Text(input, command string, flags ...string) string {
	words := []string{command, "%s"}
	plain := regexp.MustCompile(`^[\w=.,/-]+$`)
	for _, word := range flags {
		if !plain.MatchString(word) {
			word = "'" + strings.ReplaceAll(strings.Join(strings.Fields(word), " "), "'", `'"'"'`) + "'"
		}
		words = append(words, word)
	}
	return input + "\n// RUN: " + strings.Join(words, " ") + "\n"
}
