package kernelgen_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
)

// mayRest are the passes of -O2 that have nothing to change in these kernels.
var mayRest = []string{gpupass.CheckUniformity().Name, "symbol-dce"}

func TestEveryPassHasWork(t *testing.T) {
	const leastPercent = 8
	count, changes := min(*kernels, 2000), map[string]uint64{}
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		for name, changed := range passesAtWork(t, generate(t, seed).Module) {
			if changes[name] += 0; changed {
				changes[name]++
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		percent := 100 * changes[name] / count
		if t.Logf("%-22s %3d%%", name, percent); percent < leastPercent && !slices.Contains(mayRest, name) {
			t.Errorf("%s changes only %d%% of the kernels", name, percent)
		}
	}
}

// passesAtWork runs -O2, and tells of each pass whether it changed the module.
// Many passes flatten first, which alone does not count.
func passesAtWork(t *testing.T, module *ir.Operation) map[string]bool {
	changed := map[string]bool{}
	var before, flattened ir.Fingerprint
	flatten := gpupass.Flatten()
	err := pass.Run(t.Context(), module, gpuopt.Pipeline(gpuopt.Options{}), pass.Options{
		Before: func(p pass.Pass, op *ir.Operation) {
			if before, flattened = op.Fingerprint(), (ir.Fingerprint{}); p.Name == gpupass.InferSpaces().Name {
				flat := op.Clone()
				if err := pass.Run(t.Context(), flat, []pass.Pass{flatten}, pass.Options{}); err != nil {
					t.Fatal(err)
				}
				flattened = flat.Fingerprint()
			}
		},
		After: func(p pass.Pass, op *ir.Operation) {
			after := op.Fingerprint()
			changed[p.Name] = changed[p.Name] || after != before && after != flattened
			changed[flatten.Name] = changed[flatten.Name] || flattened != ir.Fingerprint{} && flattened != before
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return changed
}
