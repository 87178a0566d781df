package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// Registers have no addresses, so a lane that is picked at run time takes selects.
func vectorExpansions() expansions {
	return expansions{
		gpu.DefExtractAt:    {rewrite: expandExtractAt},
		gpu.DefInsertAt:     {rewrite: expandInsertAt},
		gpu.DefVectorReduce: {rewrite: expandVectorReduce},
	}
}

func splitLanes(b *ir.Builder, vector *ir.Value) []*ir.Value {
	_, n := gpu.LanesOf(vector.Type())
	lanes := make([]*ir.Value, n)
	for i := range lanes {
		lanes[i] = gpu.Extract(b, vector, builtin.IntAttr(i))
	}
	return lanes
}

// hasBits builds the test of whether the bits of index that are in mask are those of want.
func hasBits(b *ir.Builder, index *ir.Value, mask, want int) *ir.Value {
	t := laneOf(index)
	return gpu.Eq(b, gpu.And(b, index, gpu.Int(b, t, int64(mask))), gpu.Int(b, t, int64(want)))
}

func expandExtractAt(x *expander, op *ir.Operation) error {
	extract, b := gpu.ExtractAtOp{Operation: op}, &x.Builder
	lanes := splitLanes(b, extract.Vector())
	for half := len(lanes) / 2; half > 0; half /= 2 {
		isLow := hasBits(b, extract.Index(), half, 0)
		for i := range half {
			lanes[i] = gpu.Select(b, isLow, lanes[i], lanes[half+i])
		}
	}
	x.Replace(op, lanes[0])
	return nil
}

func expandInsertAt(x *expander, op *ir.Operation) error {
	insert, b := gpu.InsertAtOp{Operation: op}, &x.Builder
	lanes := splitLanes(b, insert.Vector())
	for i := range lanes {
		lanes[i] = gpu.Select(b, hasBits(b, insert.Index(), len(lanes)-1, i), insert.Lane(), lanes[i])
	}
	x.Replace(op, gpu.Vector(b, lanes...))
	return nil
}

func expandVectorReduce(x *expander, op *ir.Operation) error {
	reduce, b := gpu.VectorReduceOp{Operation: op}, &x.Builder
	join := func(lanes []*ir.Value) *ir.Value {
		if len(lanes) == 1 {
			return lanes[0]
		}
		return gpu.Vector(b, lanes...)
	}
	rest := reduce.Vector()
	for rest.Type() != reduce.Output().Type() {
		lanes := splitLanes(b, rest)
		rest = reductions[reduce.Kind()].build(b, join(lanes[:len(lanes)/2]), join(lanes[len(lanes)/2:]))
		if fusable, ok := rest.Op().Handle().(interface{ SetNoFuse(bool) }); ok {
			fusable.SetNoFuse(reduce.NoFuse())
		}
	}
	x.Replace(op, rest)
	return nil
}
