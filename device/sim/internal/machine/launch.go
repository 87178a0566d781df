package machine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
)

// maxParkedBytes bounds the memory of the blocks that wait for other blocks.
const maxParkedBytes = 2 << 30

// errStopped unwinds a worker once the launch has failed elsewhere.
var errStopped = errors.New("the launch has stopped")

// A launch runs the blocks of a grid on several workers, with the results of
// running them one after another.
//
// Without a race, blocks see each other only through strong accesses to global
// memory. So a block may make one, or print, or report a fault, only when it has
// the turn: when every block before it has finished or is parked. It keeps the
// turn until it finishes or parks, which it does when it polls in vain.
type launch struct {
	backend.Launch
	kernel  *kernel
	global  *memory.Table
	params  *memory.Region
	threads [][3]int // the index of each, for whole warps
	blocks  uint64
	stopped atomic.Bool

	mutex    sync.Mutex
	moved    sync.Cond // running has changed, or stopped
	running  []uint64  // the block of each worker
	next     uint64
	finished int64
	err      error

	// The rest belongs to the block that has the turn.
	parked      []*block
	parkedBytes int
	spare       *block // one that was parked, and has finished
	printed     int
	detector    *race.Detector // nil unless sanitizing
	shadows     []globalShadow // by slot
}

// Launch implements [backend.Kernel].
func (k *kernel) Launch(ctx context.Context, config backend.Launch) (time.Duration, error) {
	began := time.Now()
	l := k.newLaunch(config)
	defer context.AfterFunc(ctx, func() {
		l.stop(fmt.Errorf("kernel %s was stopped: %w", k.name, context.Cause(ctx)))
	})()

	var others sync.WaitGroup
	for worker := 1; worker < len(l.running); worker++ {
		others.Go(func() { l.guard(func() error { return l.work(worker) }) })
	}
	l.guard(func() error { return l.work(0) })
	others.Wait()
	l.guard(func() error { return l.drain(func() bool { return len(l.parked) == 0 }) })

	l.mutex.Lock()
	defer l.mutex.Unlock()
	if fault, ok := errors.AsType[*FaultError](l.err); ok {
		return 0, k.module.machine.config.Export(fault)
	}
	return time.Since(began), l.err
}

func (k *kernel) newLaunch(config backend.Launch) *launch {
	machine := k.module.machine
	l := &launch{
		Launch: config, kernel: k, global: machine.global,
		params: &memory.Region{Name: "the kernel's parameters", Base: paramBase, Data: make([]byte, k.paramSize)},
		blocks: uint64(config.Grid[0]) * uint64(config.Grid[1]) * uint64(config.Grid[2]),
	}
	l.moved.L = &l.mutex
	for i, arg := range config.Args {
		copy(l.params.Data[k.paramOffsets[i]:], arg)
	}
	l.threads = make([][3]int, memory.AlignUp(config.Block[0]*config.Block[1]*config.Block[2], warpSize))
	for i := range l.threads {
		l.threads[i] = positionOf(uint64(i), config.Block)
	}
	if k.workspace != nil {
		clear(k.workspace.Data)
	}
	workers := min(uint64(machine.config.Workers), l.blocks)
	if machine.config.Sanitize {
		l.detector = race.New(l.blocks, maxShadowBytes)
	}
	// Both change what all blocks read at every access to global memory.
	if l.detector != nil || k.allocates {
		workers = 1
	}
	l.running = slices.Repeat([]uint64{idle}, int(workers))
	return l
}

// idle is what a worker runs when it has no block.
const idle = math.MaxUint64

// guard runs f, and stops the launch if it fails or panics.
func (l *launch) guard(f func() error) {
	defer func() {
		if cause := recover(); cause != nil {
			l.stop(fmt.Errorf("internal error in the simulator: %v\n%s", cause, debug.Stack()))
		}
	}()
	if err := f(); err != nil {
		l.stop(err)
	}
}

// stop ends the launch. The first reason counts.
func (l *launch) stop(reason error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.stopped.Swap(true) {
		l.err = reason
	}
	l.moved.Broadcast()
}

func (l *launch) work(worker int) error {
	var b *block
	for finished := false; ; {
		index, ok := l.advance(worker, finished)
		if !ok {
			return nil
		}
		if b == nil || b.footprint > sharedFootprint {
			b = l.newBlock()
		}
		b.start(worker, index)
		var err error
		if finished, err = b.run(); err != nil {
			l.awaitTurn(worker) // An earlier block may yet fault.
			return err
		}
		if !finished {
			l.parked, l.parkedBytes = append(l.parked, b), l.parkedBytes+b.footprint
			if err := l.drain(l.hasRoom); err != nil {
				return err
			}
			b, l.spare = l.spare, nil
		}
	}
}

// advance gives a worker its next block, if there is one.
func (l *launch) advance(worker int, finished bool) (index uint64, ok bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if finished {
		l.countFinished()
	}
	l.running[worker] = idle
	if ok = l.next < l.blocks && !l.stopped.Load(); ok {
		l.running[worker] = l.next
		l.next++
	}
	l.moved.Broadcast()
	return l.running[worker], ok
}

// countFinished is called with the mutex held.
func (l *launch) countFinished() {
	if l.finished++; l.Progress != nil {
		l.Progress(l.finished)
	}
}

// awaitTurn waits until a worker's block is the first that runs, or else the launch stops.
func (l *launch) awaitTurn(worker int) (ok bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for !l.stopped.Load() && slices.Min(l.running) < l.running[worker] {
		l.moved.Wait()
	}
	return !l.stopped.Load()
}

func (l *launch) hasRoom() bool { return len(l.parked) < maxResident && l.parkedBytes < maxParkedBytes }

// drain runs the parked blocks by turns until there are few enough.
func (l *launch) drain(enough func() bool) error {
	// A block is stuck only as long as no other has made progress.
	epoch, stuck := 1, 0
	seen := map[*block]int{}
	for !enough() && !l.stopped.Load() {
		b := l.parked[0]
		if seen[b] != epoch {
			b.watch = watch{}
		}
		l.parked, l.parkedBytes, b.watch.progressed = l.parked[1:], l.parkedBytes-b.footprint, false
		finished, err := b.run()
		if err != nil {
			return err
		}
		if finished || b.watch.progressed {
			epoch++
		}
		if stuck++; finished || !b.watch.stuck {
			stuck = 0
		}
		if finished {
			delete(seen, b)
			l.finishParked()
			l.spare = b
			continue
		}
		l.parked, l.parkedBytes, seen[b] = append(l.parked, b), l.parkedBytes+b.footprint, epoch
		if stuck >= len(l.parked) {
			return l.deadlock()
		}
	}
	return nil
}

func (l *launch) finishParked() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.countFinished()
}
