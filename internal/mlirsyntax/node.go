package mlirsyntax

import (
	"encoding/hex"
	"iter"
	"slices"
	"strings"
)

// A Kind is the kind of the token that a [Node] starts with.
type Kind int32

// The kinds that tell nodes apart. The grammar says what children each has.
const (
	None       Kind = 0
	Group      Kind = -2 // a sum, a product, a factor or a constraint of an affine expression
	AffineMap  Kind = MLIRParserAFFINE_MAP
	AffineSet  Kind = MLIRParserAFFINE_SET
	Array      Kind = MLIRParserARRAY
	AttrName   Kind = MLIRParserATTR_NAME
	Brackets   Kind = MLIRParserLBRACKET
	Dense      Kind = MLIRParserDENSE
	Dictionary Kind = MLIRParserLBRACE
	Location   Kind = MLIRParserLOC
	Memref     Kind = MLIRParserMEMREF
	Minus      Kind = MLIRParserMINUS
	Number     Kind = MLIRParserNUMBER
	Parens     Kind = MLIRParserLPAREN
	Question   Kind = MLIRParserQUESTION
	Shape      Kind = MLIRParserSHAPE
	Strided    Kind = MLIRParserSTRIDED
	String     Kind = MLIRParserSTRING
	Symbol     Kind = MLIRParserSYMBOL
	TypeName   Kind = MLIRParserTYPE_NAME
	Vector     Kind = MLIRParserVECTOR
	Word       Kind = MLIRParserWORD

	typeSuffix Kind = MLIRParserCOLON
)

// An item is a token that the grammar kept. Its descendants follow it.
type item struct {
	text       string
	start, end int32 // of all that it spans
	kind       Kind
	size       int32 // with its descendants
}

// A Node is a token with what the grammar read under it: a type, an attribute
// or a part of one. It is valid until the handler returns. The nil Node is one that is absent.
type Node []item

// A List is nodes side by side.
type List []item

// Kind returns the kind of the first token, or [None].
func (n Node) Kind() Kind {
	if n == nil {
		return None
	}
	return n[0].kind
}

// Text returns the first token.
func (n Node) Text() string {
	if n == nil {
		return ""
	}
	return n[0].text
}

// Span returns the offsets at which n starts and ends in the source.
func (n Node) Span() (start, end int) { return int(n[0].start), int(n[0].end) }

// Size returns how many tokens n holds.
func (n Node) Size() int { return int(n[0].size) }

// Children returns the nodes directly under n.
func (n Node) Children() List {
	if n == nil {
		return nil
	}
	return List(n[1:n[0].size])
}

// Type returns the type after the colon of an attribute, or nil.
func (n Node) Type() Node {
	if n == nil || len(n) == n.Size() {
		return nil
	}
	return n[n.Size():].Children().First()
}

// Clone returns a copy that outlasts its op.
func (n Node) Clone() Node { return slices.Clone(n) }

// Unquoted returns the text of a name, a string or a symbol, less its @, quotes and escapes.
func (n Node) Unquoted() string {
	text, quoted := strings.CutPrefix(strings.TrimPrefix(n.Text(), "@"), `"`)
	if !quoted {
		return text
	}
	if text = text[:len(text)-1]; strings.IndexByte(text, '\\') < 0 {
		return text
	}
	var out []byte
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			i++
			switch decoded, err := hex.DecodeString(text[i:min(i+2, len(text))]); {
			case err == nil:
				c, i = decoded[0], i+1
			case text[i] == 'n':
				c = '\n'
			case text[i] == 't':
				c = '\t'
			default:
				c = text[i]
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// Cut returns the first node, or nil, and the rest.
func (l List) Cut() (Node, List) {
	if len(l) == 0 {
		return nil, nil
	}
	end := int(l[0].size)
	if end < len(l) && l[end].kind == typeSuffix {
		end += int(l[end].size)
	}
	return Node(l[:end]), l[end:]
}

// First returns the first node, or nil.
func (l List) First() Node {
	first, _ := l.Cut()
	return first
}

// All yields the nodes.
func (l List) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for n, rest := l.Cut(); n != nil && yield(n); n, rest = rest.Cut() { //nolint:revive // The condition is the body.
		}
	}
}

// Len counts the nodes.
func (l List) Len() (count int) {
	for range l.All() {
		count++
	}
	return count
}

// Entry returns the entry of a dictionary that has a name, or nil. Its value is its only child.
func (l List) Entry(name string) Node {
	for entry := range l.All() {
		if entry.Unquoted() == name {
			return entry
		}
	}
	return nil
}
