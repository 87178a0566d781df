package machine

import (
	"iter"
	"math/bits"

	"github.com/gpuopt/gpuopt/device/sim/internal/flow"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/ptxasm"
)

// A mask is a set of the lanes of a warp.
type mask uint32

const allLanes = ^mask(0)

func laneMask(lane int) mask { return 1 << (lane % warpSize) }

func (m mask) has(lane int) bool { return m&laneMask(lane) != 0 }
func (m mask) first() int        { return bits.TrailingZeros32(uint32(m)) % warpSize }
func (m mask) count() int        { return bits.OnesCount32(uint32(m)) }

// each yields the lanes in rising order.
func (m mask) each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint32(m); rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(rest) & (warpSize - 1)) {
				return
			}
		}
	}
}

// A lanes is one register of a warp. The bits above a value's width mean
// nothing: whoever reads it ignores them. A predicate is one bit wide.
type lanes [warpSize]uint64

func (l *lanes) fill(value uint64) {
	for i := range l {
		l[i] = value
	}
}

// assign copies some lanes of another register.
func (l *lanes) assign(from *lanes, m mask) {
	if m == allLanes {
		*l = *from
		return
	}
	for i := range m.each() {
		l[i] = from[i]
	}
}

// mask returns the lanes in which a predicate is true.
func (l *lanes) mask() mask {
	var m uint64
	for i := 0; i < warpSize; i += 4 {
		m |= (l[i]&1 | l[i+1]&1<<1 | l[i+2]&1<<2 | l[i+3]&1<<3) << i
	}
	return mask(m)
}

// equal returns those of some lanes that hold the same 32 bits as the first of them.
func (l *lanes) equal(m mask) (same mask) {
	value := uint32(l[m.first()])
	for i := range m.each() {
		if uint32(l[i]) == value {
			same |= laneMask(i)
		}
	}
	return same
}

// A slot is the index of a register in a frame, or the complement of the index
// of a constant in the kernel.
type slot int32

// Every frame starts with these slots.
const (
	sink      slot = iota // takes the results that are thrown away
	carry                 // the carry flag
	localBase             // the address of the frame's local variables
	paramArea             // the address of its .param variables
	firstRegister
)

// An op executes an instruction for the active lanes, of which there is at least one.
type op func(w *warp, active mask) error

// An instruction is a decoded one, or a step that the decoder adds.
type instruction struct {
	run    op
	guard  slot // sink if there is none
	invert mask // allLanes if the guard is negated
	site   int32
	// rank orders the instructions of a function for scheduling. At the head of
	// a loop, lap is a rank after all of the loop's.
	rank, lap int32
}

// A function is the decoded form of a kernel or a device function.
type function struct {
	ptx   *ptxasm.Function
	index int
	code  []instruction
	slots int
	// targets holds where each branch may go, besides on if it has a guard.
	targets map[int][]*label

	params, results []place
	specials        []special
	// steering has, for a kernel, the registers that can affect what its loops do.
	steering []slot

	// locals has the local variables, and after them one area for the .param ones.
	locals                 memory.Frame
	paramOffset, paramSize int
	usesStack              bool
}

// A label is the index of an instruction, known once its function is decoded.
type label struct{ pc int }

// A branch is an instruction after which the next need not follow.
type branch struct {
	pc      int
	targets []*label
}

// rankCode orders the instructions, given the branches in the order of the code.
func (f *function) rankCode(branches []branch) {
	// Falling into a label is a branch too, so every block ends in one.
	blockAt := map[int]int{0: 0}
	f.targets = make(map[int][]*label, len(branches))
	for i, b := range branches {
		blockAt[b.pc+1], f.targets[b.pc] = i+1, b.targets
	}
	next := make([][]int, len(branches))
	for i, b := range branches {
		if f.code[b.pc].guard != sink {
			next[i] = append(next[i], i+1)
		}
		for _, target := range b.targets {
			next[i] = append(next[i], blockAt[target.pc])
		}
	}
	start := func(block int) int {
		if block == 0 {
			return 0
		}
		return branches[block-1].pc + 1
	}
	order, rank := flow.Sort(next), int32(0)
	for _, block := range order.Blocks {
		for pc := start(block); pc <= branches[block].pc; pc++ {
			rank += 2
			f.code[pc].rank = rank
		}
	}
	for _, block := range order.Blocks {
		f.code[start(block)].lap = f.code[branches[order.Last[block]].pc].rank + 1
	}
}

// reaches reports whether control can get from one instruction to another.
func (f *function) reaches(from, to int) bool {
	seen := make([]bool, len(f.code))
	for work := []int{from}; len(work) > 0 && !seen[to]; {
		pc := work[len(work)-1]
		if work = work[:len(work)-1]; seen[pc] {
			continue
		}
		seen[pc] = true
		targets, branches := f.targets[pc]
		for _, l := range targets {
			work = append(work, l.pc)
		}
		if !branches || f.code[pc].guard != sink {
			work = append(work, pc+1)
		}
	}
	return seen[to]
}
