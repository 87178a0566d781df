package gpumath

// A pair is the sum of two floats, which has up to twice the digits of one.
type pair struct{ hi, lo value }

func (t table) pair(x value) pair { return pair{like(x, t.of(x)[0]), like(x, t.of(x)[1])} }

func (p pair) rounded() value { return add(p.hi, p.lo) }

// tidy makes lo no more than the rounding error of hi.
func (p pair) tidy() pair { return orderedSum(p.hi, p.lo) }

// orderedSum is exact if large is a multiple of the last digit of small, as it is
// if it is the larger.
func orderedSum(large, small value) pair {
	hi := add(large, small)
	return pair{hi, add(sub(large, hi), small)}
}

// exactSum is [orderedSum] for operands in any order.
func exactSum(x, y value) pair {
	hi := add(x, y)
	fromY := sub(hi, x)
	return pair{hi, add(sub(x, sub(hi, fromY)), sub(y, fromY))}
}

func exactProduct[Y operand](x value, y Y) pair {
	hi := mul(x, y)
	return pair{hi, fma(x, y, neg(hi))}
}

// plus needs the high parts to be in the order of [orderedSum].
func (p pair) plus(q pair) pair {
	sum := orderedSum(p.hi, q.hi)
	return pair{sum.hi, add(sum.lo, add(p.lo, q.lo))}
}

func (p pair) scaledBy(y value) pair {
	product := exactProduct(p.hi, y)
	return pair{product.hi, fma(p.lo, y, product.lo)}
}

func (p pair) times(q pair) pair {
	product := p.scaledBy(q.hi)
	return pair{product.hi, fma(p.hi, q.lo, product.lo)}
}

// dividedBy returns p / d with little more than one rounding error. Both must be
// tidy, and d within the range of [inverse].
func (p pair) dividedBy(d pair) value {
	r := inverse(d.hi)
	q := mul(p.hi, r)
	rest := fma(neg(q), d.lo, add(fma(neg(q), d.hi, p.hi), p.lo))
	return fma(rest, r, q)
}

// quotient is [pair.dividedBy] for a numerator of one float.
func quotient(n value, d pair) value {
	r := inverse(d.hi)
	q := mul(n, r)
	return fma(fma(neg(q), d.lo, fma(neg(q), d.hi, n)), r, q)
}
