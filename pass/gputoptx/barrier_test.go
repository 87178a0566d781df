package gputoptx_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const cubeBarrier = "!gpu.ptr<!gpu.barrier<cube>, shared>"

// smallNumbers defines %zero, %one, %two and %three, and the unit's position as %t, all of type i32.
const smallNumbers = `
	%zero = gpu.constant [value = 0] : i32
	%one = gpu.constant [value = 1] : i32
	%two = gpu.constant [value = 2] : i32
	%three = gpu.constant [value = 3] : i32
	%t = gpu.builtin [which = unit_pos] : i32
	%first = gpu.eq (%t, %zero)
`

// barrierSetUp is smallNumbers, and a barrier %bar at which each unit arrives once.
const barrierSetUp = smallNumbers + `
	%bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
	%units = gpu.builtin [which = cube_dim] : i32
	gpu.if (%first) { gpu.barrier_init (%bar, %units) }
	gpu.sync [scope = cube]
`

// kernelText returns the PTX of one kernel of a module.
func kernelText(p *kerneltest.Program, name string) string {
	p.Helper()
	_, rest, found := strings.Cut(p.PTX, ".entry "+name+"(")
	if !found {
		p.Fatalf("there is no kernel %s", name)
	}
	body, _, _ := strings.Cut(rest, "\n}")
	return body
}

// TestBarrierPhases has 64 units swap values three times. They meet at two
// barriers of an array, chosen at run time, in each way that there is.
func TestBarrierPhases(t *testing.T) {
	t.Parallel()
	// Each is given %bar, and the %parity of its phase. The barriers count weight arrivals for each unit.
	type meeting struct {
		code   string
		weight int
	}
	anywhere := map[string]meeting{
		"at_once": {"gpu.barrier_arrive_and_wait (%bar)", 1},
		"token":   {"%token = gpu.barrier_arrive (%bar) gpu.barrier_wait (%bar, %token)", 1},
		"parity":  {"gpu.barrier_arrive (%bar) gpu.barrier_wait_parity (%bar, %parity)", 1},
		"twice":   {"gpu.barrier_arrive (%bar) gpu.barrier_arrive_and_wait (%bar)", 2},
		"polled": {`%token = gpu.barrier_arrive (%bar)
			gpu.while { %ended = gpu.barrier_test (%bar, %token) %more = gpu.not (%ended) gpu.condition (%more) } {}`, 1},
		"passed": {"%token = gpu.barrier_arrive (%bar) gpu.call (%bar, %token) [callee = @await]", 1},
		"carried": {`%none = gpu.undefined : !gpu.token<cube>
			%token = gpu.for (%step, %steps, %steps, %none) { ^once(%i: i32, %old: !gpu.token<cube>): %new = gpu.barrier_arrive (%bar) gpu.yield (%new) }
			gpu.barrier_wait (%bar, %token)`, 1},
		"stored": {`%tokens = gpu.alloc [space = local, type = !gpu.array<!gpu.token<cube>, 2>]
			%token = gpu.barrier_arrive (%bar)
			gpu.store (%token, %tokens, %parity)
			%back = gpu.load (%tokens, %parity)
			gpu.barrier_wait (%bar, %back)`, 1},
		"joined": {`%kept = gpu.alloc [space = local, type = !gpu.token<cube>]
			%low = gpu.lt (%t, %three)
			%high = gpu.not (%low)
			gpu.if (%low) { %token = gpu.barrier_arrive (%bar) gpu.store (%token, %kept) }
			gpu.if (%high) { %token = gpu.barrier_arrive (%bar) gpu.store (%token, %kept) }
			%back = gpu.load (%kept)
			gpu.barrier_wait (%bar, %back)`, 1},
	}
	withBytes := map[string]meeting{
		"no_bytes": {"%token = gpu.barrier_arrive_tx (%bar, %one, %zero) gpu.barrier_wait (%bar, %token)", 1},
		"heavy":    {"%token = gpu.barrier_arrive_tx (%bar, %three, %zero) gpu.barrier_wait (%bar, %token)", 3},
		"uneven": {`%odd = gpu.and (%t, %one) %extra = gpu.mul (%odd, %two) %arrivals = gpu.add (%extra, %one)
			%token = gpu.barrier_arrive_tx (%bar, %arrivals, %zero) gpu.barrier_wait (%bar, %token)`, 2},
	}
	maps.Copy(withBytes, anywhere)
	want := make([]int32, 64)
	for t := range want {
		want[t] = int32(489 - 3*t)
	}
	for target, meetings := range map[isa.Target]map[string]meeting{isa.SM80: anywhere, isa.SM90: withBytes} {
		names := slices.Sorted(maps.Keys(meetings))
		text := []string{`gpu.func @await [type = (` + cubeBarrier + `, !gpu.token<cube>) -> (), no_inline] {
			^entry(%bar: ` + cubeBarrier + `, %token: !gpu.token<cube>): gpu.barrier_wait (%bar, %token) }`}
		for _, name := range names {
			text = append(text, strings.NewReplacer("NAME", name, "MEET", meetings[name].code, "COUNT", fmt.Sprint(64*meetings[name].weight)).Replace(`
			gpu.kernel @NAME {
			^entry(%steps: i32, %out: !gpu.ptr<i32, global>):`+smallNumbers+`
				%bars = gpu.alloc [space = shared, type = !gpu.array<!gpu.barrier<cube>, 2>]
				%s = gpu.alloc [space = shared, type = !gpu.array<i32, 64>]
				%count = gpu.constant [value = COUNT] : u16
				%hundred = gpu.constant [value = 100] : i32
				%last = gpu.constant [value = 63] : i32
				%mirror = gpu.sub (%last, %t)
				%sets_up = gpu.lt (%t, %two)
				gpu.if (%sets_up) { %mine = gpu.offset (%bars, %t) gpu.barrier_init (%mine, %count) }
				gpu.sync [scope = cube]
				%total = gpu.for (%zero, %steps, %one, %zero) [unroll = none] {
				^body(%step: i32, %acc: i32):
					%which = gpu.and (%step, %one)
					%round = gpu.shr (%step, %one)
					%parity = gpu.and (%round, %one)
					%bar = gpu.offset (%bars, %which)
					%writes = gpu.eq (%which, %zero)
					%next = gpu.if (%writes) : i32 {
						%mine = gpu.fma (%round, %hundred, %t)
						gpu.store (%mine, %s, %t)
						gpu.yield (%acc)
					} {
						%theirs = gpu.load (%s, %mirror)
						%sum = gpu.add (%acc, %theirs)
						gpu.yield (%sum)
					}
					MEET
					gpu.yield (%next)
				}
				gpu.store (%total, %out, %t)
			}`))
		}
		kerneltest.Each(t, strings.Join(text, "\n"), []isa.Target{target}, func(p *kerneltest.Program) {
			for _, name := range names {
				out := kerneltest.Zeros[int32](p, len(want))
				p.Launch(name, kerneltest.Units(len(want)), device.Scalar[int32](6), out)
				kerneltest.Expect(p, out, want)
			}
		})
	}
}

