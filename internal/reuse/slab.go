// Package reuse lets one compilation work in the memory of the last. Allocating,
// and the collecting that it causes, would otherwise take half of the time.
package reuse

import (
	"math/bits"
	"sync"
)

// The length of a chunk is a power of two within these bounds. Chunks grow with
// use, so that a module of many small functions wastes little.
const (
	minChunk = 1 << 2
	maxChunk = 1 << maxOrder
	maxOrder = 7
)

// maxTracked bounds the elements that a slab can give back. Later ones are left
// to the collector, which can then free the dead ones of a large function.
const maxTracked = 1 << 14

// A Slab hands out small zeroed slices of larger ones. The zero Slab is ready to use.
type Slab[T any] struct {
	free  []T
	last  *chunk[T]
	taken int
}

type chunk[T any] struct {
	elements []T
	previous *chunk[T]
	pool     *Pool[chunk[T]]
}

// chunkPools has the pools for each length of chunk, by a nil pointer to the element.
var chunkPools sync.Map

func poolsOf[T any]() *[maxOrder + 1]Pool[chunk[T]] {
	pools, found := chunkPools.Load((*T)(nil))
	if !found {
		pools, _ = chunkPools.LoadOrStore((*T)(nil), new([maxOrder + 1]Pool[chunk[T]]))
	}
	return pools.(*[maxOrder + 1]Pool[chunk[T]])
}

// Take returns n zeroed elements.
func (s *Slab[T]) Take(n int) []T {
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.refill(n)
	}
	elements := s.free[:n:n]
	s.free, s.taken = s.free[n:], s.taken+n
	return elements
}

// New returns one zeroed element.
func (s *Slab[T]) New() *T { return &s.Take(1)[0] }

// Append is the builtin, but grows list within the slab.
func (s *Slab[T]) Append(list []T, element T) []T {
	if len(list) == cap(list) {
		list = append(s.Take(max(2*len(list), 1))[:0], list...)
	}
	return append(list, element)
}

func (s *Slab[T]) refill(n int) {
	if n > maxChunk || s.taken > maxTracked {
		s.free = make([]T, max(n, maxChunk))
		return
	}
	order := bits.Len(uint(max(n, minChunk, min(s.taken/3, maxChunk)) - 1))
	pool := &poolsOf[T]()[order]
	c := pool.Get()
	if c.elements == nil {
		c.elements, c.pool = make([]T, 1<<order), pool
	}
	s.free, s.last, c.previous = c.elements, c, s.last
}

// Recycle gives all that was handed out to other slabs. Nothing may use it any more.
func (s *Slab[T]) Recycle() {
	for s.last != nil {
		c := s.last
		s.last, c.previous = c.previous, nil
		clear(c.elements)
		c.pool.Put(c)
	}
	*s = Slab[T]{}
}
