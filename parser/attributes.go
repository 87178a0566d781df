package parser

import (
	"cmp"
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/irsyntax"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/ir"
)

// A pendingAttr is an attribute whose value is still tokens. It is read once
// its op exists, because a literal takes its meaning from the result type.
type pendingAttr struct {
	name       name
	start, end int // in the builder's tokens; equal for a flag
	rank       int
}

var tokenKinds = [...]ir.TokenKind{
	irsyntax.IRParserLOC:       ir.TokenWord,
	irsyntax.IRParserWORD:      ir.TokenWord,
	irsyntax.IRParserNUMBER:    ir.TokenNumber,
	irsyntax.IRParserSTRING:    ir.TokenString,
	irsyntax.IRParserSYMBOL:    ir.TokenSymbol,
	irsyntax.IRParserTYPE_NAME: ir.TokenTypeName,
	irsyntax.IRParserATTR_NAME: ir.TokenAttrName,
}

func (b *builder) appendTokens(to []ir.Token, tokens ...ll1.Token) []ir.Token {
	for _, token := range tokens {
		kind := ir.TokenPunctuation
		if token.Kind < len(tokenKinds) {
			kind = tokenKinds[token.Kind]
		}
		to = append(to, ir.Token{Kind: kind, Text: b.text[token.Start:token.End], Offset: token.Start})
	}
	return to
}

// read has parse read all the tokens, and reports what goes wrong.
func (b *builder) read(tokens []ir.Token, parse func(*ir.Reader)) bool {
	r := b.reader
	r.Reset(tokens)
	parse(r)
	if r.Peek().Kind != ir.TokenEnd {
		_ = r.Expected("',' or ']'")
	}
	if r.Err() != nil {
		b.report(r.Err())
	}
	return r.Err() == nil
}

func (b *builder) Record() { b.stream.Record() }

func (b *builder) Type() {
	tokens := b.stream.Recorded()
	text := b.text[tokens[0].Start:tokens[len(tokens)-1].End]
	t := b.typesByText[text]
	if t == nil && b.read(b.appendTokens(b.tokens[len(b.tokens):], tokens...), func(r *ir.Reader) { t = r.Type() }) {
		b.typesByText[text] = t
	}
	b.head.types = append(b.head.types, t)
}

func (b *builder) AttrName() { b.head.attrs = append(b.head.attrs, pendingAttr{name: b.word()}) }

func (b *builder) AttrValue() {
	attr := &b.head.attrs[len(b.head.attrs)-1]
	attr.start = len(b.tokens)
	b.tokens = b.appendTokens(b.tokens, b.stream.Recorded()...)
	attr.end = len(b.tokens)
}

// parseAttrs reads the pending attributes of an op, or of a block argument if
// op is nil, in the order that they are declared. The owner is for messages.
func (b *builder) parseAttrs(op *ir.Operation, defs []ir.AttrDef, owner string) []ir.NamedAttr {
	pending, parsed := b.head.attrs, b.head.parsedAttrs[:0]
	for i := range pending {
		pending[i].rank = slices.IndexFunc(defs, func(def ir.AttrDef) bool { return def.Name == pending[i].name.text })
	}
	slices.SortStableFunc(pending, func(a, b pendingAttr) int {
		return cmp.Or(cmp.Compare(uint(a.rank), uint(b.rank)), cmp.Compare(a.name.text, b.name.text))
	})
	_, looksBack := op.Handle().(ir.AttrParser)
	registered := cmp.Or(op, b.ops[len(b.ops)-1].op).Def().IsRegistered()
	for i, attr := range pending {
		var def *ir.AttrDef
		var err error
		if registered {
			def, err = ir.FindAttr(defs, attr.name.text)
		}
		switch {
		case err != nil:
			b.errorf(attr.name.offset, "%s %v", owner, err)
		case i > 0 && pending[i-1].name.text == attr.name.text:
			b.errorf(attr.name.offset, "the attribute %s is given twice", attr.name.text)
		default:
			if looksBack && def != nil && i > 0 {
				op.SetAttrs(parsed...)
			}
			parsed = append(parsed, ir.NamedAttr{Name: attr.name.text, Value: b.parseAttr(op, def, attr)})
		}
	}
	b.head.parsedAttrs = parsed
	return parsed
}

func (b *builder) parseAttr(op *ir.Operation, def *ir.AttrDef, attr pendingAttr) (value ir.Attribute) {
	if attr.start < attr.end {
		b.read(b.tokens[attr.start:attr.end], func(r *ir.Reader) { value = r.DeclaredAttribute(op, def) })
		return value
	}
	if def != nil && def.Kind != (ir.Flag{}) {
		b.errorf(attr.name.offset, "the attribute %s needs a value, as in [%[1]s = ...]", attr.name.text)
	}
	return ir.Flag{}
}

// origin reads the ("file":line:column) that was recorded.
func (b *builder) origin() (origin diag.Position) {
	count := func(r *ir.Reader) int {
		r.Expect(":")
		n := r.Int()
		if n > math.MaxInt32 {
			_ = r.Errorf(r.Last(), "a line or a column is at most %d", math.MaxInt32)
		}
		return int(n)
	}
	b.tokens = b.appendTokens(b.tokens[:0], b.stream.Recorded()...)
	b.read(b.tokens, func(r *ir.Reader) {
		r.Expect("(")
		origin = diag.Position{File: r.Quoted(), Line: count(r), Column: count(r)}
		r.Expect(")")
	})
	return origin
}
