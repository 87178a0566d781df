// Package gpumath builds the mathematical functions of the gpu dialect from its
// arithmetic and a few PTX instructions.
//
// Most algorithms serve both f32 and f64, and differ only in their tables, which
// the program in ./fit derives. Every add and multiply has no_fuse, and every
// fused one is written as fma, so a result does not depend on what ptxas does.
package gpumath

//go:generate go run ./fit

import (
	"iter"
	"maps"
	"math"
	"sync"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// An algorithm computes a function of f32s or of f64s.
type algorithm func(in ...value) value

func ofOne(f func(x value) value) algorithm {
	return func(in ...value) value { return f(in[0]) }
}

func ofTwo(f func(x, y value) value) algorithm {
	return func(in ...value) value { return f(in[0], in[1]) }
}

type function struct {
	accurate algorithm // nil if that is one instruction, and so left to the lowering
	fast     algorithm // for f32 only; nil if there is none
	shares   bool      // it calls a function that must be added to the module
}

var functions = sync.OnceValue(func() map[*ir.OpDef]function {
	return map[*ir.OpDef]function{
		gpu.DefDiv:   {fast: native(isa.OpDiv)},
		gpu.DefRecip: {fast: native(isa.OpRcp)},
		gpu.DefSqrt:  {fast: native(isa.OpSqrt)},
		gpu.DefRem:   {accurate: ofTwo(rem)},
		gpu.DefRsqrt: {accurate: ofOne(rsqrt)},
		gpu.DefCbrt:  {accurate: ofOne(cbrt)},
		gpu.DefHypot: {accurate: ofTwo(hypot)},
		gpu.DefExp:   {accurate: ofOne(exp), fast: fastExp(math.Log2E)},
		gpu.DefExp2:  {accurate: ofOne(exp2)},
		gpu.DefExpm1: {accurate: ofOne(expm1)},
		gpu.DefLog:   {accurate: ofOne(log), fast: fastLog(math.Ln2)},
		gpu.DefLog2:  {accurate: ofOne(log2), fast: native(isa.OpLg2)},
		gpu.DefLog10: {accurate: ofOne(log10), fast: fastLog(math.Ln2 / math.Ln10)},
		gpu.DefLog1p: {accurate: ofOne(log1p)},
		gpu.DefPow:   {accurate: ofTwo(pow), fast: ofTwo(fastPow)},
		gpu.DefSin:   {accurate: ofOne(sin), fast: native(isa.OpSin), shares: true},
		gpu.DefCos:   {accurate: ofOne(cos), fast: native(isa.OpCos), shares: true},
		gpu.DefTan:   {accurate: ofOne(tan), fast: ofOne(fastTan), shares: true},
		gpu.DefAsin:  {accurate: ofOne(asin)},
		gpu.DefAcos:  {accurate: ofOne(acos)},
		gpu.DefAtan:  {accurate: ofOne(atan)},
		gpu.DefAtan2: {accurate: ofTwo(atan2)},
		gpu.DefSinh:  {accurate: ofOne(sinh)},
		gpu.DefCosh:  {accurate: ofOne(cosh)},
		gpu.DefTanh:  {accurate: ofOne(tanh), fast: native(isa.OpTanh)},
		gpu.DefAsinh: {accurate: ofOne(asinh)},
		gpu.DefAcosh: {accurate: ofOne(acosh)},
		gpu.DefAtanh: {accurate: ofOne(atanh)},
		gpu.DefErf:   {accurate: ofOne(erf)},
		gpu.DefErfc:  {accurate: ofOne(erfc)},
	}
})

// A site is where values are built.
type site struct {
	b      *ir.Builder
	module *ir.Operation
	// constants holds those that were built for the op at hand, in its block.
	constants map[builtin.Scalar]*ir.Value
	block     *ir.Block
	// The functions of [callReduceHuge] are empty until they are needed.
	reduceHuge32, reduceHuge64 ir.SymbolRef
}

// Ops returns the kinds of op that [Expand] takes, in no order.
func Ops() iter.Seq[*ir.OpDef] { return maps.Keys(functions()) }

// Expand replaces an op of a module by its algorithm, unless it is on integers or
// is one instruction. The ops that share a function are all replaced along with
// the first, so that the module gets that function once.
func Expand(rw *ir.Rewriter, module, op *ir.Operation) {
	s, ops := &site{b: &rw.Builder, module: module}, []*ir.Operation{op}
	if all := functions(); all[op.Def()].shares {
		ops = nil
		for other := range module.Walk() {
			if all[other.Def()].shares {
				ops = append(ops, other)
			}
		}
	}
	for _, op := range ops {
		if compute := algorithmFor(op); compute != nil {
			rw.Before(op)
			s.constants, s.block = map[builtin.Scalar]*ir.Value{}, op.Block()
			rw.Replace(op, s.eachLane(op, compute))
		}
	}
}

func algorithmFor(op *ir.Operation) algorithm {
	switch f, t := functions()[op.Def()], gpu.LaneType(op.Result(0).Type()); {
	case !t.IsFloat():
		return nil
	case f.fast != nil && t != builtin.F64 && op.Attr("approx") != nil:
		return f.fast
	default:
		return f.accurate
	}
}

// eachLane computes the result of op a lane at a time, and halves as f32s.
func (s *site) eachLane(op *ir.Operation, compute algorithm) *ir.Value {
	t, n := gpu.LanesOf(op.Result(0).Type())
	wide := builtin.F32
	if t == builtin.F64 {
		wide = t
	}
	lanes := make([]*ir.Value, n)
	for lane := range lanes {
		in := s.wrapAll(op.Operands())
		for i, x := range in {
			if n > 1 {
				x.v = gpu.Extract(s.b, x.v, builtin.IntAttr(lane))
			}
			in[i] = cast(x, wide)
		}
		lanes[lane] = cast(compute(in...), t).v
	}
	if n == 1 {
		return lanes[0]
	}
	return gpu.Vector(s.b, lanes...)
}
