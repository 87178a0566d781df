package gputoptx_test

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var allMatrices = flag.Bool("all-matrices", false, "test every shape of fragment, and not a sample")

// A matrixElem is a type of the elements of a fragment.
type matrixElem struct {
	name, stored string
	size         int
	bits         func(n int) uint32
}

var (
	f16Elem  = matrixElem{"f16", "f16", 2, func(n int) uint32 { return uint32(device.NewFloat16(float64(n))) }}
	bf16Elem = matrixElem{"bf16", "bf16", 2, func(n int) uint32 { return uint32(device.NewBFloat16(float64(n))) }}
	f32Elem  = matrixElem{"f32", "f32", 4, func(n int) uint32 { return math.Float32bits(float32(n)) }}
	tf32Elem = matrixElem{"tf32", "f32", 4, f32Elem.bits}
	i32Elem  = matrixElem{"i32", "i32", 4, func(n int) uint32 { return uint32(n) }}
	i8Elem   = matrixElem{"i8", "i8", 1, i32Elem.bits}
	u8Elem   = matrixElem{"u8", "u8", 1, i32Elem.bits}
)

func (e matrixElem) encode(numbers []int) (data []uint8) {
	for _, n := range numbers {
		data = append(data, binary.LittleEndian.AppendUint32(nil, e.bits(n))[:e.size]...)
	}
	return data
}

type fragment struct {
	role          string
	elem          matrixElem
	rows, columns int
}

func (f fragment) String() string {
	return fmt.Sprintf("!gpu.fragment<%s, %s, %d, %d>", f.role, f.elem.name, f.rows, f.columns)
}

func (f fragment) registers() int { return f.rows * f.columns * f.elem.size / 128 }

// isaLayouts holds the formulas of "Matrix Fragments for mma" in the PTX ISA, by
// role and size of element, for m16n8k32 (bytes), m16n8k16 (halves) and m16n8k8
// (tf32). Element i of a thread is at, given its group of four and its place there.
var isaLayouts = func() map[string]isaLayout {
	when := func(holds bool, n int) int {
		if holds {
			return n
		}
		return 0
	}
	sums := isaLayout{16, 8, func(group, place, i int) (int, int) { return group + when(i >= 2, 8), place*2 + i&1 }}
	return map[string]isaLayout{
		"a1": {16, 32, func(group, place, i int) (int, int) {
			return group + when(4 <= i && i < 8 || 12 <= i, 8), place*4 + i&3 + when(i >= 8, 16)
		}},
		"a2": {16, 16, func(group, place, i int) (int, int) {
			return group + when(2 <= i && i < 4 || 6 <= i, 8), place*2 + i&1 + when(i >= 4, 8)
		}},
		"a4": {16, 8, func(group, place, i int) (int, int) {
			return group + when(i == 1 || i == 3, 8), place + when(i >= 2, 4)
		}},
		"b1": {32, 8, func(group, place, i int) (int, int) { return place*4 + i&3 + when(i >= 4, 16), group }},
		"b2": {16, 8, func(group, place, i int) (int, int) { return place*2 + i&1 + when(i >= 2, 8), group }},
		"b4": {8, 8, func(group, place, i int) (int, int) { return place + when(i == 1, 4), group }},

		"accumulator2": sums,
		"accumulator4": sums,
	}
}()

type isaLayout struct {
	rows, columns int
	at            func(group, place, i int) (row, column int)
}

// at returns where element i of a lane lies. A fragment of half the depth is the
// first half of the ISA's. A larger one repeats that: down the columns first for
// b, and else along the rows.
func (f fragment) at(lane, i int) (row, column int) {
	l := isaLayouts[fmt.Sprint(f.role, f.elem.size)]
	rows, columns := min(l.rows, f.rows), min(l.columns, f.columns)
	each := rows * columns / 32
	row, column = l.at(lane/4, lane%4, i%each)
	if f.role == "b" {
		return row + i/each%(f.rows/rows)*rows, column + i/each/(f.rows/rows)*columns
	}
	return row + i/each/(f.columns/columns)*rows, column + i/each%(f.columns/columns)*columns
}

