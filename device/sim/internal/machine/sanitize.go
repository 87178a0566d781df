package machine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
)

const (
	// maxShadowBytes bounds the race detector's memory.
	maxShadowBytes = 6 << 30
	// maxSuspense is for how many instructions a suspect read is held back.
	maxSuspense = 1 << 21
)

// A sanitizer is a block's part in looking for races and uninitialized reads.
type sanitizer struct {
	*race.Block
	shadows []*race.Shadow // of shared memory, by slot
	// suspect is the first read of unwritten shared memory. It is held back, as
	// it is a race instead if another thread's write is still to come.
	suspect     *FaultError
	suspectedAt uint64 // in the block's steps
}

type globalShadow struct {
	region *memory.Region
	shadow *race.Shadow
}

func newSanitizer(b *block) *sanitizer {
	detector := b.launch.detector
	s := &sanitizer{Block: detector.NewBlock(len(b.warps)), shadows: []*race.Shadow{nil}}
	for _, r := range b.shared.Regions() {
		// Cooperative groups clear their reserved words bit by bit, with red.and.
		reserved := b.launch.kernel.reserved
		s.shadows = append(s.shadows, detector.NewShadow(len(r.Data), reserved == nil || reserved.Base != r.Base))
	}
	return s
}

func (s *sanitizer) start(block uint64) {
	s.Start(uint32(block))
	for _, shadow := range s.shadows[1:] {
		shadow.Reset()
	}
}

// meet orders the block's past before its future. No race can then explain a
// suspect read any more.
func (s *sanitizer) meet() error {
	if s.suspect != nil {
		return s.suspect
	}
	s.Meet()
	return nil
}

// verdict returns what to report of a block that has stopped running.
func (s *sanitizer) verdict(err error, finished bool) error {
	if s.suspect == nil || err == nil && !finished {
		return err
	}
	if fault, ok := errors.AsType[*FaultError](err); ok && fault.Kind == Race {
		fault.add(s.suspect.Diagnostic)
		return fault
	} else if ok && fault.Kind == Uninitialized {
		return fault
	}
	return s.suspect
}

// checkSanitizer ends a block that has outgrown the sanitizer, or that has run on
// for long after a suspect read, perhaps because of it.
func (b *block) checkSanitizer() error {
	switch s := b.sanitizer; {
	case s == nil:
	case s.Exhausted():
		return b.exhausted()
	case s.suspect != nil && b.steps-s.suspectedAt > maxSuspense:
		return s.suspect
	}
	return nil
}

func (b *block) exhausted() *FaultError {
	return b.warps[0].faultAt(Limit, 0, nil, nil,
		fmt.Sprintf("the sanitizer needs more than %d GiB, or a block has synchronised 2^31 times", maxShadowBytes>>30))
}

// shadow returns the shadow of a region, or nil if nothing can write to it.
func (b *block) shadow(space memory.Space, r *memory.Region) *race.Shadow {
	switch space {
	case memory.Shared:
		return b.sanitizer.shadows[b.shared.Slot(r.Base)]
	case memory.Global:
		l, slot := b.launch, b.launch.global.Slot(r.Base)
		if slot >= len(l.shadows) {
			l.shadows = append(l.shadows, make([]globalShadow, slot+1-len(l.shadows))...)
		}
		if l.shadows[slot].region != r {
			l.shadows[slot] = globalShadow{r, l.detector.NewShadow(len(r.Data), false)}
		}
		return l.shadows[slot].shadow
	}
	return nil
}

// accessBy describes an access that a lane makes with the running instruction.
func (w *warp) accessBy(lane int, kind race.Kind) race.Access {
	site := w.in.site
	if site == noSite {
		site = w.path.frame.from.site
	}
	return race.Access{Warp: w.index, Lane: lane, Site: int(site), Kind: kind}
}

