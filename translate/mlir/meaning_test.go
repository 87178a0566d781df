package mlir_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

// These tests need no mlir-opt. They are for what LLVM cannot compile, or gets wrong.

// kernelWith returns a kernel of %in and %out, which hold 1024 elements. Its
// body is given the thread %t and its element %x, and leaves %r for the output.
func kernelWith(in, out, attributes, body string) string {
	return strings.NewReplacer("IN", in, "OUT", out).Replace(`"gpu.module"() <{sym_name = "m"}> ({
	"gpu.func"() <{function_type = (memref<1024xIN>, memref<1024xOUT>) -> ()}> ({
	^bb0(%in: memref<1024xIN>, %out: memref<1024xOUT>):
		%tx = "gpu.global_id"() <{dimension = #gpu<dim x>}> : () -> index
		%ty = "gpu.thread_id"() <{dimension = #gpu<dim y>}> : () -> index
		%dx = "gpu.block_dim"() <{dimension = #gpu<dim x>}> : () -> index
		%t = "affine.apply"(%tx, %ty, %dx) <{map = affine_map<(x, y)[n] -> (y * n + x)>}> : (index, index, index) -> index
		%x = "memref.load"(%in, %t) : (memref<1024xIN>, index) -> IN
		` + body + `
		"memref.store"(%r, %out, %t) : (OUT, memref<1024xOUT>, index) -> ()
		"gpu.return"() : () -> ()
	}) {gpu.kernel, sym_name = "k"` + attributes + `} : () -> ()
	}) : () -> ()`)
}

// eachWay compiles a kernel with no optimization for the oldest target, and with all for a new one.
func eachWay(t *testing.T, text string, test func(p *kerneltest.Program)) {
	t.Helper()
	for _, options := range []gpuopt.Options{{Level: gpuopt.O0}, {Target: isa.SM90}} {
		options.MLIR = &mlir.Options{BarePointers: true}
		test(kerneltest.Compile(t, text, options))
	}
}

func expect[In, Out device.Element](p *kerneltest.Program, block device.Dim, in []In, want []Out) {
	p.Helper()
	out := kerneltest.Zeros[Out](p, len(want))
	p.Launch("k", device.LaunchOptions{Grid: device.Dim{1}, Block: block}, kerneltest.Upload(p, in...), out)
	kerneltest.Expect(p, out, want, cmpopts.EquateNaNs())
}

func table[T any](n int, at func(i int) T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = at(i)
	}
	return values
}

func fold[T any](values []T, combine func(x, y T) T) T {
	total := values[0]
	for _, x := range values[1:] {
		total = combine(total, x)
	}
	return total
}

func testAllReduce[T device.Element](t *testing.T, typ, op, region string, at func(i int) T, combine func(x, y T) T) {
	t.Helper()
	// The second reduction finds the first one's memory still in use.
	body := fmt.Sprintf(`%%first = "gpu.all_reduce"(%%x) <{%[1]s}> ({%[2]s}) : (IN) -> IN
		%%r = "gpu.all_reduce"(%%x) <{%[1]s}> ({%[2]s}) : (IN) -> IN`, op, region)
	check := func(p *kerneltest.Program, block device.Dim) {
		in := table(block[0]*block[1], at)
		expect(p, block, in, slices.Repeat([]T{fold(in, combine)}, len(in)))
	}
	eachWay(t, kernelWith(typ, typ, "", body), func(p *kerneltest.Program) {
		for _, block := range []device.Dim{{1, 1}, {20, 1}, {32, 1}, {33, 1}, {96, 1}, {40, 4}, {7, 11}, {1000, 1}, {32, 32}} {
			check(p, block)
		}
	})
	if region != "" {
		for _, n := range []int{20, 70} {
			eachWay(t, kernelWith(typ, typ, fmt.Sprintf(", known_block_size = array<i32: %d, 1, 1>", n), body), func(p *kerneltest.Program) {
				check(p, device.Dim{n, 1})
			})
		}
	}
}

