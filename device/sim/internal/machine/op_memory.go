package machine

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const hint = "A hint, which does nothing."

var memoryOps = []entry{
	{opcode: isa.OpLd, decode: load},
	{opcode: isa.OpLdu, decode: load},
	{opcode: isa.OpSt, decode: store, refuses: []string{"async"}},
	{opcode: isa.OpPrefetch, decode: nothing, note: hint},
	{opcode: isa.OpPrefetchu, decode: nothing, note: hint},
	{opcode: isa.OpApplypriority, decode: nothing, note: hint},
	{opcode: isa.OpDiscard, decode: nothing, note: "The bytes keep their values."},
	{opcode: isa.OpCreatepolicy, decode: createPolicy, note: "Every policy is 0."},
}

var vectorLengths = map[string]int{"v2": 2, "v4": 4, "v8": 8}

// A transfer moves registers to or from consecutive elements in memory.
type transfer struct {
	at address
	request
	order order
	slots []slot
	width int     // of an element, in bytes; a .b128 is two
	t     integer // how an element is extended
	// partial is set if some elements are sinks, which are not accessed.
	partial bool
	// slowly takes one lane at a time, in whatever space, and finds any fault.
	slowly op
}

func (d *decoder) transfer(at int, slots []slot, kind race.Kind) *transfer {
	t := &transfer{at: d.address(at, d.space()), order: d.order(), slots: slots, width: min(d.typ().Bits()/8, 8)}
	t.t, t.partial = sized(d.typ(), t.width*8), slices.Contains(slots, sink)
	size := t.width * len(slots)
	t.request = request{t.at.space, size, size, t.order.kind(kind)}
	return t
}

func load(d *decoder) op {
	t := d.transfer(1, d.results(d.operand(0)), race.Read)
	t.slowly = eachLane(t.loadLane)
	if t.order.strong {
		return t.slowly
	}
	d.statement().load = t
	if t.size == 4 && t.t == unsigned(32) {
		return t.loadWords
	}
	return t.load
}

// loadWords is the commonest load: 32 bits for every lane, from one region.
func (t *transfer) loadWords(w *warp, active mask) error {
	if active != allLanes || w.block.sanitizer != nil {
		return t.load(w, active)
	}
	base := w.get(t.at.base)
	space, at := resolve(t.at.space, t.at.from(base[0]))
	region := w.block.region(space, at)
	if region == nil {
		return t.slowly(w, active)
	}
	done := gatherWords(&w.regs[t.slots[0]], base, at-region.Base-base[0], region.Data)
	if done == warpSize {
		return nil
	}
	return t.load(w, allLanes<<done)
}

// gatherWords loads the word at each offset plus bias. It returns how many it
// loaded before one was misaligned or outside data.
func gatherWords(words, offsets *lanes, bias uint64, data []byte) int {
	count := uint64(len(data) / 4)
	for i := range words {
		// The rotation puts the bits of a misaligned offset where they make it too large.
		offset := offsets[i] + bias
		if bits.RotateLeft64(offset, -2) >= count {
			return i
		}
		words[i] = uint64(binary.LittleEndian.Uint32(data[offset : offset+4 : offset+4]))
	}
	return warpSize
}

func (t *transfer) load(w *warp, active mask) error {
	space, region := w.locateAll(&t.at, active, &t.request)
	if region == nil || t.partial && w.block.sanitizer != nil {
		return t.slowly(w, active)
	}
	offsets, width, extension := &w.block.offsets, t.width, t.t
	for i, s := range t.slots {
		r, data := &w.regs[s], region.Data[i*width:]
		for lane := range active.each() {
			r[lane] = extension.extend(getBits(data[offsets[lane]:][:width]))
		}
	}
	if w.block.sanitizer != nil {
		return w.sanitizeAll(space, region, active, t)
	}
	return nil
}

func (t *transfer) loadLane(w *warp, lane int) error {
	var s span
	if err := t.begin(w, lane, &s); err != nil {
		return err
	}
	for i, slot := range t.slots {
		w.regs[slot][lane] = t.t.extend(getBits(s.data[i*t.width:][:t.width]))
	}
	if t.order.strong {
		w.poll(s.space)
	}
	return nil
}

// begin finds the bytes that a lane is about to access.
func (t *transfer) begin(w *warp, lane int, s *span) error {
	err := w.locateInto(s, lane, t.at.of(w, lane), &t.request)
	switch {
	case err != nil:
		return err
	case t.order.strong:
		return w.synchronise(lane, s, &t.order, !t.kind.Writes(), t.kind.Writes())
	case w.block.sanitizer == nil:
		return nil
	case !t.partial:
		return w.sanitize(*s, w.accessBy(lane, t.kind))
	}
	for i := 0; i < len(t.slots) && err == nil; i++ {
		if t.slots[i] != sink {
			err = w.sanitize(s.slice(i*t.width, t.width), w.accessBy(lane, t.kind))
		}
	}
	return err
}

func store(d *decoder) op {
	if d.has("bulk") {
		return storeBulk(d)
	}
	t := d.transfer(0, d.sources(d.operand(1), d.typ()), race.Write)
	t.slowly = eachLane(t.storeLane)
	if t.order.strong || t.partial {
		return t.slowly
	}
	return t.store
}

func (t *transfer) store(w *warp, active mask) error {
	space, region := w.locateAll(&t.at, active, &t.request)
	if region == nil {
		return t.slowly(w, active)
	}
	if w.block.sanitizer != nil {
		if err := w.sanitizeAll(space, region, active, t); err != nil {
			return err
		}
	}
	offsets, width := &w.block.offsets, t.width
	for i, s := range t.slots {
		r, data := w.get(s), region.Data[i*width:]
		for lane := range active.each() {
			putBits(data[offsets[lane]:][:width], r[lane])
		}
	}
	w.progress()
	return nil
}

func (t *transfer) storeLane(w *warp, lane int) error {
	var s span
	if err := t.begin(w, lane, &s); err != nil {
		return err
	}
	for i, slot := range t.slots {
		if slot != sink {
			w.write(s.space, s.data[i*t.width:][:t.width], w.get(slot)[lane])
		}
	}
	return nil
}

// write stores a value, which is progress if another thread can see a change.
func (w *warp) write(space memory.Space, data []byte, value uint64) {
	old := getBits(data)
	if putBits(data, value); space != memory.Local && getBits(data) != old {
		w.progress()
	}
}

func storeBulk(d *decoder) op {
	at, size := d.address(0, d.space()), d.arg(1)
	return eachLane(func(w *warp, lane int) error {
		bytes := int(uint32(w.get(size)[lane]))
		if bytes%8 != 0 {
			return w.faultf(Misaligned, lane, "a bulk store of %d bytes; expected a multiple of 8", bytes)
		}
		s, err := w.access(lane, at.of(w, lane), request{at.space, bytes, 8, race.Write})
		if err == nil {
			clear(s.data)
			w.progress()
		}
		return err
	})
}

func createPolicy(d *decoder) op {
	return map1(d.result(), sink, func(uint64) uint64 { return 0 })
}
