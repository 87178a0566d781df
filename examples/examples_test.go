// Package examples_test runs each example, and compares it with a plain Go reference.
package examples_test

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// run compiles an example for each target, or for the lowest that works, and tests it.
func run(t *testing.T, name string, test func(p *kerneltest.Program), targets ...isa.Target) {
	t.Helper()
	t.Parallel()
	text, err := os.ReadFile(name + ".mlir")
	if err != nil {
		t.Fatal(err)
	}
	kerneltest.Each(t, string(text), targets, test)
}

// nearly allows for the rounding of a few dozen f32 operations, fused or not.
var nearly = cmpopts.EquateApprox(1e-5, 1e-5)

// randomFloats returns n numbers from -1 up to 1, the same in every run.
func randomFloats[T float32 | float64](seed uint64, n int) []T {
	random := rand.New(rand.NewPCG(seed, 0))
	numbers := make([]T, n)
	for i := range numbers {
		numbers[i] = T(2*random.Float64() - 1)
	}
	return numbers
}

// covering returns the launch of cubes of a shape that has a unit for each point of a size.
func covering(size, cube device.Dim) device.LaunchOptions {
	grid := make(device.Dim, len(size))
	for i := range grid {
		grid[i] = (size[i] + cube[i] - 1) / cube[i]
	}
	return device.LaunchOptions{Grid: grid, Block: cube}
}

func count(n int) device.Arg { return device.Scalar(int32(n)) }
