package emit

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/graph"
	"github.com/gpuopt/gpuopt/internal/sparse"
	"github.com/gpuopt/gpuopt/ir"
)

// A span is the places from start up to end. Places count through the function
// in the order that it is written.
type span struct{ start, end int }

// The places within one op. Old values are copied to the results before the
// instruction reads its inputs, so such a result cannot share an input's register.
const (
	readsOld = iota
	writesTied
	readsInputs
	writesResults
	placesPerOp
)

// workPerOp bounds the blocks that are visited to find live ranges. Many values
// that are each live through many blocks would cost their product.
const workPerOp = 32

// liveness finds where single values are live. Only the few that are copied are asked about.
type liveness struct {
	places       ir.Table[*ir.Operation, int]
	indices      ir.Table[*ir.Block, int]
	extents      []span
	predecessors graph.Graph
	tied         []ptx.InstructionOp
	firstOld     sparse.Table[*ir.Operation, int] // one more than the operand's index; 0 if there is none
	carries      []*ir.Value

	reach        []int // how far into each block the value at hand is live; 0 for not at all
	blocks       []int // that it is live in
	work, budget int
}

// number gives each op and block of a region its places.
func (l *liveness) number(region *ir.Region) error {
	place := 0
	for block := range region.Blocks() {
		l.indices.Set(block, len(l.extents))
		start := place
		for _, arg := range block.Args() {
			if ptx.RegisterType(arg.Type()) == 0 && arg.Type() != (ptx.CarryType{}) {
				return arg.Location().Errorf("no register of PTX holds a %s", arg.Type())
			}
			l.note(arg)
		}
		for op := range block.Ops() {
			place += placesPerOp
			l.places.Set(op, place)
			if instruction, ok := op.Handle().(ptx.InstructionOp); ok {
				l.noteInstruction(instruction)
			}
		}
		place += placesPerOp
		l.extents = append(l.extents, span{start, place})
	}
	successors := make(graph.Graph, len(l.extents))
	for block := range region.Blocks() {
		from := l.indices.Get(block)
		for _, edge := range block.Successors() {
			successors[from] = append(successors[from], l.indices.Get(edge.Block()))
		}
	}
	l.predecessors, l.reach = successors.Reverse(), make([]int, len(l.extents))
	l.budget = workPerOp * place / placesPerOp
	return nil
}

func (l *liveness) note(v *ir.Value) {
	if v.Type() == (ptx.CarryType{}) {
		l.carries = append(l.carries, v)
	}
}

func (l *liveness) noteInstruction(op ptx.InstructionOp) {
	l.note(op.Result(op.NumResults() - 1))
	if first := op.Parts().FirstOld; first < op.NumOperands() {
		l.tied = append(l.tied, op)
		l.firstOld.Set(op.Operation, first+1)
	}
}

func (l *liveness) exhausted() bool { return l.work > l.budget }

func (l *liveness) extentOf(block *ir.Block) span { return l.extents[l.indices.Get(block)] }

func (l *liveness) definedAt(v *ir.Value) int {
	switch op := v.Op(); {
	case op == nil:
		return l.extentOf(v.Block()).start
	case l.firstOld.Get(op) > 0:
		return l.places.Get(op) + writesTied
	default:
		return l.places.Get(op) + writesResults
	}
}

// usedAt returns where op last needs v in its own register.
func (l *liveness) usedAt(v *ir.Value, op *ir.Operation) int {
	if first := l.firstOld.Get(op); first > 0 && slices.Contains(op.OperandsFrom(first-1), v) {
		return l.places.Get(op) + readsOld
	}
	return l.places.Get(op) + readsInputs
}

// liveRange returns where v is live, in order, by walking back from each use to its definition.
func (l *liveness) liveRange(v *ir.Value) []span {
	home, definition := l.indices.Get(v.Block()), l.definedAt(v)
	blocks := l.blocks[:0]
	blocks = append(blocks, home)
	// A tied result holds its register at least until its instruction has run.
	l.reach[home] = definition - definition%placesPerOp + placesPerOp
	extend := func(block, end int) {
		if l.reach[block] == 0 {
			blocks = append(blocks, block)
		}
		l.reach[block] = max(l.reach[block], end)
	}
	for use := range v.Uses() {
		extend(l.indices.Get(use.User().Block()), l.usedAt(v, use.User())+1)
	}
	for i := 1; i < len(blocks); i++ {
		for _, from := range l.predecessors[blocks[i]] {
			extend(from, l.extents[from].end)
			l.work++
		}
	}
	l.blocks = l.inOrder(blocks)
	var spans []span
	for _, block := range l.blocks {
		s := span{l.extents[block].start, l.reach[block]}
		if l.reach[block] = 0; block == home {
			s.start = definition
		}
		if last := len(spans) - 1; last >= 0 && spans[last].end == s.start {
			spans[last].end = s.end
		} else {
			spans = append(spans, s)
		}
	}
	return spans
}

// inOrder sorts the blocks that have been reached. Where they lie close together it only has to pick them out.
func (l *liveness) inOrder(blocks []int) []int {
	const sparseness = 8
	first, last := slices.Min(blocks), slices.Max(blocks)
	if last-first > sparseness*len(blocks) {
		slices.Sort(blocks)
		return blocks
	}
	blocks = blocks[:0]
	for block := first; block <= last; block++ {
		if l.reach[block] != 0 {
			blocks = append(blocks, block)
		}
	}
	return blocks
}
