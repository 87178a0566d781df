package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var copyOps = []entry{{
	opcode: isa.OpCp, decode: cp,
	refuses: []string{"multicast::cluster", "cta_group::2", "im2col::w", "im2col::w::128"},
	note:    "`cp.async`, bulk copies, bulk reductions and TMA. Prefetches do nothing.",
}}

const bulkAlign = 16

func cp(d *decoder) op {
	switch {
	case d.has("prefetch"):
		return nil
	case d.has("commit_group") || d.has("wait_group") || d.has("wait_all"):
		return copyGroup(d)
	case d.has("mbarrier"):
		return copyArrive(d)
	case d.has("tensor"):
		return copyTensor(d)
	case d.has("bulk"):
		return copyBulk(d)
	}
	return copySmall(d)
}

func copySmall(d *decoder) op {
	to, from, size := d.address(0, memory.Shared), d.address(1, memory.Global), int(d.operand(2).Value)
	// After the size comes how much to read or whether to ignore the source, and then a hint.
	length := d.kernel.constant(uint64(size))
	if len(d.ptx.Operands) > 3+int(bit(d.has("L2::cache_hint"))) {
		length = d.argOr(3, 0)
		if sym := d.lookup(d.operand(3).Name); sym.isRegister() && sym.variable.Type == isa.TypePred {
			length = d.derive(length, func(ignore uint64) uint64 { return ^ignore & 1 * uint64(size) })
		}
	}
	return eachLane(func(w *warp, lane int) (err error) {
		var p piece
		if p.to, err = w.locate(lane, to.of(w, lane), request{to.space, size, size, race.Write}); err != nil {
			return err
		}
		switch n := int(uint32(w.get(length)[lane])); {
		case n > size:
			return w.faultf(OutOfBounds, lane, "a copy of %d bytes that is to read %d", size, n)
		case n > 0:
			if p.from, err = w.locate(lane, from.of(w, lane), request{from.space, n, size, race.Read}); err != nil {
				return err
			}
		}
		c := &asyncCopy{pieces: []piece{p}}
		w.queues(lane).small.add(c)
		return w.issue(lane, c, false)
	})
}

func copyGroup(d *decoder) op {
	bulk, commit, wait, reads := d.has("bulk"), !d.has("wait_group"), !d.has("commit_group"), d.has("read")
	pending := int(d.operand(0).Value)
	return eachLane(func(w *warp, lane int) error {
		q := &w.queues(lane).small
		if bulk {
			q = &w.queues(lane).bulk
		}
		if commit {
			q.committed++
		}
		if wait && len(q.copies) > 0 {
			w.progress()
		}
		switch {
		case reads:
			return w.awaitReads(lane, q, pending)
		case wait:
			return w.await(lane, q, pending)
		}
		return nil
	})
}

// copyArrive decodes cp.async.mbarrier.arrive.
func copyArrive(d *decoder) op {
	at, holdOpen := d.address(0, d.space()), !d.has("noinc")
	return func(w *warp, active mask) error {
		w.progress()
		return w.eachMbarrier(active, at, func(m *mbarrier, some mask) error {
			if m.pending <= m.deferred {
				w.settle(m)
			}
			if san := w.block.sanitizer; san != nil {
				m.arrived = san.Join(m.arrived, w.release(some))
			}
			for lane := range some.each() {
				q := &w.queues(lane).small
				m.events = append(m.events, event{queue: q, first: q.gone, last: q.gone + len(q.copies), warp: w, lane: lane})
				m.deferred++
				m.pending += int(bit(holdOpen))
			}
			return w.reserveInFlight(some.first(), some.count()*pieceBytes)
		})
	}
}

// A completion is how the end of a bulk copy is made known: through an mbarrier,
// or else through the thread's bulk groups.
type completion struct{ barrier *address }

func (d *decoder) completion(operand int) completion {
	if d.has("bulk_group") {
		return completion{}
	}
	return completion{new(d.address(operand, memory.Shared))}
}

// start issues a bulk copy of so many bytes.
func (how completion) start(w *warp, lane int, c *asyncCopy, bytes int) error {
	if how.barrier == nil {
		w.queues(lane).bulk.add(c)
		return w.issue(lane, c, true)
	}
	m, err := w.mbarrier(lane, *how.barrier)
	if err != nil {
		return err
	}
	m.events = append(m.events, event{bulk: c, bytes: bytes})
	return w.issue(lane, c, true)
}

func copyBulk(d *decoder) op {
	spaces := d.spaces()
	to, from, size := d.address(0, spaces[0]), d.address(1, spaces[1]), d.argOr(2, 0)
	left, right, barrier := d.kernel.constant(0), d.kernel.constant(0), 3
	if d.has("ignore_oob") {
		left, right, barrier = d.argOr(3, 0), d.argOr(4, 0), 5
	}
	how := d.completion(barrier)
	var template asyncCopy
	if d.has("reduce") {
		template.combine, template.width = reductionOf(d, d.typ(), false), d.typ().Bits()/8
	}
	byteMask := d.kernel.constant(0xFFFF)
	if d.has("cp_mask") {
		byteMask = d.argOr(len(d.ptx.Operands)-1, 0)
	}
	return eachLane(func(w *warp, lane int) (err error) {
		n := int(uint32(w.get(size)[lane]))
		if n%bulkAlign != 0 {
			return w.faultf(Misaligned, lane, "a bulk copy of %d bytes; expected a multiple of %d", n, bulkAlign)
		}
		var p piece
		if p.to, err = w.locate(lane, to.of(w, lane), request{to.space, n, bulkAlign, race.Write}); err != nil {
			return err
		}
		// The bytes that are ignored at either end are not read, and become zeros.
		before, after := int(w.get(left)[lane]%bulkAlign), int(w.get(right)[lane]%bulkAlign)
		before = min(before, n)
		source, read := from.of(w, lane), request{from.space, max(n-before-after, 0), bulkAlign, race.Read}
		if source%bulkAlign == 0 {
			source, read.align = source+uint64(before), 1
		}
		if p.from, err = w.locate(lane, source, read); err != nil {
			return err
		}
		c := template
		c.pieces = piece{p.to.slice(before, n-before), p.from}.masked(uint16(w.get(byteMask)[lane]))
		if before > 0 {
			c.pieces = append(c.pieces, piece{to: p.to.slice(0, before)})
		}
		return how.start(w, lane, &c, n)
	})
}

// masked returns the bytes of p that have their bit set in a mask for every 16.
func (p piece) masked(bytes uint16) (pieces []piece) {
	if bytes == 0xFFFF {
		return []piece{p}
	}
	for i := range p.to.data {
		if bytes>>(i%bulkAlign)&1 != 0 {
			pieces = append(pieces, piece{p.to.slice(i, 1), p.from.slice(i, 1)})
		}
	}
	return pieces
}
