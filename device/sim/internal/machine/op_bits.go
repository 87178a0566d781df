package machine

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var bitOps = []entry{
	{opcode: isa.OpAnd, decode: func(d *decoder) op { return d.binary(and) }},
	{opcode: isa.OpOr, decode: func(d *decoder) op { return d.binary(or) }},
	{opcode: isa.OpXor, decode: func(d *decoder) op { return d.binary(xor) }},
	{opcode: isa.OpNot, decode: func(d *decoder) op { return d.unary(func(a uint64) uint64 { return ^a }) }},
	{opcode: isa.OpCnot, decode: ofBits(func(a uint64, _ int) uint64 { return bit(a == 0) })},
	{opcode: isa.OpLop3, decode: lop3},
	{opcode: isa.OpShl, decode: func(d *decoder) op { return d.binary(func(a, n uint64) uint64 { return a << uint32(n) }) }},
	{opcode: isa.OpShr, decode: shr},
	{opcode: isa.OpShf, decode: shf},
	{opcode: isa.OpPopc, decode: ofBits(func(a uint64, _ int) uint64 { return uint64(bits.OnesCount64(a)) })},
	{opcode: isa.OpClz, decode: ofBits(func(a uint64, width int) uint64 { return uint64(width - bits.Len64(a)) })},
	{opcode: isa.OpBrev, decode: ofBits(func(a uint64, width int) uint64 { return bits.Reverse64(a) >> (64 - width) })},
	{opcode: isa.OpBfind, decode: bfind},
	{opcode: isa.OpFns, decode: func(d *decoder) op { return d.ternary(fns) }},
	{opcode: isa.OpBfe, decode: bfe},
	{opcode: isa.OpBfi, decode: bfi},
	{opcode: isa.OpSzext, decode: szext},
	{opcode: isa.OpBmsk, decode: bmsk},
	{opcode: isa.OpPrmt, decode: prmt},
}

func and(a, b uint64) uint64 { return a & b }
func or(a, b uint64) uint64  { return a | b }
func xor(a, b uint64) uint64 { return a ^ b }

// connectives are the ways to combine a result with a predicate.
var connectives = map[string]func(a, b uint64) uint64{"and": and, "or": or, "xor": xor}

// ofBits decodes a function of the bits of one source.
func ofBits(f func(a uint64, width int) uint64) func(*decoder) op {
	return func(d *decoder) op {
		width := d.typ().Bits()
		t := unsigned(width)
		return d.unary(func(a uint64) uint64 { return f(a&t.mask, width) })
	}
}

func lop3(d *decoder) op {
	table := uint64(d.operand(4).Value)
	lookUp := func(a, b, c uint64) (result uint64) {
		for row := range uint64(8) {
			// Each source is inverted in the rows in which it is 0.
			result |= -(table >> row & 1) & (a ^ (row>>2&1 - 1)) & (b ^ (row>>1&1 - 1)) & (c ^ (row&1 - 1))
		}
		return result
	}
	combine, ok := choose(d, connectives)
	if !ok {
		return d.ternary(lookUp)
	}
	return mapN(d.resultPair(), []slot{d.arg(1), d.arg(2), d.arg(3), d.predicate(5)}, func(in tuple) tuple {
		result := lookUp(in[0], in[1], in[2])
		return tuple{result, combine(bit(uint32(result) != 0), in[3])}
	})
}

func shr(d *decoder) op {
	t := integerOf(d.typ())
	if t.sign != 0 {
		return d.binary(func(a, n uint64) uint64 { return uint64(t.value(a) >> uint32(n)) })
	}
	return d.binary(func(a, n uint64) uint64 { return a & t.mask >> uint32(n) })
}

// bitCount returns how the instruction brings a count of bits into 0 to 32.
func bitCount(d *decoder) func(n uint64) uint64 {
	if d.has("clamp") {
		return func(n uint64) uint64 { return uint64(min(uint32(n), 32)) }
	}
	return func(n uint64) uint64 { return n % 32 }
}

