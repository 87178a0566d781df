package ir

import "github.com/gpuopt/gpuopt/internal/graph"

// A CFG is the control-flow graph of a region, with its dominator tree, as it
// was when the CFG was made.
type CFG struct {
	blocks     []*Block
	index      map[*Block]int // nil for a region of one block
	successors graph.Graph

	// These are computed on first use.
	predecessors graph.Graph
	idom         []int
	tree         graph.Graph
	intervals    []graph.Interval
}

// NewCFG returns the control-flow graph of a region.
func NewCFG(region *Region) *CFG {
	g := &CFG{}
	numEdges := 0
	for block := range region.Blocks() {
		g.blocks = append(g.blocks, block)
		numEdges += len(block.Successors())
	}
	g.successors = make(graph.Graph, len(g.blocks))
	if len(g.blocks) < 2 {
		return g
	}
	g.index = make(map[*Block]int, len(g.blocks))
	for i, block := range g.blocks {
		g.index[block] = i
	}
	edges := make([]int, 0, numEdges)
	for i, block := range g.blocks {
		start := len(edges)
		for _, successor := range block.Successors() {
			if to, ok := g.index[successor.block]; ok {
				edges = append(edges, to)
			}
		}
		g.successors[i] = edges[start:]
	}
	return g
}

func (g *CFG) blocksAt(indices []int) []*Block {
	blocks := make([]*Block, len(indices))
	for i, index := range indices {
		blocks[i] = g.blocks[index]
	}
	return blocks
}

// Predecessors returns the blocks that branch to block, once for each edge.
func (g *CFG) Predecessors(block *Block) []*Block { return g.blocksAt(g.predecessorsOf(block)) }

// NumPredecessors returns how many edges lead to block.
func (g *CFG) NumPredecessors(block *Block) int { return len(g.predecessorsOf(block)) }

func (g *CFG) predecessorsOf(block *Block) []int {
	if g.predecessors == nil {
		g.predecessors = g.successors.Reverse()
	}
	return g.predecessors[g.index[block]]
}

// ReversePostorder returns the blocks that can be reached, each after its dominators.
func (g *CFG) ReversePostorder() []*Block { return g.blocksAt(g.successors.ReversePostorder()) }

func (g *CFG) needTree() {
	if g.tree != nil {
		return
	}
	g.idom = g.successors.Dominators()
	g.tree = graph.Tree(g.idom)
	g.intervals = g.tree.Intervals()
}

// IsReachable reports whether control can get from the entry to block.
func (g *CFG) IsReachable(block *Block) bool {
	g.needTree()
	return g.intervals[g.index[block]] != graph.Interval{}
}

// Dominates reports whether every path from the entry to b passes through a.
// A block dominates itself, and every block dominates one that cannot be reached.
func (g *CFG) Dominates(a, b *Block) bool {
	return !g.IsReachable(b) || g.intervals[g.index[a]].Contains(g.intervals[g.index[b]])
}

// ImmediateDominator returns the nearest other block that dominates block. It
// is nil for the entry, and for a block that cannot be reached.
func (g *CFG) ImmediateDominator(block *Block) *Block {
	g.needTree()
	if parent := g.idom[g.index[block]]; parent != graph.None {
		return g.blocks[parent]
	}
	return nil
}

// WalkDominatorTree calls enter with each block that can be reached, then walks
// the blocks that it dominates, then calls leave.
func (g *CFG) WalkDominatorTree(enter, leave func(*Block)) {
	g.needTree()
	g.tree.DepthFirst(func(node, _ int) { enter(g.blocks[node]) }, func(node int) { leave(g.blocks[node]) })
}
