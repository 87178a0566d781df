package parser

import (
	"maps"

	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ir"
)

// An openRegion is a region that is being read.
type openRegion struct {
	region     *ir.Region
	block      *ir.Block // where ops go; nil before the first op or label
	labels     map[string]*label
	firstValue int // in the value scope's names
}

// A label is a block that has been named, by a branch or by its definition.
type label struct {
	block   *ir.Block
	at      name
	defined bool
}

func (b *builder) openRegion() *openRegion { return &b.regions[len(b.regions)-1] }

func (b *builder) BeginRegion() {
	op := b.ops[len(b.ops)-1].op
	if op.Has(ir.Isolated) {
		b.beginValueScope()
	}
	b.regions = append(b.regions, openRegion{region: op.AddRegion(), firstValue: len(b.values.names)})
}

func (b *builder) currentBlock() *ir.Block {
	open := b.openRegion()
	if open.block == nil {
		open.block = open.region.AddBlockAfter(nil)
	}
	return open.block
}

func (b *builder) labelFor(block name) *label {
	open := b.openRegion()
	if open.labels == nil {
		open.labels = map[string]*label{}
	}
	if open.labels[block.text] == nil {
		open.labels[block.text] = &label{block: open.region.AddBlock().SetName(block.text), at: block}
	}
	return open.labels[block.text]
}

func (b *builder) useBlock(block name) *ir.Block { return b.labelFor(block).block }

func (b *builder) Label() {
	open, block := b.openRegion(), b.afterSigil()
	l := b.labelFor(block)
	if l.defined {
		b.report(b.errorAt(block.offset, "^%s is defined twice", block.text).Notef(b.source.At(l.at.offset), "it is first defined here"))
		l.block = open.region.AddBlock()
	}
	l.defined, l.at = true, block
	l.block.SetLocation(b.locationAt(block.offset))
	if open.block != nil {
		l.block.MoveAfter(open.block)
	}
	open.block = l.block
}

func (b *builder) BeginArg() {
	b.BeginOp()
	b.head.name = b.afterSigil()
}

func (b *builder) CreateArg() {
	block, holder := b.currentBlock(), b.ops[len(b.ops)-1].op
	arg := block.AddArg(b.head.types[0])
	block.SetArgLocation(arg.Index(), b.locationAt(b.head.name.offset))
	if len(b.head.attrs) > 0 {
		block.SetArgAttrs(arg.Index(), b.parseAttrs(nil, block.ArgAttrDefs(), "this argument in "+holder.Name())...)
	}
	b.defineValue(b.head.name, arg)
}

func (b *builder) ArgLocation() {
	block := b.currentBlock()
	last := len(block.Args()) - 1
	block.SetArgLocation(last, block.Args()[last].Location().WithOrigin(b.origin()))
}

func (b *builder) EndRegion() {
	open, block := b.openRegion(), b.currentBlock()
	op := open.region.Op()
	for each := range open.region.Blocks() {
		if l := open.labels[each.Name()]; l != nil && !l.defined {
			b.errorf(l.at.offset, "there is no block ^%s in this region%s", l.at.text, suggest.HintWith("^", l.at.text, maps.Keys(open.labels)))
		}
	}
	if last := block.Last(); op.Def().Terminator != "" && open.region.HasOneBlock() && (last == nil || !last.Has(ir.Terminator)) {
		end := name{op.Def().Terminator, b.stream.Last().Start}
		b.build.AtEnd(block)
		b.build.SetLocation(b.locationAt(end.offset))
		b.build.Create(b.definition(end), nil, nil)
	}
	if op.Has(ir.Isolated) {
		b.endValueScope(op)
	} else {
		b.values.forget(open.firstValue)
	}
	b.regions = b.regions[:len(b.regions)-1]
}
