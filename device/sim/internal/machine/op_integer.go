package machine

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var integerOps = []entry{
	{opcode: isa.OpAdd, decode: floatOr(floatAdd, carryOr(addCarry, integerAdd))},
	{opcode: isa.OpSub, decode: floatOr(floatSub, carryOr(subCarry, integerSub))},
	{opcode: isa.OpMul, decode: floatOr(floatMul, integerMul), note: "A float multiply is never fused with an add."},
	{opcode: isa.OpMad, decode: floatOr(floatFMA, carryOr(madCarry, integerMad))},
	{opcode: isa.OpMul24, decode: func(d *decoder) op { return d.binary(product24(d)) }},
	{opcode: isa.OpMad24, decode: func(d *decoder) op { return d.ternary(plus(d, product24(d))) }},
	{opcode: isa.OpSad, decode: sad},
	{opcode: isa.OpDiv, decode: floatOr(floatDiv, integerDiv), note: "An integer divided by zero gives all ones."},
	{opcode: isa.OpRem, decode: integerRem, note: "By zero it gives all ones."},
	{opcode: isa.OpAbs, decode: floatOr(floatAbs, integerAbs)},
	{opcode: isa.OpNeg, decode: floatOr(floatNeg, integerNeg)},
	{opcode: isa.OpMin, decode: floatOr(floatMinMax, integerMinMax)},
	{opcode: isa.OpMax, decode: floatOr(floatMinMax, integerMinMax)},
	{opcode: isa.OpDp4a, decode: dotProduct(8)},
	{opcode: isa.OpDp2a, decode: dotProduct(16)},
}

func floatOr(float, other func(*decoder) op) func(*decoder) op {
	return func(d *decoder) op {
		if d.isFloat() {
			return float(d)
		}
		return other(d)
	}
}

// An integer is a type of integers: a width, with a sign or without.
type integer struct {
	mask uint64
	sign uint64 // the top bit, or 0 if unsigned
}

func unsigned(width int) integer { return integer{mask: 1<<width - 1} }
func signed(width int) integer   { return integer{1<<width - 1, 1 << (width - 1)} }

// integerOf returns the type of t, or of each of its lanes. Bits are unsigned.
func integerOf(t isa.DataType) integer { return sized(t, t.Bits()/max(t.Lanes(), 1)) }

// sized returns the type with the sign of t and another width.
func sized(t isa.DataType, width int) integer {
	if t.Class() == isa.ClassSigned {
		return signed(width)
	}
	return unsigned(width)
}

func (t integer) width() int { return bits.Len64(t.mask) }

// extend returns x with its meaningless bits set as its sign asks.
func (t integer) extend(x uint64) uint64 { return (x&t.mask ^ t.sign) - t.sign }

// value returns x, which is signed or narrower than 64 bits.
func (t integer) value(x uint64) int64 { return int64(t.extend(x)) }

// key returns a number that is ordered as x is.
func (t integer) key(x uint64) uint64 { return x&t.mask ^ t.sign }

// clamp returns the number of the type that is nearest to v.
func (t integer) clamp(v int64) uint64 {
	if v < 0 {
		return uint64(max(v, int64(-t.sign)))
	}
	return min(uint64(v), t.mask&^t.sign)
}

func (t integer) min(a, b uint64) uint64 { return min(t.key(a), t.key(b)) ^ t.sign }
func (t integer) max(a, b uint64) uint64 { return max(t.key(a), t.key(b)) ^ t.sign }

// high returns the upper half of a product.
func (t integer) high(a, b uint64) uint64 {
	a, b = t.extend(a), t.extend(b)
	if width := t.width(); width < 64 {
		return a * b >> width
	}
	hi, _ := bits.Mul64(a, b)
	if t.sign != 0 {
		hi -= a>>63*b + b>>63*a
	}
	return hi
}

// packed applies f to each of the values that a type packs.
func packed(t isa.DataType, f func(a, b, c uint64) uint64) func(a, b, c uint64) uint64 {
	if t.Lanes() == 1 {
		return f
	}
	total, width := t.Bits(), t.Bits()/t.Lanes()
	return func(a, b, c uint64) (result uint64) {
		for shift := 0; shift < total; shift += width {
			result |= f(a>>shift, b>>shift, c>>shift) & (1<<width - 1) << shift
		}
		return result
	}
}

