package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/graph"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Promote returns the pass that keeps local memory in registers. It takes each
// gpu.alloc that is only loaded from and stored to, at constant offsets, and
// makes a value of each element by the method of Cytron and others.
func Promote() pass.Pass {
	return flatPass("gpu-promote", "keep local variables and arrays in registers", func(f *function) {
		p := promoter{function: f}
		for op := range f.op.Children() {
			if isLocalAlloc(op) {
				p.consider(op)
			}
		}
		if len(p.cells) > 0 {
			f.Changed(f.op)
			p.placeArgs()
			p.rename()
		}
	})
}

func isLocalAlloc(op *ir.Operation) bool {
	return op.Def() == gpu.DefAlloc && gpu.SpaceOf(op.Result(0)) == gpu.SpaceLocal
}

type promoter struct {
	*function
	cells    []*cell
	accesses ir.Table[*ir.Operation, []*cell] // one for the whole value, or one for each lane
	args     ir.Table[*ir.Block, []*cell]     // for the last arguments of the block
}

// A cell is a piece of local memory that becomes a value.
type cell struct {
	t       ir.Type
	alloc   *ir.Operation
	written []*ir.Block
	current *ir.Value // nil where nothing has been stored
}

// consider makes cells of an alloc, if it can.
func (p *promoter) consider(alloc *ir.Operation) {
	accesses, ok := p.accessesOf(alloc)
	if !ok || len(accesses) == 0 {
		return
	}
	t, ok := cellType(accesses)
	size, end := gpu.SizeOf(t), gpu.SizeOf(gpu.AllocOp{Operation: alloc}.Type().Type)
	if !ok || size == 0 {
		return
	}
	var cells []*cell
	byOffset, touched := map[int64]*cell{}, make([][]*cell, len(accesses))
	for i, access := range accesses {
		l := locate(access)
		if l.base != (base{root: alloc.Result(0)}) || l.offset < 0 || l.offset > end-l.size || l.offset%size != 0 {
			return
		}
		for offset := l.offset; offset < l.offset+l.size; offset += size {
			c := byOffset[offset]
			if c == nil {
				c = &cell{t: t, alloc: alloc}
				byOffset[offset], cells = c, append(cells, c)
			}
			if touched[i] = append(touched[i], c); access.Def() == gpu.DefStore {
				c.written = append(c.written, access.Block())
			}
		}
	}
	// A read of what is never written stays, for the sanitizer to find.
	if slices.ContainsFunc(cells, func(c *cell) bool { return c.written == nil }) {
		return
	}
	for i, access := range accesses {
		p.accesses.Set(access, touched[i])
	}
	p.cells = append(p.cells, cells...)
}

// accessesOf returns the loads and stores of an alloc, unless anything else sees its address.
func (p *promoter) accessesOf(alloc *ir.Operation) (accesses []*ir.Operation, ok bool) {
	for _, ptr := range gpu.DerivedPointers(alloc.Result(0)) {
		for use := range ptr.Uses() {
			switch user := use.User(); {
			case user.Def() == gpu.DefOffset || user.Def() == gpu.DefPtrCast:
			case isPlainAccess(user) && use.Index() == firstIndex(user)-1 && user.Parent() == p.op && p.cfg().IsReachable(user.Block()):
				accesses = append(accesses, user)
			default:
				return nil, false
			}
		}
	}
	return accesses, true
}

// cellType returns the type of all the accesses, or else a number of the size of all their lanes.
func cellType(accesses []*ir.Operation) (t ir.Type, ok bool) {
	t = accessed(accesses[0]).Type()
	lane, same, alike := gpu.LaneType(t), true, true
	for _, access := range accesses {
		other := accessed(access).Type()
		otherLane := gpu.LaneType(other)
		same = same && other == t
		alike = alike && otherLane != 0 && lane != 0 &&
			(otherLane == lane || otherLane.Size() == lane.Size() && lane != builtin.Bool && otherLane != builtin.Bool)
	}
	if same {
		return t, true
	}
	return lane, alike
}

