package machine

import (
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
)

const (
	// pieceBytes is about what a piece takes of the host's memory.
	pieceBytes = 160
	// maxUnwritten is how many bulk stores of a thread may have been read but
	// not written. A thread need never wait for the writes.
	maxUnwritten = 64
)

// An asyncCopy has been checked, but moves its bytes only when a wait, or the end
// of the block, leaves it no choice. So a kernel that does not wait for it reads
// what was there before.
type asyncCopy struct {
	pieces []piece
	by     race.Access
	group  int
	// fill is the 16 bits that are repeated where a piece has no source.
	fill uint16
	// combine, if not nil, reduces elements of that width into the destination.
	combine reduction
	width   int
	read    bool // whether the sources are private copies by now
	cost    int
}

// A piece is a run of bytes. Its source may be shorter than its destination.
type piece struct{ to, from span }

// A copyQueue is the copies of one thread that commit and wait work on, oldest first.
type copyQueue struct {
	copies    []*asyncCopy
	committed int // groups
	// gone is how many copies have left the queue, and waited was that after
	// the thread last took some out itself.
	gone, waited int
	// landed holds the landing of those that an mbarrier took out.
	landed race.Clock
}

// The copyQueues of a thread are one for cp.async and one for bulk stores.
type copyQueues struct{ small, bulk copyQueue }

func (w *warp) queues(lane int) *copyQueues {
	if w.copies == nil {
		w.copies = new([warpSize]copyQueues)
	}
	return &w.copies[lane]
}

func (q *copyQueue) add(c *asyncCopy) { c.group, q.copies = q.committed, append(q.copies, c) }

func (q *copyQueue) pop() *asyncCopy {
	c := q.copies[0]
	q.copies[0], q.copies = nil, q.copies[1:]
	q.gone++
	return c
}

// An event is what an mbarrier is told when some copies land.
type event struct {
	// Either a bulk copy of so many bytes,
	bulk  *asyncCopy
	bytes int
	// or an arrival after the copies of a queue from first to before last.
	queue       *copyQueue
	first, last int
	warp        *warp
	lane        int
}

// issue checks a copy that a lane starts, and marks its memory as in flight.
func (w *warp) issue(lane int, c *asyncCopy, bulk bool) error {
	b := w.block
	c.cost = pieceBytes * (len(c.pieces) + 1)
	c.by = w.accessBy(lane, race.Write)
	c.by.InFlight = true
	w.progress()
	if err := w.reserveInFlight(lane, c.cost); err != nil || b.sanitizer == nil {
		return err
	}
	for _, p := range c.pieces {
		read, write := c.by, c.by
		// Only a source in shared memory is watched until it has been read.
		read.Kind, read.InFlight, read.Proxy = race.Read, p.from.space == memory.Shared, bulk
		if c.combine != nil {
			write.Kind, write.InFlight = race.StrongWrite, false
		}
		if err := w.sanitize(p.from, read); err != nil {
			return err
		}
		if err := w.sanitize(p.to, write); err != nil {
			return err
		}
	}
	return nil
}

// reserveInFlight is [warp.reserve] for what is given back when copies land.
func (w *warp) reserveInFlight(lane, bytes int) error {
	w.block.inFlight += bytes
	return w.reserve(lane, bytes)
}

func (b *block) giveBack(bytes int) { b.inFlight, b.footprint = b.inFlight-bytes, b.footprint-bytes }

// readSources ends a copy's use of its sources, and keeps their bytes if asked.
// To the sanitizer, that warp and lane have read them.
func (b *block) readSources(c *asyncCopy, warp, lane int, keep bool) {
	if c.read {
		return
	}
	c.read = true
	by := c.by
	by.Kind = race.Read
	for i := range c.pieces {
		from := &c.pieces[i].from
		if b.sanitizer != nil && from.space == memory.Shared {
			b.sanitizer.Complete(b.shadow(from.space, from.region), from.offset, len(from.data), by, warp, lane)
		}
		if keep {
			from.data = slices.Clone(from.data)
		}
	}
}

// land moves the bytes of a copy.
func (b *block) land(c *asyncCopy, warp, lane int) {
	b.readSources(c, warp, lane, false)
	b.giveBack(c.cost)
	for _, p := range c.pieces {
		if c.combine != nil {
			for i := 0; i < len(p.to.data); i += c.width {
				element := p.to.data[i:][:c.width]
				putBits(element, c.combine(getBits(element), getBits(p.from.data[i:][:c.width])))
			}
			continue
		}
		for i := copy(p.to.data, p.from.data); i < len(p.to.data); i++ {
			p.to.data[i] = byte(c.fill >> (i % 2 * 8))
		}
		if b.sanitizer != nil {
			b.sanitizer.Complete(b.shadow(p.to.space, p.to.region), p.to.offset, len(p.to.data), c.by, warp, lane)
		}
	}
}

// fire lands the copies of an event, and tells the mbarrier.
func (b *block) fire(m *mbarrier, e event) {
	agentWarp, agentLane := race.Agent(m.number)
	q := e.queue
	if q == nil {
		b.land(e.bulk, agentWarp, agentLane)
		m.bytes -= e.bytes
	} else {
		for q.gone < e.last {
			b.land(q.pop(), agentWarp, agentLane)
		}
		m.pending, m.deferred = m.pending-1, m.deferred-1
		b.giveBack(pieceBytes)
	}
	san := b.sanitizer
	if san == nil {
		return
	}
	m.arrived = san.ReleaseAgent(m.arrived, m.number)
	if q == nil {
		return
	}
	// Another barrier, or the thread itself, may have landed some of the copies.
	if q.waited > e.first {
		m.arrived = san.Join(m.arrived, e.warp.release(laneMask(e.lane)))
	}
	m.arrived = san.Join(m.arrived, q.landed)
	q.landed = san.ReleaseAgent(q.landed, m.number)
}

// await lands the copies of a lane but for those of the last few groups.
func (w *warp) await(lane int, q *copyQueue, pending int) error {
	for len(q.copies) > 0 && q.copies[0].group < q.committed-pending {
		if err := w.landOldest(lane, q); err != nil {
			return err
		}
	}
	if san := w.block.sanitizer; san != nil {
		san.Acquire(w.index, uint32(laneMask(lane)), q.landed)
	}
	return nil
}

// awaitReads is like [warp.await], but only frees the sources.
func (w *warp) awaitReads(lane int, q *copyQueue, pending int) error {
	read := 0
	for ; read < len(q.copies) && q.copies[read].group < q.committed-pending; read++ {
		if c := q.copies[read]; !c.read {
			w.block.readSources(c, w.index, lane, true)
			kept := 0
			for _, p := range c.pieces {
				kept += len(p.from.data)
			}
			c.cost += kept
			if err := w.reserveInFlight(lane, kept); err != nil {
				return err
			}
		}
	}
	for ; read > maxUnwritten; read-- {
		if err := w.landOldest(lane, q); err != nil {
			return err
		}
	}
	return nil
}

func (w *warp) landOldest(lane int, q *copyQueue) error {
	if q.copies[0].combine != nil {
		if err := w.block.takeTurn(); err != nil {
			return err
		}
	}
	w.block.land(q.pop(), w.index, lane)
	q.waited = q.gone
	return nil
}

// finishCopies lands the stores of a block that has ended. Its loads no longer matter.
func (b *block) finishCopies() error {
	for _, w := range b.warps {
		for lane := 0; w.copies != nil && lane < warpSize; lane++ {
			if err := w.await(lane, &w.copies[lane].bulk, -1); err != nil {
				return err
			}
		}
	}
	b.giveBack(b.inFlight)
	return nil
}
