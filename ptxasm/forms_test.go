package ptxasm_test

import (
	"flag"
	"testing"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ptxforms/formgen"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var (
	allForms  = flag.Bool("all-forms", false, "have ptxas judge every form of the table, not a sample")
	formsSeed = flag.Uint64("forms-seed", 1, "seed of the generated instructions")
)

// validCases returns at most that many cases of each opcode, or all with -all-forms.
func validCases(t *testing.T, g *formgen.Generator, each int) []formgen.Case {
	var all []formgen.Case
	for opcode := range isa.Opcodes() {
		cases, err := g.Valid(opcode, 1)
		if err != nil || len(cases) == 0 {
			t.Fatalf("%s has %d cases: %v", opcode, len(cases), err)
		}
		if !*allForms {
			cases = g.Sample(cases, each)
		}
		all = append(all, cases...)
	}
	return all
}

func verifyCase(c formgen.Case) error {
	m, err := ptxasm.Parse(diag.NewSource("case.ptx", c.Module()))
	if err != nil {
		return err
	}
	return ptxasm.Verify(m)
}

func judge(t *testing.T, cases []formgen.Case) []string {
	verdicts, err := formgen.Judge(t.Context(), testtool.Need(t, "ptxas"), t.TempDir(), cases)
	if err != nil {
		t.Fatal(err)
	}
	return verdicts
}

// reordered returns the case as [ptxasm.JoinSuffix] spells it: modifiers first.
func reordered(t *testing.T, c formgen.Case) formgen.Case {
	in, err := ptxasm.ParseInstruction(c.Instruction())
	if err != nil {
		t.Fatalf("%s: %v", c, err)
	}
	c.Words = nil
	for word := range ptxasm.SuffixWords(ptxasm.JoinSuffix(ptxasm.SplitSuffix(in.Suffix))) {
		c.Words = append(c.Words, word)
	}
	return c
}

func everyForm(t *testing.T) []formgen.Case {
	g := formgen.New(*formsSeed)
	g.Undocumented = true
	var cases []formgen.Case
	for _, c := range validCases(t, g, 1<<20) {
		cases = append(cases, c, reordered(t, c))
	}
	return cases
}

func TestVerifyAcceptsEveryForm(t *testing.T) {
	for _, c := range everyForm(t) {
		if err := verifyCase(c); err != nil {
			t.Errorf("%s: %v", c, err)
		}
	}
}

func TestPtxasReadsEveryForm(t *testing.T) {
	cases := everyForm(t)
	for i, verdict := range judge(t, cases) {
		if verdict != "" && verdict != formgen.Crashed {
			t.Errorf("%s: %s", cases[i], verdict)
		}
	}
}

// Some mistakes show only when ptxas generates code, which takes a run for each case.
func TestPtxasAssemblesForms(t *testing.T) {
	testtool.Need(t, "ptxas")
	g := formgen.New(*formsSeed)
	cases := validCases(t, g, 1)
	if !*allForms {
		cases = g.Sample(cases, 40)
	}
	for _, c := range cases {
		if err := testtool.Assemble(t, c.Module()); err != nil {
			t.Errorf("%s: %v", c, err)
		}
	}
}

// The generator writes each form in one way. Libraries and compilers have others.
func TestOtherWaysToWriteAForm(t *testing.T) {
	const fragments = "{%f0, %f1, %f2, %f3}, {%r0, %r1}, {%r2, %r3}, {%f0, %f1, %f2, %f3}"
	for instruction, valid := range map[string]bool{
		"mma.sp.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 " + fragments + ", {%r4}, 0;":       true,
		"mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%r0, _}, {%r1, 0}, {%r2}, {%r3, %r4};": true,
		"mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%r0, %r1}, {%r1, %r2}, {%r2}, {0, 0};": false,
		"ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%r0, _}, [tile];":                              true,
		"mbarrier.arrive.release.cta.noComplete.shared.b64 %rd0, [tile], 1;":                      true,
		"cvt.rna.tf32.f32 %r0, 0f3F800000;":                                                       true,
		"cvt.rn.bf16.f32 %r0, %f0;":                                                               false,
		"st.global.u64 [%rd0], idle;":                                                             true,
		"mov.b64 {%r0, %r1}, heap;":                                                               true,
		"tex.1d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [picture, {%f4}], %r0;":                          true,
		"shfl.sync.idx.b32 %r0, %r1, 0, 31, %f0;":                                                 false,
		"dp2a.u32.u32.lo %r0, %r1, %r2, %r3;":                                                     false,
		"cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%rd0+128, {%r0}], [tile];":        false,
	} {
		t.Run(instruction, func(t *testing.T) {
			text := formgen.Module(isa.SM90, 80, instruction)
			if err := ptxasm.Verify(parse(t, text)); valid != (err == nil) {
				t.Errorf("valid is %t, but Verify says %v", valid, err)
			}
			t.Run("ptxas", func(t *testing.T) {
				if err := testtool.Assemble(t, text); valid != (err == nil) {
					t.Errorf("valid is %t, but ptxas says %v", valid, err)
				}
			})
		})
	}
}

// ptxas has holes, such as modifiers that it ignores and a constant as a video
// instruction's result, so the verdicts on near misses cannot all agree.
func TestNearMissesAgreeWithPtxas(t *testing.T) {
	const missesOfEach, leastRejected, leastAccepted = 4, 0.99, 0.96
	g := formgen.New(*formsSeed)
	var cases []formgen.Case
	for _, c := range validCases(t, g, 8) {
		for range missesOfEach {
			cases = append(cases, g.NearMiss(c))
		}
	}
	total, agreed := map[bool]float64{}, map[bool]float64{}
	for i, verdict := range judge(t, cases) {
		if verdict == formgen.Crashed {
			continue
		}
		valid, err := verdict == "", verifyCase(cases[i])
		if valid && err != nil {
			valid = testtool.Assemble(t, cases[i].Module()) == nil
		}
		if total[valid]++; valid == (err == nil) {
			agreed[valid]++
		} else {
			t.Logf("%.200s\n\tptxas: %q\n\tVerify: %q", cases[i], verdict, messages(err))
		}
	}
	t.Logf("accepted %v of %v valid, rejected %v of %v invalid", agreed[true], total[true], agreed[false], total[false])
	if agreed[false] < leastRejected*total[false] || agreed[true] < leastAccepted*total[true] {
		t.Error("too many verdicts differ")
	}
}