func TestAllReduceIsRightForAnyBlock(t *testing.T) {
	t.Parallel()
	kind := func(name string) string { return "op = #gpu<all_reduce_op " + name + ">" }
	testAllReduce(t, "f32", kind("add"), "", func(i int) float32 { return float32(i%13) - 4 }, func(x, y float32) float32 { return x + y })
	testAllReduce(t, "i64", kind("mul"), "", func(i int) int64 { return int64(2*i - 7) }, func(x, y int64) int64 { return x * y })
	testAllReduce(t, "i8", kind("minui"), "", func(i int) uint8 { return uint8(200 - i/6) }, func(x, y uint8) uint8 { return min(x, y) })
	testAllReduce(t, "i1", kind("add"), "", func(i int) bool { return i%3 == 0 }, func(x, y bool) bool { return x != y })
	testAllReduce(t, "f64", kind("maximumf"), "", func(i int) float64 { return math.Sqrt(float64(95 - i)) }, math.Max)
	testAllReduce(t, "f32", kind("minimumf"), "", func(i int) float32 { return float32(math.Sqrt(float64(998-i)) - 40) }, func(x, y float32) float32 { return min(x, y) })
	// The last that is not zero: the order of the threads matters.
	testAllReduce(t, "i32", "", `^bb0(%a: i32, %b: i32):
		%zero = "arith.constant"() <{value = 0 : i32}> : () -> i32
		%none = "arith.cmpi"(%b, %zero) <{predicate = 0}> : (i32, i32) -> i1
		%last = "arith.select"(%none, %a, %b) : (i1, i32, i32) -> i32
		"gpu.yield"(%last) : (i32) -> ()`,
		func(i int) int32 { return int32(i % 3 * i) },
		func(x, y int32) int32 { return map[bool]int32{true: x, false: y}[y == 0] })
}

// whereOdd runs an op, which gives %v, only in the threads whose element is odd.
func whereOdd(op string) string {
	return `%odd = "arith.trunci"(%x) : (IN) -> i1
		%r = "scf.if"(%odd) ({ ` + op + ` "scf.yield"(%v) : (IN) -> () }, { "scf.yield"(%x) : (IN) -> () }) : (i1) -> IN`
}

func TestSubgroupOpsAmongSomeLanes(t *testing.T) {
	t.Parallel()
	// The first plane takes part whole, the second in part, and the third is cut short.
	in := table(75, func(i int) int64 { return int64(i)<<33 | map[bool]int64{true: 1}[i < 32 || i%3 != 2] })
	among := func(all bool, together func(i, j int) bool, combine func(x, y int64) int64) []int64 {
		return table(len(in), func(i int) int64 {
			var group []int64
			for j, x := range in {
				if i/32 == j/32 && together(i, j) && (all || x&1 != 0) {
					group = append(group, x)
				}
			}
			if !all && in[i]&1 == 0 {
				return in[i]
			}
			return fold(group, combine)
		})
	}
	sum, first := func(x, y int64) int64 { return x + y }, func(x, _ int64) int64 { return x }
	whole, strided := func(_, _ int) bool { return true }, func(i, j int) bool { return i&^6 == j&^6 }
	const (
		reduce    = `"gpu.subgroup_reduce"(%x) <{op = #gpu<all_reduce_op add>}> : (IN) -> IN`
		clustered = `"gpu.subgroup_reduce"(%x) <{op = #gpu<all_reduce_op add>, cluster_size = 4 : i32, cluster_stride = 2 : i32}> : (IN) -> IN`
		broadcast = `"gpu.subgroup_broadcast"(%x) <{broadcast_type = #gpu<broadcast first_active_lane>}> : (IN) -> IN`
		lane      = `%lane = "arith.constant"() <{value = 2 : i32}> : () -> i32 `
		specific  = `"gpu.subgroup_broadcast"(%x, %lane) <{broadcast_type = #gpu<broadcast specific_lane>}> : (IN, i32) -> IN`
	)
	for body, want := range map[string][]int64{
		"%r = " + reduce:                    among(true, whole, sum),
		"%r = " + clustered:                 among(true, strided, sum),
		"%r = " + broadcast:                 among(true, whole, first),
		whereOdd("%v = " + reduce):          among(false, whole, sum),
		whereOdd("%v = " + clustered):       among(false, strided, sum),
		whereOdd("%v = " + broadcast):       among(false, whole, first),
		whereOdd(lane + "%v = " + specific): among(false, func(_, j int) bool { return j%32 == 2 }, first),
	} {
		eachWay(t, kernelWith("i64", "i64", "", body), func(p *kerneltest.Program) { expect(p, device.Dim{len(in)}, in, want) })
	}
}

