package mlirsyntax

import (
	"unicode/utf8"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/irname"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/ir"
)

// A Scanner cuts text into the tokens of grammar/MLIRLexer.g4.
type Scanner struct {
	source *diag.Source
	text   string
	offset int
	// How deep braces and other brackets are nested. The parser recurses on
	// both, and Go cannot recover from a stack overflow.
	braces, brackets int
	unclosed         int // how many bodies had no end
}

// maxUnclosed keeps scanning linear: each body that has no end costs a search of the rest.
const maxUnclosed = 16

// NewScanner returns a scanner at the start of source.
func NewScanner(source *diag.Source) *Scanner { return &Scanner{source: source, text: source.Text()} }

// kindOfByte gives the kind of token that each byte most often starts, or 0.
var kindOfByte = [256]uint8{
	'%': MLIRParserVALUE, '^': MLIRParserLABEL, '@': MLIRParserSYMBOL, '!': MLIRParserTYPE_NAME, '#': MLIRParserATTR_NAME,
	'"': MLIRParserSTRING,
	'(': MLIRParserLPAREN, ')': MLIRParserRPAREN, '[': MLIRParserLBRACKET, ']': MLIRParserRBRACKET,
	'{': MLIRParserLBRACE, '}': MLIRParserRBRACE, '<': MLIRParserLANGLE, '>': MLIRParserRANGLE,
	',': MLIRParserCOMMA, ':': MLIRParserCOLON, '=': MLIRParserEQUALS,
	'-': MLIRParserMINUS, '+': MLIRParserPLUS, '*': MLIRParserSTAR, '?': MLIRParserQUESTION,
}

// Scan implements [ll1.Scanner].
func (s *Scanner) Scan() ll1.Token {
	start := s.skipSpace()
	if start == len(s.text) {
		return ll1.Token{Kind: ll1.EOF, Start: start, End: start}
	}
	kind, end := s.token(start)
	if end == start {
		_, size := utf8.DecodeRuneInString(s.text[start:])
		kind, end = MLIRParserINVALID, start+size
	}
	switch kind {
	case MLIRParserLBRACE:
		s.braces++
	case MLIRParserLPAREN, MLIRParserLBRACKET, MLIRParserLANGLE:
		s.brackets++
	case MLIRParserRBRACE:
		s.braces--
	case MLIRParserRPAREN, MLIRParserRBRACKET, MLIRParserRANGLE:
		s.brackets--
	}
	if max(s.braces, s.brackets) > ir.MaxNesting {
		ll1.Abort(diag.Errorf(s.source.At(start), "nesting is deeper than the limit of %d", ir.MaxNesting))
	}
	s.offset = end
	return ll1.Token{Kind: kind, Start: start, End: end}
}

func (s *Scanner) skipSpace() int {
	text, i := s.text, s.offset
	for i < len(text) {
		switch c := text[i]; {
		case c == ' ' || c == '\n' || c == '\t' || c == '\r':
			i++
		case c == '/' && s.at(i+1) == '/':
			for i < len(text) && text[i] != '\n' && text[i] != '\r' {
				i++
			}
		default:
			return i
		}
	}
	return i
}

// token returns the kind and the end of the token at start. If there is none, the end is start.
func (s *Scanner) token(start int) (kind, end int) {
	kind, next := int(kindOfByte[s.text[start]]), s.at(start+1)
	switch kind {
	case 0:
		return s.wordOrNumber(start)
	case MLIRParserVALUE, MLIRParserLABEL, MLIRParserSYMBOL, MLIRParserTYPE_NAME, MLIRParserATTR_NAME:
		return s.named(kind, start)
	case MLIRParserSTRING:
		return kind, s.quoted(start)
	case MLIRParserLBRACKET, MLIRParserSTAR, MLIRParserQUESTION:
		if end = s.shape(start); end > start {
			return MLIRParserSHAPE, end
		}
	case MLIRParserLANGLE, MLIRParserRANGLE, MLIRParserEQUALS:
		if next == '=' {
			return MLIRParserRELATION, start + 2
		}
	case MLIRParserMINUS:
		if next == '>' {
			return MLIRParserARROW, start + 2
		}
	case MLIRParserCOLON:
		if next == ':' {
			return MLIRParserSCOPE, start + 2
		}
	case MLIRParserLBRACE:
		if next == '-' && s.at(start+2) == '#' {
			return MLIRParserBEGIN_METADATA, start + 3
		}
	}
	return kind, start + 1
}