// TestParity asks about each parity in the first phase, and in the second. All but 0 are odd.
func TestParity(t *testing.T) {
	t.Parallel()
	parities := []struct {
		code string // it gives %p from %n, which is 2^32 + 6
		odd  bool
	}{
		{"%p = gpu.constant [value = 0] : i32", false},
		{"%p = gpu.constant [value = 2] : i32", true},
		{"%p = gpu.constant [value = 4294967296] : i64", true},
		{"%p = gpu.constant [value = true] : bool", true},
		{"%p = gpu.cast (%n) : i8", true},
		{"%k = gpu.constant [value = 6] : u64 %p = gpu.sub (%n, %k)", true},
		{"%k = gpu.constant [value = 2] : u64 %p = gpu.and (%n, %k)", true},
		{"%k = gpu.constant [value = 1] : u64 %p = gpu.and (%n, %k)", false},
		{"%k = gpu.constant [value = 1] : u64 %p = gpu.lt (%n, %k)", false},
	}
	var asks strings.Builder
	var want []bool
	for _, inSecond := range []bool{false, true} {
		for _, parity := range parities {
			fmt.Fprintf(&asks, "gpu.if (%%first) { %s %%ended = gpu.barrier_test (%%bar, %%p) %%at = gpu.constant [value = %d] : i32 gpu.store (%%ended, %%out, %%at) }\n", parity.code, len(want))
			want = append(want, parity.odd != inSecond)
		}
		asks.WriteString("gpu.barrier_arrive (%bar)\n")
	}
	kerneltest.Each(t, "gpu.kernel @k { ^entry(%n: u64, %out: !gpu.ptr<bool, global>):"+barrierSetUp+asks.String()+"}", []isa.Target{isa.SM80, isa.SM90}, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[bool](p, len(want))
		p.Launch("k", kerneltest.Units(1), device.Scalar[uint64](1<<32+6), out)
		kerneltest.Expect(p, out, want)
	})
}

