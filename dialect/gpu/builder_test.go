package gpu_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/printer"
)

// Each mistake is written on one line, which is where its one error must be.
func TestMistakesAreReportedAtTheirLineOfGo(t *testing.T) {
	type value = *ir.Value
	for want, build := range map[string]func(b *ir.Builder, x value){
		"gpu.add has a nil operand":        func(b *ir.Builder, x value) { gpu.Neg(b, gpu.Add(b, x, nil).SetName("sum")) },
		"needs rhs to have the type of":    func(b *ir.Builder, x value) { gpu.Add(b, x, gpu.Float(b, builtin.F32, 1)) },
		"needs condition to be a bool":     func(b *ir.Builder, x value) { gpu.If(b, x, nil) },
		"gpu.for has a nil operand":        func(b *ir.Builder, x value) { gpu.ForEach(b, x, nil, x, func(value) {}) },
		"gives (), but this gpu.for needs": func(b *ir.Builder, x value) { gpu.For(b, x, x, x, []value{x}, nil) },
		"gpu.condition needs at least 1":   func(b *ir.Builder, _ value) { gpu.While(b, nil, nil, nil) },
		"gpu.neg has a nil operand":        func(b *ir.Builder, x value) { gpu.Neg(b, gpu.If(b, gpu.Eq(b, x, x), nil).Result(0).With(gpu.Approx())) },
		"gpu.neg has no attribute approx":  func(b *ir.Builder, x value) { gpu.Neg(b, x).With(gpu.Approx()) },
		"restrict is for pointers":         func(b *ir.Builder, _ value) { gpu.Param(b, "y", builtin.F32).With(gpu.Restrict()) },
		"has a bad type: the type is nil":  func(b *ir.Builder, _ value) { gpu.Param(b, "y", nil) },
		"none of the scalar types":         func(b *ir.Builder, _ value) { gpu.Int(b, 0, 1) },
		"an integer of 32 or 64 bits":      func(b *ir.Builder, _ value) { gpu.BuiltinAs(b, gpu.PositionUnitPos, builtin.F32) },
		"must stand directly in builtin":   func(b *ir.Builder, _ value) { gpu.Func(b, "", builtin.Signature{}, nil).SetSymbol("f") },
		"does not dominate":                func(b *ir.Builder, x value) { gpu.If(b, gpu.Eq(b, x, x), func() { x = gpu.Neg(b, x) }); gpu.Abs(b, x) },
	} {
		module, b := builtin.NewModule("")
		gpu.Kernel(b, "k", func() { build(b, gpu.Param(b, "x", builtin.I32)) })
		function := runtime.FuncForPC(reflect.ValueOf(build).Pointer())
		file, line := function.FileLine(function.Entry())
		errs := diag.ListOf(ir.Verify(module))
		if len(errs) == 0 || !strings.Contains(errs.Error(), want) || errs[0].Position != (diag.Position{File: file, Line: line}) {
			t.Errorf("want an error at line %d with %q, got:\n%v", line, want, errs)
		}
	}
}

func TestOnlyAKernelDeclaresParameters(t *testing.T) {
	module, b := builtin.NewModule("")
	gpu.Func(b, "f", builtin.Signature{}, func([]*ir.Value) []*ir.Value {
		gpu.Neg(b, gpu.Param(b, "x", builtin.I32))
		return nil
	})
	errs := diag.ListOf(ir.Verify(module))
	if len(errs) != 1 || errs[0].Message != `the parameter "x" is declared outside any gpu.kernel` || !errs[0].Position.IsValid() {
		t.Errorf("got %v", errs)
	}
}

func TestABodyMayAssignToWhatItCarries(t *testing.T) {
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "k", func() {
		x := gpu.Param(b, "x", builtin.I32)
		negate := func(carried []*ir.Value) []*ir.Value {
			carried[0] = gpu.Neg(b, carried[0])
			return carried
		}
		gpu.For(b, x, x, x, []*ir.Value{x}, func(_ *ir.Value, carried []*ir.Value) []*ir.Value { return negate(carried) })
		gpu.While(b, []*ir.Value{x}, func(carried []*ir.Value) *ir.Value { return gpu.Lt(b, x, carried[0]) }, negate)
	})
	if err := ir.Verify(module); err != nil {
		t.Error(err)
	}
}

// handWritten lists the builders that do more than call [ir.Builder.Create].
var handWritten = []any{
	gpu.Kernel, gpu.Param, gpu.Func, gpu.If, gpu.IfElse, gpu.Switch, gpu.For, gpu.ForEach, gpu.While,
	gpu.Int, gpu.Float, gpu.BuiltinAs, gpu.FragmentUnpack, gpu.LoadTiles, gpu.TmaLoadIm2col, gpu.Br, gpu.CondBr,
}

var anyTypes = []ir.Type{
	nil, builtin.Bool, builtin.I32, builtin.U32, builtin.F32, builtin.ScalarType(0), builtin.ScalarType(99),
	gpu.Vec(builtin.F32, 4), gpu.Vec(0, 4), gpu.Vec(builtin.I8, -1), gpu.Array(builtin.I32, 2, 3), gpu.Array(nil, -1),
	gpu.Ptr(builtin.F32, gpu.SpaceGlobal), gpu.Ptr(builtin.I32, gpu.SpaceShared), gpu.Ptr(nil, 9), gpu.Ptr(gpu.BarrierType{}, gpu.SpaceShared),
	gpu.FragmentType{}, gpu.BarrierType{}, gpu.TokenType{}, gpu.TensorMapType{Rank: -1}, gpu.TensorMapType{Elem: builtin.F32, Rank: 1},
}

