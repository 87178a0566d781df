package device

import (
	"context"
	"errors"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// ErrClosed is the error of any use of a [Device] after [Device.Close].
var ErrClosed = backend.ErrClosed

// A Device is a simulator or a GPU, with its memory and loaded modules. It comes
// from sim.Open or cuda.Open.
type Device backend.Session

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

// Name returns a name for people, such as "NVIDIA H100".
func (d *Device) Name() string { return d.info().Name }

// Target returns the architecture to compile for.
func (d *Device) Target() isa.Target { return d.info().Target }

// Limits returns the device's limits.
func (d *Device) Limits() Limits { return Limits(d.info().Limits) }

// Close frees the device's buffers and modules, and releases it. Closing it
// again does nothing.
func (d *Device) Close() error {
	return unlessClosed(d.do(context.Background(), backend.Backend.Close))
}

func (d *Device) info() backend.Info { return (*backend.Session)(d).Info() }

// do waits for its turn, and runs f.
func (d *Device) do(ctx context.Context, f func(backend.Backend) error) error {
	return (*backend.Session)(d).Do(ctx, f)
}

// unlessClosed lets a deferred release follow Close, which has done its work.
func unlessClosed(err error) error {
	if errors.Is(err, ErrClosed) {
		return nil
	}
	return err
}
