package diag

import (
	"strings"
	"unicode"
)

// excerptReach is how many bytes of a line are shown on each side of the caret.
// Generated files can be one line of many megabytes.
const excerptReach = 120

// excerpt returns the source line around pos, and a line with a caret under pos.
func excerpt(pos Pos) (line, caret string) {
	text := pos.source.text
	start, end := max(pos.offset-excerptReach, 0), min(pos.offset+excerptReach, len(text))

	before := text[start:pos.offset]
	if newline := strings.LastIndexByte(before, '\n'); newline >= 0 {
		before = before[newline+1:]
	} else if start > 0 {
		before = "..." + before
	}
	after, _, wholeLine := strings.Cut(text[pos.offset:end], "\n")
	after = strings.TrimSuffix(after, "\r")
	if !wholeLine && end < len(text) {
		after += "..."
	}

	before, after = strings.Map(printable, before), strings.Map(printable, after)
	return before + after, strings.Map(blank, before) + "^"
}

// printable keeps control characters in the input away from the terminal.
func printable(r rune) rune {
	if r == '\t' || unicode.IsGraphic(r) {
		return r
	}
	return unicode.ReplacementChar
}

// blank keeps tabs, so that the caret lines up however wide they are.
func blank(r rune) rune {
	if r == '\t' {
		return r
	}
	return ' '
}