// sidesFrom returns the lengths that a side can have.
func sidesFrom(least int) (sides []int) {
	for n := least; n <= 64; n *= 2 {
		sides = append(sides, n)
	}
	return sides
}

func fragmentsOf(role string, elem matrixElem) (all []fragment) {
	least := map[string][2]int{"a": {16, 16 / elem.size}, "b": {16 / elem.size, 8}, "accumulator": {16, 8}}[role]
	for _, rows := range sidesFrom(least[0]) {
		for _, columns := range sidesFrom(least[1]) {
			if f := (fragment{role, elem, rows, columns}); *allMatrices || f.registers() <= 16 {
				all = append(all, f)
			}
		}
	}
	return all
}

// A matrixMove is a way to load a fragment and to store it again.
type matrixMove struct {
	fragment
	space, layout string
	unaligned     bool
}

// The units of this cube are not in rows of 32, so a lane is no unit_pos_x.
var twoPlanes = device.LaunchOptions{Grid: device.Dim{1}, Block: device.Dim{16, 4}}

// geometry returns the stride, and the elements that one plane's matrix spans.
func (m matrixMove) geometry() (stride, span int) {
	lines, length := m.rows, m.columns
	if m.layout == "column_major" {
		lines, length = length, lines
	}
	if m.unaligned {
		return length + 1, lines*(length+1) + 1
	}
	stride = (length*m.elem.size/16 + 1) * 16 / m.elem.size
	return stride, lines * stride
}

// kernel has each plane load a matrix, report its registers and their positions,
// and store it over another. Shared memory is filled from global, and copied back.
func (m matrixMove) kernel(name string) string {
	stride, span := m.geometry()
	register, attrs := "u32", "layout = "+m.layout
	if m.elem.size == 4 {
		register = m.elem.stored
	}
	if m.unaligned {
		attrs += ", unaligned"
	}
	var names []string
	var report strings.Builder
	for i := range m.registers() {
		names = append(names, fmt.Sprint("%r", i))
		report.WriteString(strings.ReplaceAll(`
			%iNTH = gpu.constant [value = NTH] : u32
			gpu.store (%rNTH, %registers, %unit, %iNTH)
			%rowNTH, %columnNTH = gpu.fragment_position [type = FRAGMENT, register = NTH]
			%atNTH = gpu.vector (%rowNTH, %columnNTH)
			gpu.store (%atNTH, %positions, %unit, %iNTH)`, "NTH", fmt.Sprint(i)))
	}
	before, after := `%memory = gpu.ptr_cast (%data) : !gpu.ptr<ELEM, SPACE>`, ""
	if m.space == "shared" {
		const copying = `
			gpu.sync [scope = cube]
			gpu.for (%%unit, %%all, %%units) { ^copy(%%i: u32): %%x = gpu.load (%s, %%i) gpu.store (%%x, %s, %%i) }
			gpu.sync [scope = cube]`
		before = `
			%memory = gpu.alloc [space = shared, type = !gpu.array<ELEM, ALL>, align = 16]
			%all = gpu.constant [value = ALL] : u32
			%units = gpu.builtin [which = cube_dim]` + fmt.Sprintf(copying, "%data", "%memory")
		after = fmt.Sprintf(copying, "%memory", "%data")
	}
	return strings.NewReplacer("FRAGMENT", m.String(), "ELEM", m.elem.stored, "SPACE", m.space, "ATTRS", attrs,
		"COUNT", fmt.Sprint(m.registers()), "STRIDE", fmt.Sprint(stride), "SPAN", fmt.Sprint(span), "ALL", fmt.Sprint(3*span), "REGISTER", register,
	).Replace(`
		gpu.kernel @` + name + ` {
		^entry(%data: !gpu.ptr<ELEM, global>, %stride: i16, %registers: !gpu.ptr<!gpu.array<REGISTER, COUNT>, global>,
				%positions: !gpu.ptr<!gpu.array<!gpu.vec<u32, 2>, COUNT>, global>):
			%unit = gpu.builtin [which = unit_pos]
			%plane = gpu.builtin [which = plane_pos]
			%span = gpu.constant [value = SPAN] : u32
			%known = gpu.constant [value = STRIDE] : u64
			` + before + `
			%start = gpu.mul (%plane, %span)
			%from = gpu.offset (%memory, %start)
			%loaded = gpu.fragment_load (%from, %stride) [ATTRS] : FRAGMENT
			` + strings.Join(names, ", ") + ` = gpu.fragment_unpack (%loaded)` + report.String() + `
			%packed = gpu.fragment_pack (` + strings.Join(names, ", ") + `) : FRAGMENT
			gpu.sync [scope = cube]
			%to = gpu.offset (%from, %span)
			gpu.fragment_store (%packed, %to, %known) [ATTRS]` + after + `
		}`)
}

