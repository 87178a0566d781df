// Package memo remembers what a pure function made of short texts.
package memo

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// maxText is the length of the longest text that is remembered.
const maxText = 128

var seed = maphash.MakeSeed()

// A Cache has a fixed size. Each text has a row of places, and the oldest of a
// full row gives way. The zero Cache is empty, and is safe for concurrent use.
type Cache[V any] struct {
	rows [256][4]atomic.Pointer[entry[V]]
}

type entry[V any] struct {
	hash  uint64
	text  string
	value V
}

// Of returns compute(text). What it is given is a copy, so that the cache holds
// on to no source file, and so that text may lie on the caller's stack.
func (c *Cache[V]) Of(text string, compute func(string) V) V { return c.OfKind(0, text, compute) }

// OfKind is [Cache.Of] for several functions, which kind tells apart.
func (c *Cache[V]) OfKind(kind uint8, text string, compute func(string) V) V {
	if len(text) > maxText {
		return compute(strings.Clone(text))
	}
	hash := maphash.String(seed, text) + uint64(kind) // With the text, it gives the kind back.
	row := &c.rows[hash%uint64(len(c.rows))]
	for i := range row {
		if e := row[i].Load(); e != nil && e.hash == hash && e.text == text {
			return e.value
		}
	}
	e := &entry[V]{hash: hash, text: strings.Clone(text)}
	e.value = compute(e.text)
	for i, moving := 0, e; i < len(row) && moving != nil; i++ {
		moving = row[i].Swap(moving)
	}
	return e.value
}