func TestShufflesOfTheFirstLanes(t *testing.T) {
	t.Parallel()
	const orZero = `%zero = "ub.poison"() : () -> IN %r = "arith.select"(%v#1, %v#0, %zero) : (i1, IN, IN) -> IN`
	in := table(64, func(i int) int16 { return int16(-1 - i) })
	from := func(width int, source func(lane int) int) []int16 {
		return table(len(in), func(i int) int16 {
			if lane := source(i % 32); i%32 < width && lane >= 0 {
				return in[i/32*32+lane]
			}
			return 0
		})
	}
	for body, want := range map[string][]int16{
		`%v:2 = "gpu.rotate"(%x) <{offset = 3 : i32, width = 8 : i32}> : (IN) -> (IN, i1)`:  from(8, func(lane int) int { return (lane + 3) % 8 }),
		`%v:2 = "gpu.rotate"(%x) <{offset = 1 : i32, width = 32 : i32}> : (IN) -> (IN, i1)`: from(32, func(lane int) int { return (lane + 1) % 32 }),
		`%two = "arith.constant"() <{value = 2 : i32}> : () -> i32 %ten = "arith.constant"() <{value = 10 : i32}> : () -> i32
		%v:2 = "gpu.shuffle"(%x, %two, %ten) <{mode = #gpu<shuffle_mode up>}> : (IN, i32, i32) -> (IN, i1)`: from(10, func(lane int) int { return lane - 2 }),
	} {
		eachWay(t, kernelWith("i16", "i16", "", body+orZero), func(p *kerneltest.Program) { expect(p, device.Dim{len(in)}, in, want) })
	}
}

func TestSubgroupAndClusterPositions(t *testing.T) {
	t.Parallel()
	const body = `%a = "gpu.subgroup_id"() : () -> index %b = "gpu.num_subgroups"() : () -> index %c = "gpu.subgroup_size"() : () -> index
		%d = "gpu.cluster_id"() <{dimension = #gpu<dim x>}> : () -> index %e = "gpu.cluster_dim"() <{dimension = #gpu<dim x>}> : () -> index
		%f = "gpu.cluster_block_id"() <{dimension = #gpu<dim y>}> : () -> index %g = "gpu.cluster_dim_blocks"() <{dimension = #gpu<dim z>}> : () -> index
		%r = "affine.linearize_index"(%c, %a, %b, %d, %e, %f, %g)
			<{operandSegmentSizes = array<i32: 7, 0>, static_basis = array<i64: 10, 10, 10, 10, 10, 10>}> : (index,index,index, index,index,index, index) -> index`
	eachWay(t, kernelWith("i8", "index", "", body), func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int64](p, 120)
		p.Launch("k", device.LaunchOptions{Grid: device.Dim{3}, Block: device.Dim{40}}, kerneltest.Zeros[int8](p, 120), out)
		kerneltest.Expect(p, out, table(120, func(i int) int64 { return int64(32_020_301 + i%40/32*100_000 + i/40*1000) }))
	})
}

func TestRoundingModes(t *testing.T) {
	t.Parallel()
	const ulp = 0x1p-23
	inf, most, least := float32(math.Inf(1)), float32(math.MaxFloat32), float32(math.SmallestNonzeroFloat32)
	in := []float64{1 + ulp/2, -1 - ulp/2, 1 + ulp/4, 1 + 3*ulp/4, 1e300, -1e300, 1e-300, -0x1p-150, 2, math.Inf(1), math.NaN()}
	for mode, want := range [][]float32{
		{1, -1, 1, 1 + ulp, inf, -inf, 0, 0},
		{1, -1 - ulp, 1, 1, most, -inf, 0, -least},
		{1 + ulp, -1, 1 + ulp, 1 + ulp, inf, -most, least, 0},
		{1, -1, 1, 1, most, -most, 0, 0},
		{1 + ulp, -1 - ulp, 1, 1 + ulp, inf, -inf, 0, -least},
	} {
		body := fmt.Sprintf(`%%r = "arith.truncf"(%%x) <{roundingmode = %d : i32}> : (IN) -> OUT`, mode)
		eachWay(t, kernelWith("f64", "f32", "", body), func(p *kerneltest.Program) {
			expect(p, device.Dim{len(in)}, in, append(want, 2, inf, float32(math.NaN())))
		})
	}
}

