package convert_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/parser"
	"github.com/gpuopt/gpuopt/pass/convert"
	"github.com/gpuopt/gpuopt/printer"
)

// unpack splits each pair of i32 into its lanes, and drops each !toy.unit.
var unpack = convert.Lowering{
	Dialect: "toy",
	Types: func(t ir.Type) ([]ir.Type, error) {
		switch t {
		case gpu.Vec(builtin.I32, 2):
			return []ir.Type{builtin.I32, builtin.I32}, nil
		case ir.OpaqueType{Name: "toy.unit"}:
			return nil, nil
		}
		return []ir.Type{t}, nil
	},
	Rules: []convert.Rule{
		convert.For(func(c *convert.Converter, op gpu.VectorOp) error {
			c.Replace(op.Output(), c.Value(op.Operand(0)), c.Value(op.Operand(1)))
			return nil
		}),
		convert.For(func(c *convert.Converter, op gpu.ExtractOp) error {
			c.Replace(op.Output(), c.Values(op.Vector())[op.Index()])
			return nil
		}),
	},
}

func lower(t *testing.T, text string) (before, after *ir.Operation, err error) {
	t.Helper()
	registry, err := ir.NewRegistry(gpuopt.Dialects()...)
	if err != nil {
		t.Fatal(err)
	}
	text = strings.ReplaceAll(text, "PAIR", "!gpu.vec<i32, 2>")
	if before, err = parser.Parse(diag.NewSource("k.mlir", text), registry, parser.Options{AllowUnregistered: true}); err != nil {
		t.Fatal(err)
	}
	after = before.Clone()
	if err = convert.Lower(after, unpack); err == nil {
		err = ir.Verify(after)
	}
	return before, after, err
}

const everyWayToPassAValue = `
gpu.func @stir [type = (PAIR, i32) -> (i32, PAIR)] {
^entry(%p: PAIR, %n: i32):
	%x = gpu.extract (%p) [index = 0]
	%y = gpu.extract (%p) [index = 1]
	%sum = gpu.add (%x, %n)
	%product = gpu.mul (%sum, %y)
	%q = gpu.vector (%product, %sum)
	%less = gpu.lt (%x, %y)
	gpu.cond_br (%less) [^done(%q, %x), ^other(%p)]
^other(%r: PAIR):
	%same = gpu.eq (%x, %y)
	%s = gpu.select (%same, %r, %q)
	gpu.br [^done(%s, %y)]
^done(%out: PAIR, %m: i32):
	gpu.return (%m, %out)
}
gpu.kernel @k {
^entry(%data: !gpu.ptr<i32, global>):
	%t = gpu.builtin [which = unit_pos_x] : i32
	%one = gpu.constant [value = 1] : i32
	%five = gpu.constant [value = 5] : i32
	%start = gpu.vector (%t, %five)
	%a, %count = gpu.for (%one, %t, %one, %start, %one) {
	^body(%i: i32, %p: PAIR, %n: i32):
		%m, %q = gpu.call (%p, %n) [callee = @stir] : i32, PAIR
		gpu.yield (%q, %m)
	}
	%few = gpu.lt (%t, %five)
	%b = gpu.if (%few) : PAIR { gpu.yield (%start) } { gpu.yield (%a) }
	%c = gpu.switch (%t) [cases = [2]] : PAIR { gpu.yield (%a) } { gpu.yield (%b) }
	%d, %last = gpu.while (%t, %c) : PAIR, i32 {
	^test(%n: i32, %p: PAIR):
		%more = gpu.gt (%n, %five)
		gpu.condition (%more, %p, %n)
	} {
	^body(%p: PAIR, %n: i32):
		%m, %q = gpu.call (%p, %count) [callee = @stir] : i32, PAIR
		%next = gpu.sub (%n, %five)
		gpu.yield (%next, %q)
	}
	%x = gpu.extract (%d) [index = 0]
	%y = gpu.extract (%d) [index = 1]
	%mixed = gpu.fma (%x, %last, %y)
	gpu.store (%mixed, %data, %t)
}`

func TestOpsThatPassValuesOnNeedNoRule(t *testing.T) {
	before, after, err := lower(t, everyWayToPassAValue)
	if text := printer.String(after); err != nil || strings.Contains(text, "gpu.vec") {
		t.Fatalf("%v\n%s", err, text)
	}
	run := func(module *ir.Operation) []int32 {
		compiled, err := gpuopt.CompileModule(t.Context(), module, gpuopt.Options{})
		if err != nil {
			t.Fatal(err)
		}
		d := devicetest.Open(t)
		data := devicetest.Alloc[int32](t, d, 16)
		devicetest.Launch(t, devicetest.Kernel(t, d, compiled.PTX, "k"), device.LaunchOptions{Block: device.Dim{16}}, data)
		return devicetest.Read(t, data)
	}
	if diff := cmp.Diff(run(before), run(after)); diff != "" {
		t.Errorf("the results differ (-before +after):\n%s", diff)
	}
}

func TestWhatALoweringKeepsAndRefuses(t *testing.T) {
	const kernel = "gpu.kernel @k { ^entry(%u: !toy.unit, %p: PAIR, %out: !gpu.ptr<PAIR, global> [restrict]):\n"
	for body, want := range map[string]string{
		"":                     "^entry(%p_0: i32, %p_1: i32, %out: !gpu.ptr<!gpu.vec<i32, 2>, global> [restrict]):",
		"gpu.store (%p, %out)": "k.mlir:2:1: error: gpu.store has no rule, and cannot have (i32, i32) in the place of !gpu.vec<i32, 2>",
		"%q = gpu.load (%out)": "k.mlir:2:6: error: gpu.load has no rule",
		"other.op (%p)":        "k.mlir:2:1: error: other.op has no rule",
		"toy.op (%p)":          "k.mlir:2:1: error: toy.op is left over",

		"%q = gpu.alloc [space = local, type = PAIR]": "k.mlir:2:6: error: gpu.alloc cannot have its type converted",
	} {
		_, after, err := lower(t, kernel+body+" gpu.return }")
		got := printer.String(after)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}
