package bench_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// mathInCUDA has how CUDA C writes the ops that it does not call by their names.
var mathInCUDA = map[string]string{"div": "*x / *y", "recip": "1 / *x", "rem": "fmod(*x, *y)"}

// BenchmarkMath compiles a kernel that applies one function to what it loads. It
// gives the time that takes, and the kernel's SASS instructions beside nvcc's.
func BenchmarkMath(b *testing.B) {
	const unary = "recip sqrt rsqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh erf erfc"
	for _, family := range []struct{ names, inIR, inCUDA string }{
		{unary, "%x", "*x"},
		{"div rem hypot pow atan2", "%x, %y", "*x, *y"},
	} {
		for name := range strings.FieldsSeq(family.names) {
			call, special := mathInCUDA[name]
			if !special {
				call = fmt.Sprintf("%s(%s)", name, family.inCUDA)
			}
			for _, t := range []struct{ inIR, inCUDA string }{{"f32", "float"}, {"f64", "double"}} {
				ours := fmt.Sprintf(`gpu.kernel @k {
					^entry(%%xs: !gpu.ptr<%s, global>, %%ys: !gpu.ptr<%[1]s, global>):
					%%x = gpu.load (%%xs)
					%%y = gpu.load (%%ys)
					%%r = gpu.%s (%s)
					gpu.store (%%r, %%xs) }`, t.inIR, name, family.inIR)
				theirs := fmt.Sprintf("__global__ void k(%s *x, %[1]s *y) { *x = %s; }", t.inCUDA, call)
				b.Run(name+"/"+t.inIR, func(b *testing.B) { compareMath(b, ours, theirs) })
			}
		}
	}
}

func compareMath(b *testing.B, ours, theirs string) {
	nvcc, source := testtool.Need(b, "nvcc"), filepath.Join(b.TempDir(), "k.cu")
	if err := os.WriteFile(source, []byte(theirs), 0o600); err != nil {
		b.Fatal(err)
	}
	peer, err := exec.CommandContext(b.Context(), nvcc, "-arch=sm_90", "-ptx", "-o", "-", source).Output()
	if err != nil {
		b.Fatal(err)
	}
	var result *gpuopt.Result
	for b.Loop() {
		if result, err = gpuopt.Compile(b.Context(), diag.NewSource("k.mlir", ours), gpuopt.Options{Target: isa.SM90}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(sassSize(b, result.PTX), "sass")
	b.ReportMetric(sassSize(b, string(peer)), "nvcc-sass")
}

var sassInstruction = regexp.MustCompile(`(?m)^\s+/\*[0-9a-f]{4,}\*/`)

func sassSize(b *testing.B, ptx string) float64 {
	sass := testtool.Disassemble(b, ptx)
	return float64(len(sassInstruction.FindAllString(sass, -1)) - strings.Count(sass, " NOP;"))
}
