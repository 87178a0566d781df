package transform

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/rewrite"
)

// DCE returns the pass that erases what nothing needs: ops, block arguments and
// blocks. It starts from the ops that must run and keeps what they depend on,
// so values that only feed each other round a loop go too.
func DCE() pass.Pass {
	return pass.Pass{
		Name:    "dce",
		Summary: "erase unneeded ops, block arguments and blocks",
		Run: func(c *pass.Context, root *ir.Operation) error {
			dominance := pass.Dominance.Of(c, root)
			for scope := range root.Scopes() {
				l := liveness{scope: scope, dominance: dominance}
				l.mark()
				l.sweep()
			}
			return nil
		},
	}
}

type liveness struct {
	scope     *ir.Operation
	graphs    []*ir.Region // those of many blocks
	dominance *ir.Dominance
	cfgs      ir.Table[*ir.Block, *ir.CFG]
	ops       ir.Table[*ir.Operation, bool]
	args      ir.Table[*ir.Value, bool]
	pending   []*ir.Value
}

func (l *liveness) mark() {
	l.prepare(l.scope)
	l.keepTerminators(l.scope)
	for op := range l.scope.WalkScope() {
		// A region of many blocks may hold a loop that never ends.
		mayLoop := !op.Has(ir.Isolated) && l.prepare(op)
		if mayLoop || op.Has(ir.Symbol|ir.Isolated) || !op.Has(ir.Terminator) && !op.OwnEffects().IsDroppable() {
			l.keep(op)
		}
	}
	for len(l.pending) > 0 {
		last := len(l.pending) - 1
		value := l.pending[last]
		l.pending = l.pending[:last]
		if op := value.Op(); op != nil {
			l.keep(op)
		} else if seen := l.args.At(value); !*seen {
			*seen = true
			l.keepPassed(value)
		}
	}
}

// keepPassed keeps what branches pass for a block's argument.
func (l *liveness) keepPassed(arg *ir.Value) {
	if cfg := l.cfgs.Get(arg.Block()); cfg != nil {
		for _, edge := range cfg.Edges(arg.Block()) {
			l.pending = append(l.pending, edge.Successor().Arg(arg.Index()))
		}
	}
}

// prepare records the control flow in op, and reports whether there is any.
func (l *liveness) prepare(op *ir.Operation) (found bool) {
	for _, region := range op.Regions() {
		if !region.HasOneBlock() {
			cfg := l.dominance.CFG(region)
			if cfg.HasUnreachable() {
				rewrite.EraseUnreachable(&ir.Rewriter{}, region)
				cfg = ir.NewCFG(region)
			}
			for block := range region.Blocks() {
				l.cfgs.Set(block, cfg)
			}
			l.graphs, found = append(l.graphs, region), true
		}
	}
	return found
}

func (l *liveness) keep(op *ir.Operation) {
	for ; op != l.scope && !l.ops.Get(op); op = op.Parent() {
		l.ops.Set(op, true)
		for i := range op.NumOperands() {
			l.pending = append(l.pending, op.Operand(i))
		}
		if !op.Def().IsRegistered() {
			for _, successor := range op.Successors() {
				l.pending = append(l.pending, successor.Block().Args()...)
			}
		}
		if !op.Has(ir.Isolated) {
			l.keepTerminators(op)
		}
	}
}

func (l *liveness) keepTerminators(op *ir.Operation) {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if last := block.Last(); last != nil && last.Has(ir.Terminator) {
				l.keep(last)
			}
		}
	}
}

func (l *liveness) sweep() {
	for op := range l.scope.WalkScope() {
		if !l.ops.Get(op) {
			op.Erase()
		}
	}
	for _, region := range l.graphs {
		region.RemoveArgs(func(arg *ir.Value) bool { return !l.args.Get(arg) })
	}
}
