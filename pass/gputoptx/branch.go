package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
)

func branchRules() rules {
	return rules{
		gpu.DefBr: on(func(l *lowering, op gpu.BrOp) { ptx.Bra(&l.Builder, l.targets(op.Operation)[0]) }),
		gpu.DefCondBr: on(func(l *lowering, op gpu.CondBrOp) {
			targets := l.targets(op.Operation)
			ptx.CondBra(&l.Builder, l.Value(op.Condition()), targets[0], targets[1])
		}),
		gpu.DefNoUnroll: on(func(l *lowering, _ gpu.NoUnrollOp) { ptx.Pragma(&l.Builder, "nounroll") }),
	}
}

// targets converts the successors of a branch. Each constant that they pass is
// made anew just before it, so that it can be made in the argument's own register.
func (l *lowering) targets(branch *ir.Operation) []ir.Target {
	var targets []ir.Target
	spare := map[builtin.Scalar][]*ir.Value{} // those of the first successor, which the second can share
	for i, successor := range branch.Successors() {
		target := l.Target(successor)
		for j, arg := range target.Args {
			switch c := l.known.Get(arg).constant; {
			case c.Type() == 0:
			case i == 0:
				target.Args[j] = l.constant(c)
				spare[c] = append(spare[c], target.Args[j])
			case len(spare[c]) > 0:
				last := len(spare[c]) - 1
				target.Args[j], spare[c] = spare[c][last], spare[c][:last]
			default:
				target.Args[j] = l.constant(c)
			}
		}
		targets = append(targets, target)
	}
	return targets
}
