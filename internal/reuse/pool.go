package reuse

import "sync"

// A Pool is a [sync.Pool] of one type. The zero Pool is ready to use.
type Pool[T any] struct{ pool sync.Pool }

// Get returns a T that was put back, or else a zero one.
func (p *Pool[T]) Get() *T {
	if spare, ok := p.pool.Get().(*T); ok {
		return spare
	}
	return new(T)
}

// Put gives back a T that has been emptied.
func (p *Pool[T]) Put(spare *T) { p.pool.Put(spare) }

// Emptied returns list with no elements and the same room, and no pointers left in that.
func Emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}
