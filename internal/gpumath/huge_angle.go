package gpumath

import (
	"strconv"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// callReduceHuge calls the module's function for [reduceHuge], which it adds if
// this is the first call.
func callReduceHuge(a value) (r pair, quarters value) {
	results := []ir.Type{builtin.F64, builtin.F64, builtin.I32}
	if a.reduceHuge == "" {
		a.reduceHuge = defineReduceHuge(a.module, a.b.Location(), results)
	}
	out := a.wrapAll(gpu.Call(a.b, a.reduceHuge, results, a.v).Results())
	return pair{out[0], out[1]}, out[2]
}

func defineReduceHuge(module *ir.Operation, at ir.Location, results []ir.Type) ir.SymbolRef {
	s := &site{b: &ir.Builder{}}
	s.b.AtStart(module.Region(0).Entry())
	s.b.SetLocation(at)
	words := make([]builtin.Scalar, len(twoOverPi))
	for i, word := range twoOverPi {
		words[i] = builtin.ScalarFromBits(builtin.U64, word)
	}
	// Constant memory is left to the kernel, which may want all of it.
	array, table := gpu.Array(builtin.U64, int64(len(words))), freshSymbol(module, "two_over_pi")
	gpu.Global(s.b, table, gpu.SpaceGlobal, builtin.TypeAttr{Type: array}).SetInit(gpu.Literal(array, words...))
	name := freshSymbol(module, "reduce_huge_angle")
	gpu.Func(s.b, name, builtin.NewSignature([]ir.Type{builtin.F64}, results), func(params []*ir.Value) []*ir.Value {
		digits := gpu.AddressOf(s.b, ir.SymbolRef(table), gpu.PointerTo(array, gpu.SpaceGlobal))
		r, quarters := reduceHuge(s.wrap(params[0]), digits)
		return unwrap([]value{r.hi, r.lo, quarters})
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

// reduceHuge is Payne and Hanek's reduction of a finite f64 of 2^16 or more, all
// in registers. Of 2/π, the bits that would give whole turns are skipped, and the
// next 192 are multiplied by the mantissa. The top 128 bits of that count quarter
// turns, with 126 after the point. No f64 is so near a quarter turn that more than
// 62 of those cancel.
func reduceHuge(a value, digits *ir.Value) (r pair, quarters value) {
	mantissa := add(and(bitcast(a, builtin.U64), float64(1<<52-1)), 0x1p52)
	// The mantissa's last bit is worth 2^(exponent - 1075), and bit 63 of the table 1.
	skipped := sub(shr(highWord(a), 20), 1075-62)
	first, shift := gpu.Offset(a.b, digits, shr(skipped, 6).v), and(skipped, 63)
	var words [4]value
	for i := range words {
		words[i] = a.wrap(gpu.Load(a.b, first, like(shift, i).v))
	}
	window := func(i int) value { return or(shl(words[i], shift), shr(words[i+1], sub(like(shift, 64), shift))) }
	middle := window(1)
	carried := instruction(isa.OpMul, ".hi", mantissa, window(2))
	low := fma(mantissa, middle, carried)
	high := add(fma(mantissa, window(0), instruction(isa.OpMul, ".hi", mantissa, middle)), cast(lt(low, carried), builtin.U64))

	// Read as signed, the fraction is the distance from the nearest quarter turn.
	// It is cut in three, so that each part converts exactly.
	part := func(bits value, unit float64) value { return mul(cast(bits, builtin.F64), unit) }
	top := part(shr(cast(shl(high, 2), builtin.I64), 22), 0x1p-42)
	next := part(or(shl(and(high, 1<<20-1), 22), shr(low, 42)), 0x1p-84)
	last := part(and(low, float64(1<<42-1)), 0x1p-126)
	fraction := orderedSum(top, next)
	fraction.lo = add(fraction.lo, last)
	return fraction.times(halfPi.pair(a)).tidy(), cast(shr(add(high, 0x1p61), 62), builtin.I32)
}
