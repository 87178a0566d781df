package machine

import (
	"fmt"
	"math"

	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A shape is the sizes of D[m,n] = A[m,k] * B[k,n] + C[m,n].
type shape struct{ m, n, k int }

func (d *decoder) shape() (s shape) {
	for _, modifier := range d.modifiers {
		if n, _ := fmt.Sscanf(modifier, "m%dn%dk%d", &s.m, &s.n, &s.k); n >= 2 {
			break
		}
	}
	return s
}

// A layout returns the index, in a row-major matrix, of a lane's ith element.
type layout func(lane, i int) int

// A fragment is how a matrix is spread over the registers of a warp.
type fragment struct {
	slots []slot
	width int // of an element, in bits
	per   int // elements in a register
	index layout
	value func(bits uint64) float64
}

// newFragment returns the fragment in some slots, with no layout yet. Its elements
// are a byte wide at least, if they are padded.
func newFragment(slots []slot, t isa.DataType, padded bool) *fragment {
	f := &fragment{slots: slots, width: t.Bits()}
	format, isFloat := formatOf(t)
	shift := 0
	switch {
	case t == isa.TypeTF32:
		shift = tf32Shift
	case t == isa.TypeE2M1 && padded:
		f.width, shift = 8, 2
	case padded:
		f.width = 8
	}
	f.per = max(32/f.width, 1)
	if n := integerOf(t); !isFloat {
		f.value = func(bits uint64) float64 { return float64(n.value(bits)) }
	} else {
		f.value = func(bits uint64) float64 { return format.Float64(bits >> shift) }
	}
	return f
}

// elements returns how many each lane holds.
func (f *fragment) elements() int { return len(f.slots) * f.per }

// read takes a matrix out of registers.
func (f *fragment) read(regs []lanes, matrix []float64) {
	for lane := range warpSize {
		for i := range f.elements() {
			matrix[f.index(lane, i)] = f.value(regs[i/f.per][lane] >> (i % f.per * f.width))
		}
	}
}

// write fills registers with the element that get returns for each index.
func (f *fragment) write(regs []lanes, get func(index int) uint64) {
	clear(regs)
	for lane := range warpSize {
		for i := range f.elements() {
			regs[i/f.per][lane] |= get(f.index(lane, i)) & unsigned(f.width).mask << (i % f.per * f.width)
		}
	}
}

// spread lays a matrix of so many elements out in order, again and again if the
// registers have room. It serves wmma, whose layouts are opaque.
func (f *fragment) spread(size int) *fragment {
	f.index = func(lane, i int) int { return (lane*f.elements() + i) % size }
	return f
}

// A multiplication is a decoded mma or wmma.mma.
type multiplication struct {
	shape
	batch      int // how many products the warp makes at once
	a, b, c, d *fragment
	// step adds one product to a sum, and round makes the sum an element of D.
	step  func(a, b, sum float64) float64
	round func(sum float64) uint64
}

// layOut gives the fragments the layouts of mma, in which each group of four
// lanes has a row of A, a column of B, and rows of C and D.
func (p *multiplication) layOut() {
	const group = 4
	p.a.index = func(lane, i int) int {
		per, tiles := p.a.per, p.m/8
		row, column := lane/group+i/per%tiles*8, (i/per/tiles*group+lane%group)*per+i%per
		return row*p.k + column
	}
	p.b.index = func(lane, i int) int {
		per := p.b.per
		return ((i/per*group+lane%group)*per+i%per)*p.n + lane/group
	}
	p.c.index = func(lane, i int) int { return (lane/group+i/2*8)*p.n + lane%group*2 + i%2 }
	p.d.index = p.c.index
}

// layOutQuads is for m8n8k4 on halves: four products, each by four lanes of the
// lower half of the warp and the four above them.
func (p *multiplication) layOutQuads(aByRows, bByRows bool) {
	p.batch = 4
	at := func(lane, row, column, rows, columns int) int { return (lane%16/4*rows+row)*columns + column }
	upper := func(lane int) int { return lane / 16 * 4 }
	p.a.index = func(lane, i int) int {
		if aByRows {
			return at(lane, upper(lane)+lane%4, i, p.m, p.k)
		}
		return at(lane, upper(lane)+i, lane%4, p.m, p.k)
	}
	p.b.index = func(lane, i int) int {
		if bByRows {
			return at(lane, lane%4, upper(lane)+i, p.k, p.n)
		}
		return at(lane, i, upper(lane)+lane%4, p.k, p.n)
	}
	for _, f := range []*fragment{p.c, p.d} {
		f.index = func(lane, i int) int {
			if f.width == 16 {
				return at(lane, upper(lane)+lane%4, i, p.m, p.n)
			}
			return at(lane, upper(lane)+lane&1+i&2, i&4+lane&2+i&1, p.m, p.n)
		}
	}
}

// chooseArithmetic sets step and round for a result of a type. A float64 holds
// every product exactly, and every sum of integers.
func (p *multiplication) chooseArithmetic(d *decoder, result isa.DataType) {
	r, _ := choose(d, roundings)
	format, isFloat := formatOf(result)
	switch {
	case result == isa.TypeF64:
		p.step = func(a, b, sum float64) float64 {
			return math.Float64frombits(fp.F64.FMA(math.Float64bits(a), math.Float64bits(b), math.Float64bits(sum), r))
		}
	case d.has("xor"):
		p.step = func(a, b, sum float64) float64 { return sum + math.Abs(a-b) }
	default:
		p.step = func(a, b, sum float64) float64 { return sum + a*b }
	}
	switch saturate := d.has("satfinite"); {
	case isFloat && saturate:
		p.round = func(sum float64) uint64 { return format.ClampFinite(format.FromFloat64(sum)) * bit(!math.IsNaN(sum)) }
	case isFloat:
		p.round = format.FromFloat64
	case saturate:
		p.round = func(sum float64) uint64 { return signed(32).clamp(int64(sum)) }
	default:
		p.round = func(sum float64) uint64 { return uint64(int64(sum)) }
	}
}

func (p *multiplication) compute(w *warp, g group) error {
	aSize, bSize, cSize := p.batch*p.m*p.k, p.batch*p.k*p.n, p.batch*p.m*p.n
	if size := aSize + bSize + cSize; len(w.block.matrices) < size {
		w.block.matrices = make([]float64, size)
	}
	a, b, c := w.block.matrices[:aSize], w.block.matrices[aSize:][:bSize], w.block.matrices[aSize+bSize:]
	p.a.read(g.in, a)
	p.b.read(g.in[len(p.a.slots):], b)
	p.c.read(g.in[len(p.a.slots)+len(p.b.slots):], c)
	p.d.write(g.out, func(index int) uint64 {
		row, column, sum := index/p.n, b[index/(p.m*p.n)*p.k*p.n+index%p.n:], c[index]
		for k, x := range a[row*p.k:][:p.k] {
			sum = p.step(x, column[k*p.n], sum)
		}
		return p.round(sum)
	})
	return nil
}
