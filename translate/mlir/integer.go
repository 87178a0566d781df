package mlir

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A reading is the signedness that an op sees in its operands.
type reading uint8

const (
	asEither reading = iota
	asSigned
	asUnsigned
)

// read returns an integer as a number. An i1 is widened, since a bool has no arithmetic.
func (b *builder) read(r reading, x *ir.Value) *ir.Value {
	switch {
	case r == asSigned:
		return b.signed(x)
	case r == asUnsigned || laneOf(x) == builtin.Bool:
		return b.unsigned(x)
	}
	return x
}

// arithmetic returns an op on two integers, which for an i1 keeps the lowest bit.
func arithmetic(r reading, compute func(b *builder, x, y *ir.Value) *ir.Value) binaryOp {
	return func(o *op, x, y *ir.Value) *ir.Value {
		left, right := o.agree(o.read(r, x), o.read(r, y))
		result := compute(&o.builder, left, right)
		if laneOf(x) == builtin.Bool {
			return o.resize(result, builtin.Bool)
		}
		return result
	}
}

func integerOp(r reading, def *ir.OpDef) binaryOp {
	return arithmetic(r, func(b *builder, x, y *ir.Value) *ir.Value { return b.apply(def, x, y) })
}

func bitwiseOp(def *ir.OpDef) binaryOp {
	return func(o *op, x, y *ir.Value) *ir.Value {
		x, y = o.agree(x, y)
		return o.apply(def, x, y)
	}
}

// shiftOp cuts a count to 32 bits, which is cheaper: one of the width or more is poison.
func shiftOp(r reading, def *ir.OpDef) binaryOp {
	return func(o *op, x, count *ir.Value) *ir.Value {
		switch laneOf(x).Bits() {
		case 1:
			return x
		case 64:
			count = o.cast(count, builtin.U32)
		}
		return o.apply(def, o.read(r, x), count)
	}
}

func integerRules() rules {
	all := rules{
		"arith.cmpi": func(o *op) { o.compareIntegers(o.numberedAttr("predicate", len(integerPredicates))) },
		"index.cmp":  func(o *op) { o.compareIntegers(o.wordAttr("pred", integerPredicates...)) },

		"arith.select": (*op).selectValue,

		"arith.mulsi_extended": over(integers, integerOp(asEither, gpu.DefMul), integerOp(asSigned, gpu.DefMulHi)),
		"arith.mului_extended": over(integers, integerOp(asEither, gpu.DefMul), integerOp(asUnsigned, gpu.DefMulHi)),
		"arith.addui_extended": over(integers, integerOp(asEither, gpu.DefAdd), func(o *op, x, y *ir.Value) *ir.Value {
			return o.compare(gpu.DefLt, o.unsigned(integerOp(asEither, gpu.DefAdd)(o, x, y)), o.unsigned(x))
		}),
	}
	for _, same := range []struct {
		arith, index string
		compute      binaryOp
	}{
		{"arith.addi", "index.add", integerOp(asEither, gpu.DefAdd)},
		{"arith.subi", "index.sub", integerOp(asEither, gpu.DefSub)},
		{"arith.muli", "index.mul", integerOp(asEither, gpu.DefMul)},
		{"arith.divsi", "index.divs", integerOp(asSigned, gpu.DefDiv)},
		{"arith.divui", "index.divu", integerOp(asUnsigned, gpu.DefDiv)},
		{"arith.remsi", "index.rems", integerOp(asSigned, gpu.DefRem)},
		{"arith.remui", "index.remu", integerOp(asUnsigned, gpu.DefRem)},
		{"arith.ceildivsi", "index.ceildivs", arithmetic(asSigned, (*builder).ceilDiv)},
		{"arith.ceildivui", "index.ceildivu", arithmetic(asUnsigned, (*builder).ceilDiv)},
		{"arith.floordivsi", "index.floordivs", arithmetic(asSigned, (*builder).floorDiv)},
		{"arith.minsi", "index.mins", integerOp(asSigned, gpu.DefMin)},
		{"arith.minui", "index.minu", integerOp(asUnsigned, gpu.DefMin)},
		{"arith.maxsi", "index.maxs", integerOp(asSigned, gpu.DefMax)},
		{"arith.maxui", "index.maxu", integerOp(asUnsigned, gpu.DefMax)},
		{"arith.andi", "index.and", bitwiseOp(gpu.DefAnd)},
		{"arith.ori", "index.or", bitwiseOp(gpu.DefOr)},
		{"arith.xori", "index.xor", bitwiseOp(gpu.DefXor)},
		{"arith.shli", "index.shl", shiftOp(asEither, gpu.DefShl)},
		{"arith.shrsi", "index.shrs", shiftOp(asSigned, gpu.DefShr)},
		{"arith.shrui", "index.shru", shiftOp(asUnsigned, gpu.DefShr)},
	} {
		all[same.arith], all[same.index] = over(integers, same.compute), over(anIndex, same.compute)
	}
	return all
}

// integerPredicates are in the order of their numbers.
var integerPredicates = []string{"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"}

func (o *op) compareIntegers(predicate int) {
	def := [...]*ir.OpDef{gpu.DefEq, gpu.DefNe, gpu.DefLt, gpu.DefLe, gpu.DefGt, gpu.DefGe, gpu.DefLt, gpu.DefLe, gpu.DefGt, gpu.DefGe}[predicate]
	over(integers, func(o *op, x, y *ir.Value) *ir.Value {
		switch integerPredicates[predicate][0] {
		case 's':
			x, y = o.signed(x), o.signed(y)
		case 'u':
			x, y = o.unsigned(x), o.unsigned(y)
		default:
			x, y = o.agree(x, y)
		}
		return o.compare(def, x, y)
	})(o)
}

func (o *op) selectValue() {
	condition, ifTrue := o.take(bools), o.take(anything)
	ifFalse := o.takeOf(ifTrue.typ)
	switch {
	case condition.typ.kind == vectorKind && len(condition.lanes) != len(ifTrue.lanes):
		o.fail("needs one condition, or one for each lane of %s", ifTrue.typ)
	case ifTrue.view != nil:
		parts, others := o.split([]value{ifTrue}), o.split([]value{ifFalse})
		for i := range parts {
			parts[i] = o.choose(condition.lanes[0], parts[i], others[i])
		}
		o.giveValues(join([]*valueType{ifTrue.typ}, parts)...)
	default:
		o.giveEach(len(ifTrue.lanes), func(i int) *ir.Value {
			return o.choose(condition.lanes[i%len(condition.lanes)], ifTrue.lanes[i], ifFalse.lanes[i])
		})
	}
}
