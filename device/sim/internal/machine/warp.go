package machine

import (
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
)

// quantum is how many instructions a path runs before it lets others have a turn.
const quantum = 1 << 15

// A warp is 32 threads. Its lanes that have not exited are split among paths.
type warp struct {
	block     *block
	index     int
	constants []lanes

	live    mask
	paths   []*path
	yielded mask // the lanes that have had their turn

	// What is running.
	path     *path
	regs     []lanes
	in       *instruction
	switched bool // whether to choose a path again after this instruction
	expiry   uint64
	// Since its last back edge, the path has looked at what another thread may
	// change, or changed what another may look at.
	polled, changed bool

	stacks [warpSize]memory.Stack
	copies *[warpSize]copyQueues
}

// A path is lanes that are at the same instruction of the same call.
type path struct {
	lanes mask
	frame *frame
	pc    int
	// lap is the path's rank after a back edge, at which it waits for the lanes
	// that are still in the last iteration.
	lap  int32
	wait wait

	// Where it last polled, and which mbarrier if any: what to say of a deadlock.
	polledAt      *instruction
	polledBarrier *mbarrier
}

// A wait is what holds a path at the instruction before its pc. The zero wait is nothing.
type wait struct {
	at         *instruction
	barrier    *barrierOp
	collective *collective

	id      int  // of the barrier
	threads int  // that the barrier expects; 0 for all
	counted bool // whether the barrier has counted the warp
	members mask // of the collective
}

func (w *warp) get(s slot) *lanes {
	if s < 0 {
		return &w.constants[^s]
	}
	return &w.regs[s]
}

// getIn is [warp.get] for any frame.
func (w *warp) getIn(f *frame, s slot) *lanes {
	if s < 0 {
		return &w.constants[^s]
	}
	return &f.regs[s]
}

// turn runs each path until it waits, yields or exits, and reports whether any could run.
func (w *warp) turn() (ran bool, err error) {
	// A warp takes its registers only now, so it can have those of one that has exited.
	if w.live != 0 && len(w.paths) == 0 {
		f, err := w.enter(w.block.launch.kernel.entry, w.live)
		if err != nil {
			return true, err
		}
		w.paths = append(w.paths, w.block.paths.get())
		*w.paths[0] = path{lanes: w.live, frame: f}
	}
	w.yielded, w.expiry = 0, w.block.steps+quantum
	for p := w.choose(); p != nil; p = w.choose() {
		ran = true
		if err := w.run(p); err != nil {
			return true, err
		}
	}
	return ran, nil
}

func (w *warp) run(p *path) error {
	w.path, w.regs, w.switched, p.lap = p, p.frame.regs, false, 0
	for b, code := w.block, p.frame.fn.code; !w.switched; {
		in := &code[p.pc]
		p.pc++
		b.steps++
		active := p.lanes
		if in.guard != sink {
			if active &= w.get(in.guard).mask() ^ in.invert; active == 0 {
				continue
			}
		}
		w.in = in
		if err := in.run(w, active); err != nil {
			return err
		}
	}
	return nil
}

// choose joins the paths that have met, and returns the one furthest behind
// among those that can run, or nil.
func (w *warp) choose() (best *path) {
	for i := 0; i < len(w.paths); i++ { //nolint:intrange // Joining shortens the list.
		p := w.paths[i]
		if p.wait.at != nil {
			continue
		}
		for j := len(w.paths) - 1; j > i; j-- {
			if q := w.paths[j]; q.pc == p.pc && q.frame == p.frame && q.wait.at == nil {
				p.lanes, p.lap = p.lanes|q.lanes, max(p.lap, q.lap)
				w.drop(q)
			}
		}
		if p.lanes&^w.yielded != 0 && (best == nil || p.behind(best)) {
			best = p
		}
	}
	return best
}

func (p *path) rank() int32 { return max(p.frame.fn.code[p.pc].rank, p.lap) }

// behind compares two paths in the innermost call that holds both.
func (p *path) behind(q *path) bool {
	pFrame, pRank, qFrame, qRank := p.frame, p.rank(), q.frame, q.rank()
	for pFrame != qFrame {
		if pFrame.depth >= qFrame.depth {
			pFrame, pRank = pFrame.caller, pFrame.from.rank
		} else {
			qFrame, qRank = qFrame.caller, qFrame.from.rank
		}
	}
	return pRank < qRank
}

// split returns a path with only some lanes of the running one.
func (w *warp) split(some mask) *path {
	if some == w.path.lanes {
		return w.path
	}
	p := w.block.paths.get()
	*p = *w.path
	p.lanes = some
	w.path.lanes &^= some
	w.paths, w.switched = append(w.paths, p), true
	return p
}

func (w *warp) drop(p *path) {
	i := slices.Index(w.paths, p)
	w.paths = slices.Delete(w.paths, i, i+1)
	w.block.paths.put(p)
}

// hold makes some lanes of the running path wait at this instruction.
func (w *warp) hold(some mask, reason wait) {
	reason.at = w.in
	w.split(some).wait, w.switched = reason, true
}

// jump sends some lanes of the running path to another instruction.
func (w *warp) jump(some mask, pc int) {
	p := w.split(some)
	p.pc = pc
	if len(w.paths) > 1 {
		w.switched = true
	}
	target := &p.frame.fn.code[pc]
	if target.rank > w.in.rank {
		return
	}
	// A loop that polls and changes nothing waits for another thread, which may
	// be a lane of this very warp.
	if w.polled && !w.changed {
		w.yield(p)
	}
	w.polled, w.changed = false, false
	w.checkQuantum(p)
	if w.switched {
		p.lap = target.lap
	}
}

func (w *warp) checkQuantum(p *path) {
	if w.block.steps >= w.expiry || w.block.launch.stopped.Load() {
		w.block.round.busy = true
		w.expiry = w.block.steps + quantum
		w.yield(p)
	}
}

func (w *warp) yield(p *path) { w.yielded, w.switched = w.yielded|p.lanes, true }

// progress notes that the running path has done what another thread can see.
func (w *warp) progress() {
	b, code := w.block, w.block.launch.kernel.entry.code
	w.changed, b.round.progressed = true, true
	if pc := w.path.entryPC(); code[pc].rank > code[b.furthestWrite].rank {
		b.furthestWrite = pc
	}
}

// entryPC returns the instruction of the kernel itself that p is executing.
func (p *path) entryPC() int {
	if p.frame.caller != nil {
		return p.frame.entryPC
	}
	return p.pc - 1
}

// poll notes that the running path has read what another thread may change.
func (w *warp) poll(space memory.Space) {
	round := &w.block.round
	w.polled, round.polled, round.busy = true, true, true
	round.polledGlobal = round.polledGlobal || space == memory.Global
	w.path.polledAt, w.path.polledBarrier = w.in, nil
}

// A pool keeps values for reuse.
type pool[T any] []*T

func (p *pool[T]) get() *T {
	last := len(*p) - 1
	if last < 0 {
		return new(T)
	}
	value := (*p)[last]
	*p = (*p)[:last]
	return value
}

func (p *pool[T]) put(value *T) { *p = append(*p, value) }