// placeArgs gives a block an argument for each cell whose stores meet there. A
// cell does not outlive the blocks that its alloc dominates.
func (p *promoter) placeArgs() {
	if p.body.HasOneBlock() {
		return
	}
	blocks := p.cfg().ReversePostorder()
	var indices ir.Table[*ir.Block, int]
	for i, block := range blocks {
		indices.Set(block, i)
	}
	successors, idom := make(graph.Graph, len(blocks)), make([]int, len(blocks))
	for i, block := range blocks {
		for _, successor := range block.Successors() {
			successors[i] = append(successors[i], indices.Get(successor.Block()))
		}
		if idom[i] = graph.None; i > 0 {
			idom[i] = indices.Get(p.cfg().ImmediateDominator(block))
		}
	}
	frontiers, placed := graph.Frontiers(successors.Reverse(), idom), make([]*cell, len(blocks))
	for _, c := range p.cells {
		home := c.alloc.Block()
		for queue := slices.Compact(c.written); len(queue) > 0; queue = queue[1:] {
			for _, index := range frontiers[indices.Get(queue[0])] {
				if meeting := blocks[index]; placed[index] != c && meeting != home && p.cfg().Dominates(home, meeting) {
					placed[index], queue = c, append(queue, meeting)
					meeting.AddArg(c.t).SetName(c.alloc.Result(0).Name())
					p.args.Set(meeting, append(p.args.Get(meeting), c))
				}
			}
		}
	}
}

// rename walks down the dominator tree, keeping the value that each cell holds.
func (p *promoter) rename() {
	type shadowed struct {
		cell  *cell
		value *ir.Value
	}
	var undo []shadowed
	var marks []int
	set := func(c *cell, v *ir.Value) { undo, c.current = append(undo, shadowed{c, c.current}), v }
	p.dominance.WalkTree(p.body, func(block *ir.Block) {
		marks = append(marks, len(undo))
		for i, c := range p.args.Get(block) {
			set(c, block.Args()[len(block.Args())-len(p.args.Get(block))+i])
		}
		for op := range block.Ops() {
			if cells := p.accesses.Get(op); cells != nil {
				p.rewrite(op, cells, set)
			}
		}
		p.passCells(block)
	}, func(*ir.Block) {
		last := len(marks) - 1
		for _, old := range slices.Backward(undo[marks[last]:]) {
			old.cell.current = old.value
		}
		undo, marks = undo[:marks[last]], marks[:last]
	})
	for block := range p.body.Blocks() {
		if !p.cfg().IsReachable(block) {
			p.passCells(block)
		}
	}
}

func (p *promoter) rewrite(access *ir.Operation, cells []*cell, set func(*cell, *ir.Value)) {
	p.Before(access)
	v := accessed(access)
	switch {
	case access.Def() == gpu.DefStore && len(cells) == 1:
		set(cells[0], p.reinterpret(v, cells[0].t))
		p.Erase(access)
	case access.Def() == gpu.DefStore:
		for i, c := range cells {
			set(c, p.reinterpret(gpu.Extract(p.b(), v, builtin.IntAttr(i)), c.t))
		}
		p.Erase(access)
	case len(cells) == 1:
		p.Replace(access, p.reinterpret(p.valueOf(cells[0]), v.Type()))
	default:
		lanes := make([]*ir.Value, len(cells))
		for i, c := range cells {
			lanes[i] = p.reinterpret(p.valueOf(c), gpu.LaneType(v.Type()))
		}
		p.Replace(access, gpu.Vector(p.b(), lanes...))
	}
}

func (p *promoter) reinterpret(v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return gpu.Bitcast(p.b(), v, t)
}

// passCells makes the branch that ends a block pass values for the new arguments.
func (p *promoter) passCells(block *ir.Block) {
	p.Before(block.Last())
	for i, successor := range block.Successors() {
		if cells := p.args.Get(successor.Block()); cells != nil {
			target := successor.Target()
			for _, c := range cells {
				target.Args = append(target.Args, p.valueOf(c))
			}
			block.Last().SetSuccessor(i, target)
		}
	}
}

// valueOf returns what a cell holds. Where that is undefined, zero will do.
func (p *promoter) valueOf(c *cell) *ir.Value {
	if c.current != nil {
		return c.current
	}
	if _, isOpaque := c.t.(gpu.HeldType); isOpaque {
		return gpu.Undefined(p.b(), c.t)
	}
	lane, count := gpu.LanesOf(c.t)
	if count == 0 {
		return gpu.IntToPtr(p.b(), gpu.Int(p.b(), builtin.U64, 0), c.t)
	}
	return gpu.Constant(p.b(), gpu.Literal(c.t, slices.Repeat([]builtin.Scalar{builtin.ScalarFromBits(lane, 0)}, count)...))
}
