package gputoptx_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

// A randomGraph is blocks that pass registers to each other in any order, as
// any loops at all, until their fuel runs out. It has every way there is for
// copies on edges to overwrite each other.
type randomGraph []graphBlock

const graphRegisters = 4

// A block takes the registers, computes two more values, and passes some of the six on.
type graphBlock struct {
	sum, difference [2]int
	compared        [2]int
	edges           [2]graphEdge
}

type graphEdge struct {
	block int
	args  [graphRegisters]int // an index past the values stands for a constant
}

const graphValues = graphRegisters + 2

func newRandomGraph(random *rand.Rand) randomGraph {
	g := make(randomGraph, 1+random.IntN(5))
	pair := func(n int) [2]int { return [2]int{random.IntN(n), random.IntN(n)} }
	for i := range g {
		g[i] = graphBlock{sum: pair(graphRegisters), difference: pair(graphRegisters + 1), compared: pair(graphValues)}
		for j := range g[i].edges {
			edge := graphEdge{block: random.IntN(len(g))}
			for k, source := range random.Perm(graphRegisters) {
				edge.args[k] = []int{k, source, source, random.IntN(graphValues + 1)}[random.IntN(4)]
			}
			g[i].edges[j] = edge
		}
	}
	return g
}

const graphFuel = 12

func (g randomGraph) text(name string) string {
	var text strings.Builder
	fmt.Fprintf(&text, `gpu.kernel @%s {
		^entry(%%out: !gpu.ptr<!gpu.vec<i32, 4>, global>):
		%%unit = gpu.builtin [which = unit_pos_x] : i32
		%%zero = gpu.constant [value = 0] : i32
		%%one = gpu.constant [value = 1] : i32
		%%fuel = gpu.constant [value = %d] : i32
		gpu.br [^b0(%%fuel, %%unit, %%one, %%fuel, %%zero)]
	`, name, graphFuel)
	for i, b := range g {
		value := func(index int) string {
			if index == graphValues {
				return "%one"
			}
			return fmt.Sprintf("%%v%d.%d", i, index)
		}
		edge := func(e graphEdge) string {
			return fmt.Sprintf("^b%d(%%left%d, %s, %s, %s, %s)", e.block, i, value(e.args[0]), value(e.args[1]), value(e.args[2]), value(e.args[3]))
		}
		fmt.Fprintf(&text, `^b%[1]d(%%fuel%[1]d: i32, %%v%[1]d.0: i32, %%v%[1]d.1: i32, %%v%[1]d.2: i32, %%v%[1]d.3: i32):
			%%v%[1]d.4 = gpu.add (%[2]s, %[3]s)
			%%v%[1]d.5 = gpu.sub (%[4]s, %[5]s)
			%%left%[1]d = gpu.sub (%%fuel%[1]d, %%one)
			%%spent%[1]d = gpu.eq (%%left%[1]d, %%zero)
			gpu.cond_br (%%spent%[1]d) [^exit%[1]d, ^go%[1]d]
			^go%[1]d:
			%%less%[1]d = gpu.lt (%[6]s, %[7]s)
			gpu.cond_br (%%less%[1]d) [%[8]s, %[9]s]
			^exit%[1]d:
			%%result%[1]d = gpu.vector (%%v%[1]d.0, %%v%[1]d.1, %%v%[1]d.2, %%v%[1]d.5)
			gpu.store (%%result%[1]d, %%out, %%unit)
			gpu.return
		`, i, value(b.sum[0]), value(b.sum[1]), value(b.difference[0]), value(b.difference[1]),
			value(b.compared[0]), value(b.compared[1]), edge(b.edges[0]), edge(b.edges[1]))
	}
	return text.String() + "}\n"
}

func (g randomGraph) evaluate(unit int32) []int32 {
	values, b := [graphValues + 1]int32{unit, 1, graphFuel, 0, graphValues: 1}, g[0]
	for fuel := graphFuel; ; fuel-- {
		values[4] = values[b.sum[0]] + values[b.sum[1]]
		values[5] = values[b.difference[0]] - values[b.difference[1]]
		if fuel == 1 {
			return []int32{values[0], values[1], values[2], values[5]}
		}
		edge, old := b.edges[1], values
		if values[b.compared[0]] < values[b.compared[1]] {
			edge = b.edges[0]
		}
		for i, source := range edge.args {
			values[i] = old[source]
		}
		b = g[edge.block]
	}
}

