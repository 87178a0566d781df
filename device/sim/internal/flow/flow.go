// Package flow orders the blocks of a control-flow graph so that the lanes of a
// warp come together again after they have parted.
//
// The simulator always runs the lanes that are furthest behind in this order.
// Every block comes after its predecessors, back edges aside, and the blocks of
// a loop are consecutive. So lanes wait at a join for those that can still reach
// it, and at a loop's exit for those that are still in the loop, however the
// producer of the PTX laid the code out.
package flow

import "slices"

// maxDepth bounds the nesting of loops that is looked into, and so the cost.
// Deeper loops still run rightly; their lanes may only stay apart for longer.
const maxDepth = 24

// An Order ranks the blocks of a graph.
type Order struct {
	// Blocks lists those that block 0 reaches.
	Blocks []int
	// Last holds for each block the last block of the loop that it heads, or itself.
	Last []int
}

// Sort orders the graph in which block b has the successors next[b].
func Sort(next [][]int) Order {
	s := sorter{next: next, Order: Order{Last: make([]int, len(next))}, state: make([]state, len(next))}
	s.place([]int{0}, 0)
	return s.Order
}

type sorter struct {
	Order
	next  [][]int
	state []state
}

// A state is a block's part in Tarjan's algorithm. Depth is that of the
// innermost loop known to hold it, or -1 once it is placed or waits to be.
type state struct{ depth, index, low int }

// place appends what roots reach among the blocks at that depth.
func (s *sorter) place(roots []int, depth int) {
	for _, component := range slices.Backward(s.components(roots, depth)) {
		head, body := component[0], component[1:]
		s.Blocks = append(s.Blocks, head)
		if depth == maxDepth {
			s.Blocks = append(s.Blocks, body...)
			for _, b := range body {
				s.Last[b] = b
			}
		} else if len(body) > 0 {
			for _, b := range body {
				s.state[b] = state{depth: depth + 1}
			}
			s.place(s.next[head], depth+1)
		}
		s.Last[head] = s.Blocks[len(s.Blocks)-1]
	}
}

// components returns the strongly connected components in reverse topological
// order, each with the block through which it was entered first.
func (s *sorter) components(roots []int, depth int) (found [][]int) {
	type visit struct{ block, edges, start int }
	var (
		path  []visit
		open  []int
		count int
	)
	enter := func(b int) {
		if st := &s.state[b]; st.depth == depth && st.index == 0 {
			count++
			st.index, st.low = count, count
			path, open = append(path, visit{b, len(s.next[b]), len(open)}), append(open, b)
		}
	}
	for _, root := range slices.Backward(roots) {
		for enter(root); len(path) > 0; {
			v := &path[len(path)-1]
			st := &s.state[v.block]
			if v.edges > 0 {
				// Last edge first, so that the first successor is placed first.
				v.edges--
				enter(s.next[v.block][v.edges])
				continue
			}
			for _, b := range s.next[v.block] {
				if s.state[b].depth == depth {
					st.low = min(st.low, s.state[b].low)
				}
			}
			if st.low == st.index {
				found = append(found, slices.Clone(open[v.start:]))
				for _, b := range open[v.start:] {
					s.state[b].depth = -1
				}
				open = open[:v.start]
			}
			path = path[:len(path)-1]
		}
	}
	return found
}
