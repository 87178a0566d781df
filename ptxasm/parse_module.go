package ptxasm

import (
	"math"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (p *parser) module() *Module {
	m := &Module{Source: p.source}
	p.header(m)
	for p.more() {
		switch p.tok.Text {
		case ".file":
			p.push(p.file())
		case ".section":
			p.push(p.section())
		case ".pragma":
			p.push(p.pragma())
		case ".alias":
			p.push(p.alias())
		default:
			p.declaration()
		}
	}
	m.Decls = p.popStmts(0)
	return m
}

func (p *parser) header(m *Module) {
	var err error
	p.expectText(".version")
	pos := p.tok.Pos
	if m.Version, err = isa.ParseVersion(p.take(TokenNumber, "a version such as 8.0")); err != nil {
		p.failf(pos, "%v", err)
	}
	m.TargetPos = p.tok.Pos
	for p.expectText(".target"); ; {
		p.commas(func() { p.targetWord(m) })
		if !p.acceptText(".target") {
			break
		}
	}
	if m.Target == 0 {
		p.failf(m.TargetPos, ".target names no architecture such as sm_90")
	}
	if p.acceptText(".address_size") {
		pos = p.tok.Pos
		if m.AddressSize = p.count("an address size"); m.AddressSize != 32 && m.AddressSize != 64 {
			p.failf(pos, "the address size must be 32 or 64")
		}
	}
}

func (p *parser) targetWord(m *Module) {
	pos := p.tok.Pos
	word := p.take(TokenName, "a target such as sm_90")
	if !strings.HasPrefix(word, "sm_") && !strings.HasPrefix(word, "compute_") {
		m.TargetOptions = append(m.TargetOptions, word)
		return
	}
	var err error
	if m.Target, err = isa.ParseTarget(word); err != nil {
		p.failf(pos, "%v", err)
	}
}

func (p *parser) count(what string) int { return int(p.natural(what, math.MaxInt32)) }

// declaration pushes a function, or each variable of a list.
func (p *parser) declaration() {
	pos, linkage := p.tok.Pos, Linkage(0)
	if i := slices.Index(linkageWords[:], p.tok.Text); i > 0 {
		linkage = Linkage(i)
		p.next()
	}
	if p.tok.Text == ".entry" || p.tok.Text == ".func" {
		p.push(p.function(pos, linkage))
		return
	}
	head := p.variableHead()
	head.Pos, head.Linkage = pos, linkage
	p.commas(func() {
		v := head
		declares := p.declarator(&v)
		if p.accept('=') {
			v.Init = p.initializer(&v)
		}
		if declares {
			p.push(&v)
		}
		head.Pos = Pos(p.skipBlank(p.offset) + 1)
	})
	p.expect(';')
}

var declarationWords = []string{
	".alias", ".common", ".const", ".entry", ".extern", ".file", ".func", ".global", ".loc", ".local",
	".param", ".pragma", ".reg", ".section", ".shared", ".visible", ".weak",
}

func (p *parser) function(pos Pos, linkage Linkage) *Function {
	f := &Function{Pos: pos, Linkage: linkage, Kernel: p.tok.Text == ".entry"}
	if p.next(); p.tok.Text == ".attribute" {
		var attributes Variable
		p.attributes(&attributes)
		f.Unified = attributes.Unified
	}
	if !f.Kernel {
		f.Results = p.parameters()
	}
	f.Name = p.name()
	f.Params = p.parameters()
	f.Directives = p.directives()
	switch {
	case p.is('{') && p.depth == 0:
		f.Body = p.block()
	case p.is('{'):
		p.failf(pos, "a function cannot be defined inside another")
	case !p.accept(';') && p.tok.Kind != TokenWord:
		p.expected("'{' or ';'")
	}
	return f
}

// parameters reads a list in parentheses, if there is one.
func (p *parser) parameters() []*Variable {
	if !p.accept('(') || p.accept(')') {
		return nil
	}
	var params []*Variable
	p.commas(func() {
		v := p.variableHead()
		p.declarator(&v)
		params = append(params, &v)
	})
	if !p.accept(')') {
		p.expected("',' or ')'")
	}
	return params
}

func (p *parser) directives() []Directive {
	var directives []Directive
	for p.tok.Kind == TokenWord {
		d := Directive{Pos: p.tok.Pos, Name: p.tok.Text}
		if d.Name == ".pragma" {
			d.Strings = p.pragma().Strings
			directives = append(directives, d)
			continue
		}
		if slices.Contains(declarationWords, d.Name) {
			break
		}
		if p.next(); p.tok.Kind == TokenNumber {
			p.commas(func() { d.Values = append(d.Values, int64(p.natural("a count", math.MaxUint32))) })
		}
		directives = append(directives, d)
	}
	return directives
}

// variableHead reads what comes before the name of a variable.
func (p *parser) variableHead() Variable {
	v := Variable{Pos: p.tok.Pos}
	p.variableWords(&v)
	space, ok := isa.LookupSpace(p.tok.Text)
	if !ok || p.tok.Text != space.String() {
		p.expectedHint("a declaration", suggest.Hint(p.tok.Text, slices.Values(declarationWords)))
		return v
	}
	v.Space = space
	p.next()
	p.variableWords(&v)
	var err error
	pos := p.tok.Pos
	if v.Type, err = isa.ParseDataType(p.take(TokenWord, "a type")); err != nil {
		p.failf(pos, "%v", err)
	}
	if p.acceptText(".ptr") {
		v.Pointer = p.pointer()
	}
	p.variableWords(&v)
	return v
}

// variableWords reads the optional words of a declaration.
func (p *parser) variableWords(v *Variable) {
	for {
		switch word := p.tok.Text; word {
		case ".align":
			v.Align = p.alignment()
		case ".attribute":
			p.attributes(v)
		case ".v2", ".v4", ".v8":
			v.Vector = word[2] - '0'
			p.next()
		default:
			return
		}
	}
}

func (p *parser) alignment() int {
	p.next()
	pos := p.tok.Pos
	align := p.count("an alignment")
	if align == 0 {
		p.failf(pos, "an alignment must be a power of two, not 0")
	}
	return align
}

func (p *parser) pointer() *Pointer {
	pointer := new(Pointer)
	if space, ok := isa.LookupSpace(p.tok.Text); ok && p.tok.Kind == TokenWord {
		pointer.Space = space
		p.next()
	}
	if p.tok.Text == ".align" {
		pointer.Align = p.alignment()
	}
	return pointer
}

func (p *parser) attributes(v *Variable) {
	p.next()
	p.expect('(')
	p.commas(func() {
		switch {
		case p.acceptText(".managed"):
			v.Managed = true
		case p.acceptText(".unified"):
			v.Unified = new([2]uint64)
			p.expect('(')
			v.Unified[0] = uint64(p.integer())
			p.expect(',')
			v.Unified[1] = uint64(p.integer())
			p.expect(')')
		default:
			p.expected(".managed or .unified")
		}
	})
	p.expect(')')
}

// declarator reads a name with its range or dimensions. It reports false for
// an empty range, which declares nothing.
func (p *parser) declarator(v *Variable) bool {
	v.Name = p.name()
	if p.accept('<') {
		v.Count = p.count("a number of registers")
		p.expect('>')
		return v.Count > 0
	}
	for p.accept('[') {
		var extent int64
		if pos := p.tok.Pos; !p.is(']') {
			if extent = p.integer(); extent < 0 {
				p.failf(pos, "an array cannot have %d elements", extent)
			}
		}
		if v.Dims = append(v.Dims, extent); len(v.Dims) > MaxNesting {
			p.failf(p.tok.Pos, "more dimensions than the limit of %d", MaxNesting)
		}
		p.expect(']')
	}
	return true
}

func (p *parser) pragma() *Pragma {
	pragma := &Pragma{Pos: p.tok.Pos}
	p.next()
	p.commas(func() { pragma.Strings = append(pragma.Strings, p.quoted()) })
	p.expect(';')
	return pragma
}

func (p *parser) alias() *Alias {
	alias := &Alias{Pos: p.tok.Pos}
	p.next()
	alias.Name = p.name()
	p.expect(',')
	alias.Aliasee = p.name()
	p.expect(';')
	return alias
}
