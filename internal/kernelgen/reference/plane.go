package reference

import (
	"fmt"
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

const planeUnits = 32

// wait pauses a unit at a sync or a plane op, and returns what it takes from there.
func (u *unit) wait(op *ir.Operation, in []value) value {
	if scopeOf(op) == gpu.SyncScopeUnit {
		return nil
	}
	if op.Def() == gpu.DefPlaneBroadcast {
		decided(in[1])
	}
	if u.waitsAt, u.brought = op, in; !u.pause(struct{}{}) {
		panic(halt{})
	}
	return u.taken
}

func scopeOf(op *ir.Operation) gpu.SyncScope {
	if sync, ok := op.Handle().(gpu.SyncOp); ok {
		return sync.Scope()
	}
	return gpu.SyncScopePlane
}

// commonOp returns the op that all the units wait at, or nil.
func commonOp(units []*unit) *ir.Operation {
	if slices.ContainsFunc(units, func(u *unit) bool { return u.waitsAt != units[0].waitsAt }) {
		return nil
	}
	return units[0].waitsAt
}

// meet lets the cube go on, or each plane that has all come to one op.
func meet(units []*unit) error {
	if op := commonOp(units); op != nil && scopeOf(op) != gpu.SyncScopePlane {
		for _, u := range units {
			u.waitsAt, u.clock = nil, clock{u.clock.cube + 1, u.clock.plane + 1}
		}
		return nil
	}
	err := fmt.Errorf("%w: only some units come to a sync or a plane op", ErrUndefined)
	for plane := range slices.Chunk(units, planeUnits) {
		if op := commonOp(plane); op != nil && scopeOf(op) == gpu.SyncScopePlane {
			if err = exchange(op, plane); err != nil {
				break
			}
		}
	}
	return err
}

func exchange(op *ir.Operation, plane []*unit) error {
	width := intAttr(op, "width", planeUnits)
	if op.Attr("whole") != nil && len(plane)%width != 0 {
		return fmt.Errorf("%w: a group is not whole", ErrUndefined)
	}
	for units := range slices.Chunk(plane, width) {
		for pos, u := range units {
			if u.waitsAt = nil; op.Def() == gpu.DefSync {
				u.clock.plane++
			} else if u.taken = planeOps[op.Def()](group{op, units, width}, pos); u.taken == nil {
				return fmt.Errorf("%w: a broadcast has no one source", ErrUndefined)
			}
		}
	}
	return nil
}

// A group is the units that a plane op works among. It may have fewer than width.
type group struct {
	op    *ir.Operation
	units []*unit
	width int
}

// planeOps has what the unit at a position in its group takes from each op.
var planeOps = map[*ir.OpDef]func(g group, pos int) value{
	gpu.DefPlaneShuffle:     shuffle(func(_, selector int) int { return selector }),
	gpu.DefPlaneShuffleXor:  shuffle(func(pos, selector int) int { return pos ^ selector }),
	gpu.DefPlaneShuffleUp:   shuffle(func(pos, selector int) int { return pos - selector }),
	gpu.DefPlaneShuffleDown: shuffle(func(pos, selector int) int { return pos + selector }),
	gpu.DefPlaneBroadcast:   group.broadcast,
	gpu.DefPlaneAll:         func(g group, pos int) value { return g.combined(gpu.DefAnd, pos) },
	gpu.DefPlaneAny:         func(g group, pos int) value { return g.combined(gpu.DefOr, pos) },
	gpu.DefPlaneReduce:      func(g group, pos int) value { return g.combined(reductionOf(g.op), pos) },
	gpu.DefPlaneBallot:      group.ballot,
	gpu.DefPlaneScan:        group.scan,
}

func shuffle(source func(pos, selector int) int) func(group, int) value {
	return func(g group, pos int) value {
		own := g.units[pos].brought
		if own[1][0].state != exact {
			return slices.Repeat(value{anything}, len(own[0]))
		}
		if from := source(pos, int(own[1][0].bits%uint64(g.width))); 0 <= from && from < len(g.units) {
			return g.units[from].brought[0]
		}
		return own[0]
	}
}

func (g group) broadcast(pos int) value {
	source := func(pos int) int { return int(g.units[pos].brought[1][0].bits % planeUnits) }
	if source(pos) != source(0) || source(0) >= len(g.units) {
		return nil
	}
	return g.units[source(0)].brought[0]
}

func (g group) ballot(int) value {
	var votes lane
	for i, u := range g.units {
		if u.brought[0][0].state != exact {
			return value{anything}
		}
		votes.bits |= u.brought[0][0].bits << i
	}
	return value{votes}
}

func (g group) combined(def *ir.OpDef, pos int) value {
	if pos > 0 {
		return g.units[0].taken
	}
	result := make(value, len(g.units[0].brought[0]))
	for i := range result {
		lanes := make([]lane, len(g.units))
		for j, u := range g.units {
			lanes[j] = u.brought[0][i]
		}
		result[i] = reduce(def, laneType(g.op.Operand(0)), lanes, g.width)
	}
	return result
}

// scan leaves a sum or a product of floats unspecified, since its order is.
func (g group) scan(pos int) value {
	def, t := reductionOf(g.op), laneType(g.op.Operand(0))
	result := slices.Clone(g.units[pos].brought[0])
	last := pos
	if g.op.Attr("exclusive") != nil {
		last--
	}
	for i := range result {
		switch {
		case last < 0:
			result[i] = identity(def, t)
		case t.IsFloat() && (def == gpu.DefAdd || def == gpu.DefMul):
			result[i] = anything
		case last == 0:
			result[i] = reduce(def, t, []lane{g.units[0].brought[0][i]}, 1)
		default:
			result[i] = compute(def, t, g.units[pos-1].taken[i], g.units[last].brought[0][i])
		}
	}
	return result
}

func identity(def *ir.OpDef, t scalarType) lane {
	if t.IsFloat() {
		return encode(t, map[*ir.OpDef]float64{gpu.DefMul: 1, gpu.DefMin: math.Inf(1), gpu.DefMax: math.Inf(-1)}[def])
	}
	return lane{bits: wrap(t, map[*ir.OpDef]uint64{gpu.DefMul: 1, gpu.DefAnd: ^uint64(0), gpu.DefMin: greatest(t), gpu.DefMax: least(t)}[def])}
}
