package kernelgen

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

var (
	comparisons = []*ir.OpDef{gpu.DefEq, gpu.DefNe, gpu.DefLt, gpu.DefLt, gpu.DefLe, gpu.DefGt, gpu.DefGe}
	boolOps     = []*ir.OpDef{gpu.DefAnd, gpu.DefOr, gpu.DefXor, gpu.DefNot}
	numberOps   = []*ir.OpDef{
		gpu.DefAdd, gpu.DefAdd, gpu.DefAdd, gpu.DefSub, gpu.DefSub, gpu.DefMul, gpu.DefMul, gpu.DefFma, gpu.DefDiv,
		gpu.DefNeg, gpu.DefAbs, gpu.DefMin, gpu.DefMax, gpu.DefClamp,
	}
	shifts     = []*ir.OpDef{gpu.DefShl, gpu.DefShr, gpu.DefRotateLeft, gpu.DefRotateRight}
	rangedOps  = slices.Concat(numberOps, boolOps, shifts[:2], shifts[:2], []*ir.OpDef{gpu.DefRem, gpu.DefAnd})
	integerOps = slices.Concat(rangedOps, shifts[2:], []*ir.OpDef{
		gpu.DefMulHi, gpu.DefSaturatingAdd, gpu.DefSaturatingSub,
		gpu.DefPopcount, gpu.DefLeadingZeros, gpu.DefTrailingZeros, gpu.DefReverseBits,
	})
	floatOps = slices.Concat(numberOps, numberOps, []*ir.OpDef{
		gpu.DefMinimum, gpu.DefMaximum, gpu.DefCopysign, gpu.DefSqrt, gpu.DefRecip, gpu.DefRem, gpu.DefIsNan, gpu.DefIsInf,
		gpu.DefFloor, gpu.DefCeil, gpu.DefTrunc, gpu.DefRound, gpu.DefRoundEven,
	})
)

// operand returns a value of a scalar or vector type. It touches no memory.
func (g *generator) operand(t ir.Type) *value {
	if v := g.find(func(v *value) bool { return v.t == t && !v.constant }); v != nil && g.chance(80) {
		return v
	}
	_, lanes := gpu.LanesOf(t)
	other := g.find(func(v *value) bool { _, n := gpu.LanesOf(v.t); return n == lanes && !v.constant })
	switch roll := g.IntN(100); {
	case roll < 20:
		return g.constant(t)
	case t == builtin.Bool && roll < 80:
		return g.comparison(g.operand(g.integerType()))
	case other != nil && roll < 60:
		return g.cast(other, t)
	case lanes == 1 && roll < 70:
		return g.cast(g.anyPosition(), t)
	default:
		return g.input(t)
	}
}

// second returns an operand that is often a constant.
func (g *generator) second(t ir.Type) *value {
	if g.chance(40) {
		return g.constant(t)
	}
	return g.operand(t)
}

func (g *generator) noFuse(def *ir.OpDef, t ir.Type) string {
	if def == gpu.DefSub {
		def = gpu.DefAdd
	}
	if gpu.LaneType(t).IsFloat() && (def == gpu.DefAdd || def == gpu.DefMul) && def != g.fusable {
		return "no_fuse"
	}
	return ""
}

// pure writes an op whose result depends on its operands alone.
func (g *generator) pure(def *ir.OpDef, t ir.Type, operands []*value, attrs ...string) *value {
	v := g.emit(def, t, operands, attrs...)
	v.uniform = !slices.ContainsFunc(operands, func(v *value) bool { return !v.uniform })
	return v
}

// apply writes a lane-by-lane op.
func (g *generator) apply(def *ir.OpDef, operands ...*value) *value {
	t := operands[0].t
	if slices.Contains(comparisons, def) || def == gpu.DefIsNan || def == gpu.DefIsInf {
		t = shaped(t, builtin.Bool)
	}
	v := g.pure(def, t, operands, g.noFuse(def, t))
	v.setKnown(outcomes(def, t, operands))
	return v
}

func (g *generator) cast(v *value, t ir.Type) *value {
	if v.t == t && g.chance(95) {
		return v
	}
	result := g.pure(gpu.DefCast, t, []*value{v})
	if lane, ok := integerType(t); ok {
		var known []int64
		for _, n := range v.known {
			known = append(known, reference.Extend(lane, uint64(n)))
		}
		result.setKnown(known)
	}
	return result
}

