package ir

// A Successor is a block that a terminator may branch to, with the values that
// it passes for the block's arguments.
type Successor struct {
	block *Block
	args  []Use
}

// Block returns the block that is branched to.
func (s Successor) Block() *Block { return s.block }

// NumArgs returns how many values are passed.
func (s Successor) NumArgs() int { return len(s.args) }

// Arg returns the value that is passed for argument i.
func (s Successor) Arg(i int) *Value { return s.args[i].value }

// Args returns the values that are passed, in a new slice.
func (s Successor) Args() []*Value { return valuesOf(s.args) }

// Target returns the block and the values, to build another branch with.
func (s Successor) Target() Target { return Target{s.block, s.Args()} }

// A Target describes a [Successor] that is to be made.
type Target struct {
	Block *Block
	Args  []*Value
}

// To returns the target that passes args to block.
func To(block *Block, args ...*Value) Target { return Target{block, args} }

// Successors returns the successors of op. Do not change the slice.
func (op *Operation) Successors() []Successor {
	if op == nil || op.rare == nil {
		return nil
	}
	return op.rare.successors
}

// AddSuccessors gives op more successors.
func (op *Operation) AddSuccessors(targets ...Target) {
	rare := op.needRareParts()
	if rare.successors == nil {
		rare.successors = op.scope.successors.Take(len(targets))[:0]
	}
	for _, target := range targets {
		rare.successors = append(rare.successors, Successor{target.Block, op.reuse(nil, target.Args)})
	}
}

// SetSuccessor changes successor i.
func (op *Operation) SetSuccessor(i int, target Target) {
	successor := &op.rare.successors[i]
	*successor = Successor{target.Block, op.reuse(successor.args, target.Args)}
}
