package ptxasm

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gpuopt/gpuopt/diag"
)

// The limits of the parser. Input beyond them is refused.
const (
	// MaxSize is the length in bytes of the longest text.
	MaxSize = 1<<31 - 1
	// MaxNesting is how deep blocks, initializers and expressions may nest.
	MaxNesting = 256
	// MaxOperands is how many operands an instruction, a vector or a call may list.
	MaxOperands = 1 << 14
)

// A TokenKind is the class of a [Token].
type TokenKind uint8

// The kinds of token.
const (
	tokenEnd         TokenKind = iota
	TokenName                  // an identifier or an opcode: %r1, $L0, add, _
	TokenWord                  // a directive, a modifier or a type, with its dot: .shared::cta
	TokenNumber                // 42, 0xFFU, 1.5e3, 0f3F800000
	TokenString                // with its quotes
	TokenPunctuation           // an operator or a separator
)

// A Token is a piece of PTX text.
type Token struct {
	Kind TokenKind
	Pos  Pos
	Text string
}

// Tokens yields the tokens of a text, without comments and white space. Where
// the text holds something that is no token, it yields an error and stops.
func Tokens(source *diag.Source) iter.Seq2[Token, error] {
	return func(yield func(Token, error) bool) {
		var s scanner
		for s.start(source); s.tok.Kind != tokenEnd; s.next() {
			if !yield(s.tok, nil) {
				return
			}
		}
		if s.failure != nil {
			yield(Token{}, s.err())
		}
	}
}

// A scanner reads one token ahead. After a failure it gives only the end of
// the text, so that every loop of the parser runs out by itself.
type scanner struct {
	source  *diag.Source
	text    string
	offset  int // just after tok
	tok     Token
	failure *diag.Diagnostic
}

