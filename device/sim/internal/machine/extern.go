package machine

import (
	"github.com/gpuopt/gpuopt/device/sim/internal/cprintf"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
)

const (
	maxPrinted = 64 << 20 // in one launch
	maxString  = 1 << 20

	// heapSize is CUDA's default. Each allocation takes at least heapGrain of it.
	heapSize, heapGrain = 8 << 20, 64
)

// A builtin is an external function that the driver would supply.
type builtin struct {
	params    int
	run       func(w *warp, lane int, args []uint64) (uint64, error)
	allocates bool
	note      string
}

var builtins = map[string]builtin{
	"vprintf":      {params: 2, run: vprintf, note: "Prints in the order of the blocks, and within a warp in that of the lanes."},
	"__assertfail": {params: 5, run: assertFail, note: "A trap that tells the assertion."},
	"malloc":       {params: 1, run: malloc, allocates: true, note: "From a heap of 8 MiB; null when that is used up."},
	"free":         {params: 1, run: free, allocates: true, note: "A pointer that `malloc` did not give is a fault."},
}

// extern makes a body for a function that has none.
func (d *decoder) extern() {
	f := d.fn
	var args []slot
	for _, v := range f.ptx.Params {
		s := d.newSlot()
		args, f.params = append(args, s), append(f.params, place{slots: []slot{s}, width: min(v.ElementSize(), 8)})
	}
	result := d.newSlot()
	for range f.ptx.Results {
		f.results = append(f.results, place{slots: []slot{result}, width: 8})
	}
	b, ok := builtins[f.ptx.Name]
	if !ok || len(args) != b.params {
		d.emit(instruction{run: refusal("a call of " + f.ptx.Name + ", which the module does not define")})
		return
	}
	d.kernel.allocates = d.kernel.allocates || b.allocates
	d.emit(instruction{run: eachLane(func(w *warp, lane int) (err error) {
		values := make([]uint64, len(args))
		for i, s := range args {
			values[i] = w.regs[s][lane]
		}
		w.progress()
		w.regs[result][lane], err = b.run(w, lane, values)
		return err
	})})
}

// A reader is one thread's view of generic memory. It implements [cprintf.Memory].
type reader struct {
	w    *warp
	lane int
}

// Number implements [cprintf.Memory].
func (r reader) Number(at uint64, size int) (uint64, error) {
	s, err := r.w.access(r.lane, at, request{memory.Generic, size, size, race.Read})
	if err != nil {
		return 0, err
	}
	return getBits(s.data), nil
}

func vprintf(w *warp, lane int, args []uint64) (uint64, error) {
	if err := w.block.takeTurn(); err != nil || args[0] == 0 {
		return ^uint64(0), err
	}
	format, err := cprintf.String(reader{w, lane}, args[0], maxString)
	if err != nil {
		return 0, err
	}
	l := w.block.launch
	text, count, err := cprintf.Format(reader{w, lane}, format, args[1], maxPrinted-l.printed)
	if err != nil {
		return 0, err
	}
	if l.printed += len(text); l.printed > maxPrinted {
		return 0, w.faultf(Limit, lane, "the launch prints more than %d MiB", maxPrinted>>20)
	}
	_, err = l.Output.Write(text)
	return uint64(count), err
}

func assertFail(w *warp, lane int, args []uint64) (uint64, error) {
	const longest = 1 << 10
	var texts [3]string
	for i, at := range []uint64{args[0], args[1], args[3]} {
		// The assertion is what to report, even if its texts cannot be read.
		texts[i], _ = cprintf.String(reader{w, lane}, at, longest)
	}
	return 0, w.faultf(Trap, lane, "%s:%d: %s: assertion `%s` failed", texts[1], uint32(args[2]), texts[2], texts[0])
}

// A heap is the allocations that kernels have made. They outlive a launch.
type heap struct {
	live map[*memory.Region]bool
	used int
}

func malloc(w *warp, _ int, args []uint64) (uint64, error) {
	m := w.block.launch.kernel.module.machine
	size := int(min(args[0], heapSize+1))
	if m.heap.used+max(size, heapGrain) > heapSize {
		return 0, nil
	}
	r, err := m.global.Add("an allocation by malloc", 0, size)
	if err != nil {
		return 0, err
	}
	m.heap.live[r], m.heap.used = true, m.heap.used+max(size, heapGrain)
	return r.Base, nil
}

func free(w *warp, lane int, args []uint64) (uint64, error) {
	m := w.block.launch.kernel.module.machine
	r := m.global.Find(args[0])
	switch {
	case args[0] == 0:
	case !m.heap.live[r] || r.Base != args[0]:
		return 0, w.faultf(Invalid, lane, "a free of %s; expected what malloc gave", w.whereIs(lane, memory.Global, args[0]))
	default:
		delete(m.heap.live, r)
		m.heap.used -= max(len(r.Data), heapGrain)
		m.global.Free(r)
	}
	return 0, nil
}
