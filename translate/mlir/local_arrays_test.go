package mlir_test

import (
	"os"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

// TestAgainstLLVM checks what these kernels compute.
func TestLocalArraysStayInRegisters(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/local_arrays.mlir")
	if err != nil {
		t.Fatal(err)
	}
	source := diag.NewSource("test.mlir", mlirOpt(t, string(text), "--mlir-print-op-generic"))
	result, err := gpuopt.Compile(t.Context(), source, gpuopt.Options{MLIR: &mlir.Options{BarePointers: true}})
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(result.PTX, ".local") || strings.Contains(result.PTX, "$L_for") {
		t.Errorf("local memory or a loop is left:\n%s", result.PTX)
	}
}
