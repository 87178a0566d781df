// Package diag holds source text, positions in it, and the diagnostics that
// point at them. Every reader in gpu-opt reports bad input as a [List], which
// is an error whose text has the usual compiler form:
//
//	saxpy.mlir:3:10: error: unknown op gpu.ad; did you mean gpu.add?
//	  %sum = gpu.ad (%x, %y)
//	         ^
package diag

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A Source is a named text. It is safe for concurrent use.
type Source struct {
	name, text  string
	linesBefore int // in the file that it is a part of

	indexed    sync.Once
	lineStarts []int
}

// NewSource returns the source with that name and text, less any byte order mark.
func NewSource(name, text string) *Source {
	return &Source{name: name, text: strings.TrimPrefix(text, "\uFEFF")}
}

// Name returns the name that diagnostics give for the source.
func (s *Source) Name() string { return s.name }

// Text returns the text that offsets count into.
func (s *Source) Text() string { return s.text }

// Split returns the parts of s between the lines for which isMarker is true.
// Positions in them still give the lines of the whole.
func (s *Source) Split(isMarker func(line string) bool) []*Source {
	part := &Source{name: s.name, linesBefore: s.linesBefore}
	parts := []*Source{part}
	start, end, lines := 0, 0, s.linesBefore
	for line := range strings.Lines(s.text) {
		end, lines = end+len(line), lines+1
		if isMarker(line) {
			part, start = &Source{name: s.name, linesBefore: lines}, end
			parts = append(parts, part)
		}
		part.text = s.text[start:end]
	}
	return parts
}

// At returns the position of a byte offset into the text.
func (s *Source) At(offset int) Pos { return Pos{s, min(max(offset, 0), len(s.text))} }

// lineOf returns the line that holds offset, counted from 1, and where it starts.
// The index is built on first use: most sources are read without an error.
func (s *Source) lineOf(offset int) (line, start int) {
	s.indexed.Do(func() {
		next := 0
		s.lineStarts = append(s.lineStarts, 0)
		for text := range strings.Lines(s.text) {
			next += len(text)
			if strings.HasSuffix(text, "\n") {
				s.lineStarts = append(s.lineStarts, next)
			}
		}
	})
	line, _ = slices.BinarySearch(s.lineStarts, offset+1)
	return line, s.lineStarts[line-1]
}

// A Pos is a place in a [Source]. The zero Pos is nowhere.
type Pos struct {
	source *Source
	offset int
}

// IsValid reports whether p is a place in some source.
func (p Pos) IsValid() bool { return p.source != nil }

// Source returns the source that p lies in, or nil.
func (p Pos) Source() *Source { return p.source }

// Offset returns the byte offset of p in its source.
func (p Pos) Offset() int { return p.offset }

// Position returns the file, line and column of p.
func (p Pos) Position() Position {
	if p.source == nil {
		return Position{}
	}
	line, start := p.source.lineOf(p.offset)
	return Position{File: p.source.name, Line: p.source.linesBefore + line, Column: p.offset - start + 1}
}

// A Position names a file, a line and a column. Both count from 1, and the
// column counts bytes. A column of 0 is not known.
type Position struct {
	File         string
	Line, Column int
}

// IsValid reports whether p names a line.
func (p Position) IsValid() bool { return p.Line > 0 }

// String returns "file:line:column", or "file:line" if the column is not known.
func (p Position) String() string {
	if p.Column == 0 {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}
