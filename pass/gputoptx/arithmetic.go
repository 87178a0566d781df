package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// never is the first target of an instruction that no target has.
const never = ^isa.Target(0)

// An arithmetic is an op that is one instruction, for the types that have it.
type arithmetic struct {
	opcode         isa.OpcodeKind
	onInts         ptx.Modifiers
	onFloats       ptx.Modifiers
	staysInRange   bool       // a narrow result needs no wrap
	forF16, forB16 isa.Target // the first with the instruction for f16, and for bf16
}

var (
	addition       = arithmetic{opcode: isa.OpAdd, forB16: isa.SM90}
	subtraction    = arithmetic{opcode: isa.OpSub, forB16: isa.SM90}
	multiplication = arithmetic{opcode: isa.OpMul, onInts: ".lo", forB16: isa.SM90}
	minimum        = arithmetic{opcode: isa.OpMin, staysInRange: true, forF16: isa.SM80, forB16: isa.SM80}
	maximum        = arithmetic{opcode: isa.OpMax, staysInRange: true, forF16: isa.SM80, forB16: isa.SM80}
)

func arithmeticRules() rules {
	return rules{
		gpu.DefAdd: addition.rule(),
		gpu.DefSub: subtraction.rule(),
		gpu.DefMul: multiplication.rule(),
		gpu.DefDiv: lanewise(arithmetic{opcode: isa.OpDiv, onFloats: ".rn", forF16: never, forB16: never}.lower),
		gpu.DefRem: lanewise(arithmetic{opcode: isa.OpRem}.lower),
		gpu.DefMin: minimum.rule(),
		gpu.DefMax: maximum.rule(),
		gpu.DefNeg: pairwise((*lowering).neg, (*lowering).negPair),
		gpu.DefAbs: pairwise((*lowering).abs, (*lowering).absPair),
		gpu.DefFma: pairwise((*lowering).fma, (*lowering).fmaPair),
	}
}

func (a arithmetic) floatModifiers(op *ir.Operation) ptx.Modifiers {
	if op.Attr("no_fuse") != nil {
		return ".rn" // ptxas fuses only what has no rounding modifier.
	}
	return a.onFloats
}

func (a arithmetic) hasHalf(t builtin.ScalarType, target isa.Target) bool {
	return t == builtin.F16 && target >= a.forF16 || t == builtin.BF16 && target >= a.forB16
}

func (a arithmetic) lower(l *lowering, op *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	mods := a.floatModifiers(op)
	switch {
	case t.IsInteger() && a.staysInRange:
		return l.compute(t, a.opcode, a.onInts, in...)
	case t.IsInteger() && a.opcode == isa.OpMul:
		return l.multiply(t, in...)
	case t.IsInteger():
		return l.wrap(t, l.compute(t, a.opcode, a.onInts, in...))
	case isHalf(t) && !a.hasHalf(t, l.target):
		// An f32 has over twice the digits, so rounding twice does no harm.
		return l.narrow(t, l.compute(builtin.F32, a.opcode, mods, l.widenAll(t, in)...))
	default:
		return l.compute(t, a.opcode, mods, in...)
	}
}

// wrap brings a result of 32 bits back into the range of a narrow type.
func (l *lowering) wrap(t builtin.ScalarType, v *ir.Value) *ir.Value {
	switch {
	case !isNarrow(t):
		return v
	case t.IsSigned():
		return l.emit(b32, isa.OpCvt, "", ".s32"+spellings[t].memory, "#", v)
	default:
		return l.logic(t, isa.OpAnd, v, l.integer(t, -1))
	}
}

const halfSign = 0x8000

func (l *lowering) neg(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	switch {
	case isHalf(t):
		return l.logic(t, isa.OpXor, in[0], l.integer(builtin.U16, halfSign))
	case t.IsUnsigned():
		return l.wrap(t, l.compute(t, isa.OpSub, "", l.integer(t, 0), in[0]))
	default:
		return l.wrap(t, l.compute(t, isa.OpNeg, "", in[0]))
	}
}

func (l *lowering) abs(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	switch {
	case isHalf(t):
		return l.logic(t, isa.OpAnd, in[0], l.integer(builtin.U16, halfSign-1))
	case t.IsUnsigned():
		return in[0]
	default:
		return l.wrap(t, l.compute(t, isa.OpAbs, "", in[0]))
	}
}

func (l *lowering) fma(_ *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value {
	switch {
	case t.IsInteger():
		return l.multiply(t, in...)
	case t == builtin.BF16 && l.target < isa.SM80:
		wide := l.widenAll(t, in)
		return l.narrow(t, l.roundToOdd(func(mode ptx.Modifiers) *ir.Value { return l.compute(builtin.F32, isa.OpFma, mode, wide...) }))
	default:
		return l.compute(t, isa.OpFma, ".rn", in...)
	}
}
