// Package kernelgen makes random well-defined kernels, for testing the compiler,
// and reduces those that show a fault. docs/random-kernels.md has the method.
package kernelgen

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/printer"
)

// A Case is a module with one kernel, a launch of it, and what that must give.
type Case struct {
	Module *ir.Operation
	Launch reference.Launch
	Want   *reference.Outcome
	// Drafts is how many kernels were made to get one that is well defined.
	Drafts int
}

const maxDrafts = 50

// Generate returns the case of a seed. The names of its symbols hold the seed,
// so the PTX of many cases can stand in one module.
func Generate(seed uint64) (*Case, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	for drafts := 1; ; drafts++ {
		text, launch := draft(random, fmt.Sprintf("s%d_", seed))
		module, err := gpuopt.Parse(diag.NewSource("random.mlir", text))
		if err != nil {
			return nil, fmt.Errorf("%w\n%s", err, text)
		}
		want, err := reference.Evaluate(module, launch)
		if err == nil {
			return &Case{module, launch, want, drafts}, nil
		}
		if !errors.Is(err, reference.ErrUndefined) || drafts == maxDrafts {
			return nil, fmt.Errorf("%w\n%s", err, text)
		}
	}
}

// String returns the module's text, after comments that give the launch.
func (c *Case) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "// grid %v, block %v, %d bytes of dynamic shared memory\n", c.Launch.Grid, c.Launch.Block, c.Launch.Shared)
	shown := map[int]bool{}
	for i, param := range kernelOf(c.Module).Region(0).Params() {
		switch arg := c.Launch.Args[i]; {
		case !param.IsUsed():
		case arg.Bytes != nil:
			fmt.Fprintf(&text, "// %%%s has the bytes %x\n", param.Name(), arg.Bytes)
		default:
			fmt.Fprintf(&text, "// %%%s points at byte %d of buffer %d\n", param.Name(), arg.Offset, arg.Buffer)
			if data := c.Launch.Buffers[arg.Buffer]; !shown[arg.Buffer] {
				fmt.Fprintf(&text, "// buffer %d has %d bytes, and starts %.*x\n", arg.Buffer, len(data), rowBytes, data)
			}
			shown[arg.Buffer] = true
		}
	}
	return text.String() + printer.String(c.Module)
}
