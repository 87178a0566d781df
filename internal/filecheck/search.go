package filecheck

import (
	"regexp/syntax"
	"slices"
	"strings"
)

// A search finds the match that POSIX asks for: the leftmost, of those the
// longest, and of those the one whose earlier pieces are longest.
//
// Package regexp cannot do it, because a pattern may use a variable that it
// defines, and because regexp divides a match among groups by Perl's rule. So
// this backtracks over the pieces, the longest end of each first. A state that
// is met twice was first met on a better path and is not followed again, which
// keeps the work linear in the input. The exception is up to the last reuse of
// a variable, where what follows a state depends on the path to it.
type search struct {
	pieces []piece // regexes, literals, and uses of variables that earlier pieces define
	input  string

	lastReuse int // index into pieces, or -1
	seen      map[state]bool
	furthest  int // the largest offset in seen

	path, best []int // where each piece starts, then where the last one ends
}

type state struct {
	piece, offset int
	pc            uint32
}

// find returns the offset at which each piece starts, then the end of the
// match. It returns nil if there is no match.
func find(pieces []piece, input string) []int {
	s := &search{pieces: pieces, input: input, lastReuse: -1, furthest: -1}
	for i, p := range pieces {
		if p.variable != "" {
			s.lastReuse = i
		}
	}
	for start := 0; start <= len(input) && s.best == nil; start++ {
		skip := strings.Index(input[start:], pieces[0].literal)
		if skip < 0 {
			break
		}
		start += skip
		if start >= s.furthest {
			s.seen = map[state]bool{}
		}
		s.extend(start)
	}
	return s.best
}

// extend tries each way to match the remaining pieces from offset on.
func (s *search) extend(offset int) {
	index := len(s.path)
	s.path = append(s.path, offset)
	if index < len(s.pieces) {
		for _, end := range slices.Backward(s.ends(index, offset)) {
			s.extend(end)
		}
	} else if s.best == nil || offset > s.best[index] {
		s.best = slices.Clone(s.path)
	}
	s.path = s.path[:index]
}

// ends returns, in rising order, where a piece that starts at offset can end.
func (s *search) ends(index, offset int) []int {
	p := s.pieces[index]
	if p.regex != nil {
		return s.run(index, offset)
	}
	literal := p.literal
	if p.variable != "" {
		last := lastDefinition(s.pieces[:index], p.variable)
		literal = s.input[s.path[last-s.pieces[last].leading]:s.path[last+1]]
	}
	if !strings.HasPrefix(s.input[offset:], literal) {
		return nil
	}
	return []int{offset + len(literal)}
}

// lastDefinition returns the index of the last piece that defines a variable, or -1.
func lastDefinition(pieces []piece, variable string) int {
	for i, p := range slices.Backward(pieces) {
		if p.defines == variable {
			return i
		}
	}
	return -1
}

// run steps all threads of a piece's regex through the input together.
func (s *search) run(index, offset int) (ends []int) {
	prog, seen := s.pieces[index].regex, s.seen
	if index < s.lastReuse {
		seen = map[state]bool{}
	}
	for threads := []uint32{uint32(prog.Start)}; len(threads) > 0; offset++ {
		s.furthest = max(s.furthest, offset)
		before, after := s.byteAt(offset-1), s.byteAt(offset)
		var advanced []uint32
		for i := 0; i < len(threads); i++ {
			here := state{index, offset, threads[i]}
			if seen[here] {
				continue
			}
			seen[here] = true
			switch inst := &prog.Inst[here.pc]; inst.Op {
			case syntax.InstFail:
			case syntax.InstMatch:
				ends = append(ends, offset)
			case syntax.InstAlt, syntax.InstAltMatch:
				threads = append(threads, inst.Out, inst.Arg)
			case syntax.InstNop, syntax.InstCapture:
				threads = append(threads, inst.Out)
			case syntax.InstEmptyWidth:
				if inst.MatchEmptyWidth(before, after) {
					threads = append(threads, inst.Out)
				}
			default:
				if after >= 0 && inst.MatchRune(after) {
					advanced = append(advanced, inst.Out)
				}
			}
		}
		threads = advanced
	}
	return ends
}

// byteAt returns -1 outside the input, where ^ and $ match as at a line's ends.
func (s *search) byteAt(offset int) rune {
	if offset < 0 || offset >= len(s.input) {
		return -1
	}
	return rune(s.input[offset])
}
