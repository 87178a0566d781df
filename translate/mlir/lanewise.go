package mlir

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// The ops on one lane.
type (
	unaryOp   func(o *op, x *ir.Value) *ir.Value
	binaryOp  func(o *op, x, y *ir.Value) *ir.Value
	ternaryOp func(o *op, x, y, z *ir.Value) *ir.Value
)

func (f unaryOp) over(c class) rule {
	return func(o *op) {
		x := o.take(c).lanes
		o.giveEach(len(x), func(i int) *ir.Value { return f(o, x[i]) })
	}
}

// over returns the rule that gives a result for each function, from two operands of one type.
func over(c class, results ...binaryOp) rule {
	return func(o *op) {
		x := o.take(c)
		y := o.takeOf(x.typ)
		for _, f := range results {
			o.giveEach(len(x.lanes), func(i int) *ir.Value { return f(o, x.lanes[i], y.lanes[i]) })
		}
	}
}

func (f ternaryOp) over(c class) rule {
	return func(o *op) {
		x := o.take(c)
		y, z := o.takeOf(x.typ), o.takeOf(x.typ)
		o.giveEach(len(x.lanes), func(i int) *ir.Value { return f(o, x.lanes[i], y.lanes[i], z.lanes[i]) })
	}
}

// paired is the rule for an op on two floats that works on gpu.vec too.
func paired(f binaryOp) rule {
	return func(o *op) {
		x := o.take(floats)
		o.giveInPairs(func(in []*ir.Value) *ir.Value { return f(o, in[0], in[1]) }, x, o.takeOf(x.typ))
	}
}

func (f unaryOp) paired(o *op) {
	o.giveInPairs(func(in []*ir.Value) *ir.Value { return f(o, in[0]) }, o.take(floats))
}

// giveInPairs gives what compute makes of each lane of the operands. Where the result
// is of halves it is given two lanes at a time, since one instruction can do that.
func (o *op) giveInPairs(compute func(in []*ir.Value) *ir.Value, operands ...value) {
	count, isHalf := len(operands[0].lanes), o.resultType(floats).lane.Bits() == 16
	in, out := o.laneRoom.take(len(operands)), o.laneRoom.take(count)[:0]
	for len(out) < count {
		isPair := isHalf && len(out)+2 <= count
		for i, operand := range operands {
			if in[i] = operand.lanes[len(out)]; isPair {
				in[i] = gpu.Vector(o.Builder, in[i], operand.lanes[len(out)+1])
			}
		}
		out = o.unpack(out, compute(in), 2)
	}
	o.give(out...)
}
