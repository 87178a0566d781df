// Package backend is the contract between package device and the two things
// that can run a kernel: the simulator and the CUDA driver.
//
// Imports run one way, from a back end to device to this package:
//
//	package sim
//
//	func Open(options Options) (*device.Device, error) {
//		return (*device.Device)(backend.Open(newMachine(options))), nil
//	}
//
// Package device names neither back end, so a program links only the one that
// it opens, and both hand out the same concrete type.
//
// Package device does all that the two have in common. It makes one call at a
// time, from any goroutine, so a back end needs no lock of its own. It parses
// and verifies PTX, and checks arguments, launch shapes, tensor maps and the
// ranges of copies before a back end sees them. It turns a panic on the calling
// goroutine into an error; a back end that starts goroutines recovers in those.
package backend

import (
	"context"
	"io"
	"time"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
)

// A Backend is one device and its memory. Addresses are those that a kernel
// sees, both as global and as generic addresses, and are never 0.
type Backend interface {
	// Info describes the device. It does not change.
	Info() Info
	// Load prepares a module to run.
	Load(ctx context.Context, program Program) (Module, error)

	// Alloc returns zeroed memory, aligned to 256 bytes. The size is at most
	// [Limits.Memory]. An empty allocation has an address of its own too.
	Alloc(size int) (address uint64, err error)
	// Free releases what Alloc returned.
	Free(address uint64) error
	// Allocation returns the live allocation that holds an address.
	Allocation(address uint64) (base uint64, size int, err error)
	// Write copies to the device, inside one allocation.
	Write(address uint64, data []byte) error
	// Read copies from the device, inside one allocation.
	Read(address uint64, data []byte) error

	// EncodeTensorMap returns the opaque bytes that a kernel takes for a valid map.
	EncodeTensorMap(m TensorMap) ([TensorMapSize]byte, error)

	// Close releases the device. The [Session] has by then freed the
	// allocations and unloaded the modules, and makes no later call.
	Close() error
}

// A Program is a PTX module that has been verified.
type Program struct {
	// Source is the text, and Syntax its tree, which a back end does not change.
	Source *diag.Source
	Syntax *ptxasm.Module
}

// A Module is a loaded [Program], with its own module-scope variables.
type Module interface {
	// Kernel returns a kernel that the program defines.
	Kernel(name string) (Kernel, error)
	// Unload releases the module, its variables and its kernels.
	Unload() error
}

// A Kernel is one entry of a [Module].
type Kernel interface {
	// Resources tells what the kernel uses.
	Resources() Resources
	// Launch runs the kernel to its end, and returns how long that took. If
	// ctx ends first, the error wraps [context.Cause].
	Launch(ctx context.Context, launch Launch) (time.Duration, error)
}

// Resources is what only a back end knows about a kernel.
type Resources struct {
	// StaticShared is the bytes of shared variables that the kernel reaches.
	StaticShared int
	// MaxThreads is the largest block that its registers allow, or 0 if they set no limit.
	MaxThreads int
}

// A Launch is one run of a kernel, within the device's [Limits].
type Launch struct {
	// Grid and Block hold x, y and z, each at least 1.
	Grid, Block [3]int
	// Shared is the bytes of dynamic shared memory.
	Shared int
	// Args has the little-endian bytes of each parameter, in exactly its size.
	// Their offsets depend on the target, so the back end lays them out.
	Args [][]byte
	// Output takes what the kernel prints. It is not nil.
	Output io.Writer
	// Progress, if not nil, is told how many blocks have finished. The calls
	// do not overlap, and end before Launch returns.
	Progress func(blocks int64)
}
