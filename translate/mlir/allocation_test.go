package mlir_test

import (
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

// counting makes what the loops below count with.
const counting = `%turns = "index.constant"() <{value = 40 : index}> : () -> index
	%c0 = "index.constant"() <{value = 0 : index}> : () -> index
	%c1 = "index.constant"() <{value = 1 : index}> : () -> index
`

// These loops carry a value of type T from %start to %end. The body of each makes %new from %old.
const (
	forLoop = `%end = "scf.for"(%c0, %turns, %c1, %start) ({ ^bb0(%i: index, %old: T):
			BODY
			"scf.yield"(%new) : (T) -> ()
		}) : (index,index,index,T) -> T
	`
	whileLoop = `%end, %last = "scf.while"(%start, %c0) ({ ^bb0(%old: T, %i: index):
			%more = "index.cmp"(%i, %turns) <{pred = #index<cmp_predicate slt>}> : (index, index) -> i1
			"scf.condition"(%more, %old, %i) : (i1, T, index) -> ()
		}, { ^bb0(%old: T, %i: index):
			BODY
			%j = "index.add"(%i, %c1) : (index, index) -> index
			"scf.yield"(%new, %j) : (T, index) -> ()
		}) : (T, index) -> (T, index)
	`
	branchLoop = `"cf.br"(%start, %c0)[^turn] : (T, index) -> ()
		^turn(%old: T, %i: index):
			BODY
			%j = "index.add"(%i, %c1) : (index, index) -> index
			%more = "index.cmp"(%j, %turns) <{pred = #index<cmp_predicate slt>}> : (index, index) -> i1
			"cf.cond_br"(%more, %new, %j, %new)[^turn, ^done] : (i1, T, index, T) -> ()
		^done(%end: T):
	`
)

// Each turn takes 64 KiB, so the stack would overflow unless loops, scopes and functions gave it back.
func TestTheStackIsGivenBack(t *testing.T) {
	t.Parallel()
	const (
		start = `%n = "affine.apply"(%dx) <{map = affine_map<(d) -> (d * 8192)>}> : (index) -> index
			%start = "arith.constant"() <{value = 1 : i32}> : () -> i32
		`
		use = `%own = "memref.alloca"(%n) : (index) -> memref<?xi32>
			"memref.store"(%old, %own, %t) : (i32, memref<?xi32>, index) -> ()
			%kept = "memref.load"(%own, %t) : (memref<?xi32>, index) -> i32
			%new = "arith.addi"(%kept, %x) : (i32, i32) -> i32
		`
		function = `"func.func"() <{function_type = (i32, i32, index, index) -> i32, sym_name = "f"}> ({
			^bb0(%old: i32, %x: i32, %n: index, %t: index): ` + use + `"func.return"(%new) : (i32) -> () }) : () -> ()
		`
	)
	for _, c := range []struct{ loop, body string }{
		{forLoop, use},
		{whileLoop, `%new = "memref.alloca_scope"() ({` + use + `"memref.alloca_scope.return"(%new) : (i32) -> () }) : () -> i32`},
		{branchLoop, `%new = "func.call"(%old, %x, %n, %t) <{callee = @f}> : (i32, i32, index, index) -> i32`},
	} {
		body := counting + start + strings.NewReplacer("T", "i32", "BODY", c.body).Replace(c.loop) + `%r = "arith.addi"(%end, %x) : (i32, i32) -> i32`
		eachWay(t, after(function, kernelWith("i32", "i32", "", body)), func(p *kerneltest.Program) {
			expect(p, device.Dim{2}, []int32{2, 3}, []int32{83, 124})
		})
	}
}

// LLVM gives all the turns one place, so that each overwrites what it is about to read.
func TestAnAllocaThatIsHandedOnIsNotReused(t *testing.T) {
	t.Parallel()
	const (
		start = `%start = "memref.alloca"() : () -> memref<i32>
			"memref.store"(%x, %start) : (i32, memref<i32>) -> ()
		`
		turn = `%new = "memref.alloca"() : () -> memref<i32>
			"memref.store"(%x, %new) : (i32, memref<i32>) -> ()
			%before = "memref.load"(%old) : (memref<i32>) -> i32
			%sum = "arith.addi"(%before, %x) : (i32, i32) -> i32
			"memref.store"(%sum, %new) : (i32, memref<i32>) -> ()`
	)
	for _, loop := range []string{forLoop, whileLoop, branchLoop} {
		body := counting + start + strings.NewReplacer("T", "memref<i32>", "BODY", turn).Replace(loop) + `%r = "memref.load"(%end) : (memref<i32>) -> i32`
		eachWay(t, kernelWith("i32", "i32", "", body), func(p *kerneltest.Program) {
			expect(p, device.Dim{2}, []int32{2, 3}, []int32{82, 123})
		})
	}
}

// after puts a symbol before the kernel of a module.
func after(symbol, module string) string {
	return strings.Replace(module, `"gpu.func"`, symbol+` "gpu.func"`, 1)
}

func TestAnEmptySharedGlobalIsTheDynamicMemory(t *testing.T) {
	t.Parallel()
	const global = `"memref.global"() <{sym_name = "all", sym_visibility = "private", type = memref<0xf32, 3>, alignment = 64}> : () -> ()`
	const body = `%all = "memref.get_global"() <{name = @all}> : () -> memref<0xf32, 3>
		%unused = "memref.get_global"() <{name = @all}> : () -> memref<0xf32, 3>
		%four = "memref.reinterpret_cast"(%all) <{static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}>
			: (memref<0xf32, 3>) -> memref<4xf32, 3>
		"memref.store"(%x, %four, %t) : (f32, memref<4xf32, 3>, index) -> ()
		"gpu.barrier"() : () -> ()
		%r = "affine.load"(%four, %t) <{map = affine_map<(t) -> (3 - t)>}> : (memref<4xf32, 3>, index) -> f32`
	eachWay(t, after(global, kernelWith("f32", "f32", "", body)), func(p *kerneltest.Program) {
		out := kerneltest.Zeros[float32](p, 4)
		p.Launch("k", device.LaunchOptions{Grid: device.Dim{1}, Block: device.Dim{4}, Shared: 16}, kerneltest.Upload[float32](p, 1, 2, 3, 4), out)
		kerneltest.Expect(p, out, []float32{4, 3, 2, 1})
	})
}
