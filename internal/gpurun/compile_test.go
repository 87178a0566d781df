package gpurun

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

type faultyOp struct{ *ir.Operation }

func (faultyOp) Canonicalize(*ir.Rewriter) bool { panic("oops") }

func TestAPanicLeavesAReproducer(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
	faulty := &ir.OpDef{Name: "toy.faulty", Handle: func(op *ir.Operation) ir.Handle { return faultyOp{op} }}
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "k", func() { b.Create(faulty, nil, nil) })
	r := &run{options: &options{}}
	_, err := r.compile(t.Context(), nil, func(*diag.Source) (*ir.Operation, error) { return module, nil }, 0)
	written, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(written) != 1 || !strings.Contains(fmt.Sprint(err), "send "+written[0]) || !strings.Contains(contentOf(t, written[0]), "toy.faulty") {
		t.Errorf("got the files %v and %v", written, err)
	}
}
