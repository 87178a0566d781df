package ir

import (
	"errors"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// A Reader hands the tokens of a type or an attribute to its [Parsable].
//
// After the first error, every method does nothing and returns a zero value,
// so a parser can read on and check [Reader.Err] once, at its end.
type Reader struct {
	registry          *Registry
	source            *diag.Source
	allowUnregistered bool

	tokens []Token
	end    int // the offset to blame when tokens run out
	last   Token
	err    error
}

// NewReader returns a reader for tokens of source. With allowUnregistered, types
// and attributes of dialects that are not registered are kept as text.
func NewReader(registry *Registry, source *diag.Source, allowUnregistered bool) *Reader {
	return &Reader{registry: registry, source: source, allowUnregistered: allowUnregistered}
}

// Reset makes r read those tokens, whose brackets must balance, and clears its error.
func (r *Reader) Reset(tokens []Token) {
	r.tokens, r.err, r.last = tokens, nil, Token{}
	if n := len(tokens); n > 0 {
		r.end = tokens[n-1].Offset + len(tokens[n-1].Text)
	}
}

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

// Errorf records an error at a token, unless there is one already, and returns
// [Reader.Err]. Types and attributes among args print as in IR.
func (r *Reader) Errorf(at Token, format string, args ...any) error {
	if r.err == nil {
		r.err = diag.Errorf(r.source.At(at.Offset), "%s", sprintf(format, args...))
	}
	return r.err
}

// Expected records that the next token is not what was wanted, and returns [Reader.Err].
func (r *Reader) Expected(what string) error {
	next := r.Peek()
	if next.Kind == TokenEnd {
		return r.Errorf(next, "expected %s", what)
	}
	return r.Errorf(next, "expected %s, found '%.40s'", what, next.Text)
}

// Peek returns the next token without reading it.
func (r *Reader) Peek() Token {
	if r.err != nil || len(r.tokens) == 0 {
		return Token{Offset: r.end}
	}
	return r.tokens[0]
}

// Next reads any one token.
func (r *Reader) Next() Token {
	r.last = r.Peek()
	if r.last.Kind != TokenEnd {
		r.tokens = r.tokens[1:]
	}
	return r.last
}

// Last returns the token that was read last.
func (r *Reader) Last() Token { return r.last }

// Accept reads the next token if it has that text, and reports whether it did.
func (r *Reader) Accept(text string) bool {
	if r.Peek().Text != text {
		return false
	}
	r.Next()
	return true
}

// Expect reads a token that must have that text.
func (r *Reader) Expect(text string) {
	if !r.Accept(text) {
		_ = r.Expected("'" + text + "'")
	}
}

func (r *Reader) expectKind(kind TokenKind, what string) string {
	if r.Peek().Kind != kind {
		_ = r.Expected(what)
	}
	return r.Next().Text
}

// Word reads a word.
func (r *Reader) Word() string { return r.expectKind(TokenWord, "a word") }

// ReadWord reads a word and gives it to parse, whose error is put at the word.
func ReadWord[T any](r *Reader, parse func(word string) (T, error)) T {
	value, err := parse(r.Word())
	if err != nil {
		_ = r.Errorf(r.last, "%v", err)
	}
	return value
}

// Int reads an integer, in decimal or, after 0x, in hex.
func (r *Reader) Int() int64 {
	sign := ""
	if r.Accept("-") {
		sign = "-"
	}
	text, base := r.expectKind(TokenNumber, "an integer"), 10
	digits, hex := strings.CutPrefix(text, "0x")
	if hex {
		base = 16
	}
	n, err := strconv.ParseInt(sign+digits, base, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		_ = r.Errorf(r.last, "%s%.40s does not fit in 64 bits", sign, text)
	case err != nil:
		_ = r.Errorf(r.last, "expected an integer, found '%.40s'", text)
	}
	return n
}

// Quoted reads a string literal, and returns its value.
func (r *Reader) Quoted() string { return r.unquote(r.expectKind(TokenString, "a string")) }

func (r *Reader) unquote(text string) string {
	value, err := strconv.Unquote(text)
	if err != nil {
		_ = r.Errorf(r.last, `bad escape in string; the escapes are Go's, such as \n, \" and \x7F`)
	}
	return value
}

// Symbol reads @name or @"name", and returns the name.
func (r *Reader) Symbol() string {
	name := strings.TrimPrefix(r.expectKind(TokenSymbol, "a symbol such as @name"), "@")
	if strings.HasPrefix(name, `"`) {
		name = r.unquote(name)
	}
	if name == "" {
		_ = r.Errorf(r.last, "a symbol's name cannot be empty")
	}
	return name
}

// List reads items between two brackets, with commas, by calling item for each.
func (r *Reader) List(open, closing string, item func()) {
	r.Expect(open)
	if r.Accept(closing) {
		return
	}
	for r.err == nil {
		item()
		if !r.Accept(",") {
			break
		}
	}
	if !r.Accept(closing) {
		_ = r.Expected("',' or '" + closing + "'")
	}
}

// Types reads types in parentheses.
func (r *Reader) Types() []Type {
	var types []Type
	r.List("(", ")", func() { types = append(types, r.Type()) })
	return types
}

// Type reads the whole text of a type.
func (r *Reader) Type() Type {
	first := r.Peek()
	if first.Kind != TokenTypeName {
		t, err := r.registry.syntax.ParseBareType(r)
		return settle(r, first, t, err)
	}
	name := r.Next().Text[1:]
	if r.allowUnregistered && r.registry.IsUnregistered(name) {
		return OpaqueType{name, r.opaqueBody()}
	}
	prototype, err := find(r.registry, r.registry.types, "type ", "!", name)
	if err != nil {
		return settle[Type](r, first, nil, err)
	}
	return readBody(r, first, Parsable[Type](prototype))
}

// Attribute reads the whole text of an attribute.
func (r *Reader) Attribute() Attribute {
	first := r.Peek()
	if first.Kind == TokenSymbol {
		return SymbolRef(r.Symbol())
	}
	if first.Kind != TokenAttrName {
		a, err := r.registry.syntax.ParseBareAttribute(r)
		return settle(r, first, a, err)
	}
	name := r.Next().Text[1:]
	if r.allowUnregistered && r.registry.IsUnregistered(name) {
		return OpaqueAttr{name, r.opaqueBody()}
	}
	prototype, err := find(r.registry, r.registry.attrs, "attribute ", "#", name)
	if err != nil {
		return settle[Attribute](r, first, nil, err)
	}
	return readBody(r, first, Parsable[Attribute](prototype))
}

// DeclaredAttribute reads the attribute that def declares for op, with or
// without its #dialect.name<...>. A nil def declares nothing.
func (r *Reader) DeclaredAttribute(op *Operation, def *AttrDef) Attribute {
	first := r.Peek()
	if def == nil || first.Kind == TokenAttrName {
		return r.Attribute()
	}
	if parser, ok := op.Handle().(AttrParser); ok {
		if a, err := parser.ParseAttr(def.Name, r); a != nil || err != nil {
			return settle(r, first, a, err)
		}
	}
	switch kind := def.Kind.(type) {
	case Flag:
		_ = r.Errorf(first, "%s is a flag, and takes no value", def.Name)
		return nil
	case Parsable[Attribute]:
		a, err := kind.Parse(r)
		return settle(r, first, a, err)
	default:
		return r.Attribute()
	}
}

// readBody has a prototype parse the <body> after a name. With no < there, the
// body is empty, and the prototype sees no tokens.
func readBody[T Printable](r *Reader, name Token, prototype Parsable[T]) T {
	rest, end := r.tokens, r.end
	body := r.skipBody()
	after := r.tokens
	r.tokens, r.end = body, name.Offset+len(name.Text)
	if len(after) < len(rest) {
		r.end = r.last.Offset
	}
	item, err := prototype.Parse(r)
	if err == nil && len(r.tokens) > 0 {
		_ = r.Expected("'>'")
	}
	r.tokens, r.end = after, end
	return settle(r, name, item, err)
}

// skipBody reads <body> if it is next, and returns the tokens inside.
func (r *Reader) skipBody() []Token {
	if !r.Accept("<") {
		return nil
	}
	body, length := r.tokens, 0
	for depth := 1; r.Next().Kind != TokenEnd; length++ {
		switch r.last.Text {
		case "<":
			depth++
		case ">":
			depth--
		}
		if depth == 0 {
			break
		}
	}
	return body[:length]
}

// opaqueBody reads <body> as text, with one space for each gap between tokens.
func (r *Reader) opaqueBody() string {
	var text strings.Builder
	body := r.skipBody()
	for i, token := range body {
		if i > 0 && token.Offset > body[i-1].Offset+len(body[i-1].Text) {
			text.WriteByte(' ')
		}
		text.WriteString(token.Text)
	}
	return text.String()
}

// settle returns what was parsed from first on, or records why it is no good.
func settle[T Printable](r *Reader, first Token, item T, err error) (none T) {
	if verifier, ok := any(item).(Verifier); ok && err == nil && r.err == nil {
		err = verifier.Verify()
	}
	if err != nil {
		_ = r.Errorf(first, "%v", err)
	}
	if r.err != nil {
		return none
	}
	return item
}
