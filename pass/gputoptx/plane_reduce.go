package gputoptx

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// reductions has, for each kind, the instruction that combines two values, and
// what builds the gpu op that does.
var reductions = [...]struct {
	arithmetic
	build func(b *ir.Builder, lhs, rhs *ir.Value) *ir.Value
}{
	gpu.ReductionSum:     {addition, gpu.Add},
	gpu.ReductionProduct: {multiplication, gpu.Mul},
	gpu.ReductionMin:     {minimum, gpu.Min},
	gpu.ReductionMax:     {maximum, gpu.Max},
	gpu.ReductionAnd:     {arithmetic{opcode: isa.OpAnd}, gpu.And},
	gpu.ReductionOr:      {arithmetic{opcode: isa.OpOr}, gpu.Or},
	gpu.ReductionXor:     {arithmetic{opcode: isa.OpXor}, gpu.Xor},
}

// A reducer combines the values of a group.
type reducer struct {
	group
	op   *ir.Operation
	kind gpu.Reduction
}

func (l *lowering) planeReduce(op gpu.PlaneReduceOp) {
	r, lanes := reducer{l.groupOf(op.Operation), op.Operation, op.Kind()}, l.Values(op.Input())
	switch {
	case r.width == 1:
	case r.t == builtin.Bool:
		lanes = r.tally(lanes, r.members())
	case r.hasRedux():
		lanes = mapLanes(lanes, r.redux)
	case r.whole:
		for _, distance := range slices.Backward(r.distances()) {
			others, _ := r.shuffle(".bfly", lanes, l.u32(distance), r.upperEnd())
			lanes = r.combine(lanes, others)
		}
	default: // The first unit combines what it would in a butterfly, less what is missing.
		end := r.upperEnd()
		for _, distance := range slices.Backward(r.distances()) {
			lanes = r.takeIn(".down", lanes, distance, end)
		}
		lanes, _ = r.shuffle(".idx", lanes, l.u32(0), end)
	}
	l.Replace(op.Output(), lanes...)
}

func (l *lowering) planeScan(op gpu.PlaneScanOp) {
	r, own := reducer{l.groupOf(op.Operation), op.Operation, op.Kind()}, l.Values(op.Input())
	if r.t == builtin.Bool {
		upTo := "%lanemask_le"
		if op.Exclusive() {
			upTo = "%lanemask_lt"
		}
		l.Replace(op.Output(), r.tally(own, l.logic(builtin.U32, isa.OpAnd, positions{l, builtin.U32}.special(upTo), r.members()))...)
		return
	}
	lanes := own
	for _, distance := range r.distances() {
		lanes = r.takeIn(".up", lanes, distance, r.lowerEnd())
	}
	switch {
	case !op.Exclusive():
	case r.kind == gpu.ReductionXor:
		lanes = r.combine(lanes, own)
	case r.kind == gpu.ReductionSum && r.t.IsInteger():
		lanes = subtraction.onLanes(l, r.op, r.t, lanes, own)
	default:
		before, found := r.shuffle(".up", lanes, l.u32(1), r.lowerEnd())
		lanes = mapLanes(before, func(v *ir.Value) *ir.Value { return l.choose(r.t, found, v, l.constant(r.kind.Identity(r.t))) })
	}
	l.Replace(op.Output(), lanes...)
}

func (r reducer) combine(lanes, others []*ir.Value) []*ir.Value {
	step := reductions[r.kind].arithmetic
	if r.kind.IsBitwise() {
		out := make([]*ir.Value, len(lanes))
		for i := range out {
			out[i] = r.logic(r.t, step.opcode, lanes[i], others[i])
		}
		return out
	}
	if !step.staysInRange {
		step.onFloats = ".rn" // If ptxas fused a unit's own product in, its partner would get another sum.
	}
	return step.onLanes(r.lowering, r.op, r.t, lanes, others)
}

// takeIn combines lanes with those of the unit at a distance, if there is one.
func (r reducer) takeIn(direction ptx.Modifiers, lanes []*ir.Value, distance int, end *ir.Value) []*ir.Value {
	others, found := r.shuffle(direction, lanes, r.u32(distance), end)
	combined := r.combine(lanes, others)
	for i := range combined {
		combined[i] = r.choose(r.t, found, combined[i], lanes[i])
	}
	return combined
}

