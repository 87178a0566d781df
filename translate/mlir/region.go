package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// needRegions returns the regions of the op, of which there must be count.
func (o *op) needRegions(count int) []mlirsyntax.Region {
	if len(o.text.Regions) != count {
		o.fail("needs %d regions, but has %d", count, len(o.text.Regions))
	}
	o.regionsRead = true
	return o.text.Regions
}

// inline imports a region of one block where the builder is, with args for its
// arguments. It returns the operands of the op that ends it, which is named exit.
func (o *op) inline(region mlirsyntax.Region, args []value, exit string) []value {
	if len(region) != 1 {
		o.fail("needs a region of one block, but has one of %d", len(region))
	}
	outer, visible := o.labels, len(o.values.names)
	o.labels = nil
	operands, exits := o.importBlock(region[0], args, exit)
	if !exits {
		o.fail("needs its region to end in %s", exit)
	}
	o.values.forget(visible)
	o.labels = outer
	o.SetLocation(o.locationOf(o.text.Name))
	return operands
}

// checkGiven checks the values with which a region ends, or that a branch passes.
func (o *op) checkGiven(values []value, want []*valueType) []value {
	if !slices.EqualFunc(values, want, func(v value, t *valueType) bool { return v.typ == t }) {
		o.fail("needs to be given %s, but is given %s", spellTypes(want), spellTypes(typesOfValues(values)))
	}
	return values
}

// argumentTypes returns the types of a block's arguments.
func (im *importer) argumentTypes(block mlirsyntax.Block) (types []*valueType) {
	for argument := range block.Label.Children().All() {
		types = append(types, im.typeOf(argument.Children().First()))
	}
	return types
}

// importBlock imports the ops of a block. If the last is named exit, it returns that one's operands.
func (o *op) importBlock(block mlirsyntax.Block, args []value, exit string) (operands []value, exits bool) {
	if types := o.argumentTypes(block); !slices.EqualFunc(args, types, func(v value, t *valueType) bool { return v.typ == t }) {
		o.fail("needs its block to take %s, but it takes %s", spellTypes(typesOfValues(args)), spellTypes(types))
	}
	for argument := range block.Label.Children().All() {
		o.bind(argument, args[:1])
		args = args[1:]
	}
	inner := new(op)
	for text := block.First; text != nil; text = text.Next {
		if o.isEnded() {
			o.failf(text.Name, "this op comes after the end of its block")
		}
		if text == block.Last && text.Name.Unquoted() == exit {
			o.begin(inner, text)
			operands = inner.takeRest()
			inner.end()
			return operands, true
		}
		o.importOp(inner, text, o.takeMasking())
	}
	return nil, false
}

// isEnded reports whether the block that is being built has its terminator.
func (f *function) isEnded() bool {
	last := f.Block().Last()
	return last != nil && last.Has(ir.Terminator)
}

// A label is a block that can be branched to.
type label struct {
	text  mlirsyntax.Block
	block *ir.Block
	types []*valueType
}

// graph imports a region of any number of blocks, the first where the builder is.
// It calls leave with the operands of each op that is named exit.
//
// The text may use a value before it defines it, but not on the way from the
// entry, so the blocks are taken in that order. Those that are never reached are dropped.
func (o *op) graph(region mlirsyntax.Region, args []value, exit string, leave func([]value)) {
	if len(region) == 0 {
		o.fail("needs a block in its region")
	}
	outer, visible := o.labels, len(o.values.names)
	labels := o.readLabels(region)
	order := o.reachable(&labels[0])
	labels[0].block = o.Block()
	var passed []*valueType
	for _, l := range order[1:] {
		l.types = o.argumentTypes(l.text)
		passed = append(passed, l.types...)
		l.block = o.Block().Region().AddBlock(partTypes(l.types)...)
	}
	fill := func(l *label, args []value) {
		o.AtEnd(l.block)
		if operands, exits := o.importBlock(l.text, args, exit); exits {
			leave(operands)
		} else if !o.isEnded() {
			o.fail("has a block that does not end in a branch or in %s", exit)
		}
	}
	fill(order[0], args)
	o.carrying(passed, func() {
		for _, l := range order[1:] {
			fill(l, join(l.types, slices.Clone(l.block.Args())))
		}
	})
	o.values.forget(visible)
	o.labels = outer
}

func (o *op) readLabels(region mlirsyntax.Region) []label {
	labels := make([]label, len(region))
	o.labels = map[string]*label{}
	for i, block := range region {
		if labels[i].text = block; i == 0 {
			continue
		}
		name := block.Label.Text()
		if o.labels[name] != nil || name == region[0].Label.Text() {
			o.failf(block.Label, "%.60s is defined twice", name)
		}
		o.labels[name] = &labels[i]
	}
	return labels
}

func (o *op) labelOf(name node) *label {
	l := o.labels[name.Text()]
	if l == nil {
		o.failf(name, "%.60s is not a block that can be branched to from here", name.Text())
	}
	return l
}

// reachable returns the blocks that can be reached, in reverse postorder.
func (o *op) reachable(entry *label) (order []*label) {
	type visit struct {
		label *label
		left  list // the successors that are still to be followed, from the last
	}
	visitOf := func(l *label) visit {
		if l.text.Last == nil {
			return visit{label: l}
		}
		return visit{l, l.text.Last.Successors}
	}
	seen := map[*label]bool{}
	for path := []visit{visitOf(entry)}; len(path) > 0; {
		top := &path[len(path)-1]
		if len(top.left) == 0 {
			order, path = append(order, top.label), path[:len(path)-1]
			continue
		}
		next := o.labelOf(top.left[len(top.left)-1:].First())
		if top.left = top.left[:len(top.left)-1]; !seen[next] {
			seen[next], path = true, append(path, visitOf(next))
		}
	}
	slices.Reverse(order)
	return order
}
