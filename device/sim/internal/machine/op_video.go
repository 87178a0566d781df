package machine

import (
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var videoOps = []entry{
	{opcode: isa.OpVadd, decode: scalarVideo(videoAdd)},
	{opcode: isa.OpVsub, decode: scalarVideo(videoSub)},
	{opcode: isa.OpVabsdiff, decode: scalarVideo(videoAbsDiff)},
	{opcode: isa.OpVmin, decode: scalarVideo(videoMin)},
	{opcode: isa.OpVmax, decode: scalarVideo(videoMax)},
	{opcode: isa.OpVshl, decode: videoShift},
	{opcode: isa.OpVshr, decode: videoShift},
	{opcode: isa.OpVset, decode: func(d *decoder) op { return scalarVideo(videoSet(d))(d) }},
	{opcode: isa.OpVmad, decode: vmad},
	{opcode: isa.OpVadd2, decode: simdVideo(16, videoAdd)},
	{opcode: isa.OpVsub2, decode: simdVideo(16, videoSub)},
	{opcode: isa.OpVavrg2, decode: simdVideo(16, videoAverage)},
	{opcode: isa.OpVabsdiff2, decode: simdVideo(16, videoAbsDiff)},
	{opcode: isa.OpVmin2, decode: simdVideo(16, videoMin)},
	{opcode: isa.OpVmax2, decode: simdVideo(16, videoMax)},
	{opcode: isa.OpVset2, decode: func(d *decoder) op { return simdVideo(16, videoSet(d))(d) }},
	{opcode: isa.OpVadd4, decode: simdVideo(8, videoAdd)},
	{opcode: isa.OpVsub4, decode: simdVideo(8, videoSub)},
	{opcode: isa.OpVavrg4, decode: simdVideo(8, videoAverage)},
	{opcode: isa.OpVabsdiff4, decode: simdVideo(8, videoAbsDiff)},
	{opcode: isa.OpVmin4, decode: simdVideo(8, videoMin)},
	{opcode: isa.OpVmax4, decode: simdVideo(8, videoMax)},
	{opcode: isa.OpVset4, decode: func(d *decoder) op { return simdVideo(8, videoSet(d))(d) }},
}

// A videoOp works on values that have been taken out of their registers.
type videoOp = func(a, b int64) int64

func videoAdd(a, b int64) int64     { return a + b }
func videoSub(a, b int64) int64     { return a - b }
func videoAbsDiff(a, b int64) int64 { return max(a-b, b-a) }
func videoMin(a, b int64) int64     { return min(a, b) }
func videoMax(a, b int64) int64     { return max(a, b) }

// videoAverage rounds away from zero.
func videoAverage(a, b int64) int64 { return (a + b + int64(bit(a+b >= 0))) >> 1 }

func videoSet(d *decoder) videoOp {
	r, _ := choose(d, relations)
	return func(a, b int64) int64 { return int64(holds(r, a, b)) }
}

var secondaryOps = map[string]videoOp{"add": videoAdd, "min": videoMin, "max": videoMax}

// videoTypes returns the types of d, a and b. A comparison's result is unsigned.
func videoTypes(d *decoder) (result, a, b isa.DataType) {
	if len(d.types) == 2 {
		return isa.TypeU32, d.types[0], d.types[1]
	}
	return d.types[0], d.types[1], d.types[2]
}

// A field is a byte or a half of a register, or all of it.
type field struct {
	integer
	shift int
}

func (f field) of(x uint64) int64 { return f.value(x >> f.shift) }

// into returns x with the field set to v.
func (f field) into(x, v uint64) uint64 { return x&^(f.mask<<f.shift) | v&f.mask<<f.shift }

// fieldOf returns the field that the selector of an operand picks.
func fieldOf(o ptxasm.Operand, t isa.DataType) field {
	if width, picked := o.Selector.Lanes(); width != 0 {
		return field{sized(t, width), picked[0] * width}
	}
	return field{integer: sized(t, 32)}
}

func scalarVideo(primary videoOp) func(*decoder) op {
	return func(d *decoder) op {
		resultType, aType, bType := videoTypes(d)
		result, left, right := fieldOf(d.operand(0), resultType), fieldOf(d.operand(1), aType), fieldOf(d.operand(2), bType)
		secondary, _ := choose(d, secondaryOps)
		saturate := d.has("sat")
		return d.ternary(func(a, b, c uint64) uint64 {
			v := primary(left.of(a), right.of(b))
			if saturate {
				v = int64(result.clamp(v))
			}
			if secondary != nil {
				return uint64(secondary(v, result.of(c)))
			}
			return result.into(c, uint64(v))
		})
	}
}

func videoShift(d *decoder) op {
	count := bitCount(d)
	if d.ptx.Opcode == isa.OpVshr {
		return scalarVideo(func(a, n int64) int64 { return a >> count(uint64(n)) })(d)
	}
	// The ISA's intermediate result has 34 bits.
	return scalarVideo(func(a, n int64) int64 { return signed(34).value(uint64(a) << count(uint64(n))) })(d)
}

func vmad(d *decoder) op {
	_, aType, bType := videoTypes(d)
	left, right := fieldOf(d.operand(1), aType), fieldOf(d.operand(2), bType)
	minus := func(i int) bool { return d.operand(i).Prefix == ptxasm.PrefixMinus }
	negateProduct, negateC := minus(1) != minus(2), minus(3)
	final := unsigned(32)
	if left.sign != 0 || right.sign != 0 || negateProduct || negateC {
		final = signed(32)
	}
	scale, _ := choose(d, map[string]int{"shr7": 7, "shr15": 15})
	plusOne, saturate := bit(d.has("po")), d.has("sat")
	return d.ternary(func(a, b, c uint64) uint64 {
		x, addend := left.of(a), final.value(c)
		if negateProduct {
			x = -x
		} else if negateC {
			addend = -addend
		}
		y := uint64(right.of(b))
		low, carry := bits.Add64(uint64(x)*y, uint64(addend), plusOne)
		high := signed(64).high(uint64(x), y) + uint64(addend>>63) + carry
		low, high = low>>scale|high<<(64-scale), uint64(int64(high)>>scale)
		switch {
		case !saturate:
			return low
		case int64(high) != int64(low)>>63:
			return final.clamp(int64(high>>63<<63 | 1<<62))
		}
		return final.clamp(int64(low))
	})
}

func simdVideo(width int, primary videoOp) func(*decoder) op {
	// fields returns what an operand selects from a and b together, lowest
	// first. By default that is the parts from first on.
	fields := func(o ptxasm.Operand, t isa.DataType, first int) (fields []field) {
		_, picked := o.Selector.Lanes()
		slices.Reverse(picked)
		for i := 0; o.Selector == 0 && i < 32/width; i++ {
			picked = append(picked, first+i)
		}
		for _, i := range picked {
			fields = append(fields, field{sized(t, width), i * width})
		}
		return fields
	}
	return func(d *decoder) op {
		resultType, aType, bType := videoTypes(d)
		results, left, right := fields(d.operand(0), resultType, 0), fields(d.operand(1), aType, 0), fields(d.operand(2), bType, 32/width)
		saturate, accumulate := d.has("sat"), d.has("add")
		return d.ternary(func(a, b, c uint64) uint64 {
			for _, result := range results {
				i, both := result.shift/width, join32(b, a)
				switch v := primary(left[i].of(both), right[i].of(both)); {
				case accumulate:
					c += uint64(v)
				case saturate:
					c = result.into(c, result.clamp(v))
				default:
					c = result.into(c, uint64(v))
				}
			}
			return c
		})
	}
}
