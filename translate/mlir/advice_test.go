package mlir_test

import (
	"regexp"
	"strings"
	"testing"
)

var advisedPasses = regexp.MustCompile(`run mlir-opt (.*) (first|before it outlines)`)

// TestTheAdviceWorks runs the passes that an error names, and then wants no error.
func TestTheAdviceWorks(t *testing.T) {
	t.Parallel()
	const (
		signature = "@k(%m: memref<4xf32>, %x: f32, %i: index)"
		store     = "memref.store %r, %m[%i] : memref<4xf32>"
		fill      = "linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)"
		parallel  = "%c0 = index.constant 0 %c1 = index.constant 1 scf.parallel (%j) = (%c0) to (%i) step (%c1) { memref.store %x, %m[%j] : memref<4xf32> }"
	)
	onDevice := func(body string) string {
		return "gpu.module @m { gpu.func " + signature + " kernel { " + body + " gpu.return } }"
	}
	onHost := func(body string) string { return "func.func " + signature + " { " + body + " func.return }" }
	inLaunch := func(body string) string {
		return onHost("gpu.launch blocks(%a, %b, %c) in (%d = %i, %e = %i, %f = %i) threads(%g, %h, %j) in (%k = %i, %l = %i, %n = %i) { " + body + " gpu.terminator }")
	}
	for name, text := range map[string]string{
		"linalg":          onDevice(fill),
		"scf.parallel":    onDevice(parallel),
		"scf.forall":      onDevice("scf.forall (%j) in (4) { memref.store %x, %m[%j] : memref<4xf32> }"),
		"affine.parallel": onDevice("affine.parallel (%j) = (0) to (4) { memref.store %x, %m[%j] : memref<4xf32> }"),
		"alloc":           inLaunch("%own = memref.alloc() : memref<4xf32> memref.copy %m, %own : memref<4xf32> to memref<4xf32>"),
		"complex":         onDevice("%z = complex.create %x, %x : complex<f32> %r = complex.abs %z : complex<f32> " + store),
		"tensor":          inLaunch("%t = tensor.from_elements %x, %x : tensor<2xf32> %r = tensor.extract %t[%i] : tensor<2xf32> " + store),
		"i128": onDevice(`%n = arith.fptosi %x : f32 to i64 %w = arith.extsi %n : i64 to i128 %p = arith.muli %w, %w : i128
			%low = arith.trunci %p : i128 to i64 %r = arith.sitofp %low : i64 to f32 ` + store),
		"host linalg":       onHost(fill),
		"host scf.parallel": onHost(parallel),
		"gpu.launch":        inLaunch("memref.store %x, %m[%g] : memref<4xf32>"),
	} {
		t.Run(name, func(t *testing.T) {
			last := []string{"--mlir-print-op-generic"}
			if name == "alloc" || name == "tensor" {
				last = append(last, "--gpu-kernel-outlining")
			}
			_, err := compile(t, mlirOpt(t, text, last...))
			if err == nil {
				t.Fatal("it needs no advice")
			}
			advice := advisedPasses.FindStringSubmatch(err.Error())
			if advice == nil {
				t.Fatalf("there is no advice in: %v", err)
			}
			if _, err := compile(t, mlirOpt(t, text, append(strings.Fields(advice[1]), last...)...)); err != nil {
				t.Errorf("after %s: %v", advice[1], err)
			}
		})
	}
}