func TestRandomControlFlow(t *testing.T) {
	t.Parallel()
	const units = 16
	graphs := make([]randomGraph, 150)
	var text strings.Builder
	for seed := range graphs {
		graphs[seed] = newRandomGraph(rand.New(rand.NewPCG(uint64(seed), 0)))
		text.WriteString(graphs[seed].text(fmt.Sprint("seed", seed)))
	}
	kerneltest.Each(t, text.String(), nil, func(p *kerneltest.Program) {
		for seed, g := range graphs {
			var want []int32
			for unit := range int32(units) {
				want = append(want, g.evaluate(unit)...)
			}
			out := kerneltest.Zeros[int32](p, len(want))
			p.Launch(fmt.Sprint("seed", seed), kerneltest.Units(units), out)
			if kerneltest.Expect(p, out, want); p.Failed() {
				p.Fatal(g.text(fmt.Sprint("seed", seed)))
			}
		}
	})
}

// Every loop of 8 bits must visit the same indices however it is unrolled, even where the index wraps.
func TestForAndUnrolling(t *testing.T) {
	t.Parallel()
	edges := []uint8{0, 1, 3, 10, 100, 126, 127, 128, 200, 254, 255}
	for _, signed := range []bool{false, true} {
		name, less := "u8", func(a, b uint8) bool { return a < b }
		if signed {
			name, less = "i8", func(a, b uint8) bool { return int8(a) < int8(b) }
		}
		var bounds []uint8
		var want []uint32
		for _, lower := range edges {
			for _, upper := range edges {
				for _, step := range []uint8{1, 3, 7, 85, 127, 129, 255} { // An odd step comes to every index, and so ends.
					hash := uint32(0)
					for i := lower; less(i, upper); i += step {
						hash = hash*31 + uint32(i) + 1
					}
					bounds, want = append(bounds, lower, upper, step, 0), append(want, hash)
				}
			}
		}
		for _, unroll := range []string{"none", "2", "5"} {
			t.Run(name+"/"+unroll, func(t *testing.T) {
				kerneltest.Each(t, strings.NewReplacer("T", name, "UNROLL", unroll).Replace(`gpu.kernel @k {
					^entry(%bounds: !gpu.ptr<!gpu.vec<T, 4>, global>, %out: !gpu.ptr<u32, global>):
					%unit = gpu.builtin [which = unit_pos_x]
					%mine = gpu.load (%bounds, %unit)
					%lower = gpu.extract (%mine) [index = 0]
					%upper = gpu.extract (%mine) [index = 1]
					%step = gpu.extract (%mine) [index = 2]
					%zero = gpu.constant [value = 0] : u32
					%one = gpu.constant [value = 1] : u32
					%factor = gpu.constant [value = 31] : u32
					%total = gpu.for (%lower, %upper, %step, %zero) [unroll = UNROLL] {
					^body(%i: T, %hash: u32):
						%byte = gpu.cast (%i) : u8
						%word = gpu.cast (%byte) : u32
						gpu.br [^second(%word)]
					^second(%index: u32):
						%mixed = gpu.fma (%hash, %factor, %index)
						%next = gpu.add (%mixed, %one)
						gpu.yield (%next)
					}
					gpu.store (%total, %out, %unit)
				}`), nil, func(p *kerneltest.Program) {
					out := kerneltest.Zeros[uint32](p, len(want))
					p.Launch("k", kerneltest.Units(len(want)), kerneltest.Upload(p, bounds...), out)
					kerneltest.Expect(p, out, want)
				})
			})
		}
	}
}

