package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

// A position gives the row and the column of element i of a fragment, as the ISA
// does: from a lane's group of four and its place in that.
type position func(group, place, i int) (row, column int)

// An operand is one of the four matrices of an mma.
type operand struct {
	kind     string
	elements int // in each lane
	at       position
}

// Each type's width in a register, and its encodings of 0, 1, 2 and 3, or of what it has.
var encodings = map[string]struct {
	bits   int
	values []uint64
}{
	"f16":  {16, []uint64{0, 0x3C00, 0x4000, 0x4200}},
	"bf16": {16, []uint64{0, 0x3F80, 0x4000, 0x4040}},
	"tf32": {32, []uint64{0, 0x3F801FFF, 0x40000000, 0x40400000}},
	"f32":  {32, []uint64{0, 0x3F800000, 0x40000000, 0x40400000}},
	"f64":  {64, []uint64{0, 0x3FF0 << 48, 0x4000 << 48, 0x4008 << 48}},
	"e4m3": {8, []uint64{0, 0x38, 0x40, 0x44}},
	"e5m2": {8, []uint64{0, 0x3C, 0x40, 0x42}},
	"e3m2": {8, []uint64{0, 0x0C, 0x10, 0x12}},
	"e2m1": {8, []uint64{0, 2 << 2, 4 << 2, 5 << 2}},
	"s32":  {32, []uint64{0, 1, 2, 3}},
	"s8":   {8, []uint64{0, 1, 2, 3}},
	"u4":   {4, []uint64{0, 1, 2, 3}},
	"b1":   {1, []uint64{0, 1}},
}

var decodings = map[string]func(uint64) float64{
	"f16": func(x uint64) float64 { return device.Float16(x).Float64() },
	"f32": func(x uint64) float64 { return float64(math.Float32frombits(uint32(x))) },
	"f64": math.Float64frombits,
	"s32": func(x uint64) float64 { return float64(int32(x)) },
}

func accumulator(kind string, elements int) operand {
	return operand{kind, elements, func(g, p, i int) (int, int) { return g + i/2*8, p*2 + i&1 }}
}

func TestMatrixProducts(t *testing.T) {
	devicetest.NeedSimulator(t) // No one GPU has them all.
	halves := func(g, p, i int) (int, int) { return g + i&2*4, p*2 + i&1 + i/4*8 }
	halfColumns := func(g, p, i int) (int, int) { return p*2 + i&1 + i/2*8, g }
	words := func(g, p, i int) (int, int) { return g + i&1*8, p + i/2*4 }
	wordColumns := func(g, p, i int) (int, int) { return p + i*4, g }
	bytes := func(g, p, i int) (int, int) { return g + i&4*2, p*4 + i&3 + i/8*16 }
	byteColumns := func(g, p, i int) (int, int) { return p*4 + i&3 + i/4*16, g }
	for _, c := range []struct {
		shape   string
		a, b, c operand
	}{
		{"m16n8k8.row.col", operand{"f16", 4, halves}, operand{"f16", 2, halfColumns}, accumulator("f16", 4)},
		{"m16n8k16.row.col", operand{"bf16", 8, halves}, operand{"bf16", 4, halfColumns}, accumulator("f32", 4)},
		{"m16n8k4.row.col", operand{"tf32", 2, words}, operand{"tf32", 1, wordColumns}, accumulator("f32", 4)},
		{"m16n8k8.row.col", operand{"tf32", 4, words}, operand{"tf32", 2, wordColumns}, accumulator("f32", 4)},
		{"m8n8k4.row.col", operand{"f64", 1, words}, operand{"f64", 1, wordColumns}, accumulator("f64", 2)},
		{"m16n8k16.row.col", operand{"f64", 8, words}, operand{"f64", 4, wordColumns}, accumulator("f64", 4)},
		{"m8n8k16.row.col", operand{"s8", 4, bytes}, operand{"s8", 4, byteColumns}, accumulator("s32", 2)},
		{"m16n8k32.row.col", operand{"e4m3", 16, bytes}, operand{"e5m2", 8, byteColumns}, accumulator("f32", 4)},
		{"m16n8k32.row.col.kind::f8f6f4", operand{"e2m1", 16, bytes}, operand{"e3m2", 8, byteColumns}, accumulator("f32", 4)},
		{
			"m16n8k64.row.col",
			operand{"u4", 32, func(g, p, i int) (int, int) { return g + i&8, p*8 + i&7 + i/16*32 }},
			operand{"u4", 16, func(g, p, i int) (int, int) { return p*8 + i&7 + i/8*32, g }},
			accumulator("s32", 4),
		},
		{
			"m16n8k128.row.col.and.popc",
			operand{"b1", 64, func(g, p, i int) (int, int) { return g + i/32*8, p*32 + i&31 }},
			operand{"b1", 32, func(g, p, i int) (int, int) { return p*32 + i, g }},
			accumulator("s32", 4),
		},
		{
			// Four products at once, which are here the blocks on a diagonal.
			"m8n8k4.row.col",
			operand{"f16", 4, func(g, p, i int) (int, int) { return g%4*8 + g&4 + p, g%4*4 + i }},
			operand{"f16", 4, func(g, p, i int) (int, int) { return g%4*4 + i, g%4*8 + g&4 + p }},
			operand{"f32", 8, func(g, p, i int) (int, int) { return g%4*8 + g&4 + p&1 + i&2, g%4*8 + i&4 + p&2 + i&1 }},
		},
	} {
		t.Run(c.shape+"."+c.a.kind, func(t *testing.T) { checkProduct(t, c.shape, [3]operand{c.a, c.b, c.c}) })
	}
}

