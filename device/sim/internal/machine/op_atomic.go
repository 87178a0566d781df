package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/fp"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const flushesGlobal = "`.add.f32` flushes subnormals in global memory, but not in shared."

var atomicOps = []entry{
	{opcode: isa.OpAtom, decode: atom, note: flushesGlobal},
	{opcode: isa.OpRed, decode: atom, refuses: []string{"async"}, note: flushesGlobal},
	{opcode: isa.OpFence, decode: fence},
	{opcode: isa.OpMembar, decode: fence},
}

// An order is how an access takes part in synchronisation.
//
// The machine runs one strong access at a time, and makes every write visible at
// once. So only the sanitizer can tell the orders apart.
type order struct {
	strong, acquire, release bool
	scope                    race.Scope
	// blind is set for an exchange, which may be the first write to a word.
	blind bool
}

var orders = map[string]order{
	"volatile": {strong: true},
	"relaxed":  {strong: true},
	"acquire":  {strong: true, acquire: true},
	"release":  {strong: true, release: true},
	"acq_rel":  {strong: true, acquire: true, release: true},
	"sc":       {strong: true, acquire: true, release: true},
}

func (d *decoder) order() order {
	o, _ := choose(d, orders)
	if !d.has("cta") && !d.has("cluster") {
		o.scope = race.DeviceScope
	}
	return o
}

// kind returns what a plain read or write is with this order.
func (o order) kind(plain race.Kind) race.Kind {
	switch {
	case !o.strong:
		return plain
	case o.scope == race.BlockScope:
		return plain + race.BlockRead
	}
	return plain + race.StrongRead
}

// synchronise comes before a strong access.
func (w *warp) synchronise(lane int, s *span, o *order, reads, writes bool) error {
	if s.space == memory.Global {
		if err := w.block.takeTurn(); err != nil {
			return err
		}
	}
	san := w.block.sanitizer
	if san == nil {
		return nil
	}
	if s.region == nil {
		return w.sanitize(*s, w.accessBy(lane, race.Kind(bit(!reads))))
	}
	flag := race.Flag{Warp: w.index, Lane: lane, Scope: o.scope, Address: s.address(), Shared: s.space == memory.Shared}
	if reads {
		san.Observe(flag, o.acquire)
	}
	a := w.accessBy(lane, o.kind(race.Kind(bit(writes))))
	a.Updates = reads && writes && !o.blind
	if err := w.sanitize(*s, a); err != nil || !writes {
		return err
	}
	var released race.Clock
	if o.release {
		released = san.Release(w.index, uint32(laneMask(lane)))
	}
	san.Publish(flag, released)
	return nil
}

// A reduction combines a value in memory with another.
type reduction func(old, value uint64) uint64

// reductionOf returns the operation that a modifier names on a type, or nil if there is none.
func reductionOf(d *decoder, t isa.DataType, flush bool) reduction {
	if f, ok := formatOf(t); ok {
		combine := func(a, b uint64) uint64 { return f.Add(a, b, fp.NearestEven) }
		switch {
		case d.has("min") || d.has("max"):
			combine = extremum(f, d.has("min"), false)
		case !d.has("add"):
			return nil
		case flush:
			combine = func(a, b uint64) uint64 { return f.Flush(f.Add(f.Flush(a), f.Flush(b), fp.NearestEven)) }
		}
		each := packed(t, func(a, b, _ uint64) uint64 { return combine(a, b) })
		return func(old, value uint64) uint64 { return each(old, value, 0) }
	}
	n := sized(t, min(t.Bits(), 64))
	combine, _ := choose(d, map[string]reduction{
		"and": and, "or": or, "xor": xor, "min": n.min, "max": n.max,
		"add":  func(old, value uint64) uint64 { return old + value },
		"exch": func(_, value uint64) uint64 { return value },
		"inc":  func(old, limit uint64) uint64 { return (old + 1) * bit(old < limit&n.mask) },
		"dec": func(old, limit uint64) uint64 {
			if old == 0 || old > limit&n.mask {
				return limit
			}
			return old - 1
		},
	})
	return combine
}

// An atomicOp is a decoded atom or red.
type atomicOp struct {
	*transfer              // of the values that go into memory
	results   []slot       // none for red
	expected  []slot       // for cas
	combine   [2]reduction // outside global memory, and in it
}

func atom(d *decoder) op {
	var a atomicOp
	at, t := 0, d.typ()
	if d.ptx.Opcode == isa.OpAtom {
		a.results, at = d.results(d.operand(0)), 1
	}
	values := d.sources(d.operand(at+1), t)
	if d.has("cas") {
		a.expected, values = values, d.sources(d.operand(at+2), t)
		d.statement().expected = a.expected
	} else {
		a.combine = [2]reduction{reductionOf(d, t, false), reductionOf(d, t, t == isa.TypeF32 && !d.has("noftz"))}
	}
	a.transfer = d.transfer(at, values, race.Write)
	a.order.strong, a.order.blind = true, d.has("exch")
	return eachLane(a.update)
}

func (a *atomicOp) update(w *warp, lane int) error {
	var s span
	if err := w.locateInto(&s, lane, a.at.of(w, lane), &a.request); err != nil {
		return err
	}
	if s.space == memory.Global {
		if err := w.block.takeTurn(); err != nil {
			return err
		}
	}
	var old tuple
	matches := true
	for i := range a.slots {
		old[i] = getBits(s.data[i*a.width:][:a.width])
		matches = matches && (a.expected == nil || old[i] == w.get(a.expected[i])[lane]&a.t.mask)
	}
	if err := w.synchronise(lane, &s, &a.order, true, matches); err != nil {
		return err
	}
	for i := 0; matches && i < len(a.slots); i++ {
		value := w.get(a.slots[i])[lane]
		if a.expected == nil {
			value = a.combine[bit(s.space == memory.Global)](old[i], value)
		}
		w.write(s.space, s.data[i*a.width:][:a.width], value)
	}
	for i, result := range a.results {
		if w.regs[result][lane] = old[i]; result != sink {
			w.poll(s.space)
		}
	}
	return nil
}

func fence(d *decoder) op {
	o, proxy := d.order(), d.has("proxy")
	if !o.strong {
		o.acquire, o.release = true, true
	}
	if d.has("mbarrier_init") || proxy && !d.has("async") {
		return nil // They order nothing that the sanitizer tells apart.
	}
	return func(w *warp, active mask) error {
		switch san := w.block.sanitizer; {
		case san == nil:
		case proxy:
			san.ProxyFence()
		default:
			san.Fence(w.index, uint32(active), o.scope, o.acquire, o.release)
		}
		return nil
	}
}
