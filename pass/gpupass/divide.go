package gpupass

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Divide returns the pass that replaces division and remainder by a constant
// with multiplications and shifts, by the method of Granlund and Montgomery.
// A float is multiplied by the reciprocal only where that is exact.
func Divide() pass.Pass {
	return rangePass("gpu-divide", "multiply and shift instead of dividing by a constant",
		func(op *ir.Operation) bool { _, ok := constantDivisor(op); return ok },
		func(r *ranges) { r.walk(rangeVisitor{op: r.divide}) })
}

// constantDivisor returns what op divides every lane by, unless that is 0.
func constantDivisor(op *ir.Operation) (builtin.Scalar, bool) {
	if op.Def() != gpu.DefDiv && op.Def() != gpu.DefRem {
		return builtin.Scalar{}, false
	}
	lanes := slices.Compact(gpu.ScalarsOf(op.Operand(1).Constant()))
	if len(lanes) != 1 {
		return builtin.Scalar{}, false
	}
	return lanes[0], lanes[0].Bits() != 0
}

func (r *ranges) divide(op *ir.Operation) {
	divisor, ok := constantDivisor(op)
	if !ok {
		return
	}
	x, t := op.Operand(0), divisor.Type()
	_, lanes := gpu.LanesOf(x.Type())
	d := divider{r.function, lanes, t}
	if t.IsFloat() {
		d.byReciprocal(op, divisor)
		return
	}
	span := allOf(t)
	if lanes == 1 {
		span = r.of(x)
	}
	signed, size := t.IsSigned() && span.lo < 0, uint64(divisor.Int())
	if t.IsSigned() {
		size = magnitude(divisor.Int())
	}
	d.t = builtin.I32
	if t.Bits() == 64 {
		d.t = builtin.I64
	}
	if !signed {
		d.t = d.t.Unsigned()
	}
	n := d.as(x, d.t)
	var result *ir.Value
	switch {
	case signed:
		result = d.signed(n, size)
	case op.Def() == gpu.DefRem && isPowerOfTwo(size):
		r.replace(op, d.as(gpu.And(d.b(), n, d.constant(size-1)), t))
		return
	case span.lo < 0: // a u64 of any size
		result = d.unsigned(n, size, math.MaxUint64)
	default:
		result = d.unsigned(n, size, uint64(span.hi))
	}
	if op.Def() == gpu.DefRem {
		result = gpu.Fma(d.b(), result, d.constant(-size), n)
	} else if t.IsSigned() && divisor.Int() < 0 {
		result = gpu.Neg(d.b(), result)
	}
	r.replace(op, d.as(result, t))
}

// A divider builds ops on that many lanes of type t.
type divider struct {
	*function
	lanes int
	t     builtin.ScalarType
}

func (d divider) shaped(lane builtin.ScalarType) ir.Type {
	if d.lanes > 1 {
		return gpu.Vec(lane, d.lanes)
	}
	return lane
}

func (d divider) as(v *ir.Value, lane builtin.ScalarType) *ir.Value { return d.cast(v, d.shaped(lane)) }

func (d divider) constant(pattern uint64) *ir.Value {
	lanes := slices.Repeat([]builtin.Scalar{builtin.ScalarFromBits(d.t, pattern)}, d.lanes)
	return gpu.Constant(d.b(), gpu.Literal(d.shaped(d.t), lanes...))
}

func (d divider) shiftRight(v *ir.Value, count int) *ir.Value {
	if count == 0 {
		return v
	}
	return gpu.Shr(d.b(), v, gpu.Int(d.b(), builtin.U32, int64(count)))
}

// topBits shifts a signed value right, filling with zeros, until count bits are left.
func (d divider) topBits(v *ir.Value, count int) *ir.Value {
	return d.as(d.shiftRight(d.as(v, d.t.Unsigned()), d.t.Bits()-count), d.t)
}

func isPowerOfTwo(n uint64) bool { return n&(n-1) == 0 }

// unsigned returns n / divisor, for an n of at most greatest.
func (d divider) unsigned(n *ir.Value, divisor, greatest uint64) *ir.Value {
	zeros := bits.TrailingZeros64(divisor)
	if isPowerOfTwo(divisor) {
		return d.shiftRight(n, zeros)
	}
	if factor, shift, ok := findFactor(d.t.Bits(), divisor, greatest); ok {
		return d.shiftRight(gpu.MulHi(d.b(), n, d.constant(factor)), shift)
	}
	if zeros > 0 { // A smaller n needs fewer bits of the factor.
		return d.unsigned(d.shiftRight(n, zeros), divisor>>zeros, greatest>>zeros)
	}
	// The factor has one bit more than the type. That bit's part, n itself, is added in two halves.
	length := bits.Len64(divisor)
	factor, _ := divideShifted(uint64(1)<<length-divisor, d.t.Bits(), divisor)
	high := gpu.MulHi(d.b(), n, d.constant(factor+1))
	return d.shiftRight(gpu.Add(d.b(), d.shiftRight(gpu.Sub(d.b(), n, high), 1), high), length-1)
}

// signed returns n / divisor, truncated towards zero.
func (d divider) signed(n *ir.Value, divisor uint64) *ir.Value {
	width := d.t.Bits()
	switch zeros := bits.TrailingZeros64(divisor); {
	case divisor == 1:
		return n
	case isPowerOfTwo(divisor): // Adding divisor - 1 to a negative n makes the shift round up.
		return d.shiftRight(gpu.Add(d.b(), n, d.topBits(d.shiftRight(n, width-1), zeros)), zeros)
	}
	factor, shift, _ := findFactor(width, divisor, 1<<(width-1))
	high := gpu.MulHi(d.b(), n, d.constant(factor))
	if factor>>(width-1) != 0 { // It was read as negative, which is 2^width too little.
		high = gpu.Add(d.b(), high, n)
	}
	floor := d.shiftRight(high, shift)
	return gpu.Add(d.b(), floor, d.topBits(floor, 1))
}

// findFactor looks for a factor of width bits for which n * factor >> (width + shift)
// is n / divisor for every n up to greatest. It always finds one if that is at most
// 2^(width-1). The divisor must be no power of two.
func findFactor(width int, divisor, greatest uint64) (factor uint64, shift int, ok bool) {
	for shift := range bits.Len64(divisor) {
		quotient, rest := divideShifted(1<<shift, width, divisor)
		// Rounding the factor up adds this much to n * factor * divisor, which must stay below one unit.
		excess, low := bits.Mul64(divisor-rest, greatest)
		if width < 64 {
			excess = low >> width
		}
		if excess>>shift == 0 {
			return quotient + 1, shift, true
		}
	}
	return 0, 0, false
}

// divideShifted divides n << width by a divisor that is greater than n.
func divideShifted(n uint64, width int, divisor uint64) (quotient, rest uint64) {
	return bits.Div64(n>>(64-width), n<<width, divisor)
}

func (d divider) byReciprocal(op *ir.Operation, divisor builtin.Scalar) {
	fraction, _ := math.Frexp(divisor.Float())
	reciprocal := builtin.ScalarFromFloat(d.t, 1/divisor.Float())
	if op.Def() == gpu.DefDiv && math.Abs(fraction) == 0.5 && reciprocal.Float()*divisor.Float() == 1 {
		product := gpu.Mul(d.b(), op.Operand(0), d.constant(reciprocal.Bits()))
		product.Op().SetAttr("no_fuse", ir.Flag{}) // A quotient is always rounded.
		d.Replace(op, product)
	}
}
