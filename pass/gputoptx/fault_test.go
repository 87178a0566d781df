package gputoptx_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// These are faults that compilers of this kind have shipped. Each test has the
// small input that showed one. Its whole kind is covered in fault_kind_test.go, or by
// the tests of its family of ops.

func TestFaultBarrierDuplicatedIntoBranches(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%out: !gpu.ptr<i32, global>):
		%a = gpu.alloc [space = shared, type = i32]
		%b = gpu.alloc [space = shared, type = i32]
		%t = gpu.builtin [which = unit_pos_x] : i32
		%zero = gpu.constant [value = 0] : i32
		%four = gpu.constant [value = 4] : i32
		%five = gpu.constant [value = 5] : i32
		%first = gpu.eq (%t, %zero)
		gpu.if (%first) { gpu.store (%five, %a) }
		gpu.sync [scope = cube]
		gpu.if (%first) { %x = gpu.load (%a) %y = gpu.add (%x, %four) gpu.store (%y, %b) }
		gpu.sync [scope = cube]
		%x = gpu.load (%a)
		%y = gpu.load (%b)
		%sum = gpu.add (%x, %y)
		gpu.store (%sum, %out, %t)
	}`, nil, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int32](p, 64)
		p.Launch("k", kerneltest.Units(64), out)
		kerneltest.Expect(p, out, slices.Repeat([]int32{14}, 64))
		if n := strings.Count(p.PTX, "bar.sync"); n != 2 {
			p.Errorf("there are %d barriers", n)
		}
	})
}

func TestFaultBarrierRemovedFromALoop(t *testing.T) {
	t.Parallel()
	for name, read := range map[string]string{
		"load":     "%read = gpu.load (%mirror)",
		"atomic":   "%read = gpu.atomic_load (%mirror) [scope = cube]",
		"update":   "%read = gpu.atomic_or (%zero, %mirror)",
		"call":     "%read = gpu.call (%mirror) [callee = @read] : i32",
		"assembly": `%address = gpu.ptr_to_int (%mirror) : u32 %read = ptx.ld (%address) [mods = .shared, type = .s32, layout = "%0, [%1]"] : i32`,
	} {
		t.Run(name, func(t *testing.T) {
			kerneltest.Each(t, `
			gpu.func @read [type = (!gpu.ptr<i32, shared>) -> (i32)] { ^entry(%p: !gpu.ptr<i32, shared>): %v = gpu.load (%p) gpu.return (%v) }
			gpu.kernel @k {
			^entry(%out: !gpu.ptr<i32, global>):
				%s = gpu.alloc [space = shared, type = !gpu.array<i32, 64>]
				%t = gpu.builtin [which = unit_pos_x] : i32
				%zero = gpu.constant [value = 0] : i32
				%last = gpu.constant [value = 63] : i32
				%step = gpu.constant [value = 100] : i32
				%end = gpu.constant [value = 300] : i32
				%other = gpu.sub (%last, %t)
				%mirror = gpu.offset (%s, %other)
				%total = gpu.for (%zero, %end, %step, %zero) [unroll = full] {
				^body(%i: i32, %acc: i32):
					%mine = gpu.add (%t, %i)
					gpu.store (%mine, %s, %t)
					gpu.sync [scope = cube]
					`+read+`
					gpu.sync [scope = cube]
					%next = gpu.add (%acc, %read)
					gpu.yield (%next)
				}
				gpu.store (%total, %out, %t)
			}`, nil, func(p *kerneltest.Program) {
				out, want := kerneltest.Zeros[int32](p, 64), make([]int32, 64)
				for t := range want {
					want[t] = int32(489 - 3*t)
				}
				p.Launch("k", kerneltest.Units(64), out)
				kerneltest.Expect(p, out, want)
			})
		})
	}
}

// TestFaultsOfOneUnit runs kernels that each store a few results as 64 bits.
func TestFaultsOfOneUnit(t *testing.T) {
	t.Parallel()
	nan32, nan64 := device.Scalar(float32(math.NaN())), device.Scalar(math.NaN())
	for name, test := range map[string]struct {
		params, body string // the body gives %r0, %r1 and so on
		args         []device.Arg
		want         []int64
	}{
		"swap out of SSA": {"%n: i32", `
			%zero = gpu.constant [value = 0] : i32
			%one = gpu.constant [value = 1] : i32
			%two = gpu.constant [value = 2] : i32
			%r0, %r1 = gpu.for (%zero, %n, %one, %one, %two) { ^body(%i: i32, %a: i32, %b: i32): gpu.yield (%b, %a) }`,
			[]device.Arg{device.Scalar[int32](3)}, []int64{2, 1}},
		"lost copy out of SSA": {"%n: i32", `
			%one = gpu.constant [value = 1] : i32
			gpu.br [^loop(%one)]
			^loop(%r0: i32):
			%x = gpu.add (%r0, %one)
			%more = gpu.lt (%x, %n)
			gpu.cond_br (%more) [^loop(%x), ^done]
			^done:`,
			[]device.Arg{device.Scalar[int32](5)}, []int64{4}},
		"8-bit vector": {"%v: !gpu.vec<i8, 2>", `
			%wide = gpu.cast (%v) : !gpu.vec<f64, 2>
			%r0 = gpu.extract (%wide) [index = 0]
			%r1 = gpu.extract (%wide) [index = 1]`,
			[]device.Arg{device.Value([]int8{-3, 100})}, []int64{-3, 100}},
		"bool in memory": {"%bytes: !gpu.vec<u8, 2>", `
			%memory = gpu.alloc [space = shared, type = !gpu.vec<u8, 2>]
			gpu.store (%bytes, %memory)
			%bools = gpu.ptr_cast (%memory) : !gpu.ptr<bool, shared>
			%one = gpu.constant [value = 1] : i32
			%r0 = gpu.load (%bools)
			%r1 = gpu.load (%bools, %one)`,
			[]device.Arg{device.Value([]uint8{0, 1})}, []int64{0, 1}},
		"shift count cut to 32 bits": {"%n: u64", `
			%zero = gpu.constant [value = 0] : u64
			%one = gpu.constant [value = 1] : u64
			%width = gpu.constant [value = 64] : u64
			%fits = gpu.lt (%n, %width)
			%r1 = gpu.shl (%one, %n)
			%r0 = gpu.select (%fits, %r1, %zero)
			%small = gpu.constant [value = 1] : u8
			%r2 = gpu.shl (%small, %n)`,
			[]device.Arg{device.Scalar[uint64](1<<32 + 1)}, []int64{0, 0, 0}},
		"shift turned into a wide multiply": {"%x: i32", `
			%count = gpu.constant [value = 31] : i32
			%r0 = gpu.shl (%x, %count)`,
			[]device.Arg{device.Scalar[int32](-1)}, []int64{math.MinInt32}},
		"NaN comparison": {"%x: f32", `
			%zero = gpu.constant [value = 0] : f32
			%r0 = gpu.ne (%x, %x)
			%equal = gpu.eq (%x, %zero)
			%r1 = gpu.not (%equal)
			%less = gpu.lt (%x, %zero)
			%r2 = gpu.not (%less)`,
			[]device.Arg{nan32}, []int64{1, 1, 1}},
		"signed zeros merged": {"%x: f32", `
			%zero = gpu.constant [value = 0.0] : f32
			%minus = gpu.constant [value = -0.0] : f32
			%a = gpu.add (%x, %zero)
			%b = gpu.add (%x, %minus)
			%r0 = gpu.bitcast (%a) : u32
			%r1 = gpu.bitcast (%b) : u32`,
			[]device.Arg{device.Scalar(math.Float32frombits(1 << 31))}, []int64{0, 0x80000000}},
		"non-finite literal": {"%x: f32", `
			%lowest = gpu.constant [value = -inf] : f32
			%least = gpu.min (%x, %lowest)
			%r0 = gpu.bitcast (%least) : u32`,
			[]device.Arg{device.Scalar[float32](0)}, []int64{0xFF800000}},
		"32-bit index overflow": {"%i: i32, %u: u32", `
			%null = gpu.constant [value = 0] : u64
			%rows = gpu.int_to_ptr (%null) : !gpu.ptr<!gpu.array<u8, 4096>, global>
			%row = gpu.offset (%rows, %i)
			%r0 = gpu.ptr_to_int (%row) : u64
			%far = gpu.offset (%rows, %u)
			%r1 = gpu.ptr_to_int (%far) : u64
			%constant = gpu.constant [value = 600000] : i32
			%known = gpu.offset (%rows, %constant)
			%r2 = gpu.ptr_to_int (%known) : u64`,
			[]device.Arg{device.Scalar[int32](600000), device.Scalar[uint32](1 << 31)}, []int64{2457600000, 1 << 43, 2457600000}},
		"NaN to integer": {"%double: f64, %single: f32", `
			%r0 = gpu.cast (%double) : i32
			%r1 = gpu.cast (%single) : i64`,
			[]device.Arg{nan64, nan32}, []int64{0, 0}},
	} {
		var text strings.Builder
		text.WriteString("gpu.kernel @k {\n^entry(" + test.params + ", %out: !gpu.ptr<i64, global>):" + test.body)
		for i := range test.want {
			fmt.Fprintf(&text, "\n%%w%d = gpu.cast (%%r%[1]d) : i64 %%at%[1]d = gpu.constant [value = %[1]d] : i32 gpu.store (%%w%[1]d, %%out, %%at%[1]d)", i)
		}
		t.Run(name, func(t *testing.T) {
			kerneltest.Each(t, text.String()+"\ngpu.return\n}", nil, func(p *kerneltest.Program) {
				out := kerneltest.Zeros[int64](p, len(test.want))
				p.Launch("k", kerneltest.Units(1), append(test.args, out)...)
				kerneltest.Expect(p, out, test.want)
			})
		})
	}
}

// The simulator never fuses, but ptxas fuses what has no rounding modifier, so its code is read too.
func TestFaultUnwantedFma(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		onMul, onAdd string
		options      gpuopt.Options
	}{
		"on the multiply": {onMul: "[no_fuse]"},
		"on the add":      {onAdd: "[no_fuse]"},
		"everywhere":      {options: gpuopt.Options{NoFuse: true}},
	} {
		t.Run(name, func(t *testing.T) {
			p := kerneltest.Compile(t, `gpu.kernel @k {
			^entry(%a: f32, %c: f32, %out: !gpu.ptr<f32, global>):
				%square = gpu.mul (%a, %a) `+test.onMul+`
				%sum = gpu.add (%square, %c) `+test.onAdd+`
				gpu.store (%sum, %out)
			}`, test.options)
			out := kerneltest.Upload[float32](p, 1)
			p.Launch("k", kerneltest.Units(1), device.Scalar(math.Float32frombits(0x3F800800)), device.Scalar(math.Float32frombits(0xBF801000)), out)
			kerneltest.Expect(p, out, []float32{0})
			t.Run("SASS", func(t *testing.T) {
				if sass := testtool.Disassemble(t, p.PTX); strings.Contains(sass, "FFMA") || !strings.Contains(sass, "FMUL") {
					t.Error(sass)
				}
			})
		})
	}
}

func TestFaultIllegalSymbolNames(t *testing.T) {
	t.Parallel()
	names := []string{"a.b", "a_b", "a_b_1", "é", "WARP_SZ", "_", "$", "9", "%r1", "k_out", "result", "$L_endif", "A7", "inlined_at", "x\n}", "dynamic_shared"}
	var functions, calls strings.Builder
	var want []int32
	for i, name := range names {
		fmt.Fprintf(&functions, `gpu.global @%q [space = global, type = i32, init = %d]
			gpu.func @%q [type = () -> (i32), no_inline] {
				%%at = gpu.address_of [global = @%[1]q] : !gpu.ptr<i32, global>
				%%v = gpu.load (%%at) loc(%[1]q:1:1)
				gpu.return (%%v)
			}
		`, name, i+1, name+"()")
		fmt.Fprintf(&calls, "%%v%d = gpu.call [callee = @%q] : i32 %%i%[1]d = gpu.constant [value = %[1]d] : i32 gpu.store (%%v%[1]d, %%out, %%i%[1]d)\n", i, name+"()")
		want = append(want, int32(i+1))
	}
	p := kerneltest.Compile(t, functions.String()+`gpu.kernel @k {
		^entry(%out: !gpu.ptr<i32, global>):
		%t = gpu.builtin [which = unit_pos_x]
		%zero = gpu.constant [value = 0] : u32
		%first = gpu.eq (%t, %zero)
		gpu.if (%first) {`+calls.String()+"}}", gpuopt.Options{LineInfo: true})
	out := kerneltest.Zeros[int32](p, len(want))
	p.Launch("k", kerneltest.Units(2), out)
	kerneltest.Expect(p, out, want)
}

func TestFaultVersionTooLowForTheTarget(t *testing.T) {
	t.Parallel()
	known := map[isa.Target]isa.Version{isa.SM75: 63, isa.SM89: 78, isa.SM90a: 80, isa.SM100: 86, isa.SM110: 90, isa.SM121: 88}
	for target := range isa.Targets() {
		if target < isa.SM75 || target.Number() == 101 { // ptxas now calls sm_101 sm_110.
			continue
		}
		t.Run(target.String(), func(t *testing.T) {
			result, err := gpuopt.Compile(t.Context(), diag.NewSource("k", "gpu.kernel @k {}"), gpuopt.Options{Target: target})
			if err != nil {
				t.Fatal(err)
			}
			if want, listed := known[target]; listed && result.Version != want {
				t.Errorf("the version is %v, want %v", result.Version, want)
			}
			if err := testtool.Assemble(t, result.PTX); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestFaultPrintAndParseLoseBits(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(20, 0))
	want := []uint32{0x3F800001, 0x7FC00001, 0xFFC00000, 0x7F800001, 0x80000000, 1}
	for range 200 {
		want = append(want, random.Uint32())
	}
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "k", func() {
		out := gpu.Param(b, "out", gpu.Ptr(builtin.F32, gpu.SpaceGlobal))
		for i, bits := range want {
			gpu.Store(b, gpu.Constant(b, builtin.ScalarFromBits(builtin.F32, uint64(bits))), out, gpu.Int(b, builtin.I32, int64(i)))
		}
	})
	kerneltest.Each(t, printer.String(module), nil, func(p *kerneltest.Program) {
		out := devicetest.Alloc[uint32](p, p.Device, len(want))
		p.Launch("k", kerneltest.Units(1), out)
		kerneltest.Expect(p, out, want)
	})
}