// sanitize checks an access and records it.
func (w *warp) sanitize(s span, a race.Access) error {
	if s.space == memory.Local {
		return w.sanitizeLocal(s, a)
	}
	b := w.block
	shadow := b.shadow(s.space, s.region)
	if shadow == nil {
		return nil
	}
	if found := b.sanitizer.Check(shadow, s.offset, len(s.data), a); found != nil {
		return w.report(found, s.space, s.region, a)
	}
	if b.sanitizer.Exhausted() {
		return b.exhausted()
	}
	return nil
}

// sanitizeAll is [warp.sanitize] for what [warp.locateAll] has found.
func (w *warp) sanitizeAll(space memory.Space, region *memory.Region, active mask, t *transfer) error {
	b := w.block
	shadow := b.shadow(space, region)
	if shadow == nil {
		return nil
	}
	a := w.accessBy(0, t.kind)
	for rest := active; rest != 0; rest &= allLanes << a.Lane << 1 {
		var found *race.Finding
		if found, a.Lane = b.sanitizer.CheckLanes(shadow, &b.offsets, uint32(rest), t.size, a); found == nil {
			break
		}
		if t.kind == race.Write && w.echoes(t, a.Lane, active&^(allLanes<<a.Lane)) {
			b.sanitizer.Echo(shadow, b.offsets[a.Lane], t.size, a.Lane)
		} else if err := w.report(found, space, region, a); err != nil {
			return err
		}
	}
	if b.sanitizer.Exhausted() {
		return b.exhausted()
	}
	return nil
}

// echoes reports whether a lane stores just what one of some others does, and
// where. CUDA defines that case, and NVIDIA's libraries rely on it.
func (w *warp) echoes(t *transfer, lane int, others mask) bool {
	for other := range others.each() {
		if w.block.offsets[other] == w.block.offsets[lane] {
			return !slices.ContainsFunc(t.slots, func(s slot) bool { return (w.get(s)[other]^w.get(s)[lane])&t.t.mask != 0 })
		}
	}
	return false
}

func (w *warp) sanitizeLocal(s span, a race.Access) error {
	stack := &w.stacks[a.Lane]
	if !stack.Track {
		return nil
	}
	written := stack.Written[s.offset:][:len(s.data)]
	if a.Kind.Writes() {
		markWritten(written)
	} else if i := slices.Index(written, false); i >= 0 {
		return w.unwritten(a.Lane, memory.Local, memory.StackBase+uint64(s.offset+i))
	}
	return nil
}

func markWritten(flags []bool) {
	for i := range flags {
		flags[i] = true
	}
}

func (w *warp) unwritten(lane int, space memory.Space, at uint64) *FaultError {
	return w.faultf(Uninitialized, lane, "a read at %s, which nothing has written", w.whereIs(lane, space, at))
}

// report returns the fault for a finding, or nil if that is held back.
func (w *warp) report(found *race.Finding, space memory.Space, region *memory.Region, a race.Access) error {
	b, at := w.block, region.Base+uint64(found.Offset)
	if found.Problem == race.Unwritten {
		if b.sanitizer.suspect == nil {
			b.sanitizer.suspect, b.sanitizer.suspectedAt = w.unwritten(a.Lane, space, at), b.steps
		}
		return nil
	}
	earlier, l := found.Earlier, b.launch
	other := "the " + verb(earlier.Kind)
	if earlier.InFlight || earlier.ByAgent() {
		other = "the asynchronous " + verb(earlier.Kind)
	}
	other += " by block " + triple(positionOf(uint64(found.Block), l.Grid))
	if !earlier.ByAgent() {
		other += ", thread " + triple(l.threads[earlier.Warp*warpSize+earlier.Lane])
	}
	problem := "is not ordered after " + other
	switch {
	case found.Problem == race.Unfenced:
		problem = "has no fence.proxy.async between it and " + other
	case earlier.InFlight && earlier.Kind.Writes() && !a.Kind.Writes():
		problem = "finds it stale or uninitialized, as nothing has waited for " + other
	case earlier.InFlight:
		problem = "comes before anything has waited for " + other
	}
	fault := w.faultf(Race, a.Lane, "a %s at %s %s", verb(a.Kind), w.whereIs(a.Lane, space, at), problem)
	l.kernel.note(fault, int32(earlier.Site), other)
	return fault
}
