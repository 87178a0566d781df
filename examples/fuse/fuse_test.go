package main

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

// evaluate runs an expression over a length that leaves the last cube part empty.
func evaluate(t *testing.T, text string) (e *expression, inputs [][]float32, output []float32) {
	t.Helper()
	e, err := parse(diag.NewSource("expression", text))
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := gpuopt.CompileModule(t.Context(), e.kernel(), gpuopt.Options{})
	if err != nil {
		t.Fatal(err)
	}
	inputs = randomArrays(len(e.arrays), unitsPerCube+7)
	if output, _, err = launch(t.Context(), devicetest.Open(t), compiled, inputs); err != nil {
		t.Fatal(err)
	}
	return e, inputs, output
}

func one(holds bool) float64 { return map[bool]float64{true: 1}[holds] }

// The check shares the parser with the kernel, so here the meanings are written out in Go.
func TestMeanings(t *testing.T) {
	for text, meaning := range map[string]func(a, b, c float64) float64{
		"relu(a*b + c)":                       func(a, b, c float64) float64 { return max(a*b+c, 0) },
		"a - b - c/2/4 * -a":                  func(a, b, c float64) float64 { return a - b + c/8*a },
		"(a)*(b + 1.5e-1) - .5*c":             func(a, b, c float64) float64 { return a*(b+0.15) - c/2 },
		"where(a + 1 < b, c, --a)":            func(a, b, c float64) float64 { return one(a+1 < b)*c + one(a+1 >= b)*a },
		"(a<=b) + 2*(b>c) + 4*(c>=a)":         func(a, b, c float64) float64 { return one(a <= b) + 2*one(b > c) + 4*one(c >= a) },
		"(floor(a) == floor(b)) + 2*(c != c)": func(a, b, _ float64) float64 { return one(math.Floor(a) == math.Floor(b)) },
		"sigmoid(a) + silu(b) * gelu(c)": func(a, b, c float64) float64 {
			return (1+math.Tanh(a/2))/2 + b/(1+math.Exp(-b))*c*math.Erfc(-c/math.Sqrt2)/2
		},
		"pow(abs(a), 1 + abs(b)) + log(c)":  func(a, b, c float64) float64 { return math.Pow(math.Abs(a), 1+math.Abs(b)) + math.Log(c) },
		"min(sin(n), cos(out)) + tanh(θ)":   func(a, b, c float64) float64 { return min(math.Sin(a), math.Cos(b)) + math.Tanh(c) },
		"relu(y) + relu(2*x) + relu(i) * y": func(a, b, c float64) float64 { return max(a, 0) + max(2*b, 0) + max(c, 0)*a },
	} {
		e, in, got := evaluate(t, text)
		want := make([]float32, len(got))
		for i := range want {
			want[i] = float32(meaning(float64(in[0][i]), float64(in[1][i]), float64(in[2][i])))
		}
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(1e-5, 1e-5), cmpopts.EquateNaNs()); diff != "" {
			t.Errorf("%s:\n%s", text, diff)
		}
		if checked, err := e.check(in, got); err != nil || checked != len(got) {
			t.Errorf("%s: checked %d elements, with %v", text, checked, err)
		}
	}
}

func TestTheCheckFindsAWrongElement(t *testing.T) {
	e, inputs, output := evaluate(t, "exp(a) * b")
	for _, wrong := range []float32{output[9] * 1.00001, 0, float32(math.NaN()), float32(math.Inf(1))} {
		spoilt := slices.Clone(output)
		spoilt[9] = wrong
		if _, err := e.check(inputs, spoilt); err == nil || !strings.Contains(err.Error(), "element 9 is") {
			t.Errorf("with %v for %v, the check gave %v", wrong, output[9], err)
		}
	}
}

var expressions = flag.Int("expressions", 60, "how many random expressions to try")

