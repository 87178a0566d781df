// Package machine executes PTX. It is the back end that package sim opens.
//
// A kernel is decoded once (decode.go), into a closure for each instruction that
// acts on the 32 lanes of a warp. Each op_*.go file has one family of
// instructions, and table.go lists them all.
//
// Three loops run a launch, one inside the other:
//
//   - launch.go hands blocks to the host's cores, and keeps what they can see of
//     each other in the order of their numbers.
//   - block.go gives the warps of a block a turn each, and deadlock.go watches
//     whether that gets them anywhere.
//   - warp.go runs the paths of a warp, which are lanes that are at one place,
//     and joins those that meet.
//
// Every use of memory goes through access.go, and with the sanitizer on through
// sanitize.go. That and deadlock.go learn from dataflow.go which registers matter.
package machine

import (
	"fmt"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/tma"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// The machine has the shape of an H100.
const (
	warpSize        = 32
	maxThreads      = 1024
	maxShared       = 227 << 10
	multiprocessors = 132
	maxResident     = 32 * multiprocessors
)

// Config is what can be chosen about a [Machine]. No field is left zero to mean a default.
type Config struct {
	Target   isa.Target
	Memory   int
	Workers  int
	Sanitize bool
	// Export makes the error that a launch returns for a fault.
	Export func(*FaultError) error
}

// A Machine is a simulated GPU. It implements [backend.Backend].
type Machine struct {
	config Config
	global *memory.Table
	used   int
	heap   heap
}

// New returns a machine with nothing in its memory.
func New(config Config) *Machine {
	return &Machine{config: config, global: memory.NewTable(memory.Global), heap: heap{live: map[*memory.Region]bool{}}}
}

// Info implements [backend.Backend].
func (m *Machine) Info() backend.Info {
	return backend.Info{Name: "the simulator", Target: m.config.Target, Limits: backend.Limits{
		Grid:    [3]int{1<<31 - 1, 65535, 65535},
		Block:   [3]int{maxThreads, maxThreads, 64},
		Threads: maxThreads,
		Shared:  maxShared,
		Memory:  m.config.Memory,
	}}
}

// Alloc implements [backend.Backend].
func (m *Machine) Alloc(size int) (uint64, error) {
	r, err := m.allocate("", int64(size))
	if err != nil {
		return 0, err
	}
	return r.Base, nil
}

func (m *Machine) allocate(name string, size int64) (*memory.Region, error) {
	if free := m.config.Memory - m.used; size > int64(free) {
		return nil, fmt.Errorf("out of memory: %d bytes are asked for, and %d of the simulator's %d are free", size, free, m.config.Memory)
	}
	r, err := m.global.Add(name, 0, int(size))
	if err == nil {
		m.used += int(size)
	}
	return r, err
}

// Free implements [backend.Backend].
func (m *Machine) Free(address uint64) error {
	r, err := m.region(address, 0)
	if err == nil {
		m.release(r)
	}
	return err
}

func (m *Machine) release(r *memory.Region) {
	m.used -= len(r.Data)
	m.global.Free(r)
}

func (m *Machine) region(address uint64, size int) (*memory.Region, error) {
	r := m.global.Find(address)
	if !r.Holds(address, size) || r.Freed {
		return nil, fmt.Errorf("the address %#x is in no allocation of the simulator", address)
	}
	return r, nil
}

// Allocation implements [backend.Backend].
func (m *Machine) Allocation(address uint64) (base uint64, size int, err error) {
	r, err := m.region(address, 1)
	if err != nil {
		return 0, 0, err
	}
	return r.Base, len(r.Data), nil
}

// Write implements [backend.Backend].
func (m *Machine) Write(address uint64, data []byte) error {
	r, err := m.region(address, len(data))
	if err == nil {
		copy(r.Data[address-r.Base:], data)
	}
	return err
}

// Read implements [backend.Backend].
func (m *Machine) Read(address uint64, data []byte) error {
	r, err := m.region(address, len(data))
	if err == nil {
		copy(data, r.Data[address-r.Base:])
	}
	return err
}

// EncodeTensorMap implements [backend.Backend].
func (m *Machine) EncodeTensorMap(t backend.TensorMap) ([backend.TensorMapSize]byte, error) {
	return tma.Encode(t), nil
}

// Close implements [backend.Backend].
func (m *Machine) Close() error {
	m.global, m.heap = nil, heap{}
	return nil
}
