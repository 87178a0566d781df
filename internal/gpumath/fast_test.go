package gpumath_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

// The simulator's estimates are correctly rounded, so this shows that the right
// ones are put together, and not how good a GPU's are.
func TestFastForms(t *testing.T) {
	s := sampler{rand.New(rand.NewPCG(1, 2)), f32}
	var module strings.Builder
	for name, instruction := range map[string]string{
		"div": "div", "recip": "rcp", "sqrt": "sqrt", "exp": "ex2", "log": "lg2", "log2": "lg2",
		"log10": "lg2", "pow": "lg2", "sin": "sin", "cos": "cos", "tan": "div", "tanh": "tanh",
	} {
		f := named(name)
		module.WriteString(strings.Replace(f.kernel(f32, " [approx]"), "@", "@fast_", 1))
		for in, ulps := range map[format]float64{f32: 8, f16: 0.51, bf16: 0.51} {
			points := []point{{math.Ldexp(3, in.lowestPower+2), 1}}
			for range 100 {
				points = append(points, point{in.nearest(s.between(0.1, 3)), in.nearest(s.between(-2, 2))})
			}
			if name == "pow" || name == "recip" {
				points = points[1:] // There the error of the logarithm is multiplied, or the result overflows.
			}
			ptx := compile(t, f.kernel(in, " [approx]"), gpuopt.Options{})
			if !strings.Contains(ptx, instruction+".approx.f32") {
				t.Errorf("%s of %s does not use %s.approx.f32", name, in.name, instruction)
			}
			if worst := worstMiss(in, points, f.answers(in, points), evaluate(t, ptx, in, points)); worst.ulps > ulps {
				t.Errorf("%s of %s is off by %s", name, in.name, worst)
			}
		}
		if compile(t, f.kernel(f64, " [approx]"), gpuopt.Options{}) != compile(t, f.kernel(f64, ""), gpuopt.Options{}) {
			t.Errorf("approx changes %s of f64", name)
		}
	}
	t.Run("ptxas", func(t *testing.T) {
		if err := testtool.Assemble(t, compile(t, module.String(), gpuopt.Options{})); err != nil {
			t.Error(err)
		}
	})
}