// operation writes def with x for its first operand, and takes the others from next.
func (g *generator) operation(def *ir.OpDef, x *value, next func(ir.Type) *value) *value {
	operands, lane := []*value{x}, gpu.LaneType(x.t)
	switch {
	case slices.Contains(shifts, def):
		operands = append(operands, g.shiftCount(x.t))
	case (def == gpu.DefDiv || def == gpu.DefRem) && lane.IsInteger():
		divisor := next(x.t)
		if (divisor.known == nil || slices.Contains(divisor.known, 0)) && g.chance(95) {
			divisor = g.apply(gpu.DefOr, divisor, g.integer(x.t, 1))
		}
		operands = append(operands, divisor)
	default:
		for len(operands) < len(def.Operands) {
			operands = append(operands, next(x.t))
		}
		g.Shuffle(len(operands)*g.small(2), func(i, j int) { operands[i], operands[j] = operands[j], operands[i] })
	}
	return g.apply(def, operands...)
}

func (g *generator) shiftCount(shifted ir.Type) *value {
	t, width := oneOf[ir.Type](g, g.integerType(), shaped(shifted, g.integerType())), 8*gpu.LaneType(shifted).Size()
	switch g.IntN(5) {
	case 0:
		return g.second(t)
	case 1:
		return g.apply(gpu.DefAnd, g.operand(t), g.integer(t, int64(oneOf(g, 3, width-1, 2*width-1))))
	default:
		return g.integer(t, int64(oneOf(g, g.small(6), g.IntN(width), g.IntN(width), width-1+g.IntN(3), 31+g.IntN(3))))
	}
}

func (g *generator) arithmetic() {
	x := g.operand(g.anyType())
	for range 1 + g.small(3) {
		switch lane := gpu.LaneType(x.t); {
		case lane.IsFloat():
			x = g.operation(oneOf(g, floatOps...), x, g.second)
		case lane.IsInteger():
			x = g.operation(oneOf(g, integerOps...), x, g.second)
		default:
			x = g.operation(oneOf(g, boolOps...), x, g.second)
		}
	}
}

// floatArithmetic adds a product, which must not fuse, or compares floats.
func (g *generator) floatArithmetic() {
	t := g.anyType()
	if !gpu.LaneType(t).IsFloat() {
		t = oneOf(g, floatTypes...)
	}
	x := oneOf(g, g.operand, g.input)(t)
	if g.chance(50) {
		product := g.apply(gpu.DefMul, x, oneOf(g, g.second, g.input)(t))
		g.apply(oneOf(g, gpu.DefAdd, gpu.DefSub), product, oneOf(g, x, g.second(t)))
	} else if holds := g.comparison(x); g.chance(30) {
		g.apply(gpu.DefNot, holds)
	}
}

// near returns a constant at or next to an end of what x can be, where a range that is off by one shows.
func (g *generator) near(x *value) *value {
	if x.known == nil {
		return g.second(x.t)
	}
	return g.integer(x.t, oneOf(g, x.known[0], x.known[len(x.known)-1], oneOf(g, x.known...))+oneOf[int64](g, 0, 0, 1, -1))
}

func (g *generator) comparison(x *value) *value {
	y := oneOf(g, g.near, g.near, func(x *value) *value { return g.operand(x.t) })(x)
	if g.chance(25) {
		x, y = y, x
	}
	return g.apply(oneOf(g, comparisons...), x, y)
}

// condition returns a bool for a branch.
func (g *generator) condition() *value {
	switch g.IntN(10) {
	case 0, 1:
		return g.operand(builtin.Bool)
	case 2:
		return g.comparison(g.operand(g.scalarType()))
	case 3:
		return g.apply(oneOf(g, gpu.DefAnd, gpu.DefOr), g.comparison(g.knownInteger()), g.condition())
	case 4:
		return g.apply(gpu.DefNot, g.condition())
	default:
		return g.comparison(g.knownInteger())
	}
}

func (g *generator) choose(condition, x, y *value) *value {
	v := g.pure(gpu.DefSelect, x.t, []*value{condition, x, y})
	if x.known != nil && y.known != nil {
		v.known = sortedSet(slices.Concat(x.known, y.known))
	}
	return v
}

func (g *generator) selection() {
	x := g.operand(g.anyType())
	if g.chance(50) {
		g.choose(g.condition(), x, g.second(x.t))
	} else if condition := g.comparison(g.operand(shaped(x.t, g.scalarType()))); g.chance(70) {
		g.choose(condition, g.second(x.t), x)
	}
}

