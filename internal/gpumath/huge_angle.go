package gpumath

import (
	"math"
	"strconv"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// callReduceHuge reduces a finite angle of 2^16 or more, with a function that it adds
// to the module if this is the first call. It returns the number of quarter turns,
// and then the rest: one f32, or two f64s.
func callReduceHuge(a value) []value {
	name, results := &a.reduceHuge64, []ir.Type{builtin.I32, builtin.F64, builtin.F64}
	if a.isF32() {
		name, results = &a.reduceHuge32, []ir.Type{builtin.I32, builtin.F32}
	}
	if *name == "" {
		*name = defineReduceHuge(a, results)
	}
	return a.wrapAll(gpu.Call(a.b, *name, results, a.v).Results())
}

func defineReduceHuge(a value, results []ir.Type) ir.SymbolRef {
	s := &site{b: &ir.Builder{}}
	s.b.AtStart(a.module.Region(0).Entry())
	s.b.SetLocation(a.b.Location())
	reduce, words := reduceHuge64, make([]builtin.Scalar, len(twoOverPi))
	if a.isF32() {
		reduce, words = reduceHuge32, words[:5]
	}
	for i := range words {
		words[i] = builtin.ScalarFromBits(builtin.U64, twoOverPi[i])
	}
	// Constant memory is left to the kernel, which may want all of it.
	array, table := gpu.Array(builtin.U64, int64(len(words))), freshSymbol(a.module, "two_over_pi_"+a.typ().String())
	global := gpu.Global(s.b, table, gpu.SpaceGlobal, array)
	global.SetInit(gpu.Literal(array, words...))
	global.SetPrivate(true)
	name := freshSymbol(a.module, "reduce_huge_angle_"+a.typ().String())
	gpu.Func(s.b, name, builtin.NewSignature([]ir.Type{a.typ()}, results), func(params []*ir.Value) []*ir.Value {
		digits := gpu.AddressOf(s.b, ir.SymbolRef(table), gpu.AddressType(array, gpu.SpaceGlobal))
		return unwrap(reduce(s.wrap(params[0]), digits))
	}).SetNoInline(true)
	return ir.SymbolRef(name)
}

func freshSymbol(module *ir.Operation, stem string) string {
	taken := map[string]bool{}
	for op := range module.Children() {
		taken[op.Symbol()] = true
	}
	name := stem
	for i := 1; taken[name]; i++ {
		name = stem + "_" + strconv.Itoa(i)
	}
	return name
}

// payneHanek returns the factors of Payne and Hanek's reduction: the mantissa of a,
// and n words of 2/π. The bits of 2/π that would give whole turns are skipped, so
// the product counts quarter turns in two bits, and the rest is a fraction.
func payneHanek(a value, digits *ir.Value, n int) (mantissa value, window []value) {
	bits := builtin.U64
	if a.isF32() {
		bits = builtin.U32
	}
	lead := math.Ldexp(1, a.digits()-1)
	mantissa = cast(add(and(bitcast(a, bits), lead-1), lead), builtin.U64)
	// Bit 63 of the table, counted from the top, is worth 1.
	skipped := sub(shr(highWord(a), a.exponentShift()), a.bias()+a.digits()-1-62)
	first, left := gpu.Offset(a.b, digits, shr(skipped, 6).v), and(skipped, 63)
	right := sub(like(left, 64), left)
	load := func(i int) value { return a.wrap(gpu.Load(a.b, first, like(left, i).v)) }
	for word := load(0); len(window) < n; {
		next := load(len(window) + 1)
		window, word = append(window, or(shl(word, left), shr(next, right))), next
	}
	return mantissa, window
}

// nearestQuarter rounds the top two bits of a product.
func nearestQuarter(high value) value { return cast(shr(add(high, 0x1p61), 62), builtin.I32) }

// reduceHuge32 keeps 62 bits of fraction. No f32 is so near a quarter turn that more than 30 cancel.
func reduceHuge32(a value, digits *ir.Value) []value {
	mantissa, window := payneHanek(a, digits, 2)
	high := fma(mantissa, window[0], shr(mul(mantissa, shr(window[1], 32)), 32))
	fraction := cast(cast(shl(high, 2), builtin.I64), builtin.F64)
	return []value{nearestQuarter(high), cast(mul(fraction, math.Pi*0x1p-65), builtin.F32)}
}

// reduceHuge64 keeps 126 bits of fraction. No f64 is so near a quarter turn that more than 62 cancel.
func reduceHuge64(a value, digits *ir.Value) []value {
	mantissa, window := payneHanek(a, digits, 3)
	carried := instruction(isa.OpMul, ".hi", mantissa, window[2])
	low := fma(mantissa, window[1], carried)
	high := add(fma(mantissa, window[0], instruction(isa.OpMul, ".hi", mantissa, window[1])), cast(lt(low, carried), builtin.U64))

	// Read as signed, the fraction is the distance from the nearest quarter turn.
	// It is cut in three, so that each part converts exactly.
	part := func(bits value, unit float64) value { return mul(cast(bits, builtin.F64), unit) }
	top := part(shr(cast(shl(high, 2), builtin.I64), 22), 0x1p-42)
	next := part(or(shl(and(high, 1<<20-1), 22), shr(low, 42)), 0x1p-84)
	last := part(and(low, float64(1<<42-1)), 0x1p-126)
	fraction := orderedSum(top, next)
	fraction.lo = add(fraction.lo, last)
	r := fraction.times(halfPi.pair(a)).tidy()
	return []value{nearestQuarter(high), r.hi, r.lo}
}