// members returns the mask of the positions in this unit's group.
func (g group) members() *ir.Value {
	first := g.integer(builtin.U32, 1<<g.width-1)
	if g.width == gpu.PlaneDim {
		return first
	}
	return g.logic(builtin.U32, isa.OpShl, first, g.logic(builtin.U32, isa.OpAnd, g.laneID(), g.u32(gpu.PlaneDim-g.width)))
}

// tally reduces the bools of the units in a mask.
func (r reducer) tally(lanes []*ir.Value, mask *ir.Value) []*ir.Value {
	ayes := func(v *ir.Value) *ir.Value { return r.logic(builtin.U32, isa.OpAnd, r.ballot(v), mask) }
	return mapLanes(lanes, func(v *ir.Value) *ir.Value {
		switch r.kind {
		case gpu.ReductionAnd: // A missing unit votes no, so the question is turned round.
			return r.setp(builtin.U32, ".eq", ayes(r.logic(r.t, isa.OpNot, v)), r.u32(0))
		case gpu.ReductionOr:
			return r.cast(builtin.U32, r.t, ayes(v))
		default:
			return r.cast(builtin.U32, r.t, r.logic(builtin.U32, isa.OpAnd, r.logic(builtin.U32, isa.OpPopc, ayes(v)), r.u32(1)))
		}
	})
}

// hasRedux reports whether redux serves. It does not for smaller groups, which would take turns at it.
func (r reducer) hasRedux() bool {
	switch {
	case r.width != gpu.PlaneDim || r.kind == gpu.ReductionProduct:
		return false
	case r.t == builtin.F32:
		return r.kind != gpu.ReductionSum && slices.Contains([]isa.Target{isa.SM100f, isa.SM100a, isa.SM103f, isa.SM103a}, r.target)
	default:
		return r.t.IsInteger() && r.target >= isa.SM80
	}
}

func (r reducer) reduxWord(t builtin.ScalarType, v *ir.Value) *ir.Value {
	s := spellings[t]
	if r.kind.IsBitwise() {
		s.number = s.bits
	}
	return r.emit(s.register, isa.OpRedux, ".sync."+ptx.Modifiers(reductions[r.kind].opcode.String()), s.number, "#, -1", v)
}

func (r reducer) redux(v *ir.Value) *ir.Value {
	switch {
	case r.t.Bits() == 64:
		return r.reduxLong(v)
	case r.kind == gpu.ReductionSum:
		return r.wrap(r.t, r.reduxWord(r.t, v))
	default:
		return r.reduxWord(r.t, v)
	}
}

// reduxLong reduces 64 bits with two or three redux, where a butterfly takes ten shuffles.
func (r reducer) reduxLong(v *ir.Value) *ir.Value {
	words, highType := r.pack(r.t, []*ir.Value{v}), builtin.U32
	if r.t.IsSigned() {
		highType = builtin.I32
	}
	join := func(low, high *ir.Value) *ir.Value { return r.unpack(r.t, 1, []*ir.Value{low, high})[0] }
	low, high := words[0], r.reduxWord(highType, words[1])
	switch {
	case r.kind.IsBitwise():
	case r.kind == gpu.ReductionSum: // The halves of the low words are added apart, which leaves room for their carries.
		lowest := r.reduxWord(builtin.U32, r.zeroExtend(builtin.I16, low))
		middle := r.reduxWord(builtin.U32, r.compute(builtin.U32, isa.OpShr, "", low, r.u32(16)))
		return r.emit(b64, isa.OpMad, ".wide", ".u32", "#, 65536, #", middle, join(lowest, high))
	default: // Only the units whose high word has won go on.
		low = r.choose(builtin.U32, r.setp(highType, ".eq", words[1], high), low, r.constant(r.kind.Identity(builtin.U32)))
	}
	return join(r.reduxWord(builtin.U32, low), high)
}

func mapLanes(lanes []*ir.Value, lower func(*ir.Value) *ir.Value) []*ir.Value {
	out := make([]*ir.Value, len(lanes))
	for i, lane := range lanes {
		out[i] = lower(lane)
	}
	return out
}
