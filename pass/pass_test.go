package pass_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/convert"
	"github.com/gpuopt/gpuopt/pass/rewrite"
	"github.com/gpuopt/gpuopt/printer"
)

const twoFunctions = `
gpu.func @f [type = (i32) -> (i32)] { ^entry(%x: i32): %y = gpu.neg (%x) gpu.return (%y) }
gpu.kernel @k { gpu.sync [scope = cube] }`

func parse() *ir.Operation {
	module, err := gpuopt.Parse(diag.NewSource("test.mlir", twoFunctions))
	if err != nil {
		panic(err)
	}
	return module
}

func ExampleNested() {
	greet := pass.Pass{Name: "greet", Run: func(c *pass.Context, op *ir.Operation) error {
		fmt.Println("hello,", op.Symbol())
		c.Unchanged()
		return nil
	}}
	err := pass.Run(context.Background(), parse(), []pass.Pass{pass.Nested("gpu.kernel", greet), pass.Nested(pass.AnyOp, greet)}, pass.Options{})
	fmt.Println(err)
	// Output:
	// hello, k
	// hello, f
	// hello, k
	// <nil>
}

func TestAnalysesAreCachedUntilAPassChangesTheIR(t *testing.T) {
	computed := 0
	counter := &pass.Analysis[int]{Compute: func(*pass.Context, *ir.Operation) int { computed++; return computed }}
	var seen []int
	asking := func(then func(*pass.Context)) pass.Pass {
		return pass.Pass{Name: "ask", Run: func(c *pass.Context, op *ir.Operation) error {
			seen = append(seen, counter.Of(c, op))
			then(c)
			return nil
		}}
	}
	changes := asking(pass.Dominance.Preserve)
	err := pass.Run(t.Context(), parse(), []pass.Pass{asking((*pass.Context).Unchanged), asking(counter.Preserve), changes, changes}, pass.Options{})
	if got := fmt.Sprint(seen); err != nil || got != "[1 1 1 2]" {
		t.Errorf("the passes saw %s, %v", got, err)
	}
}

func TestAFaultyPassIsNamed(t *testing.T) {
	for want, run := range map[string]func(op *ir.Operation){
		"found after the pass faulty":         func(op *ir.Operation) { op.Region(0).Entry().Last().Erase() },
		"internal error while running faulty": func(*ir.Operation) { panic("oops") },
	} {
		faulty := pass.Pass{Name: "faulty", Run: func(_ *pass.Context, op *ir.Operation) error { run(op); return nil }}
		err := pass.Run(t.Context(), parse(), []pass.Pass{pass.Nested("gpu.func", faulty)}, pass.Options{VerifyEach: true})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
}

func rewriteTo(root *ir.OpDef, build func(*ir.Builder, *ir.Value) *ir.Value) ir.Pattern {
	return ir.Pattern{Root: root, Rewrite: func(rw *ir.Rewriter, op *ir.Operation) bool {
		rw.Replace(op, build(&rw.Builder, op.Operand(0)))
		return true
	}}
}

func TestPatternsApplyToWhatPatternsBuild(t *testing.T) {
	module := parse()
	patterns := []ir.Pattern{rewriteTo(gpu.DefAbs, gpu.Not), rewriteTo(gpu.DefNeg, gpu.Abs)}
	changed, err := rewrite.Apply(t.Context(), module, rewrite.Options{Patterns: patterns})
	if text := printer.String(module); !changed || err != nil || !strings.Contains(text, "%y = gpu.not (%x)") {
		t.Errorf("got %v, %v:\n%s", changed, err, text)
	}
	_, err = rewrite.Apply(t.Context(), module, rewrite.Options{Patterns: append(patterns, rewriteTo(gpu.DefNot, gpu.Neg))})
	if err == nil || !strings.Contains(err.Error(), "undo each other") {
		t.Errorf("endless patterns gave %v", err)
	}
}

func TestConversion(t *testing.T) {
	negToSub := func(c *convert.Converter, op *ir.Operation) error {
		x := c.Value(op.Operand(0))
		c.Replace(op.Result(0), gpu.Sub(&c.Builder, gpu.Int(&c.Builder, gpu.LaneType(x.Type()), 0), x))
		return nil
	}
	for illegal, want := range map[*ir.OpDef]string{
		gpu.DefNeg:  "%y = gpu.sub (%0, %x) : i32\n    gpu.return (%y)",
		gpu.DefSync: "test.mlir:3:17: error: gpu.sync is left over",
		gpu.DefSub:  "test.mlir:2:61: error: gpu.sub is left over",
	} {
		module := parse()
		err := convert.Apply(module, convert.Conversion{
			Pattern: func(op *ir.Operation) convert.Pattern {
				return map[*ir.OpDef]convert.Pattern{gpu.DefNeg: negToSub}[op.Def()]
			},
			IsLegal: func(op *ir.Operation) bool { return op.Def() != illegal },
		})
		if err == nil {
			err = ir.Verify(module)
		}
		if got := fmt.Sprint(err, printer.String(module)); !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}
