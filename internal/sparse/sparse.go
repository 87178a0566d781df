// Package sparse has a side table for large entries that only some keys have.
package sparse

import "github.com/gpuopt/gpuopt/ir"

const chunkLength = 16

// A Table is an [ir.Table] that spends four bytes on a key with no entry.
type Table[K ir.Numbered, V any] struct {
	places ir.Table[K, int32] // counted from 1
	chunks []*[chunkLength]V
	length int32
}

// Get returns the entry for key.
func (t *Table[K, V]) Get(key K) (value V) {
	if i := t.places.Get(key) - 1; i >= 0 {
		return t.chunks[i/chunkLength][i%chunkLength]
	}
	return value
}

// Set stores the entry for key.
func (t *Table[K, V]) Set(key K, value V) { *t.At(key) = value }

// At returns where the entry for key is kept.
func (t *Table[K, V]) At(key K) *V {
	place := t.places.At(key)
	if *place == 0 {
		if int(t.length) == len(t.chunks)*chunkLength {
			t.chunks = append(t.chunks, new([chunkLength]V))
		}
		t.length++
		*place = t.length
	}
	return &t.chunks[(*place-1)/chunkLength][(*place-1)%chunkLength]
}

// Clear removes every entry, and keeps the room.
func (t *Table[K, V]) Clear() {
	for _, chunk := range t.chunks[:(t.length+chunkLength-1)/chunkLength] {
		clear(chunk[:])
	}
	t.places.Clear()
	t.length = 0
}
