package lit_test

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/littest"
	"github.com/gpuopt/gpuopt/optmain"
)

// TestLit runs the suite, and then has ptxas assemble all the PTX that it printed.
func TestLit(t *testing.T) {
	var mutex sync.Mutex
	var emitted []string
	gpuOpt := func(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
		var out bytes.Buffer
		status := optmain.Tool{Name: "gpu-opt"}.Run(ctx, args, stdin, io.MultiWriter(stdout, &out), stderr)
		if slices.Contains(args, "--emit=ptx") {
			mutex.Lock()
			defer mutex.Unlock()
			emitted = append(emitted, strings.Split(out.String(), "// -----\n")...)
		}
		return status
	}
	t.Run("suite", func(t *testing.T) {
		littest.Run(t, ".", littest.Options{Commands: map[string]littest.Command{"gpu-opt": gpuOpt}, FailOnSkip: testtool.Required()})
	})
	t.Run("ptxas", func(t *testing.T) {
		slices.Sort(emitted)
		for _, ptx := range slices.Compact(emitted) {
			if ptx == "" {
				continue
			}
			if err := testtool.Assemble(t, ptx); err != nil {
				t.Errorf("%v\n%s", err, ptx)
			}
		}
	})
}
