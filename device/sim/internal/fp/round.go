package fp

// A Rounding chooses between the two neighbours of an inexact result.
type Rounding uint8

// The roundings, which PTX calls rn, rz, rm, rp and rna.
const (
	NearestEven Rounding = iota
	TowardZero
	Down
	Up
	NearestAway
)

const half = 1 << 63

// awayFromZero reports whether kept is to grow by one. The fraction that was
// cut off it is rest / 2^64.
func (r Rounding) awayFromZero(negative bool, kept, rest uint64) bool {
	switch r {
	case NearestEven:
		return rest > half || rest == half && kept&1 != 0
	case NearestAway:
		return rest >= half
	case Down:
		return negative && rest != 0
	case Up:
		return !negative && rest != 0
	}
	return false
}

// split returns the integer part and the fraction of mantissa / 2^drop.
func split(mantissa uint64, drop uint) (kept, rest uint64) {
	if drop <= 64 {
		return mantissa >> drop, mantissa << (64 - drop)
	}
	return 0, mantissa>>(drop-64) | 1
}

// truncate returns the magnitude of a finite n, rounded toward zero and with no
// upper limit, and the fraction of its last place that was cut off.
func (l *layout) truncate(n number) (kept, rest uint64) {
	above := n.exponent + 63 - l.minExponent()
	if above >= 1<<l.exponent {
		return l.largest + 1, 0
	}
	kept, rest = split(n.mantissa, 63-l.fraction+uint(max(-above, 0)))
	// The hidden bit in kept adds the 1 by which a biased exponent exceeds above.
	return uint64(max(above, 0))<<l.fraction + kept, rest
}

// pack rounds n to the format. One with no infinity saturates.
func (f Format) pack(n number, r Rounding) uint64 {
	l := &layouts[f]
	var abs uint64
	switch n.class {
	case notANumber:
		return f.NaN()
	case infinite:
		abs = l.largest + 1
	case finite:
		kept, rest := l.truncate(n)
		if kept > l.largest {
			kept, rest = l.largest, ^uint64(0)
		}
		if abs = kept; r.awayFromZero(n.negative, kept, rest) {
			abs++
		}
	}
	if !l.hasInf {
		abs = min(abs, l.largest)
	}
	if n.negative {
		abs |= f.Sign()
	}
	return abs
}