func (m matrixMove) check(p *kerneltest.Program, name string) {
	stride, span := m.geometry()
	size, random := m.elem.size, rand.New(rand.NewPCG(1, 2))
	in := make([]uint8, 3*span*size)
	for i := range in {
		in[i] = uint8(random.Uint32())
	}
	out := slices.Clone(in)
	var registers []uint8
	var positions []uint32
	for unit := range 64 {
		for i := range m.rows * m.columns / 32 {
			row, column := m.at(unit%32, i)
			if i*size%4 == 0 {
				positions = append(positions, uint32(row), uint32(column))
			}
			if m.layout == "column_major" {
				row, column = column, row
			}
			at := (unit/32*span + row*stride + column) * size
			registers = append(registers, in[at:at+size]...)
			copy(out[at+span*size:], in[at:at+size])
		}
	}
	data := kerneltest.Upload(p, in...)
	gotRegisters, gotPositions := kerneltest.Zeros[uint8](p, len(registers)), kerneltest.Zeros[uint32](p, len(positions))
	p.Launch(name, twoPlanes, data, device.Scalar(int16(stride)), gotRegisters, gotPositions)
	failed := p.Failed()
	expectEqual(p, gotRegisters, registers)
	expectEqual(p, gotPositions, positions)
	expectEqual(p, data, out)
	if p.Failed() && !failed {
		p.Fatalf("that was %v in %s memory, %s, unaligned: %v", m.fragment, m.space, m.layout, m.unaligned)
	}
}

// expectEqual is kerneltest.Expect, but quick for long buffers that are right.
func expectEqual[T uint8 | uint32](p *kerneltest.Program, buffer *device.Buffer[T], want []T) {
	p.Helper()
	if !slices.Equal(devicetest.Read(p, buffer), want) {
		kerneltest.Expect(p, buffer, want)
	}
}

// The registers are compared with the ISA's formulas, so this does not rest on the simulator's mma.
func TestFragmentsMoveAsTheISASays(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	factors := []matrixElem{f16Elem, bf16Elem, tf32Elem, i8Elem, u8Elem}
	for _, kind := range []struct {
		role  string
		elems []matrixElem
	}{{"a", factors}, {"b", factors}, {"accumulator", []matrixElem{f32Elem, f16Elem, i32Elem}}} {
		for _, elem := range kind.elems {
			var moves []matrixMove
			for _, layout := range []string{"row_major", "column_major"} {
				for _, way := range []matrixMove{{space: "shared"}, {space: "global"}, {space: "shared", unaligned: true}, {space: "generic"}, {space: "global", unaligned: true}} {
					shapes := fragmentsOf(kind.role, elem)
					if !*allMatrices {
						if (way.unaligned || way.space == "generic") && random.IntN(4) > 0 {
							continue
						}
						shapes = shapes[random.IntN(len(shapes)):][:1]
					}
					for _, f := range shapes {
						if way.space != "shared" || f.registers() < 128 { // Three of the largest do not fit.
							moves = append(moves, matrixMove{f, way.space, layout, way.unaligned})
						}
					}
				}
			}
			var text strings.Builder
			for i, m := range moves {
				text.WriteString(m.kernel(fmt.Sprint("k", i)))
			}
			t.Run(kind.role+"/"+elem.name, func(t *testing.T) {
				eachLevel(t, text.String(), isa.SM75, random, func(p *kerneltest.Program) {
					for i, m := range moves {
						m.check(p, fmt.Sprint("k", i))
					}
				})
			})
		}
	}
}

