package gpupass

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Narrow returns the pass that computes 64-bit integers in 32 bits, where their
// ranges fit or only their low halves are used. The hardware has only 32-bit
// registers, so that halves both the instructions and the registers.
func Narrow() pass.Pass {
	return rangePass("gpu-narrow", "compute 64-bit integers in 32 bits where that gives the same",
		func(op *ir.Operation) bool { return isLong(op.Result(0)) },
		func(r *ranges) {
			n := &narrower{ranges: r}
			r.walk(rangeVisitor{arg: n.argument, op: n.op})
			n.connect()
		})
}

func isLong(v *ir.Value) bool { return v.Type() == builtin.I64 || v.Type() == builtin.U64 }

// A narrowing says when an op on 64 bits can be done in 32.
type narrowing uint8

const (
	// onLowHalves: the low half of the result needs only the operands' low halves.
	onLowHalves narrowing = iota + 1
	// onEachHalf: likewise, and the hardware works on the halves apart anyway.
	onEachHalf
	// onSmallOperands: the operands must fit.
	onSmallOperands
)

var narrowings = map[*ir.OpDef]narrowing{
	gpu.DefAdd: onLowHalves, gpu.DefSub: onLowHalves, gpu.DefMul: onLowHalves, gpu.DefFma: onLowHalves,
	gpu.DefNeg: onLowHalves, gpu.DefShl: onLowHalves, gpu.DefBuiltin: onLowHalves,

	gpu.DefNot: onEachHalf, gpu.DefAnd: onEachHalf, gpu.DefOr: onEachHalf, gpu.DefXor: onEachHalf, gpu.DefSelect: onEachHalf,

	gpu.DefDiv: onSmallOperands, gpu.DefRem: onSmallOperands, gpu.DefShr: onSmallOperands, gpu.DefAbs: onSmallOperands,
	gpu.DefMin: onSmallOperands, gpu.DefMax: onSmallOperands, gpu.DefClamp: onSmallOperands, gpu.DefCast: onSmallOperands,
	gpu.DefEq: onSmallOperands, gpu.DefNe: onSmallOperands, gpu.DefLt: onSmallOperands,
	gpu.DefLe: onSmallOperands, gpu.DefGt: onSmallOperands, gpu.DefGe: onSmallOperands,
}

type narrower struct {
	*ranges
	lows     ir.Table[*ir.Value, *ir.Value]
	narrowed bool // some block's argument has been
}

func fits32(x interval) bool { return x.within(anyI32) || x.within(anyU32) }

func (n *narrower) argument(arg *ir.Value) {
	if t := arg.Type(); isLong(arg) && fits32(n.of(arg)) {
		x := n.of(arg)
		n.known.Set(arg, bounds{})
		n.retype(arg, builtin.I32, func() *ir.Value { return n.extend(arg, x, t) })
		n.narrowed = true
	}
}

// connect makes each edge pass low halves to the arguments that were narrowed.
func (n *narrower) connect() {
	if !n.narrowed {
		return
	}
	for block := range n.body.Blocks() {
		for i, successor := range block.Successors() {
			target := successor.Target()
			for j, arg := range target.Block.Args() {
				if arg.Type() != target.Args[j].Type() {
					target.Args[j] = n.low(target.Args[j], maxLowDepth)
				}
			}
			block.Last().SetSuccessor(i, target)
		}
	}
}

func (n *narrower) op(op *ir.Operation) {
	result := op.Result(0)
	if isIndexed(op) && gpu.SpaceOf(pointerOf(op)) == gpu.SpaceShared {
		for i := firstIndex(op); i < op.NumOperands(); i++ {
			if isLong(op.Operand(i)) { // A shared address has 32 bits.
				op.SetOperand(i, n.low(op.Operand(i), maxLowDepth))
				n.Changed(op)
			}
		}
		return
	}
	if !isLong(result) && !isLong(op.Operand(0)) {
		return
	}
	_, toInteger := integerType(result)
	switch how := narrowings[op.Def()]; {
	case op.Def() == gpu.DefCast && toInteger:
		if !isLong(result) {
			n.replace(op, n.cast(n.low(op.Operand(0), maxLowDepth), result.Type()))
		}
	case (how == onLowHalves || how == onEachHalf) && isLong(result) && fits32(n.of(result)):
		n.replace(op, n.extend(n.onLows(op, builtin.I32, maxLowDepth), n.of(result), result.Type()))
	case how == onSmallOperands && isLong(op.Operand(0)):
		if t, ok := n.smallType(op); ok {
			n.replace(op, n.cast(n.onLows(op, t, maxLowDepth), result.Type()))
		}
	}
}

// smallType returns the 32-bit type in which op gives what it does in 64.
func (n *narrower) smallType(op *ir.Operation) (builtin.ScalarType, bool) {
	t, _ := integerType(op.Operand(0))
	all := n.of(op.Operand(0))
	for i := 1; i < op.NumOperands() && !isCount(op, i); i++ {
		all = all.join(n.of(op.Operand(i)))
	}
	if all.within(anyU32) {
		return builtin.U32, true
	}
	// The least i32 is left out: its magnitude, and its quotient by -1, do not fit.
	return builtin.I32, t.IsSigned() && all.within(interval{-math.MaxInt32, math.MaxInt32})
}

func isCount(op *ir.Operation, i int) bool {
	return i == 1 && (op.Def() == gpu.DefShl || op.Def() == gpu.DefShr)
}

// onLows builds op again, on the low halves of its 64-bit operands as values of type t.
func (n *narrower) onLows(op *ir.Operation, t builtin.ScalarType, depth int) *ir.Value {
	operands := op.Operands()
	for i, operand := range operands {
		if isLong(operand) && !isCount(op, i) {
			operands[i] = n.cast(n.low(operand, depth), t)
		}
	}
	resultType := op.Result(0).Type()
	if isLong(op.Result(0)) {
		resultType = t
	}
	return n.Create(op.Def(), operands, []ir.Type{resultType}, op.Attrs()...).Result(0).SetName(op.Result(0).Name())
}

// extend returns the value of type t that lies in x, and whose low half is low.
func (n *narrower) extend(low *ir.Value, x interval, t ir.Type) *ir.Value {
	n.learn(low, x.wrap(builtin.I32))
	if x.lo >= 0 {
		low = n.cast(low, builtin.U32) // Zeros cost less than a sign.
	}
	long := n.cast(low, t)
	n.learn(long, x)
	return long
}

// maxLowDepth bounds how many ops deep a computation is done again in 32 bits.
const maxLowDepth = 16

// low returns the low half of an integer, as an i32. It is built where v is, so it serves every user.
func (n *narrower) low(v *ir.Value, depth int) *ir.Value {
	low := n.lows.Get(v)
	if low != nil {
		return low
	}
	source, isCast := castSource(v)
	switch constant, isConstant := integerConstant(v); {
	case v.Type() == builtin.I32:
		return v
	case isCast && depth > 0 && gpu.SizeOf(v.Type()) >= gpu.SizeOf(builtin.I32):
		low = n.low(source, depth-1)
	case isConstant:
		n.afterDefinition(v, func() { low = gpu.Int(n.b(), builtin.I32, constant) })
	case isLong(v) && depth > 0 && narrowings[defOf(v)] == onLowHalves:
		n.afterDefinition(v, func() { low = n.onLows(v.Op(), builtin.I32, depth-1) })
	default:
		n.afterDefinition(v, func() { low = n.cast(v, builtin.I32) })
	}
	n.lows.Set(v, low)
	return low
}
