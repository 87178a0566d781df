package gputoptx

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Every member mask here is -1, also in a cube's last plane: an instruction
// waits only for the threads that are running. What a shuffle reads from any
// other thread is undefined, though, so its clamp must end the group there.
func planeRules() rules {
	return rules{
		gpu.DefPlaneShuffle:     shuffling(".idx"),
		gpu.DefPlaneShuffleXor:  shuffling(".bfly"),
		gpu.DefPlaneShuffleUp:   shuffling(".up"),
		gpu.DefPlaneShuffleDown: shuffling(".down"),
		gpu.DefPlaneBroadcast: on(func(l *lowering, op gpu.PlaneBroadcastOp) {
			g := group{lowering: l, t: laneOf(op.Input()), width: gpu.PlaneDim, whole: true}
			out, _ := g.shuffle(".idx", l.Values(op.Input()), g.modulo(op.Source()), g.upperEnd())
			l.Replace(op.Output(), out...)
		}),
		gpu.DefPlaneAll:    on(func(l *lowering, op gpu.PlaneAllOp) { l.Replace(op.Output(), l.vote(".all", l.Value(op.Condition()))) }),
		gpu.DefPlaneAny:    on(func(l *lowering, op gpu.PlaneAnyOp) { l.Replace(op.Output(), l.vote(".any", l.Value(op.Condition()))) }),
		gpu.DefPlaneBallot: on(func(l *lowering, op gpu.PlaneBallotOp) { l.Replace(op.Output(), l.ballot(l.Value(op.Condition()))) }),
		gpu.DefPlaneElect:  on((*lowering).planeElect),
		gpu.DefPlaneReduce: on((*lowering).planeReduce),
		gpu.DefPlaneScan:   on((*lowering).planeScan),
	}
}

func (l *lowering) vote(mode ptx.Modifiers, condition *ir.Value) *ir.Value {
	return l.emit(pred, isa.OpVote, ".sync"+mode, ".pred", "#, -1", condition)
}

func (l *lowering) ballot(condition *ir.Value) *ir.Value {
	return l.emit(b32, isa.OpVote, ".sync.ballot", ".b32", "#, -1", condition)
}

func (l *lowering) laneID() *ir.Value { return positions{l, builtin.U32}.of(gpu.PositionUnitPosPlane) }

func (l *lowering) planeElect(op gpu.PlaneElectOp) {
	if l.target < isa.SM90 {
		l.Replace(op.Elected(), l.setp(builtin.U32, ".eq", l.laneID(), l.u32(0)))
		return
	}
	l.Replace(op.Elected(), l.emitAll([]ir.Type{pred}, isa.OpElect, ".sync", "", "_|>, -1").Result(0))
}

// A group is the units of a plane that an op is among.
type group struct {
	*lowering
	t     builtin.ScalarType // of the lanes that they exchange
	width int
	whole bool // the cube does not end within it
}

func (l *lowering) groupOf(op *ir.Operation) group {
	g := group{lowering: l, t: laneOf(op.Operand(0)), width: gpu.PlaneDim}
	if width, given := ir.AttrOf[builtin.IntAttr](op, "width"); given {
		g.width = int(width)
	}
	units := int(l.cubeDim.Units())
	g.whole = op.Attr("whole") != nil || units > 0 && units%g.width == 0
	return g
}

func shuffling(mode ptx.Modifiers) rule {
	return rule{lower: func(l *lowering, old *ir.Operation) error {
		op, g, end := gpu.ShuffleOp{Operation: old}, l.groupOf(old), group.upperEnd
		if mode == ".up" {
			end = group.lowerEnd
		}
		out, _ := g.shuffle(mode, l.Values(op.Input()), g.modulo(op.Selector()), end(g))
		l.Replace(op.Output(), out...)
		return nil
	}}
}

// modulo returns an old value modulo the width, for shfl, which itself takes it modulo 32.
func (g group) modulo(old *ir.Value) *ir.Value {
	selector := g.Value(old)
	if c := g.known.Get(selector).constant; c.Type() != 0 {
		return g.u32(int(c.Bits() % uint64(g.width)))
	}
	if selector = g.cast(laneOf(old), builtin.U32, selector); g.width == gpu.PlaneDim {
		return selector
	}
	return g.logic(builtin.U32, isa.OpAnd, selector, g.u32(g.width-1))
}

// segment returns the part of shfl's operand c that splits the plane: the bits
// that the positions of a group have in common.
func (g group) segment() int { return (gpu.PlaneDim - g.width) << 8 }

// lowerEnd returns c for a shuffle up.
func (g group) lowerEnd() *ir.Value { return g.u32(g.segment()) }

// upperEnd returns c for any other shuffle. Its low bits are the last position that can be read.
func (g group) upperEnd() *ir.Value {
	if g.whole {
		return g.u32(g.segment() | (gpu.PlaneDim - 1))
	}
	last := g.emit(b32, isa.OpBfind, "", ".u32", "#", g.ballot(g.integer(builtin.Bool, 1)))
	if g.width == gpu.PlaneDim {
		return last
	}
	last = g.compute(builtin.U32, isa.OpMin, "", last, g.logic(builtin.U32, isa.OpOr, g.laneID(), g.u32(g.width-1)))
	return g.logic(builtin.U32, isa.OpOr, last, g.u32(g.segment()))
}

// distances returns 1, 2, 4 and so on, below the width.
func (g group) distances() []int { return []int{1, 2, 4, 8, 16}[:bits.TrailingZeros(uint(g.width))] }

// shuffle returns the lanes of the unit that selector names, and whether there is
// one. Lanes that are smaller than a word travel together.
func (g group) shuffle(mode ptx.Modifiers, lanes []*ir.Value, selector, end *ir.Value) (out []*ir.Value, found *ir.Value) {
	move := func(words []*ir.Value) (moved []*ir.Value) {
		for _, word := range words {
			shfl := g.emitAll([]ir.Type{word.Type(), pred}, isa.OpShfl, ".sync"+mode, ".b32", ">|>, #, ?, ?, -1", word, selector, end)
			moved, found = append(moved, shfl.Result(0)), shfl.Result(1)
		}
		return moved
	}
	carried := transferOf(g.t).stored
	lanes = g.castAll(g.t, carried, lanes)
	if carried.Bits() == 32 || isNarrow(carried) && len(lanes) == 1 {
		lanes = move(lanes)
	} else {
		lanes = g.unpack(carried, len(lanes), move(g.pack(carried, lanes)))
	}
	return g.castAll(carried, g.t, lanes), found
}
