package fp

import "math/bits"

// Convert returns x, a number of another format, in f.
func (f Format) Convert(from Format, x uint64, r Rounding) uint64 {
	n := from.unpack(x)
	if n.class == notANumber {
		// In these conversions, hardware keeps the sign and the payload of a NaN.
		switch {
		case f == F64 && from == F64:
			return x | quiet64
		case f == F64:
			return x&from.Sign()<<(64-from.Bits()) | 0x7FF8<<48 | from.Abs(x)<<(52-layouts[from].fraction)
		case f == F32 && from == BF16:
			return uint64(uint16(x)) << 16
		case f == F32 && from == F64:
			return x>>63<<31 | 0x7FC00000 | x>>29&0x7FFFFF
		}
	}
	return f.pack(n, r)
}

// ConvertStochastic is like [Format.Convert], but rounds away from zero when
// adding random / 2^64 to the fraction that is cut off carries.
func (f Format) ConvertStochastic(from Format, x, random uint64) uint64 {
	n := from.unpack(x)
	if n.class != finite {
		return f.pack(n, TowardZero)
	}
	l := &layouts[f]
	kept, rest := l.truncate(n)
	_, carry := bits.Add64(rest, random, 0)
	return f.pack(number{negative: n.negative}, TowardZero) | min(kept+carry, l.largest+1)
}

// FromInt returns the integer x, which is in two's complement if signed.
func (f Format) FromInt(x uint64, signed bool, r Rounding) uint64 {
	if signed && int64(x) < 0 {
		return f.pack(scaled(true, -x, 0), r)
	}
	return f.pack(scaled(false, x, 0), r)
}

// integer rounds a finite n with a negative exponent to a whole magnitude.
func (n number) integer(r Rounding) uint64 {
	kept, rest := split(n.mantissa, uint(-n.exponent))
	if r.awayFromZero(n.negative, kept, rest) {
		kept++
	}
	return kept
}

// ToInt rounds x to an integer of that width, which saturates and is extended to
// 64 bits. A NaN gives 0.
func (f Format) ToInt(x uint64, width uint, signed bool, r Rounding) uint64 {
	n := f.unpack(x)
	magnitude := ^uint64(0)
	switch {
	case n.class == zero || n.class == notANumber:
		return 0
	case n.class == finite && n.exponent <= 0:
		magnitude = n.integer(r)
	}
	switch {
	case signed && n.negative:
		return -min(magnitude, 1<<(width-1))
	case signed:
		return min(magnitude, 1<<(width-1)-1)
	case n.negative:
		return 0
	}
	return min(magnitude, 1<<width-1)
}

// RoundToInt rounds x to a whole number of the same format.
func (f Format) RoundToInt(x uint64, r Rounding) uint64 {
	n := f.unpack(x)
	if n.class == finite && n.exponent < 0 {
		n = scaled(n.negative, n.integer(r), 0)
	}
	return f.result(n, r, x, x, x)
}

// The UE8M0 format is a bare exponent: byte x is 2^(x-127).
const (
	ue8m0Bias = 127
	ue8m0NaN  = 0xFF
)

// ToUE8M0 returns the magnitude of x as a power of two, rounded [Up] or else
// toward zero. What is too large becomes NaN, unless it is to saturate.
func (f Format) ToUE8M0(x uint64, r Rounding, saturate bool) uint64 {
	n := f.unpack(x)
	power := ue8m0NaN
	switch n.class {
	case zero:
		return 0
	case notANumber:
		return ue8m0NaN
	case finite:
		power = n.exponent + 63 + ue8m0Bias
		if r == Up && n.mantissa != half {
			power++
		}
	}
	if saturate {
		power = min(power, ue8m0NaN-1)
	}
	return uint64(min(max(power, 0), ue8m0NaN))
}

// FromUE8M0 returns the power of two in the low byte of x.
func (f Format) FromUE8M0(x uint64) uint64 {
	if uint8(x) == ue8m0NaN {
		return f.NaN()
	}
	return f.pack(scaled(false, 1, int(uint8(x))-ue8m0Bias), NearestEven)
}
