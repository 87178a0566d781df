// Package mlirsyntax is the syntax of upstream MLIR's generic form: the parser
// that ANTLR generates from grammar/, and the scanner that feeds it.
//
// It builds no tree of the file. It hands over one op at a time, as spans of the
// source in a buffer that it reuses. The generic form writes an op's types, and
// a kernel's name, after the regions, so a handler may ask for an op whole.
package mlirsyntax

import (
	"errors"

	"github.com/antlr4-go/antlr/v4"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ll1"
)

// MaxBytes is the length of the longest source.
const MaxBytes = 1 << 30

// An Op is the text of an op.
type Op struct {
	Results    List // a child is the count, as in %pair:2
	Name       Node
	Operands   List
	Successors List
	Properties List

	Regions []Region // only of an op that is read whole
	Next    *Op      // in its Block

	Attributes                List
	OperandTypes, ResultTypes List
	Location                  Node

	parent    *Op
	firstItem int
}

// A Region is blocks, of which the first is the entry.
type Region []Block

// A Block is a list of ops.
type Block struct {
	Label       Node // or nil; the children are the arguments, and each one's first is its type
	First, Last *Op
}

// A Handler is told what is read, in the order of the text. It may end the parse with [ll1.Abort].
type Handler interface {
	Alias(name, value Node)
	// Enter is called when all that comes before an op's regions has been read. If
	// it asks for the op whole, it is not called for the ops inside, nor is Leave.
	Enter(op *Op) (whole bool)
	Leave(op *Op)
	Resource(name, blob Node)
}

// Parse reads source, up to the first error.
func Parse(source *diag.Source, handler Handler) error {
	if len(source.Text()) > MaxBytes {
		return diag.Errorf(source.At(0), "the input is longer than the limit of %d MiB", MaxBytes>>20)
	}
	stream := ll1.NewStream(NewScanner(source))
	p := &MLIRParser{Base{BaseParser: ll1.NewBase(stream)}}
	p.text, p.stream, p.handler, p.items = source.Text(), stream, handler, make([]item, 0, firstItems)
	err := ll1.Run(p.BaseParser, stream, automaton, func() { p.File() })
	if syntax, ok := errors.AsType[*ll1.SyntaxError](err); ok {
		return describe(syntax, source)
	}
	return err
}

// The room for items at the start, and what an op is likely to need.
const (
	firstItems = 1024
	itemsPerOp = 64
)

// Base is what the generated parser embeds. Its methods are the grammar's actions.
type Base struct {
	*antlr.BaseParser
	ll1.Contexts
	text    string
	stream  *ll1.Stream
	handler Handler

	items   []item
	taken   int   // how many items have been given to an op
	parents []int // the items that are open

	op    *Op   // the innermost
	whole *Op   // the one that is being read whole, or nil
	ops   []*Op // those from used on are free
	used  int
	outer int // how many were used before whole
}

func (b *Base) leaf() {
	token := b.stream.Last()
	b.items = append(b.items, item{b.text[token.Start:token.End], int32(token.Start), int32(token.End), Kind(token.Kind), 1})
}

func (b *Base) open() {
	b.parents = append(b.parents, len(b.items))
	b.leaf()
}

func (b *Base) group() {
	b.parents = append(b.parents, len(b.items))
	b.items = append(b.items, item{start: int32(b.stream.Next().Start), kind: Group})
}

func (b *Base) close() Node {
	i := b.parents[len(b.parents)-1]
	b.parents = b.parents[:len(b.parents)-1]
	b.items[i].size, b.items[i].end = int32(len(b.items)-i), int32(b.stream.Last().End)
	return b.items[i:]
}

// pop closes a node and gives up its room, so it is valid until the next is kept.
func (b *Base) pop() Node {
	n := b.close()
	b.items = b.items[:len(b.items)-len(n)]
	return n
}

func (b *Base) take() List {
	list := b.items[b.taken:]
	b.taken = len(b.items)
	return list
}

func (b *Base) beginOp() {
	if cap(b.items)-len(b.items) < itemsPerOp { // What has been taken stays where it is, and needs no copy.
		b.items, b.taken = make([]item, 0, 2*cap(b.items)), 0
	}
	if b.used == len(b.ops) {
		b.ops = append(b.ops, new(Op))
	}
	op := b.ops[b.used]
	*op = Op{parent: b.op, firstItem: len(b.items)}
	b.op, b.used = op, b.used+1
}

func (b *Base) enterOp() {
	if b.whole == nil && b.handler.Enter(b.op) {
		b.whole, b.outer = b.op, b.used
	}
}

func (b *Base) endOp() {
	op := b.op
	b.op = op.parent
	if op == b.whole {
		b.whole, b.used = nil, b.outer
	}
	if b.whole != nil {
		b.region().add(op)
		return
	}
	b.handler.Leave(op)
	b.items, b.taken, b.used = b.items[:op.firstItem], op.firstItem, b.used-1
}

func (b *Base) beginRegion() {
	if b.whole != nil {
		b.op.Regions = append(b.op.Regions, nil)
	}
}

func (b *Base) region() *Region { return &b.op.Regions[len(b.op.Regions)-1] }

func (r *Region) add(op *Op) {
	if len(*r) == 0 {
		*r = Region{{}}
	}
	block := &(*r)[len(*r)-1]
	if block.Last == nil {
		block.First = op
	} else {
		block.Last.Next = op
	}
	block.Last = op
}

func (b *Base) endLabel() {
	if b.whole == nil {
		b.pop()
		return
	}
	b.close()
	*b.region() = append(*b.region(), Block{Label: b.take().First()})
}

func (b *Base) endAlias() {
	alias := b.pop()
	b.handler.Alias(alias, alias.Children().First())
}

func (b *Base) endResource() {
	if resource := b.pop(); resource.Size() > 1 {
		b.handler.Resource(resource, resource.Children().First())
	}
}

// ExitRule implements [antlr.Parser].
func (b *Base) ExitRule() { b.Exit(b.BaseParser) }

func automaton() *antlr.ParserATNSimulator { return NewMLIRParser(nil).Interpreter }
