// Package rewrite applies patterns and folds to IR until none applies.
//
// An [ir.Pattern] looks at one op, and changes the IR through the rewriter that it is given,
// so that [Apply] knows what to look at again. To replace every op of a dialect, or to
// change types, use package convert.
package rewrite

import (
	"context"

	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/ir"
)

// Options say what the driver does besides applying its patterns. It always
// folds, erases dead ops and erases blocks that cannot be reached.
type Options struct {
	Patterns []ir.Pattern
	// Canonicalize also applies each op's [ir.Canonicalizer], puts constants on the
	// right of commutative ops, and simplifies control flow.
	Canonicalize bool
}

const (
	// maxRounds bounds the turns between rewriting ops and simplifying control
	// flow. Each costs a walk, and stopping early only leaves valid IR less simple.
	maxRounds = 8
	// rewritesPerOp bounds the work of patterns that undo each other.
	rewritesPerOp = 100
)

// Apply rewrites what is inside root, and reports whether anything changed. It
// fails if ctx is cancelled, or if the patterns do not come to an end.
func Apply(ctx context.Context, root *ir.Operation, options Options) (changed bool, err error) {
	patterns := map[*ir.OpDef][]ir.Pattern{}
	for _, pattern := range options.Patterns {
		patterns[pattern.Root] = append(patterns[pattern.Root], pattern)
	}
	for scope := range root.Scopes() {
		d := spareDrivers.Get()
		d.scope, d.patterns, d.canonicalize = scope, patterns, options.Canonicalize
		d.rw = ir.NewRewriter(d.revisit)
		if err := d.run(ctx); err != nil {
			return true, err
		}
		changed = changed || d.changed
		d.recycle()
	}
	return changed, nil
}

// A driver rewrites one isolated op. It visits each op once, in order, and
// again whenever something next to it changes.
type driver struct {
	scope        *ir.Operation
	patterns     map[*ir.OpDef][]ir.Pattern
	canonicalize bool

	rw      *ir.Rewriter
	queue   []*ir.Operation
	queued  ir.Table[*ir.Operation, *ir.Operation]
	dropped ir.Table[*ir.Value, bool] // the arguments of blocks that are to go
	budget  int
	changed bool
}

var spareDrivers reuse.Pool[driver]

func (d *driver) recycle() {
	d.queued.Clear()
	d.dropped.Clear()
	*d = driver{queue: reuse.Emptied(d.queue), queued: d.queued, dropped: d.dropped}
	spareDrivers.Put(d)
}

func (d *driver) revisit(op *ir.Operation) {
	// The table holds the op itself, because one inside an erased isolated op may share its ID.
	if entry := d.queued.At(op); *entry != op {
		*entry, d.queue = op, append(d.queue, op)
	}
}

func (d *driver) run(ctx context.Context) error {
	d.simplifyRegions()
	for op := range d.scope.WalkScope() {
		d.revisit(op)
	}
	d.budget = rewritesPerOp * (len(d.queue) + rewritesPerOp)
	for range maxRounds {
		if err := d.drain(ctx); err != nil {
			return err
		}
		if !d.simplifyRegions() {
			break
		}
	}
	return nil
}

func (d *driver) drain(ctx context.Context) error {
	const checkEvery = 4096
	for i := 0; i < len(d.queue); i++ { //nolint:intrange // The queue grows.
		if i%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		op := d.queue[i]
		d.queued.Set(op, nil)
		if op.Block() == nil || !d.rewrite(op) {
			continue
		}
		d.changed = true
		if d.budget--; d.budget < 0 {
			return op.Errorf("is rewritten again and again: some patterns undo each other")
		}
	}
	d.queue = reuse.Emptied(d.queue)
	return nil
}

func (d *driver) rewrite(op *ir.Operation) bool {
	if op.IsDead() {
		d.rw.Erase(op)
		return true
	}
	d.rw.Before(op)
	swapped := d.canonicalize && putConstantRight(op)
	if Fold(d.rw, op) {
		return true
	}
	if canonicalizer, ok := op.Handle().(ir.Canonicalizer); ok && d.canonicalize && canonicalizer.Canonicalize(d.rw) {
		return true
	}
	if len(d.patterns) == 0 {
		return swapped
	}
	for _, root := range [...]*ir.OpDef{op.Def(), nil} {
		for _, pattern := range d.patterns[root] {
			if pattern.Rewrite(d.rw, op) {
				return true
			}
		}
	}
	return swapped
}

func putConstantRight(op *ir.Operation) bool {
	if !op.Has(ir.Commutative) || op.Operand(0).Constant() == nil || op.Operand(1).Constant() != nil {
		return false
	}
	left, right := op.Operand(0), op.Operand(1)
	op.SetOperand(0, right)
	op.SetOperand(1, left)
	return true
}

// Fold replaces op by what it folds to, and reports whether it did.
func Fold(rw *ir.Rewriter, op *ir.Operation) bool {
	folder, ok := op.Handle().(ir.Folder)
	if !ok {
		return false
	}
	folded := folder.Fold()
	if constants := op.Def().Constants; folded.Constant != nil && constants != nil {
		rw.Before(op)
		folded.Value = constants.BuildConstant(&rw.Builder, folded.Constant, op.Result(0).Type())
	}
	if folded.Value == nil {
		return false
	}
	rw.Replace(op, folded.Value)
	return true
}