func TestMathThatLLVMLacks(t *testing.T) {
	t.Parallel()
	constant := func(name, value string) string {
		return fmt.Sprintf(`%%%s = "arith.constant"() <{value = %s : IN}> : () -> IN `, name, value)
	}
	in := []int32{-3, -2, -1, 0, 1, 2, 5, 9}
	for body, want := range map[string][]int32{
		`%r = "math.ipowi"(%x, %x) : (IN, IN) -> IN`:                       {0, 0, -1, 1, 1, 4, 3125, 387420489},
		constant("n", "5") + `%r = "math.ipowi"(%x, %n) : (IN, IN) -> IN`:  {-243, -32, -1, 0, 1, 32, 3125, 59049},
		constant("n", "-1") + `%r = "math.ipowi"(%n, %x) : (IN, IN) -> IN`: {-1, 1, -1, 1, -1, 1, -1, -1},
	} {
		eachWay(t, kernelWith("i32", "i32", "", body), func(p *kerneltest.Program) { expect(p, device.Dim{len(in)}, in, want) })
	}
	floats := []float32{-5, 0, 0x1p-127, 0x1p-126, 1.5, float32(math.Inf(1)), float32(math.NaN())}
	clamp := constant("low", "-1.0") + constant("high", "2.0") + `%r = "math.clampf"(%x, %low, %high) : (IN, IN, IN) -> IN`
	eachWay(t, kernelWith("f32", "f32", "", clamp), func(p *kerneltest.Program) {
		expect(p, device.Dim{len(floats)}, floats, []float32{-1, 0, 0x1p-127, 0x1p-126, 1.5, 2, float32(math.NaN())})
	})
	eachWay(t, kernelWith("f32", "i1", "", `%r = "math.isnormal"(%x) : (IN) -> OUT`), func(p *kerneltest.Program) {
		expect(p, device.Dim{len(floats)}, floats, []bool{true, false, false, true, true, false, false})
	})
}

func TestMemoryThatLLVMLacks(t *testing.T) {
	t.Parallel()
	// Every thread multiplies one element, and then takes a copy of the first 2x2 through local memory.
	const body = `%c0 = "index.constant"() <{value = 0 : index}> : () -> index
		%c1 = "index.constant"() <{value = 1 : index}> : () -> index
		"gpu.barrier"() : () -> ()
		%old = "memref.atomic_rmw"(%x, %in, %c1) <{kind = 13}> : (IN, memref<1024xIN>, index) -> IN
		"gpu.barrier"() : () -> ()
		%columns = "memref.reinterpret_cast"(%in) <{static_offsets = array<i64: 0>, static_sizes = array<i64: 2, 2>, static_strides = array<i64: 1, 2>}>
			: (memref<1024xIN>) -> memref<2x2xIN, strided<[1, 2]>>
		%r = "memref.alloca_scope"() ({
			%own = "memref.alloca"() : () -> memref<2x2xIN>
			"memref.copy"(%columns, %own) : (memref<2x2xIN, strided<[1, 2]>>, memref<2x2xIN>) -> ()
			%before = "memref.atomic_rmw"(%x, %own, %c1, %c0) <{kind = 1}> : (IN, memref<2x2xIN>, index, index) -> IN
			%sum = "memref.load"(%own, %c1, %c0) : (memref<2x2xIN>, index, index) -> IN
			"memref.alloca_scope.return"(%sum) : (IN) -> ()
		}) : () -> IN`
	eachWay(t, kernelWith("i32", "i32", "", body), func(p *kerneltest.Program) {
		expect(p, device.Dim{4}, []int32{2, 3, 5, 7}, []int32{632, 633, 635, 637})
	})
}