// lanewise returns the op that applies f to up to three sources of a type that may be packed.
func (d *decoder) lanewise(f func(a, b, c uint64) uint64) op { return d.ternary(packed(d.typ(), f)) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func integerAdd(d *decoder) op {
	if t := integerOf(d.typ()); d.has("sat") {
		return d.lanewise(func(a, b, _ uint64) uint64 { return t.clamp(t.value(a) + t.value(b)) })
	}
	if d.typ().Lanes() > 1 {
		return d.lanewise(func(a, b, _ uint64) uint64 { return a + b })
	}
	return d.sweep(func(r, a, b, _ *lanes) {
		for i := range r {
			r[i] = a[i] + b[i]
		}
	})
}

func integerSub(d *decoder) op {
	if t := integerOf(d.typ()); d.has("sat") {
		return d.lanewise(func(a, b, _ uint64) uint64 { return t.clamp(t.value(a) - t.value(b)) })
	}
	return d.lanewise(func(a, b, _ uint64) uint64 { return a - b })
}

// product returns the part of a product that the instruction asks for.
func product(d *decoder) func(a, b uint64) uint64 {
	switch t := integerOf(d.typ()); {
	case d.has("hi"):
		return t.high
	case d.has("wide"):
		return func(a, b uint64) uint64 { return t.extend(a) * t.extend(b) }
	}
	return func(a, b uint64) uint64 { return a * b }
}

func product24(d *decoder) func(a, b uint64) uint64 {
	t, shift := sized(d.typ(), 24), 16*bit(d.has("hi"))
	return func(a, b uint64) uint64 { return t.extend(a) * t.extend(b) >> shift }
}

// plus returns f(a, b) + c.
func plus(d *decoder, f func(a, b uint64) uint64) func(a, b, c uint64) uint64 {
	if t := integerOf(d.typ()); d.has("sat") {
		return func(a, b, c uint64) uint64 { return t.clamp(t.value(f(a, b)) + t.value(c)) }
	}
	return func(a, b, c uint64) uint64 { return f(a, b) + c }
}

func integerMul(d *decoder) op { return d.binary(product(d)) }

func integerMad(d *decoder) op {
	if d.has("lo") {
		return d.sweep(func(r, a, b, c *lanes) {
			for i := range r {
				r[i] = a[i]*b[i] + c[i]
			}
		})
	}
	return d.ternary(plus(d, product(d)))
}

func sad(d *decoder) op {
	t := integerOf(d.typ())
	return d.ternary(func(a, b, c uint64) uint64 { return t.max(a, b) - t.min(a, b) + c })
}

func (t integer) divide(a, b uint64) (quotient, remainder uint64) {
	switch a, b = t.extend(a), t.extend(b); {
	case b == 0:
		return ^uint64(0), ^uint64(0)
	case t.sign != 0:
		return uint64(int64(a) / int64(b)), uint64(int64(a) % int64(b))
	}
	return a / b, a % b
}

func integerDiv(d *decoder) op {
	t := integerOf(d.typ())
	return d.binary(func(a, b uint64) uint64 {
		quotient, _ := t.divide(a, b)
		return quotient
	})
}

func integerRem(d *decoder) op {
	t := integerOf(d.typ())
	return d.binary(func(a, b uint64) uint64 {
		_, remainder := t.divide(a, b)
		return remainder
	})
}

func integerAbs(d *decoder) op {
	t := integerOf(d.typ())
	return d.lanewise(func(a, _, _ uint64) uint64 { return t.max(a, -a) })
}

func integerNeg(d *decoder) op { return d.lanewise(func(a, _, _ uint64) uint64 { return -a }) }

func integerMinMax(d *decoder) op {
	t := integerOf(d.typ())
	pick := t.max
	if d.ptx.Opcode == isa.OpMin {
		pick = t.min
	}
	if d.has("relu") {
		return d.lanewise(func(a, b, _ uint64) uint64 { return t.max(pick(a, b), 0) })
	}
	return d.lanewise(func(a, b, _ uint64) uint64 { return pick(a, b) })
}

// dotProduct multiplies the parts of a, of that width, with bytes of b.
func dotProduct(width int) func(*decoder) op {
	return func(d *decoder) op {
		left, right, skip := sized(d.types[0], width), sized(d.types[1], 8), 16*bit(d.has("hi"))
		return d.ternary(func(a, b, c uint64) uint64 {
			for i := range 32 / width {
				c += left.extend(a>>(i*width)) * right.extend(b>>skip>>(i*8))
			}
			return c
		})
	}
}
