package ir

// TokenKind is the class of a [Token].
type TokenKind uint8

// The kinds of token.
const (
	TokenEnd         TokenKind = iota // there are no more
	TokenWord                         // f32, sm_90a, .shared::cta
	TokenNumber                       // 12, 0x7F, 1.5e-3, 4x4; a minus is a token of its own
	TokenString                       // "text", with its quotes
	TokenSymbol                       // @name or @"name"
	TokenTypeName                     // !dialect.name
	TokenAttrName                     // #dialect.name
	TokenPunctuation                  // ( ) [ ] { } < > , : = -> + - * / ? | &
)

// A Token is a piece of the body of a type or an attribute.
type Token struct {
	Text   string
	Offset int // in bytes, from the start of the source
	Kind   TokenKind
}
