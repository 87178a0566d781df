package gpumath_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/internal/gpumath"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var formats = []format{f16, bf16, f32, f64}

func TestEveryOpIsMeasured(t *testing.T) {
	for def := range gpumath.Ops() {
		if !slices.ContainsFunc(functions, func(f function) bool { return "gpu."+f.name == def.Name }) {
			t.Errorf("%s has no reference", def.Name)
		}
	}
}

// outcome returns what a kernel gives, with all NaNs made one.
func outcome(t *testing.T, text string, options gpuopt.Options, in format, points []point) []uint64 {
	t.Helper()
	results := evaluate(t, compile(t, text, options), in, points)
	for i, bits := range results {
		results[i] = in.Round(in.nearest(in.Value(bits)))
	}
	return results
}

// throughLanes computes both lanes of a vector, and gives one in even units and the other in odd ones.
const throughLanes = `%is_odd_bit = gpu.constant [value = 1] : u32
  %bit = gpu.and (%i, %is_odd_bit)
  %is_odd = gpu.cast (%bit) : bool
  %x0 = gpu.select (%is_odd, %y, %x)
  %x1 = gpu.select (%is_odd, %x, %y)
  %left = gpu.vector (%x0, %x1)
  %right = gpu.vector (%x1, %x0)
  %both = OP
  %r0 = gpu.extract (%both) [index = 0]
  %r1 = gpu.extract (%both) [index = 1]
  %r = gpu.select (%is_odd, %r1, %r0)`

func TestResultsDoNotDependOnHowTheyAreCompiled(t *testing.T) {
	for _, f := range functions {
		for _, in := range formats {
			t.Run(f.name+"/"+in.name, func(t *testing.T) {
				points, scalar := f.points(in, 200), f.kernel(in, "")
				vector := kernel(f.name, in, strings.Replace(throughLanes, "OP", f.on("%left", "%right"), 1))
				want := outcome(t, scalar, gpuopt.Options{}, in, points)
				for way, got := range map[string][]uint64{
					"at -O0, unfused": outcome(t, scalar, gpuopt.Options{Level: gpuopt.O0, NoFuse: true}, in, points),
					"as a vector":     outcome(t, vector, gpuopt.Options{Target: isa.SM90}, in, points),
				} {
					if diff := cmp.Diff(want, got); diff != "" {
						t.Errorf("%s (-want +got):\n%s", way, diff)
					}
				}
			})
		}
	}
}

func everyKernel(in format) string {
	var text strings.Builder
	for _, f := range functions {
		text.WriteString(strings.Replace(f.kernel(in, ""), "@", "@"+in.name+"_", 1))
	}
	return text.String()
}

// The simulator never fuses, but ptxas does where there is no rounding modifier.
func TestNothingIsLeftForPtxasToFuse(t *testing.T) {
	ptx := compile(t, everyKernel(f32)+everyKernel(f64), gpuopt.Options{})
	if fusable := regexp.MustCompile(`(add|sub|mul)\.f(32|64).*`).FindString(ptx); fusable != "" {
		t.Errorf("the PTX has %s", fusable)
	}
}

func TestNothingNeedsAStack(t *testing.T) {
	sass := testtool.Disassemble(t, compile(t, everyKernel(f32)+everyKernel(f64), gpuopt.Options{}))
	if access := regexp.MustCompile(`\b(STL|LDL)\b.*`).FindString(sass); access != "" {
		t.Errorf("the SASS has %s", access)
	}
}

func TestHugeAnglesBesideSymbolsOfTheSameNames(t *testing.T) {
	const rivals = `gpu.global @two_over_pi_f32 [space = global, type = f32, init = 2.0]
gpu.func @reduce_huge_angle_f32 [type = (f32) -> (f32), no_inline] {
^entry(%x: f32):
  %at = gpu.address_of [global = @two_over_pi_f32] : !gpu.ptr<f32, global>
  %two = gpu.load (%at)
  %cos = gpu.cos (%x)
  %twice = gpu.mul (%cos, %two)
  gpu.return (%twice)
}
`
	text := rivals + kernel("double_angle", f32, `%sin = gpu.sin (%x)
  %twice_cos = gpu.call (%x) [callee = @reduce_huge_angle_f32] : f32
  %r = gpu.mul (%sin, %twice_cos)`)
	points := []point{{x: 1}, {x: 0x1p20}, {x: -0x1.8p100}}
	for _, level := range []gpuopt.Level{gpuopt.O0, gpuopt.O2} {
		for i, bits := range outcome(t, text, gpuopt.Options{Level: level}, f32, points) {
			if got, want := f32.Value(bits), math.Sin(2*points[i].x); !(math.Abs(got-want) < 1e-6) {
				t.Errorf("at %g it gives %g, want %g", points[i].x, got, want)
			}
		}
	}
}

func TestConstantsGiveWhatVariablesDo(t *testing.T) {
	for _, f := range functions {
		for _, in := range formats {
			for _, p := range []point{{-2.5, 3}, {in.nearest(0.3), math.Inf(-1)}} {
				constant := func(name string, x float64) string {
					return fmt.Sprintf("%s = gpu.constant [value = 0x%X] : FLOAT\n", name, in.Round(x))
				}
				known := kernel(f.name, in, constant("%a", p.x)+constant("%b", p.y)+"%r = "+f.on("%a", "%b"))
				got, want := outcome(t, known, gpuopt.Options{}, in, []point{p}), outcome(t, f.kernel(in, ""), gpuopt.Options{}, in, []point{p})
				if got[0] != want[0] {
					t.Errorf("%s of the %s constants %v gives %#x, want %#x", f.name, in.name, p, got[0], want[0])
				}
			}
		}
	}
}

func TestClampAndClasses(t *testing.T) {
	count := map[bool]float64{true: 1}
	for _, c := range []struct {
		body string
		want func(x, y float64) float64
	}{
		{"%is = gpu.is_nan (%x)\n%r = gpu.cast (%is) : FLOAT", func(x, _ float64) float64 { return count[math.IsNaN(x)] }},
		{"%is = gpu.is_inf (%x)\n%r = gpu.cast (%is) : FLOAT", func(x, _ float64) float64 { return count[math.IsInf(x, 0)] }},
		{"%low = gpu.constant [value = -2.0] : FLOAT\n%high = gpu.constant [value = 0.5] : FLOAT\n%r = gpu.clamp (%x, %low, %high)", func(x, _ float64) float64 {
			if math.IsNaN(x) {
				return -2
			}
			return min(max(x, -2), 0.5)
		}},
	} {
		for _, in := range formats {
			f := function{operands: 1, host: c.want}
			points := f.points(in, 100)
			results := outcome(t, kernel("k", in, c.body), gpuopt.Options{}, in, points)
			if worst := worstMiss(in, points, f.answers(in, points), results); worst.steps > 0 {
				t.Errorf("for %s, %q is off by %s", in.name, c.body, worst)
			}
		}
	}
}
