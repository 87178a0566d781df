// Package printer writes IR as text, which reads back to the same IR, or as a picture.
//
// [String] gives the short form, which is what people write. [Fprint] can also give the
// generic form and locations. Values and blocks keep their names, made unique; the rest are numbered.
package printer

import (
	"io"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/extensible"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/ir"
)

// Options choose how much is written. The zero Options give the short form.
type Options struct {
	_ extensible.Struct

	// Generic writes what the short form drops: empty lists, operand types, the
	// kinds of attributes, empty terminators, and the semicolon.
	Generic bool
	// Locations writes loc("file":line:column) after each op and argument.
	Locations bool
}

// flushSize is how much text is collected before it is handed to the writer.
const flushSize = 32 << 10

// Fprint writes op and all that it holds. The IR need not be valid.
func Fprint(out io.Writer, op *ir.Operation, options Options) (err error) {
	defer guard.Recover(&err, "printing")
	p := printer{Options: options, out: out, names: newNamer(op)}
	p.op(op)
	p.flush()
	return p.err
}

// String returns the short form of op.
func String(op *ir.Operation) string {
	var text strings.Builder
	if err := Fprint(&text, op, Options{}); err != nil {
		return err.Error()
	}
	return text.String()
}

type printer struct {
	Options
	w     ir.Writer
	out   io.Writer
	err   error
	names *namer
	depth int
}

func (p *printer) flush() {
	if p.err == nil {
		_, p.err = p.out.Write(p.w.Bytes())
	}
	p.w.Reset()
}

func (p *printer) indent() {
	for range p.depth {
		p.w.Text("  ")
	}
}

func (p *printer) op(op *ir.Operation) {
	w := &p.w
	p.indent()
	p.head(op)
	if op.Region(0) != nil {
		p.regions(op)
	}
	p.location(op.Location())
	if p.Generic {
		w.Text(";")
	}
	w.Text("\n")
	if len(w.Bytes()) >= flushSize {
		p.flush()
	}
}

// head writes what comes before the regions.
func (p *printer) head(op *ir.Operation) {
	w := &p.w
	if op.NumResults() > 0 {
		w.List("", " = ", op.NumResults(), func(i int) { p.definition(op.Result(i)) })
	}
	w.Text(op.Name())
	if symbol := op.Symbol(); symbol != "" {
		w.Text(" ")
		w.Symbol(symbol)
	}
	if p.Generic || op.NumOperands() > 0 {
		w.List(" (", ")", op.NumOperands(), func(i int) { p.use(op.Operand(i)) })
	}
	if successors := op.Successors(); p.Generic || len(successors) > 0 {
		w.List(" [", "]", len(successors), func(i int) { p.successor(successors[i]) })
	}
	if p.Generic || len(op.Attrs()) > 0 {
		p.attrs(op.Attrs(), op.Def().Attrs)
	}
	p.signature(op)
}

func (p *printer) definition(v *ir.Value) { p.names.define(v).write(&p.w, "%") }

func (p *printer) use(v *ir.Value) {
	if v == nil || v.Block() == nil {
		p.w.Text("<<no value>>")
		return
	}
	p.names.use(v).write(&p.w, "%")
}

func (p *printer) successor(successor ir.Successor) {
	p.names.block(successor.Block()).write(&p.w, "^")
	if successor.NumArgs() > 0 {
		p.w.List("(", ")", successor.NumArgs(), func(i int) { p.use(successor.Arg(i)) })
	}
}

func (p *printer) attrs(attrs []ir.NamedAttr, defs []ir.AttrDef) {
	w := &p.w
	w.List(" [", "]", len(attrs), func(i int) {
		attr := attrs[i]
		w.Text(attr.Name)
		if attr.Value == (ir.Flag{}) {
			return
		}
		w.Text(" = ")
		def, _ := ir.FindAttr(defs, attr.Name) // One that is not declared is written whole.
		short, canBeShort := attr.Value.(ir.ShortPrintable)
		switch {
		case def == nil || p.Generic:
			w.Attribute(attr.Value)
		case canBeShort:
			short.PrintShort(w)
		case def.Kind != nil:
			attr.Value.Print(w)
		default:
			w.Attribute(attr.Value)
		}
	})
}

func (p *printer) signature(op *ir.Operation) {
	w := &p.w
	resultType := func(i int) { w.Type(op.Result(i).Type()) }
	switch {
	case p.Generic:
		w.List(" : <(", ")", op.NumOperands(), func(i int) { w.Type(op.Operand(i).Type()) })
		w.List(" -> (", ")>", op.NumResults(), resultType)
	case op.NumResults() > 0:
		w.List(" : ", "", op.NumResults(), resultType)
	}
}

func (p *printer) location(loc ir.Location) {
	if !p.Locations {
		return
	}
	if position := loc.Position(); position != (diag.Position{}) {
		p.w.Text(" loc(")
		p.w.Quoted(position.File)
		p.w.Text(":")
		p.w.Int(int64(position.Line))
		p.w.Text(":")
		p.w.Int(int64(position.Column))
		p.w.Text(")")
	}
}

func (p *printer) regions(op *ir.Operation) {
	outer := p.names
	if op.Has(ir.Isolated) {
		p.names = newNamer(op)
	}
	for _, region := range op.Regions() {
		p.w.Text(" {\n")
		p.names.enter(region)
		for block := range region.Blocks() {
			p.block(block)
		}
		p.names.leave()
		p.indent()
		p.w.Text("}")
	}
	p.names = outer
}

func (p *printer) block(block *ir.Block) {
	args := block.Args()
	if !block.IsEntry() || len(args) > 0 || block.Name() != "" {
		p.indent()
		p.names.block(block).write(&p.w, "^")
		if len(args) > 0 {
			p.w.List("(", ")", len(args), func(i int) { p.argument(block, args[i]) })
		}
		p.w.Text(":\n")
	}
	p.depth++
	for op := range block.Ops() {
		if p.Generic || p.Locations || !isImplicit(op) {
			p.op(op)
		}
	}
	p.depth--
}

func (p *printer) argument(block *ir.Block, arg *ir.Value) {
	p.definition(arg)
	p.w.Text(": ")
	p.w.Type(arg.Type())
	if attrs := block.ArgAttrs(arg.Index()); len(attrs) > 0 {
		p.attrs(attrs, block.ArgAttrDefs())
	}
	p.location(arg.Location())
}

// isImplicit reports whether the parser would put op back if it were left out.
func isImplicit(op *ir.Operation) bool {
	return op.Has(ir.Implicit) && op.NumOperands() == 0 && len(op.Attrs()) == 0 && op.Next() == nil &&
		op.Block().Region().HasOneBlock() && op.Parent().Def().Terminator == op.Name()
}
