//go:build linux

package bench_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/testtool"
)

// A spelling is one program, in our text or in upstream MLIR's. In a step, N
// stands for its number and P for that of the step before.
type spelling struct{ start, step, end string }

const opsPerStep = 10

var (
	ourText = spelling{`gpu.kernel @kK {
^entry(%n: i64, %i0: i64, %sum0: f32, %x: !gpu.ptr<f32, global>):
`, `  %cN = gpu.constant [value = N] : i64
  %iN = gpu.add (%iP, %cN) : i64
  %vN = gpu.load (%x, %iN) : f32
  %squareN = gpu.mul (%vN, %vN) : f32
  %sumN = gpu.add (%sumP, %squareN) : f32
  %insideN = gpu.lt (%iN, %n) : bool
  gpu.if (%insideN) {
    %least = gpu.min (%sumN, %vN) : f32
    gpu.store (%least, %x, %iN)
  }
`, "  gpu.return\n}\n"}
	mlirText = spelling{`func.func @kK(%n: index, %i0: index, %sum0: f32, %x: memref<?xf32>) {
`, `  %cN = arith.constant N : index
  %iN = arith.addi %iP, %cN : index
  %vN = memref.load %x[%iN] : memref<?xf32>
  %squareN = arith.mulf %vN, %vN : f32
  %sumN = arith.addf %sumP, %squareN : f32
  %insideN = arith.cmpi slt, %iN, %n : index
  scf.if %insideN {
    %least = arith.minnumf %sumN, %vN : f32
    memref.store %least, %x[%iN] : memref<?xf32>
  }
`, "  return\n}\n"}
)

// program writes that many ops, the implicit terminators among them, as that many kernels.
func (s spelling) program(b *testing.B, ops, kernels int) string {
	b.Helper()
	step := strings.NewReplacer("%", "%%", "N", "%[1]d", "P", "%[2]d").Replace(s.step)
	return writeInput(b, func(w io.Writer) {
		for k := range kernels {
			fmt.Fprint(w, strings.ReplaceAll(s.start, "K", fmt.Sprint(k)))
			for n := range ops / kernels / opsPerStep {
				fmt.Fprintf(w, step, n+1, n)
			}
			fmt.Fprint(w, s.end)
		}
	})
}

const baseOps = 200_000

var shapes = []struct {
	name    string
	kernels func(ops int) int
}{
	{"many kernels", func(ops int) int { return ops / 100 }},
	{"one kernel", func(int) int { return 1 }},
}

// BenchmarkReadIR gives the cost of parse + verify + print over that of mlir-opt.
func BenchmarkReadIR(b *testing.B) {
	gpuOpt, mlirOpt := buildOpt(b), testtool.Need(b, "mlir-opt")
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			ours, theirs := ourText.program(b, baseOps, shape.kernels(baseOps)), mlirText.program(b, baseOps, shape.kernels(baseOps))
			compare(b, func() cost { return measure(b, gpuOpt, ours) }, func() cost { return measure(b, mlirOpt, "--mlir-disable-threading", theirs) })
		})
	}
}

// BenchmarkReadIRTenfold gives the cost of parse + verify + print of ten times the ops, over that of the base.
func BenchmarkReadIRTenfold(b *testing.B) {
	gpuOpt := buildOpt(b)
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			small, large := ourText.program(b, baseOps, shape.kernels(baseOps)), ourText.program(b, 10*baseOps, shape.kernels(10*baseOps))
			compare(b, func() cost { return measure(b, gpuOpt, large) }, func() cost { return measure(b, gpuOpt, small) })
		})
	}
}
