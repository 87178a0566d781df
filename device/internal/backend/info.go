package backend

import "github.com/gpuopt/gpuopt/ptxasm/isa"

// Info describes a device.
type Info struct {
	// Name is for people, such as "NVIDIA H100".
	Name string
	// Target is the architecture to compile for.
	Target isa.Target
	Limits Limits
}

// Limits bounds launches and allocations.
type Limits struct {
	// Grid and Block are the largest x, y and z.
	Grid, Block [3]int
	// Threads is the most threads in a block.
	Threads int
	// Shared is the most bytes of shared memory in a block, static and
	// dynamic together, with the opt-in.
	Shared int
	// Memory is the bytes of global memory.
	Memory int
}
