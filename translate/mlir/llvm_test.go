package mlir_test

import (
	"encoding/hex"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/testtool"
)

// mlirOpt runs mlir-opt on text, or skips the test if there is none.
func mlirOpt(t *testing.T, text string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), testtool.Need(t, "mlir-opt"), append(args, "--mlir-disable-threading")...)
	command.Stdin, command.Stderr = strings.NewReader(text), &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("mlir-opt: %v\n%.600s", err, &stderr)
	}
	return string(out)
}

var (
	assembly      = regexp.MustCompile(`assembly = "([^"]*)"`)
	dynamicShared = regexp.MustCompile(`(\.b8 __dynamic_shmem__\d+)[^;]*;`)
	hexEscape     = regexp.MustCompile(`\\[0-9A-F]{2}`)
)

// compileWithLLVM returns upstream's PTX for the first gpu.module of text.
func compileWithLLVM(t *testing.T, text string, barePointers bool) string {
	t.Helper()
	libdevice := filepath.Join(filepath.Dir(testtool.Need(t, "ptxas")), "..", "nvvm", "libdevice", "libdevice.10.bc")
	toNVVM := "convert-gpu-to-nvvm"
	if barePointers {
		toNVVM += "{use-bare-ptr-memref-call-conv}"
	}
	if strings.Contains(text, "ceildiv") { // Not always, because its minimumf loses the sign of a zero.
		toNVVM = "arith-expand," + toNVVM
	}
	out := mlirOpt(t, text, "--pass-pipeline=builtin.module(nvvm-attach-target{chip=sm_90 features=+ptx80 l="+libdevice+"},"+
		"test-gpu-subgroup-reduce-lowering{expand-to-shuffles},gpu.module(func.func(lower-vector-mask,lower-vector-multi-reduction,test-vector-scan-lowering),"+
		"convert-vector-to-scf{full-unroll},"+
		"memref-expand,expand-strided-metadata,affine-expand-index-ops,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,"+
		toNVVM+",convert-math-to-llvm,reconcile-unrealized-casts),gpu-module-to-binary{format=isa})")
	match := assembly.FindStringSubmatch(out)
	if match == nil {
		t.Fatalf("mlir-opt gave no PTX:\n%.600s", out)
	}
	ptx := hexEscape.ReplaceAllStringFunc(match[1], func(escape string) string {
		decoded, _ := hex.DecodeString(escape[1:])
		return string(decoded)
	})
	// LLVM declares dynamic shared memory as one byte, and counts on what lies after it.
	return dynamicShared.ReplaceAllString(ptx, "$1[1024];")
}
