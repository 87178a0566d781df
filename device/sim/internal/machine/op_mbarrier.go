package machine

import (
	"fmt"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var mbarrierOps = []entry{{
	opcode: isa.OpMbarrier, decode: mbarrierOp,
	note: "`try_wait` never suspends. The state is kept beside the 8 bytes, not in them.",
}}

const (
	mbarrierSize = 8
	// maxCount bounds arrivals and bytes in flight.
	maxCount = 1<<20 - 1
)

// An mbarrier is a barrier object. Its phase ends when no arrival is pending and
// no byte is in flight.
type mbarrier struct {
	number            int // among those of its block
	phase             uint64
	expected, pending int
	bytes             int

	// events are what copies will do to it when they land, in order. So many of
	// them are arrivals.
	events   []event
	deferred int

	// arrived is all that arrivals have released, and completed was that when
	// the last phase ended.
	arrived, completed race.Clock
}

// A token tells the phase of an arrival, above the arrivals that were pending.
func (m *mbarrier) token() uint64 { return m.phase<<32 | uint64(m.pending) }

func (m *mbarrier) explain() string {
	text := fmt.Sprintf("whose phase %d lacks %d of its %s", m.phase, m.pending-m.deferred, counted(m.expected, "arrival"))
	bytes := m.bytes
	for _, e := range m.events {
		bytes -= e.bytes
	}
	switch {
	case bytes > 0:
		text += fmt.Sprintf(", and %s that no copy brings", counted(bytes, "byte"))
	case bytes < 0:
		text += fmt.Sprintf(", and gets %s more than were announced", counted(-bytes, "byte"))
	}
	return text
}

// advance starts the next phase if this one has ended.
func (m *mbarrier) advance() {
	if m.pending == 0 && m.bytes == 0 {
		m.phase, m.pending, m.completed = m.phase+1, m.expected, m.arrived
	}
}

// settle lands copies until the phase ends, if it waits for nothing else.
func (w *warp) settle(m *mbarrier) {
	for phase := m.phase; m.phase == phase && len(m.events) > 0 && m.pending <= m.deferred; {
		e := m.events[0]
		m.events = m.events[1:]
		w.block.fire(m, e)
		w.progress()
		m.advance()
	}
}

// mbarrierSpan returns the bytes of the mbarrier at an address, which a lane accesses.
func (w *warp) mbarrierSpan(lane int, at address, kind race.Kind) (span, error) {
	s, err := w.locate(lane, at.of(w, lane), request{at.space, mbarrierSize, mbarrierSize, kind})
	switch {
	case err != nil:
	case s.space != memory.Shared:
		err = w.faultf(OutOfBounds, lane, "an mbarrier in %s memory; expected one in shared memory", s.space)
	case w.block.sanitizer != nil:
		err = w.sanitize(s, w.accessBy(lane, kind))
	}
	return s, err
}

// mbarrier returns the initialized barrier at an address.
func (w *warp) mbarrier(lane int, at address) (*mbarrier, error) {
	s, err := w.mbarrierSpan(lane, at, race.StrongRead)
	if err != nil {
		return nil, err
	}
	m := w.block.mbarriers[s.address()]
	if m == nil {
		return nil, w.faultf(Uninitialized, lane, "a use of the mbarrier at %s before its mbarrier.init, or in a race with that",
			w.whereIs(lane, s.space, s.address()))
	}
	return m, nil
}

func mbarrierOp(d *decoder) op {
	decode, _ := choose(d, map[string]func(*decoder) op{
		"init": mbarrierInit, "inval": mbarrierInit,
		"arrive": mbarrierArrive, "arrive_drop": mbarrierArrive,
		"test_wait": mbarrierTest, "try_wait": mbarrierTest,
		"expect_tx": mbarrierBytes, "complete_tx": mbarrierBytes,
		"pending_count": func(d *decoder) op { return d.unary(func(token uint64) uint64 { return token }) },
	})
	if d.has("arrive") || d.has("arrive_drop") {
		decode = mbarrierArrive // wherever .expect_tx stands
	}
	return decode(d)
}

// count returns an operand that must lie between least and [maxCount].
func (w *warp) count(lane int, s slot, least int, what string) (int, error) {
	n := int(uint32(w.get(s)[lane]))
	if n < least || n > maxCount {
		return 0, w.faultf(Invalid, lane, "%s is %d; expected %d to %d", what, n, least, maxCount)
	}
	return n, nil
}

func mbarrierInit(d *decoder) op {
	at, arrivals, invalidate := d.address(0, d.space()), d.argOr(1, 1), d.has("inval")
	return eachLane(func(w *warp, lane int) error {
		s, err := w.mbarrierSpan(lane, at, race.Write)
		if err != nil {
			return err
		}
		n, err := w.count(lane, arrivals, 1, "the count of an mbarrier")
		if err != nil {
			return err
		}
		b := w.block
		if b.mbarriers[s.address()] = nil; !invalidate {
			b.mbarriers[s.address()] = &mbarrier{number: b.mbarrierCount, expected: n, pending: n}
			b.mbarrierCount++
		}
		w.progress()
		return nil
	})
}

func mbarrierBytes(d *decoder) op {
	at, bytes, sign := d.address(0, d.space()), d.arg(1), 1
	if d.has("complete_tx") {
		sign = -1
	}
	return eachLane(func(w *warp, lane int) error {
		m, err := w.mbarrier(lane, at)
		if err != nil {
			return err
		}
		n, err := w.count(lane, bytes, 0, "a count of bytes")
		m.bytes += sign * n
		m.advance()
		w.progress()
		return err
	})
}

func mbarrierArrive(d *decoder) op {
	token, at, drop, mayComplete := d.result(), d.address(1, d.space()), d.has("arrive_drop"), !d.has("noComplete")
	arrivals, bytes := d.argOr(2, 1), d.kernel.constant(0)
	if d.has("expect_tx") {
		arrivals, bytes = d.kernel.constant(1), arrivals
	}
	arrive := func(w *warp, lane int, m *mbarrier, released race.Clock) error {
		n, err := w.count(lane, arrivals, 1, "a count of arrivals")
		if err != nil {
			return err
		}
		announced, err := w.count(lane, bytes, 0, "a count of bytes")
		if err != nil {
			return err
		}
		if n > m.pending-m.deferred {
			w.settle(m) // This arrival can only be meant for the next phase.
		}
		if n > m.pending {
			return w.faultf(Invalid, lane, "%s too many at an mbarrier %s", counted(n-m.pending, "arrival"), m.explain())
		}
		if san := w.block.sanitizer; san != nil {
			m.arrived = san.Join(m.arrived, released)
		}
		phase := m.phase
		w.regs[token][lane] = m.token()
		m.bytes, m.pending = m.bytes+announced, m.pending-n
		if drop {
			m.expected -= n
		}
		if m.advance(); m.phase != phase && !mayComplete {
			return w.faultf(Invalid, lane, "an arrival with .noComplete ends the phase of an mbarrier")
		}
		return nil
	}
	return func(w *warp, active mask) error {
		w.progress()
		return w.eachMbarrier(active, at, func(m *mbarrier, some mask) error {
			released := w.release(some)
			for lane := range some.each() {
				if err := arrive(w, lane, m, released); err != nil {
					return err
				}
			}
			return nil
		})
	}
}

// release returns what is ordered before the present for some lanes, if anyone wants to know.
func (w *warp) release(some mask) race.Clock {
	if san := w.block.sanitizer; san != nil {
		return san.Release(w.index, uint32(some))
	}
	return race.Clock{}
}

// eachMbarrier calls f for each barrier that the active lanes name, with those lanes.
func (w *warp) eachMbarrier(active mask, at address, f func(*mbarrier, mask) error) error {
	for active != 0 {
		some := w.get(at.base).equal(active)
		m, err := w.mbarrier(some.first(), at)
		if err == nil {
			err = f(m, some)
		}
		if err != nil {
			return err
		}
		active &^= some
	}
	return nil
}

func mbarrierTest(d *decoder) op {
	result, at, state, shift := d.result(), d.address(1, d.space()), d.arg(2), 32
	if d.has("parity") {
		shift = 0
	}
	return func(w *warp, active mask) error {
		return w.eachMbarrier(active, at, func(m *mbarrier, some mask) error {
			var passed mask
			for lane := range some.each() {
				parity := w.get(state)[lane] >> shift % 2
				if m.phase%2 == parity {
					w.settle(m)
				}
				w.regs[result][lane] = m.phase%2 ^ parity
				passed |= mask(m.phase%2^parity) << lane
			}
			if san := w.block.sanitizer; san != nil {
				san.Acquire(w.index, uint32(passed), m.completed)
			}
			if passed != some {
				w.polled, w.block.round.polled = true, true
				w.path.polledAt, w.path.polledBarrier = w.in, m
			}
			return nil
		})
	}
}
