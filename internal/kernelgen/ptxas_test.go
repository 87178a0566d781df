package kernelgen_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/kernelgen"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

// batchSize is how many kernels go to ptxas in one module, which saves its start-up.
const batchSize = 50

type compiled struct {
	seed  uint64
	build build
	ptx   string
}

// An assembler gives PTX to ptxas in batches. It has a few made into SASS, and the rest only checked.
type assembler struct {
	t       *testing.T
	batches map[batchKey][]compiled
	counts  map[bool]int // of modules, by whether they were made into SASS
}

type batchKey struct {
	build  string
	toSASS bool
}

func (a *assembler) add(one compiled, toSASS bool) {
	key := batchKey{one.build.name, toSASS}
	if a.batches[key] = append(a.batches[key], one); len(a.batches[key]) == batchSize {
		a.flush(key)
	}
}

func (a *assembler) finish() {
	for _, key := range slices.Collect(maps.Keys(a.batches)) {
		a.flush(key)
	}
}

func (a *assembler) flush(key batchKey) {
	t, batch, ptxas := a.t, a.batches[key], testtool.CheckPTX
	delete(a.batches, key)
	if a.counts[key.toSASS] += len(batch); key.toSASS {
		ptxas = testtool.Assemble
	}
	err := ptxas(t, joined(batch))
	if err == nil {
		return
	}
	i := slices.IndexFunc(batch, func(one compiled) bool { return ptxas(t, one.ptx) != nil })
	if i < 0 {
		t.Errorf("seeds %d to %d do not assemble together with %s: %v", batch[0].seed, batch[len(batch)-1].seed, batch[0].build.name, err)
		return
	}
	refusal := func(c *kernelgen.Case) error {
		if ptx, err := batch[i].build.compile(t.Context(), c); err == nil {
			return ptxas(t, ptx)
		}
		return nil
	}
	c := kernelgen.Reduce(generate(t, batch[i].seed), func(c *kernelgen.Case) bool { return refusal(c) != nil })
	t.Errorf("seed %d does not assemble with %s: %v\n%s", batch[i].seed, batch[i].build.name, refusal(c), c)
}

// joined returns one module with all that those of a batch hold, at the latest of their versions.
func joined(batch []compiled) string {
	const endOfHeader = ".address_size 64\n"
	var latest string
	var bodies strings.Builder
	for _, one := range batch {
		header, body, _ := strings.Cut(one.ptx, endOfHeader)
		latest = max(latest, header)
		bodies.WriteString(body)
	}
	return latest + endOfHeader + bodies.String()
}
