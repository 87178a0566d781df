package lift_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/internal/ptxforms/formgen"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/lift"
)

var all = flag.Bool("all", false, "lift every generated form, and many more random programs")

func Example() {
	tree, err := ptxasm.Parse(diag.NewSource("count.ptx", `.version 7.0
		.target sm_80
		.address_size 64
		.entry count() {
			.reg .u32 %i;
			.reg .pred %more;
			mov.u32 %i, 0;
		again:
			add.u32 %i, %i, 1;
			setp.lt.u32 %more, %i, 10;
			@%more bra again;
		}`))
	if err != nil {
		panic(err)
	}
	module, err := lift.Module(tree)
	if err != nil {
		panic(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// builtin.module [ptx.target = #ptx.target<sm_80>, ptx.version = #ptx.version<7.0>] {
	//   ptx.entry @count {
	//     %i = ptx.mov [type = .u32, layout = "%0, 0"] : u32
	//     ptx.bra [^again(%i)]
	//   ^again(%i_1: u32):
	//     %i_2 = ptx.add (%i_1) [type = .u32, layout = "%0, %1, 1"] : u32
	//     %more = ptx.setp (%i_2) [mods = .lt, type = .u32, layout = "%0, %1, 10"] : bool
	//     ptx.cond_bra (%more) [^again(%i_2), ^bb_1]
	//   ^bb_1:
	//     ptx.ret
	//   }
	// }
}

// liftToText returns the IR of some PTX, as text.
func liftToText(t *testing.T, ptx string) string {
	t.Helper()
	tree, err := readPTX(ptx)
	if err != nil {
		t.Fatal(err)
	}
	before := tree.String()
	module, err := lift.Module(tree)
	if err != nil {
		t.Fatal(err)
	}
	if tree.String() != before {
		t.Error("lifting changed the tree")
	}
	return printer.String(module)
}

// spellings returns the opcode and the words of each instruction but the moves
// and branches, which going in and out of SSA may add.
func spellings(t *testing.T, ptx string) (found []string) {
	t.Helper()
	tree, err := ptxasm.Parse(diag.NewSource("out.ptx", ptx))
	if err != nil {
		t.Fatal(err)
	}
	var walk func(*ptxasm.Block)
	walk = func(block *ptxasm.Block) {
		for _, stmt := range block.Stmts {
			switch stmt := stmt.(type) {
			case *ptxasm.Block:
				walk(stmt)
			case *ptxasm.Instruction:
				if !slices.Contains([]isa.OpcodeKind{isa.OpMov, isa.OpBra, isa.OpRet}, stmt.Opcode) && stmt.Suffix != ".u8.u8" {
					found = append(found, stmt.Opcode.String()+ptxasm.JoinSuffix(ptxasm.SplitSuffix(stmt.Suffix)))
				}
			}
		}
	}
	for f := range tree.Functions() {
		if f.Body != nil {
			walk(f.Body)
		}
	}
	return found
}

// Every form of the table, with a guard and without, must come back from IR text as it was.
func TestEveryOpcodeLifts(t *testing.T) {
	t.Parallel()
	type header struct {
		target  isa.Target
		version isa.Version
	}
	generator, batches := formgen.New(3), map[header][]string{}
	for opcode := range isa.Opcodes() {
		cases, err := generator.Valid(opcode, 1)
		if err != nil {
			t.Fatal(err)
		}
		if !*all {
			cases = generator.Sample(cases, 6)
		}
		for _, c := range cases {
			h := header{c.Target, c.Version}
			batches[h] = append(batches[h], c.Instruction(), "@!%p1 "+c.Instruction())
		}
	}
	for h, instructions := range batches {
		t.Run(fmt.Sprint(h.target, "/", h.version), func(t *testing.T) {
			ptx := formgen.Module(h.target, h.version, instructions...)
			result, err := gpuopt.Compile(t.Context(), diag.NewSource("lifted.mlir", liftToText(t, ptx)), gpuopt.Options{Level: gpuopt.O0})
			if err != nil {
				t.Fatal(err)
			}
			if result.Target != h.target || result.Version != h.version {
				t.Errorf("the header became %v, %v", result.Target, result.Version)
			}
			if diff := cmp.Diff(spellings(t, ptx), spellings(t, result.PTX)); diff != "" {
				t.Errorf("the instructions differ (-before +after):\n%s", diff)
			}
		})
	}
}

// randomKernel returns a kernel whose instructions are guarded at random, and
// whose branches go anywhere, until its fuel is spent.
//
//nolint:dupword // Each R stands for a register.
func randomKernel(name string, random *rand.Rand) string {
	const registers, labels = 4, 4
	templates := []string{
		"G add.u32 R, R, R;", "G sub.u32 R, R, 3;", "G mov.u32 R, R;", "G mad.lo.u32 R, R, R, R;", "G mov.u32 R, 7;",
		"G setp.lt.u32 P, R, R;", "G setp.ge.and.s32 %p0|%p1, R, R, !P;", "G selp.u32 R, R, R, P;",
		"G add.cc.u32 R, R, R;", "G addc.cc.u32 R, R, R;", "G addc.u32 R, R, 0;",
		"G st.global.u32 [%rd0+16], R;", "G ld.global.u32 R, [%rd0+16];",
		"G mov.b64 {%r1, %r0}, %rd1;", "G mov.b64 %rd1, {R, R};", "G mov.u32 %v.x, R;", "G add.u32 R, %v.x, R;",
		"G call (R), twice, (R); add.cc.u32 R, R, R;", "{ .reg .u32 %r0; mov.u32 %r0, 5; G add.u32 %r1, %r1, %r0; }",
		"@%p0 mov.u32 %unset, R; @%p0 add.u32 R, R, %unset;", "G add.u32 %unset, %unset, R;",
		"G atom.global.add.u32 R, [%rd0+24], R;", "G ld.volatile.global.u32 R, [%rd0+24];", "G red.global.xor.b32 [%rd0+16], R;",
		"G bra L;", "G bra L;", "G bra L;", "and.b32 %index, R, 3; G brx.idx %index, table;",
	}
	pick := func(format string, n int) func() string {
		return func() string { return fmt.Sprintf(format, random.IntN(n)) }
	}
	fill := map[rune]func() string{
		'R': pick("%%r%d", registers), 'P': pick("%%p%d", 2), 'L': pick("l%d", labels),
		'G': func() string { return []string{"", "", "@%p0", "@!%p0", "@%p1"}[random.IntN(5)] },
	}
	var text strings.Builder
	fmt.Fprintf(&text, `.visible .entry %s(.param .u64 out) {
		.reg .u32 %%r<4>, %%fuel, %%index, %%unset; .reg .pred %%p<3>; .reg .b64 %%rd<2>; .reg .v2 .u32 %%v;
		table: .branchtargets l0, l1, l2, l3;
		ld.param.u64 %%rd0, [out]; mov.u32 %%r0, %%tid.x; mad.wide.u32 %%rd0, %%r0, 32, %%rd0; mov.u32 %%fuel, 20;
		mul.lo.u32 %%r1, %%r0, 0x9E3779B9; add.cc.u32 %%r2, %%r1, %%r1; mov.u32 %%r3, -1; mov.b64 %%rd1, 9; mov.u32 %%v.x, 1;
		setp.lt.s32 %%p0, %%r1, 0; setp.lt.s32 %%p1, %%r2, 0;
	`, name)
	for label := range labels {
		fmt.Fprintf(&text, "l%d: sub.u32 %%fuel, %%fuel, 1; setp.eq.u32 %%p2, %%fuel, 0; @%%p2 bra done;\n", label)
		for range random.IntN(8) {
			for _, c := range templates[random.IntN(len(templates))] + "\n" {
				if replace := fill[c]; replace != nil {
					text.WriteString(replace())
				} else {
					text.WriteRune(c)
				}
			}
		}
	}
	return text.String() + "done: st.global.v4.u32 [%rd0], {%r0, %r1, %r2, %r3};\n@%p0 ret;\nst.global.u32 [%rd0+20], 1;\n}\n"
}

func TestRandomProgramsKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	const units, words = 32, 8
	kernels := 100
	if *all {
		kernels = 3000
	}
	ptx := ".version 7.0\n.target sm_75\n.address_size 64\n.func (.reg .u32 y) twice(.reg .u32 x) { add.u32 y, x, x; ret; }\n"
	texts := make([]string, kernels)
	for seed := range texts {
		texts[seed] = randomKernel(fmt.Sprint("seed", seed), rand.New(rand.NewPCG(uint64(seed), 1)))
	}
	d, wants := devicetest.Open(t), make([][]uint32, kernels)
	for seed, text := range texts {
		out := devicetest.Upload(t, d, make([]uint32, units*words))
		devicetest.Launch(t, devicetest.Kernel(t, d, ptx+text, ""), kerneltest.Units(units), out)
		wants[seed] = devicetest.Read(t, out)
	}
	kerneltest.Each(t, liftToText(t, ptx+strings.Join(texts, "")), nil, func(p *kerneltest.Program) {
		for seed, want := range wants {
			out := kerneltest.Zeros[uint32](p, len(want))
			p.Launch(fmt.Sprint("seed", seed), kerneltest.Units(units), out)
			if kerneltest.Expect(p, out, want); p.Failed() {
				p.Fatal(texts[seed])
			}
		}
	})
}

func TestDeclarationsSurvive(t *testing.T) {
	t.Parallel()
	const ptx = `.version 8.3
	.target sm_90, texmode_independent
	.address_size 64
	.func (.param .b32 r) late(.param .b32 x);
	.func (.param .b32 r) other_name(.param .b32 x);
	.global .u64 table[2] = {late, late};
	.const .f32 %weights[2][2] = {{1.0, 2.0}, {3.0, 0f7FC00001}};
	.global .u64 where = generic(%weights)+4;
	.global .attribute(.managed) .u32 counts<2>;
	.global .samplerref sampler = {filter_mode = nearest};
	.extern .shared .align 16 .b8 dynamic[];
	.visible .entry k(.param .u64 .ptr .global .align 8 where, .param .align 16 .b8 bytes[32]) .maxntid 64 .minnctapersm 2 {
		.reg .b32 %r; .reg .b64 %rd;
		signature: .callprototype (.param .b32 _) _ (.param .b32 _);
		callees: .calltargets late;
		ld.global.u64 %rd, [table];
		{ .param .b32 p, q; st.param.b32 [p], 1; call (q), %rd, (p), signature; ld.param.b32 %r, [q]; }
		{ .param .b32 p, q; st.param.b32 [p], %r; call (q), %rd, (p), callees; ld.param.b32 %r, [q]; }
		{ .local .u32 table; st.local.u32 [table], %r; }
		st.global.u32 [counts1], %r;
		ld.param.u64 %rd, [where];
		ld.const.b32 %r, [%weights+12];
		st.global.b32 [%rd], %r;
	}
	.func (.param .b32 r) late(.param .b32 x) { .reg .b32 %t; ld.param.b32 %t, [x]; st.param.b32 [r], %t; ret; }
	.alias other_name, late;
	`
	result, err := gpuopt.Compile(t.Context(), diag.NewSource("lifted.mlir", liftToText(t, ptx)), gpuopt.Options{})
	if err != nil {
		t.Fatal(err)
	}
	flat := strings.Join(strings.Fields(result.PTX), " ")
	for _, want := range []string{
		".target sm_90, texmode_independent", "table[2] = {late, late};", "= generic(_weights)+4;", "0f7FC00001}};",
		".attribute(.managed) .u32 counts1;", "{filter_mode = nearest}", ".b8 dynamic[];", ".ptr .global .align 8 where_1",
		".maxntid 64 .minnctapersm 2", "[table_1]", "[where_1]", "(p_1), callees;", ".alias other_name, late;",
	} {
		if !strings.Contains(flat, want) {
			t.Errorf("there is no %q in\n%s", want, result.PTX)
		}
	}
	t.Run("ptxas", func(t *testing.T) {
		if err := testtool.Assemble(t, result.PTX); err != nil {
			t.Error(err)
		}
	})
}

func TestRareModulesComeBack(t *testing.T) {
	t.Parallel()
	const header = ".version 8.8 .target sm_90 .address_size 64 "
	const kernel = ".entry k(.param .u64 p) { .reg .b64 a; .reg .b32 r<4>; ld.param.u64 a, [p]; "
	for name, test := range map[string]struct{ ptx, want string }{
		"no address size": {".version 2.0 .target sm_20 " + kernel + "st.global.u32 [a], 1; }", ".version 2.0 .target sm_20 .entry"},
		"a call through a table": {
			header + ".func f() {} .global .u64 table[] = {f}; " + kernel + "call a, table; }", "call %rd0, table;",
		},
		"variables that point at each other": {
			header + ".extern .global .u64 x[1]; .global .u64 y = generic(x); .visible .global .u64 x[] = {generic(y)};" +
				".extern .global .u64 u; .visible .global .u64 v = u; .visible .global .u64 u = v;",
			"y = generic(x);",
		},
		"a vector stays by its type": {
			header + kernel + "sust.b.1d.v2.b32.trap [a, {r0}], {r1, r2}; }", "sust.b.1d.trap.v2.b32",
		},
		"a mask stays by its load, even an unused one": {
			header + kernel + `.pragma "used_bytes_mask 0xf"; ld.global.v2.u32 {r0, r1}, [a];
			ld.global.v2.u32 {r2, r3}, [a]; st.global.v2.u32 [a+8], {r2, r3}; }`,
			`.pragma "used_bytes_mask 0xf"; ld.global.v2.u32 {%r0, %r1}, [%rd0]; ld.global.v2.u32 {%r2, %r3}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := gpuopt.Compile(t.Context(), diag.NewSource("lifted.mlir", liftToText(t, test.ptx)), gpuopt.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if flat := strings.Join(strings.Fields(comments.ReplaceAllString(result.PTX, "")), " "); !strings.Contains(flat, test.want) {
				t.Errorf("there is no %q in\n%s", test.want, result.PTX)
			}
			if result.Target >= isa.SM75 {
				t.Run("ptxas", func(t *testing.T) {
					if err := testtool.Assemble(t, result.PTX); err != nil {
						t.Error(err)
					}
				})
			}
		})
	}
}

var comments = regexp.MustCompile(`//.*`)

func TestLimitsAreRefused(t *testing.T) {
	t.Parallel()
	var heads, latches strings.Builder
	const depth = 4000
	for i := range depth {
		fmt.Fprintf(&heads, "l%d: ", i)
		fmt.Fprintf(&latches, "@p bra l%d; ", depth-1-i)
	}
	for text, want := range map[string]string{
		".global .b8 x<40000>, y<40000>;":                                       "ranges of more than 65536 variables",
		".entry k() { .reg .pred p; " + heads.String() + latches.String() + "}": "nest too deep",
	} {
		tree, err := ptxasm.Parse(diag.NewSource("in.ptx", ".version 7.0 .target sm_75 "+text))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := lift.Module(tree); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %.200v, want %s", err, want)
		}
	}
}
