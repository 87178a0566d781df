package race

// A Clock is a set of events: for each thread of the launch, those up to some
// time. The zero Clock is empty.
//
// A launch may have millions of threads, of which a clock knows few and shares
// most with other clocks. So it is an immutable trie with a leaf for each warp,
// and joining two skips whatever they share.
type Clock struct{ root *node }

const (
	fanBits = 4
	fan     = 1 << fanBits
)

// A node is an inner node, which uses kids, or a leaf, which uses times.
type node struct {
	kids  [fan]*node
	times [warpSize]uint32
}

// leafKey numbers the leaves.
func leafKey(block uint32, warp int) uint64 { return uint64(block)<<warpBits | uint64(warp) }

// time returns the latest time that n holds for a lane of a leaf. The trie has
// that many levels of inner nodes.
func (n *node) time(levels int, key uint64, lane int) uint32 {
	for ; n != nil && levels > 0; levels-- {
		n = n.kids[key>>((levels-1)*fanBits)%fan]
	}
	if n == nil {
		return 0
	}
	return n.times[lane]
}

// raise returns a trie in which some lanes of a leaf are at least at time.
func (n *node) raise(levels int, key uint64, lanes, time uint32) *node {
	raised := new(node)
	if n != nil {
		*raised = *n
	}
	if levels > 0 {
		kid := &raised.kids[key>>((levels-1)*fanBits)%fan]
		*kid = (*kid).raise(levels-1, key, lanes, time)
		return raised
	}
	for lane := range each(lanes) {
		raised.times[lane] = max(raised.times[lane], time)
	}
	return raised
}

// join returns the union of two tries, which is one of the two if it can be.
func join(levels int, a, b *node) *node {
	if a == b || b == nil {
		return a
	}
	if a == nil {
		return b
	}
	var union node
	if levels > 0 {
		for i := range union.kids {
			union.kids[i] = join(levels-1, a.kids[i], b.kids[i])
		}
	} else {
		for i := range union.times {
			union.times[i] = max(a.times[i], b.times[i])
		}
	}
	switch union {
	case *a:
		return a
	case *b:
		return b
	}
	return new(union)
}
