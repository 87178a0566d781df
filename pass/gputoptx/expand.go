package gputoptx

import (
	"maps"
	"slices"
	"sync"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Expand returns the first step of gpu-to-ptx as a pass of its own, so that others
// can optimize what it builds. It records the target, and rewrites each op that
// takes many instructions, or a loop, as simpler gpu ops and ptx instructions.
func Expand() pass.Pass {
	return pass.Pass{
		Name:    "gpu-expand",
		Summary: "choose the target, and rewrite compound gpu ops as simpler ones",
		Run: func(c *pass.Context, root *ir.Operation) error {
			_, changed, err := expand(c, root)
			if !changed {
				c.Unchanged()
			}
			return err
		},
	}
}

// An expansion rewrites one kind of op.
type expansion struct {
	// rewrite is called with the expander placed before op. It replaces or erases
	// op, or leaves it to a rule. What it builds is expanded in its turn.
	rewrite func(x *expander, op *ir.Operation) error
	// needs says which targets can do op at all. If it is nil, all can.
	needs func(op *ir.Operation) isa.Needs
}

type expansions map[*ir.OpDef]expansion

var allExpansions = sync.OnceValue(func() expansions {
	all := expansions{}
	for _, family := range []expansions{
		atomicExpansions(), barrierExpansions(), copyExpansions(), debugExpansions(),
		mathExpansions(), matrixExpansions(), tmaExpansions(), vectorExpansions(),
	} {
		maps.Copy(all, family)
	}
	return all
})

// An expander is a rewriter that knows the target.
type expander struct {
	*ir.Rewriter
	module  *ir.Operation
	target  isa.Target
	context *pass.Context
	symbols ir.Symbols // it misses those that an expansion adds
	// allAligned has, for each space, what every variable in it has been aligned to.
	allAligned [gpu.SpaceGeneric + 1]int64
}

// from returns the need for a target or any later one.
func from(first isa.Target) isa.Needs {
	return isa.NeedTargets(func(t isa.Target) bool { return t >= first })
}

func needsSM80(*ir.Operation) isa.Needs { return from(isa.SM80) }

func needsSM90(*ir.Operation) isa.Needs { return from(isa.SM90) }

func expand(c *pass.Context, root *ir.Operation) (target isa.Target, changed bool, err error) {
	if !root.Has(ir.SymbolTable) || root.Parent() != nil {
		return 0, false, root.Errorf("cannot be lowered alone: this pass runs on the whole module")
	}
	table := allExpansions()
	if target, err = recordTarget(root, table); err != nil {
		return 0, false, err
	}
	var queue []*ir.Operation
	visit := func(op *ir.Operation) {
		if table[op.Def()].rewrite != nil {
			queue = append(queue, op)
		}
	}
	for op := range root.Walk() {
		visit(op)
	}
	slices.Reverse(queue)
	x := &expander{Rewriter: ir.NewRewriter(visit), module: root, target: target, context: c}
	var errs diag.List
	for changed = len(queue) > 0; len(queue) > 0 && c.Err() == nil; {
		op := queue[len(queue)-1]
		if queue = queue[:len(queue)-1]; op.Block() != nil {
			x.Before(op)
			errs = append(errs, op.Blame(table[op.Def()].rewrite(x, op))...)
		}
	}
	if err := c.Err(); err != nil {
		return target, changed, err
	}
	return target, changed, errs.Err()
}

func recordTarget(module *ir.Operation, table expansions) (isa.Target, error) {
	if err := ptx.VerifyHeader(module); err != nil {
		return 0, err
	}
	anyTarget := from(ptx.OldestTarget)
	target, err := ptx.ChooseTarget(module, func(op *ir.Operation) isa.Needs {
		if needs := table[op.Def()].needs; needs != nil {
			return needs(op)
		}
		if op.Def() == gpu.DefKernel || op.Def() == gpu.DefFunc {
			return anyTarget
		}
		return isa.Needs{}
	})
	if err == nil {
		header := ptx.HeaderOf(module)
		header.Target = target
		header.Record(module)
	}
	return target, err
}
