package rewrite

import (
	"slices"

	"github.com/gpuopt/gpuopt/ir"
)

// SimplifyControlFlow turns known branches into jumps, skips empty blocks, erases
// unreachable ones and joins chains of them. It reports whether anything changed.
func SimplifyControlFlow(root *ir.Operation) (changed bool) {
	for scope := range root.Scopes() {
		d := &driver{scope: scope, canonicalize: true, rw: &ir.Rewriter{}}
		for round := 0; round < maxRounds && d.simplifyRegions(); round++ {
			changed = true
		}
	}
	return changed
}

// simplifyRegions tidies the control flow in the scope, and reports whether it changed.
func (d *driver) simplifyRegions() (changed bool) {
	tidy := func(op *ir.Operation) {
		for _, region := range op.Regions() {
			if !region.HasOneBlock() && d.simplify(region) {
				changed, d.changed = true, true
			}
		}
	}
	tidy(d.scope)
	for op := range d.scope.WalkScope() {
		if !op.Has(ir.Isolated) {
			tidy(op)
		}
	}
	return changed
}

func (d *driver) simplify(region *ir.Region) bool {
	for block := range region.Blocks() {
		if !region.Op().Def().IsRegistered() || !block.Last().Def().IsRegistered() {
			return false // How it passes control is unknown.
		}
	}
	if !d.canonicalize {
		return EraseUnreachable(d.rw, region)
	}
	changed, cfg := d.foldBranches(region), ir.NewCFG(region)
	if skipEmptyBlocks(cfg) {
		changed, cfg = true, ir.NewCFG(region)
	}
	if eraseUnreachable(d.rw, region, cfg) {
		changed, cfg = true, ir.NewCFG(region)
	}
	changed = d.dropUniformArgs(region, cfg) || changed
	return d.mergeBlocks(cfg) || changed
}

// EraseUnreachable erases the blocks of a region that control cannot get to,
// and reports whether there were any.
func EraseUnreachable(rw *ir.Rewriter, region *ir.Region) (changed bool) {
	return !region.HasOneBlock() && eraseUnreachable(rw, region, ir.NewCFG(region))
}

func eraseUnreachable(rw *ir.Rewriter, region *ir.Region, cfg *ir.CFG) (changed bool) {
	if !cfg.HasUnreachable() {
		return false
	}
	for block := range region.Blocks() {
		if !cfg.IsReachable(block) {
			for op := range block.Backward() {
				rw.Erase(op)
			}
			block.Erase()
		}
	}
	return true
}

// foldBranches turns each branch that has only one way to go into a jump.
func (d *driver) foldBranches(region *ir.Region) (changed bool) {
	for block := range region.Blocks() {
		op := block.Last()
		branch, ok := op.Handle().(ir.Branch)
		if !ok || op.Def().Jumps == nil {
			continue
		}
		successors := op.Successors()
		taken, known := branch.KnownSuccessor()
		if !known {
			taken, known = 0, !slices.ContainsFunc(successors[1:], func(s ir.Successor) bool {
				return s.Block() != successors[0].Block() || !slices.Equal(s.Args(), successors[0].Args())
			})
		}
		if known {
			d.rw.Before(op)
			op.Def().Jumps.BuildJump(&d.rw.Builder, successors[taken].Target())
			d.rw.Erase(op)
			changed = true
		}
	}
	return changed
}

// skipEmptyBlocks sends each branch to a block that only jumps straight on to
// where that goes. Later blocks come first, so a chain is walked once.
func skipEmptyBlocks(cfg *ir.CFG) (changed bool) {
	for _, block := range slices.Backward(cfg.ReversePostorder()) {
		for i, successor := range block.Successors() {
			empty := successor.Block()
			if !onlyJumps(empty) {
				continue
			}
			target := empty.Successors()[0].Target()
			for j, arg := range target.Args {
				if arg.Op() == nil && arg.Block() == empty {
					target.Args[j] = successor.Arg(arg.Index())
				}
			}
			block.Last().SetSuccessor(i, target)
			changed = true
		}
	}
	return changed
}

func onlyJumps(block *ir.Block) bool {
	jump := block.First()
	if !jump.Has(ir.Jump) || jump.Successors()[0].Block() == block {
		return false
	}
	for _, arg := range block.Args() {
		for use := range arg.Uses() {
			if use.User() != jump {
				return false
			}
		}
	}
	return true
}

// dropUniformArgs replaces each block argument that is only ever passed one
// value, or itself, by that value.
func (d *driver) dropUniformArgs(region *ir.Region, cfg *ir.CFG) (changed bool) {
	for _, block := range cfg.ReversePostorder()[1:] {
		for _, arg := range block.Args() {
			if only := onlyValue(arg, cfg.Edges(block)); only != nil {
				d.rw.ReplaceUses(arg, only)
				d.dropped.Set(arg, true)
				changed = true
			}
		}
	}
	if changed {
		region.RemoveArgs(d.dropped.Get)
	}
	return changed
}

func onlyValue(arg *ir.Value, edges []ir.Edge) (only *ir.Value) {
	for _, edge := range edges {
		switch passed := edge.Successor().Arg(arg.Index()); {
		case passed == arg || passed == only:
		case only == nil:
			only = passed
		default:
			return nil
		}
	}
	return only
}

// mergeBlocks joins each block to the one before it, if only that jumps to it.
func (d *driver) mergeBlocks(cfg *ir.CFG) (changed bool) {
	for _, block := range cfg.ReversePostorder() {
		for block.Region() != nil && block.Last().Has(ir.Jump) {
			jump := block.Last()
			next := jump.Successors()[0].Block()
			if len(next.Args()) > 0 || len(cfg.Edges(next)) != 1 {
				break
			}
			d.rw.Erase(jump)
			for op := range next.Ops() {
				op.MoveToEnd(block)
			}
			next.Erase()
			changed = true
		}
	}
	return changed
}