// follows says which bytes may follow the first of a name.
var follows = [256]bool{
	'$': true, '_': true,
	'0': true, true, true, true, true, true, true, true, true, true,
	'A': true, true, true, true, true, true, true, true, true, true, true, true, true,
	'N': true, true, true, true, true, true, true, true, true, true, true, true, true,
	'a': true, true, true, true, true, true, true, true, true, true, true, true, true,
	'n': true, true, true, true, true, true, true, true, true, true, true, true, true,
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func (s *scanner) start(source *diag.Source) {
	s.source, s.text = source, source.Text()
	if len(s.text) > MaxSize {
		s.failure = &diag.Diagnostic{Message: fmt.Sprintf("%s is longer than the limit of %d bytes", source.Name(), MaxSize)}
		s.offset = len(s.text)
		return
	}
	s.next()
}

// failf records the first failure, and ends the text.
func (s *scanner) failf(pos Pos, format string, args ...any) {
	if s.failure == nil {
		s.failure = diag.Errorf(pos.In(s.source), format, args...)
	}
	s.offset, s.tok = len(s.text), Token{Pos: pos}
}

func (s *scanner) err() error {
	if s.failure == nil {
		return nil
	}
	return diag.List{s.failure}
}

// at returns the byte at an offset, or 0 past the end.
func (s *scanner) at(i int) byte {
	if i < len(s.text) {
		return s.text[i]
	}
	return 0
}

func (s *scanner) next() {
	start := s.skipBlank(s.offset)
	if start == len(s.text) {
		s.offset, s.tok = start, Token{Pos: Pos(start + 1)}
		return
	}
	kind, end := TokenPunctuation, start+1
	switch c := s.text[start]; {
	case c == ',' || c == ';':
	case isDigit(c):
		kind, end = TokenNumber, s.numberEnd(start)
	case follows[c] || c == '%' && follows[s.at(end)]:
		kind, end = TokenName, s.nameEnd(end)
	case c == '.' && follows[s.at(end)]:
		kind, end = s.wordOrFraction(start)
	case c == '"':
		kind, end = TokenString, s.stringEnd(start)
	default:
		end = s.punctEnd(start)
	}
	if s.failure == nil {
		s.offset, s.tok = end, Token{kind, Pos(start + 1), s.text[start:end]}
	}
}

// skipBlank passes white space, comments, and the line markers that a
// preprocessor leaves.
func (s *scanner) skipBlank(i int) int {
	text := s.text
	for i < len(text) {
		switch c := text[i]; {
		case c > '/':
			return i
		case c == ' ' || c >= '\t' && c <= '\r':
			i++
		case c == '/' && s.at(i+1) == '/', c == '#' && isLineMarker(text[i+1:]):
			length := strings.IndexByte(text[i:], '\n')
			if length < 0 {
				if strings.Contains(strings.TrimSpace(text[i:]), "\r") { // ptxas drops the rest without a word.
					s.failf(Pos(i+1), "this comment hides the rest of the text, because lines end in CR alone; PTX needs LF or CRLF")
				}
				return len(text)
			}
			i += length
		case c == '/' && s.at(i+1) == '*':
			length := strings.Index(text[i+2:], "*/")
			if length < 0 {
				s.failf(Pos(i+1), "this comment is never closed with */")
				return len(text)
			}
			i += length + len("/**/")
		default:
			return i
		}
	}
	return i
}

func isLineMarker(text string) bool {
	text = strings.TrimLeft(strings.TrimPrefix(text, "line"), " \t")
	return text != "" && isDigit(text[0])
}

func (s *scanner) nameEnd(i int) int {
	text := s.text
	for i < len(text) && follows[text[i]] {
		i++
	}
	return i
}

// wordEnd passes a word from its dot, with any :: parts.
func (s *scanner) wordEnd(i int) int {
	i = s.nameEnd(i + 1)
	for s.at(i) == ':' && s.at(i+1) == ':' && follows[s.at(i+2)] {
		i = s.nameEnd(i + 2)
	}
	return i
}

// wordOrFraction tells .5 from .2d.
func (s *scanner) wordOrFraction(start int) (TokenKind, int) {
	if isDigit(s.at(start + 1)) {
		if end := s.decimalEnd(start); !follows[s.at(end)] {
			return TokenNumber, end
		}
	}
	return TokenWord, s.wordEnd(start)
}

// numberEnd takes in any letters, so that 12abc is one bad number.
func (s *scanner) numberEnd(start int) int { return s.nameEnd(s.decimalEnd(start)) }

func (s *scanner) decimalEnd(i int) int {
	i = s.digitsEnd(i)
	if s.at(i) == '.' {
		i = s.digitsEnd(i + 1)
	}
	if s.at(i)|' ' == 'e' {
		exponent := i + 1
		if c := s.at(exponent); c == '+' || c == '-' {
			exponent++
		}
		if isDigit(s.at(exponent)) {
			i = s.digitsEnd(exponent)
		}
	}
	return i
}

func (s *scanner) digitsEnd(i int) int {
	for isDigit(s.at(i)) {
		i++
	}
	return i
}

func (s *scanner) stringEnd(start int) int {
	length := strings.IndexAny(s.text[start+1:], "\"\n")
	if length < 0 || s.text[start+1+length] != '"' {
		s.failf(Pos(start+1), "this string is not closed on its line")
	}
	return start + length + len(`""`)
}

func (s *scanner) punctEnd(start int) int {
	switch c, next := s.text[start], s.at(start+1); c {
	case '<', '>':
		if next == c || next == '=' {
			return start + 2
		}
	case '&', '|', '=':
		if next == c {
			return start + 2
		}
	case '!':
		if next == '=' {
			return start + 2
		}
	case '[', ']', '{', '}', '(', ')', '+', '-', '*', '/', '%', '~', '^', '?', ':', '@':
	case '#':
		s.failf(Pos(start+1), "preprocessor directives are not read; run the text through cpp first")
	default:
		r, _ := utf8.DecodeRuneInString(s.text[start:])
		s.failf(Pos(start+1), "unexpected character %q", r)
	}
	return start + 1
}

var reservedNames = []string{"_", "$", "%", warpSizeName, "function_name", "inlined_at"}

// IsName reports whether something can be declared with a name.
func IsName(text string) bool {
	if text == "" || isDigit(text[0]) || !follows[text[0]] && text[0] != '%' {
		return false
	}
	s := scanner{text: text}
	return s.nameEnd(1) == len(text) && !slices.Contains(reservedNames, text)
}
