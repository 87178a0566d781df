// Package gpumath builds the mathematical functions of the gpu dialect from its
// arithmetic and a few PTX instructions.
package gpumath

import (
	"iter"
	"maps"
	"math"
	"sync"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

type algorithm func(b *ir.Builder, in []*ir.Value) *ir.Value

func approximate(b *ir.Builder, opcode isa.OpcodeKind, in ...*ir.Value) *ir.Value {
	return ptx.Instruction(b, ptx.Form{Opcode: opcode, Mods: ".approx", Type: ".f32"}, []ir.Type{builtin.F32}, in...).Result(0)
}

var fastForms = sync.OnceValue(func() map[*ir.OpDef]algorithm {
	one := func(opcode isa.OpcodeKind) algorithm {
		return func(b *ir.Builder, in []*ir.Value) *ir.Value { return approximate(b, opcode, in...) }
	}
	return map[*ir.OpDef]algorithm{
		gpu.DefDiv: one(isa.OpDiv), gpu.DefSqrt: one(isa.OpSqrt), gpu.DefRsqrt: one(isa.OpRsqrt), gpu.DefRecip: one(isa.OpRcp),
		gpu.DefExp2: one(isa.OpEx2), gpu.DefLog2: one(isa.OpLg2), gpu.DefSin: one(isa.OpSin), gpu.DefCos: one(isa.OpCos),
		gpu.DefTanh: one(isa.OpTanh),
		gpu.DefExp: func(b *ir.Builder, in []*ir.Value) *ir.Value {
			return approximate(b, isa.OpEx2, gpu.Mul(b, in[0], gpu.Float(b, builtin.F32, math.Log2E)))
		},
		gpu.DefLog: func(b *ir.Builder, in []*ir.Value) *ir.Value {
			return gpu.Mul(b, approximate(b, isa.OpLg2, in...), gpu.Float(b, builtin.F32, math.Ln2))
		},
	}
})

// Ops returns the kinds of op that [Expand] knows.
func Ops() iter.Seq[*ir.OpDef] { return maps.Keys(fastForms()) }

// Expand builds the result of op, or returns nil if op is left to a rule.
func Expand(b *ir.Builder, op *ir.Operation) *ir.Value {
	fast := op.Attr("approx") != nil || op.Def() == gpu.DefRsqrt
	if !fast || op.Result(0).Type() != builtin.F32 {
		return nil
	}
	return fastForms()[op.Def()](b, op.Operands())
}
