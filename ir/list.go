package ir

import "iter"

const listFanOut = 4

// A List is an immutable sequence that compares with ==, which a slice does
// not. Types and attributes hold their sequences in one. The zero List is empty.
type List[T comparable] struct {
	length int
	// root is a tree of arrays, [listFanOut]T at the leaves and [listFanOut]any
	// above. Go compares arrays in interfaces by content, so there is no table
	// of interned lists to share, lock or leak.
	root any
}

// NewList returns the list of those elements.
func NewList[T comparable](elements ...T) List[T] {
	if len(elements) == 0 {
		return List[T]{}
	}
	level := groupsOf(elements)
	for len(level) > 1 {
		level = groupsOf(level)
	}
	return List[T]{len(elements), level[0]}
}

func groupsOf[T any](elements []T) []any {
	groups := make([]any, 0, (len(elements)+listFanOut-1)/listFanOut)
	for len(elements) > 0 {
		var group [listFanOut]T
		elements = elements[copy(group[:], elements):]
		groups = append(groups, group)
	}
	return groups
}

// Len returns the number of elements.
func (l List[T]) Len() int { return l.length }

// At returns element i, or the zero value if there is none.
func (l List[T]) At(i int) (element T) {
	if i < 0 || i >= l.length {
		return element
	}
	span := 1
	for span*listFanOut < l.length {
		span *= listFanOut
	}
	node := l.root
	for ; span > 1; span /= listFanOut {
		node = node.([listFanOut]any)[i/span%listFanOut]
	}
	return node.([listFanOut]T)[i%listFanOut]
}

// All yields each index and element.
func (l List[T]) All() iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for i := range l.length {
			if !yield(i, l.At(i)) {
				return
			}
		}
	}
}

// Slice returns the elements in a new slice.
func (l List[T]) Slice() []T {
	elements := make([]T, l.length)
	for i := range elements {
		elements[i] = l.At(i)
	}
	return elements
}
