package ir

// A Pattern rewrites the ops of one kind, and reports whether it did. When it
// reports false it must have changed nothing.
type Pattern struct {
	// Root is the kind of op to try, or nil for every op.
	Root *OpDef
	// Rewrite is called with the rewriter placed before op.
	Rewrite func(rw *Rewriter, op *Operation) bool
}

// A Rewriter changes IR, and tells a driver which ops to look at again. The
// zero Rewriter tells nobody.
type Rewriter struct {
	Builder
}

// NewRewriter returns a rewriter that calls revisit with each op that is new,
// that changed, or that lost a user.
func NewRewriter(revisit func(*Operation)) *Rewriter {
	return &Rewriter{Builder{created: revisit}}
}

// Changed tells the driver that op was changed in place.
func (rw *Rewriter) Changed(op *Operation) {
	if rw.created != nil && op != nil {
		rw.created(op)
	}
}

// ReplaceUses makes every user of old use replacement instead. A replacement
// with no name takes the old one's.
func (rw *Rewriter) ReplaceUses(old, replacement *Value) {
	for use := range old.Uses() {
		rw.Changed(use.user)
	}
	if replacement.name == "" {
		replacement.name = old.name
	}
	old.ReplaceUses(replacement)
}

// Replace puts values in the place of op's results, and erases op.
func (rw *Rewriter) Replace(op *Operation, values ...*Value) {
	for i := range op.results {
		rw.ReplaceUses(&op.results[i], values[i])
	}
	rw.Erase(op)
}

// Erase erases op, whose results must be unused.
func (rw *Rewriter) Erase(op *Operation) {
	if rw.before == op {
		rw.before = op.next
	}
	for inner := range op.Walk() {
		for use := range inner.Uses() {
			rw.Changed(use.value.Op())
			use.Set(nil)
		}
	}
	op.dissolve()
}

// dissolve takes op and all inside it out of their blocks, so that a driver
// that still holds one of them can see that it is gone.
func (op *Operation) dissolve() {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				inner.dissolve()
			}
		}
	}
	op.Detach()
}

// ReplaceWithBlock replaces op by the ops of a block, which ends in a
// terminator that has [Returns]. The block's arguments become args, and what it
// returns takes the place of op's results.
func (rw *Rewriter) ReplaceWithBlock(op *Operation, block *Block, args ...*Value) {
	for i, arg := range block.args {
		rw.ReplaceUses(arg, args[i])
	}
	for block.first != block.last {
		block.first.MoveBefore(op)
	}
	terminator := block.last
	rw.Replace(op, terminator.Operands()...)
	rw.Erase(terminator)
}

// MoveBlocks moves the blocks of a region to just after a block of another.
// Each terminator among them that has [Returns] is replaced by what leave
// builds, with the rewriter placed before it. It returns the last block moved.
func (rw *Rewriter) MoveBlocks(region *Region, after *Block, leave func(returned []*Value)) *Block {
	for block := range region.Blocks() {
		block.MoveAfter(after)
		after = block
		if terminator := block.last; terminator.Has(Returns) {
			rw.Before(terminator)
			leave(terminator.Operands())
			rw.Erase(terminator)
		}
	}
	return after
}

// SplitAround moves what follows op into a new block, whose arguments take the
// place of op's results. Op is left as the last of its block.
func (rw *Rewriter) SplitAround(op *Operation) *Block {
	rest := op.block.SplitAfter(op)
	rest.loc = op.loc
	for i := range op.results {
		rw.ReplaceUses(&op.results[i], rest.AddArg(op.results[i].typ))
	}
	return rest
}
