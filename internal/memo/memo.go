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

// A Cache has a fixed size, and each text may live in either of two
// neighbouring places. The zero Cache is empty, and is safe for concurrent use.
type Cache[V any] struct {
	places [1024]atomic.Pointer[entry[V]]
}

type entry[V any] struct {
	text  string
	value V
}

// Of returns compute(text). What it is given is a copy, so that the cache holds
// on to no source file, and so that text may lie on the caller's stack.
func (c *Cache[V]) Of(text string, compute func(string) V) V {
	if len(text) > maxText {
		return compute(strings.Clone(text))
	}
	place := maphash.String(seed, text) % uint64(len(c.places))
	for _, i := range [...]uint64{place, place ^ 1} {
		if e := c.places[i].Load(); e != nil && e.text == text {
			return e.value
		}
	}
	e := &entry[V]{text: strings.Clone(text)}
	e.value = compute(e.text)
	c.places[place^1].Store(c.places[place].Swap(e))
	return e.value
}
