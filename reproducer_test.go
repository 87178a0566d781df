package gpuopt_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/littest"
	"github.com/gpuopt/gpuopt/optmain"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

type faultyOp struct{ *ir.Operation }

func (faultyOp) Canonicalize(*ir.Rewriter) bool { panic("oops") }

func TestAPanicInAPassComesWithAReproducer(t *testing.T) {
	faulty := &ir.OpDef{Name: "toy.faulty", Handle: func(op *ir.Operation) ir.Handle { return faultyOp{op} }}
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "k", func() { b.Create(faulty, nil, nil) })
	_, err := gpuopt.CompileModule(t.Context(), module, gpuopt.Options{Target: isa.SM90})
	internal, ok := errors.AsType[*gpuopt.InternalError](err)
	if !ok || !strings.Contains(err.Error(), "while running canonicalize: oops") {
		t.Fatalf("got %v", err)
	}
	for _, want := range []string{"toy.faulty", "// RUN: gpu-opt %s --emit=ptx", "--target=sm_90"} {
		if !strings.Contains(internal.Reproducer, want) {
			t.Errorf("the reproducer lacks %q:\n%s", want, internal.Reproducer)
		}
	}
}

func TestAReproducerReadsItsInputTheSameWay(t *testing.T) {
	source := diag.NewSource("upstream.mlir", `"gpu.module"() <{sym_name = "it's mine"}> ({
		"gpu.func"() <{function_type = () -> (), kernel}> ({ "gpu.return"() : () -> () }) {gpu.kernel, sym_name = "k"} : () -> ()
	}) : () -> ()`)
	crash := pass.Pass{Name: "crash", Run: func(*pass.Context, *ir.Operation) error { panic("oops") }}
	options := gpuopt.Options{MLIR: &mlir.Options{BarePointers: true, Module: "it's mine"}, Passes: []pass.Pass{crash}}
	module, err := mlir.Import(source, *options.MLIR)
	if err != nil {
		t.Fatal(err)
	}
	_, ofText := gpuopt.Compile(t.Context(), source, options)
	_, ofModule := gpuopt.CompileModule(t.Context(), module, options)
	for _, err := range []error{ofText, ofModule} {
		internal, ok := errors.AsType[*gpuopt.InternalError](err)
		if !ok {
			t.Fatalf("got %v", err)
		}
		path := filepath.Join(t.TempDir(), "crash.mlir")
		if err := os.WriteFile(path, []byte(internal.Reproducer), 0o600); err != nil {
			t.Fatal(err)
		}
		commands := map[string]littest.Command{"gpu-opt": optmain.Tool{Name: "gpu-opt"}.Run}
		if err := littest.RunFile(t.Context(), path, littest.Options{Commands: commands}); err != nil {
			t.Errorf("without the faulty pass: %v\n%s", err, internal.Reproducer)
		}
	}
}

type unverifiableOp struct{ *ir.Operation }

func (unverifiableOp) Verify() error { panic("oops") }

func TestAPanicInAVerifierComesWithAReproducer(t *testing.T) {
	faulty := &ir.OpDef{Name: "toy.faulty", Handle: func(op *ir.Operation) ir.Handle { return unverifiableOp{op} }}
	options := gpuopt.Options{Dialects: []*ir.Dialect{{Name: "toy", Ops: []*ir.OpDef{faulty}}}}
	module, b := builtin.NewModule("")
	b.Create(faulty, nil, nil)
	_, ofText := gpuopt.Compile(t.Context(), diag.NewSource("k", "toy.faulty"), options)
	_, ofModule := gpuopt.CompileModule(t.Context(), module, options)
	for _, err := range []error{ofText, ofModule} {
		if internal, ok := errors.AsType[*gpuopt.InternalError](err); !ok || !strings.Contains(internal.Reproducer, "toy.faulty") {
			t.Errorf("got %v", err)
		}
	}
}
