package gpuopt_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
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
