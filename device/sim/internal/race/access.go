package race

import (
	"math"
	"math/bits"
)

// A Kind is what an access does. Strong accesses are the atomic, volatile,
// relaxed, acquiring and releasing ones.
type Kind uint8

// The kinds. Those of a block are strong only towards that block's threads.
const (
	Read Kind = iota
	Write
	StrongRead
	StrongWrite
	BlockRead
	BlockWrite

	kindBits = 3
)

// Writes reports whether k changes memory.
func (k Kind) Writes() bool { return k&1 != 0 }

// rivals holds for each kind the kinds that it can race with: those of the same
// block, and those of another.
var rivals = [1 << kindBits]struct{ near, far uint8 }{
	Read:        {1<<StrongWrite | 1<<BlockWrite, 1<<StrongWrite | 1<<BlockWrite},
	Write:       {0xFF, 0xFF},
	StrongRead:  {0, 1 << BlockWrite},
	StrongWrite: {1 << Read, 1<<Read | 1<<BlockRead | 1<<BlockWrite},
	BlockRead:   {0, 1<<StrongWrite | 1<<BlockWrite},
	BlockWrite:  {1 << Read, 0xFF},
}

// An Access is a use of memory by one thread.
type Access struct {
	Warp, Lane int
	Site       int // the instruction
	Kind       Kind
	// Updates marks a write that reads first.
	Updates bool
	// InFlight marks an asynchronous copy, which is ordered before nothing
	// until [Block.Complete].
	InFlight bool
	// Proxy marks a bulk copy, which sees ordinary writes only after a proxy fence.
	Proxy bool
}

// ByAgent reports whether no thread made the access, but an [Agent].
func (a Access) ByAgent() bool { return a.Warp >= firstAgent }

// A Finding is what is wrong with an access.
type Finding struct {
	Problem Problem
	Offset  int
	// The earlier access and its block, unless the problem is Unwritten.
	Earlier Access
	Block   uint32
}

// A Problem is a kind of [Finding].
type Problem uint8

// The problems.
const (
	Race      Problem = iota // nothing orders the two accesses
	Unfenced                 // no proxy fence lies between the two
	Unwritten                // a byte is read that was never written
)

// A stamp records the accesses that some lanes made with one instruction.
type stamp struct {
	block, time uint32
	lanes       uint32 // 0 if the stamp is empty
	tag         uint32 // site, warp and kind
}

const inFlight = math.MaxUint32

func (s *stamp) kind() Kind { return Kind(s.tag % (1 << kindBits)) }
func (s *stamp) warp() int  { return int(s.tag >> kindBits % (1 << warpBits)) }

// peer reports whether two stamps are of one kind and one warp.
func (s *stamp) peer(other *stamp) bool {
	return s.block == other.block && (s.tag^other.tag)%(1<<(warpBits+kindBits)) == 0
}

func (b *Block) stampOf(a Access) stamp {
	s := stamp{b.id, b.now, 1 << (a.Lane % warpSize), uint32(a.Site<<(warpBits+kindBits) | a.Warp<<kindBits | int(a.Kind))}
	if a.InFlight {
		s.time = inFlight
	}
	return s
}

func (s *stamp) finding(problem Problem, lanes uint32) *Finding {
	return &Finding{Problem: problem, Block: s.block, Earlier: Access{
		Warp: s.warp(), Lane: bits.TrailingZeros32(lanes), Site: int(s.tag >> (warpBits + kindBits)),
		Kind: s.kind(), InFlight: s.time == inFlight,
	}}
}

// past reports whether s is ordered before all that the block will do.
func (b *Block) past(s *stamp) bool { return s.time <= b.met && s.block == b.id }

// unordered returns the lanes of earlier that are not ordered before now.
func (b *Block) unordered(earlier, now *stamp) uint32 {
	lanes, w := earlier.lanes, &b.warps[now.warp()]
	if earlier.time == inFlight {
		return lanes
	}
	if earlier.block == b.id && earlier.warp() == now.warp() {
		if lanes &^= now.lanes; lanes == 0 || earlier.time <= w.met {
			return 0
		}
	}
	levels, seen := b.detector.levels, w.threads[bits.TrailingZeros32(now.lanes)%warpSize].seen
	if seen.time(levels, leafKey(earlier.block, wholeBlock), 0) >= earlier.time {
		return 0
	}
	for lane := range each(lanes) {
		if seen.time(levels, leafKey(earlier.block, earlier.warp()), lane) >= earlier.time {
			lanes &^= 1 << lane
		}
	}
	return lanes
}

