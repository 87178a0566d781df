package mlir

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

func floatRules() rules {
	return rules{
		"arith.addf": paired(fusableOp(gpu.DefAdd)),
		"arith.subf": paired(fusableOp(gpu.DefSub)),
		"arith.mulf": paired(fusableOp(gpu.DefMul)),
		"arith.divf": over(floats, func(o *op, x, y *ir.Value) *ir.Value {
			return flagged(o.apply(gpu.DefDiv, x, y), "approx", o.allows("afn") && laneOf(x).Bits() <= 32)
		}),
		"arith.remf":     over(floats, floatOp(gpu.DefRem)),
		"arith.minnumf":  paired(floatOp(gpu.DefMin)),
		"arith.maxnumf":  paired(floatOp(gpu.DefMax)),
		"arith.minimumf": paired((*op).minimum),
		"arith.maximumf": paired((*op).maximum),
		"arith.negf":     plainOp(gpu.DefNeg).paired,
		"arith.cmpf":     (*op).compareFloats,
	}
}

func plainOp(def *ir.OpDef) unaryOp {
	return func(o *op, x *ir.Value) *ir.Value { return o.apply(def, x) }
}

func floatOp(def *ir.OpDef) binaryOp {
	return func(o *op, x, y *ir.Value) *ir.Value { return o.apply(def, x, y) }
}

// fusableOp is rounded on its own, unless the op has the contract flag.
func fusableOp(def *ir.OpDef) binaryOp {
	return func(o *op, x, y *ir.Value) *ir.Value {
		return flagged(o.apply(def, x, y), "no_fuse", !o.allows("contract"))
	}
}

func (o *op) minimum(x, y *ir.Value) *ir.Value {
	if o.allows("nnan") {
		return o.apply(gpu.DefMin, x, y)
	}
	return o.apply(gpu.DefMinimum, x, y)
}

func (o *op) maximum(x, y *ir.Value) *ir.Value {
	if o.allows("nnan") {
		return o.apply(gpu.DefMax, x, y)
	}
	return o.apply(gpu.DefMaximum, x, y)
}

// unordered returns whether either float is a NaN.
func (b *builder) unordered(x, y *ir.Value) *ir.Value {
	if s, ok := known(y); x == y || ok && !math.IsNaN(s.Float()) {
		return gpu.IsNan(b.Builder, x)
	}
	return b.apply(gpu.DefOr, gpu.IsNan(b.Builder, x), gpu.IsNan(b.Builder, y))
}

// compareFloats builds the ordered comparisons, which are false of a NaN. Each of the others is the opposite of one.
func (o *op) compareFloats() {
	by := func(def *ir.OpDef) binaryOp {
		return func(o *op, x, y *ir.Value) *ir.Value { return o.compare(def, x, y) }
	}
	not := func(f binaryOp) binaryOp {
		return func(o *op, x, y *ir.Value) *ir.Value { return o.apply(gpu.DefNot, f(o, x, y)) }
	}
	always := func(holds bool) binaryOp {
		return func(o *op, _, _ *ir.Value) *ir.Value { return o.truth(holds) }
	}
	differ := func(o *op, x, y *ir.Value) *ir.Value {
		return o.apply(gpu.DefOr, o.compare(gpu.DefLt, x, y), o.compare(gpu.DefGt, x, y))
	}
	unordered := func(o *op, x, y *ir.Value) *ir.Value { return o.unordered(x, y) }
	gt, ge, lt, le := by(gpu.DefGt), by(gpu.DefGe), by(gpu.DefLt), by(gpu.DefLe)
	predicates := [...]binaryOp{
		always(false),
		by(gpu.DefEq), gt, ge, lt, le, differ, not(unordered), // oeq ogt oge olt ole one ord
		not(differ), not(le), not(lt), not(ge), not(gt), by(gpu.DefNe), unordered, // ueq ugt uge ult ule une uno
		always(true),
	}
	over(floats, predicates[o.numberedAttr("predicate", len(predicates))])(o)
}
