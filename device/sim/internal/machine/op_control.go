package machine

import (
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var controlOps = []entry{
	{opcode: isa.OpBra, decode: bra},
	{opcode: isa.OpBrx, decode: brx},
	{opcode: isa.OpRet, decode: ending((*warp).leave)},
	{opcode: isa.OpExit, decode: ending((*warp).exit)},
	{opcode: isa.OpTrap, decode: ending(trap)},
	{opcode: isa.OpBrkpt, decode: ending(trap), note: "A trap, as there is no debugger."},
	{opcode: isa.OpNanosleep, decode: nanosleep, note: "It moves the block's clock on."},
	{opcode: isa.OpPmevent, decode: nothing, note: "There are no counters, so it does nothing."},
	{opcode: isa.OpSetmaxnreg, decode: nothing, note: hint},
	{opcode: isa.OpGriddepcontrol, decode: nothing, note: "Launches never overlap, so it does nothing."},
}

// ending decodes an instruction after which a lane runs no more of its function.
func ending(run op) func(*decoder) op {
	return func(d *decoder) op {
		d.branching = true
		return run
	}
}

// target notes that the instruction may jump to a label, and returns that.
func (d *decoder) target(name string) *label {
	l := &d.lookup(name).label
	d.branching, d.targets = true, append(d.targets, l)
	return l
}

func bra(d *decoder) op { return jumpTo(d.target(d.operand(0).Name)) }

func jumpTo(l *label) op {
	return func(w *warp, active mask) error {
		w.jump(active, l.pc)
		return nil
	}
}

func brx(d *decoder) op {
	index := d.arg(0)
	var labels []*label
	for _, name := range d.lookup(d.operand(1).Name).decl.(*ptxasm.TargetList).Targets {
		labels = append(labels, d.target(name))
	}
	return func(w *warp, active mask) error {
		for indexes := w.get(index); active != 0; {
			some, i := indexes.equal(active), int(uint32(indexes[active.first()]))
			if i >= len(labels) {
				return w.faultf(OutOfBounds, active.first(), "a branch to target %d of %d", i, len(labels))
			}
			w.jump(some, labels[i].pc)
			active &^= some
		}
		return nil
	}
}

// exit ends some threads, and lets go those that waited only for them.
func (w *warp) exit(active mask) error {
	p, b := w.split(active), w.block
	for f := p.frame; f != nil; f = f.caller {
		w.quit(f, active)
	}
	w.drop(p)
	w.live, w.switched = w.live&^active, true
	w.changed, b.round.progressed, b.someExited = true, true, true
	if w.live == 0 {
		b.liveWarps--
		return b.releaseBarriers()
	}
	if err := w.arriveAtBarrier(); err != nil {
		return err
	}
	return w.matchCollectives()
}

func trap(w *warp, active mask) error {
	return w.faultf(Trap, active.first(), "the kernel aborted")
}

func nanosleep(d *decoder) op {
	const longest = 1_000_000
	duration := d.arg(0)
	return func(w *warp, active mask) error {
		w.block.slept += uint64(min(uint32(w.get(duration)[active.first()]), longest))
		return nil
	}
}