func randomExpression(random *rand.Rand, depth int) string {
	choose := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	switch kind := random.IntN(5); {
	case depth == 0 || kind == 0:
		return choose("a", "b", "c", "-a", "0", "2", "0.1", "30")
	case kind < 3:
		operator := choose("+", "-", "*", "/", choose(slices.Sorted(maps.Keys(operators))...))
		return "(" + randomExpression(random, depth-1) + operator + randomExpression(random, depth-1) + ")"
	}
	name := choose(functionNames()...)
	args := []string{randomExpression(random, depth-1)}
	for function := functions[name]; function != nil && len(args) < function.arity; {
		args = append(args, randomExpression(random, depth-1))
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

func TestRandomExpressions(t *testing.T) {
	checked, all := 0, 0
	for seed := range uint64(*expressions) {
		text := "a + " + randomExpression(rand.New(rand.NewPCG(seed, 0)), 4)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			e, inputs, output := evaluate(t, text)
			count, err := e.check(inputs, output)
			if err != nil && !strings.Contains(err.Error(), "every element") {
				t.Errorf("%s: %v", text, err)
			}
			checked, all = checked+count, all+len(output)
		})
	}
	if t.Logf("%d of %d elements were checked", checked, all); checked < all*3/4 {
		t.Error("that is too few")
	}
}

func command(t *testing.T, args ...string) (status int, output string) {
	var out strings.Builder
	return run(t.Context(), args, &out, &out), out.String()
}

func TestBadExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "1:1: error: expected a number, a name or '(', but the expression ends",
		"a +* b":                 `1:4: error: expected a number, a name or '(', found "*"` + "\na +* b\n   ^\n",
		"a b":                    `1:3: error: expected an operator, found "b"`,
		"a ** 2":                 "1:3: error: expected an operator, found \"**\"; write a power as pow(x, y)",
		"a)":                     `1:2: error: expected an operator, found ")"`,
		"relu(a*(b + c)":         "1:5: note: this '(' is still open",
		"max(a,)":                `1:7: error: expected a number, a name or '(', found ")"`,
		"max(a)":                 "1:1: error: max takes 2 arguments, but has 1",
		"1 + relu()":             "1:5: error: relu takes 1 argument, but has 0",
		"rleu(a)":                "1:1: error: there is no function rleu; there are abs, cos,",
		"exp + a":                "1:1: error: exp is a function; call it",
		"a * 2b":                 "1:5: error: 2b is not a number",
		"a * 1e99":               "1:5: error: 1e99 is not a number that an f32 holds",
		"a < b < c":              "1:7: error: comparisons do not chain",
		"1 + 2":                  "1:1: error: the expression names no array",
		"a \x1b\xff":             `1:3: error: expected an operator, found "\x1b"`,
		strings.Repeat("(", 1e6): "1:201: error: the expression nests more than 200 deep",
	} {
		if status, output := command(t, text); status != 1 || !strings.Contains(output, "expression:"+want) {
			t.Errorf("%.20q: want %q, got status %d and\n%s", text, want, status, output)
		}
	}
}

func TestCommand(t *testing.T) {
	for _, test := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"relu(a*b + c)"}, 0, "\n10000 elements agree with Go.\n"},
		{[]string{"-n=1", "--", "-a"}, 0, "\n1 elements agree"},
		{[]string{"1 / (a * 1e4 - floor(a * 1e4))"}, 0, "depend too much on rounding to be checked"},
		{[]string{"-n=9", "sin(a * 1e30)"}, 1, "every element depends too much"},
		{[]string{"--emit=ir", "a / b"}, 0, "%b: !gpu.ptr<f32, global> [restrict, readonly]"},
		{[]string{"--help"}, 0, "relu sigmoid"},
		{[]string{"a", "+", "b"}, 2, "give one expression, in quotes"},
		{[]string{"--device=tpu", "a"}, 2, "sim or cuda"},
		{[]string{"--emit=c", "a"}, 2, "ir or ptx"},
		{[]string{"--n=0", "a"}, 2, "from 1 to"},
	} {
		if status, output := command(t, test.args...); status != test.status || !strings.Contains(output, test.want) {
			t.Errorf("%q: want status %d and %q, got %d and\n%s", test.args, test.status, test.want, status, output)
		}
	}
}

func TestTheKernelIsFused(t *testing.T) {
	_, ptx := command(t, "--emit=ptx", "gelu(a*b + θ) - a")
	if loads, stores := strings.Count(ptx, "ld.global"), strings.Count(ptx, "st.global"); loads != 3 || stores != 1 {
		t.Errorf("there are %d loads and %d stores in\n%s", loads, stores, ptx)
	}
	if err := testtool.Assemble(t, ptx); err != nil {
		t.Error(err)
	}
}
