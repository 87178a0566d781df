package ir

import (
	"iter"
	"slices"
)

// A Region is a control-flow graph of blocks inside an op. Control enters at
// the first block, which nothing may branch to.
type Region struct {
	op          *Operation
	first, last *Block
	scope       *scope
	numBlocks   int32 // how many it has ever held
}

// Op returns the op that holds r.
func (r *Region) Op() *Operation { return r.op }

// Entry returns the first block, or nil if r is nil or empty.
func (r *Region) Entry() *Block {
	if r == nil {
		return nil
	}
	return r.first
}

// Params returns the arguments of the entry block. Do not change the slice.
func (r *Region) Params() []*Value {
	if entry := r.Entry(); entry != nil {
		return entry.args
	}
	return nil
}

// HasOneBlock reports whether r has exactly one block.
func (r *Region) HasOneBlock() bool { return r.first != nil && r.first == r.last }

// Blocks yields the blocks in order. The loop may erase or move the block at hand.
func (r *Region) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for block := r.Entry(); block != nil; {
			next := block.next
			if !yield(block) {
				return
			}
			block = next
		}
	}
}

// AddBlock adds a block at the end of r, with arguments of those types.
func (r *Region) AddBlock(args ...Type) *Block { return r.AddBlockAfter(r.last, args...) }

// AddBlockAfter adds a block after another of r, or first if that is nil.
func (r *Region) AddBlockAfter(after *Block, args ...Type) *Block {
	block := r.scope.blocks.New()
	r.insert(block, after)
	for _, t := range args {
		block.AddArg(t)
	}
	return block
}

func (r *Region) insert(block, after *Block) {
	if block.scope != r.scope {
		r.scope.adoptBlock(block)
	}
	block.number, r.numBlocks = r.numBlocks, r.numBlocks+1
	block.region, block.previous, block.next = r, after, *r.linkAfter(after)
	*r.linkBefore(block.next) = block
	*r.linkAfter(after) = block
}

// linkAfter returns the link to what follows block. A nil block is the region's start.
func (r *Region) linkAfter(block *Block) **Block {
	if block == nil {
		return &r.first
	}
	return &block.next
}

// linkBefore returns the link to what precedes block. A nil block is the region's end.
func (r *Region) linkBefore(block *Block) **Block {
	if block == nil {
		return &r.last
	}
	return &block.previous
}

// RemoveArgs removes the arguments for which remove is true from every block
// but the entry, with the values that branches pass for them.
func (r *Region) RemoveArgs(remove func(arg *Value) bool) {
	for block := range r.Blocks() {
		for i, successor := range block.Successors() {
			if !slices.ContainsFunc(successor.block.args, remove) {
				continue
			}
			var kept []*Value
			for j, arg := range successor.block.args {
				if !remove(arg) {
					kept = append(kept, successor.Arg(j))
				}
			}
			block.last.SetSuccessor(i, Target{successor.block, kept})
		}
	}
	for block := range r.Blocks() {
		if block != r.first && slices.ContainsFunc(block.args, remove) {
			block.RemoveArgs(remove)
		}
	}
}
