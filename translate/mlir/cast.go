package mlir

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A conversion turns one lane into another type.
type conversion func(o *op, x *ir.Value, to builtin.ScalarType) *ir.Value

func (f conversion) between(from, to class) rule {
	return func(o *op) {
		x, t := o.take(from).lanes, o.resultType(to).lane
		o.giveEach(len(x), func(i int) *ir.Value { return f(o, x[i], t) })
	}
}

func castRules() rules {
	signedResize, unsignedResize := resizing(asSigned).between(integers, integers), resizing(asUnsigned).between(integers, integers)
	return rules{
		"arith.extsi": signedResize, "arith.index_cast": signedResize, "index.casts": signedResize,
		"arith.extui": unsignedResize, "arith.index_castui": unsignedResize, "index.castu": unsignedResize,
		"arith.trunci": signedResize,

		"arith.sitofp": toFloat(asSigned).between(integers, floats),
		"arith.uitofp": toFloat(asUnsigned).between(integers, floats),
		"arith.fptosi": toInteger(asSigned).between(floats, integers),
		"arith.fptoui": toInteger(asUnsigned).between(floats, integers),
		"arith.extf":   toFloat(asEither).between(floats, floats),
		"arith.truncf": (*op).truncateFloats,
		"arith.bitcast": conversion(func(o *op, x *ir.Value, to builtin.ScalarType) *ir.Value {
			if laneOf(x).Bits() != to.Bits() {
				o.fail("needs types of one width")
			}
			return o.bitcast(x, to)
		}).between(lanes, lanes),
	}
}

func resizing(r reading) conversion {
	return func(o *op, x *ir.Value, to builtin.ScalarType) *ir.Value {
		switch from := laneOf(x); {
		case to.Bits() == from.Bits():
			return x
		case to.Bits() > from.Bits() && (from != builtin.Bool || r == asSigned):
			x = o.read(r, x)
		}
		return o.resize(x, to)
	}
}

func toFloat(r reading) conversion {
	return func(o *op, x *ir.Value, to builtin.ScalarType) *ir.Value { return o.cast(o.read(r, x), to) }
}

func toInteger(r reading) conversion {
	return func(o *op, x *ir.Value, to builtin.ScalarType) *ir.Value {
		switch {
		case to == builtin.Bool:
			return o.resize(o.cast(x, builtin.I32), to)
		case r == asUnsigned:
			to = to.Unsigned()
		}
		return o.cast(x, to)
	}
}

// The rounding modes of arith.truncf, by their numbers.
const (
	toNearestEven = iota
	downward
	upward
	towardZero
	toNearestAway
	roundingModes
)

func (o *op) truncateFloats() {
	if o.has("roundingmode") {
		conversion((*op).roundFloat).between(floats, floats)(o)
		return
	}
	to := o.resultType(floats).lane
	o.giveInPairs(func(in []*ir.Value) *ir.Value {
		if pair, ok := in[0].Type().(gpu.VecType); ok {
			return gpu.Cast(o.Builder, in[0], gpu.Vec(to, pair.Len))
		}
		return o.cast(in[0], to)
	}, o.take(floats))
}

// roundFloat rounds to nearest even, and for the other modes steps to a neighbour where that went the wrong way.
func (o *op) roundFloat(x *ir.Value, to builtin.ScalarType) *ir.Value {
	nearest := o.cast(x, to)
	back, bits := o.cast(nearest, laneOf(x)), o.bitsOf(nearest)
	step := func(n int64) *ir.Value { return o.bitcast(o.apply(gpu.DefAdd, bits, o.like(bits, n)), to) }
	inner, outer, negative := step(-1), step(1), o.compare(gpu.DefLt, x, o.like(x, 0))
	switch o.numberedAttr("roundingmode", roundingModes) {
	case downward:
		return o.choose(o.compare(gpu.DefGt, back, x), o.choose(negative, outer, inner), nearest)
	case upward:
		return o.choose(o.compare(gpu.DefLt, back, x), o.choose(negative, inner, outer), nearest)
	case towardZero:
		return o.choose(o.compare(gpu.DefGt, o.apply(gpu.DefAbs, back), o.apply(gpu.DefAbs, x)), inner, nearest)
	case toNearestAway:
		distance := func(from, to *ir.Value) *ir.Value { return flagged(o.apply(gpu.DefSub, to, from), "no_fuse", true) }
		isTie := o.compare(gpu.DefEq, distance(back, x), distance(x, o.cast(outer, laneOf(x))))
		return o.choose(isTie, outer, nearest)
	}
	return nearest
}
