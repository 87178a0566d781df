package lift

import (
	"cmp"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/graph"
	"github.com/gpuopt/gpuopt/ir"
)

// A register is one that is to become values. The carry flag is one too.
type register int32

const carry register = 0

// An ssa puts a function into pruned SSA form, by the method of Cytron and
// others: a block gets an argument for a register where two of its definitions
// meet and it is live. That needs only dominance, so any control flow will do.
type ssa struct {
	registers []registerInfo
	accesses  ir.Table[*ir.Operation, access]

	blocks       []*ir.Block
	indices      ir.Table[*ir.Block, int]
	successors   graph.Graph
	predecessors graph.Graph
	args         [][]register // of each block
	firstOfBody  *ir.Operation
}

type registerInfo struct {
	name      string
	t         ir.Type
	writtenIn []int // blocks
	exposedIn []int // the blocks that read it before they write it
	current   *ir.Value
	undefined *ir.Value
}

// An access is the registers for an op's operands, and for its results.
type access struct{ reads, writes []register }

func newSSA() *ssa {
	return &ssa{registers: []registerInfo{carry: {name: "carry", t: ptx.CarryType{}}}}
}

func (s *ssa) newRegister(name string, t ir.Type) register {
	s.registers = append(s.registers, registerInfo{name: name, t: t})
	return register(len(s.registers) - 1)
}

func (s *ssa) typesOf(registers []register) []ir.Type {
	types := make([]ir.Type, len(registers))
	for i, r := range registers {
		types[i] = s.registers[r].t
	}
	return types
}

func (s *ssa) note(op *ir.Operation, reads, writes []register) {
	s.accesses.Set(op, access{reads, writes})
}

// The dominance frontiers of a function may have this many entries, and more for each block.
const (
	maxFrontiers         = 1 << 22
	maxFrontiersPerBlock = 64
)

// connect gives each op that was noted its operands, and each branch its
// arguments. It reports false if the loops nest too deep for that.
func (s *ssa) connect(region *ir.Region) bool {
	s.buildGraph(region)
	s.findAccesses()
	idom := s.successors.Dominators()
	room := maxFrontiers + maxFrontiersPerBlock*len(s.blocks)
	for range graph.FrontierPairs(s.predecessors, idom) {
		if room--; room < 0 {
			return false
		}
	}
	tree := graph.Tree(idom)
	s.placeArgs(idom, tree)
	s.rename(tree)
	return true
}

func (s *ssa) buildGraph(region *ir.Region) {
	s.blocks = slices.Collect(region.Blocks())
	for i, block := range s.blocks {
		s.indices.Set(block, i)
	}
	s.successors, s.args = make(graph.Graph, len(s.blocks)), make([][]register, len(s.blocks))
	for i, block := range s.blocks {
		for _, edge := range block.Successors() {
			s.successors[i] = append(s.successors[i], s.indices.Get(edge.Block()))
		}
	}
	// Code that cannot be reached is kept too, as if the entry could lead to it.
	reached := make([]bool, len(s.blocks))
	s.successors.DepthFirst(func(block, _ int) { reached[block] = true }, nil)
	for block := range s.blocks {
		if !reached[block] {
			s.successors[0] = append(s.successors[0], block)
		}
	}
	s.predecessors = s.successors.Reverse()
}

func (s *ssa) findAccesses() {
	endsWith := func(blocks []int, block int) bool { return len(blocks) > 0 && blocks[len(blocks)-1] == block }
	for i, block := range s.blocks {
		for op := range block.Ops() {
			a := s.accesses.Get(op)
			for _, r := range a.reads {
				if info := &s.registers[r]; !endsWith(info.writtenIn, i) && !endsWith(info.exposedIn, i) {
					info.exposedIn = append(info.exposedIn, i)
				}
			}
			for _, r := range a.writes {
				if info := &s.registers[r]; !endsWith(info.writtenIn, i) {
					info.writtenIn = append(info.writtenIn, i)
				}
			}
		}
	}
}

func (s *ssa) placeArgs(idom []int, tree graph.Graph) {
	frontiers, order := graph.Frontiers(s.predecessors, idom), tree.Intervals()
	// Each holds the last register, plus one, for which a block had the property.
	writes, live, visited := make([]register, len(s.blocks)), make([]register, len(s.blocks)), make([]register, len(s.blocks))
	for r := range register(len(s.registers)) {
		info, mark := &s.registers[r], r+1
		// Compilers write most registers once, before all their uses.
		if len(info.writtenIn) == 0 || len(info.writtenIn) == 1 && !slices.ContainsFunc(info.exposedIn, func(block int) bool {
			return block == info.writtenIn[0] || !order[info.writtenIn[0]].Contains(order[block])
		}) {
			continue
		}
		for _, block := range info.writtenIn {
			writes[block] = mark
		}
		s.markLive(info.exposedIn, writes, live, mark)
		for queue := info.writtenIn; len(queue) > 0; queue = queue[1:] {
			for _, meeting := range frontiers[queue[0]] {
				if visited[meeting] != mark && live[meeting] == mark {
					visited[meeting], queue = mark, append(queue, meeting)
					s.args[meeting] = append(s.args[meeting], r)
					s.blocks[meeting].AddArg(info.t).SetName(info.name)
				}
			}
		}
	}
}

// markLive marks the blocks at whose start a register is live.
func (s *ssa) markLive(exposedIn []int, writes, live []register, mark register) {
	for _, block := range exposedIn {
		live[block] = mark
	}
	for queue := exposedIn; len(queue) > 0; queue = queue[1:] {
		for _, from := range s.predecessors[queue[0]] {
			if live[from] != mark && writes[from] != mark {
				live[from], queue = mark, append(queue, from)
			}
		}
	}
}

// rename walks down the dominator tree, keeping the value that each register holds.
func (s *ssa) rename(tree graph.Graph) {
	type shadowed struct {
		r     register
		value *ir.Value
	}
	var undo []shadowed
	marks := make([]int, len(s.blocks))
	set := func(registers []register, values []*ir.Value) {
		for i, r := range registers {
			undo = append(undo, shadowed{r, s.registers[r].current})
			s.registers[r].current = values[i].SetName(s.registers[r].name)
		}
	}
	tree.DepthFirst(func(index, _ int) {
		block := s.blocks[index]
		marks[index] = len(undo)
		set(s.args[index], block.Args())
		for op := range block.Ops() {
			a := s.accesses.Get(op)
			op.SetOperands(s.values(a.reads)...)
			set(a.writes, op.Results())
		}
		for i, edge := range block.Successors() {
			block.Last().SetSuccessor(i, ir.To(edge.Block(), s.values(s.args[s.indices.Get(edge.Block())])...))
		}
	}, func(index int) {
		for _, old := range slices.Backward(undo[marks[index]:]) {
			s.registers[old.r].current = old.value
		}
		undo = undo[:marks[index]]
	})
}

func (s *ssa) values(registers []register) []*ir.Value {
	values := make([]*ir.Value, len(registers))
	for i, r := range registers {
		info := &s.registers[r]
		if info.current == nil && info.undefined == nil {
			var b ir.Builder
			b.Before(s.afterHeader())
			info.undefined = ptx.Undef(&b, info.t).SetName(info.name)
		}
		values[i] = cmp.Or(info.current, info.undefined)
	}
	return values
}

func (s *ssa) afterHeader() *ir.Operation {
	if s.firstOfBody == nil {
		for s.firstOfBody = s.blocks[0].First(); ptx.InFunctionHeader(s.firstOfBody); {
			s.firstOfBody = s.firstOfBody.Next()
		}
	}
	return s.firstOfBody
}
