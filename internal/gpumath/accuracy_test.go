package gpumath_test

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"github.com/gpuopt/gpuopt"
)

var samples = flag.Int("samples", 400, "how many f64s to try each function at; it gets twenty times as many f32s")

// A miss is how far results are from their answers.
type miss struct {
	steps uint64  // floats from the correctly rounded result, which is CUDA's measure
	ulps  float64 // from the true value
	at    point
	got   float64
}

func (m miss) String() string {
	return fmt.Sprintf("%d (%.2f ulp) at (%v, %v), where it gives %v", m.steps, m.ulps, m.at.x, m.at.y, m.got)
}

func (a answer) missedBy(t format, bits uint64) (steps uint64, ulps float64) {
	got, want := t.Value(bits), t.Value(a.rounded)
	switch {
	case math.IsNaN(got) && math.IsNaN(want):
		return 0, 0
	case math.IsNaN(got) || math.IsNaN(want) || (bits^a.rounded)&t.Sign() != 0 || a.special && bits != a.rounded:
		return math.MaxUint64, math.Inf(1)
	}
	steps = max(bits, a.rounded) - min(bits, a.rounded)
	if !isFinite(got - want) {
		return steps, float64(steps)
	}
	return steps, math.Abs((got-want)/t.ulp(want) - a.excess)
}

func worstMiss(t format, points []point, answers []answer, results []uint64) (worst miss) {
	most := uint64(0)
	for i, a := range answers {
		steps, ulps := a.missedBy(t, results[i])
		if most = max(most, steps); ulps > worst.ulps {
			worst = miss{0, ulps, points[i], t.Value(results[i])}
		}
	}
	worst.steps = most
	return worst
}

func (f function) answers(t format, points []point) []answer {
	answers := make([]answer, len(points))
	for i, p := range points {
		answers[i] = f.answer(t, p)
	}
	return answers
}

// With -v and more -samples, this prints the figures of docs/maths.md.
func TestAccuracy(t *testing.T) {
	for _, f := range functions {
		for _, c := range []struct {
			format
			bound   uint64
			samples int
		}{{f32, f.bound32, *samples * 20}, {f64, f.bound64, *samples}} {
			t.Run(f.name+"/"+c.name, func(t *testing.T) {
				points, ptx := f.points(c.format, c.samples), compile(t, f.kernel(c.format, ""), gpuopt.Options{})
				answers := f.answers(c.format, points)
				exact := worstMiss(c.format, points, answers, evaluate(t, ptx, c.format, points))
				spoiled := worstMiss(c.format, points, answers, evaluate(t, spoil(t, ptx), c.format, points))
				t.Logf("%s: bound %d; off by %s; with the worst estimates, by %s", t.Name(), c.bound, exact, spoiled)
				if max(exact.steps, spoiled.steps) > c.bound {
					t.Error("that is past the bound")
				}
			})
		}
	}
}

// An f32 that is a few ulps off rounds to the right half, or to its neighbour.
func TestHalves(t *testing.T) {
	for _, f := range functions {
		for _, half := range []format{f16, bf16} {
			t.Run(f.name+"/"+half.name, func(t *testing.T) {
				points := f.points(half, *samples)
				results := evaluate(t, compile(t, f.kernel(half, ""), gpuopt.Options{}), half, points)
				if worst := worstMiss(half, points, f.answers(half, points), results); worst.steps > min(f.bound32, 1) || worst.ulps > 0.501 {
					t.Errorf("it is off by %s", worst)
				}
			})
		}
	}
}
