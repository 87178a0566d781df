package device

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// ErrClosed is the error of any use of a [Device] after [Device.Close].
var ErrClosed = errors.New("the device is closed")

// A Device is a simulator or a GPU, with its memory and loaded modules.
type Device struct {
	info backend.Info

	// turn is full while a call uses the fields below. Unlike a mutex, it can
	// be waited for together with a context.
	turn        chan struct{}
	backend     backend.Backend // nil once closed
	allocations map[uint64]*allocation
	modules     []*Module
}

// Limits bounds what a [Device] accepts.
type Limits struct {
	// Grid and Block are the largest x, y and z of a launch.
	Grid, Block [3]int
	// Threads is the most threads in a block.
	Threads int
	// Shared is the most bytes of shared memory in a block, static and dynamic together.
	Shared int
	// Memory is the bytes of global memory.
	Memory int
}

// New is how packages sim and cuda make a Device. Programs call their Open.
func New(b backend.Backend) *Device {
	return &Device{info: b.Info(), turn: make(chan struct{}, 1), backend: b, allocations: map[uint64]*allocation{}}
}

// Name returns a name for people, such as "NVIDIA H100".
func (d *Device) Name() string { return d.info.Name }

// Target returns the architecture to compile for.
func (d *Device) Target() isa.Target { return d.info.Target }

// Limits returns the device's limits.
func (d *Device) Limits() Limits { return Limits(d.info.Limits) }

// Close frees the device's buffers and modules, and releases it. Closing it
// again does nothing.
func (d *Device) Close() error {
	err := d.do(context.Background(), func(b backend.Backend) error {
		d.backend = nil
		var first error // After a fault on a GPU, every step fails for the same reason.
		for _, address := range slices.Sorted(maps.Keys(d.allocations)) {
			first = cmp.Or(first, b.Free(address))
		}
		for _, m := range d.modules {
			first = cmp.Or(first, m.loaded.Unload())
		}
		d.allocations, d.modules = nil, nil
		return cmp.Or(first, b.Close())
	})
	return unlessClosed(err)
}

// do waits for its turn, and runs f.
func (d *Device) do(ctx context.Context, f func(backend.Backend) error) (err error) {
	if d == nil || d.turn == nil {
		return errors.New("the device is not open; expected one from sim.Open or cuda.Open")
	}
	select {
	case d.turn <- struct{}{}:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	defer func() { <-d.turn }()
	defer guard.Recover(&err, "using "+d.info.Name)
	switch {
	case d.backend == nil:
		return ErrClosed
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return f(d.backend)
}

// unlessClosed lets a deferred release follow Close, which has done its work.
func unlessClosed(err error) error {
	if errors.Is(err, ErrClosed) {
		return nil
	}
	return err
}
