package isa

import "strings"

// Effects is the set of things that an instruction does besides computing its
// results from its operands. An instruction with none may be dropped, merged
// and moved freely.
type Effects uint16

// The effects.
const (
	// ReadsMemory: the results depend on memory.
	ReadsMemory Effects = 1 << iota
	// WritesMemory: memory changes, now or asynchronously.
	WritesMemory
	// Ordered: never dropped, merged or moved past another effect, even if its
	// results are unused. Clocks, volatile and acquiring loads, fences and
	// barriers are ordered.
	Ordered
	// Convergent: what it does depends on which threads execute it together.
	Convergent
	// ReadsCarry: the carry flag is an input.
	ReadsCarry
	// WritesCarry: the carry flag is an output.
	WritesCarry
	// ControlFlow: unless its guard is false, the next instruction does not
	// follow. That is bra, brx, ret, exit and trap, but not call.
	ControlFlow
)

var effectWords = [...]string{"reads", "writes", "ordered", "convergent", "carry-in", "carry-out", "control"}

// Has reports whether e holds any of the effects in some.
func (e Effects) Has(some Effects) bool { return e&some != 0 }

// String lists the effects, such as "reads ordered", or returns "pure".
func (e Effects) String() string {
	var words []string
	for i, word := range effectWords {
		if e.Has(1 << i) {
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return "pure"
	}
	return strings.Join(words, " ")
}
