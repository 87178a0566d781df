package ir

// Traits are the facts about an op that passes and the verifier go by.
type Traits uint32

// The traits. An op that declares no effect, neither by a trait nor as an
// [EffectsProvider], is taken to have them all.
const (
	Pure             Traits = 1 << iota // has no effect: it may be dropped, merged or moved
	Reads                               // has the effect [ReadsMemory]
	Writes                              // has the effect [WritesMemory]
	Allocates                           // has the effect [AllocatesMemory]
	RecursiveEffects                    // has the effects of the ops inside it
	Commutative                         // its first two operands may be swapped
	Terminator                          // ends a block
	Jump                                // a terminator that only branches to its one successor
	Returns                             // a terminator that leaves its region, with its operands
	Implicit                            // a terminator that is not printed where it can be left out
	Isolated                            // its regions use no value from outside
	Symbol                              // defines a name
	MayBeNamed                          // may have a @name, though it needs none
	SymbolTable                         // the symbols directly inside it have distinct names
	SingleBlock                         // each of its regions has one block
	NoTerminator                        // its blocks need no terminator
	Piecewise                           // where a conversion splits its values into parts, it can be done on each part
)

// Effects say what an op does besides giving results.
type Effects uint16

// The effects.
const (
	// ReadsMemory means that the results depend on memory.
	ReadsMemory Effects = 1 << iota
	// WritesMemory means that the op changes memory.
	WritesMemory
	// AllocatesMemory means that each such op gives storage of its own.
	AllocatesMemory
	// Ordered means that the op must run, and in its place: it is volatile, waits,
	// or may not end.
	Ordered
	// Convergent means that threads run the op together, so no pass may change
	// which of them reach it.
	Convergent
	// HiddenState means that the op reads or writes machine state that its
	// operands and results only stand for. It may be dropped, but not merged or moved.
	HiddenState

	// AllEffects are those of an op that nothing is known about. They include any that are added.
	AllEffects = ^Effects(0)
)

// IsDroppable reports whether an op with these effects may go if its results are unused.
func (e Effects) IsDroppable() bool { return e&(WritesMemory|Ordered|Convergent) == 0 }

// OwnEffects returns the effects of op, leaving out those of the ops inside it.
func (op *Operation) OwnEffects() Effects {
	if op.Has(Pure) {
		return 0
	}
	if provider, ok := op.Handle().(EffectsProvider); ok {
		return provider.DeclaredEffects()
	}
	if !op.Has(Reads | Writes | Allocates | RecursiveEffects) {
		return AllEffects
	}
	var effects Effects
	if op.Has(Reads) {
		effects |= ReadsMemory
	}
	if op.Has(Writes) {
		effects |= WritesMemory
	}
	if op.Has(Allocates) {
		effects |= AllocatesMemory
	}
	return effects
}

// IsDead reports whether op can be erased as it stands. It passes over ops with
// regions: to tell for those costs a walk, which the dce pass makes once.
func (op *Operation) IsDead() bool {
	return !op.Has(Terminator|Symbol) && op.Region(0) == nil && !op.IsUsed() && op.OwnEffects().IsDroppable()
}
