package reference

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A state says how much the language tells of a lane, or of a byte of memory.
type state uint8

const (
	exact state = iota
	someNaN
	unspecified
	unwritten   // only of memory
	pointerPart // likewise
)

// A lane is a scalar, or an address: bits is then the offset in an object.
type lane struct {
	bits     uint64 // zero above the type's width
	state    state
	readonly bool
	promises uint32 // bit i: it comes from the parameter of unit.promises[i]
	object   *object
}

// A value is one lane, or those of a vector. It never changes.
type value []lane

var anything = lane{state: unspecified}

// at returns lane i. A scalar stands for every lane.
func (v value) at(i int) lane { return v[i%len(v)] }

type scalarType = builtin.ScalarType

func laneType(v *ir.Value) scalarType { return gpu.LaneType(v.Type()) }

func laneCount(t ir.Type) int {
	if vec, ok := t.(gpu.VecType); ok {
		return vec.Len
	}
	return 1
}

func truth(holds bool) lane {
	if holds {
		return lane{bits: 1}
	}
	return lane{}
}

// compute applies an op of the tables of arithmetic to one lane of each operand.
func compute(def *ir.OpDef, t scalarType, in ...lane) lane {
	var bits [3]uint64
	for i, operand := range in {
		if bits[i] = operand.bits; operand.state == unspecified {
			return anything
		}
	}
	switch {
	case comparisons[def] != nil:
		return truth(comparisons[def](order(t, bits[0], bits[1])))
	case def == gpu.DefCopysign && in[1].state == someNaN:
		return anything
	case t.IsFloat():
		return floatOps[def](t, decode(t, bits[0]), decode(t, bits[1]), decode(t, bits[2]))
	case (def == gpu.DefDiv || def == gpu.DefRem) && bits[1] == 0:
		return anything
	default:
		return lane{bits: wrap(t, integerOps[def](t, bits[0], bits[1], bits[2]))}
	}
}

func lanewise(op *ir.Operation, in []value) value {
	t := laneType(op.Operand(0))
	if t == 0 { // Two addresses are ordered only inside one object.
		x, y := in[0][0], in[1][0]
		if x.object != y.object || max(x.bits, y.bits) > uint64(len(x.object.cells)) {
			return value{anything}
		}
		t = builtin.U64
	}
	result := make(value, len(in[0]))
	for i := range result {
		var lanes [3]lane
		for j, operand := range in {
			lanes[j] = operand.at(i)
		}
		result[i] = compute(op.Def(), t, lanes[:len(in)]...)
	}
	return result
}

// An ordering is how two scalars compare. With a NaN, all of it is false.
type ordering struct{ less, same, greater bool }

func order(t scalarType, x, y uint64) ordering {
	if t.IsFloat() {
		a, b := decode(t, x), decode(t, y)
		return ordering{a < b, a == b, a > b}
	}
	return ordering{isLess(t, x, y), x == y, isLess(t, y, x)}
}

var comparisons = map[*ir.OpDef]func(ordering) bool{
	gpu.DefEq: func(o ordering) bool { return o.same },
	gpu.DefNe: func(o ordering) bool { return !o.same },
	gpu.DefLt: func(o ordering) bool { return o.less },
	gpu.DefLe: func(o ordering) bool { return o.less || o.same },
	gpu.DefGt: func(o ordering) bool { return o.greater },
	gpu.DefGe: func(o ordering) bool { return o.greater || o.same },
}

