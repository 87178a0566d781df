package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/graph"
	"github.com/gpuopt/gpuopt/ir"
)

// A loopNest is the blocks of a region, numbered in reverse postorder, and
// arranged so that units which part meet again as early as they can.
type loopNest struct {
	blocks []*ir.Block
	number map[*ir.Block]int
	isHead []bool
	// inside lists the rest of each loop, by its head, and outside what is in no
	// loop. A loop that lies there is listed as its head.
	inside  graph.Graph
	outside []int
}

// newLoopNest returns nil if a loop can be entered in two places: PTX does not say where units then meet.
func newLoopNest(region *ir.Region) *loopNest {
	cfg := ir.NewCFG(region)
	blocks := cfg.ReversePostorder()
	n := &loopNest{blocks: blocks, number: make(map[*ir.Block]int, len(blocks)), isHead: make([]bool, len(blocks)), inside: make(graph.Graph, len(blocks))}
	for i, block := range blocks {
		n.number[block] = i
	}
	successors, outermost := make(graph.Graph, len(blocks)), make([]int, len(blocks))
	for i, block := range blocks {
		outermost[i] = i
		for _, successor := range block.Successors() {
			successors[i] = append(successors[i], n.number[successor.Block()])
		}
	}
	predecessors := successors.Reverse()
	for head := range slices.Backward(blocks) {
		waiting := slices.DeleteFunc(slices.Clone(predecessors[head]), func(from int) bool { return from < head })
		for n.isHead[head] = len(waiting) > 0; len(waiting) > 0; {
			i := waiting[len(waiting)-1]
			for waiting = waiting[:len(waiting)-1]; outermost[i] != i; i = outermost[i] {
				outermost[i] = outermost[outermost[i]]
			}
			if i < head {
				return nil
			}
			if i != head {
				outermost[i], n.inside[head] = head, append(n.inside[head], i)
				waiting = append(waiting, predecessors[i]...)
			}
		}
		slices.Sort(n.inside[head])
	}
	for i := range blocks {
		if outermost[i] == i {
			n.outside = append(n.outside, i)
		}
	}
	return n
}

// A blockWalk takes a party through the blocks of a region.
type blockWalk struct {
	*trial
	*loopNest
	waiting []party
	// earlier holds who has been to each block. A unit that has left a loop keeps the values that it had there.
	earlier []party
	out     party
	wanted  bool
}

func (t *trial) blocks(region *ir.Region, p party, wanted bool) party {
	nest, known := t.nests[region]
	if !known {
		if t.nests == nil {
			t.nests = map[*ir.Region]*loopNest{}
		}
		nest = newLoopNest(region)
		t.nests[region] = nest
	}
	if nest == nil {
		p.values = nil
		return p
	}
	t.effort -= len(nest.blocks)
	w := blockWalk{trial: t, loopNest: nest, waiting: make([]party, len(nest.blocks)), earlier: make([]party, len(nest.blocks)), wanted: wanted}
	w.waiting[0] = p
	w.inOrder(nest.outside)
	return w.out
}

func (w *blockWalk) take(i int) (p party) {
	p, w.waiting[i] = w.waiting[i], party{}
	return p
}

func (w *blockWalk) inOrder(blocks []int) {
	for _, i := range blocks {
		switch w.effort--; {
		case w.effort <= 0:
			return
		case w.waiting[i].units.isEmpty():
		case w.isHead[i]:
			w.repeat(w.take(i), func(p party) party {
				w.block(i, p)
				w.inOrder(w.inside[i])
				return w.take(i)
			})
		default:
			w.block(i, w.take(i))
		}
	}
}

func (w *blockWalk) block(i int, p party) {
	block, earlier := w.loopNest.blocks[i], &w.earlier[i]
	if gone := earlier.units.without(&p.units); !gone.isEmpty() {
		p.values = w.mix(*earlier, p, false)
	}
	earlier.units, earlier.values = earlier.units.union(&p.units), p.values
	w.visit(block, &p)

	last := block.Last()
	if p.values = nil; last.Has(ir.Returns) {
		if w.wanted {
			p.values = w.allValues(last.Operands())
		}
		w.join(&w.out, p)
	}
	ways := [2]party{p, p}
	if branch, ok := last.Handle().(gpu.CondBrOp); ok {
		ways[0], ways[1] = w.part(p, w.values(branch.Condition()), branching{op: last, condition: branch.Condition()})
	} else if len(last.Successors()) > 1 {
		w.doubts++
	}
	for way, successor := range last.Successors() {
		if going := ways[min(way, 1)]; !going.units.isEmpty() {
			going.values = w.allValues(successor.Args())
			w.join(&w.waiting[w.number[successor.Block()]], going)
		}
	}
}
