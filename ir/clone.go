package ir

// A Mapping says which values and blocks stand for which in a copy. What it
// does not hold stands for itself. The zero Mapping is empty.
type Mapping struct {
	values map[*Value]*Value
	blocks map[*Block]*Block
}

// Map makes copies use to where the originals use from.
func (m *Mapping) Map(from, to *Value) {
	if m.values == nil {
		m.values = map[*Value]*Value{}
	}
	m.values[from] = to
}

// Value returns what stands for v.
func (m *Mapping) Value(v *Value) *Value {
	if mapped, ok := m.values[v]; ok {
		return mapped
	}
	return v
}

func (m *Mapping) block(b *Block) *Block {
	if mapped, ok := m.blocks[b]; ok {
		return mapped
	}
	return b
}

// Clone returns a deep copy of op that is in no block.
func (op *Operation) Clone() *Operation { return new(Builder).Clone(op, &Mapping{}) }

// Clone adds a deep copy of op, and records in m what stands for what.
func (b *Builder) Clone(op *Operation, m *Mapping) *Operation {
	c := cloner{Mapping: m, created: b.created}
	clone := c.op(b, op)
	c.connect()
	return clone
}

// CloneInto adds a deep copy of each block of r to the end of another region.
func (r *Region) CloneInto(into *Region, m *Mapping) {
	c := cloner{Mapping: m}
	c.region(r, into)
	c.connect()
}

// A cloner copies definitions first and uses afterwards, because a use may
// come before its definition in the order of the blocks.
type cloner struct {
	*Mapping
	created func(*Operation)
	pairs   [][2]*Operation // original and copy
}

func (c *cloner) op(b *Builder, op *Operation) *Operation {
	var few [4]Type
	types := few[:0]
	for i := range op.results {
		types = append(types, op.results[i].typ)
	}
	clone := b.allocate(op.def, types)
	clone.attrs, clone.loc = op.attrs, op.loc
	for i := range op.results {
		c.Map(&op.results[i], clone.results[i].SetName(op.results[i].name))
	}
	if symbol := op.Symbol(); symbol != "" {
		clone.SetSymbol(symbol)
	}
	for _, region := range op.Regions() {
		c.region(region, clone.AddRegion())
	}
	c.pairs = append(c.pairs, [2]*Operation{op, clone})
	return clone
}

func (c *cloner) region(from, into *Region) {
	if c.blocks == nil {
		c.blocks = map[*Block]*Block{}
	}
	for block := range from.Blocks() {
		clone := into.AddBlock()
		clone.name, clone.loc = block.name, block.loc
		c.blocks[block] = clone
		for i, arg := range block.args {
			c.Map(arg, clone.AddArg(arg.typ).SetName(arg.name))
			clone.argInfo[i] = block.argInfo[i]
		}
		b := Builder{block: clone, created: c.created}
		for op := range block.Ops() {
			c.op(&b, op)
		}
	}
}

func (c *cloner) connect() {
	var values []*Value
	mapped := func(uses []Use) []*Value {
		values = values[:0]
		for i := range uses {
			values = append(values, c.Value(uses[i].value))
		}
		return values
	}
	for _, pair := range c.pairs {
		op, clone := pair[0], pair[1]
		clone.SetOperands(mapped(op.operands)...)
		for _, successor := range op.Successors() {
			clone.AddSuccessors(Target{c.block(successor.block), mapped(successor.args)})
		}
	}
}
