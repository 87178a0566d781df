package emit

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/sparse"
	"github.com/gpuopt/gpuopt/ir"
)

// webs partitions values into sets that share a register. The invariant is that
// no two values of a web are live at the same place. A web grows only by a value
// that is copied to or from it, so at worst every copy stays.
type webs struct {
	liveness
	parent sparse.Table[*ir.Value, *ir.Value]
	ranges sparse.Table[*ir.Value, []span] // of a whole web, by the value that stands for it
}

// coalesce joins the two ends of each copy that it can: a block argument with
// what is passed for it, and a result with its old value.
func (w *webs) coalesce(region *ir.Region) error {
	l := &w.liveness
	if err := l.number(region); err != nil {
		return err
	}
	for _, carry := range l.carries {
		if !w.join(l.carries[0], carry) {
			return carry.Location().Errorf("this carry flag is live at the same time as another, but a thread has only one")
		}
	}
	for _, op := range l.tied {
		for i, old := range op.OperandsFrom(op.Parts().FirstOld) {
			w.join(op.Result(i), old)
		}
	}
	// A copy on an edge that goes backwards would run in every turn of a loop.
	for _, backwards := range []bool{true, false} {
		for block := range region.Blocks() {
			for _, edge := range block.Successors() {
				if backwards == (l.extentOf(edge.Block()).start <= l.extentOf(block).start) {
					for i, arg := range edge.Block().Args() {
						w.join(arg, edge.Arg(i))
					}
				}
			}
		}
	}
	return nil
}

func (w *webs) clear() {
	w.places.Clear()
	w.indices.Clear()
	w.firstOld.Clear()
	w.parent.Clear()
	w.ranges.Clear()
	w.liveness = liveness{places: w.places, indices: w.indices, firstOld: w.firstOld, extents: w.extents[:0], blocks: w.blocks}
}

// find returns the value that stands for the web of v.
func (w *webs) find(v *ir.Value) *ir.Value {
	for parent := w.parent.Get(v); parent != nil; parent = w.parent.Get(v) {
		v = parent
	}
	return v
}

// join makes one web of those of a and b, unless they overlap.
func (w *webs) join(a, b *ir.Value) bool {
	if a, b = w.find(a), w.find(b); a == b {
		return true
	}
	// Carry flags must be joined, whatever it costs. Other copies can stay.
	if isUndefined(b) || w.exhausted() && a.Type() != (ptx.CarryType{}) {
		return false
	}
	large, small := w.rangeOf(a), w.rangeOf(b)
	if len(large) < len(small) {
		a, b, large, small = b, a, small, large
	}
	for _, s := range small {
		if i := firstEndingAfter(large, s.start); i < len(large) && large[i].start < s.end {
			w.work += len(small)
			return false
		}
	}
	w.parent.Set(b, a)
	w.ranges.Set(a, merge(large, small))
	w.ranges.Set(b, nil)
	return true
}

func (w *webs) rangeOf(v *ir.Value) []span {
	if w.ranges.Get(v) == nil {
		w.ranges.Set(v, w.liveRange(v))
	}
	return w.ranges.Get(v)
}

func firstEndingAfter(spans []span, place int) int {
	i, _ := slices.BinarySearchFunc(spans, place, func(s span, place int) int { return s.end - place - 1 })
	return i
}

// merge adds sorted spans to others, from the end, where they usually belong.
func merge(large, small []span) []span {
	i, j := len(large)-1, len(small)-1
	large = append(large, small...)
	for k := len(large) - 1; j >= 0; k-- {
		if i >= 0 && large[i].start > small[j].start {
			large[k], i = large[i], i-1
		} else {
			large[k], j = small[j], j-1
		}
	}
	return large
}
