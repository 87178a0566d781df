package cuda

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/internal/extensible"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// ErrUnavailable is in the error of [Open] on a machine with no driver or no GPU.
var ErrUnavailable = errors.New("CUDA is not available")

var errStillRunning = errors.New("the GPU is still running a cancelled kernel, which only the end of the process can stop")

// Options select a GPU. The zero value selects the first.
type Options struct {
	_ extensible.Struct

	// Index counts from 0 among the GPUs that CUDA_VISIBLE_DEVICES leaves.
	Index int
	// Library is the path of the driver's shared library, if the system's
	// loader does not find it by its usual name.
	Library string
}

// Open returns a GPU. The caller closes it.
func Open(options Options) (*device.Device, error) {
	d, err := loadDriver(cmp.Or(options.Library, defaultLibrary))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	var count int32
	if err := d.check("cannot start the driver", cmp.Or(d.Init(0), d.DeviceCount(&count))); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	if count == 0 {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, d.check("cannot find a GPU", errorNoDevice))
	}
	if options.Index < 0 || options.Index >= int(count) {
		return nil, fmt.Errorf("there is no GPU %d; expected 0 to %d", options.Index, count-1)
	}
	g := &gpu{driver: d}
	if err := g.open(int32(options.Index)); err != nil {
		return nil, err
	}
	return (*device.Device)(backend.Open(g)), nil
}

// A gpu is the back end.
type gpu struct {
	driver      *driver
	ordinal     ordinal
	context     handle
	start, stop handle // the events around the latest launch
	abandoned   bool   // that launch was cancelled, and not yet seen to end

	info        backend.Info
	plainShared int // the shared bytes that a block gets with no opt-in
}

func (g *gpu) open(index int32) error {
	d := g.driver
	if err := d.check("cannot open the GPU", d.Device(&g.ordinal, index)); err != nil {
		return err
	}
	if err := g.describe(); err != nil {
		return err
	}
	if err := d.check("cannot open the GPU", d.RetainContext(&g.context, g.ordinal)); err != nil {
		return err
	}
	err := g.call("cannot create events", func() result {
		return cmp.Or(d.CreateEvent(&g.start, 0), d.CreateEvent(&g.stop, 0))
	})
	if err != nil {
		d.ReleaseContext(g.ordinal)
	}
	return err
}

func (g *gpu) describe() error {
	var (
		d      = g.driver
		name   [256]byte
		memory uint64
	)
	status := cmp.Or(d.DeviceName(&name[0], int32(len(name)-1), g.ordinal), d.DeviceMemory(&memory, g.ordinal))
	ask := func(attribute int32) int {
		var value int32
		status = cmp.Or(status, d.DeviceAttribute(&value, attribute, g.ordinal))
		return int(value)
	}
	g.plainShared = ask(deviceMaxShared)
	limits := backend.Limits{
		Grid:    [3]int{ask(deviceMaxGridX), ask(deviceMaxGridX + 1), ask(deviceMaxGridX + 2)},
		Block:   [3]int{ask(deviceMaxBlockX), ask(deviceMaxBlockX + 1), ask(deviceMaxBlockX + 2)},
		Threads: ask(deviceMaxThreads),
		Shared:  max(ask(deviceSharedOptIn), g.plainShared),
		Memory:  int(memory),
	}
	target := targetOf(10*ask(deviceMajor) + ask(deviceMinor))
	g.info = backend.Info{Name: goString(&name[0]), Target: target, Limits: limits}
	return d.check("cannot query the GPU", status)
}

// targetOf returns the newest known target whose PTX runs at a compute
// capability, such as 86. The GPU may be newer than this package.
func targetOf(capability int) isa.Target {
	var newest isa.Target
	for target := range isa.Targets() {
		if target.Number() <= capability && !target.IsArchSpecific() && !target.IsFamilySpecific() {
			newest = target
		}
	}
	return newest
}

// inContext runs f with the GPU's context current. The driver keeps that per
// thread, so the goroutine stays on one, and leaves it as it found it for any
// other CUDA library in the process.
func (g *gpu) inContext(f func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := g.driver.check("cannot use the GPU", g.driver.PushContext(g.context)); err != nil {
		return err
	}
	defer g.driver.PopContext(new(handle))

	// Most of the driver's functions would wait for the kernel, perhaps for ever.
	if g.abandoned && g.driver.QueryEvent(g.stop) == errorNotReady {
		return errStillRunning
	}
	g.abandoned = false
	return f()
}

// call is inContext for a function that only calls the driver.
func (g *gpu) call(doing string, f func() result) error {
	return g.inContext(func() error { return g.driver.check(doing, f()) })
}

func (g *gpu) Info() backend.Info { return g.info }

func (g *gpu) Close() error {
	d := g.driver
	err := g.call("cannot close the GPU", func() result { return cmp.Or(d.DestroyEvent(g.start), d.DestroyEvent(g.stop)) })
	if errors.Is(err, errStillRunning) {
		return err
	}
	return cmp.Or(err, d.check("cannot close the GPU", d.ReleaseContext(g.ordinal)))
}
