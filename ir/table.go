package ir

// Numbered is a value, an op or a block. Its ID is small, and differs from that
// of every other of its kind in the nearest enclosing [Isolated] op.
type Numbered interface {
	*Value | *Operation | *Block
	ID() int
	// numIDs returns how many IDs of its kind have been given out.
	numIDs() int
}

func (op *Operation) numIDs() int { return int(op.scope.numOps) }

func (b *Block) numIDs() int { return int(b.scope.numBlocks) }

func (v *Value) numIDs() int {
	switch {
	case v.op != nil:
		return int(v.op.scope.numValues)
	case v.block != nil:
		return int(v.block.scope.numValues)
	default:
		return 0
	}
}

// A Table maps the values, ops or blocks of one [Isolated] op to a V, much
// faster than a Go map. The zero Table maps everything to the zero V.
type Table[K Numbered, V any] struct {
	entries []V
}

// Get returns the entry for key.
func (t *Table[K, V]) Get(key K) (value V) {
	if id := key.ID(); id < len(t.entries) {
		return t.entries[id]
	}
	return value
}

// Set stores the entry for key.
func (t *Table[K, V]) Set(key K, value V) { *t.At(key) = value }

// At returns where the entry for key is kept, until another key is added.
func (t *Table[K, V]) At(key K) *V {
	id := key.ID()
	if id >= len(t.entries) {
		t.grow(max(key.numIDs(), id+1))
	}
	return &t.entries[id]
}

func (t *Table[K, V]) grow(length int) {
	const spare = 16 // for the few that a pass adds
	if length > cap(t.entries) {
		t.entries = append(make([]V, 0, max(2*len(t.entries), length)+spare), t.entries...)
	}
	t.entries = t.entries[:min(length+spare, cap(t.entries))]
}

// Clear removes every entry, and keeps the room. The table can then serve another [Isolated] op.
func (t *Table[K, V]) Clear() {
	clear(t.entries)
	t.entries = t.entries[:0]
}
