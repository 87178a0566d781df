package gpupass

import (
	"cmp"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Vectorize returns the pass that merges a block's loads, or its stores, of
// adjacent numbers into one access of a vector, where the address is known to
// be aligned to that. Loads meet at the first of them, and stores at the last.
func Vectorize() pass.Pass {
	return flatPass("gpu-vectorize", "merge adjacent aligned loads, and stores", func(f *function) {
		v := vectorizer{function: f}
		for block := range f.body.Blocks() {
			for op := range block.Ops() {
				if isPlainAccess(op) {
					v.access(op)
				} else if isBarrier(op) {
					v.close(func(*group) bool { return true })
				}
			}
			v.close(func(*group) bool { return true })
		}
	})
}

// The limits that keep the cost linear.
const (
	maxGroups  = 16
	maxMembers = 64
)

type vectorizer struct {
	*function
	open []*group
}

// A group is loads, or stores, of one type from one base, which nothing between them depends on.
type group struct {
	members []member
	align   int64 // of the base
}

type member struct {
	location
	op   *ir.Operation
	rank int // in the block, among the members
}

func (g *group) takes(m *member) bool {
	first := &g.members[0]
	return first.base == m.base && first.op.Def() == m.op.Def() && accessed(first.op).Type() == accessed(m.op).Type() &&
		slices.Equal(first.op.Attrs(), m.op.Attrs())
}

// conflicts reports whether g must close, since a member, present or to come, may not pass m.
func (g *group) conflicts(m *member) bool {
	first := &g.members[0]
	switch {
	case first.op.Def() == gpu.DefLoad && m.op.Def() == gpu.DefLoad:
		return false
	case first.op.Def() == gpu.DefLoad: // A later load may be of any element.
		return first.base == m.base || first.mayOverlap(&m.location)
	default:
		return slices.ContainsFunc(g.members, func(other member) bool { return other.mayOverlap(&m.location) })
	}
}

func (v *vectorizer) access(op *ir.Operation) {
	m := member{location: locate(op), op: op}
	v.close(func(g *group) bool { return g.conflicts(&m) || len(g.members) == maxMembers })
	for _, g := range v.open {
		if g.takes(&m) {
			m.rank = len(g.members)
			g.members = append(g.members, m)
			return
		}
	}
	t, isNumber := accessed(op).Type().(builtin.ScalarType)
	if !isNumber || t == builtin.Bool || !m.isKnown() || m.space == gpu.SpaceLocal || len(v.open) == maxGroups {
		return
	}
	if align := v.alignmentOf(&m.base); align > m.size {
		v.open = append(v.open, &group{members: []member{m}, align: align})
	}
}

// close merges what it can of each group that is done.
func (v *vectorizer) close(done func(*group) bool) {
	v.open = slices.DeleteFunc(v.open, func(g *group) bool {
		if !done(g) {
			return false
		}
		slices.SortStableFunc(g.members, func(a, b member) int { return cmp.Compare(a.offset, b.offset) })
		for rest := g.members; len(rest) > 0; {
			n := g.runAtStart(rest)
			if n > 1 {
				v.merge(rest[:n])
			}
			rest = rest[n:]
		}
		return true
	})
}

// runAtStart returns how many of the first members make an aligned vector, or 1.
func (g *group) runAtStart(members []member) int {
	first, adjacent := &members[0], 1
	for adjacent < min(len(members), gpu.MaxAccessBytes) && members[adjacent].offset == first.offset+int64(adjacent)*first.size {
		adjacent++
	}
	for bytes := g.align; bytes > first.size; bytes /= 2 {
		if n := int(bytes / first.size); n <= adjacent && first.offset%bytes == 0 {
			return n
		}
	}
	return 1
}

func (v *vectorizer) merge(run []member) {
	byRank := func(a, b member) int { return a.rank - b.rank }
	anchor := slices.MaxFunc(run, byRank)
	if anchor.op.Def() == gpu.DefLoad {
		anchor = slices.MinFunc(run, byRank)
	}
	v.Before(anchor.op)
	ptr, t := pointerOf(anchor.op), gpu.Vec(gpu.LaneType(accessed(anchor.op).Type()), len(run))
	ptr = gpu.Offset(v.b(), ptr, anchor.op.OperandsFrom(firstIndex(anchor.op))...)
	if back := (run[0].offset - anchor.offset) / anchor.size; back != 0 {
		ptr = gpu.Offset(v.b(), ptr, gpu.Int(v.b(), builtin.I32, back))
	}
	ptr = gpu.PtrCast(v.b(), ptr, gpu.Ptr(t, gpu.SpaceOf(ptr)))
	if anchor.op.Def() == gpu.DefLoad {
		whole := gpu.Load(v.b(), ptr)
		whole.Op().SetAttrs(anchor.op.Attrs()...)
		for i, m := range run {
			v.Replace(m.op, gpu.Extract(v.b(), whole, builtin.IntAttr(i)))
		}
		return
	}
	lanes := make([]*ir.Value, len(run))
	for i, m := range run {
		lanes[i] = accessed(m.op)
	}
	gpu.Store(v.b(), gpu.Vector(v.b(), lanes...), ptr)
	for _, m := range run {
		v.Erase(m.op)
	}
}
