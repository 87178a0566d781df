package rewrite

import (
	"slices"

	"github.com/gpuopt/gpuopt/ir"
)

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
	changed := d.foldBranches(region)
	changed = d.skipEmptyBlocks(region) || changed
	changed = EraseUnreachable(d.rw, region) || changed
	changed = d.dropUniformArgs(region) || changed
	return d.mergeBlocks(region) || changed
}

// EraseUnreachable erases the blocks of a region that control cannot get to,
// and reports whether there were any.
func EraseUnreachable(rw *ir.Rewriter, region *ir.Region) (changed bool) {
	if region.HasOneBlock() {
		return false
	}
	cfg := ir.NewCFG(region)
	for block := range region.Blocks() {
		if !cfg.IsReachable(block) {
			for op := range block.Backward() {
				rw.Erase(op)
			}
			block.Erase()
			changed = true
		}
	}
	return changed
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
func (d *driver) skipEmptyBlocks(region *ir.Region) (changed bool) {
	for _, block := range slices.Backward(ir.NewCFG(region).ReversePostorder()) {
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
func (d *driver) dropUniformArgs(region *ir.Region) (changed bool) {
	edges := region.Edges()
	dropped := map[*ir.Value]bool{}
	for _, block := range ir.NewCFG(region).ReversePostorder()[1:] {
		for _, arg := range block.Args() {
			if only := onlyValue(arg, edges[block]); only != nil {
				d.rw.ReplaceUses(arg, only)
				dropped[arg] = true
			}
		}
	}
	if len(dropped) > 0 {
		region.RemoveArgs(func(arg *ir.Value) bool { return dropped[arg] })
	}
	return len(dropped) > 0
}

func onlyValue(arg *ir.Value, edges []ir.Successor) (only *ir.Value) {
	for _, edge := range edges {
		switch passed := edge.Arg(arg.Index()); {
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
func (d *driver) mergeBlocks(region *ir.Region) (changed bool) {
	cfg := ir.NewCFG(region)
	for _, block := range cfg.ReversePostorder() {
		for block.Region() != nil && block.Last().Has(ir.Jump) {
			jump := block.Last()
			next := jump.Successors()[0].Block()
			if len(next.Args()) > 0 || cfg.NumPredecessors(next) != 1 {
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
