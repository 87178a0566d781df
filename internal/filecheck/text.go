package filecheck

import (
	"fmt"
	"iter"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// blanks is horizontal whitespace.
const blanks = " \t"

// A text is a file in the form in which it is matched: CRLF is LF and, unless
// whitespace is strict, each run of blanks is one space. Offsets count into
// body; messages show the file as it was written.
type text struct {
	body   string
	source *diag.Source
	strict bool
}

func newText(name, content string, strict bool) *text {
	t := &text{source: diag.NewSource(name, content), strict: strict}
	body := make([]byte, 0, len(content))
	for _, b := range t.canonical() {
		body = append(body, b)
	}
	t.body = string(body)
	return t
}

// canonical yields each byte of the body with its offset in the source.
func (t *text) canonical() iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		raw := t.source.Text()
		for i := range len(raw) {
			b := raw[i]
			if strings.HasPrefix(raw[i:], "\r\n") {
				continue
			}
			if !t.strict && isBlank(b) {
				if i > 0 && isBlank(raw[i-1]) {
					continue
				}
				b = ' '
			}
			if !yield(i, b) {
				return
			}
		}
	}
}

func isBlank(b byte) bool { return b == ' ' || b == '\t' }

// at returns the source position of an offset. It walks the text, so it is for
// messages only.
func (t *text) at(offset int) diag.Pos {
	for original := range t.canonical() {
		if offset == 0 {
			return t.source.At(original)
		}
		offset--
	}
	return t.source.At(len(t.source.Text()))
}

// A span is the part of a text from start up to end.
type span struct{ start, end int }

// How much of the input a listing shows.
const (
	listedLines = 40
	listedWidth = 200
)

// list returns the first of the lines that s touches, numbered.
func (t *text) list(s span) string {
	first, last := t.at(s.start).Position().Line, t.at(s.end).Position().Line
	var out strings.Builder
	number := 0
	for line := range strings.Lines(t.source.Text()) {
		number++
		switch {
		case number < first:
		case number > last:
			return out.String()
		case number == first+listedLines:
			return out.String() + "\n      | ..."
		default:
			fmt.Fprintf(&out, "\n%5d | %.*s", number, listedWidth, strings.TrimRight(line, "\r\n"))
		}
	}
	return out.String()
}
