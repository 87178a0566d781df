package gputoptx

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// Each lane has its own register, so these ops need no instruction.
func vectorRules() rules {
	return rules{
		gpu.DefConstant: on(func(l *lowering, op gpu.ConstantOp) {
			var lanes []*ir.Value
			for _, scalar := range gpu.ScalarsOf(op.Value()) {
				lanes = append(lanes, l.constant(scalar))
			}
			l.Replace(op.Output(), lanes...)
		}),
		gpu.DefUndefined: on(func(l *lowering, op gpu.UndefinedOp) {
			lane, n := heldAs(op.Output().Type())
			l.Replace(op.Output(), slices.Repeat([]*ir.Value{l.constant(builtin.ScalarFromBits(lane, 0))}, n)...)
		}),
		gpu.DefVector: on(func(l *lowering, op gpu.VectorOp) { l.Replace(op.Output(), l.allValues(op.Lanes())...) }),
		gpu.DefSplat:  lanewise(func(_ *lowering, _ *ir.Operation, _ builtin.ScalarType, in []*ir.Value) *ir.Value { return in[0] }),
		gpu.DefExtract: on(func(l *lowering, op gpu.ExtractOp) {
			l.Replace(op.Output(), l.Values(op.Vector())[op.Index()])
		}),
		gpu.DefInsert: on(func(l *lowering, op gpu.InsertOp) {
			lanes := slices.Clone(l.Values(op.Vector()))
			lanes[op.Index()] = l.Value(op.Lane())
			l.Replace(op.Output(), lanes...)
		}),
	}
}

// allValues returns the registers of each of the old values, in order.
func (l *lowering) allValues(old []*ir.Value) []*ir.Value {
	var values []*ir.Value
	for _, v := range old {
		values = append(values, l.Values(v)...)
	}
	return values
}
