package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var barrierOps = []entry{
	{opcode: isa.OpBar, decode: bar, note: "Threads that have exited count as arrived."},
	{opcode: isa.OpBarrier, decode: bar, refuses: []string{"cluster"}},
}

const barrierCount = 16

// A barrier is one of a block's numbered barriers. It counts whole warps: one
// arrives when all its lanes that have not exited are there.
type barrier struct {
	warps   int
	threads int          // that are expected; 0 for all
	aligned *instruction // where all must arrive, if one has at an aligned barrier for all
	// For a reduction: the threads that have arrived, and those with a true predicate.
	voters, ayes int
	clock        race.Clock
}

// A barrierOp is a decoded bar or barrier.
type barrierOp struct {
	aligned, arriveOnly bool
	// reduce is nil unless the barrier has a result.
	reduce            func(ayes, voters int) uint64
	result, predicate slot
}

var barrierReductions = map[string]func(ayes, voters int) uint64{
	"popc": func(ayes, _ int) uint64 { return uint64(ayes) },
	"and":  func(ayes, voters int) uint64 { return bit(ayes == voters) },
	"or":   func(ayes, _ int) uint64 { return bit(ayes > 0) },
}

func bar(d *decoder) op {
	if d.has("warp") {
		return syncWarp(d)
	}
	b := &barrierOp{aligned: d.ptx.Opcode == isa.OpBar || d.has("aligned"), arriveOnly: d.has("arrive")}
	id, threads := d.arg(0), d.argOr(1, 0)
	if d.has("red") {
		b.reduce, _ = choose(d, barrierReductions)
		b.result, b.predicate = d.result(), d.predicate(len(d.ptx.Operands)-1)
		if id, threads = threads, d.kernel.constant(0); d.given(3) {
			threads = d.argOr(2, 0)
		}
	}
	return func(w *warp, active mask) error {
		lane := active.first()
		reason := wait{barrier: b, id: int(uint32(w.get(id)[lane])), threads: int(uint32(w.get(threads)[lane]))}
		switch {
		case id >= 0 && w.get(id).equal(active) != active:
			return w.faultf(Divergent, lane, "the lanes of a warp name different barriers")
		case reason.id >= barrierCount:
			return w.faultf(OutOfBounds, lane, "barrier %d; a block has %d", reason.id, barrierCount)
		case reason.threads%warpSize != 0:
			return w.faultf(Invalid, lane, "a barrier for %d threads; expected a multiple of %d", reason.threads, warpSize)
		}
		if err := w.checkAligned(lane, reason); err != nil {
			return err
		}
		w.hold(active, reason)
		return w.arriveAtBarrier()
	}
}

// checkAligned checks that threads which meet at an aligned barrier do so at one instruction.
func (w *warp) checkAligned(lane int, reason wait) error {
	if !reason.barrier.aligned {
		return nil
	}
	other, who := w.in, "other threads of the block"
	if state := &w.block.barriers[reason.id]; reason.threads == 0 {
		if state.aligned == nil {
			state.aligned = w.in
		}
		other = state.aligned
	}
	for _, p := range w.paths {
		if p.wait.barrier != nil && p.wait.barrier.aligned && p.wait.at != w.in {
			other, who = p.wait.at, "other lanes of the warp"
		}
	}
	if other == w.in {
		return nil
	}
	fault := w.faultf(Divergent, lane, "%s wait at another instruction; all must reach an aligned barrier at the same one", who)
	w.block.launch.kernel.note(fault, other.site, "they wait here")
	return fault
}

// checkBypass checks an aligned barrier for all that opens because some threads
// have exited. They may have returned early. But if they wrote in the code that
// follows the barrier, they went round it.
func (w *warp) checkBypass(p *path) error {
	b := w.block
	if !b.someExited || !p.wait.barrier.aligned || p.wait.threads != 0 {
		return nil
	}
	k, barrier, write := b.launch.kernel, p.entryPC(), b.furthestWrite
	if k.entry.code[write].rank <= k.entry.code[barrier].rank {
		return nil
	}
	bypassed, known := b.bypasses[[2]int{barrier, write}]
	if !known {
		bypassed = k.entry.reaches(barrier, write) && !k.entry.reaches(write, barrier)
		b.bypasses[[2]int{barrier, write}] = bypassed
	}
	if !bypassed {
		return nil
	}
	fault := w.faultAt(Divergent, p.lanes.first(), p.wait.at, p.frame, "other threads of the block went past this barrier without it")
	k.note(fault, k.entry.code[write].site, "they got as far as here")
	return fault
}

// arriveAtBarrier counts the warp at a barrier, if all its lanes now wait at one.
func (w *warp) arriveAtBarrier() error {
	first := w.paths[0].wait
	for _, p := range w.paths {
		if p.wait.barrier == nil || p.wait.counted || p.wait.id != first.id {
			return nil
		}
	}
	b := w.block
	state := &b.barriers[first.id]
	state.warps++
	state.threads = first.threads
	if b.sanitizer != nil && first.threads != 0 {
		state.clock = b.sanitizer.Join(state.clock, b.sanitizer.Release(w.index, uint32(allLanes)))
	}
	for _, p := range w.paths {
		op := p.wait.barrier
		if op.reduce != nil {
			state.voters += p.lanes.count()
			state.ayes += (w.getIn(p.frame, op.predicate).mask() & p.lanes).count()
		}
		if p.wait.counted = true; op.arriveOnly {
			p.wait = wait{}
		}
	}
	// What the others did before the barrier is what a loop around it waits for.
	b.round.busy, b.round.polled = true, true
	return b.releaseBarrier(first.id)
}

func (b *block) warpsExpected(threads int) int {
	if threads == 0 {
		return b.liveWarps
	}
	return threads / warpSize
}

// releaseBarriers opens the barriers that waited only for warps that have exited.
func (b *block) releaseBarriers() error {
	for id := range b.barriers {
		if err := b.releaseBarrier(id); err != nil {
			return err
		}
	}
	return nil
}

// releaseBarrier opens a barrier if all have arrived.
func (b *block) releaseBarrier(id int) error {
	state := &b.barriers[id]
	if state.warps == 0 || state.warps < b.warpsExpected(state.threads) {
		return nil
	}
	for _, w := range b.warps {
		for _, p := range w.paths {
			if !p.wait.counted || p.wait.id != id {
				continue
			}
			if err := w.checkBypass(p); err != nil {
				return err
			}
			if op := p.wait.barrier; op.reduce != nil {
				for lane := range p.lanes.each() {
					p.frame.regs[op.result][lane] = op.reduce(state.ayes, state.voters)
				}
			}
			if p.wait = (wait{}); b.sanitizer != nil && state.threads != 0 {
				b.sanitizer.Acquire(w.index, uint32(p.lanes), state.clock)
			}
		}
	}
	forAll := state.threads == 0
	if *state = (barrier{}); b.sanitizer != nil && forAll {
		return b.sanitizer.meet()
	}
	return nil
}
