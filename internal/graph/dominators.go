// Package graph holds the algorithms on directed graphs that the compiler
// shares. Nodes are numbered from 0, which is the entry. Nothing here recurses,
// because a function can have millions of blocks.
package graph

import (
	"iter"
	"slices"
)

// None stands for no node.
const None = -1

// A Graph lists the successors of each node.
type Graph [][]int

// Reverse returns the graph of predecessors.
func (g Graph) Reverse() Graph {
	counts, total := make([]int, len(g)), 0
	for _, successors := range g {
		total += len(successors)
		for _, to := range successors {
			counts[to]++
		}
	}
	reversed, edges := make(Graph, len(g)), make([]int, total)
	for node, count := range counts {
		reversed[node], edges = edges[:0:count], edges[count:]
	}
	for from, successors := range g {
		for _, to := range successors {
			reversed[to] = append(reversed[to], from)
		}
	}
	return reversed
}

// DepthFirst walks the nodes that the entry reaches. It calls enter with a node
// and the one that it was reached from, and leave once all below it are done.
// Either may be nil.
func (g Graph) DepthFirst(enter func(node, parent int), leave func(node int)) {
	type frame struct{ node, done int }
	const usual = 32 // so that a small graph's walk allocates nothing
	stack, seen := make([]frame, 0, usual), append(make([]bool, 0, usual), make([]bool, len(g))...)
	push := func(node, parent int) {
		seen[node] = true
		stack = append(stack, frame{node: node})
		if enter != nil {
			enter(node, parent)
		}
	}
	if len(g) > 0 {
		push(0, None)
	}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.done == len(g[top.node]) {
			stack = stack[:len(stack)-1]
			if leave != nil {
				leave(top.node)
			}
			continue
		}
		next := g[top.node][top.done]
		top.done++
		if !seen[next] {
			push(next, top.node)
		}
	}
}

// ReversePostorder returns the nodes that the entry reaches, each after its dominators.
func (g Graph) ReversePostorder() []int {
	order := make([]int, 0, len(g))
	g.DepthFirst(nil, func(node int) { order = append(order, node) })
	slices.Reverse(order)
	return order
}

// Dominators returns the immediate dominator of each node: [None] for the entry
// and for a node that it does not reach. The algorithm is Lengauer and Tarjan's;
// the simpler iterative one is quadratic on a long chain of early exits.
func (g Graph) Dominators() []int {
	n := len(g)
	const arrays = 8
	free := slices.Repeat([]int{None}, arrays*n)
	filled := func() (array []int) {
		array, free = free[:n:n], free[n:]
		return array
	}
	idom, parent, semi, bucket, nextInBucket := filled(), filled(), filled(), filled(), filled()
	f := forest{ancestor: filled(), best: filled(), semi: semi}
	preorder := filled()[:0]
	g.DepthFirst(func(node, from int) {
		parent[node], semi[node], f.best[node] = from, len(preorder), node
		preorder = append(preorder, node)
	}, nil)

	predecessors := g.Reverse()
	for i := len(preorder) - 1; i > 0; i-- {
		node := preorder[i]
		for _, from := range predecessors[node] {
			if semi[from] != None {
				semi[node] = min(semi[node], semi[f.eval(from)])
			}
		}
		owner, up := preorder[semi[node]], parent[node]
		bucket[owner], nextInBucket[node] = node, bucket[owner]
		f.ancestor[node] = up
		for waiting := bucket[up]; waiting != None; waiting = nextInBucket[waiting] {
			idom[waiting] = up
			if best := f.eval(waiting); semi[best] < semi[waiting] {
				idom[waiting] = best
			}
		}
		bucket[up] = None
	}
	for _, node := range preorder[min(1, n):] {
		if idom[node] != preorder[semi[node]] {
			idom[node] = idom[idom[node]]
		}
	}
	return idom
}

// A forest finds the node of least semidominator on the path up from a node.
type forest struct {
	ancestor, best, semi, path []int
}

func (f *forest) eval(node int) int {
	if f.ancestor[node] == None {
		return node
	}
	f.path = f.path[:0]
	for v := node; f.ancestor[f.ancestor[v]] != None; v = f.ancestor[v] {
		f.path = append(f.path, v)
	}
	for _, v := range slices.Backward(f.path) {
		up := f.ancestor[v]
		if f.semi[f.best[up]] < f.semi[f.best[v]] {
			f.best[v] = f.best[up]
		}
		f.ancestor[v] = f.ancestor[up]
	}
	return f.best[node]
}

// Tree returns the graph in which each node leads to those that it is the parent of.
func Tree(parents []int) Graph {
	up := make(Graph, len(parents))
	for node, parent := range parents {
		if parent != None {
			up[node] = parents[node : node+1]
		}
	}
	return up.Reverse()
}

// An Interval is when a walk of a tree enters a node and when it leaves it,
// counted from 1. It is zero for a node that is not in the tree.
type Interval struct{ Enter, Leave int }

// Contains reports whether the node of other is that of i, or lies below it.
func (i Interval) Contains(other Interval) bool {
	return i.Enter <= other.Enter && other.Enter <= i.Leave
}

// Intervals returns the interval of each node of a tree.
func (g Graph) Intervals() []Interval {
	intervals, clock := make([]Interval, len(g)), 0
	g.DepthFirst(
		func(node, _ int) { clock++; intervals[node].Enter = clock },
		func(node int) { intervals[node].Leave = clock },
	)
	return intervals
}

// Frontiers returns the dominance frontier of each node: where what it
// dominates meets what it does not. The entry must reach every node.
func Frontiers(predecessors Graph, idom []int) Graph {
	frontiers := make(Graph, len(idom))
	for owner, node := range FrontierPairs(predecessors, idom) {
		frontiers[owner] = append(frontiers[owner], node)
	}
	return frontiers
}

// FrontierPairs yields each node with each one of its frontier. Loops that nest
// n deep have n*n/2 such pairs.
func FrontierPairs(predecessors Graph, idom []int) iter.Seq2[int, int] {
	return func(yield func(owner, node int) bool) {
		last := make([]int, len(idom)) // the last node of each frontier, plus one
		for node, froms := range predecessors {
			for _, up := range froms {
				for ; up != idom[node] && up != None && last[up] != node+1; up = idom[up] {
					if last[up] = node + 1; !yield(up, node) {
						return
					}
				}
			}
		}
	}
}
