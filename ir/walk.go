package ir

import "iter"

// Walk yields op and every op inside it, each before what it holds. The loop
// may erase the op at hand, and the walk then passes over what it held.
func (op *Operation) Walk() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		if yield(op) {
			op.walkInside(yield, 0)
		}
	}
}

// WalkScope yields the ops inside op as [Operation.Walk] does, but not op
// itself, and it does not enter the [Isolated] ops that it yields. One [Table]
// serves for all that it yields.
func (op *Operation) WalkScope() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { op.walkInside(yield, Isolated) }
}

// Scopes yields op, and every [Isolated] op inside it.
func (op *Operation) Scopes() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for inner := range op.Walk() {
			if (inner == op || inner.Has(Isolated)) && !yield(inner) {
				return
			}
		}
	}
}

func (op *Operation) walkInside(yield func(*Operation) bool, closed Traits) bool {
	for _, region := range op.Regions() {
		for block := region.first; block != nil; block = block.next {
			for inner := block.first; inner != nil; {
				next := inner.next
				if !yield(inner) {
					return false
				}
				if inner.rare != nil && inner.block != nil && !inner.Has(closed) && !inner.walkInside(yield, closed) {
					return false
				}
				inner = next
			}
		}
	}
	return true
}

// Children yields the ops directly inside op. The loop may erase the op at hand.
func (op *Operation) Children() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for _, region := range op.Regions() {
			for block := range region.Blocks() {
				for child := range block.Ops() {
					if !yield(child) {
						return
					}
				}
			}
		}
	}
}
