package machine

import (
	"slices"

	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A statement is what one instruction of the PTX does with registers. The
// questions asked of them ignore their order, which errs towards "it matters".
type statement struct {
	opcode        isa.OpcodeKind
	pc            int
	reads, writes []slot
	// pure is set if it does nothing but compute its writes from its reads.
	pure bool
	// load is set for a plain load, and expected for a compare-and-swap.
	load     *transfer
	expected []slot
}

// statement returns the one at hand.
func (d *decoder) statement() *statement { return &d.statements[len(d.statements)-1] }

// analyse draws what the sanitizer and the watch for deadlocks need from a decoded function.
func (d *decoder) analyse() {
	d.spareUnusedElements()
	d.spareGuesses()
	if d.fn == d.kernel.entry {
		d.fn.steering = d.steering()
	}
}

// spareUnusedElements hides from the sanitizer the elements of a vector load that
// nothing reads. Compilers load four words where the program reads three.
func (d *decoder) spareUnusedElements() {
	used := make([]bool, d.fn.slots)
	for _, s := range d.statements {
		for _, r := range s.reads {
			used[r] = true
		}
	}
	for _, s := range d.statements {
		t := s.load
		if t == nil || !slices.ContainsFunc(t.slots, func(r slot) bool { return used[r] }) {
			continue
		}
		t.slots = slices.Clone(t.slots)
		for i, r := range t.slots {
			if !used[r] {
				t.slots[i], t.partial = sink, true
			}
		}
	}
}

var copying = []isa.OpcodeKind{isa.OpMov, isa.OpCvt, isa.OpAnd, isa.OpOr}

// spareGuesses makes strong the plain loads whose values a compare-and-swap
// expects. They are first guesses, which it checks. CUDA's manual and LLVM both
// build atomic operations so.
func (d *decoder) spareGuesses() {
	var expected []slot
	for _, s := range d.statements {
		expected = append(expected, s.expected...)
	}
	guess := d.sourcesOf(expected, func(s *statement) bool { return slices.Contains(copying, s.opcode) })
	for _, s := range d.statements {
		if s.load != nil && len(s.writes) == 1 && guess[s.writes[0]] {
			s.load.kind = race.StrongRead
		}
	}
}

// steering returns the registers that can affect what a loop does. One that only
// counts the rounds of a wait is not among them.
func (d *decoder) steering() (steering []slot) {
	looping := d.fn.looping()
	roots := []slot{carry}
	for _, s := range d.statements {
		if !s.pure && looping(s.pc) {
			roots = append(roots, s.reads...)
		}
	}
	for r, steers := range d.sourcesOf(roots, func(s *statement) bool { return looping(s.pc) }) {
		if steers {
			steering = append(steering, slot(r))
		}
	}
	return steering
}

// sourcesOf marks some registers, and those that flow into them through some statements.
func (d *decoder) sourcesOf(work []slot, through func(*statement) bool) []bool {
	marked := make([]bool, d.fn.slots)
	if len(work) == 0 {
		return marked
	}
	inputs := make([][]slot, d.fn.slots)
	for i := range d.statements {
		if s := &d.statements[i]; through(s) {
			for _, r := range s.writes {
				inputs[r] = append(inputs[r], s.reads...)
			}
		}
	}
	for len(work) > 0 {
		r := work[len(work)-1]
		if work = work[:len(work)-1]; r >= 0 && !marked[r] {
			marked[r], work = true, append(work, inputs[r]...)
		}
	}
	return marked
}

// looping returns whether an instruction may run twice: whether a branch goes back across its rank.
func (f *function) looping() func(pc int) bool {
	spans := make([]int, 2*len(f.code)+2)
	for pc, targets := range f.targets {
		for _, l := range targets {
			if from, to := f.code[pc].rank, f.code[l.pc].rank; to <= from {
				spans[to]++
				spans[from+1]--
			}
		}
	}
	for rank := 1; rank < len(spans); rank++ {
		spans[rank] += spans[rank-1]
	}
	return func(pc int) bool { return spans[f.code[pc].rank] > 0 }
}
