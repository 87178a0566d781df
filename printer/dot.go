package printer

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/ir"
)

// The looks of the edges. Only control decides what is drawn below what.
const (
	nextOpEdge = "weight=10"
	branchEdge = "penwidth=2"
	regionEdge = "style=dashed"
	returnEdge = "style=dashed, constraint=false"
	spacerEdge = "style=invis" // keeps what follows an op below its regions
	dataEdge   = "color=royalblue, constraint=false"
)

// maxLabelBytes cuts long ops short, such as a global with its init.
const maxLabelBytes = 160

// FprintDot writes the control flow and the data flow of a valid op as a graph
// for Graphviz. Each op is a node, and each block a box. Black edges lead to the
// next op, bold ones are branches, and dashed ones enter and leave regions. Blue
// edges lead from a value to its uses, and from a branch to the arguments it sets.
func FprintDot(out io.Writer, op *ir.Operation) (err error) {
	defer guard.Recover(&err, "drawing")
	d := drawing{text: printer{names: newNamer(op)}, out: bufio.NewWriter(out), nodes: map[node]int{}}
	fmt.Fprint(d.out, "digraph {\nnewrank=true\nfontname=monospace\nnode [shape=box, fontname=monospace]\n")
	d.op(op)
	fmt.Fprintf(d.out, "%s}\n", d.edges.Bytes())
	return d.out.Flush()
}

// A node stands for one of an op, the start of a block, and a block's argument.
type node struct {
	op    *ir.Operation
	block *ir.Block
	arg   *ir.Value
}

type drawing struct {
	text  printer // spells the labels
	out   *bufio.Writer
	edges bytes.Buffer // They go last: an edge inside a box would pull both its ends in.
	nodes map[node]int
}

func (d *drawing) id(n node) int {
	if d.nodes[n] == 0 {
		d.nodes[n] = len(d.nodes) + 1
	}
	return d.nodes[n]
}

// draw adds a node, whose label is the text that has been spelt since the last.
func (d *drawing) draw(n node, look string) {
	fmt.Fprintf(d.out, "n%d [label=\"%s\"%s]\n", d.id(n), escape(d.text.w.String()), look)
	d.text.w.Reset()
}

func (d *drawing) edge(from, to node, look string) {
	fmt.Fprintf(&d.edges, "n%d -> n%d [%s]\n", d.id(from), d.id(to), look)
}

func (d *drawing) op(op *ir.Operation) {
	self := node{op: op}
	d.text.head(op)
	d.draw(self, "")
	for use := range op.Uses() {
		source := node{op: use.Value().Op()}
		if source.op == nil {
			source.arg = use.Value()
		}
		d.edge(source, self, dataEdge)
	}
	for _, successor := range op.Successors() {
		d.edge(self, node{block: successor.Block()}, branchEdge)
		for _, arg := range successor.Block().Args() {
			d.edge(self, node{arg: arg}, dataEdge)
		}
	}
	outer := d.text.names
	if op.Has(ir.Isolated) {
		d.text.names = newNamer(op)
	}
	for _, region := range op.Regions() {
		d.text.names.enter(region)
		for block := range region.Blocks() {
			d.block(op, block)
		}
		d.text.names.leave()
	}
	d.text.names = outer
}

func (d *drawing) block(holder *ir.Operation, block *ir.Block) {
	if holder.Has(ir.SymbolTable) { // What it holds does not run in order.
		for op := range block.Ops() {
			d.op(op)
		}
		return
	}
	start := node{block: block}
	fmt.Fprintf(d.out, "subgraph cluster%d {\ncolor=gray\n", d.id(start))
	d.text.names.block(block).write(&d.text.w, "^")
	d.draw(start, ", style=filled")
	if block.IsEntry() {
		d.edge(node{op: holder}, start, regionEdge)
	}
	previous := start
	for _, arg := range block.Args() {
		d.text.argument(block, arg)
		d.draw(node{arg: arg}, ", style=rounded, color=royalblue")
		d.edge(previous, node{arg: arg}, nextOpEdge)
		previous = node{arg: arg}
	}
	for op := range block.Ops() {
		d.op(op)
		d.edge(previous, node{op: op}, nextOpEdge)
		previous = node{op: op}
	}
	if block.Last() != nil && block.Last().Has(ir.Returns) && !holder.Has(ir.Isolated) {
		d.edge(previous, node{op: holder}, returnEdge)
		if holder.Next() != nil {
			d.edge(previous, node{op: holder.Next()}, spacerEdge)
		}
	}
	fmt.Fprint(d.out, "}\n")
}

// escape keeps Graphviz from reading anything into a label: the end of the
// string, an escape such as \N, or an entity such as &lt;.
func escape(label string) string {
	var out strings.Builder
	for i, r := range label {
		switch {
		case i >= maxLabelBytes:
			return out.String() + "..."
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '&':
			out.WriteString("&amp;")
		case !unicode.IsGraphic(r):
			out.WriteRune(unicode.ReplacementChar)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