// A vandal calls builders with whatever Go's types allow.
type vandal struct {
	*rand.Rand
	b      *ir.Builder
	values []*ir.Value
	depth  int
}

func pick[T any](v *vandal, choices ...T) T { return choices[v.IntN(len(choices))] }

func (v *vandal) some(t reflect.Type) reflect.Value {
	made := reflect.New(t).Elem()
	switch at := made.Addr().Interface().(type) {
	case **ir.Builder:
		*at = v.b
	case **ir.Value:
		*at = pick(v, v.values...)
	case *ir.Type:
		*at = pick(v, anyTypes...)
	case *ir.Attribute:
		*at = pick(v, nil, gpu.Literal(pick(v, anyTypes...), builtin.ScalarFromInt(builtin.I32, 1)))
	case *ir.Target:
		*at = ir.To(pick(v, nil, v.b.Block()), some[[]*ir.Value](v)...)
	case *builtin.Signature:
		*at = builtin.NewSignature(some[[]ir.Type](v), some[[]ir.Type](v))
	default:
		v.fill(made)
	}
	return made
}

func some[T any](v *vandal) T {
	made, _ := reflect.TypeAssert[T](v.some(reflect.TypeFor[T]()))
	return made
}

func (v *vandal) fill(made reflect.Value) {
	number := pick[int64](v, 0, 1, 2, 4, 11, -1, math.MaxInt64)
	switch t := made.Type(); {
	case made.CanInt():
		made.SetInt(number)
	case made.CanUint():
		made.SetUint(uint64(number))
	case t.Kind() == reflect.String:
		made.SetString(pick(v, "", "k", "%d \x00"))
	case t.Kind() == reflect.Slice:
		for range v.IntN(3) {
			made.Set(reflect.Append(made, v.some(t.Elem())))
		}
	case t == reflect.TypeFor[builtin.TypeAttr]():
		made.Field(0).Set(v.some(t.Field(0).Type))
	case t.Kind() == reflect.Func && v.depth < 2 && v.IntN(4) > 0:
		made.Set(reflect.MakeFunc(t, func([]reflect.Value) (results []reflect.Value) {
			v.depth++
			v.callHandWritten()
			v.depth--
			for result := range t.Outs() {
				results = append(results, v.some(result))
			}
			return results
		}))
	}
}

func (v *vandal) callHandWritten() {
	builder := reflect.ValueOf(pick(v, handWritten...))
	var args []reflect.Value
	for t := range builder.Type().Ins() {
		args = append(args, v.some(t))
	}
	if value, ok := reflect.TypeAssert[*ir.Value](builder.Call(args)[0]); ok {
		v.values = append(v.values, value)
	}
}

// create does what the generated builder of an op does.
func (v *vandal) create(def *ir.OpDef) {
	var operands []*ir.Value
	var results []ir.Type
	var attrs []ir.NamedAttr
	count := func(value ir.ValueDef) int { return map[bool]int{false: 1, true: v.IntN(3)}[value.Variadic] }
	for _, operand := range def.Operands {
		for range count(operand) {
			operands = append(operands, some[*ir.Value](v))
		}
	}
	for _, result := range def.Results {
		for range count(result) {
			results = append(results, pick(v, nil, some[ir.Type](v)))
		}
	}
	for _, attr := range def.Attrs {
		value := some[ir.Attribute](v)
		if attr.Kind != nil {
			value, _ = reflect.TypeAssert[ir.Attribute](v.some(reflect.TypeOf(attr.Kind)))
		}
		if !attr.Optional || v.IntN(3) == 0 {
			attrs = append(attrs, ir.NamedAttr{Name: attr.Name, Value: value})
		}
	}
	v.values = append(v.values, v.b.Create(def, operands, results, attrs...).Results()...)
}

func TestNoMisuseOfABuilderPanics(t *testing.T) {
	defs, refused := gpu.Dialect().Ops, 0
	for seed := range 10_000 {
		module, b := builtin.NewModule("")
		v := &vandal{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), b: b, values: []*ir.Value{nil}}
		gpu.Kernel(b, "k", func() {
			for range 2 {
				param := gpu.Param(b, "p", some[ir.Type](v))
				v.values = append(v.values, param, param, param)
			}
			if seed%4 == 0 {
				v.callHandWritten()
			} else {
				v.create(pick(v, defs...))
			}
		})
		_, err := gpuopt.CompileModule(t.Context(), module, gpuopt.Options{})
		if printing := printer.Fprint(new(strings.Builder), module, printer.Options{}); errors.Is(errors.Join(err, printing), guard.ErrPanic) {
			t.Fatalf("seed %d: %v\n%v", seed, err, printer.String(module))
		}
		for _, d := range diag.ListOf(err) {
			if refused++; !strings.HasSuffix(d.Position.File, ".go") {
				t.Fatalf("seed %d: the error has no line of Go: %v\n%v", seed, d, printer.String(module))
			}
		}
	}
	if refused == 0 {
		t.Error("nothing was refused")
	}
}