// A barrier's memory holds a number in between two lives.
func TestBarrierInvalidate(t *testing.T) {
	t.Parallel()
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%out: !gpu.ptr<i32, global>):`+barrierSetUp+`
		%number = gpu.ptr_cast (%bar) : !gpu.ptr<i32, shared>
		gpu.barrier_arrive_and_wait (%bar)
		gpu.sync [scope = cube]
		gpu.if (%first) { gpu.barrier_invalidate (%bar) gpu.store (%three, %number) }
		gpu.sync [scope = cube]
		%seen = gpu.load (%number)
		gpu.sync [scope = cube]
		gpu.if (%first) { gpu.barrier_init (%bar, %units) }
		gpu.sync [scope = cube]
		gpu.barrier_arrive (%bar)
		gpu.barrier_wait_parity (%bar, %zero)
		gpu.store (%seen, %out, %t)
	}`, nil, func(p *kerneltest.Program) {
		out := kerneltest.Zeros[int32](p, 40)
		p.Launch("k", kerneltest.Units(40), out)
		kerneltest.Expect(p, out, slices.Repeat([]int32{3}, 40))
	})
}

// asyncParams are those of a function in which any one op of asyncOps can stand.
const asyncParams = `%bar: ` + cubeBarrier + `, %own: !gpu.ptr<!gpu.barrier<unit>, local>, %token: !gpu.token<cube>, %mine: !gpu.token<unit>,
	%n: i32, %o: u16, %g: !gpu.ptr<!gpu.vec<f32, 4>, global>, %s: !gpu.ptr<!gpu.vec<f32, 4>, shared>,
	%tiled: !gpu.tensor_map<f32, 1>, %im2col: !gpu.tensor_map<f32, 3, im2col>`

// asyncOps has each form of each op, with the lowest target that can do it, and a part of its PTX there.
var asyncOps = []struct {
	code   string
	lowest isa.Target
	ptx    string
}{
	{"gpu.barrier_init (%own, %n)", isa.SM75, ""},
	{"gpu.barrier_invalidate (%own)", isa.SM75, ""},
	{"gpu.barrier_arrive (%own)", isa.SM75, ""},
	{"gpu.barrier_wait (%own, %mine)", isa.SM75, ""},
	{"gpu.barrier_wait_parity (%own, %n)", isa.SM75, ""},
	{"gpu.barrier_arrive_and_wait (%own)", isa.SM75, ""},
	{"gpu.mem_copy_async (%own, %g, %s, %n)", isa.SM75, "st.shared.v4"},
	{"gpu.barrier_init (%bar, %n)", isa.SM80, "mbarrier.init"},
	{"gpu.barrier_invalidate (%bar)", isa.SM80, "mbarrier.inval"},
	{"gpu.barrier_arrive (%bar)", isa.SM80, "mbarrier.arrive"},
	{"gpu.barrier_wait (%bar, %token)", isa.SM80, "mbarrier.test_wait.shared"},
	{"gpu.barrier_wait_parity (%bar, %n)", isa.SM80, "mbarrier.test_wait.parity"},
	{"gpu.barrier_test (%bar, %token)", isa.SM80, "mbarrier.test_wait.shared"},
	{"gpu.barrier_arrive_and_wait (%bar)", isa.SM80, "mbarrier.test_wait.shared"},
	{"gpu.mem_copy_async (%bar, %g, %s, %n)", isa.SM80, "cp.async.cg"},
	{"gpu.mem_copy_async (%bar, %g, %s, %n) [cooperative]", isa.SM80, "cp.async.mbarrier.arrive.shared"},
	{"gpu.copy_async (%g, %s)", isa.SM80, "cp.async.cg"},
	{"gpu.copy_async (%g, %s, %n) [size = 8]", isa.SM80, "cp.async.ca"},
	{"gpu.commit_copy_async (%own)", isa.SM80, "cp.async.wait_all"},
	{"gpu.commit_copy_async (%bar)", isa.SM80, "cp.async.mbarrier.arrive.shared"},
	{"gpu.commit_copy_async (%bar) [arrive]", isa.SM80, "cp.async.mbarrier.arrive.noinc"},
	{"gpu.barrier_arrive_tx (%bar, %n, %n)", isa.SM90, "mbarrier.arrive.release"},
	{"gpu.barrier_expect_tx (%bar, %n)", isa.SM90, "mbarrier.expect_tx"},
	{"gpu.mem_copy_async_tx (%bar, %g, %s, %n)", isa.SM90, "cp.async.bulk.shared"},
	{"gpu.tma_load (%bar, %tiled, %s, %n)", isa.SM90, "cp.async.bulk.tensor.1d.shared"},
	{"gpu.tma_load_im2col (%bar, %im2col, %s, %n, %n, %n, %o)", isa.SM90, ".im2col."},
	{"gpu.tma_store (%s, %tiled, %n)", isa.SM90, "cp.async.bulk.tensor.1d.global"},
	{"gpu.tma_commit_group", isa.SM90, "cp.async.bulk.commit_group"},
	{"gpu.tma_wait_group [pending = 1]", isa.SM90, "cp.async.bulk.wait_group 1"},
	{"gpu.tma_wait_group [pending = 0, read]", isa.SM90, "cp.async.bulk.wait_group.read 0"},
	{"gpu.proxy_fence", isa.SM90, "fence.proxy.async.shared::cta"},
	{"gpu.proxy_fence [space = global]", isa.SM90, "fence.proxy.async.global"},
}

func asyncFunction(body string) string {
	types := "(" + cubeBarrier + `, !gpu.ptr<!gpu.barrier<unit>, local>, !gpu.token<cube>, !gpu.token<unit>, i32, u16,
		!gpu.ptr<!gpu.vec<f32, 4>, global>, !gpu.ptr<!gpu.vec<f32, 4>, shared>, !gpu.tensor_map<f32, 1>, !gpu.tensor_map<f32, 3, im2col>)`
	return "gpu.func @f [type = " + types + " -> (), public] {\n^entry(" + asyncParams + "):\n" + body + "\n}"
}

// TestAsyncOpsAlone gives each op twice, with its results unused: neither may go.
func TestAsyncOpsAlone(t *testing.T) {
	t.Parallel()
	below := map[isa.Target]isa.Target{isa.SM80: isa.SM75, isa.SM90: isa.SM89}
	for _, op := range asyncOps {
		source := diag.NewSource("f.mlir", asyncFunction(op.code+"\n"+op.code))
		result, err := gpuopt.Compile(t.Context(), source, gpuopt.Options{})
		switch {
		case err != nil:
			t.Errorf("%s: %v", op.code, err)
		case result.Target != op.lowest:
			t.Errorf("%s is compiled for %v, want %v", op.code, result.Target, op.lowest)
		case op.ptx != "" && strings.Count(result.PTX, op.ptx) != 2:
			t.Errorf("%s twice does not give %s twice:\n%s", op.code, op.ptx, result.PTX)
		}
		if older, exists := below[op.lowest]; exists {
			want := fmt.Sprintf("%s needs %v or later, not %v", strings.Fields(op.code)[0], op.lowest, older)
			if _, err := gpuopt.Compile(t.Context(), source, gpuopt.Options{Target: older}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("the error is %v, want %q", err, want)
			}
		}
	}
}

// TestAsyncOpsAssemble has ptxas take every op for every target that can do it.
func TestAsyncOpsAssemble(t *testing.T) {
	t.Parallel()
	for target := range isa.Targets() {
		if target < isa.SM75 || target.Number() == 101 { // ptxas now calls sm_101 sm_110.
			continue
		}
		lines := []string{`gpu.kernel @k {
		^entry(%n: i32, %o: u16, %g: !gpu.ptr<!gpu.vec<f32, 4>, global>, %tiled: !gpu.tensor_map<f32, 1>, %im2col: !gpu.tensor_map<f32, 3, im2col>):
			%s = gpu.dynamic_shared : !gpu.ptr<!gpu.vec<f32, 4>, shared>
			%bar = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
			%own = gpu.alloc [space = local, type = !gpu.barrier<unit>]
			%mine = gpu.barrier_arrive (%own)`}
		if target >= isa.SM80 {
			lines = append(lines, "%token = gpu.barrier_arrive (%bar)")
		}
		for _, op := range asyncOps {
			if op.lowest <= target {
				lines = append(lines, op.code)
			}
		}
		t.Run(target.String(), func(t *testing.T) {
			p := kerneltest.Compile(t, strings.Join(lines, "\n")+"}", gpuopt.Options{Target: target})
			if target == isa.SM120 { // There, some spellings of a bulk copy become calls to the driver.
				if sass := testtool.Disassemble(t, p.PTX); strings.Contains(sass, "syscall") {
					t.Error(sass)
				}
			}
		})
	}
}
