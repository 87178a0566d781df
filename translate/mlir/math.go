package mlir

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func mathRules() rules {
	all := rules{
		"math.absf":      plainOp(gpu.DefAbs).paired,
		"math.ceil":      plainOp(gpu.DefCeil).over(floats),
		"math.floor":     plainOp(gpu.DefFloor).over(floats),
		"math.trunc":     plainOp(gpu.DefTrunc).over(floats),
		"math.round":     plainOp(gpu.DefRound).over(floats),
		"math.roundeven": plainOp(gpu.DefRoundEven).over(floats),
		"math.copysign":  over(floats, floatOp(gpu.DefCopysign)),
		"math.fma":       (*op).fma,
		"math.clampf":    ternaryOp(func(o *op, x, lower, upper *ir.Value) *ir.Value { return o.maximum(o.minimum(x, upper), lower) }).over(floats),

		"math.powf":   over(floats, binaryFunction(gpu.DefPow)),
		"math.atan2":  over(floats, binaryFunction(gpu.DefAtan2)),
		"math.sincos": (*op).sincos,
		"math.fpowi":  (*op).floatPower,
		"math.ipowi":  over(integers, arithmetic(asSigned, (*builder).integerPower)),

		"math.isnan":    unaryOp(func(o *op, x *ir.Value) *ir.Value { return gpu.IsNan(o.Builder, x) }).over(floats),
		"math.isinf":    unaryOp(func(o *op, x *ir.Value) *ir.Value { return gpu.IsInf(o.Builder, x) }).over(floats),
		"math.isfinite": unaryOp((*op).isFinite).over(floats),
		"math.isnormal": unaryOp((*op).isNormal).over(floats),

		"math.absi":  scanOp(asSigned, gpu.DefAbs, nil).over(integers),
		"math.ctpop": scanOp(asEither, gpu.DefPopcount, nil).over(integers),
		"math.ctlz":  scanOp(asEither, gpu.DefLeadingZeros, gpu.DefNot).over(integers),
		"math.cttz":  scanOp(asEither, gpu.DefTrailingZeros, gpu.DefNot).over(integers),
	}
	for _, def := range []*ir.OpDef{ // These have the same names in both dialects.
		gpu.DefSqrt, gpu.DefRsqrt, gpu.DefCbrt, gpu.DefExp, gpu.DefExp2, gpu.DefExpm1, gpu.DefLog, gpu.DefLog2, gpu.DefLog10, gpu.DefLog1p,
		gpu.DefSin, gpu.DefCos, gpu.DefTan, gpu.DefAsin, gpu.DefAcos, gpu.DefAtan, gpu.DefSinh, gpu.DefCosh, gpu.DefTanh,
		gpu.DefAsinh, gpu.DefAcosh, gpu.DefAtanh, gpu.DefErf, gpu.DefErfc,
	} {
		all["math"+def.Name[len("gpu"):]] = unaryOp(func(o *op, x *ir.Value) *ir.Value { return o.mathFunction(def, x) }).over(floats)
	}
	return all
}

// mathFunction takes the fast form if the op has the afn flag.
func (o *op) mathFunction(def *ir.OpDef, operands ...*ir.Value) *ir.Value {
	return flagged(o.apply(def, operands...), "approx", o.allows("afn"))
}

func binaryFunction(def *ir.OpDef) binaryOp {
	return func(o *op, x, y *ir.Value) *ir.Value { return o.mathFunction(def, x, y) }
}

func (o *op) fma() {
	x := o.take(floats)
	o.giveInPairs(func(in []*ir.Value) *ir.Value { return o.apply(gpu.DefFma, in...) }, x, o.takeOf(x.typ), o.takeOf(x.typ))
}

func (o *op) sincos() {
	x := o.take(floats).lanes
	for _, def := range []*ir.OpDef{gpu.DefSin, gpu.DefCos} {
		o.giveEach(len(x), func(i int) *ir.Value { return o.mathFunction(def, x[i]) })
	}
}

func (o *op) isFinite(x *ir.Value) *ir.Value {
	return o.compare(gpu.DefLt, o.apply(gpu.DefAbs, x), o.floatLike(x, math.Inf(1)))
}

func (o *op) isNormal(x *ir.Value) *ir.Value {
	least := map[builtin.ScalarType]float64{builtin.F16: 0x1p-14, builtin.BF16: 0x1p-126, builtin.F32: 0x1p-126, builtin.F64: 0x1p-1022}[laneOf(x)]
	return o.both(o.isFinite(x), o.compare(gpu.DefGe, o.apply(gpu.DefAbs, x), o.floatLike(x, least)))
}

// scanOp is an op on one integer. On an i1 it is onBit, or changes nothing if that is nil.
func scanOp(r reading, def, onBit *ir.OpDef) unaryOp {
	return func(o *op, x *ir.Value) *ir.Value {
		switch {
		case laneOf(x) != builtin.Bool:
			return o.apply(def, o.read(r, x))
		case onBit != nil:
			return o.apply(onBit, x)
		}
		return x
	}
}

// power raises base to the magnitude of a signed exponent, by repeated squaring.
func (b *builder) power(base, exponent *ir.Value) *ir.Value {
	times := func(x, y *ir.Value) *ir.Value {
		return flagged(b.apply(gpu.DefMul, x, y), "no_fuse", laneOf(x).IsFloat())
	}
	result := b.like(base, 1)
	if s, ok := known(exponent); ok {
		for n := uint64(max(s.Int(), -s.Int())); n != 0; n, base = n>>1, times(base, base) {
			if n&1 != 0 {
				result = times(result, base)
			}
		}
		return result
	}
	n := b.unsigned(b.apply(gpu.DefAbs, exponent))
	zero, one := b.like(n, 0), b.like(n, 1)
	return gpu.While(b.Builder, []*ir.Value{result, base, n},
		func(carried []*ir.Value) *ir.Value { return b.compare(gpu.DefNe, carried[2], zero) },
		func(carried []*ir.Value) []*ir.Value {
			result, base, n := carried[0], carried[1], carried[2]
			return []*ir.Value{b.choose(b.resize(n, builtin.Bool), times(result, base), result), times(base, base), b.apply(gpu.DefShr, n, one)}
		}).Result(0)
}

func (b *builder) isNegative(x *ir.Value) *ir.Value {
	if s, ok := known(x); ok {
		return b.truth(s.Int() < 0)
	}
	return b.compare(gpu.DefLt, x, b.like(x, 0))
}

// integerPower truncates, so a negative exponent gives 0 unless the base is 1 or -1.
func (b *builder) integerPower(base, exponent *ir.Value) *ir.Value {
	power := b.power(base, exponent)
	isUnit := b.compare(gpu.DefEq, b.apply(gpu.DefAbs, base), b.like(base, 1))
	return b.choose(b.isNegative(exponent), b.choose(isUnit, power, b.like(base, 0)), power)
}

func (o *op) floatPower() {
	base := o.take(floats)
	exponent, wide := o.takeShaped(integers, base.typ.shape), max(base.typ.lane, builtin.F32)
	o.giveEach(len(base.lanes), func(i int) *ir.Value {
		n := o.signed(exponent.lanes[i])
		power := o.power(o.cast(base.lanes[i], wide), n)
		return o.cast(o.choose(o.isNegative(n), o.apply(gpu.DefRecip, power), power), base.typ.lane)
	})
}
