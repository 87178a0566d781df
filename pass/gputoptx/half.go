package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// widen returns a half as an f32, which is exact.
func (l *lowering) widen(t builtin.ScalarType, v *ir.Value) *ir.Value {
	switch c := l.known.Get(v).constant; {
	case c.Type() == t:
		return l.constant(c.Convert(builtin.F32))
	case t == builtin.F16:
		return l.emit(f32, isa.OpCvt, "", ".f32.f16", "#", v)
	default:
		return l.emit(f32, isa.OpShl, "", ".b32", "#, 16", l.emit(b32, isa.OpCvt, "", ".u32.u16", "#", v))
	}
}

func (l *lowering) widenAll(t builtin.ScalarType, halves []*ir.Value) []*ir.Value {
	wide := make([]*ir.Value, len(halves))
	for i, v := range halves {
		wide[i] = l.widen(t, v)
	}
	return wide
}

// narrow rounds an f32 to a half.
func (l *lowering) narrow(t builtin.ScalarType, v *ir.Value) *ir.Value {
	if t == builtin.F16 || l.target >= isa.SM80 {
		return l.emit(b16, isa.OpCvt, ".rn", spellings[t].number+".f32", "#", v)
	}
	// Adding just under half a unit, and one more if the result would be odd, rounds ties to even.
	bits := l.emit(b32, isa.OpMov, "", ".b32", "#", v)
	odd := l.emit(b32, isa.OpBfe, "", ".u32", "#, 16, 1", bits)
	sum := l.emit(b32, isa.OpAdd, "", ".u32", "#, 0x7FFF", l.compute(builtin.U32, isa.OpAdd, "", bits, odd))
	rounded := l.emit(b16, isa.OpCvt, "", ".u16.u32", "#", l.emit(b32, isa.OpShr, "", ".u32", "#, 16", sum))
	return l.emit(b16, isa.OpSelp, "", ".b16", "0x7FFF, #, #", rounded, l.isNaN(builtin.F32, v))
}

func (l *lowering) isNaN(t builtin.ScalarType, v *ir.Value) *ir.Value {
	return l.setp(t, ".nan", v, v)
}

// roundToOdd computes an f32 rounded down and rounded up, and takes the one whose
// last bit is set. That rounds to a half as the exact result would, where an f32
// that was rounded to nearest might make a tie of what was none.
func (l *lowering) roundToOdd(compute func(mode ptx.Modifiers) *ir.Value) *ir.Value {
	down, up := compute(".rm"), compute(".rp")
	isOdd := l.emit(pred, isa.OpSetp, ".ne", ".b32", "#, 0", l.emit(b32, isa.OpAnd, "", ".b32", "#, 1", down))
	return l.choose(builtin.F32, isOdd, down, up)
}
