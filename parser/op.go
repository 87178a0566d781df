package parser

import (
	"slices"

	"github.com/gpuopt/gpuopt/ir"
)

// An opHead is what has been read of an op before its regions. One is reused for all.
type opHead struct {
	name          name
	symbol        string
	results       []name
	operands      []*ir.Value
	successors    []ir.Target
	attrs         []pendingAttr
	parsedAttrs   []ir.NamedAttr
	types         []ir.Type
	typesAt       int // the offset of the colon, or 0
	operandTokens []name
}

// An openOp is an op whose regions are being read. Its results get their names
// afterwards, so that its regions can use those names for values of their own.
type openOp struct {
	op        *ir.Operation
	firstName int // in resultNames
}

func (b *builder) BeginOp() {
	b.markIfFaulty()
	h := &b.head
	*h = opHead{
		results: h.results[:0], operands: h.operands[:0], operandTokens: h.operandTokens[:0],
		successors: h.successors[:0], attrs: h.attrs[:0], parsedAttrs: h.parsedAttrs, types: h.types[:0],
	}
	const room = 32 // for the tokens of a type, which are read past those of the attributes
	b.tokens = slices.Grow(b.tokens[:0], room)
}

func (b *builder) Result() { b.head.results = append(b.head.results, b.afterSigil()) }

func (b *builder) Name() { b.head.name = b.word() }

func (b *builder) Symbol() {
	b.read(b.appendTokens(b.tokens[len(b.tokens):], b.stream.Last()), func(r *ir.Reader) { b.head.symbol = r.Symbol() })
}

func (b *builder) Operand() {
	operand := b.afterSigil()
	b.head.operands = append(b.head.operands, b.useValue(operand))
	b.head.operandTokens = append(b.head.operandTokens, operand)
}

func (b *builder) Successor() {
	b.head.successors = append(b.head.successors, ir.To(b.useBlock(b.afterSigil())))
}

func (b *builder) SuccessorArg() {
	target := &b.head.successors[len(b.head.successors)-1]
	target.Args = append(target.Args, b.useValue(b.afterSigil()))
}

func (b *builder) BeginTypes() { b.head.typesAt = b.stream.Last().Start }

func (b *builder) OperandTypes() {
	h := &b.head
	if len(h.types) != len(h.operands) {
		b.errorf(h.typesAt, "the signature has %d operand types, but the op has %d operands", len(h.types), len(h.operands))
	} else {
		for i, operand := range h.operands {
			b.declareType(operand, h.operandTokens[i], h.types[i])
		}
	}
	h.types = h.types[:0]
}

func (b *builder) CreateOp() {
	h := &b.head
	def := b.definition(h.name)
	types := b.resultTypes(def)

	b.build.AtEnd(b.currentBlock())
	b.build.SetLocation(b.locationAt(h.name.offset))
	op := b.build.Create(def, h.operands, types)
	if h.symbol != "" {
		op.SetSymbol(h.symbol)
	}
	if len(h.successors) > 0 {
		op.AddSuccessors(h.successors...)
	}
	if badType := h.typesAt != 0 && slices.Contains(types, nil); len(h.attrs) > 0 && !badType {
		op.SetAttrs(b.parseAttrs(op, def.Attrs, def.Name)...)
	}
	if h.typesAt == 0 && len(types) > 0 {
		b.inferTypes(op)
	}

	b.ops = append(b.ops, openOp{op, len(b.resultNames)})
	b.resultNames = append(b.resultNames, h.results...)
}

// resultTypes returns a type for each result of the op at hand, nil where none is written.
func (b *builder) resultTypes(def *ir.OpDef) []ir.Type {
	h := &b.head
	count := len(h.results)
	switch {
	case h.typesAt != 0 && count > 0 && count != len(h.types):
		b.errorf(h.typesAt, "the op names %d results, but has %d result types", count, len(h.types))
	case h.typesAt == 0 && count == 0 && len(def.Results) == 1 && !def.Results[0].Variadic:
		count = 1
	}
	for len(h.types) < count {
		h.types = append(h.types, nil)
	}
	return h.types
}

func (b *builder) definition(op name) *ir.OpDef {
	if b.options.AllowUnregistered && b.registry.IsUnregistered(op.text) {
		if b.foreignOps[op.text] == nil {
			b.foreignOps[op.text] = &ir.OpDef{Name: op.text}
		}
		return b.foreignOps[op.text]
	}
	def, err := b.registry.Op(op.text)
	if err != nil {
		b.errorf(op.offset, "%v", err)
		return &ir.OpDef{Name: op.text}
	}
	return def
}

func (b *builder) OpLocation() {
	op := b.ops[len(b.ops)-1].op
	op.SetLocation(op.Location().WithOrigin(b.origin()))
}

func (b *builder) EndOp() {
	open := b.ops[len(b.ops)-1]
	for i, result := range b.resultNames[open.firstName:] {
		b.defineValue(result, open.op.Result(i))
	}
	b.markIfFaulty()
	b.ops, b.resultNames = b.ops[:len(b.ops)-1], b.resultNames[:open.firstName]
}
