package machine

import (
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
)

const (
	// A block may take sharedFootprint bytes for registers, stacks and copies
	// while others run, and maxFootprint on its own.
	sharedFootprint = 64 << 20
	maxFootprint    = 1 << 30

	// A block that polls global memory lets other blocks run after so many
	// rounds in which it changes nothing, or after so many of any kind.
	idleTenure, busyTenure = 4, 256
)

// A block is a running thread block. Its memory serves one after another.
type block struct {
	life
	launch    *launch
	warps     []*warp
	shared    *memory.Table
	mbarriers map[uint64]*mbarrier
	sanitizer *sanitizer // nil if it is off
	// bypasses remembers for a barrier and a write whether that shows a way round it.
	bypasses map[[2]int]bool

	footprint int
	inFlight  int           // the part of it that copies take
	frames    []pool[frame] // by function
	paths     pool[path]

	// Scratch for the instruction at hand.
	offsets  [warpSize]int
	scratch  []lanes
	matrices []float64
}

// A life is the state that each block starts afresh.
type life struct {
	index    uint64
	position [3]int
	worker   int
	hasTurn  bool

	liveWarps     int
	someExited    bool
	steps         uint64 // instructions run, by warps
	slept         uint64 // nanoseconds
	round         round
	watch         watch
	barriers      [barrierCount]barrier
	mbarrierCount int // how many have been initialized
	// furthestWrite is the last instruction of the kernel, by rank, at which a thread has written.
	furthestWrite int
}

// A round is what happened while each warp had a turn.
type round struct {
	progressed   bool // something changed that another thread can see
	polled       bool // a thread looked for such a change
	polledGlobal bool // in global memory
	busy         bool // a thread did more than wait for an mbarrier
}

func (l *launch) newBlock() *block {
	k := l.kernel
	b := &block{launch: l, shared: k.shared.Clone(), frames: make([]pool[frame], len(k.functions))}
	b.mbarriers, b.bypasses = map[uint64]*mbarrier{}, map[[2]int]bool{}
	regions := b.shared.Regions()
	regions[len(regions)-1].Data = make([]byte, l.Shared)
	// A debug build copies padding and updates bit fields on the stack, and so
	// reads unwritten bytes for no fault of the program.
	track := l.detector != nil && !slices.Contains(k.module.ptx.TargetOptions, "debug")
	for i := range len(l.threads) / warpSize {
		w := &warp{block: b, index: i, constants: k.constants}
		for lane := range w.stacks {
			w.stacks[lane].Track = track
		}
		b.warps = append(b.warps, w)
	}
	b.footprint = k.sharedEnd + l.Shared
	if l.detector != nil {
		b.sanitizer = newSanitizer(b)
	}
	return b
}

// start readies b, which is new or has finished, to be the block with an index.
func (b *block) start(worker int, index uint64) {
	l := b.launch
	b.life = life{index: index, position: positionOf(index, l.Grid), worker: worker, liveWarps: len(b.warps)}
	clear(b.mbarriers)
	for _, r := range b.shared.Regions() {
		clear(r.Data)
	}
	if b.sanitizer != nil {
		b.sanitizer.start(index)
	}
	threads := l.Block[0] * l.Block[1] * l.Block[2]
	for _, w := range b.warps {
		w.live = allLanes >> max((w.index+1)*warpSize-threads, 0)
		w.path, w.in, w.polled, w.changed, w.copies = nil, nil, false, false, nil
	}
}

func positionOf(index uint64, extents [3]int) [3]int {
	x, y := uint64(extents[0]), uint64(extents[1])
	return [3]int{int(index % x), int(index / x % y), int(index / x / y)}
}

// run runs the block until it has finished, or seems to wait for another block.
func (b *block) run() (finished bool, err error) {
	finished, err = b.runRounds()
	if b.sanitizer != nil {
		err = b.sanitizer.verdict(err, finished)
	}
	return finished, err
}

func (b *block) runRounds() (finished bool, err error) {
	for rounds := 1; !b.launch.stopped.Load(); rounds++ {
		b.round = round{}
		alive := false
		for _, w := range b.warps {
			ran, err := w.turn()
			if err != nil {
				return false, err
			}
			alive = alive || ran
		}
		if b.liveWarps == 0 {
			return true, b.finishCopies()
		}
		if !alive {
			return false, b.deadlock()
		}
		if err := b.watchRound(); err != nil {
			return false, err
		}
		if b.round.polledGlobal && (rounds >= busyTenure || rounds >= idleTenure && b.watch.idle >= idleTenure) {
			return false, nil
		}
	}
	return false, errStopped
}

// takeTurn waits until the block may do what another block can see.
func (b *block) takeTurn() error {
	if !b.hasTurn && !b.launch.awaitTurn(b.worker) {
		return errStopped
	}
	b.hasTurn = true
	return nil
}

// reserve accounts for memory of the host that a lane is about to take.
func (w *warp) reserve(lane, bytes int) error {
	b := w.block
	b.footprint += bytes
	switch {
	case b.footprint > maxFootprint:
		return w.faultf(Limit, lane, "the registers, stacks and copies in flight of one block take more than %d MiB", maxFootprint>>20)
	case b.footprint > sharedFootprint:
		return b.takeTurn()
	}
	return nil
}