// eachLevel tests at both levels of optimization if all is asked for, and else at either.
func eachLevel(t *testing.T, text string, target isa.Target, random *rand.Rand, test func(p *kerneltest.Program)) {
	t.Helper()
	if *allMatrices {
		kerneltest.Each(t, text, []isa.Target{target}, test)
		return
	}
	level := []gpuopt.Level{gpuopt.O0, gpuopt.O2}[random.IntN(2)]
	test(kerneltest.Compile(t, text, gpuopt.Options{Target: target, Level: level}))
}

type matrixProduct struct{ a, b, c fragment }

func (m matrixProduct) kernel(name string) string {
	return fmt.Sprintf(`
		gpu.kernel @%s {
		^entry(%%A: !gpu.ptr<%s, global>, %%B: !gpu.ptr<%s, global>, %%C: !gpu.ptr<%s, global>, %%n: u32, %%k: u32):
			%%a = gpu.fragment_load (%%A, %%k) [layout = row_major] : %v
			%%b = gpu.fragment_load (%%B, %%k) [layout = column_major] : %v
			%%c = gpu.fragment_load (%%C, %%n) [layout = row_major] : %v
			%%d = gpu.mma (%%a, %%b, %%c)
			gpu.fragment_store (%%d, %%C, %%n) [layout = row_major]
		}`, name, m.a.elem.stored, m.b.elem.stored, m.c.elem.stored, m.a, m.b, m.c)
}

// check multiplies integers: any bytes, onto sums that wrap, or floats so small that every sum is exact.
func (m matrixProduct) check(p *kerneltest.Program, name string) {
	random := rand.New(rand.NewPCG(5, 6))
	fill := func(f fragment) []int {
		span, special := map[string][2]int{"i8": {-128, 256}, "u8": {0, 256}, "i32": {math.MaxInt32 - 999, 1000}}[f.elem.name]
		if !special {
			span = [2]int{-5, 11}
		}
		numbers := make([]int, f.rows*f.columns)
		for i := range numbers {
			numbers[i] = span[0] + random.IntN(span[1])
		}
		return numbers
	}
	a, b, c, n, k := fill(m.a), fill(m.b), fill(m.c), m.c.columns, m.a.columns
	sums := kerneltest.Upload(p, m.c.elem.encode(c)...)
	for i := range c {
		for j := range k {
			c[i] += a[i/n*k+j] * b[i%n*k+j]
		}
	}
	p.Launch(name, kerneltest.Units(32), kerneltest.Upload(p, m.a.elem.encode(a)...), kerneltest.Upload(p, m.b.elem.encode(b)...),
		sums, device.Scalar(uint32(n)), device.Scalar(uint32(k)))
	if expectEqual(p, sums, m.c.elem.encode(c)); p.Failed() {
		p.Fatalf("that was %v times %v", m.a, m.b)
	}
}