func (g *generator) conversion() {
	x := g.operand(g.anyType())
	for range 1 + g.small(3) {
		lane, size := oneOf(g, g.scalarType(), oneOf(g, scalarTypes...)), int(gpu.SizeOf(x.t))
		switch lanes := size / lane.Size(); {
		case g.chance(75) || lane == builtin.Bool || gpu.LaneType(x.t) == builtin.Bool || lanes == 0 || lanes > 8:
			x = g.cast(x, shaped(x.t, lane))
		case lanes == 1:
			x = g.pure(gpu.DefBitcast, lane, []*value{x})
		default:
			x = g.pure(gpu.DefBitcast, gpu.Vec(lane, lanes), []*value{x})
		}
	}
}

// division divides by a constant.
func (g *generator) division() {
	x := oneOf(g, g.knownInteger, func() *value { return g.operand(g.anyType()) }, func() *value { return g.operand(g.integerType()) })()
	switch lane := gpu.LaneType(x.t); {
	case lane.IsFloat():
		g.apply(gpu.DefDiv, x, g.filled(x.t, g.edge(lane)&^(1<<(8*lane.Size()-9)-1)))
	case lane.IsInteger():
		divisor := oneOf(g, g.edge(lane), g.edge(lane), 3+g.Uint64N(125))
		g.apply(oneOf(g, gpu.DefDiv, gpu.DefRem), x, g.filled(x.t, max(divisor, 1)))
	}
}

// rangedArithmetic computes with integers whose ranges the compiler can bound, and tests the result.
func (g *generator) rangedArithmetic() { g.chain(g.cast(g.knownInteger(), g.integerType())) }

// longArithmetic computes in 64 bits what may fit in 32.
func (g *generator) longArithmetic() {
	g.chain(g.cast(g.knownInteger(), oneOf(g, builtin.I64, builtin.U64)))
}

func (g *generator) chain(x *value) {
	next := func(t ir.Type) *value {
		switch g.IntN(4) {
		case 0:
			return g.cast(g.knownInteger(), t)
		case 1:
			return g.near(x)
		default:
			return g.integer(t, reference.Extend(builtin.I64, g.edge(oneOf(g, integerTypes...))))
		}
	}
	for range 1 + g.IntN(3) {
		x = g.operation(oneOf(g, rangedOps...), x, next)
	}
	switch g.IntN(4) {
	case 0:
		g.comparison(x)
	case 1:
		g.cast(x, oneOf(g, scalarTypes...))
	}
}

func (g *generator) reduction(lane scalarType) (kind string, def *ir.OpDef) {
	kinds, defs := []string{"sum", "product", "min", "max", "and", "or", "xor"}, []*ir.OpDef{gpu.DefAdd, gpu.DefMul, nil}
	i := g.IntN(len(kinds))
	if lane.IsFloat() {
		i = g.IntN(4)
	} else if lane == builtin.Bool {
		i = 4 + g.IntN(3)
	}
	return "kind = " + kinds[i], defs[min(i, 2)]
}

func (g *generator) vectorOp() {
	t := g.vectorType()
	if v := g.find(func(v *value) bool { _, lanes := gpu.LanesOf(v.t); return lanes > 1 }); v != nil && g.chance(70) {
		t, _ = v.t.(gpu.VecType)
	}
	index := fmt.Sprint("index = ", g.IntN(t.Len))
	switch g.IntN(8) {
	case 0:
		g.pure(gpu.DefVector, t, g.operands(slices.Repeat([]*value{{t: t.Elem}}, t.Len)))
	case 1:
		g.pure(gpu.DefSplat, t, []*value{g.operand(t.Elem)})
	case 2:
		g.pure(gpu.DefExtract, t.Elem, []*value{g.operand(t)}, index)
	case 3:
		g.pure(gpu.DefInsert, t, []*value{g.operand(t), g.second(t.Elem)}, index)
	case 4:
		g.pure(gpu.DefExtractAt, t.Elem, []*value{g.operand(t), g.second(g.integerType())})
	case 5:
		g.pure(gpu.DefInsertAt, t, []*value{g.operand(t), g.second(t.Elem), g.second(g.integerType())})
	case 6:
		kind, def := g.reduction(t.Elem)
		g.pure(gpu.DefVectorReduce, t.Elem, []*value{g.operand(t)}, kind, g.noFuse(def, t))
	default:
		g.dot(t)
	}
}

func (g *generator) dot(t gpu.VecType) {
	other, sum := t, oneOf(g, t.Elem, builtin.F32, builtin.F64)
	if t.Elem.IsInteger() {
		other.Elem, sum = oneOf(g, t.Elem, builtin.I8, builtin.U8), oneOf(g, t.Elem, builtin.I32, builtin.U32, builtin.I64)
	}
	if t.Elem != builtin.Bool && sum.Size() >= t.Elem.Size() {
		g.pure(gpu.DefDot, sum, []*value{g.operand(t), g.operand(other), g.second(sum)})
	}
}
