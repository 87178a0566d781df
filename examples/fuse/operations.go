package main

import (
	"maps"
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// An operation is given twice: as ops for the kernel, and in Go for the check.
type operation struct {
	arity   int
	build   func(b *ir.Builder, args []*ir.Value) *ir.Value
	compute func(args []float64) float64
	ulps    float64 // how far the kernel's result may be from the true one
}

// The accuracies. docs/maths.md has that of each function.
const (
	exact   = 0
	rounded = 1
	library = 5
)

var (
	negation = unary(gpu.Neg, func(x float64) float64 { return -x }, exact)

	operators = map[string]*operation{
		"+":  binary(gpu.Add, func(x, y float64) float64 { return x + y }, rounded),
		"-":  binary(gpu.Sub, func(x, y float64) float64 { return x - y }, rounded),
		"*":  binary(gpu.Mul, func(x, y float64) float64 { return x * y }, rounded),
		"/":  binary(gpu.Div, func(x, y float64) float64 { return x / y }, rounded),
		"<":  comparison(gpu.Lt, func(x, y float64) bool { return x < y }),
		"<=": comparison(gpu.Le, func(x, y float64) bool { return x <= y }),
		">":  comparison(gpu.Gt, func(x, y float64) bool { return x > y }),
		">=": comparison(gpu.Ge, func(x, y float64) bool { return x >= y }),
		"==": comparison(gpu.Eq, func(x, y float64) bool { return x == y }),
		"!=": comparison(gpu.Ne, func(x, y float64) bool { return x != y }),
	}

	functions = map[string]*operation{
		"abs":   unary(gpu.Abs, math.Abs, exact),
		"floor": unary(gpu.Floor, math.Floor, exact),
		"sqrt":  unary(gpu.Sqrt, math.Sqrt, rounded),
		"exp":   unary(gpu.Exp, math.Exp, library),
		"log":   unary(gpu.Log, math.Log, library),
		"sin":   unary(gpu.Sin, math.Sin, library),
		"cos":   unary(gpu.Cos, math.Cos, library),
		"tanh":  unary(gpu.Tanh, math.Tanh, library),
		"erf":   unary(gpu.Erf, math.Erf, library),
		"pow":   binary(gpu.Pow, math.Pow, library),
		"min":   binary(gpu.Min, preferringNumbers(math.Min), exact),
		"max":   binary(gpu.Max, preferringNumbers(math.Max), exact),
		"where": {arity: 3, build: buildWhere, compute: where, ulps: exact},
	}

	// formulas are the functions of x that are written with the others.
	formulas = map[string]string{
		"relu":    "max(x, 0)",
		"sigmoid": "1 / (1 + exp(-x))",
		"silu":    "x * sigmoid(x)",
		"gelu":    "0.5 * x * (1 + erf(x / sqrt(2)))",
	}
)

func functionNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(functions)), maps.Keys(formulas))
	slices.Sort(names)
	return names
}

type binaryBuilder = func(b *ir.Builder, x, y *ir.Value) *ir.Value

func unary(build func(*ir.Builder, *ir.Value) *ir.Value, compute func(float64) float64, ulps float64) *operation {
	return &operation{
		arity:   1,
		build:   func(b *ir.Builder, args []*ir.Value) *ir.Value { return build(b, args[0]) },
		compute: func(args []float64) float64 { return compute(args[0]) },
		ulps:    ulps,
	}
}

func binary(build binaryBuilder, compute func(x, y float64) float64, ulps float64) *operation {
	return &operation{
		arity:   2,
		build:   func(b *ir.Builder, args []*ir.Value) *ir.Value { return build(b, args[0], args[1]) },
		compute: func(args []float64) float64 { return compute(args[0], args[1]) },
		ulps:    ulps,
	}
}

// comparison returns the operation that gives 1 where a relation holds, and else 0.
func comparison(build binaryBuilder, holds func(x, y float64) bool) *operation {
	asNumber := func(b *ir.Builder, x, y *ir.Value) *ir.Value { return gpu.Cast(b, build(b, x, y), builtin.F32) }
	return binary(asNumber, func(x, y float64) float64 {
		if holds(x, y) {
			return 1
		}
		return 0
	}, exact)
}

func buildWhere(b *ir.Builder, args []*ir.Value) *ir.Value {
	return gpu.Select(b, gpu.Cast(b, args[0], builtin.Bool), args[1], args[2])
}

func where(args []float64) float64 {
	if args[0] != 0 {
		return args[1]
	}
	return args[2]
}

// preferringNumbers makes a NaN lose, as it does on a GPU.
func preferringNumbers(choose func(x, y float64) float64) func(x, y float64) float64 {
	return func(x, y float64) float64 {
		switch {
		case math.IsNaN(x):
			return y
		case math.IsNaN(y):
			return x
		default:
			return choose(x, y)
		}
	}
}
