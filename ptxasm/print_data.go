package ptxasm

import "fmt"

func (s *Variable) print(p *printer) {
	p.line()
	p.variable(s)
	if s.Init != nil {
		p.text(" = ")
		if len(s.shape()) == 0 && len(s.Init.Values) == 1 {
			p.constant(s.Init.Values[0])
		} else {
			p.initializer(s.Init)
		}
	}
	p.text(";")
	p.endLine()
}

func (p *printer) variable(v *Variable) {
	if v == nil {
		return
	}
	p.linkage(v.Linkage)
	p.text(v.Space.String(), " ")
	p.attributes(v.Managed, v.Unified)
	p.alignment(v.Align)
	if v.Vector != 0 {
		p.buf = fmt.Appendf(p.buf, ".v%d ", v.Vector)
	}
	p.text(v.Type.String(), " ")
	if v.Pointer != nil {
		if p.text(".ptr "); v.Pointer.Space != 0 {
			p.text(v.Pointer.Space.String(), " ")
		}
		p.alignment(v.Pointer.Align)
	}
	if p.text(v.Name); v.Count != 0 {
		p.text("<")
		p.number(int64(v.Count))
		p.text(">")
	}
	for _, extent := range v.Dims {
		if p.text("["); extent != 0 {
			p.number(extent)
		}
		p.text("]")
	}
}

func (p *printer) alignment(align int) {
	if align != 0 {
		p.text(".align ")
		p.number(int64(align))
		p.text(" ")
	}
}

func (p *printer) attributes(managed bool, unified *[2]uint64) {
	switch {
	case managed && unified != nil:
		p.buf = fmt.Appendf(p.buf, ".attribute(.managed, .unified(%#x, %#x)) ", unified[0], unified[1])
	case managed:
		p.text(".attribute(.managed) ")
	case unified != nil:
		p.buf = fmt.Appendf(p.buf, ".attribute(.unified(%#x, %#x)) ", unified[0], unified[1])
	}
}

func (p *printer) initializer(init *Initializer) {
	p.text("{")
	for i, field := range init.Fields {
		p.separator(i)
		p.text(field.Name, " = ", field.Value)
	}
	for i := range init.Lists {
		p.wrap(i, len(init.Lists))
		p.initializer(&init.Lists[i])
	}
	for i, value := range init.Values {
		p.wrap(i, len(init.Values))
		p.constant(value)
	}
	p.text("}")
}

// wrap comes before item i of n, and breaks a long list into lines.
func (p *printer) wrap(i, n int) {
	if n <= valuesPerLine || i%valuesPerLine != 0 {
		p.separator(i)
		return
	}
	if i > 0 {
		p.text(",")
	}
	p.endLine()
	p.line(indent)
}

func (p *printer) constant(c Constant) {
	ref := c.Symbol
	if ref == nil {
		p.buf = appendNumber(p.buf, c.Kind, c.Value)
		return
	}
	if ref.Mask != 0 {
		p.buf = fmt.Appendf(p.buf, "0x%X(", ref.Mask)
	}
	switch {
	case ref.Generic:
		p.text("generic(", ref.Name, ")")
	case ref.Minus != "":
		p.text(ref.Name, "-", ref.Minus)
	default:
		p.text(ref.Name)
	}
	if p.buf = appendOffset(p.buf, c.Value); ref.Mask != 0 {
		p.text(")")
	}
}

func (s *File) print(p *printer) {
	p.line(".file ")
	p.number(int64(s.Index))
	p.text(" ")
	if p.quoted(s.Name); s.Timestamp != 0 || s.Size != 0 {
		p.buf = fmt.Appendf(p.buf, ", %d, %d", s.Timestamp, s.Size)
	}
	p.endLine()
}

func (s *Loc) print(p *printer) {
	p.line(".loc")
	p.place(s.File, s.Line, s.Column)
	if at := s.Inlined; at != nil {
		p.text(", function_name ", at.Function)
		p.buf = appendOffset(p.buf, at.Offset)
		p.text(", inlined_at")
		p.place(at.File, at.Line, at.Column)
	}
	p.endLine()
}

func (p *printer) place(numbers ...uint32) {
	for _, n := range numbers {
		p.text(" ")
		p.number(int64(n))
	}
}

func (s *Section) print(p *printer) {
	p.text(".section ", s.Name, "\n{")
	for _, data := range s.Data {
		if data.Label != "" {
			p.endLine()
			p.text(data.Label, ":")
		}
		for i, value := range data.Values {
			// ptxas reads an address only alone on its line.
			if i%valuesPerLine == 0 || value.Symbol != nil || data.Values[i-1].Symbol != nil {
				p.endLine()
				p.text(indent, data.Type.String(), " ")
			} else {
				p.text(", ")
			}
			p.constant(value)
		}
	}
	p.text("\n}")
	p.endLine()
}
