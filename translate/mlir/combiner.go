package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// A combiner makes one value of two, for a reduction or an atomic update.
type combiner struct {
	combine binaryOp
	// These say how the gpu dialect has the same, if it does.
	reduction *gpu.Reduction
	atomic    *ir.OpDef
	reading   reading
	// ignoringNaN is the reduction that is the same but for a NaN, which wins here and loses there.
	ignoringNaN *gpu.Reduction
}

// The names of the combiners, as the gpu and vector dialects write them.
var combinerNames = []string{"add", "mul", "minsi", "minui", "maxsi", "maxui", "and", "or", "xor", "minnumf", "maxnumf", "minimumf", "maximumf"}

// combinerAttr returns the combiner that an attribute names, for values of type t.
func (o *op) combinerAttr(attr string, t builtin.ScalarType) combiner {
	return o.combinerFor(combinerNames[o.wordAttr(attr, combinerNames...)], t)
}

func (o *op) combinerFor(name string, t builtin.ScalarType) combiner {
	var c combiner
	if t.IsFloat() {
		c = floatCombiner(name)
	} else {
		c = integerCombiner(name)
	}
	if c.combine == nil {
		o.fail("cannot combine values of type %s by %s", t, name)
	}
	if t == builtin.Bool && !slices.Contains([]string{"and", "or", "xor"}, name) {
		c.reduction = nil
	}
	return c
}

func integerCombiner(name string) combiner {
	r := asEither
	switch name[max(len(name)-2, 0):] {
	case "si":
		r = asSigned
	case "ui":
		r = asUnsigned
	}
	switch name {
	case "add":
		return combiner{combine: integerOp(r, gpu.DefAdd), reduction: new(gpu.ReductionSum), atomic: gpu.DefAtomicAdd, reading: r}
	case "mul":
		return combiner{combine: integerOp(r, gpu.DefMul), reduction: new(gpu.ReductionProduct), reading: r}
	case "minsi", "minui":
		return combiner{combine: integerOp(r, gpu.DefMin), reduction: new(gpu.ReductionMin), atomic: gpu.DefAtomicMin, reading: r}
	case "maxsi", "maxui":
		return combiner{combine: integerOp(r, gpu.DefMax), reduction: new(gpu.ReductionMax), atomic: gpu.DefAtomicMax, reading: r}
	case "and":
		return combiner{combine: bitwiseOp(gpu.DefAnd), reduction: new(gpu.ReductionAnd), atomic: gpu.DefAtomicAnd, reading: r}
	case "or":
		return combiner{combine: bitwiseOp(gpu.DefOr), reduction: new(gpu.ReductionOr), atomic: gpu.DefAtomicOr, reading: r}
	case "xor":
		return combiner{combine: bitwiseOp(gpu.DefXor), reduction: new(gpu.ReductionXor), atomic: gpu.DefAtomicXor, reading: r}
	}
	return combiner{}
}

func floatCombiner(name string) combiner {
	switch name {
	case "add":
		return combiner{combine: fusableOp(gpu.DefAdd), reduction: new(gpu.ReductionSum), atomic: gpu.DefAtomicAdd}
	case "mul":
		return combiner{combine: fusableOp(gpu.DefMul), reduction: new(gpu.ReductionProduct)}
	case "minnumf":
		return combiner{combine: floatOp(gpu.DefMin), reduction: new(gpu.ReductionMin), atomic: gpu.DefAtomicMin}
	case "maxnumf":
		return combiner{combine: floatOp(gpu.DefMax), reduction: new(gpu.ReductionMax), atomic: gpu.DefAtomicMax}
	case "minimumf":
		return combiner{combine: (*op).minimum, ignoringNaN: new(gpu.ReductionMin)}
	case "maximumf":
		return combiner{combine: (*op).maximum, ignoringNaN: new(gpu.ReductionMax)}
	}
	return combiner{}
}

// operand returns x with the signedness that the combiner's own op needs.
func (c combiner) operand(b *builder, x *ir.Value) *ir.Value {
	if c.reading == asEither {
		return x
	}
	return b.read(c.reading, x)
}

// regionCombiner combines by a region that takes two scalars of type t, and ends in exit.
func regionCombiner(region mlirsyntax.Region, t *valueType, exit string) combiner {
	return combiner{combine: func(o *op, x, y *ir.Value) *ir.Value {
		args := []value{{typ: t, lanes: []*ir.Value{x}}, {typ: t, lanes: []*ir.Value{y}}}
		return o.yielded(region, args, exit, []*valueType{t})[0]
	}}
}
