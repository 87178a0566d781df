package kernelgen_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
)

// A miscompile is a fault that is planted in the IR before the passes, or in the PTX after them.
type miscompile struct {
	name     string
	inIR     func(op *ir.Operation)
	then     []pass.Pass
	old, new string
}

var miscompiles = []miscompile{
	{name: "pointers never alias", inIR: func(op *ir.Operation) { promiseOfPointers(op, "restrict", ir.Flag{}) }},
	{name: "pointers are aligned", inIR: func(op *ir.Operation) { promiseOfPointers(op, "align", builtin.IntAttr(16)) }},
	{name: "a range is short by one", inIR: func(op *ir.Operation) {
		if bound, ok := op.Attr("at_most").(builtin.IntAttr); ok && bound > 0 {
			op.SetAttr("at_most", bound-1)
		}
	}},
	{name: "no_fuse is lost", inIR: func(op *ir.Operation) { op.SetAttr("no_fuse", nil) }, then: []pass.Pass{gpupass.Fuse()}},
	{name: "syncs are dropped", inIR: func(op *ir.Operation) {
		if op.Def() == gpu.DefSync {
			op.Erase()
		}
	}},
	{name: "an index is widened before its sum wraps", inIR: widenEarly},
	{name: "every load may be cached", old: "ld.global.u", new: "ld.global.nc.u"},
	{name: "a 64-bit shift loses the sign", old: "shr.s64", new: "shr.u64"},
	{name: "a magic product is unsigned", old: "mul.hi.s32", new: "mul.hi.u32"},
	{name: "NaN compares equal", old: "setp.neu.", new: "setp.ne."},
	{name: "a float is rounded, not truncated", old: "cvt.rzi.", new: "cvt.rni."},
}

func promiseOfPointers(op *ir.Operation, name string, value ir.Attribute) {
	if op.Def() != gpu.DefKernel {
		return
	}
	for i, param := range op.Region(0).Params() {
		if _, ok := param.Type().(gpu.PtrType); ok {
			op.Region(0).Entry().SetArgAttr(i, name, value)
		}
	}
}

func widenEarly(op *ir.Operation) {
	last := op.NumOperands() - 1
	if op.Def() != gpu.DefOffset && op.Def() != gpu.DefLoad {
		return
	}
	if sum, ok := op.Operand(last).Op().Handle().(gpu.AddOp); ok {
		var b ir.Builder
		b.Before(op)
		op.SetOperand(last, gpu.Add(&b, gpu.Cast(&b, sum.LHS(), builtin.I64), gpu.Cast(&b, sum.RHS(), builtin.I64)))
	}
}

// planted returns -O2 with the fault.
func (m miscompile) planted(seed uint64) build {
	b := atLevel(seed, gpuopt.O2)
	if m.inIR == nil {
		b.rewrite = func(ptx string) string { return strings.ReplaceAll(ptx, m.old, m.new) }
		return b
	}
	b.passes = slices.Insert(slices.Concat(m.then, b.passes), 0, pass.Pass{Name: "miscompile", Run: func(_ *pass.Context, module *ir.Operation) error {
		for op := range module.Walk() {
			m.inIR(op)
		}
		return nil
	}})
	return b
}

// firstCatch returns the first seed that shows a fault, and how far its case gets.
func firstCatch(t *testing.T, m miscompile) (seed uint64, c *kernelgen.Case, reached stage) {
	t.Helper()
	const maxSeed = 2000
	for seed = 1; seed <= maxSeed; seed++ {
		c = generate(t, seed)
		if _, reached, _ = m.planted(seed).check(t.Context(), c); reached == passed {
			continue
		}
		if _, _, err := atLevel(seed, gpuopt.O2).check(t.Context(), c); err != nil || reached == compiling {
			t.Fatalf("seed %d %s, but not because of what was planted: %v", seed, reached, err)
		}
		return seed, c, reached
	}
	t.Fatalf("%d kernels do not show the fault", maxSeed)
	return 0, nil, passed
}

func TestMiscompilesAreCaught(t *testing.T) {
	for _, m := range miscompiles {
		t.Run(m.name, func(t *testing.T) {
			seed, _, reached := firstCatch(t, m)
			t.Logf("seed %d %s", seed, reached)
		})
	}
}

func TestFailureIsReduced(t *testing.T) {
	m := miscompile{old: "mul.hi.s32", new: "mul.hi.u32"}
	seed, c, reached := firstCatch(t, m)
	report := m.planted(seed).report(t.Context(), seed, c, reached)
	ops := strings.Count(report, " = gpu.")
	if !strings.HasPrefix(report, fmt.Sprintf("seed %d ", seed)) || !regexp.MustCompile(`gpu\.(div|rem|mul_hi) `).MatchString(report) || ops > 25 {
		t.Errorf("want the seed and a few ops around a division, but got %d ops:\n%s", ops, report)
	}
}
