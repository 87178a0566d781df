package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var convertOps = []entry{{
	opcode: isa.OpCvt, decode: cvt,
	refuses: []string{"s2f6x2", "e4m3x4", "e5m2x4", "e2m3x4", "e3m2x4", "e2m1x4"},
	note:    "A NaN becomes the integer 0, or `1 << (width-1)` if the source is `.f64` or the result has 64 bits.",
}}

// A conversion changes the type of one value.
type conversion = func(uint64) uint64

// tf32Shift is how far up its register a tf32 lies.
const tf32Shift = 13

func cvt(d *decoder) op {
	switch {
	case d.has("pack"):
		return cvtPack(d)
	case d.has("rs"):
		return cvtStochastic(d)
	case d.has("scaled::n2::ue8m0"):
		return cvtScaled(d)
	}
	to, from := d.types[0], d.types[1]
	convert := scalarConversion(d, to, from)
	if to.Lanes() == 1 {
		return d.unary(convert)
	}
	half := unsigned(to.Bits() / 2)
	pair := func(high, low uint64) uint64 { return convert(high)<<half.width() | convert(low)&half.mask }
	if from.Lanes() == 1 {
		return d.binary(pair)
	}
	return d.unary(func(a uint64) uint64 { return pair(a>>(from.Bits()/2), a) })
}

// scalarConversion returns a conversion whose result is extended to 64 bits, as
// its register may be wider than its type.
func scalarConversion(d *decoder, to, from isa.DataType) conversion {
	r, _ := choose(d, roundings)
	target, toFloat := formatOf(to)
	source, fromFloat := formatOf(from)
	var convert conversion
	switch {
	case to == isa.TypeUE8M0x2:
		saturate := d.has("satfinite")
		return func(a uint64) uint64 { return source.ToUE8M0(a, r, saturate) }
	case from == isa.TypeUE8M0x2:
		return target.FromUE8M0
	case toFloat && fromFloat:
		convert = floatToFloat(d, target, source, r)
	case toFloat:
		convert = integerToFloat(target, integerOf(from), r)
	case fromFloat:
		convert = floatToInteger(integerOf(to), source, r)
	default:
		return integerToInteger(integerOf(to), integerOf(from), d.has("sat"))
	}
	if d.has("ftz") && from == isa.TypeF32 {
		convert = compose(fp.F32.Flush, convert)
	}
	if toFloat {
		convert = finishFloat(d, target, convert)
	}
	return convert
}

func compose(first, second conversion) conversion {
	return func(a uint64) uint64 { return second(first(a)) }
}

// finishFloat adds what the modifiers do to a float result.
func finishFloat(d *decoder, f fp.Format, convert conversion) conversion {
	for _, step := range []struct {
		wanted bool
		apply  conversion
	}{
		{d.has("ftz") && f == fp.F32, f.Flush},
		{d.has("sat"), f.Saturate},
		{d.has("satfinite"), f.ClampFinite},
		{d.has("relu"), f.Relu},
		{f == fp.TF32, func(a uint64) uint64 { return a << tf32Shift }},
	} {
		if step.wanted {
			convert = compose(convert, step.apply)
		}
	}
	return convert
}

func integerToInteger(to, from integer, saturate bool) conversion {
	switch {
	case !saturate:
		return func(a uint64) uint64 { return to.extend(from.extend(a)) }
	case from.sign == 0:
		return func(a uint64) uint64 { return min(a&from.mask, to.mask&^to.sign) }
	}
	return func(a uint64) uint64 { return to.clamp(from.value(a)) }
}

func integerToFloat(to fp.Format, from integer, r fp.Rounding) conversion {
	if to == fp.F32 && r == fp.NearestEven && from.width() <= 32 {
		return func(a uint64) uint64 { return fp.Bits32(float32(float64(from.value(a)))) }
	}
	return func(a uint64) uint64 { return to.FromInt(from.extend(a), from.sign != 0, r) }
}

func floatToInteger(to integer, from fp.Format, r fp.Rounding) conversion {
	width, ofNaN := uint(to.width()), uint64(0)
	if from == fp.F64 || width == 64 {
		ofNaN = to.extend(1 << (width - 1))
	}
	return func(a uint64) uint64 {
		if from.IsNaN(a) {
			return ofNaN
		}
		return from.ToInt(a, width, to.sign != 0, r)
	}
}

func floatToFloat(d *decoder, to, from fp.Format, r fp.Rounding) conversion {
	convert := func(a uint64) uint64 { return to.Convert(from, a, r) }
	if d.has("rni") || d.has("rzi") || d.has("rmi") || d.has("rpi") {
		return compose(func(a uint64) uint64 { return from.RoundToInt(a, r) }, convert)
	}
	return convert
}

// cvtScaled widens two small floats, and multiplies each by a power of two.
func cvtScaled(d *decoder) op {
	to, from, width := formats[d.types[0]], formats[d.types[1]], d.types[1].Bits()/2
	finish := finishFloat(d, to, func(a uint64) uint64 { return to.Convert(fp.F64, a, fp.NearestEven) })
	convert := func(a, scale uint64) uint64 {
		return finish(fp.F64.Mul(fp.F64.Convert(from, a, fp.NearestEven), fp.F64.FromUE8M0(scale), fp.NearestEven))
	}
	return d.binary(func(a, scales uint64) uint64 { return convert(a>>width, scales>>8)<<16 | convert(a, scales) })
}

func cvtStochastic(d *decoder) op {
	f := formats[d.types[0]]
	randomBits := 16
	if f == fp.F16 {
		randomBits = 13
	}
	finish := finishFloat(d, f, func(a uint64) uint64 { return a })
	convert := func(a, random uint64) uint64 { return finish(f.ConvertStochastic(fp.F32, a, random<<(64-randomBits))) }
	return map3(d.result(), d.arg(1), d.arg(2), d.argOr(3, 0), func(a, b, random uint64) uint64 {
		return convert(a, random>>16)<<16 | convert(b, random)
	})
}

func cvtPack(d *decoder) op {
	t, width := integerOf(d.types[0]), d.types[0].Bits()
	narrow := func(x uint64) uint64 { return t.clamp(int64(int32(x))) & t.mask }
	return d.ternary(func(a, b, c uint64) uint64 { return (c<<width|narrow(a))<<width | narrow(b) })
}
