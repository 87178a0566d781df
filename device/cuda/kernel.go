package cuda

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"
	"unsafe"

	"github.com/gpuopt/gpuopt/device/internal/backend"
)

// A wait polls with no pause at first, since most kernels end sooner than a sleep would.
const (
	spinTime     = time.Millisecond
	pollInterval = 200 * time.Microsecond
)

type kernel struct {
	gpu       *gpu
	name      string
	function  handle
	resources backend.Resources
}

func (k *kernel) Resources() backend.Resources { return k.resources }

func (k *kernel) Launch(ctx context.Context, launch backend.Launch) (time.Duration, error) {
	g, d := k.gpu, k.gpu.driver
	var milliseconds float32
	err := g.inContext(func() error {
		if err := d.check("cannot launch "+k.name, k.enqueue(launch)); err != nil {
			return err
		}
		if !g.await(ctx) {
			g.abandoned = true
			return fmt.Errorf("gave up waiting for kernel %s: %w", k.name, context.Cause(ctx))
		}
		// Unlike a query, this also makes the driver write out what the kernel printed.
		return d.check("kernel "+k.name+" failed", cmp.Or(d.AwaitEvent(g.stop), d.Elapsed(&milliseconds, g.start, g.stop)))
	})
	if err != nil {
		return 0, err
	}
	if launch.Progress != nil {
		launch.Progress(int64(launch.Grid[0]) * int64(launch.Grid[1]) * int64(launch.Grid[2]))
	}
	return time.Duration(float64(milliseconds) * float64(time.Millisecond)), nil
}

// enqueue starts the kernel between the two events.
func (k *kernel) enqueue(launch backend.Launch) result {
	g, d := k.gpu, k.gpu.driver
	if k.resources.StaticShared+launch.Shared > g.plainShared {
		if r := d.SetFunctionAttribute(k.function, functionMaxDynamicShared, int32(launch.Shared)); r != success {
			return r
		}
	}

	var pinner runtime.Pinner
	defer pinner.Unpin()
	args := make([]*byte, len(launch.Args))
	for i, arg := range launch.Args {
		args[i] = unsafe.SliceData(arg)
		pinner.Pin(args[i])
	}
	grid, block := launch.Grid, launch.Block
	return cmp.Or(
		d.RecordEvent(g.start, defaultStream),
		d.Launch(k.function, uint32(grid[0]), uint32(grid[1]), uint32(grid[2]),
			uint32(block[0]), uint32(block[1]), uint32(block[2]), uint32(launch.Shared),
			defaultStream, unsafe.SliceData(args), nil),
		d.RecordEvent(g.stop, defaultStream))
}

// await reports whether the latest launch ended before ctx did. It polls,
// because the driver's own wait cannot be interrupted.
func (g *gpu) await(ctx context.Context) bool {
	for begun := time.Now(); g.driver.QueryEvent(g.stop) == errorNotReady; {
		if ctx.Err() != nil {
			return false
		}
		if time.Since(begun) > spinTime {
			time.Sleep(pollInterval)
		}
	}
	return true
}
