package ptxasm

import (
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
)

const (
	indent         = "    "
	maxIndent      = 8  // levels; deeper blocks are not indented further
	operandColumn  = 20 // from the start of an instruction
	valuesPerLine  = 16
	printerBufSize = 64 << 10
)

// A printer appends text to buf. If it has a writer, it drains buf into that
// now and then, so that a large module is never held twice.
type printer struct {
	buf   []byte
	depth int

	w       io.Writer
	written int64
	err     error
}

// Append appends the module as PTX text. [Parse] reads it back to the same
// tree, less the comments.
func (m *Module) Append(buf []byte) []byte {
	p := printer{buf: buf}
	p.module(m)
	return p.buf
}

// String returns the module as PTX text.
func (m *Module) String() string { return string(m.Append(nil)) }

// WriteTo writes the module as PTX text.
func (m *Module) WriteTo(w io.Writer) (int64, error) {
	p := printer{w: w}
	p.module(m)
	p.drain()
	return p.written, p.err
}

func (p *printer) drain() {
	if p.err == nil {
		var n int
		n, p.err = p.w.Write(p.buf)
		p.written += int64(n)
	}
	p.buf = p.buf[:0]
}

func (p *printer) text(texts ...string) {
	for _, text := range texts {
		p.buf = append(p.buf, text...)
	}
}

func (p *printer) number(value int64) { p.buf = strconv.AppendInt(p.buf, value, 10) }

// line starts a line at the current depth.
func (p *printer) line(texts ...string) {
	for range min(p.depth, maxIndent) {
		p.buf = append(p.buf, indent...)
	}
	p.text(texts...)
}

func (p *printer) endLine() {
	p.buf = append(p.buf, '\n')
	if p.w != nil && len(p.buf) >= printerBufSize {
		p.drain()
	}
}

// escaped appends text that can end neither its line nor, if quoted, its
// string. ptxas takes only ASCII, even in comments.
func (p *printer) escaped(text string, quoted bool) {
	for i := range len(text) {
		if c := text[i]; c < ' ' && c != '\t' || c > '~' || c == '"' && quoted {
			p.buf = fmt.Appendf(p.buf, `\%03o`, c)
		} else {
			p.buf = append(p.buf, c)
		}
	}
}

func (p *printer) quoted(text string) {
	p.text(`"`)
	p.escaped(text, true)
	p.text(`"`)
}

func (p *printer) commentLines(comment string) {
	for text := range strings.Lines(comment) {
		p.line("//")
		if text = strings.TrimRight(text, "\r\n"); text != "" {
			p.text(" ")
			p.escaped(text, false)
		}
		p.endLine()
	}
}

func (p *printer) endLineWith(comment string) {
	if comment != "" {
		p.text(" // ")
		p.escaped(comment, false)
	}
	p.endLine()
}

// separator appends a comma before every item but the first.
func (p *printer) separator(i int) {
	if i > 0 {
		p.text(", ")
	}
}

func (p *printer) stmt(s Stmt) {
	if !isNil(s) {
		s.print(p)
	}
}

func (p *printer) module(m *Module) {
	if p.commentLines(m.Comment); m.Comment != "" {
		p.endLine()
	}
	p.text(".version ", m.Version.String(), "\n.target ", m.Target.String())
	for _, option := range m.TargetOptions {
		p.text(", ", option)
	}
	if m.AddressSize != 0 {
		p.text("\n.address_size ", strconv.Itoa(m.AddressSize))
	}
	p.endLine()
	var previous Stmt
	for _, decl := range m.Decls {
		if !both[*Variable](previous, decl) && !both[*File](previous, decl) {
			p.endLine()
		}
		p.stmt(decl)
		previous = decl
	}
}

func both[T Stmt](a, b Stmt) bool { return is[T](a) && is[T](b) }

func is[T Stmt](s Stmt) bool {
	_, ok := s.(T)
	return ok
}

func (s *Function) print(p *printer) {
	p.commentLines(s.Comment)
	p.line()
	p.linkage(s.Linkage)
	if s.Kernel {
		p.text(".entry ")
	} else {
		p.text(".func ")
	}
	p.attributes(false, s.Unified)
	if len(s.Results) > 0 {
		p.parameters(s.Results)
		p.text(" ")
	}
	p.text(s.Name, "(")
	p.depth++
	for i, param := range s.Params {
		if i > 0 {
			p.text(",")
		}
		p.endLine()
		p.line()
		p.variable(param)
	}
	if p.depth--; len(s.Params) > 0 {
		p.endLine()
		p.line()
	}
	p.text(")")
	for _, d := range s.Directives {
		p.endLine()
		p.line()
		p.directive(d)
	}
	if s.Body == nil {
		p.text(";")
		p.endLine()
		return
	}
	p.endLine()
	s.Body.print(p)
}

func (p *printer) linkage(l Linkage) {
	if l != 0 {
		p.text(l.String(), " ")
	}
}

func (p *printer) parameters(params []*Variable) {
	p.text("(")
	for i, param := range params {
		p.separator(i)
		p.variable(param)
	}
	p.text(")")
}

func (p *printer) directive(d Directive) {
	if d.Name == ".pragma" {
		p.pragma(d.Strings)
		return
	}
	if p.text(d.Name); len(d.Values) > 0 {
		p.text(" ")
	}
	for i, value := range d.Values {
		p.separator(i)
		p.number(value)
	}
}

func (s *Block) print(p *printer) {
	p.line("{")
	p.endLine()
	p.depth++
	var previous Stmt
	for _, stmt := range s.Stmts {
		// A blank line follows a function's declarations, and precedes its labels.
		if p.depth == 1 && previous != nil && !both[*Variable](previous, stmt) && !is[*Label](previous) &&
			(is[*Variable](previous) || is[*Label](stmt)) {
			p.endLine()
		}
		p.stmt(stmt)
		previous = stmt
	}
	p.depth--
	p.line("}")
	p.endLine()
}

func (s *Label) print(p *printer) {
	p.depth--
	p.line(s.Name, ":")
	p.depth++
	p.endLineWith(s.Comment)
}

func (s *Prototype) print(p *printer) {
	p.line(s.Name, ": .callprototype ")
	if len(s.Results) > 0 {
		p.parameters(s.Results)
		p.text(" ")
	}
	p.text("_ ")
	p.parameters(s.Params)
	for _, d := range s.Directives {
		p.text(" ")
		p.directive(d)
	}
	p.text(";")
	p.endLine()
}

func (s *TargetList) print(p *printer) {
	directive := ": .branchtargets "
	if s.Calls {
		directive = ": .calltargets "
	}
	p.line(s.Name, directive, strings.Join(s.Targets, ", "), ";")
	p.endLine()
}

func (s *Pragma) print(p *printer) {
	p.line()
	p.pragma(s.Strings)
	p.endLine()
}

func (p *printer) pragma(texts []string) {
	p.text(".pragma ")
	for i, text := range texts {
		p.separator(i)
		p.quoted(text)
	}
	p.text(";")
}

func (s *Alias) print(p *printer) {
	p.line(".alias ", s.Name, ", ", s.Aliasee, ";")
	p.endLine()
}

// isNil reports whether a tree that was built by hand lacks a statement here.
func isNil(s Stmt) bool { return s == nil || reflect.ValueOf(s).IsNil() }
