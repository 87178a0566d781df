package mlir

import "github.com/gpuopt/gpuopt/ir"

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
