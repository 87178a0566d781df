package ptxasm

import (
	"slices"
	"strconv"
	"sync"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Parse reads a module. It checks the syntax only: see [Verify]. The tree
// shares the memory of the text. The error is a [diag.List] that holds the
// first mistake.
func Parse(source *diag.Source) (*Module, error) {
	p := newParser(source)
	m := p.module()
	if err := p.finish(); err != nil {
		return nil, err
	}
	return m, nil
}

// ParseInstruction reads one instruction, with any guard. The semicolon may be left out.
func ParseInstruction(text string) (*Instruction, error) {
	p := newParser(diag.NewSource("instruction", text))
	in := p.instruction()
	p.accept(';')
	if err := p.finish(); err != nil {
		return nil, err
	}
	return in, nil
}

// ParseOperands reads a bare list of operands, such as "%0, [%1+16]". The
// opcode matters because parentheses hold a list in a call, and a constant
// expression elsewhere.
func ParseOperands(opcode isa.OpcodeKind, text string) ([]Operand, error) {
	p, _ := operandParsers.Get().(*parser)
	defer operandParsers.Put(p)
	p.scanner, p.depth = scanner{}, 0
	p.start(diag.NewSource("operands", text))
	operands := p.operands(opcode)
	if err := p.finish(); err != nil {
		return nil, err
	}
	return operands, nil
}

// operandParsers lets the many short lists of a compilation share stacks and slabs.
var operandParsers = sync.Pool{New: func() any { return new(parser) }}

// A parser reads by recursive descent. Lists grow on its stacks and are copied
// out at their exact size, so that a tree holds no slack.
type parser struct {
	scanner
	depth    int
	expanded int64 // bytes of labels that ranges stand for

	stmtStack    []Stmt
	operandStack []Operand

	operandSlab     slab[Operand]
	instructionSlab slab[Instruction]
	locSlab         slab[Loc]
}

// A slab hands out small slices of larger ones, which double up to maxSlab.
type slab[T any] struct {
	free []T
	size int
}

const maxSlab = 1024

func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		s.size = min(2*s.size+1, maxSlab)
		s.free = make([]T, max(n, s.size))
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func newParser(source *diag.Source) *parser {
	p := new(parser)
	p.start(source)
	return p
}

func (p *parser) finish() error {
	if p.more() {
		p.expected("the end of the text")
	}
	return p.err()
}

func (p *parser) more() bool { return p.tok.Kind != tokenEnd }

func (p *parser) is(punct byte) bool { return len(p.tok.Text) == 1 && p.tok.Text[0] == punct }

func (p *parser) accept(punct byte) bool {
	if !p.is(punct) {
		return false
	}
	p.next()
	return true
}

func (p *parser) acceptText(text string) bool {
	if p.tok.Text != text {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(punct byte) {
	if !p.accept(punct) {
		p.expected(strconv.QuoteRune(rune(punct)))
	}
}

func (p *parser) expectText(text string) {
	if !p.acceptText(text) {
		p.expected(text)
	}
}

func (p *parser) expected(what string) { p.expectedHint(what, "") }

func (p *parser) expectedHint(what, hint string) {
	if p.more() {
		p.failf(p.tok.Pos, "expected %s, found %.64q%s", what, p.tok.Text, hint)
	} else {
		p.failf(p.tok.Pos, "expected %s, found the end of the text", what)
	}
}

// take returns the text of a token of that kind.
func (p *parser) take(kind TokenKind, what string) string {
	text := p.tok.Text
	if p.tok.Kind != kind {
		p.expected(what)
		return ""
	}
	p.next()
	return text
}

func (p *parser) name() string { return p.take(TokenName, "a name") }

func (p *parser) quoted() string {
	if text := p.take(TokenString, "a string"); text != "" {
		return text[1 : len(text)-1]
	}
	return ""
}

// enter goes one level deeper; the caller then calls leave.
func (p *parser) enter() {
	if p.depth++; p.depth > MaxNesting {
		p.failf(p.tok.Pos, "nested deeper than the limit of %d", MaxNesting)
	}
}

func (p *parser) leave() { p.depth-- }

// commas calls item once, and again after each comma.
func (p *parser) commas(item func()) {
	for item(); p.accept(','); {
		item()
	}
}

func (p *parser) push(s Stmt) { p.stmtStack = append(p.stmtStack, s) }

func (p *parser) popStmts(base int) []Stmt {
	if len(p.stmtStack) == base {
		return nil
	}
	stmts := slices.Clone(p.stmtStack[base:])
	p.stmtStack = p.stmtStack[:base]
	return stmts
}

func (p *parser) block() *Block {
	b, base := &Block{Pos: p.tok.Pos}, len(p.stmtStack)
	p.enter()
	for p.expect('{'); p.more() && !p.is('}'); {
		p.statement()
	}
	if !p.accept('}') {
		p.failf(b.Pos, "this '{' is never closed")
	}
	p.leave()
	b.Stmts = p.popStmts(base)
	return b
}

// statement pushes what one statement of a block declares or does.
func (p *parser) statement() {
	switch {
	case p.tok.Kind == TokenName && p.at(p.skipBlank(p.offset)) == ':':
		p.labelled()
	case p.tok.Kind == TokenName || p.is('@'):
		p.push(p.instruction())
		if !p.accept(';') {
			p.expected("',' or ';'")
		}
	case p.is('{'):
		p.push(p.block())
	case p.tok.Text == ".loc":
		p.push(p.loc())
	case p.tok.Text == ".pragma":
		p.push(p.pragma())
	case p.tok.Kind == TokenWord:
		p.declaration()
	default:
		p.expected("an instruction, a label or a declaration")
	}
}

func (p *parser) labelled() {
	pos := p.tok.Pos
	name := p.name()
	p.next()
	switch calls := p.tok.Text == ".calltargets"; {
	case p.acceptText(".callprototype"):
		proto := &Prototype{Pos: pos, Name: name, Results: p.parameters()}
		p.expect('_')
		proto.Params = p.parameters()
		proto.Directives = p.directives()
		p.expect(';')
		p.push(proto)
	case calls || p.tok.Text == ".branchtargets":
		list := &TargetList{Pos: pos, Name: name, Calls: calls}
		p.next()
		p.commas(func() { list.Targets = p.appendTargets(list.Targets) })
		p.expect(';')
		p.push(list)
	default:
		p.push(&Label{Pos: pos, Name: name})
	}
}

// appendTargets reads a name, or a range of names such as L<4>.
func (p *parser) appendTargets(targets []string) []string {
	pos := p.tok.Pos
	name := p.name()
	if !p.accept('<') {
		return append(targets, name)
	}
	count := p.count("a number of labels")
	p.expect('>')
	// Each label has to be written out somewhere, so a longer range is a mistake.
	if p.expanded += int64(count) * int64(len(name)+len("0:")); p.expanded > int64(len(p.text)) {
		p.failf(pos, "%.64s<%d> names more labels than the text can hold", name, count)
		return nil
	}
	for i := range count {
		targets = append(targets, name+strconv.Itoa(i))
	}
	return targets
}
