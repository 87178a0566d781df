package kernelgen_test

import (
	"flag"
	"os/exec"
	"runtime/debug"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/internal/kernelgen"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random kernel")
	kernels   = flag.Uint64("kernels", 150, "how many random kernels to try")
	sassEvery = flag.Uint64("sass-every", 11, "have ptxas make SASS where the seed is a multiple of this; it only checks the rest")
)

const maxFailures = 3

func TestMain(m *testing.M) {
	debug.SetGCPercent(600) // The heap is small, and collecting it would take a third of the time.
	m.Run()
}

func generate(t *testing.T, seed uint64) *kernelgen.Case {
	t.Helper()
	c, err := kernelgen.Generate(seed)
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return c
}

func TestRandomKernels(t *testing.T) {
	t.Run("ptxas", func(t *testing.T) { testtool.Need(t, "ptxas") })
	_, noPtxas := exec.LookPath("ptxas")
	ptxas := &assembler{t: t, batches: map[batchKey][]compiled{}, counts: map[bool]int{}}
	tried, failures := uint64(0), 0
	for ; tried < *kernels && failures < maxFailures; tried++ {
		seed := *firstSeed + tried
		c := generate(t, seed)
		for i, b := range []build{atLevel(seed, gpuopt.O0), atLevel(seed, gpuopt.O2), shuffled(seed)} {
			ptx, reached, _ := b.check(t.Context(), c)
			if reached != passed {
				t.Error(b.report(t.Context(), seed, c, reached))
				failures++
				break
			}
			if i < 2 && noPtxas == nil {
				ptxas.add(compiled{seed, b, ptx}, seed%*sassEvery == 0)
			}
		}
	}
	ptxas.finish()
	t.Logf("tried %d kernels; ptxas made SASS of %d modules, and checked %d more", tried, ptxas.counts[true], ptxas.counts[false])
}

func TestSeedDecidesTheCase(t *testing.T) {
	if first, again, next := generate(t, 7).String(), generate(t, 7).String(), generate(t, 8).String(); first != again || first == next {
		t.Errorf("seed 7, seed 7 and seed 8 give:\n%s\n%s\n%s", first, again, next)
	}
}
