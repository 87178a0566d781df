package ptxasm_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Each line of mistakes.ptx that is wrong ends with "// error: " and the message.
func TestVerifyReportsEveryMistake(t *testing.T) {
	text := read(t, "mistakes.ptx")
	want, got := map[int]string{}, map[int]string{}
	for i, line := range strings.Split(text, "\n") {
		if _, message, ok := strings.Cut(line, "// error: "); ok {
			want[i+1] = message
		}
	}
	for _, d := range diag.ListOf(ptxasm.Verify(parse(t, text))) {
		got[d.Position.Line] += d.Message
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the errors by line (-want +got):\n%s", diff)
	}
}

func TestVerifyChecksTheHeader(t *testing.T) {
	for text, want := range map[string]string{
		".version 7.0 .target sm_90 .entry k() { ret; }": "1:14: sm_90 needs PTX version 7.8 or later, not 7.0",
		".version 8.0 .target sm_90, debug":              "1:14: the option debug needs debug sections",
		".version 2.0 .target sm_20 .address_size 64":    "1:14: .address_size needs PTX version 2.3 or later, not 2.0",
	} {
		if diff := cmp.Diff([]string{want}, messages(ptxasm.Verify(parse(t, text)))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}

func TestVerifyAcceptsOldModules(t *testing.T) {
	for _, text := range []string{
		".version 1.4 .target sm_10, map_f64_to_f32 .entry k() { .reg .f64 a; add.f64 a, 2.0, a; }",
		".version 2.3 .target sm_20 .local .u32 x; .reg .u32 g; .entry k() { st.local.u32 [x], g; }",
		".version 3.2 .target sm_30 .global .u32 a; .extern .global .u32 a;",
	} {
		if err := ptxasm.Verify(parse(t, text)); err != nil {
			t.Error(err)
		}
	}
}

func TestVerifyStopsAfterMaxErrors(t *testing.T) {
	got := messages(ptxasm.Verify(parse(t, header+".entry k() {"+strings.Repeat("bra nowhere;", 5000)+"}")))
	if len(got) != 1000+1 || got[1000] != "0:0: stopped after 1000 errors" {
		t.Errorf("got %d errors, the last being %q", len(got), got[len(got)-1])
	}
}

func TestAHugeRangeCostsNothing(t *testing.T) {
	text := header + ".entry k() { .reg .b32 %r<2000000000>; mov.b32 %r1999999999, 0; }"
	allocations := testing.AllocsPerRun(1, func() {
		if err := ptxasm.Verify(parse(t, text)); err != nil {
			t.Error(err)
		}
	})
	if allocations > 100 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestVerifySurvivesBrokenTrees(t *testing.T) {
	loop := new(ptxasm.Block)
	loop.Stmts = []ptxasm.Stmt{loop}
	for _, test := range []struct {
		stmt ptxasm.Stmt
		want string
	}{
		{nil, "a statement is nil"},
		{(*ptxasm.Label)(nil), "a statement is nil"},
		{loop, "nested deeper than the limit of 256"},
		{&ptxasm.Instruction{}, "0 is no opcode"},
		{&ptxasm.Instruction{Opcode: isa.OpBra, Operands: []ptxasm.Operand{{}}}, "operand target of bra must be a label"},
		{&ptxasm.Label{Name: "a.b"}, `"a.b" cannot be a name in PTX`},
		{&ptxasm.Prototype{Name: "p", Params: []*ptxasm.Variable{nil}}, "a parameter is nil"},
		{&ptxasm.Alias{}, "a function cannot hold this statement"},
	} {
		kernel := &ptxasm.Function{Kernel: true, Name: "k", Body: &ptxasm.Block{Stmts: []ptxasm.Stmt{test.stmt}}}
		err := ptxasm.Verify(&ptxasm.Module{Version: 80, Target: isa.SM90, Decls: []ptxasm.Stmt{kernel}})
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
	if ptxasm.Verify(nil) == nil || ptxasm.Verify(new(ptxasm.Module)) == nil {
		t.Error("an empty module verifies")
	}
}

func TestAnalyzeFindsTheLowestTargetAndVersion(t *testing.T) {
	for text, want := range map[string]string{
		".entry k() { ret; }":                                                       "sm_75 6.3",
		".entry k() { cp.async.wait_all; }":                                         "sm_80 7.0",
		".entry k() .explicitcluster { ret; }":                                      "sm_90 7.8",
		".entry k() { .reg .b128 q; }":                                              "sm_75 8.3",
		".entry k(.param .b8 big[5000]) { ret; }":                                   "sm_75 8.1",
		".entry k() { .reg .b32 r; mov.u32 r, %aggr_smem_size; }":                   "sm_90 8.1",
		".entry k() { wgmma.fence.sync.aligned; }":                                  "sm_90a 8.0",
		".entry k() { tcgen05.fence::before_thread_sync; }":                         "sm_100f 8.8",
		".entry k() { .reg .b32 r; cvt.rn.f16x2.e4m3x2 r, r; }":                     "error",
		".entry k() { .reg .b32 r, s; shfl.up.b32 r, s, 1, 0; fence.proxy.alias; }": "error",
	} {
		m := parse(t, header+text)
		m.Target, m.Version = 0, 0
		got := "error"
		if needs, err := ptxasm.Analyze(m); err == nil {
			target, ok := needs.LowestTarget(isa.SM75)
			if version, _ := needs.LowestVersion(target); ok {
				got = fmt.Sprint(target, " ", version)
			}
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// anyRegister takes every name that starts with % and a digit for a register of unknown type.
type anyRegister struct{}

var placeholder = regexp.MustCompile(`^%\d`)

func (anyRegister) Lookup(name string) (ptxasm.Symbol, bool) {
	return ptxasm.Symbol{Kind: ptxasm.SymbolRegister}, placeholder.MatchString(name)
}

func TestCheckGivesRolesTypesAndEffects(t *testing.T) {
	sigils := map[ptxasm.Role]string{ptxasm.RoleRead: "", ptxasm.RoleWritten: "=", ptxasm.RoleUpdated: "+"}
	for text, want := range map[string]string{
		"mad.wide.s16 %0, %1, 3, %2":       "=.s32 .s16 .s16 .s32 pure",
		"setp.lt.or.f64 %0|_, %1, %2, !%3": "=.pred =.pred .f64 .f64 .pred pure",
		"cvt.rn.f16x2.f32 %0, %1, %2":      "=.f16x2 .f32 .f32 pure",
		"mov.b64 {%0, %1}, %2":             "=.b32 =.b32 .b64 pure",
		"mov.u32 %0, %tid.x":               "=.u32 .u32 pure",
		"mov.u64 %0, %clock64":             "=.u64 .u64 ordered",
		"ld.global.v2.s8 {%0, _}, [%1+2]":  "=.s8 =.s8 .u64 reads",
		"ld.volatile.u32 %0, [%1]":         "=.u32 .u64 reads ordered",
		"ld.acquire.gpu.u32 %0, [%1]":      "=.u32 .u64 reads ordered",
		"st.shared.f32 [%0], %1":           ".u64 .f32 writes",
		"atom.cas.b32 %0, [%1], %2, %3":    "=.b32 .u64 .b32 .b32 reads writes ordered",
		"add.cc.u32 %0, %1, %2":            "=.u32 .u32 .u32 carry-out",
		"addc.cc.u32 %0, %1, %2":           "=.u32 .u32 .u32 carry-in carry-out",
		"bar.sync 0":                       ".u32 reads writes ordered convergent",
		"vote.sync.any.pred %0, %1, -1":    "=.pred .pred .u32 ordered convergent",
		"@%0 exit":                         "control",
		"wgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e4m3 {%0, %1}, %2, %3, %4, 1, 1": "+.f16x2 +.f16x2 .u64 .u64 .pred .s32 .s32 reads writes ordered convergent",
	} {
		in, err := ptxasm.ParseInstruction(text)
		if err != nil {
			t.Fatal(err)
		}
		info, err := (&ptxasm.Checker{Names: anyRegister{}}).Check(in)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		var words []string
		for _, use := range info.Uses {
			words = append(words, sigils[use.Role]+use.Type.String())
		}
		if got := strings.Join(append(words, info.Effects.String()), " "); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
		if quick, err := ptxasm.EffectsOf(in.Opcode, in.Suffix); err != nil || quick|isa.Ordered != info.Effects|isa.Ordered {
			t.Errorf("%s: EffectsOf gives %s: %v", text, quick, err)
		}
	}
}

func TestScopeShadows(t *testing.T) {
	outer := &ptxasm.Variable{Space: isa.SpaceReg, Type: isa.TypeB32, Name: "%r", Count: 10}
	inner := &ptxasm.Variable{Space: isa.SpaceReg, Type: isa.TypeF32, Name: "%r", Count: 3}
	var scope ptxasm.Scope
	var got []string
	look := func(names ...string) {
		for _, name := range names {
			symbol, ok := scope.Lookup(name)
			got = append(got, fmt.Sprintf("%s found=%t inner=%t %d", name, ok, symbol.Decl == inner, symbol.Index))
		}
	}
	scope.Declare(outer)
	scope.Enter(&ptxasm.Block{Stmts: []ptxasm.Stmt{&ptxasm.Label{Name: "later"}}})
	scope.Declare(inner)
	look("%r2", "%r3", "%r10", "later")
	scope.Leave()
	look("%r2", "later")
	want := []string{
		"%r2 found=true inner=true 2", "%r3 found=true inner=false 3", "%r10 found=false inner=false 0", "later found=true inner=false 0",
		"%r2 found=true inner=false 2", "later found=false inner=false 0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
