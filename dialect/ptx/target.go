package ptx

import (
	"cmp"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// OldestTarget is the lowest target that is ever chosen: the oldest that ptxas generates code for.
const OldestTarget = isa.SM75

// ChooseTarget returns the target that a module records, or else the lowest
// from [OldestTarget] that has all its instructions. For each other op, needs
// says what its lowering needs. The error names each op that the target lacks.
func ChooseTarget(module *ir.Operation, needs func(*ir.Operation) isa.Needs) (isa.Target, error) {
	recorded := HeaderOf(module).Target
	var symbols ir.Symbols
	var all isa.Needs
	var errs diag.List
	lowest := OldestTarget
	for op := range module.Walk() {
		own := needs(op)
		if instruction, ok := op.Handle().(InstructionOp); ok {
			var err error
			own, err = instruction.Needs(&symbols, recorded)
			errs = append(errs, op.Blame(err)...)
		}
		if own == (isa.Needs{}) {
			continue
		}
		both := all.Intersect(own)
		target, possible := both.LowestTarget(OldestTarget)
		switch err := own.Check(recorded, 0); {
		case err != nil:
			errs = append(errs, op.Errorf("%v", err))
		case recorded != 0:
		case possible:
			all, lowest = both, target
		default:
			errs = append(errs, op.Errorf("needs %v, but the ops before it need %v", own, all))
		}
	}
	return cmp.Or(recorded, lowest), errs.Err()
}
