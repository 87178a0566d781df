package gpupass

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// An order is a set of the ways in which two integers can compare.
type order uint8

const (
	below order = 1 << iota
	equal
	above
	anyOrder = below | equal | above
)

var orders = map[*ir.OpDef]order{
	gpu.DefLt: below, gpu.DefLe: below | equal, gpu.DefEq: equal,
	gpu.DefGe: equal | above, gpu.DefGt: above, gpu.DefNe: below | above,
}

// A relation says how x compares with y, which are integers.
type relation struct {
	x, y  *ir.Value
	order order
}

func (rel relation) swapped() relation {
	return relation{rel.y, rel.x, rel.order&equal | rel.order&below<<2 | rel.order&above>>2}
}

// relationOf returns what it means that a comparison of integers gives truth.
func relationOf(op *ir.Operation, truth bool) (relation, bool) {
	if op == nil || op.NumOperands() != 2 {
		return relation{}, false
	}
	o, compares := orders[op.Def()]
	if !truth {
		o ^= anyOrder
	}
	_, onIntegers := integerType(op.Operand(0))
	return relation{op.Operand(0), op.Operand(1), o}, compares && onIntegers
}

// eachRelation calls found with what follows from a bool's being truth.
func eachRelation(condition *ir.Value, truth bool, depth int, found func(relation)) {
	switch op, def := condition.Op(), defOf(condition); {
	case depth == 0:
	case def == gpu.DefNot:
		eachRelation(op.Operand(0), !truth, depth-1, found)
	case def == gpu.DefAnd && truth, def == gpu.DefOr && !truth:
		eachRelation(op.Operand(0), truth, depth-1, found)
		eachRelation(op.Operand(1), truth, depth-1, found)
	default:
		if rel, ok := relationOf(op, truth); ok {
			found(rel)
			found(rel.swapped())
		}
	}
}

// eachRelationOn calls found with what holds when e is taken, both ways round.
func eachRelationOn(e ir.Edge, found func(relation)) {
	if e.From.Last().Def() == gpu.DefCondBr {
		eachRelation(e.From.Last().Operand(0), e.Index == 0, maxLookThrough, found)
	}
}

// take learns what holds when an edge is taken.
func (r *ranges) take(e ir.Edge) {
	eachRelationOn(e, func(rel relation) {
		v, x := rel.x, r.of(rel.x).meet(r.allowedBy(rel))
		for range maxLookThrough {
			r.learn(v, x)
			source, ok := castSource(v)
			if !ok || gpu.SizeOf(source.Type()) > gpu.SizeOf(v.Type()) {
				return
			}
			v, x = source, x.wrap(gpu.LaneType(source.Type())) // Casting back undoes such a cast.
		}
	})
}

// allowedBy returns the values of rel.x that can be in that relation to rel.y.
func (r *ranges) allowedBy(rel relation) interval {
	t, _ := integerType(rel.x)
	x, y := r.of(rel.x), r.of(rel.y)
	strict := int64(1)
	if rel.order&equal != 0 {
		strict = 0
	}
	switch {
	case rel.order == equal:
		return y
	case rel.order == below|above && y.lo == y.hi && x.lo == y.lo && x.lo < x.hi:
		return interval{x.lo + 1, x.hi}
	case !y.isOrdered(t):
		return anything
	case rel.order&above == 0 && t == builtin.U64:
		return interval{0, y.hi - strict}
	case rel.order&above == 0 && y.hi > math.MinInt64:
		return interval{math.MinInt64, y.hi - strict}
	case rel.order&below == 0 && y.lo < math.MaxInt64 && x.isOrdered(t):
		return interval{y.lo + strict, math.MaxInt64}
	default:
		return anything
	}
}

// ofArgument returns the interval of a block's argument. Each edge that has not
// been visited must pass the argument itself, or count it up towards a bound.
// What is known here of steps and bounds holds in every turn, since nothing has
// been learnt yet from inside the loop.
func (r *ranges) ofArgument(arg *ir.Value) interval {
	start := r.incoming.Get(arg)
	if !start.set {
		return anything
	}
	t, _ := integerType(arg)
	x, steps := start.interval, exactly(0)
	for _, e := range r.cfg().Edges(arg.Block()) {
		next := e.Successor().Arg(arg.Index())
		if r.visited.Get(e.From) || next == arg {
			continue
		}
		step, counts := r.stepOf(next, arg)
		if !counts || step.lo < 0 {
			return anything
		}
		x.hi, steps = max(x.hi, r.greatestNext(e, arg, step)), steps.join(step)
	}
	// It never falls below its start unless an addition wraps.
	if stepped := x.plus(steps); stepped == anything || !stepped.within(allOf(t)) || !x.isOrdered(t) {
		return anything
	}
	return x
}

// stepOf returns the interval of what next adds to counter.
func (r *ranges) stepOf(next, counter *ir.Value) (step interval, counts bool) {
	if defOf(next) == gpu.DefAdd {
		for i := range 2 {
			if next.Op().Operand(i) == counter {
				return r.of(next.Op().Operand(1 - i)), true
			}
		}
	}
	return anything, false
}

// greatestNext bounds what an edge back passes for a counter, by the test on
// that edge, or else by the test at the head of the loop.
func (r *ranges) greatestNext(back ir.Edge, counter *ir.Value, step interval) int64 {
	greatest := int64(math.MaxInt64)
	bound := func(tested *ir.Value, added interval) func(relation) {
		return func(rel relation) {
			if limit := r.upperLimit(rel, tested); limit.set {
				greatest = min(greatest, exactly(limit.hi).plus(added).hi)
			}
		}
	}
	eachRelationOn(back, bound(back.Successor().Arg(counter.Index()), exactly(0)))
	eachRelationOn(back, bound(counter, step))
	head := counter.Block()
	for i, successor := range head.Successors() {
		if body := successor.Block(); len(r.cfg().Edges(body)) == 1 && r.cfg().Dominates(body, back.From) {
			eachRelationOn(ir.Edge{From: head, Index: i}, bound(counter, step))
		}
	}
	return greatest
}

// upperLimit returns what a relation allows of v, if it bounds v from above.
func (r *ranges) upperLimit(rel relation, v *ir.Value) bounds {
	allowed := r.allowedBy(rel)
	if source, ok := castSource(rel.x); ok && source == v && gpu.SizeOf(v.Type()) == gpu.SizeOf(rel.x.Type()) {
		return bounds{allowed.meet(allOf(gpu.LaneType(rel.x.Type()))).wrap(gpu.LaneType(v.Type())), rel.order&above == 0}
	}
	return bounds{allowed, rel.x == v && rel.order&above == 0}
}