func TestStructuredControlFlow(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
		^entry(%out: !gpu.ptr<i64, global>):
		%unit = gpu.builtin [which = unit_pos_x] : i64
		%zero = gpu.constant [value = 0] : i64
		%one = gpu.constant [value = 1] : i64
		%four = gpu.constant [value = 4] : i64
		%kind = gpu.sub (%unit, %one)
		%result = gpu.switch (%kind) [cases = [-1, 2, 4294967296]] : i64 {
			%triangle = gpu.for (%zero, %four, %one, %zero) [unroll = full] {
			^outer(%i: i64, %sum: i64):
				%row = gpu.for (%zero, %i, %one, %sum) [unroll = full] {
				^inner(%j: i64, %partial: i64):
					%next = gpu.fma (%i, %j, %partial)
					gpu.yield (%next)
				}
				gpu.yield (%row)
			}
			gpu.yield (%triangle)
		} {
			%power = gpu.while (%one, %unit) : i64 {
			^test(%p: i64, %factor: i64):
				%limit = gpu.constant [value = 100] : i64
				%small = gpu.lt (%p, %limit)
				gpu.condition (%small, %p)
			} {
			^body(%p: i64):
				%next = gpu.mul (%p, %unit)
				gpu.yield (%next, %unit)
			}
			gpu.yield (%power)
		} {
			gpu.yield (%four)
		} {
			%large = gpu.gt (%unit, %one)
			%signed = gpu.if (%large) : i64 { gpu.yield (%unit) } { %minus = gpu.neg (%unit) gpu.yield (%minus) }
			gpu.yield (%signed)
		}
		gpu.store (%result, %out, %unit)
	}`, nil, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int64](p, 5)
		p.Launch("k", kerneltest.Units(5), out)
		kerneltest.Expect(p, out, []int64{2*1 + 3*1 + 3*2, -1, 2, 243, 4})
	})
}

func TestCalls(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `
	gpu.func @factorial [type = (u8) -> (u64)] {
	^entry(%n: u8):
		%one = gpu.constant [value = 1] : u8
		%last = gpu.le (%n, %one)
		%wide = gpu.cast (%n) : u64
		gpu.cond_br (%last) [^base, ^step]
	^base:
		gpu.return (%wide)
	^step:
		%less = gpu.sub (%n, %one)
		%rest = gpu.call (%less) [callee = @factorial] : u64
		%product = gpu.mul (%wide, %rest)
		gpu.return (%product)
	}
	gpu.func @reverse [type = (i8, bool, f16, !gpu.vec<i16, 8>, !gpu.ptr<i64, shared>) -> (!gpu.ptr<i64, shared>, !gpu.vec<i16, 8>, f16, bool, i8)] {
	^entry(%a: i8, %b: bool, %c: f16, %d: !gpu.vec<i16, 8>, %e: !gpu.ptr<i64, shared>):
		gpu.cond_br (%b) [^yes, ^no]
	^yes:
		gpu.return (%e, %d, %c, %b, %a)
	^no:
		%minus = gpu.neg (%a)
		gpu.return (%e, %d, %c, %b, %minus)
	}
	gpu.kernel @k {
	^entry(%a: i8, %b: bool, %c: f16, %d: !gpu.vec<i16, 8>, %out: !gpu.ptr<!gpu.vec<i64, 8>, global>):
		%cell = gpu.alloc [space = shared, type = i64]
		%seven = gpu.constant [value = 7] : i64
		gpu.store (%seven, %cell)
		%e2, %d2, %c2, %b2, %a2 = gpu.call (%a, %b, %c, %d, %cell) [callee = @reverse] : !gpu.ptr<i64, shared>, !gpu.vec<i16, 8>, f16, bool, i8
		%twenty = gpu.constant [value = 20] : u8
		%big = gpu.call (%twenty) [callee = @factorial] : u64
		%lane = gpu.extract (%d2) [index = 7]
		%r0 = gpu.cast (%a2) : i64
		%r1 = gpu.cast (%b2) : i64
		%r2 = gpu.cast (%c2) : i64
		%r3 = gpu.cast (%lane) : i64
		%r4 = gpu.load (%e2)
		%r5 = gpu.cast (%big) : i64
		%all = gpu.vector (%r0, %r1, %r2, %r3, %r4, %r5, %r0, %r0)
		gpu.store (%all, %out)
	}`, nil, func(p *kerneltest.Program) {
		for flag, sign := range []int64{-1, 1} {
			out := kerneltest.Zeros[int64](p, 8)
			p.Launch("k", kerneltest.Units(1), device.Scalar[int8](-5), device.Scalar(uint8(flag)), device.Scalar(device.NewFloat16(-12)),
				device.Value([]int16{7: -300}), out)
			kerneltest.Expect(p, out, []int64{-5 * sign, int64(flag), -12, -300, 7, 2432902008176640000, -5 * sign, -5 * sign})
		}
	})
}
