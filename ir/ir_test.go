package ir_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/printer"
)

func Example() {
	module, b := builtin.NewModule("demo")
	gpu.Kernel(b, "double", func() {
		data := gpu.Param(b, "data", gpu.Ptr(builtin.F32, gpu.SpaceGlobal))
		i := gpu.Builtin(b, gpu.PositionAbsolutePosX).SetName("i")
		x := gpu.Load(b, data, i)
		gpu.Store(b, gpu.Add(b, x, x), data, i)
	})
	if err := ir.Verify(module); err != nil {
		fmt.Println(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// builtin.module @demo {
	//   gpu.kernel @double {
	//   ^entry(%data: !gpu.ptr<f32, global>):
	//     %i = gpu.builtin [which = absolute_pos_x] : u32
	//     %0 = gpu.load (%data, %i) : f32
	//     %1 = gpu.add (%0, %0) : f32
	//     gpu.store (%1, %data, %i)
	//     gpu.return
	//   }
	// }
}

const diamond = `gpu.func @f [type = (bool, i32) -> (i32)] {
^entry(%c: bool, %x: i32):
	gpu.cond_br (%c) [^left, ^right]
^join(%y: i32):
	%sum = gpu.add (%y, %x)
	gpu.return (%sum)
^left:
	%minus = gpu.neg (%x)
	gpu.if (%c) { %inner = gpu.abs (%minus) }
	gpu.br [^join(%minus)]
^right:
	gpu.br [^join(%x)]
}`

func parse(t *testing.T, text string) *ir.Operation {
	t.Helper()
	module, err := gpuopt.Parse(diag.NewSource("test.mlir", text))
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func result(t *testing.T, root *ir.Operation, name string) *ir.Value {
	t.Helper()
	for op := range root.Walk() {
		if v := op.Result(0); v != nil && v.Name() == name {
			return v
		}
	}
	t.Fatalf("there is no %%%s", name)
	return nil
}

func users(v *ir.Value) (names []string) {
	for use := range v.Uses() {
		names = append(names, use.User().Name())
	}
	return slices.Sorted(slices.Values(names))
}

func TestUseLists(t *testing.T) {
	module := parse(t, diamond)
	minus := result(t, module, "minus")
	x := minus.Op().Operand(0)
	if diff := cmp.Diff([]string{"gpu.abs", "gpu.br"}, users(minus)); diff != "" {
		t.Error(diff)
	}
	minus.ReplaceUses(x)
	minus.Op().Erase()
	if diff := cmp.Diff([]string{"gpu.abs", "gpu.add", "gpu.br", "gpu.br"}, users(x)); diff != "" || minus.IsUsed() {
		t.Error(diff)
	}
	if err := ir.Verify(module); err != nil {
		t.Error(err)
	}
}

func TestCloneIsEqualAndApart(t *testing.T) {
	module := parse(t, diamond)
	before := printer.String(module)
	clone := module.Clone()
	if got := printer.String(clone); got != before || clone.Fingerprint() != module.Fingerprint() {
		t.Fatalf("the clone is\n%s", got)
	}
	inner := result(t, clone, "inner").Op()
	inner.SetAttr("my.note", builtin.IntAttr(1))
	inner.Parent().Erase()
	if err := ir.Verify(clone); err != nil || printer.String(module) != before {
		t.Errorf("changing the clone changed the module, or gave %v", err)
	}
}

func TestDominance(t *testing.T) {
	module := parse(t, diamond)
	minus, inner, sum := result(t, module, "minus"), result(t, module, "inner"), result(t, module, "sum")
	var d ir.Dominance
	for name, test := range map[string]struct {
		value *ir.Value
		user  *ir.Operation
		want  bool
	}{
		"into a nested region":  {minus, inner.Op(), true},
		"out of one":            {inner, minus.Block().Last(), false},
		"past a join":           {minus, sum.Op(), false},
		"itself":                {minus, minus.Op(), false},
		"a parameter":           {minus.Op().Operand(0), sum.Op(), true},
		"an argument elsewhere": {sum.Op().Operand(0), minus.Op(), false},
	} {
		if got := d.Dominates(test.value, test.user); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
	region := sum.Block().Region()
	if cfg := d.CFG(region); cfg.ImmediateDominator(sum.Block()) != region.Entry() || len(cfg.Edges(sum.Block())) != 2 {
		t.Error("the join is not below the entry, with two predecessors")
	}
}

func TestFingerprint(t *testing.T) {
	base := parse(t, diamond).Fingerprint()
	// It is written out, because it must be the same in every process and release.
	if want := "fb23e22265fe4336f86b824329f4bc3e7a88957708adcbff6794b21c62afc6f0"; base.String() != want {
		t.Errorf("the fingerprint is %v, want %s", base, want)
	}
	if renamed := strings.NewReplacer("%minus", "%m", "^left", "^l", "\t", "\n  ").Replace(diamond); parse(t, renamed).Fingerprint() != base {
		t.Error("names or locations changed the fingerprint")
	}
	for _, change := range [][2]string{
		{"@f", "@g"}, {"gpu.neg", "gpu.not"}, {"i32", "u32"}, {"(%y, %x)", "(%x, %y)"}, {"[^left, ^right]", "[^right, ^left]"},
		{"^join(%minus)", "^join(%x)"}, {"-> (i32)", "-> (i32), public"}, {"%x: i32", "%x: i32 [my.note]"}, {"(%minus) }", "(%minus) } {}"},
	} {
		if parse(t, strings.ReplaceAll(diamond, change[0], change[1])).Fingerprint() == base {
			t.Errorf("changing %s to %s kept the fingerprint", change[0], change[1])
		}
	}
}

func TestListsCompareByContent(t *testing.T) {
	for n := range 70 {
		elements := make([]int, n)
		for i := range elements {
			elements[i] = i % 7
		}
		list := ir.NewList(elements...)
		if diff := cmp.Diff(elements, list.Slice()); diff != "" {
			t.Fatal(diff)
		}
		if list != ir.NewList(slices.Clone(elements)...) || list == ir.NewList(append(slices.Clone(elements), 0)...) {
			t.Fatalf("a list of %d compares wrongly", n)
		}
		for i := range elements {
			changed := slices.Clone(elements)
			if changed[i]++; list == ir.NewList(changed...) {
				t.Fatalf("element %d of %d does not count", i, n)
			}
		}
	}
}

func TestMovedOpsKeepTablesRight(t *testing.T) {
	module := parse(t, "gpu.kernel @a { %x = gpu.constant [value = 1] : i32 } gpu.kernel @b { %y = gpu.constant [value = 2] : i32 }")
	x, y := result(t, module, "x"), result(t, module, "y")
	x.Op().MoveBefore(y.Op())
	var table ir.Table[*ir.Value, string]
	table.Set(x, "x")
	table.Set(y, "y")
	if table.Get(x) != "x" || ir.Verify(module) != nil {
		t.Error("the two values share an ID")
	}
}

// Whatever a builder is given, the mistake comes out of Verify as an error.
func TestVerifyReportsWhatWasBuiltWrongly(t *testing.T) {
	for want, build := range map[string]func(b *ir.Builder, x *ir.Value){
		"gpu.add has a nil operand":           func(b *ir.Builder, x *ir.Value) { gpu.Neg(b, gpu.Add(b, nil, x)) },
		"gpu.load needs ptr to be a pointer":  func(b *ir.Builder, x *ir.Value) { gpu.Neg(b, gpu.Load(b, x)) },
		"gpu.cast needs a type for its resul": func(b *ir.Builder, x *ir.Value) { gpu.Cast(b, x, nil) },
		"a vector has 2, 4, 8 or 16 lanes":    func(b *ir.Builder, x *ir.Value) { gpu.Splat(b, x, gpu.Vec(builtin.I32, 3)) },
		"9 is no sync scope":                  func(b *ir.Builder, _ *ir.Value) { gpu.Sync(b, 9) },
		"needs the attribute value":           func(b *ir.Builder, _ *ir.Value) { gpu.Constant(b, nil) },
		"a block that is not in its region":   func(b *ir.Builder, _ *ir.Value) { gpu.Br(b, ir.To(nil)) },
		"erased or never defined": func(b *ir.Builder, x *ir.Value) {
			gone := gpu.Neg(b, x)
			gpu.Abs(b, gone)
			gone.Op().Erase()
		},
		"from outside the enclosing gpu.kernel": func(b *ir.Builder, x *ir.Value) {
			gpu.Kernel(ir.NewBuilder(b.Block().Region().Op().Block()), "other", nil)
			other := b.Block().Region().Op().Next()
			b.In(other.Region(0).Entry(), func() { gpu.Neg(b, x).Op().MoveBefore(b.Block().First()) })
		},
		"nests regions more than 1000 deep": func(b *ir.Builder, x *ir.Value) {
			var nest func()
			depth, truth := 0, gpu.Eq(b, x, x)
			nest = func() {
				if depth++; depth <= ir.MaxNesting {
					gpu.If(b, truth, nest)
				}
			}
			nest()
		},
	} {
		module, b := builtin.NewModule("")
		b.SetLocation(ir.LocationFrom(diag.Position{File: "model.go", Line: 7, Column: 2}))
		gpu.Kernel(b, "k", func() { build(b, gpu.Param(b, "x", builtin.I32)) })
		errs := diag.ListOf(ir.Verify(module))
		if len(errs) != 1 || !strings.Contains(errs[0].Message, want) || errs[0].Position.File != "model.go" {
			t.Errorf("want one error with %q, got:\n%v", want, errs)
		}
		if text := printer.String(module); !strings.HasPrefix(text, "builtin.module") {
			t.Errorf("the invalid IR prints as %s", text)
		}
	}
}

type sliceType []int

func (sliceType) TypeName() string                  { return "toy.slice" }
func (sliceType) Print(*ir.Writer)                  {}
func (sliceType) Parse(*ir.Reader) (ir.Type, error) { return nil, nil }

func TestRegistryRefuses(t *testing.T) {
	for want, dialects := range map[string][]*ir.Dialect{
		"needs one default dialect": {gpu.Dialect()},
		"registered twice":          {builtin.Dialect(), gpu.Dialect(), gpu.Dialect()},
		`must start with "toy."`:    {builtin.Dialect(), {Name: "toy", Ops: []*ir.OpDef{{Name: "other.op"}}}},
		"must be comparable":        {builtin.Dialect(), {Name: "toy", Types: []ir.ParsableType{sliceType{}}}},
	} {
		if _, err := ir.NewRegistry(dialects...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
}