// named scans a token that starts with a sigil.
func (s *Scanner) named(kind, start int) (int, int) {
	end := s.word(start + 1)
	switch {
	case kind == MLIRParserSYMBOL && s.at(start+1) == '"':
		end = s.quoted(start + 1)
	case kind == MLIRParserATTR_NAME && s.at(start+1) == '-' && s.at(start+2) == '}':
		return MLIRParserEND_METADATA, start + 3
	case kind != MLIRParserSYMBOL:
		for s.at(end) == '-' {
			end = s.word(end + 1)
		}
	}
	switch {
	case end == start+1:
		return kind, start
	case kind == MLIRParserVALUE && s.at(end) == '#' && isDigit(s.at(end+1)):
		return kind, s.digits(end + 1)
	case (kind == MLIRParserTYPE_NAME || kind == MLIRParserATTR_NAME) && s.at(end) == '<':
		closed := s.body(end)
		if closed == end {
			if s.unclosed++; s.unclosed > maxUnclosed {
				ll1.Abort(diag.Errorf(s.source.At(end), "this '<' is not closed"))
			}
		}
		return kind, closed
	}
	return kind, end
}

// body returns the end of the angle brackets at start, or start if they are not closed.
func (s *Scanner) body(start int) int {
	depth := 0
	for i := start; i < len(s.text); i++ {
		switch c := s.text[i]; {
		case c == '<':
			depth++
		case c == '>' && s.text[i-1] != '-':
			if depth--; depth == 0 {
				return i + 1
			}
		case c == '"':
			end := s.quoted(i)
			if end == i {
				return start
			}
			i = end - 1
		}
	}
	return start
}

func (s *Scanner) wordOrNumber(start int) (kind, end int) {
	switch c := s.text[start]; {
	case isDigit(c):
		if end = s.number(start); s.shape(start) > end {
			return MLIRParserSHAPE, s.shape(start)
		}
		return MLIRParserNUMBER, end
	case c == '$' || c == '.':
		return MLIRParserINVALID, start
	}
	end = s.word(start)
	return kindOfWord(s.text[start:end]), end
}

// keywords are in the order of their kinds, which is that of the alphabet.
var keywords = [...]string{
	"affine_map", "affine_set", "array", "at", "ceildiv", "dense", "floordiv", "loc", "memref", "mod", "strided", "to", "vector",
}

func kindOfWord(word string) int {
	for i, keyword := range &keywords {
		if len(word) == len(keyword) && word[0] == keyword[0] && word == keyword {
			return MLIRParserAFFINE_MAP + i
		}
	}
	return MLIRParserWORD
}

func (s *Scanner) number(start int) int {
	if s.text[start] == '0' && s.at(start+1) == 'x' && isHex(s.at(start+2)) {
		end := start + 2
		for isHex(s.at(end)) {
			end++
		}
		return end
	}
	end := s.digits(start)
	if s.at(end) != '.' {
		return end
	}
	end = s.digits(end + 1)
	exponent := end + 1
	if c := s.at(exponent); c == '+' || c == '-' {
		exponent++
	}
	if s.at(end)|' ' == 'e' && isDigit(s.at(exponent)) {
		return s.digits(exponent)
	}
	return end
}

// shape returns the end of the dimensions at i, each with its x.
func (s *Scanner) shape(i int) int {
	for {
		end := s.digits(i)
		switch c := s.at(i); {
		case c == '?' || c == '*':
			end = i + 1
		case c == '[' && isDigit(s.at(i+1)) && s.at(s.digits(i+1)) == ']':
			end = s.digits(i+1) + 1
		}
		if end == i || s.at(end) != 'x' {
			return i
		}
		i = end + 1
	}
}

func (s *Scanner) word(i int) int {
	text := s.text
	for i < len(text) && irname.IsByte(text[i]) {
		i++
	}
	return i
}

func (s *Scanner) digits(i int) int {
	for isDigit(s.at(i)) {
		i++
	}
	return i
}

// quoted returns the end of the string at start, or start if it is not closed on its line.
func (s *Scanner) quoted(start int) int {
	for i := start + 1; i < len(s.text) && s.text[i] != '\n'; i++ {
		if s.text[i] == '"' {
			return i + 1
		}
		if s.text[i] == '\\' && s.at(i+1) != '\n' {
			i++
		}
	}
	return start
}

// at returns the byte at an offset, or 0 past the end.
func (s *Scanner) at(offset int) byte {
	if offset < len(s.text) {
		return s.text[offset]
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isHex(c byte) bool { return isDigit(c) || 'a' <= c|' ' && c|' ' <= 'f' }
