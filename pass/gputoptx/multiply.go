package gputoptx

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A short is a 32-bit register that stands for a 64-bit value.
type short struct {
	register *ir.Value
	signed   bool
}

func (s short) scalarType() builtin.ScalarType {
	if s.signed {
		return builtin.I32
	}
	return builtin.U32
}

// extend returns a 64-bit register for s. It goes again if every user makes do with s.
func (l *lowering) extend(s short) *ir.Value {
	to := builtin.U64
	if s.signed {
		to = builtin.I64
	}
	v := l.provisionally(l.cvt(s.scalarType(), to, "", s.register))
	l.known.At(v).extends = s
	return v
}

// multiply returns the product of two integers, plus a third if there is one.
// Factors of 64 bits that both come from 32 take one instruction instead of three.
func (l *lowering) multiply(t builtin.ScalarType, in ...*ir.Value) *ir.Value {
	if x := l.known.Get(in[0]).extends; x.register != nil {
		if y := l.shortLike(x, in[1]); y != nil {
			product := l.emit(b64, isa.OpMul, ".wide", spellings[x.scalarType()].number, "#, ?", x.register, y)
			if len(in) == 2 {
				return product
			}
			// ptxas makes one instruction of these two, but up to four of a mad.wide.
			return l.compute(t, isa.OpAdd, "", in[2], product)
		}
	}
	if len(in) == 2 {
		return l.wrap(t, l.compute(t, isa.OpMul, ".lo", in...))
	}
	return l.wrap(t, l.compute(t, isa.OpMad, ".lo", in...))
}

// shortLike returns the 32-bit register that, extended as model is, gives v; or nil.
func (l *lowering) shortLike(model short, v *ir.Value) *ir.Value {
	known := l.known.Get(v)
	if known.extends.signed == model.signed && known.extends.register != nil {
		return known.extends.register
	}
	least, greatest := int64(0), int64(math.MaxUint32)
	if model.signed {
		least, greatest = math.MinInt32, math.MaxInt32
	}
	if n := known.constant.Int(); known.constant.Type().IsInteger() && least <= n && n <= greatest {
		return l.integer(model.scalarType(), n)
	}
	return nil
}
