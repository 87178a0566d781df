package mlir_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

var passesLine = regexp.MustCompile(`// PASSES: (.*)`)

// TestAgainstLLVM runs the kernels of testdata/, after the mlir-opt passes that their comments name.
func TestAgainstLLVM(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.mlir")
	if len(paths) == 0 {
		t.Fatal("testdata has no kernels")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			compareWithLLVM(t, string(text), strings.Contains(string(text), "// BARE-PTR"), nil)
		})
	}
}

// compareWithLLVM compiles text with both compilers, and gives their kernels the same
// arguments. describe, if not nil, says what an element of the last memref is.
func compareWithLLVM(t *testing.T, text string, barePointers bool, describe func(kernel string, i int) string) {
	t.Helper()
	args := []string{"--mlir-print-op-generic", "--mlir-print-debuginfo"}
	for _, match := range passesLine.FindAllStringSubmatch(text, -1) {
		args = append(args, strings.Fields(match[1])...)
	}
	generic := mlirOpt(t, text, args...)
	launches := launchesOf(t, text, generic)
	load := func(d *device.Device, ptx string) *device.Module {
		module, err := d.Load(t.Context(), diag.NewSource("test.ptx", ptx))
		if err != nil {
			t.Fatal(err)
		}
		return module
	}
	// LLVM's gpu.all_reduce has a race, if a harmless one.
	plain, sanitizing := devicetest.OpenWith(t, sim.Options{}), devicetest.Open(t)
	theirs := load(plain, compileWithLLVM(t, generic, barePointers))
	ours := map[string]*device.Module{}
	for name, options := range map[string]gpuopt.Options{"-O0": {Level: gpuopt.O0}, "-O2 for sm_90": {Target: isa.SM90}} {
		options.MLIR = &mlir.Options{BarePointers: barePointers}
		result, err := gpuopt.Compile(t.Context(), diag.NewSource("test.mlir", generic), options)
		if err != nil {
			t.Fatal(err)
		}
		if len(result.Warnings) > 0 {
			t.Error(result.Warnings)
		}
		if describe == nil && options.Level == gpuopt.O2 {
			if err := testtool.Assemble(t, result.PTX); err != nil {
				t.Error(err)
			}
		}
		ours[name] = load(sanitizing, result.PTX)
	}
	for _, l := range launches {
		want := l.run(t, plain, theirs, barePointers)
		for name, module := range ours {
			reported := map[string]bool{}
			for arg, got := range l.run(t, sanitizing, module, barePointers) {
				for i := range got {
					what := fmt.Sprint("memref ", arg)
					if describe != nil && !l.agree(got[i], want[arg][i]) {
						what = describe(l.kernel, i)
					}
					if !l.agree(got[i], want[arg][i]) && !reported[what] {
						reported[what] = true
						t.Errorf("%s at %s: element %d of %s is %s, but LLVM's is %s", l.kernel, name, i, what, got[i], want[arg][i])
					}
				}
			}
		}
	}
}
