package machine

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"time"
)

const (
	// The state of an idle block is noted after firstLook rounds and after each
	// doubling of that, and compared with those of the next lookLength rounds.
	firstLook, lookLength = 32, 16

	// patience is how many instructions a block may spend on failing to pass
	// mbarriers. It ends the wait loops that act on a count or on the time, and
	// so never repeat a state.
	patience = 1 << 23
	// longestSleep is the same for any wait loop that backs off by the time, as
	// those of libcu++ do.
	longestSleep = uint64(time.Minute)

	maxListedWaits = 8
)

// A watch finds out whether a block that keeps running is in a loop for good.
// It is if it comes back to a state that it was in, with memory as it was.
type watch struct {
	idle         int // rounds without progress
	seed         maphash.Seed
	state        uint64
	polled       bool // since the state was noted
	polledGlobal bool
	waitingSince uint64 // in steps
	sleptBefore  uint64

	// stuck is set if only another block can end the loop.
	stuck      bool
	progressed bool
}

func (b *block) watchRound() error {
	w, r := &b.watch, b.round
	if err := b.checkSanitizer(); err != nil {
		return err
	}
	if r.progressed {
		*w = watch{progressed: true, waitingSince: b.steps}
		return nil
	}
	if r.busy || !r.polled || w.idle == 0 {
		w.waitingSince = b.steps
	}
	if w.idle == 0 {
		w.sleptBefore = b.slept
	}
	w.idle++
	w.polled, w.polledGlobal = w.polled || r.polled, w.polledGlobal || r.polledGlobal
	switch since := w.idle - 1<<(bits.Len(uint(w.idle))-1); {
	case b.steps-w.waitingSince > patience:
		return b.deadlock()
	case r.polled && b.slept-w.sleptBefore > longestSleep:
		return b.getStuck()
	case w.idle < firstLook || since > lookLength || !w.polled:
		// A loop that polls nothing is endless rather than deadlocked.
	case since == 0:
		w.seed = maphash.MakeSeed()
		w.state, w.polled, w.polledGlobal = b.hashState(w.seed), false, false
	case w.state != 0 && w.state == b.hashState(w.seed):
		return b.getStuck()
	}
	return nil
}

// getStuck is the end of a block that loops for good, unless another can free it.
func (b *block) getStuck() error {
	if b.watch.stuck = b.watch.polledGlobal || b.round.polledGlobal; !b.watch.stuck {
		return b.deadlock()
	}
	return nil
}

// hashState sums up all that the block's threads hold and that can affect them.
func (b *block) hashState(seed maphash.Seed) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	maphash.WriteComparable(&h, b.barriers)
	for _, w := range b.warps {
		var sum uint64 // The order of the paths means nothing.
		for _, p := range w.paths {
			sum += maphash.Comparable(seed, [3]int{int(p.lanes), p.pc, p.frame.fn.index})
			f := p.frame
			for ; f.caller != nil; f = f.caller {
				for i := range f.regs {
					sum += maphash.Comparable(seed, f.regs[i]) * uint64(2*i+1)
				}
			}
			for _, s := range f.fn.steering {
				sum += maphash.Comparable(seed, f.regs[s]) * uint64(2*s+1)
			}
		}
		maphash.WriteComparable(&h, sum)
		for lane := range w.live.each() {
			maphash.WriteComparable(&h, maphash.Bytes(seed, w.stacks[lane].Data))
		}
	}
	return h.Sum64()
}

// A stall is the threads of a block that are held up at one instruction.
type stall struct {
	warp    *warp
	path    *path
	at      *instruction
	threads int
}

func (b *block) stalls() []*stall {
	var stalls []*stall
	for _, w := range b.warps {
		for _, p := range w.paths {
			at := cmp.Or(p.wait.at, p.polledAt, &p.frame.fn.code[p.pc])
			i := slices.IndexFunc(stalls, func(s *stall) bool { return s.at == at })
			if i < 0 {
				i, stalls = len(stalls), append(stalls, &stall{w, p, at, 0})
			}
			stalls[i].threads += p.lanes.count()
		}
	}
	return stalls
}

// explain says what the threads wait for.
func (s *stall) explain() string {
	who := counted(s.threads, "thread") + " waiting "
	switch wait := s.path.wait; {
	case wait.barrier != nil:
		barrier := &s.warp.block.barriers[wait.id]
		return who + fmt.Sprintf("at barrier %d, which has %d of its %s",
			wait.id, barrier.warps, counted(s.warp.block.warpsExpected(wait.threads), "warp"))
	case wait.collective != nil:
		return who + fmt.Sprintf("at %s for the lanes %#08x", wait.collective.name, uint32(wait.members&s.warp.live&^s.path.lanes))
	case s.path.polledBarrier != nil:
		return who + "for an mbarrier " + s.path.polledBarrier.explain()
	}
	return who + "in a loop for memory that nothing will change"
}

// deadlock explains a block in which no thread can get on.
func (b *block) deadlock() *FaultError {
	stalls := b.stalls()
	// A loop is more likely the cause than those who wait for it at a barrier.
	first := max(slices.IndexFunc(stalls, func(s *stall) bool { return s.path.wait.at == nil }), 0)
	kind, what := Deadlock, "no thread of the block can go on"
	if parted := slices.IndexFunc(stalls, (*stall).parted); parted >= 0 && stalls[first].path.wait.at != nil {
		first, kind, what = parted, Divergent, "the lanes of a warp wait for each other at different places, which is a deadlock"
	}
	s := stalls[first]
	fault := s.warp.faultAt(kind, s.path.lanes.first(), s.at, s.path.frame, what+": "+s.explain())
	for _, other := range stalls[:min(len(stalls), maxListedWaits)] {
		if other != s {
			b.launch.kernel.note(fault, other.at.site, other.explain())
		}
	}
	return fault
}

// parted reports whether the threads wait for other lanes of their own warp.
func (s *stall) parted() bool { return s.path.wait.at != nil && !s.path.wait.counted }

// deadlock explains a launch in which every block that has started is stuck.
func (l *launch) deadlock() *FaultError {
	first := slices.MinFunc(l.parked, func(a, b *block) int { return cmp.Compare(a.index, b.index) })
	fault := first.deadlock()
	var note strings.Builder
	if len(l.parked) > 1 {
		fmt.Fprintf(&note, "all %d running blocks are stuck", len(l.parked))
	}
	if !l.hasRoom() {
		note.WriteString(", and no more can be resident")
	}
	if note.Len() > 0 {
		l.kernel.note(fault, noSite, note.String())
	}
	return fault
}
