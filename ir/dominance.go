package ir

// Dominance answers questions of dominance across nested regions. It remembers
// what it works out, so make a new one after changing the IR. The zero
// Dominance is ready to use.
type Dominance struct {
	graphs map[*Region]*CFG
	order  map[*Operation]int
}

// CFG returns the control-flow graph of a region.
func (d *Dominance) CFG(region *Region) *CFG {
	g := d.graphs[region]
	if g == nil {
		if d.graphs == nil {
			d.graphs = map[*Region]*CFG{}
		}
		g = NewCFG(region)
		d.graphs[region] = g
	}
	return g
}

// WalkTree calls enter with each block of a region that can be reached, then
// walks the blocks that it dominates, then calls leave.
func (d *Dominance) WalkTree(region *Region, enter, leave func(*Block)) {
	if region.HasOneBlock() {
		enter(region.first)
		leave(region.first)
		return
	}
	d.CFG(region).walkDominatorTree(enter, leave)
}

// Dominates reports whether v is defined on every path to op, so that op may use it.
func (d *Dominance) Dominates(v *Value, op *Operation) bool {
	home := v.Block()
	if home == nil {
		return false
	}
	for op.block == nil || op.block.region != home.region {
		if op = op.Parent(); op == nil || op.Has(Isolated) {
			return false
		}
	}
	if op.block != home {
		return d.CFG(home.region).Dominates(home, op.block)
	}
	return v.op == nil || d.position(v.op) < d.position(op)
}

func (d *Dominance) position(op *Operation) int {
	if _, known := d.order[op]; !known {
		if d.order == nil {
			d.order = map[*Operation]int{}
		}
		for each := range op.block.Ops() {
			d.order[each] = len(d.order)
		}
	}
	return d.order[op]
}