func TestMma(t *testing.T) {
	t.Parallel()
	targets, random := []isa.Target{isa.SM75, isa.SM80}, rand.New(rand.NewPCG(7, 8))
	if *allMatrices {
		targets = append(targets, isa.SM90, isa.SM120)
	}
	for _, target := range targets {
		for _, elems := range [][3]matrixElem{
			{f16Elem, f16Elem, f32Elem}, {f16Elem, f16Elem, f16Elem}, {bf16Elem, bf16Elem, f32Elem}, {tf32Elem, tf32Elem, f32Elem},
			{i8Elem, i8Elem, i32Elem}, {i8Elem, u8Elem, i32Elem}, {u8Elem, i8Elem, i32Elem}, {u8Elem, u8Elem, i32Elem},
		} {
			if target < isa.SM80 && (elems[0].name == "bf16" || elems[0].name == "tf32") {
				continue
			}
			least := 16 / elems[0].size
			shapes := [][3]int{{16, 8, least}, {32, 16, 4 * least}}
			if *allMatrices {
				shapes = nil
				for _, f := range fragmentsOf("accumulator", elems[2]) {
					for _, k := range sidesFrom(least) {
						shapes = append(shapes, [3]int{f.rows, f.columns, k})
					}
				}
			}
			var products []matrixProduct
			var text strings.Builder
			for i, shape := range shapes {
				m, n, k := shape[0], shape[1], shape[2]
				products = append(products, matrixProduct{fragment{"a", elems[0], m, k}, fragment{"b", elems[1], k, n}, fragment{"accumulator", elems[2], m, n}})
				text.WriteString(products[i].kernel(fmt.Sprint("k", i)))
			}
			t.Run(fmt.Sprintf("%v/%s*%s+%s", target, elems[0].name, elems[1].name, elems[2].name), func(t *testing.T) {
				eachLevel(t, text.String(), target, random, func(p *kerneltest.Program) {
					for i, product := range products {
						product.check(p, fmt.Sprint("k", i))
					}
				})
			})
		}
	}
}

func TestTF32IsRoundedToNearest(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `
		gpu.kernel @k {
		^entry(%x: f32, %y: f32, %out: !gpu.ptr<f32, global>):
			%zero = gpu.constant [value = 0.0] : f32
			%stride = gpu.constant [value = 8] : u32
			%a = gpu.fragment_fill (%x) : !gpu.fragment<a, tf32, 16, 4>
			%b = gpu.fragment_fill (%y) : !gpu.fragment<b, tf32, 4, 8>
			%c = gpu.fragment_fill (%zero) : !gpu.fragment<accumulator, f32, 16, 8>
			%d = gpu.mma (%a, %b, %c)
			gpu.fragment_store (%d, %out, %stride) [layout = row_major]
		}`, nil, func(p *kerneltest.Program) {
		const ulp = 1.0 / 1024
		for _, c := range [][3]float32{{1 + ulp/2, 1, 1 + ulp}, {1, -1 - ulp/2, -1 - ulp}, {1 + ulp*0.49, 1, 1}} {
			out := kerneltest.Zeros[float32](p, 128)
			p.Launch("", kerneltest.Units(32), device.Scalar(c[0]), device.Scalar(c[1]), out)
			kerneltest.Expect(p, out, slices.Repeat([]float32{4 * c[2]}, 128))
		}
	})
}

