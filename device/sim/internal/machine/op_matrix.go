package machine

import (
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const summedWide = "Products are summed in double precision and rounded once, so hardware may differ in the last bits."

var matrixOps = []entry{
	{opcode: isa.OpMma, decode: mma, refuses: []string{"sp", "sp::ordered_metadata", "block_scale"}, note: summedWide},
	{opcode: isa.OpWmma, decode: wmma, note: "Fragments are opaque, and laid out otherwise than on hardware."},
	{opcode: isa.OpLdmatrix, decode: matrixTransfer, refuses: []string{"m16n16", "m8n16"}},
	{opcode: isa.OpStmatrix, decode: matrixTransfer, refuses: []string{"m16n8"}},
	{opcode: isa.OpMovmatrix, decode: movmatrix},
}

// multiplication decodes the operands D, A, B and C, which have those types.
func (d *decoder) multiplication(types []isa.DataType) *multiplication {
	padded := d.has("kind::f8f6f4")
	p := &multiplication{
		shape: d.shape(), batch: 1,
		d: newFragment(d.results(d.operand(0)), types[0], false),
		a: newFragment(d.sources(d.operand(1), types[1]), types[1], padded),
		b: newFragment(d.sources(d.operand(2), types[2]), types[2], padded),
		c: newFragment(d.sources(d.operand(3), types[3]), types[3], false),
	}
	p.chooseArithmetic(d, types[0])
	return p
}

func (d *decoder) multiply(p *multiplication) op {
	return d.warpWide(&collective{inputs: slices.Concat(p.a.slots, p.b.slots, p.c.slots), outputs: p.d.slots, compute: p.compute})
}

func mma(d *decoder) op {
	p := d.multiplication(d.types)
	if p.layOut(); p.k == 4 && d.types[1] == isa.TypeF16 {
		layouts := slices.DeleteFunc(slices.Clone(d.modifiers), func(m string) bool { return m != "row" && m != "col" })
		p.layOutQuads(layouts[0] == "row", layouts[1] == "row")
	}
	return d.multiply(p)
}

func wmma(d *decoder) op {
	if !d.has("mma") {
		return wmmaTransfer(d)
	}
	types := d.types
	if len(types) == 2 {
		types = []isa.DataType{types[0], isa.TypeF16, isa.TypeF16, types[1]}
	}
	p := d.multiplication(types)
	p.a.spread(p.m * p.k)
	p.b.spread(p.k * p.n)
	p.c.spread(p.m * p.n)
	p.d.spread(p.m * p.n)
	return d.multiply(p)
}

// A tile is a matrix in memory that a warp loads or stores as a whole.
type tile struct {
	at      address
	store   bool
	lines   int // the rows, or the columns if it lies by columns
	size    int // of a line, in bytes
	address func(g group, line int) (lane int, at uint64)
	// move copies between the lines and the registers.
	move func(g group, lines [][]byte)
}

// collective returns the op for a tile. Its first input is the base of the address.
func (t *tile) collective(d *decoder, inputs, outputs []slot) op {
	r := request{t.at.space, t.size, min(t.size, 16), race.Kind(bit(t.store))}
	return d.warpWide(&collective{inputs: inputs, outputs: outputs, compute: func(w *warp, g group) error {
		// It is not said which lane accesses which byte, so they act as one.
		w.meetLanes(allLanes)
		lines := make([][]byte, t.lines)
		for i := range lines {
			lane, at := t.address(g, i)
			s, err := w.access(lane, at, r)
			if err != nil {
				return err
			}
			lines[i] = s.data
		}
		t.move(g, lines)
		w.meetLanes(allLanes)
		if t.store {
			w.progress()
		}
		return nil
	}})
}

// halfOf returns the row and the column, in an 8x8 matrix, of a half of a lane's register.
func halfOf(lane, half int, transposed bool) (row, column int) {
	if row, column = lane/4, lane%4*2+half; transposed {
		return column, row
	}
	return row, column
}

// matrixTransfer decodes ldmatrix and stmatrix. Each lane names one row.
func matrixTransfer(d *decoder) op {
	t := &tile{store: d.ptx.Opcode == isa.OpStmatrix, size: 16}
	var values, results []slot
	if t.store {
		t.at, values = d.address(0, d.space()), d.sources(d.operand(1), isa.TypeB32)
	} else {
		t.at, results = d.address(1, d.space()), d.results(d.operand(0))
	}
	transposed := d.has("trans")
	t.lines = 8 * (len(values) + len(results))
	t.address = func(g group, line int) (int, uint64) { return line, t.at.from(g.in[0][line]) }
	t.move = func(g group, lines [][]byte) {
		clear(g.out)
		for i := range t.lines * 8 {
			matrix, lane, half := i/64, i/2%warpSize, i%2
			row, column := halfOf(lane, half, transposed)
			if element := lines[matrix*8+row][column*2:][:2]; t.store {
				putBits(element, g.in[1+matrix][lane]>>(16*half))
			} else {
				g.out[matrix][lane] |= getBits(element) << (16 * half)
			}
		}
	}
	return t.collective(d, append([]slot{t.at.base}, values...), results)
}

func movmatrix(d *decoder) op {
	return d.warpWide(&collective{inputs: []slot{d.arg(1)}, outputs: []slot{d.result()}, compute: func(_ *warp, g group) error {
		clear(g.out)
		for i := range 2 * warpSize {
			row, column := halfOf(i/2, i%2, true)
			g.out[0][i/2] |= g.in[0][row*4+column/2] >> (column % 2 * 16) & 0xFFFF << (i % 2 * 16)
		}
		return nil
	}})
}

// wmmaTransfer decodes wmma.load and wmma.store.
func wmmaTransfer(d *decoder) op {
	s, t := d.shape(), &tile{store: d.has("store")}
	rows, columns := s.m, s.n
	if d.has("a") {
		columns = s.k
	} else if d.has("b") {
		rows = s.k
	}
	var values, results []slot
	if t.store {
		t.at, values = d.address(0, d.space()), d.sources(d.operand(1), d.typ())
	} else {
		t.at, results = d.address(1, d.space()), d.results(d.operand(0))
	}
	f := newFragment(slices.Concat(values, results), d.typ(), false).spread(rows * columns)
	byColumns, length := d.has("col"), columns
	if t.lines = rows; byColumns {
		t.lines, length = columns, rows
	}
	t.size = length * f.width / 8
	t.address = func(g group, line int) (int, uint64) {
		return 0, t.at.from(g.in[0][0] + uint64(line*int(uint32(g.in[1][0]))*f.width/8))
	}
	// element returns the bytes that hold an element, and how far up them it lies.
	element := func(lines [][]byte, index int) ([]byte, int) {
		line, position := index/columns, index%columns
		if byColumns {
			line, position = position, line
		}
		return lines[line][position*f.width/8:][:max(f.width/8, 1)], position * f.width % 8
	}
	t.move = func(g group, lines [][]byte) {
		if !t.store {
			f.write(g.out, func(index int) uint64 {
				bytes, shift := element(lines, index)
				return getBits(bytes) >> shift
			})
			return
		}
		for index := range rows * columns {
			bytes, _ := element(lines, index)
			lane, i := index/f.elements(), index%f.elements()
			putBits(bytes, g.in[2+i/f.per][lane]>>(i%f.per*f.width))
		}
	}
	return t.collective(d, append([]slot{t.at.base, d.argOr(2, uint64(length))}, values...), results)
}
