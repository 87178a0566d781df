package ptxasm

import (
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (p *parser) instruction() *Instruction {
	in := &p.instructionSlab.take(1)[0]
	in.Pos = p.tok.Pos
	if p.accept('@') {
		in.Guard = &p.operandSlab.take(1)[0]
		*in.Guard = Operand{Pos: p.tok.Pos, Kind: OperandName}
		if p.accept('!') {
			in.Guard.Prefix = PrefixNot
		}
		in.Guard.Name = p.take(TokenName, "a predicate")
	}
	if p.tok.Kind != TokenName {
		p.expected("an opcode")
		return in
	}
	var err error
	if in.Opcode, err = isa.ParseOpcodeKind(p.tok.Text); err != nil {
		p.failf(p.tok.Pos, "%v", err)
		return in
	}
	in.Suffix = p.suffix()
	in.Operands = p.operands(in.Opcode)
	return in
}

// suffix reads the words after the current token. They nearly always touch, and
// are then taken as one piece of the text.
func (p *parser) suffix() string {
	start := p.offset
	for p.at(p.offset) == '.' && follows[p.at(p.offset+1)] {
		p.offset = p.wordEnd(p.offset)
	}
	suffix := p.text[start:p.offset]
	if p.next(); p.tok.Kind != TokenWord {
		return suffix
	}
	var joined strings.Builder
	for joined.WriteString(suffix); p.tok.Kind == TokenWord; p.next() {
		joined.WriteString(p.tok.Text)
	}
	return joined.String()
}

func (p *parser) operands(opcode isa.OpcodeKind) []Operand {
	if !p.more() || p.is(';') {
		return nil
	}
	base := len(p.operandStack)
	for more := true; more; more = p.accept(',') {
		p.pushOperand(p.operand(opcode))
	}
	return p.popOperands(base)
}

func (p *parser) pushOperand(o Operand) {
	if len(p.operandStack) == MaxOperands {
		p.failf(o.Pos, "more operands than the limit of %d", MaxOperands)
	}
	p.operandStack = append(p.operandStack, o)
}

func (p *parser) popOperands(base int) []Operand {
	operands := p.operandSlab.take(len(p.operandStack) - base)
	copy(operands, p.operandStack[base:])
	p.operandStack = p.operandStack[:base]
	return operands
}

func (p *parser) operand(opcode isa.OpcodeKind) Operand {
	switch {
	case p.is('['):
		return p.address()
	case p.is('(') && opcode == isa.OpCall:
		return p.group(OperandList, ')')
	}
	first := p.scalarOrVector()
	if !p.accept('|') {
		return first
	}
	elems := p.operandSlab.take(2)
	elems[0], elems[1] = first, p.scalar()
	return Operand{Pos: first.Pos, Kind: OperandPair, Elems: elems}
}

func (p *parser) scalarOrVector() Operand {
	if p.is('{') {
		return p.group(OperandVector, '}')
	}
	return p.scalar()
}

// group reads scalars from the opening bracket to the closing one.
func (p *parser) group(kind OperandKind, closer byte) Operand {
	o, base := Operand{Pos: p.tok.Pos, Kind: kind}, len(p.operandStack)
	p.next()
	if kind == OperandList && p.accept(closer) {
		return o
	}
	for more := true; more; more = p.accept(',') {
		p.pushOperand(p.scalar())
	}
	p.expect(closer)
	o.Elems = p.popOperands(base)
	return o
}

func (p *parser) address() Operand {
	o := Operand{Pos: p.tok.Pos, Kind: OperandAddress}
	if p.next(); p.atName() {
		o.Name = p.name()
		hasOffset := p.is('+')
		o.Value = p.offsetAfterName()
		o.PlusZero = hasOffset && o.Value == 0
	} else {
		o.Value = p.integer()
	}
	if p.is(',') {
		base := len(p.operandStack)
		for p.accept(',') {
			p.pushOperand(p.scalarOrVector())
		}
		o.Elems = p.popOperands(base)
	}
	p.expect(']')
	if p.acceptText(".unified") {
		o.Selector = SelectorUnified
	}
	return o
}

// atName reports whether the token is a name that is no constant.
func (p *parser) atName() bool { return p.tok.Kind == TokenName && p.tok.Text != warpSizeName }

func (p *parser) offsetAfterName() int64 {
	if p.is('-') {
		p.expectedHint("'+'", "; a negative offset is written +-4")
	}
	if p.accept('+') {
		return p.integer()
	}
	return 0
}

func (p *parser) scalar() Operand {
	o := Operand{Pos: p.tok.Pos, Kind: OperandName}
	if p.is('!') || p.is('-') {
		before := p.scanner
		o.Prefix = Prefix(p.tok.Text[0])
		if p.next(); !p.atName() {
			p.scanner = before
		}
	}
	if !p.atName() {
		n := p.expression("an operand")
		return Operand{Pos: o.Pos, Kind: n.kind, Value: n.bits}
	}
	if o.Prefix == 0 && p.accept('_') {
		o.Kind = OperandSink
		return o
	}
	o.Name = p.tok.Text
	switch p.next(); {
	case p.tok.Kind == TokenWord:
		var err error
		if o.Selector, err = ParseSelector(p.tok.Text); err != nil {
			p.failf(p.tok.Pos, "%v", err)
		}
		p.next()
	case p.accept('['):
		o.Kind, o.Elems = OperandElement, p.operandSlab.take(1)
		o.Elems[0] = p.index()
		p.expect(']')
	default:
		o.Value = p.offsetAfterName()
	}
	return o
}

func (p *parser) index() Operand {
	o := Operand{Pos: p.tok.Pos, Kind: OperandInt}
	if !p.atName() {
		o.Value = p.integer()
		return o
	}
	o.Kind, o.Name = OperandName, p.name()
	o.Value = p.offsetAfterName()
	return o
}
