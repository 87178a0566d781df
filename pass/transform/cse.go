package transform

import (
	"hash/maphash"
	"slices"

	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// CSE returns the pass that replaces an op by an equivalent one that dominates it.
//
// Two ops are equivalent if they are of one kind, have no regions, and have the
// same operands, attributes and result types. Attributes compare by their bits,
// so 0.0 is not -0.0. The ops must have no effects, or else only read memory,
// in one block, with nothing between them that may change it.
func CSE() pass.Pass {
	return pass.Pass{
		Name:    "cse",
		Summary: "merge ops that compute the same",
		Run: func(c *pass.Context, root *ir.Operation) error {
			e := spareEliminators.Get()
			e.dominance, e.seed = pass.Dominance.Of(c, root), maphash.MakeSeed()
			if e.available == nil {
				e.available = map[expression]*ir.Operation{}
			}
			for scope := range root.Scopes() {
				e.regions(scope) // It leaves nothing available.
			}
			*e = eliminator{available: e.available, added: e.added, marks: e.marks}
			spareEliminators.Put(e)
			pass.Dominance.Preserve(c)
			return nil
		},
	}
}

// An expression is what ops are looked up by. Two that share one may still differ.
type expression struct {
	def   *ir.OpDef
	hash  uint64
	epoch int // of memory, for an op that reads it; else 0
}

type eliminator struct {
	dominance *ir.Dominance
	seed      maphash.Seed
	rw        ir.Rewriter
	available map[expression]*ir.Operation
	added     []expression // in order, to forget on leaving a block
	marks     []int
	epoch     int
}

var spareEliminators reuse.Pool[eliminator]

func (e *eliminator) regions(op *ir.Operation) {
	for _, region := range op.Regions() {
		e.dominance.WalkTree(region, e.enter, e.leave)
	}
}

func (e *eliminator) enter(block *ir.Block) {
	e.marks = append(e.marks, len(e.added))
	e.epoch++
	for op := range block.Ops() {
		switch effects := op.OwnEffects(); {
		case op.Region(0) != nil:
			if op.Def().IsRegistered() && !op.Has(ir.Isolated) {
				e.regions(op)
			}
			e.epoch++
		case effects&^ir.ReadsMemory != 0:
			e.epoch++
		case op.NumResults() > 0 && !op.Has(ir.Terminator|ir.Symbol):
			e.merge(op, effects)
		}
	}
}

func (e *eliminator) leave(*ir.Block) {
	mark := e.marks[len(e.marks)-1]
	for _, key := range e.added[mark:] {
		delete(e.available, key)
	}
	e.added, e.marks = e.added[:mark], e.marks[:len(e.marks)-1]
}

func (e *eliminator) merge(op *ir.Operation, effects ir.Effects) {
	key := expression{def: op.Def(), hash: e.hash(op)}
	if effects != 0 {
		key.epoch = e.epoch
	}
	switch earlier := e.available[key]; {
	case earlier == nil:
		e.available[key], e.added = op, append(e.added, key)
	case equivalent(earlier, op):
		e.rw.Replace(op, earlier.Results()...)
	}
}

func (e *eliminator) hash(op *ir.Operation) uint64 {
	const prime = 0x9E3779B97F4A7C15
	hash := maphash.Comparable(e.seed, op.Result(0).Type())
	for i := range op.NumOperands() {
		hash = (hash ^ uint64(orderedOperand(op, i).ID())) * prime
		hash ^= hash >> 32
	}
	for _, attr := range op.Attrs() {
		hash = (hash ^ maphash.Comparable(e.seed, attr)) * prime
	}
	return hash
}

// orderedOperand returns operand i, with those that commute in a fixed order.
func orderedOperand(op *ir.Operation, i int) *ir.Value {
	if i < 2 && op.Has(ir.Commutative) && op.Operand(0).ID() > op.Operand(1).ID() {
		return op.Operand(1 - i)
	}
	return op.Operand(i)
}

func equivalent(a, b *ir.Operation) bool {
	if a.NumOperands() != b.NumOperands() || a.NumResults() != b.NumResults() || !slices.Equal(a.Attrs(), b.Attrs()) {
		return false
	}
	for i := range a.NumOperands() {
		if orderedOperand(a, i) != orderedOperand(b, i) {
			return false
		}
	}
	for i := range a.NumResults() {
		if a.Result(i).Type() != b.Result(i).Type() {
			return false
		}
	}
	return true
}
