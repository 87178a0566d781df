package ptxasm

import (
	"math"
	"math/bits"
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (p *parser) initializer(v *Variable) *Initializer {
	scalar := len(v.shape()) == 0
	switch {
	case v.Type.Class() == isa.ClassOpaque:
		return p.fields()
	case scalar && p.is('{'):
		p.expectedHint("a constant", "; only arrays and vectors take a list")
		return nil
	case scalar:
		return &Initializer{Values: []Constant{p.constant()}}
	default:
		list := p.list()
		return &list
	}
}

func (p *parser) fields() *Initializer {
	init := new(Initializer)
	p.expect('{')
	p.commas(func() {
		field := Field{Name: p.name()}
		if p.expect('='); p.tok.Kind == TokenNumber {
			field.Value = p.take(TokenNumber, "a value")
		} else {
			field.Value = p.take(TokenName, "a value")
		}
		init.Fields = append(init.Fields, field)
	})
	p.expect('}')
	return init
}

func (p *parser) list() Initializer {
	var list Initializer
	p.enter()
	switch p.expect('{'); {
	case p.is('}'):
	case p.is('{'):
		p.commas(func() { list.Lists = append(list.Lists, p.list()) })
	default:
		// A table can hold millions of values, and growing it would triple its memory.
		rest := p.text[p.offset:]
		list.Values = make([]Constant, 0, 1+strings.Count(rest[:max(strings.IndexByte(rest, '}'), 0)], ","))
		p.commas(func() { list.Values = append(list.Values, p.constant()) })
	}
	if !p.accept('}') {
		p.expected("',' or '}'")
	}
	p.leave()
	return list
}

// constant reads a number or an address, or one byte of either under a mask.
func (p *parser) constant() Constant {
	if p.tok.Kind != TokenNumber || p.at(p.skipBlank(p.offset)) != '(' {
		return p.unmasked()
	}
	pos := p.tok.Pos
	mask := p.natural("a mask", math.MaxUint64)
	shift := bits.TrailingZeros64(mask)
	if shift%8 != 0 || mask>>shift != 0xFF {
		p.failf(pos, "a mask must select one byte, as 0xFF00 does")
	}
	p.expect('(')
	c := p.unmasked()
	p.expect(')')
	if c.Symbol != nil {
		c.Symbol.Mask = mask
		return c
	}
	return Constant{Kind: OperandInt, Value: int64(uint64(c.Value) & mask >> shift)}
}

func (p *parser) unmasked() Constant {
	if !p.atName() {
		n := p.expression("a constant")
		return Constant{Kind: n.kind, Value: n.bits}
	}
	ref := &SymbolRef{Name: p.name()}
	if ref.Name == "generic" && p.accept('(') {
		ref.Name, ref.Generic = p.name(), true
		p.expect(')')
	}
	return Constant{Kind: OperandName, Symbol: ref, Value: p.offsetAfterName()}
}

func (p *parser) file() *File {
	file := &File{Pos: p.tok.Pos}
	p.next()
	file.Index = p.count("a file index")
	file.Name = p.quoted()
	if p.accept(',') {
		file.Timestamp = p.natural("a timestamp", math.MaxUint64)
		if p.accept(',') {
			file.Size = p.natural("a size", math.MaxUint64)
		}
	}
	return file
}

func (p *parser) loc() *Loc {
	loc := &p.locSlab.take(1)[0]
	loc.Pos = p.tok.Pos
	p.next()
	loc.File, loc.Line, loc.Column = p.place()
	if p.accept(',') {
		inlined := new(Inlined)
		p.expectText("function_name")
		inlined.Function = p.labelOrSection()
		inlined.Offset = p.offsetAfterName()
		p.expect(',')
		p.expectText("inlined_at")
		inlined.File, inlined.Line, inlined.Column = p.place()
		loc.Inlined = inlined
	}
	return loc
}

func (p *parser) place() (file, line, column uint32) {
	file = uint32(p.natural("a file index", math.MaxUint32))
	line = uint32(p.natural("a line number", math.MaxUint32))
	return file, line, uint32(p.natural("a column number", math.MaxUint32))
}

func (p *parser) labelOrSection() string {
	if p.tok.Kind == TokenWord {
		return p.take(TokenWord, "a section")
	}
	return p.take(TokenName, "a label")
}

func (p *parser) section() *Section {
	section := &Section{Pos: p.tok.Pos}
	p.next()
	section.Name = p.labelOrSection()
	for p.expect('{'); p.more() && !p.is('}'); {
		if p.tok.Kind == TokenName {
			section.Data = append(section.Data, Data{Label: p.name()})
			p.expect(':')
			continue
		}
		typ, _ := isa.LookupDataType(p.tok.Text)
		if typ < isa.TypeB8 || typ > isa.TypeB64 {
			p.expected("a label, .b8, .b16, .b32 or .b64")
			break
		}
		// Compilers write one byte a line, so lines of one type are joined.
		if n := len(section.Data); n == 0 || section.Data[n-1].Type != typ {
			section.Data = append(section.Data, Data{Type: typ})
		}
		run := &section.Data[len(section.Data)-1]
		p.next()
		p.commas(func() { run.Values = append(run.Values, p.datum()) })
	}
	p.expect('}')
	return section
}

func (p *parser) datum() Constant {
	if !p.atName() && p.tok.Kind != TokenWord {
		return Constant{Kind: OperandInt, Value: p.integer()}
	}
	c := Constant{Kind: OperandName, Symbol: &SymbolRef{Name: p.labelOrSection()}}
	if p.accept('-') {
		c.Symbol.Minus = p.labelOrSection()
	} else {
		c.Value = p.offsetAfterName()
	}
	return c
}
