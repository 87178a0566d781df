package kernelgen_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/internal/kernelgen"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
	"github.com/gpuopt/gpuopt/pass/transform"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/emit"
)

// A build is one way to compile and run a case.
type build struct {
	name   string
	passes []pass.Pass
	// careful verifies the IR after each pass, and runs with the sanitizer.
	careful bool
	// rewrite, unless it is nil, changes the PTX.
	rewrite func(ptx string) string
}

var targets = []isa.Target{isa.SM75, isa.SM80, isa.SM90, isa.SM100a, isa.SM120}

func targetOf(seed uint64) isa.Target { return targets[seed%uint64(len(targets))] }

func atLevel(seed uint64, level gpuopt.Level) build {
	name := fmt.Sprintf("--target=%s %s", targetOf(seed), map[gpuopt.Level]string{gpuopt.O0: "-O0", gpuopt.O2: "-O2"}[level])
	return build{name: name, passes: gpuopt.Pipeline(gpuopt.Options{Target: targetOf(seed), Level: level}), careful: seed%4 == 0}
}

// shuffled runs a few passes in any order before -O0, since each must be right on any valid IR.
func shuffled(seed uint64) build {
	random, all := rand.New(rand.NewPCG(seed, 1)), slices.Concat(transform.Passes(), gpupass.Passes())
	b, names := atLevel(seed, gpuopt.O0), []string{}
	var passes []pass.Pass
	for range 2 + random.IntN(7) {
		p := all[random.IntN(len(all))]
		passes, names = append(passes, p), append(names, "--"+p.Name)
	}
	b.name, b.passes = strings.Join(append(names, b.name), " "), append(passes, b.passes...)
	return b
}

func (b build) compile(ctx context.Context, c *kernelgen.Case) (string, error) {
	module := c.Module.Clone()
	if err := pass.Run(ctx, module, b.passes, pass.Options{Serial: true, VerifyEach: b.careful}); err != nil {
		return "", err
	}
	out, err := emit.Module(module, emit.Options{})
	if err != nil {
		return "", err
	}
	if b.rewrite != nil {
		return b.rewrite(out.String()), nil
	}
	return out.String(), nil
}

// A stage is how far a case got.
type stage string

const (
	compiling stage = "does not compile"
	running   stage = "does not run"
	comparing stage = "gives a wrong result"
	passed    stage = "passes"
)

// patience ends a run that a fault has made endless.
const patience = 20 * time.Second

func (b build) check(ctx context.Context, c *kernelgen.Case) (ptx string, reached stage, err error) {
	if ptx, err = b.compile(ctx, c); err != nil {
		return "", compiling, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	buffers, err := simulate(ctx, ptx, c.Launch, b.careful)
	if err != nil {
		return ptx, running, err
	}
	for i, got := range buffers {
		if err := c.Want.Compare(i, got); err != nil {
			return ptx, comparing, err
		}
	}
	return ptx, passed, nil
}

// report reduces a case that got no further than a stage, and describes the result.
func (b build) report(ctx context.Context, seed uint64, c *kernelgen.Case, reached stage) string {
	c = kernelgen.Reduce(c, func(c *kernelgen.Case) bool { _, again, _ := b.check(ctx, c); return again == reached })
	_, _, err := b.check(ctx, c)
	return fmt.Sprintf("seed %d %s with %s: %v\n%s", seed, reached, b.name, err, c)
}
