package ir

// Numbered is a value, an op or a block. Its ID is small, and differs from that
// of every other of its kind in the nearest enclosing [Isolated] op.
type Numbered interface {
	*Value | *Operation | *Block
	ID() int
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
		const least = 32
		grown := make([]V, max(2*id, least))
		copy(grown, t.entries)
		t.entries = grown
	}
	return &t.entries[id]
}
