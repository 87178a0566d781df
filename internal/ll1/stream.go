// Package ll1 runs a strictly LL(1) ANTLR parser fast: over a hand-written
// scanner, with one token of lookahead, up to the first syntax error.
package ll1

import "github.com/antlr4-go/antlr/v4"

// EOF is the kind of the token that ends the input.
const EOF = antlr.TokenEOF

// A Token is a kind from the lexer grammar, and a span of the source in bytes.
type Token struct {
	Kind, Start, End int
}

// A Scanner cuts a source into tokens.
type Scanner interface {
	// Scan returns the next token. It may end the parse with [Abort].
	Scan() Token
}

// A Stream is the [antlr.TokenStream] over a [Scanner]. An LL(1) parser never
// seeks, so it keeps two tokens and allocates nothing.
type Stream struct {
	antlr.TokenStream // nil: an LL(1) parser calls only the methods below

	scanner    Scanner
	last, next antlrToken
	index      int
	recording  bool
	recorded   []Token
}

// Last returns the token that was matched last.
func (s *Stream) Last() Token { return s.last.token }

// Next returns the token that is to be matched.
func (s *Stream) Next() Token { return s.next.token }

// Record starts to keep the tokens that are matched.
func (s *Stream) Record() { s.recording, s.recorded = true, s.recorded[:0] }

// Recorded returns the tokens matched since [Stream.Record], until it is called again.
func (s *Stream) Recorded() []Token {
	s.recording = false
	return s.recorded
}

// Consume implements [antlr.TokenStream].
func (s *Stream) Consume() {
	if s.recording {
		s.recorded = append(s.recorded, s.next.token)
	}
	s.last.token = s.next.token
	s.next.token = s.scanner.Scan()
	s.index++
}

// LA implements [antlr.TokenStream].
func (s *Stream) LA(int) int { return s.next.token.Kind }

// LT implements [antlr.TokenStream].
func (s *Stream) LT(k int) antlr.Token {
	if k < 0 {
		return &s.last
	}
	return &s.next
}

// Index implements [antlr.TokenStream].
func (s *Stream) Index() int { return s.index }

// An antlrToken answers what the runtime asks of a token. Positions are worked
// out from the offset, and only for a diagnostic.
type antlrToken struct {
	antlr.Token // nil, as for Stream
	token       Token
}

func (t *antlrToken) GetTokenType() int  { return t.token.Kind }
func (t *antlrToken) GetTokenIndex() int { return t.token.Start }
