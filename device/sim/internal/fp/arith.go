package fp

import (
	"math"
	"math/bits"
)

const quiet64 = 1 << 51

// result rounds n, the result of an operation on a, b and c.
func (f Format) result(n number, r Rounding, a, b, c uint64) uint64 {
	if n.class == notANumber && f == F64 {
		for _, x := range [...]uint64{a, b, c} {
			if f.IsNaN(x) {
				return x | quiet64
			}
		}
	}
	return f.pack(n, r)
}

// Add returns a + b.
func (f Format) Add(a, b uint64, r Rounding) uint64 { return f.FMA(a, f.One(), b, r) }

// Sub returns a - b.
func (f Format) Sub(a, b uint64, r Rounding) uint64 { return f.FMA(f.One()|f.Sign(), b, a, r) }

// Mul returns a * b.
func (f Format) Mul(a, b uint64, r Rounding) uint64 {
	// Adding the zero of the product's own sign changes nothing, in any mode.
	return f.FMA(a, b, (a^b)&f.Sign(), r)
}

// FMA returns a*b + c, rounded once.
func (f Format) FMA(a, b, c uint64, r Rounding) uint64 {
	return f.result(fma(f.unpack(a), f.unpack(b), f.unpack(c), r), r, a, b, c)
}

// Div returns a / b.
func (f Format) Div(a, b uint64, r Rounding) uint64 {
	return f.result(quotient(f.unpack(a), f.unpack(b)), r, a, b, b)
}

// Sqrt returns the square root of a.
func (f Format) Sqrt(a uint64, r Rounding) uint64 { return f.result(root(f.unpack(a)), r, a, a, a) }

func fma(a, b, c number, r Rounding) number {
	negative := a.negative != b.negative
	lesser, greater := min(a.class, b.class), max(a.class, b.class)
	switch {
	case greater == notANumber || c.class == notANumber:
		return number{class: notANumber}
	case greater == infinite:
		if lesser == zero || c.class == infinite && c.negative != negative {
			return number{class: notANumber}
		}
		return number{class: infinite, negative: negative}
	case lesser == zero && c.class == zero && c.negative != negative:
		return number{negative: r == Down}
	case lesser == zero || c.class == infinite:
		return c
	}
	// Mantissas end in at least 11 zeros, so making room for a carry loses nothing.
	product := wide{negative: negative, exponent: a.exponent + b.exponent + 1}
	product.hi, product.lo = bits.Mul64(a.mantissa>>1, b.mantissa)
	if c.class == zero {
		return product.narrow()
	}
	total := product.plus(wide{c.negative, c.exponent - 63, c.mantissa >> 1, 0})
	if total.hi|total.lo == 0 {
		return number{negative: r == Down}
	}
	return total.narrow()
}

// A wide is a finite number with a 128-bit mantissa.
type wide struct {
	negative bool
	exponent int
	hi, lo   uint64
}

// plus adds two numbers whose top bit is bit 125 or 126. Bits are lost only
// when the two are too far apart to cancel.
func (x wide) plus(y wide) wide {
	if x.exponent < y.exponent {
		x, y = y, x
	}
	y.hi, y.lo = shiftRightSticky(y.hi, y.lo, uint(x.exponent-y.exponent))
	var carry uint64
	if x.negative == y.negative {
		x.lo, carry = bits.Add64(x.lo, y.lo, 0)
		x.hi += y.hi + carry
		return x
	}
	if x.hi < y.hi || x.hi == y.hi && x.lo < y.lo {
		x.negative, x.hi, x.lo, y.hi, y.lo = y.negative, y.hi, y.lo, x.hi, x.lo
	}
	x.lo, carry = bits.Sub64(x.lo, y.lo, 0)
	x.hi -= y.hi + carry
	return x
}

func shiftRightSticky(hi, lo uint64, n uint) (uint64, uint64) {
	switch {
	case n >= 128:
		return 0, 1
	case n >= 64:
		return 0, hi>>(n-64) | sticky(lo|hi<<(128-n))
	}
	return hi >> n, hi<<(64-n) | lo>>n | sticky(lo<<(64-n))
}

func sticky(lost uint64) uint64 { return min(lost, 1) }

func (x wide) narrow() number {
	if x.hi == 0 {
		return scaled(x.negative, x.lo, x.exponent)
	}
	shift := bits.LeadingZeros64(x.hi)
	return number{finite, x.negative, x.exponent + 64 - shift, x.hi<<shift | x.lo>>(64-shift) | sticky(x.lo<<shift)}
}

func quotient(a, b number) number {
	negative := a.negative != b.negative
	switch {
	case a.class == notANumber || b.class == notANumber || a.class == b.class && a.class != finite:
		return number{class: notANumber}
	case a.class == infinite || b.class == zero:
		return number{class: infinite, negative: negative}
	case a.class == zero || b.class == infinite:
		return number{negative: negative}
	}
	q, remainder := bits.Div64(a.mantissa>>1, 0, b.mantissa)
	n := scaled(negative, q, a.exponent-b.exponent-63)
	n.mantissa |= sticky(remainder)
	return n
}

func root(a number) number {
	switch {
	case a.negative && a.class != zero:
		return number{class: notANumber}
	case a.class != finite:
		return a
	}
	// Take the integer root of hi * 2^64, with the exponent made even.
	shift := 4 + a.exponent&1
	hi := a.mantissa >> shift
	// One step of Newton's method from the host's 53 bits overshoots by at most one.
	guess := uint64(math.Sqrt(float64(hi)) * (1 << 32))
	q, _ := bits.Div64(hi, 0, guess)
	s := (guess + q) / 2
	squareHi, squareLo := bits.Mul64(s, s)
	exact := squareHi == hi && squareLo == 0
	if squareHi >= hi && !exact {
		s--
	}
	n := scaled(false, s, (a.exponent+shift-64)/2)
	if !exact {
		n.mantissa |= 1
	}
	return n
}
