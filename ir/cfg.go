package ir

import "github.com/gpuopt/gpuopt/internal/graph"

// A CFG is the control-flow graph of a region, with its dominator tree, as it
// was when the CFG was made.
type CFG struct {
	blocks     []*Block
	indices    []int // into blocks, by each block's number in the region
	successors graph.Graph

	// These are computed on first use.
	edges     [][]Edge
	order     []*Block
	idom      []int
	tree      graph.Graph
	intervals []graph.Interval
}

// An Edge is one successor of the op that ends a block.
type Edge struct {
	From  *Block
	Index int
}

// Successor returns where the edge leads, with the values that it passes.
func (e Edge) Successor() Successor { return e.From.Successors()[e.Index] }

// NewCFG returns the control-flow graph of a region.
func NewCFG(region *Region) *CFG {
	numBlocks, numEdges := 0, 0
	for block := region.first; block != nil; block = block.next {
		numBlocks, numEdges = numBlocks+1, numEdges+len(block.Successors())
	}
	numbers := make([]int, int(region.numBlocks)+numEdges)
	g := &CFG{blocks: make([]*Block, 0, numBlocks), indices: numbers[numEdges:], successors: make(graph.Graph, numBlocks)}
	for block := region.first; block != nil; block = block.next {
		g.indices[block.number], g.blocks = len(g.blocks), append(g.blocks, block)
	}
	edges := numbers[:0]
	for i, block := range g.blocks {
		start := len(edges)
		for _, successor := range block.Successors() {
			if to := successor.block; to != nil && to.region == region {
				edges = append(edges, g.index(to))
			}
		}
		g.successors[i] = edges[start:]
	}
	return g
}

func (g *CFG) index(block *Block) int { return g.indices[block.number] }

// Edges returns the edges that lead to block. Do not change the slice.
func (g *CFG) Edges(block *Block) []Edge {
	if g.edges == nil {
		counts, total := make([]int, len(g.blocks)), 0
		for _, successors := range g.successors {
			for _, to := range successors {
				counts[to], total = counts[to]+1, total+1
			}
		}
		all := make([]Edge, total)
		g.edges = make([][]Edge, len(g.blocks))
		for i, count := range counts {
			g.edges[i], all = all[:0:count], all[count:]
		}
		for from, successors := range g.successors {
			for i, to := range successors {
				g.edges[to] = append(g.edges[to], Edge{g.blocks[from], i})
			}
		}
	}
	return g.edges[g.index(block)]
}

// ReversePostorder returns the blocks that can be reached, each after its
// dominators. Do not change the slice.
func (g *CFG) ReversePostorder() []*Block {
	if g.order == nil {
		order, start := make([]*Block, len(g.blocks)), len(g.blocks)
		g.successors.DepthFirst(nil, func(node int) {
			start--
			order[start] = g.blocks[node]
		})
		g.order = order[start:]
	}
	return g.order
}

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
	return g.intervals[g.index(block)] != graph.Interval{}
}

// HasUnreachable reports whether there is a block that control cannot get to.
func (g *CFG) HasUnreachable() bool { return len(g.ReversePostorder()) < len(g.blocks) }

// Dominates reports whether every path from the entry to b passes through a.
// A block dominates itself, and every block dominates one that cannot be reached.
func (g *CFG) Dominates(a, b *Block) bool {
	return !g.IsReachable(b) || g.intervals[g.index(a)].Contains(g.intervals[g.index(b)])
}

// ImmediateDominator returns the nearest other block that dominates block. It
// is nil for the entry, and for a block that cannot be reached.
func (g *CFG) ImmediateDominator(block *Block) *Block {
	g.needTree()
	if parent := g.idom[g.index(block)]; parent != graph.None {
		return g.blocks[parent]
	}
	return nil
}

// walkDominatorTree calls enter with each block that can be reached, then walks
// the blocks that it dominates, then calls leave.
func (g *CFG) walkDominatorTree(enter, leave func(*Block)) {
	g.needTree()
	g.tree.DepthFirst(func(node, _ int) { enter(g.blocks[node]) }, func(node int) { leave(g.blocks[node]) })
}
