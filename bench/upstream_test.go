//go:build linux

package bench_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/testtool"
)

// BenchmarkCompileUpstream gives the cost of taking upstream MLIR to PTX over that
// of mlir-opt with LLVM, as whole processes that read the same file.
func BenchmarkCompileUpstream(b *testing.B) {
	gpuOpt, mlirOpt := buildOpt(b), testtool.Need(b, "mlir-opt")
	libdevice := filepath.Join(testtool.Need(b, "ptxas"), "../../nvvm/libdevice/libdevice.10.bc")
	pipeline := "--pass-pipeline=builtin.module(nvvm-attach-target{chip=sm_90 features=+ptx80 O=3 l=" + libdevice + "}," +
		"gpu.module(convert-scf-to-cf,convert-gpu-to-nvvm{use-bare-ptr-memref-call-conv},reconcile-unrealized-casts)," +
		"gpu-module-to-binary{format=isa})"
	text, err := os.ReadFile("testdata/upstream.mlir")
	if err != nil {
		b.Fatal(err)
	}
	kernels := strings.Split(string(text), "// --\n")
	for _, count := range []int{1, 200} {
		b.Run(fmt.Sprint("kernels=", count), func(b *testing.B) {
			custom := writeInput(b, func(w io.Writer) {
				fmt.Fprintln(w, "gpu.module @m {")
				for i := range count {
					fmt.Fprint(w, strings.ReplaceAll(kernels[i%len(kernels)], "COPY", strconv.Itoa(i)))
				}
				fmt.Fprintln(w, "}")
			})
			generic := custom + ".generic"
			measure(b, mlirOpt, "--mlir-print-op-generic", custom, "-o", generic)
			compare(b,
				func() cost {
					return measure(b, gpuOpt, generic, "--from=mlir", "--bare-ptr", "--emit=ptx", "--target=sm_90")
				},
				func() cost { return measure(b, mlirOpt, generic, "--mlir-disable-threading", pipeline) })
		})
	}
}