// Fragments are filled, kept in a local array, chosen, passed to a call and stored upside down.
func TestFragmentsAreValues(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, strings.NewReplacer("LEFT", "!gpu.fragment<a, i8, 16, 16>", "RIGHT", "!gpu.fragment<b, u8, 16, 8>", "SUM", "!gpu.fragment<accumulator, i32, 16, 8>").Replace(`
		gpu.global @weights [space = constant, align = 16, type = !gpu.array<u8, 16>, init = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 200]]
		gpu.func @multiply [type = (LEFT, SUM, RIGHT) -> (SUM, SUM), no_inline] {
		^entry(%a: LEFT, %c: SUM, %b: RIGHT):
			%d = gpu.mma (%a, %b, %c)
			gpu.return (%c, %d)
		}
		gpu.kernel @k {
		^entry(%x: i8, %n: i32, %new: bool, %data: !gpu.ptr<i32, global>):
			%zero = gpu.constant [value = 0] : i32
			%one = gpu.constant [value = 1] : i32
			%down = gpu.constant [value = 8] : i32
			%up = gpu.constant [value = -8] : i32
			%last_row = gpu.constant [value = 120] : i32
			%weights = gpu.address_of [global = @weights] : !gpu.ptr<u8, constant>
			%sums = gpu.alloc [space = local, type = !gpu.array<SUM, 4>]
			%a = gpu.fragment_fill (%x) : LEFT
			%b = gpu.fragment_load (%weights, %zero) [layout = column_major] : RIGHT
			%c = gpu.fragment_load (%data, %down) [layout = row_major] : SUM
			gpu.store (%c, %sums, %zero)
			gpu.for (%zero, %n, %one) {
			^step(%i: i32):
				%sum = gpu.load (%sums, %i)
				%old, %more = gpu.call (%a, %sum, %b) [callee = @multiply] : SUM, SUM
				%chosen = gpu.select (%new, %more, %old)
				%next = gpu.add (%i, %one)
				gpu.store (%chosen, %sums, %next)
			}
			%previous = gpu.sub (%n, %one)
			%result = gpu.load (%sums, %previous)
			%bottom = gpu.offset (%data, %last_row)
			gpu.sync [scope = plane]
			gpu.fragment_store (%result, %bottom, %up) [layout = row_major]
		}`), nil, func(p *kerneltest.Program) {
		for _, c := range []struct {
			multiplied bool
			added      int32
		}{{false, 0}, {true, 2 * -3 * 215}} {
			in, want := make([]int32, 128), make([]int32, 128)
			for i := range in {
				in[i], want[(15-i/8)*8+i%8] = int32(i), int32(i)+c.added
			}
			data := kerneltest.Upload(p, in...)
			p.Launch("k", kerneltest.Units(32), device.Scalar[int8](-3), device.Scalar[int32](3), device.Scalar(c.multiplied), data)
			kerneltest.Expect(p, data, want)
		}
	})
}