// checkProduct gives each lane its registers through memory, in 64 bits each.
func checkProduct(t *testing.T, shape string, operands [3]operand) {
	const slots = 32
	var (
		rng      = rand.New(rand.NewPCG(1, 2))
		matrices [3][128][128]float64
		memory   = make([]uint64, 32*slots)
		code     strings.Builder
		vectors  [3][]string
		first    int
	)
	for which, o := range operands {
		first += len(vectors[max(which-1, 0)])
		e := encodings[o.kind]
		per := max(32/e.bits, 1)
		for lane := range 32 {
			for i := range o.elements {
				value := rng.IntN(len(e.values))
				row, column := o.at(lane/4, lane%4, i)
				matrices[which][row][column] = float64(value)
				memory[lane*slots+first+i/per] |= e.values[value] << (i % per * e.bits)
			}
		}
		for i := first; i < first+o.elements/per; i++ {
			fmt.Fprintf(&code, ".reg .b%d v%d; ld.global.b%[1]d v%[2]d, [a+%d];\n", max(e.bits, 32), i, 8*i)
			vectors[which] = append(vectors[which], fmt.Sprint("v", i))
		}
	}
	c, width := operands[2], encodings[operands[2].kind].bits
	fmt.Fprintf(&code, "mma.sync.aligned.%s.%s.%s.%s.%[2]s {%[5]s}, {%s}, {%s}, {%[5]s};\n", shape, c.kind, operands[0].kind, operands[1].kind,
		strings.Join(vectors[2], ", "), strings.Join(vectors[0], ", "), strings.Join(vectors[1], ", "))
	for i, name := range vectors[2] {
		fmt.Fprintf(&code, "st.global.b%d [a+%d], %s;\n", max(width, 32), 8*i, name)
	}
	ptx := fmt.Sprintf(`.version 9.0
.target sm_120a
.address_size 64
.visible .entry product(.param .u64 memory) {
	.reg .b64 a; .reg .b32 l;
	ld.param.u64 a, [memory]; mov.u32 l, %%laneid; mad.wide.u32 a, l, %d, a;
	%s}`, 8*slots, &code)
	d := devicetest.Open(t)
	buffer := devicetest.Upload(t, d, memory)
	devicetest.Launch(t, devicetest.Kernel(t, d, ptx, ""), device.LaunchOptions{Block: device.Dim{32}}, buffer)
	memory = devicetest.Read(t, buffer)
	for index := range 32 * c.elements {
		lane, i, per := index/c.elements, index%c.elements, max(32/width, 1)
		row, column := c.at(lane/4, lane%4, i)
		want := matrices[2][row][column]
		for k, x := range matrices[0][row] {
			want += x * matrices[1][k][column]
		}
		if got := decodings[c.kind](memory[lane*slots+i/per] >> (i % per * width)); got != want {
			t.Fatalf("D[%d][%d] is %v, want %v", row, column, got, want)
		}
	}
}
