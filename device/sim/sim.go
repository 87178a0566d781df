// Package sim is a GPU in software. It executes PTX itself, from any producer,
// so a kernel can be tested where there is no GPU, and its faults explained.
//
// [Open] returns a [device.Device] like any other:
//
//	d, err := sim.Open(sim.Options{Sanitize: true})
//
// Arithmetic is exact to the bit in every rounding mode. The lanes of a warp part,
// join and wait for each other as on a GPU since Volta. Blocks run on all cores,
// yet a kernel without races gives the same results every time, down to the order
// of its atomics and of what it prints.
//
// Where hardware would go on with garbage, or hang, a launch returns a [FaultError].
// No two buffers or variables are neighbours, so an access just past one is
// caught. An asynchronous copy lands as late as the program allows, so a missing
// wait gives wrong results every time rather than now and then. An instruction
// that the simulator lacks is a fault when it is reached, and never skipped.
//
// It models no caches and no timing: it tells whether a kernel is right, not how
// fast it is. docs/simulator.md has the details.
package sim

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/device/sim/internal/machine"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/internal/extensible"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const defaultMemory = 8 << 30

// Options configure a simulator. The zero value is ready to use.
type Options struct {
	_ extensible.Struct

	// Sanitize makes faults of data races, and of reads of shared or local
	// memory that was never written. Blocks then run on one core.
	Sanitize bool
	// Workers is how many blocks run at once. The default is GOMAXPROCS.
	Workers int
	// Memory is the most bytes that buffers and variables may take. The default is 8 GiB.
	Memory int
}

// Open returns a new simulator. It has the limits of an H100 and tells sm_90 as
// its target, but loads PTX for any.
func Open(options Options) (*device.Device, error) {
	switch {
	case options.Workers < 0:
		return nil, fmt.Errorf("the simulator cannot have %d workers; expected at least 1, or 0 for the default", options.Workers)
	case options.Memory < 0 || options.Memory > memory.MaxRegion:
		return nil, fmt.Errorf("the simulator cannot have %d bytes of memory; expected at most %d", options.Memory, memory.MaxRegion)
	}
	return (*device.Device)(backend.Open(machine.New(machine.Config{
		Target:   isa.SM90,
		Memory:   cmp.Or(options.Memory, defaultMemory),
		Workers:  cmp.Or(options.Workers, runtime.GOMAXPROCS(0)),
		Sanitize: options.Sanitize,
		Export:   export,
	}))), nil
}