var pureOps = map[*ir.OpDef]func(op *ir.Operation, in []value) value{
	gpu.DefConstant: func(op *ir.Operation, _ []value) value { return literal(op.Attr("value")) },
	gpu.DefSelect:   choose,
	gpu.DefVector:   func(_ *ir.Operation, in []value) value { return slices.Concat(in...) },
	gpu.DefSplat:    func(op *ir.Operation, in []value) value { return slices.Repeat(in[0], laneCount(op.Result(0).Type())) },
	gpu.DefExtract:  func(op *ir.Operation, in []value) value { return value{in[0][intAttr(op, "index", 0)]} },
	gpu.DefInsert:   func(op *ir.Operation, in []value) value { return replaced(in[0], intAttr(op, "index", 0), in[1]) },
	gpu.DefExtractAt: func(_ *ir.Operation, in []value) value {
		if in[1][0].state != exact {
			return value{anything}
		}
		return value{in[0][in[1][0].bits%uint64(len(in[0]))]}
	},
	gpu.DefInsertAt: func(_ *ir.Operation, in []value) value {
		if in[2][0].state != exact {
			return slices.Repeat(value{anything}, len(in[0]))
		}
		return replaced(in[0], int(in[2][0].bits%uint64(len(in[0]))), in[1])
	},
	gpu.DefVectorReduce: func(op *ir.Operation, in []value) value {
		return value{reduce(reductionOf(op), laneType(op.Result(0)), slices.Clone(in[0]), len(in[0]))}
	},
	gpu.DefDot: func(op *ir.Operation, in []value) value {
		t, sum := laneType(op.Result(0)), in[2][0]
		for i := range in[0] {
			sum = compute(gpu.DefFma, t, convert(laneType(op.Operand(0)), t, in[0][i]), convert(laneType(op.Operand(1)), t, in[1][i]), sum)
		}
		return value{sum}
	},
	gpu.DefCast: func(op *ir.Operation, in []value) value {
		result := make(value, len(in[0]))
		for i, x := range in[0] {
			result[i] = convert(laneType(op.Operand(0)), laneType(op.Result(0)), x)
		}
		return result
	},
	gpu.DefBitcast: func(op *ir.Operation, in []value) value {
		from := laneType(op.Operand(0))
		scratch := newObject(gpu.SpaceLocal, len(in[0])*from.Size(), 1)
		scratch.writeValue(0, from, in[0])
		return scratch.readValue(0, op.Result(0).Type())
	},
}

func literal(attr ir.Attribute) (v value) {
	for _, scalar := range gpu.ScalarsOf(attr) {
		v = append(v, lane{bits: wrap(scalar.Type(), scalar.Bits())})
	}
	return v
}

func intAttr(op *ir.Operation, name string, otherwise int) int {
	if n, ok := op.Attr(name).(builtin.IntAttr); ok {
		return int(n)
	}
	return otherwise
}

func replaced(v value, i int, scalar value) value { return slices.Concat(v[:i], scalar, v[i+1:]) }

func choose(op *ir.Operation, in []value) value {
	result := make(value, len(in[1]))
	for i := range result {
		if condition := in[0].at(i); condition.state == exact {
			result[i] = in[2-condition.bits][i]
			continue
		}
		require(laneType(op.Result(0)) != 0, "an unspecified value selects an address")
		result[i] = anything
	}
	return result
}

var reductions = map[gpu.Reduction]*ir.OpDef{
	gpu.ReductionSum: gpu.DefAdd, gpu.ReductionProduct: gpu.DefMul, gpu.ReductionMin: gpu.DefMin, gpu.ReductionMax: gpu.DefMax,
	gpu.ReductionAnd: gpu.DefAnd, gpu.ReductionOr: gpu.DefOr, gpu.ReductionXor: gpu.DefXor,
}

func reductionOf(op *ir.Operation) *ir.OpDef {
	kind, _ := op.Attr("kind").(gpu.Reduction)
	return reductions[kind]
}

// reduce combines the lower half of width lanes with the upper, in place, until one is left. The last may be missing.
func reduce(def *ir.OpDef, t scalarType, lanes []lane, width int) lane {
	for half := width / 2; half > 0; half /= 2 {
		for i := 0; i < half && i+half < len(lanes); i++ {
			lanes[i] = compute(def, t, lanes[i], lanes[i+half])
		}
	}
	if t.IsFloat() && lanes[0].state == exact { // A lone NaN may be changed too.
		return encode(t, decode(t, lanes[0].bits))
	}
	return lanes[0]
}
