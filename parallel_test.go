package gpuopt_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
)

func TestKernelsCompileInParallelAsInSeries(t *testing.T) {
	var text strings.Builder
	for i := range 60 {
		fmt.Fprintf(&text, `gpu.kernel @k%d {
		^entry(%%n: i32, %%x: f32):
		  %%step = gpu.constant [value = %d] : i32
		  %%tile = gpu.dynamic_shared [align = %d] : !gpu.ptr<f32, shared>
		  %%y = gpu.sin (%%x)
		  gpu.for (%%step, %%n, %%step) [unroll = full] { ^body(%%i: i32): gpu.store (%%y, %%tile, %%i) }
		}
		`, i, i+1, 16<<(i%3))
	}
	compile := func(serial bool) [2]string {
		result, err := gpuopt.Compile(t.Context(), diag.NewSource("many.mlir", text.String()), gpuopt.Options{Serial: serial})
		if err != nil {
			t.Fatal(err)
		}
		if len(result.Warnings) != 60 {
			t.Fatalf("got %d warnings, want one for each loop", len(result.Warnings))
		}
		return [...]string{result.PTX, result.Warnings.Error()}
	}
	if diff := cmp.Diff(compile(true), compile(false)); diff != "" {
		t.Errorf("-serial +parallel:\n%s", diff)
	}
}