// join32 returns the 64 bits of two 32-bit values.
func join32(high, low uint64) uint64 { return high<<32 | uint64(uint32(low)) }

func shf(d *decoder) op {
	count := bitCount(d)
	if d.has("l") {
		return d.ternary(func(low, high, n uint64) uint64 { return join32(high, low) << count(n) >> 32 })
	}
	return d.ternary(func(low, high, n uint64) uint64 { return join32(high, low) >> count(n) })
}

// notFound is what a search for a bit gives when there is none.
const notFound = 0xFFFFFFFF

func bfind(d *decoder) op {
	t, asShift := integerOf(d.typ()), d.has("shiftamt")
	return d.unary(func(a uint64) uint64 {
		if a&t.sign != 0 {
			a = ^a
		}
		switch length := bits.Len64(a & t.mask); {
		case length == 0:
			return notFound
		case asShift:
			return uint64(t.width() - length)
		default:
			return uint64(length - 1)
		}
	})
}

func fns(set, base, offset uint64) uint64 {
	step, left := int64(1), int64(int32(offset))
	if left < 0 {
		step, left = -1, -left
	}
	for at := int64(uint32(base)); at >= 0 && at < 32; at += step {
		found := set>>at&1 != 0
		switch {
		case found && left <= 1:
			return uint64(at)
		case found:
			left--
		case left == 0:
			return notFound
		}
	}
	return notFound
}

func bfe(d *decoder) op {
	t := integerOf(d.typ())
	return d.ternary(func(a, at, length uint64) uint64 {
		width := min(int(uint8(length)), 64)
		switch {
		case width == 0:
			return 0
		case t.sign != 0:
			return signed(width).extend(uint64(t.value(a) >> uint8(at)))
		}
		return unsigned(width).extend(a & t.mask >> uint8(at))
	})
}

func bfi(d *decoder) op {
	return mapN([]slot{d.result()}, []slot{d.arg(1), d.arg(2), d.arg(3), d.arg(4)}, func(in tuple) tuple {
		field, into, at, length := in[0], in[1], uint8(in[2]), uint8(in[3])
		place := (uint64(1)<<length - 1) << at
		return tuple{into&^place | field<<at&place}
	})
}

func szext(d *decoder) op {
	count, t := bitCount(d), d.typ()
	return d.binary(func(a, n uint64) uint64 {
		if n = count(n); n == 0 {
			return 0
		}
		return sized(t, int(n)).extend(a)
	})
}

func bmsk(d *decoder) op {
	count := bitCount(d)
	return d.binary(func(at, length uint64) uint64 { return (1<<count(length) - 1) << count(at) })
}

// permutations holds the selector that each mode of prmt has for each of its four cases.
var permutations = map[string][4]uint64{
	"f4e":  {0x3210, 0x4321, 0x5432, 0x6543},
	"b4e":  {0x5670, 0x6701, 0x7012, 0x0123},
	"rc8":  {0x0000, 0x1111, 0x2222, 0x3333},
	"ecl":  {0x3210, 0x3211, 0x3222, 0x3333},
	"ecr":  {0x0000, 0x1110, 0x2210, 0x3210},
	"rc16": {0x1010, 0x3232, 0x1010, 0x3232},
}

func prmt(d *decoder) op {
	if mode, ok := choose(d, permutations); ok {
		return d.ternary(func(a, b, c uint64) uint64 { return permute(a, b, mode[c%4]) })
	}
	return d.ternary(permute)
}

func permute(a, b, selector uint64) (result uint64) {
	for i := range 4 {
		nibble := selector >> (4 * i)
		picked := int8(join32(b, a) >> (nibble % 8 * 8))
		if nibble&8 != 0 {
			picked >>= 7
		}
		result |= uint64(uint8(picked)) << (8 * i)
	}
	return result
}
