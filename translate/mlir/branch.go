package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func branchRules() rules {
	return rules{
		"cf.br": func(o *op) { gpu.Br(o.Builder, o.takeTargets(1)[0]) },
		"cf.cond_br": func(o *op) {
			condition, targets := o.takeScalar(anI1), o.takeTargets(2)
			gpu.CondBr(o.Builder, condition, targets[0], targets[1])
		},
		"cf.switch": (*op).branchSwitch,
		"cf.assert": func(o *op) { gpu.Assert(o.Builder, o.takeScalar(anI1), builtin.StringAttr(o.stringAttr("msg"))) },
		"ub.unreachable": func(o *op) {
			if o.labels == nil {
				o.fail("cannot stand here")
			}
			stop := o.Block().Region().AddBlockAfter(o.Block())
			gpu.Br(o.Builder, ir.To(stop))
			o.AtEnd(stop)
			gpu.Trap(o.Builder)
			gpu.Br(o.Builder, ir.To(stop))
		},
	}
}

// takeTargets returns the successors, each with as many of the next operands as it takes.
func (o *op) takeTargets(count int) (targets []ir.Target) {
	if len(o.text.Successors) != count {
		o.fail("needs %d successors, but has %d", count, len(o.text.Successors))
	}
	for name := range o.text.Successors.All() {
		l := o.labelOf(name)
		if l.block == nil {
			o.fail("must be the last op of its block")
		}
		args := o.checkGiven(o.takeValues(len(l.types)), l.types)
		targets = append(targets, ir.To(l.block, o.split(args)...))
	}
	return targets
}

// branchSwitch tests the cases in turn. The default is the first successor.
func (o *op) branchSwitch() {
	selector := o.takeScalar(anInteger)
	count := max(len(o.text.Successors)-1, 0)
	targets := o.takeTargets(count + 1)
	if count == 0 {
		gpu.Br(o.Builder, targets[0])
		return
	}
	cases := o.dense(o.needAttr("case_values"), laneOf(selector), []int64{int64(count)})
	cases = slices.Repeat(cases, count/len(cases))
	for i, value := range cases {
		otherwise := targets[0]
		if i < count-1 {
			otherwise = ir.To(o.Block().Region().AddBlockAfter(o.Block()))
		}
		gpu.CondBr(o.Builder, o.compare(gpu.DefEq, selector, o.constant(value)), targets[i+1], otherwise)
		if i < count-1 {
			o.AtEnd(otherwise.Block)
		}
	}
}
