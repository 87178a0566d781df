package kernelgen

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

// bounds are those of a counted loop, with all that its counter can be in the body.
type bounds struct {
	lower, upper, step *value
	counts             []int64
}

// counts returns the values of a counter for as long as it passes a test, or false if they are too many.
func counts(t scalarType, from, step int64, passes func(int64) bool) (numbers []int64, ends bool) {
	for i := from; passes(i); i = reference.Extend(t, uint64(i+step)) {
		if numbers = append(numbers, i); len(numbers) > maxTurns {
			return nil, false
		}
	}
	return numbers, true
}

func isLess(t scalarType, x, y int64) bool {
	return t == builtin.U64 && uint64(x) < uint64(y) || t != builtin.U64 && x < y
}

// course returns a start, a step and a bound, which are often near the ends of the type.
func (g *generator) course(t scalarType) (from, step, to int64) {
	step = oneOf(g, 1, 1, 1, 1, 2, 3, 4, -1, int64(g.edge(t)), int64(g.edge(t)))
	distance := step*int64(g.small(maxTurns+1)) - int64(g.small(3))
	from = oneOf(g, 0, 0, g.Int64N(5), int64(g.edge(t)), int64(g.edge(t))-distance)
	return reference.Extend(t, uint64(from)), reference.Extend(t, uint64(step)), reference.Extend(t, uint64(from+distance))
}

func (g *generator) loopBounds() bounds {
	for {
		t := g.integerType()
		from, step, to := g.course(t)
		spread, varying := count(oneOf(g, 1, 1, 1, 4)), g.IntN(2)
		var all []int64
		ends := true
		for _, extra := range spread {
			limits := [2]int64{from, to}
			limits[varying] = reference.Extend(t, uint64(limits[varying]+extra))
			numbers, ok := counts(t, limits[0], step, func(i int64) bool { return isLess(t, i, limits[1]) })
			all, ends = append(all, numbers...), ends && ok
		}
		if !ends {
			continue
		}
		limits := [2]*value{g.number(t, from), g.number(t, to)}
		if len(spread) > 1 {
			limits[varying] = g.apply(gpu.DefAdd, limits[varying], g.cast(g.below(len(spread)), t))
		}
		return bounds{limits[0], limits[1], g.number(t, step), sortedSet(all)}
	}
}

func (g *generator) countedLoop() {
	if g.canNest() {
		inits := g.models()
		g.loop(g.loopBounds(), inits, func(*value) { g.retest(); g.few() })
	}
}

func (g *generator) unrolling(turns int) string {
	if g.turns*turns > maxTurns && g.chance(80) {
		return ""
	}
	return g.maybe(35, "unroll = "+oneOf(g, "full", "none", "2", "2", "3", "4"))
}

func (g *generator) loop(b bounds, inits []*value, body func(i *value)) {
	results, i := g.like(inits), g.newValue(b.lower.t)
	i.known, i.uniform = b.counts, b.lower.uniform && b.upper.uniform
	g.head(results, gpu.DefFor, append([]*value{b.lower, b.upper, b.step}, inits...), g.unrolling(len(b.counts)))
	g.nested(max(len(b.counts), 2), i.uniform, func() {
		g.region(append([]*value{i}, g.like(inits)...), gpu.DefYield, func() []*value { body(i); return g.operands(results) })
	})
	g.visible = append(g.visible, results...)
}

// A counter goes from a start by steps, for as long as a comparison with a bound holds.
type counter struct {
	start, step, bound *value
	test               *ir.OpDef
	passing            []int64
	all                []int64 // with the first that fails
}

func (g *generator) counter() counter {
	for {
		t, test := g.integerType(), oneOf(g, gpu.DefLt, gpu.DefLt, gpu.DefLt, gpu.DefLe, gpu.DefNe, gpu.DefGt, gpu.DefGe)
		from, step, to := g.course(t)
		passing, ends := counts(t, from, step, func(i int64) bool {
			less, greater := isLess(t, i, to), isLess(t, to, i)
			return map[*ir.OpDef]bool{gpu.DefLt: less, gpu.DefLe: !greater, gpu.DefNe: i != to, gpu.DefGt: greater, gpu.DefGe: !less}[test]
		})
		if ends && len(passing) > 0 {
			all := append(slices.Clone(passing), reference.Extend(t, uint64(from+step*int64(len(passing)))))
			return counter{g.number(t, from), g.number(t, step), g.number(t, to), test, sortedSet(passing), sortedSet(all)}
		}
	}
}

// count returns a new value for a counter.
func (g *generator) count(c counter, known []int64, uniform bool) *value {
	i := g.newValue(c.start.t)
	i.known, i.uniform = known, uniform
	return i
}

// goesOn returns whether the counter passes its test, and often some other test that may end the loop early.
func (g *generator) goesOn(c counter, i *value, breaks bool) *value {
	condition := g.apply(c.test, i, c.bound)
	if breaks {
		return g.apply(gpu.DefAnd, condition, g.condition())
	}
	return condition
}

func (g *generator) whileLoop() {
	if !g.canNest() {
		return
	}
	inits, c, breaks := g.models(), g.counter(), g.chance(35)
	state := func(known []int64) []*value { return append([]*value{g.count(c, known, !breaks)}, g.like(inits)...) }
	results := state(c.all)
	g.head(results, gpu.DefWhile, append([]*value{c.start}, inits...), g.maybe(15, "unroll = none"))
	g.nested(len(c.all), !breaks, func() {
		args := state(c.all)
		g.region(args, gpu.DefCondition, func() []*value {
			g.some(g.small(2))
			return append([]*value{g.goesOn(c, args[0], breaks)}, args...)
		})
	})
	g.nested(len(c.all), !breaks, func() {
		args := state(c.passing)
		g.region(args, gpu.DefYield, func() []*value {
			g.retest()
			g.few()
			carried := g.operands(args[1:])
			return append([]*value{g.apply(gpu.DefAdd, args[0], c.step)}, carried...)
		})
	})
	g.visible = append(g.visible, results...)
}