// At -O2 the variable is in registers, and has no value on the way past the loop.
func TestFragmentInAVariable(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%n: i32, %out: !gpu.ptr<i32, global>):`+smallNumbers+`
		%last = gpu.alloc [space = local, type = !gpu.fragment<accumulator, i32, 16, 8>]
		gpu.for (%zero, %n, %one) {
		^body(%i: i32):
			%filled = gpu.fragment_fill (%i) : !gpu.fragment<accumulator, i32, 16, 8>
			gpu.store (%filled, %last)
		}
		%stride = gpu.constant [value = 8] : i32
		%result = gpu.load (%last)
		gpu.fragment_store (%result, %out, %stride) [layout = row_major]
	}`, nil, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int32](p, 128)
		p.Launch("k", kerneltest.Units(32), device.Scalar[int32](3), out)
		kerneltest.Expect(p, out, slices.Repeat([]int32{2}, 128))
	})
}

// A byte comes first in each space, and then a matrix that does not say how it must be aligned.
func TestMatricesAreAligned(t *testing.T) {
	t.Parallel()
	const matrix, array = "!gpu.fragment<b, f16, 8, 8>", "type = !gpu.array<f16, 64>"
	const load = "%m = gpu.fragment_load (%at, %stride) [layout = column_major] : " + matrix
	for name, test := range map[string]struct{ define, load string }{
		"alloc":   {"%at = gpu.alloc [space = shared, " + array + "]", load},
		"global":  {"%at = gpu.address_of [global = @matrix] : !gpu.ptr<f16, global>", load},
		"generic": {"%own = gpu.alloc [space = shared, " + array + "] %at = gpu.ptr_cast (%own) : !gpu.ptr<f16, generic>", load},
		"tiles": {"%a = gpu.alloc [space = shared, " + array + "] %b = gpu.alloc [space = shared, " + array + "] %at = gpu.select (%flag, %a, %b)",
			"%row = gpu.rem (%t, %stride) %start = gpu.mul (%row, %stride) %line = gpu.offset (%at, %start) %r = gpu.load_tiles (%line) %m = gpu.fragment_pack (%r) : " + matrix},
	} {
		t.Run(name, func(t *testing.T) {
			kerneltest.Each(t, "gpu.global @matrix [space = global, "+array+`]
			gpu.kernel @k {
			^entry(%flag: bool, %data: !gpu.ptr<f16, global>):`+smallNumbers+`
				%byte = gpu.alloc [space = shared, type = bool]
				gpu.if (%first) { gpu.store (%flag, %byte) [volatile] }
				%stride = gpu.constant [value = 8] : i32
				`+test.define+`
				%in = gpu.fragment_load (%data, %stride) [layout = row_major, unaligned] : `+matrix+`
				gpu.fragment_store (%in, %at, %stride) [layout = row_major, unaligned]
				gpu.sync [scope = plane]
				`+test.load+`
				gpu.fragment_store (%m, %data, %stride) [layout = row_major]
			}`, nil, func(p *kerneltest.Program) {
				in, want := make([]uint16, 64), make([]uint16, 64)
				for i := range in {
					in[i], want[i%8*8+i/8] = uint16(i), uint16(i)
				}
				data := kerneltest.Upload(p, in...)
				p.Launch("k", kerneltest.Units(32), device.Scalar(true), data)
				kerneltest.Expect(p, data, want)
				if !strings.Contains(p.PTX, ".align 16 .b16") { // The simulator might put it there by chance.
					p.Errorf("the matrix is not aligned:\n%s", p.PTX)
				}
			})
		})
	}
}

// The lines lie in an order that no stride describes.
func TestLoadTiles(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	counts := []int{1, 2, 4}
	for _, count := range counts {
		for _, flag := range []string{"", "transposed"} {
			var names []string
			var stores strings.Builder
			for i := range count {
				names = append(names, fmt.Sprint("%r", i))
				fmt.Fprintf(&stores, "%%i%d = gpu.constant [value = %[1]d] : u32\n gpu.store (%%r%[1]d, %%out, %%i%[1]d, %%unit)\n", i)
			}
			fmt.Fprintf(&text, `
			gpu.kernel @k%d%s {
			^entry(%%in: !gpu.ptr<!gpu.vec<u32, 4>, global>, %%out: !gpu.ptr<!gpu.array<u32, 32>, global>):
				%%lines = gpu.alloc [space = shared, type = !gpu.array<!gpu.vec<u32, 4>, 32>]
				%%unit = gpu.builtin [which = unit_pos]
				%%line = gpu.load (%%in, %%unit)
				gpu.store (%%line, %%lines, %%unit)
				gpu.sync [scope = plane]
				%%swizzle = gpu.constant [value = 21] : u32
				%%mine = gpu.xor (%%unit, %%swizzle)
				%%at = gpu.offset (%%lines, %%mine)
				%s = gpu.load_tiles (%%at) [%[2]s]
				%[4]s
			}`, count, flag, strings.Join(names, ", "), &stores)
		}
	}
	kerneltest.Each(t, text.String(), nil, func(p *kerneltest.Program) {
		in := make([]uint16, 32*8)
		for i := range in {
			in[i] = uint16(i)
		}
		for _, count := range counts {
			var plain, transposed []uint16
			for i := range count * 64 {
				first, line, along := i/64*8, i%64/8, i%8
				plain, transposed = append(plain, in[((first+line)^21)*8+along]), append(transposed, in[((first+along)^21)*8+line])
			}
			for flag, want := range map[string][]uint16{"": plain, "transposed": transposed} {
				out := kerneltest.Zeros[uint16](p, len(want))
				p.Launch(fmt.Sprint("k", count, flag), kerneltest.Units(32), kerneltest.Upload(p, in...), out)
				kerneltest.Expect(p, out, want)
			}
		}
	})
}
