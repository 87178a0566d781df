package irsyntax

import (
	"unicode/utf8"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/irname"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/ir"
)

// A Scanner cuts IR text into the tokens of grammar/IRLexer.g4.
type Scanner struct {
	source *diag.Source
	text   string
	offset int
	// How deep braces and other brackets are nested. The parser recurses on
	// both, and Go cannot recover from a stack overflow.
	braces, brackets int
}

// NewScanner returns a scanner at the start of source.
func NewScanner(source *diag.Source) *Scanner { return &Scanner{source: source, text: source.Text()} }

// kindOfByte gives the kind of token that each byte starts, or 0.
var kindOfByte = [256]uint8{
	'%': IRParserVALUE, '^': IRParserLABEL, '@': IRParserSYMBOL, '!': IRParserTYPE_NAME, '#': IRParserATTR_NAME,
	'"': IRParserSTRING,
	'(': IRParserLPAREN, ')': IRParserRPAREN, '[': IRParserLBRACKET, ']': IRParserRBRACKET,
	'{': IRParserLBRACE, '}': IRParserRBRACE, '<': IRParserLANGLE, '>': IRParserRANGLE,
	',': IRParserCOMMA, ':': IRParserCOLON, ';': IRParserSEMI, '=': IRParserEQUALS,
	'-': IRParserOPERATOR, '+': IRParserOPERATOR, '*': IRParserOPERATOR, '/': IRParserOPERATOR,
	'?': IRParserOPERATOR, '|': IRParserOPERATOR, '&': IRParserOPERATOR,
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
		kind, end = IRParserINVALID, start+size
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
	c := s.text[start]
	kind, end = int(kindOfByte[c]), start+1
	switch kind {
	case 0:
		return s.wordOrNumber(start)
	case IRParserVALUE, IRParserLABEL, IRParserSYMBOL, IRParserTYPE_NAME, IRParserATTR_NAME:
		if end = s.name(start + 1); c == '@' && s.at(start+1) == '"' {
			end = s.quoted(start + 1)
		}
		if end == start+1 {
			end = start
		}
	case IRParserSTRING:
		end = s.quoted(start)
	case IRParserOPERATOR:
		if c == '-' && s.at(end) == '>' {
			return IRParserARROW, end + 1
		}
	case IRParserLBRACE:
		s.nest(&s.braces, start)
	case IRParserLPAREN, IRParserLBRACKET, IRParserLANGLE:
		s.nest(&s.brackets, start)
	case IRParserRBRACE:
		s.braces--
	case IRParserRPAREN, IRParserRBRACKET, IRParserRANGLE:
		s.brackets--
	}
	return kind, end
}

func (s *Scanner) nest(depth *int, offset int) {
	if *depth++; *depth > ir.MaxNesting {
		ll1.Abort(diag.Errorf(s.source.At(offset), "nesting is deeper than the limit of %d", ir.MaxNesting))
	}
}

func (s *Scanner) wordOrNumber(start int) (kind, end int) {
	c := s.text[start]
	if c == '$' || !irname.IsByte(c) {
		return IRParserINVALID, start
	}
	end = s.name(start)
	if isDigit(c) {
		for s.at(end-1)|' ' == 'e' && (s.at(end) == '+' || s.at(end) == '-') && isDigit(s.at(end+1)) {
			end = s.name(end + 1)
		}
		return IRParserNUMBER, end
	}
	for s.at(end) == ':' && s.at(end+1) == ':' && irname.IsByte(s.at(end+2)) {
		end = s.name(end + 2)
	}
	if s.text[start:end] == "loc" {
		return IRParserLOC, end
	}
	return IRParserWORD, end
}

func (s *Scanner) name(i int) int {
	text := s.text
	for i < len(text) && irname.IsByte(text[i]) {
		i++
	}
	return i
}

// quoted returns the end of the string at start, or start if it is not closed on its line.
func (s *Scanner) quoted(start int) int {
	for i := start + 1; i < len(s.text) && s.text[i] != '\n'; i++ {
		switch {
		case s.text[i] == '\\' && s.at(i+1) != '\n':
			i++
		case s.text[i] != '"':
		case !utf8.ValidString(s.text[start:i]):
			ll1.Abort(diag.Errorf(s.source.At(start), `this string is not valid UTF-8; write other bytes as \xNN`))
		default:
			return i + 1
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