// Check records an access to size bytes at an offset into a shadow, and returns
// what is wrong with it, or nil. A race goes before any other problem.
func (b *Block) Check(s *Shadow, offset, size int, a Access) *Finding {
	now := b.stampOf(a)
	var lesser *Finding
	for end := offset + size; offset < end; {
		c, width := s.cell(offset, end)
		if lesser == nil && (!c.written || a.Proxy) {
			lesser = b.checkContents(s, c, a, offset)
		}
		if found := b.check(s, c, &now); found != nil {
			found.Offset = offset
			return found
		}
		s.record(b, c, &now)
		offset += width
	}
	return lesser
}

// CheckLanes is [Block.Check] for several lanes, each at its own offset. It stops
// at the first finding, and returns its lane too.
func (b *Block) CheckLanes(s *Shadow, offsets *[warpSize]int, lanes uint32, size int, a Access) (*Finding, int) {
	now := b.stampOf(a)
	quick := a.Kind == Read && size%wordSize == 0
	for lanes != 0 {
		lane := bits.TrailingZeros32(lanes) & (warpSize - 1)
		offset, end := offsets[lane], offsets[lane]+size
		now.lanes = 1 << lane
		if quick {
			// Neighbours often read the same word.
			for next := lane + 1; next < warpSize && offsets[next] == offset; next++ {
				now.lanes |= lanes & (1 << next)
			}
			for offset < end && b.readQuickly(s, offset, &now) {
				offset += wordSize
			}
			if offset == end {
				lanes &^= now.lanes
				continue
			}
		}
		a.Lane = lane
		if found := b.Check(s, offset, end-offset, a); found != nil {
			return found, lane
		}
		lanes &^= 1 << lane
	}
	return nil, 0
}

// readQuickly records a plain read of a word, if at a glance nothing is wrong with it.
func (b *Block) readQuickly(s *Shadow, offset int, now *stamp) bool {
	word := uint(offset) / wordSize
	page := s.pages[word/pageWords]
	if page == nil {
		return false
	}
	c := &page[word%pageWords]
	if c.split != 0 || c.kinds&^(1<<Read) != 0 || s.private && !c.written || c.write.lanes != 0 && !b.past(&c.write) {
		return false
	}
	if newest := &c.others; newest.tag == now.tag && newest.time == now.time && newest.block == now.block {
		newest.lanes |= now.lanes
	} else {
		s.record(b, c, now)
	}
	return true
}

func (b *Block) checkContents(s *Shadow, c *cell, a Access, offset int) *Finding {
	switch {
	case !s.private || a.Kind == Write:
	case a.Proxy:
		// A tile may be stored whole though only a part of it matters, so
		// a bulk copy may read what is unwritten.
		if w := &c.write; w.lanes != 0 && w.warp() < firstAgent && w.time > b.proxied && w.time != inFlight {
			found := w.finding(Unfenced, w.lanes)
			found.Offset = offset
			return found
		}
	case !a.Kind.Writes() || a.Updates:
		return &Finding{Problem: Unwritten, Offset: offset}
	}
	return nil
}

func (b *Block) check(s *Shadow, c *cell, now *stamp) *Finding {
	if w := &c.write; w.lanes != 0 && !b.past(w) {
		// Lanes that share a write wrote the same, so any one of them will do.
		if lanes := b.unordered(w, now); lanes == w.lanes {
			return w.finding(Race, lanes)
		}
	}
	rival := rivals[now.kind()]
	if c.kinds&rival.far == 0 {
		return nil
	}
	for e := &c.others; e != nil; e = s.next(e) {
		kinds := rival.far
		if e.block == b.id {
			kinds = rival.near
		}
		if kinds>>e.kind()&1 != 0 && !b.past(&e.stamp) {
			if lanes := b.unordered(&e.stamp, now); lanes != 0 {
				return e.finding(Race, lanes)
			}
		}
	}
	return nil
}

// Echo records that a lane makes, with the same instruction and the same value,
// the plain write that another lane of its warp has just made.
func (b *Block) Echo(s *Shadow, offset, size, lane int) {
	for end := offset + size; offset < end; {
		c, width := s.cell(offset, end)
		c.write.lanes |= 1 << lane
		offset += width
	}
}

// Complete ends an access that was in flight. From now it counts as one that a
// warp and lane have just made: the thread that waited for it, or an [Agent].
func (b *Block) Complete(s *Shadow, offset, size int, a Access, warp, lane int) {
	flight := b.stampOf(a)
	done := b.stampOf(Access{Warp: warp, Lane: lane, Site: a.Site, Kind: a.Kind})
	for end := offset + size; offset < end; {
		c, width := s.cell(offset, end)
		for e := &c.others; e != nil; e = s.next(e) {
			if e.time == inFlight && e.peer(&flight) {
				e.lanes &^= flight.lanes
			}
		}
		s.record(b, c, &done)
		offset += width
	}
}
