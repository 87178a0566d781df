package machine

import (
	"math"

	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const roundedOnce = "The approximate forms are computed in double precision and rounded."

// The float forms of the opcodes in [integerOps] are in this file too.
var floatOps = []entry{
	{opcode: isa.OpFma, decode: floatFMA, refuses: []string{"oob"}},
	{opcode: isa.OpRcp, decode: rcp, note: roundedOnce},
	{opcode: isa.OpSqrt, decode: sqrt, note: roundedOnce},
	{opcode: isa.OpRsqrt, decode: approximate(func(x float64) float64 { return 1 / math.Sqrt(x) }), note: roundedOnce},
	{opcode: isa.OpSin, decode: approximate(math.Sin), note: roundedOnce},
	{opcode: isa.OpCos, decode: approximate(math.Cos), note: roundedOnce},
	{opcode: isa.OpLg2, decode: approximate(log2), note: roundedOnce},
	{opcode: isa.OpEx2, decode: approximate(math.Exp2), note: roundedOnce},
	{opcode: isa.OpTanh, decode: approximate(math.Tanh), note: roundedOnce},
	{opcode: isa.OpCopysign, decode: copysign},
	{opcode: isa.OpTestp, decode: testp},
}

var formats = map[isa.DataType]fp.Format{
	isa.TypeF64: fp.F64, isa.TypeF32: fp.F32, isa.TypeF32x2: fp.F32, isa.TypeTF32: fp.TF32,
	isa.TypeF16: fp.F16, isa.TypeF16x2: fp.F16, isa.TypeBF16: fp.BF16, isa.TypeBF16x2: fp.BF16,
	isa.TypeE5M2: fp.E5M2, isa.TypeE5M2x2: fp.E5M2, isa.TypeE4M3: fp.E4M3, isa.TypeE4M3x2: fp.E4M3,
	isa.TypeE3M2: fp.E3M2, isa.TypeE3M2x2: fp.E3M2, isa.TypeE2M3: fp.E2M3, isa.TypeE2M3x2: fp.E2M3,
	isa.TypeE2M1: fp.E2M1, isa.TypeE2M1x2: fp.E2M1,
}

// formatOf returns the format of a float type, or of each of its lanes.
func formatOf(t isa.DataType) (fp.Format, bool) {
	f, ok := formats[t]
	return f, ok
}

var roundings = map[string]fp.Rounding{
	"rn": fp.NearestEven, "rz": fp.TowardZero, "rm": fp.Down, "rp": fp.Up, "rna": fp.NearestAway,
	"rni": fp.NearestEven, "rzi": fp.TowardZero, "rmi": fp.Down, "rpi": fp.Up,
}

// float returns the format of the instruction's result, and its rounding.
func (d *decoder) float() (fp.Format, fp.Rounding) {
	r, _ := choose(d, roundings)
	return formats[d.types[0]], r
}

// A formula computes one value from up to three.
type formula = func(a, b, c uint64) uint64

// arithmetic returns the op for a formula, with what the modifiers do to its
// sources and its result.
func (d *decoder) arithmetic(exact formula) op {
	f, _ := d.float()
	compute := exact
	if d.has("ftz") {
		compute = func(a, b, c uint64) uint64 { return f.Flush(exact(f.Flush(a), f.Flush(b), f.Flush(c))) }
	}
	switch raw := compute; {
	case d.has("sat"):
		compute = func(a, b, c uint64) uint64 { return f.Saturate(raw(a, b, c)) }
	case d.has("relu"):
		compute = func(a, b, c uint64) uint64 { return f.Relu(raw(a, b, c)) }
	}
	if len(d.types) == 1 {
		return d.lanewise(compute)
	}
	// In mixed precision, all sources but the last are halves.
	sources, narrow := []slot{sink, sink, sink}, formats[d.typ()]
	last := len(d.ptx.Operands) - 1
	for i := 1; i < last; i++ {
		sources[i-1] = d.derive(d.arg(i), func(x uint64) uint64 { return f.Convert(narrow, x, fp.NearestEven) })
	}
	sources[last-1] = d.source(d.operand(last), d.types[0])
	return map3(d.result(), sources[0], sources[1], sources[2], compute)
}

// hosted returns a formula that uses the host's arithmetic where that rounds as
// asked, and exact elsewhere.
func (d *decoder) hosted(host32 formula, host64 func(a, b, c float64) float64, exact formula) formula {
	switch f, r := d.float(); {
	case r != fp.NearestEven:
	case f == fp.F32:
		return host32
	case f == fp.F64:
		return func(a, b, c uint64) uint64 {
			if v := host64(math.Float64frombits(a), math.Float64frombits(b), math.Float64frombits(c)); !math.IsNaN(v) {
				return math.Float64bits(v)
			}
			return exact(a, b, c)
		}
	}
	return exact
}

func floatAdd(d *decoder) op {
	f, r := d.float()
	return d.arithmetic(d.hosted(
		func(a, b, _ uint64) uint64 { return fp.Bits32(fp.Float32(a) + fp.Float32(b)) },
		func(a, b, _ float64) float64 { return a + b },
		func(a, b, _ uint64) uint64 { return f.Add(a, b, r) }))
}

func floatSub(d *decoder) op {
	f, r := d.float()
	return d.arithmetic(d.hosted(
		func(a, b, _ uint64) uint64 { return fp.Bits32(fp.Float32(a) - fp.Float32(b)) },
		func(a, b, _ float64) float64 { return a - b },
		func(a, b, _ uint64) uint64 { return f.Sub(a, b, r) }))
}

func floatMul(d *decoder) op {
	f, r := d.float()
	return d.arithmetic(d.hosted(
		func(a, b, _ uint64) uint64 { return fp.Bits32(fp.Float32(a) * fp.Float32(b)) },
		func(a, b, _ float64) float64 { return a * b },
		func(a, b, _ uint64) uint64 { return f.Mul(a, b, r) }))
}

func floatFMA(d *decoder) op {
	f, r := d.float()
	if d.typ() == isa.TypeF32 && r == fp.NearestEven && !d.has("ftz") && !d.has("sat") {
		return d.sweep(sweepFMA32)
	}
	return d.arithmetic(d.hosted(fma32, math.FMA, func(a, b, c uint64) uint64 { return f.FMA(a, b, c, r) }))
}

func fma32(a, b, c uint64) uint64 {
	if result, ok := fp.TryFMA32(fp.Float32(a), fp.Float32(b), fp.Float32(c)); ok {
		return result
	}
	return fp.F32.FMA(a, b, c, fp.NearestEven)
}

func sweepFMA32(r, a, b, c *lanes) {
	for i := range r {
		result, ok := fp.TryFMA32(fp.Float32(a[i]), fp.Float32(b[i]), fp.Float32(c[i]))
		if !ok {
			result = fp.F32.FMA(a[i], b[i], c[i], fp.NearestEven)
		}
		r[i] = result
	}
}

func floatDiv(d *decoder) op {
	if d.has("approx") {
		// It multiplies by the reciprocal, which is zero above 2^126.
		return d.arithmetic(func(a, b, _ uint64) uint64 {
			divisor := fp.F32.Float64(b)
			if math.Abs(divisor) > 0x1p126 {
				divisor *= math.Inf(1)
			}
			return fp.F32.FromFloat64(fp.F32.Float64(a) / divisor)
		})
	}
	return d.arithmetic(quotient(d))
}

func quotient(d *decoder) formula {
	f, r := d.float()
	return d.hosted(
		func(a, b, _ uint64) uint64 { return fp.Bits32(fp.Float32(a) / fp.Float32(b)) },
		func(a, b, _ float64) float64 { return a / b },
		func(a, b, _ uint64) uint64 { return f.Div(a, b, r) })
}

func rcp(d *decoder) op {
	if d.has("approx") {
		return approximate(func(x float64) float64 { return 1 / x })(d)
	}
	f, _ := d.float()
	divide, one := quotient(d), f.One()
	return d.arithmetic(func(a, _, _ uint64) uint64 { return divide(one, a, 0) })
}

func sqrt(d *decoder) op {
	f, r := d.float()
	return d.arithmetic(d.hosted(
		func(a, _, _ uint64) uint64 { return fp.Bits32(float32(math.Sqrt(float64(fp.Float32(a))))) },
		func(a, _, _ float64) float64 { return math.Sqrt(a) },
		func(a, _, _ uint64) uint64 { return f.Sqrt(a, r) }))
}

// log2 keeps its relative accuracy near 1, where [math.Log2] loses it.
func log2(x float64) float64 {
	if x > 0.5 && x < 2 {
		return math.Log(x) / math.Ln2
	}
	return math.Log2(x)
}

func approximate(function func(float64) float64) func(*decoder) op {
	return func(d *decoder) op {
		f, _ := d.float()
		if f != fp.F64 || !d.has("ftz") {
			return d.arithmetic(func(a, _, _ uint64) uint64 {
				if v := function(f.Float64(a)); !math.IsNaN(v) {
					return f.FromFloat64(v)
				}
				return f.NaN()
			})
		}
		// The gross approximations look at the upper word, and give only that.
		const upper, nan = 0xFFFFFFFF << 32, 0x7FFFFFFF << 32
		return d.arithmetic(func(a, _, _ uint64) uint64 {
			if v := function(f.Float64(a & upper)); !math.IsNaN(v) {
				return math.Float64bits(v) & upper
			}
			return nan
		})
	}
}

func floatAbs(d *decoder) op { return changeSign(d, func(a, sign uint64) uint64 { return a &^ sign }) }
func floatNeg(d *decoder) op { return changeSign(d, xor) }

// changeSign is arithmetic on hardware, so only a double's NaN keeps its payload.
func changeSign(d *decoder, change func(a, sign uint64) uint64) op {
	f, _ := d.float()
	sign := f.Sign()
	return d.arithmetic(func(a, _, _ uint64) uint64 {
		if f != fp.F64 && f.IsNaN(a) {
			return f.NaN()
		}
		return change(a, sign)
	})
}

func copysign(d *decoder) op {
	sign := formats[d.typ()].Sign()
	return d.binary(func(a, b uint64) uint64 { return a&sign | b&^sign })
}

// extremum returns the minimum or the maximum of floats, in which -0 is below +0.
// A NaN gives way to a number, unless it is to propagate.
func extremum(f fp.Format, least, propagate bool) func(a, b uint64) uint64 {
	sign := f.Sign()
	key := func(x uint64) int64 {
		if x&sign != 0 {
			return ^int64(x & (sign - 1))
		}
		return int64(x & (sign - 1))
	}
	return func(a, b uint64) uint64 {
		switch aNaN, bNaN := f.IsNaN(a), f.IsNaN(b); {
		case aNaN && bNaN || propagate && (aNaN || bNaN):
			return f.NaN()
		case aNaN || !bNaN && key(b) < key(a) == least:
			return b
		}
		return a
	}
}

func floatMinMax(d *decoder) op {
	f, _ := d.float()
	pick := extremum(f, d.ptx.Opcode == isa.OpMin, d.has("NaN"))
	keep, xorSign, three := ^uint64(0), d.has("xorsign"), d.given(3)
	if d.has("abs") {
		keep = ^f.Sign()
	}
	return d.arithmetic(func(a, b, c uint64) uint64 {
		result := pick(a&keep, b&keep)
		if three {
			result = pick(result, c&keep)
		}
		if xorSign && !f.IsNaN(result) {
			result |= (a ^ b) & f.Sign()
		}
		return result
	})
}

var floatTests = map[string]func(fp.Format, uint64) bool{
	"finite":     fp.Format.IsFinite,
	"infinite":   fp.Format.IsInf,
	"number":     func(f fp.Format, x uint64) bool { return !f.IsNaN(x) },
	"notanumber": fp.Format.IsNaN,
	"normal":     func(f fp.Format, x uint64) bool { return f.IsFinite(x) && !f.IsSubnormal(x) }, // zero too, says the ISA
	"subnormal":  fp.Format.IsSubnormal,
}

func testp(d *decoder) op {
	f := formats[d.typ()]
	test, ok := choose(d, floatTests)
	if !ok {
		return d.refuse("testp with no property to test")
	}
	return d.unary(func(a uint64) uint64 { return bit(test(f, a)) })
}
