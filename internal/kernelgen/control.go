package kernelgen

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

// The limits on control flow.
const (
	maxDepth      = 4
	maxTurns      = 10 // of one loop
	maxTotalTurns = 12 // of the loops around one
)

func (g *generator) canNest() bool { return g.depth < maxDepth && g.turns <= maxTotalTurns }

// models returns a few values, as examples of what some control flow passes along.
func (g *generator) models() []*value {
	models := make([]*value, g.IntN(4))
	for i := range models {
		switch g.IntN(8) {
		case 0:
			models[i] = g.plain(g.anyPointer())
		case 1:
			models[i] = g.knownInteger()
		default:
			models[i] = g.second(g.anyType())
		}
	}
	return models
}

// like returns new values that can stand for the models.
func (g *generator) like(models []*value) []*value {
	values := make([]*value, len(models))
	for i, model := range models {
		values[i] = g.newValue(model.t)
		values[i].window = model.window
		values[i].objects = ^uint64(0)
	}
	return values
}

// operands returns a visible value for each of the models.
func (g *generator) operands(models []*value) []*value {
	values := make([]*value, len(models))
	for i, model := range models {
		if model.size == 0 {
			values[i] = g.operand(model.t)
		} else {
			values[i] = g.pointer(func(v *value) bool { return v.t == model.t && v.covers(model.window) })
		}
	}
	return values
}

// nested runs write for a place that runs up to turns times, in all the units or only some.
func (g *generator) nested(turns int, together bool, write func()) {
	n, outerTurns, outerTogether := len(g.visible), g.turns, g.together
	g.depth, g.turns, g.together = g.depth+1, g.turns*max(turns, 1), g.together && together
	write()
	g.visible, g.depth, g.turns, g.together = g.visible[:n], g.depth-1, outerTurns, outerTogether
}

// region writes one that takes args. It ends in def, whose operands body gives.
func (g *generator) region(args []*value, def *ir.OpDef, body func() []*value) {
	n := len(g.visible)
	g.line("{\n%s(%s):", g.name("^b"), list(args, declaration))
	g.visible = append(g.visible, args...)
	passed := g.use(body()...)
	g.observeSince(n + len(args))
	g.line("%s (%s)\n}", def.Name, passed)
}

// arm writes a region of a gpu.if or a gpu.switch.
func (g *generator) arm(selector *value, results []*value, body func()) {
	g.nested(1, selector.uniform, func() {
		g.region(nil, gpu.DefYield, func() []*value { body(); return g.operands(results) })
	})
}

func (g *generator) few() { g.some(1 + g.small(4)) }

func (g *generator) conditional() {
	if !g.canNest() {
		return
	}
	results, condition := g.like(g.models()), g.condition()
	g.head(results, gpu.DefIf, []*value{condition})
	g.arm(condition, results, func() { g.retest(); g.few() })
	if len(results) > 0 || g.chance(40) {
		g.arm(condition, results, func() { g.retest(); g.some(g.small(3)) })
	}
	g.visible = append(g.visible, results...)
}

// retest often computes with a recent integer, of which a branch may just have told something.
func (g *generator) retest() {
	if x := g.find(func(v *value) bool { return v.known != nil && v.used && !v.constant }); x != nil && g.chance(30) {
		oneOf(g, g.chain, func(x *value) { g.comparison(x) })(x)
	}
}

// around runs body in a branch or a loop, if there is room for one.
func (g *generator) around(body func()) {
	switch {
	case !g.canNest():
		body()
	case g.chance(50):
		g.loop(g.loopBounds(), nil, func(*value) { body() })
	default:
		condition := g.condition()
		g.head(nil, gpu.DefIf, []*value{condition})
		g.arm(condition, nil, body)
	}
}

func (g *generator) multiway() {
	if !g.canNest() {
		return
	}
	results, selector := g.like(g.models()), g.knownInteger()
	var cases []int64
	for range g.IntN(4) {
		n := reference.Extend(gpu.LaneType(selector.t), uint64(oneOf(g, selector.known...)+g.Int64N(2)))
		if !slices.Contains(cases, n) {
			cases = append(cases, n)
		}
	}
	g.head(results, gpu.DefSwitch, []*value{selector}, "cases = ["+list(cases, func(n int64) string { return fmt.Sprint(n) })+"]")
	for range len(cases) + 1 {
		g.arm(selector, results, func() { g.some(g.small(3)) })
	}
	g.visible = append(g.visible, results...)
}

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
	step = oneOf(g, 1, 1, 1, 1, 2, 3, 4, -1, int64(g.edge(t)))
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

func (g *generator) loop(b bounds, inits []*value, body func(i *value)) {
	unroll := g.maybe(35, "unroll = "+oneOf(g, "full", "none", "2", "2", "3", "4"))
	if g.turns*len(b.counts) > maxTurns && g.chance(80) {
		unroll = ""
	}
	results, i := g.like(inits), g.newValue(b.lower.t)
	i.known, i.uniform = b.counts, b.lower.uniform && b.upper.uniform
	g.head(results, gpu.DefFor, append([]*value{b.lower, b.upper, b.step}, inits...), unroll)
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

// call writes a function, whose parameters are the values that it turns out to use, and calls it.
func (g *generator) call() {
	if !g.canNest() {
		return
	}
	results, caller, callee := g.like(g.models()), g.function, &function{}
	g.function = callee
	g.nested(1, true, func() {
		n := len(g.visible)
		g.few()
		returned := g.use(g.operands(results)...)
		g.observeSince(n)
		g.line("gpu.return (%s)", returned)
	})
	g.function = caller
	name := g.name("@" + g.prefix + "function")
	fmt.Fprintf(&g.symbols, "gpu.func %s%s {\n^entry(%s):\n%s}\n", name,
		attributes(fmt.Sprintf("type = (%s) -> (%s)", list(callee.params, typeOf), list(results, typeOf)), g.maybe(35, "no_inline")),
		list(callee.params, func(v *value) string { return declaration(v) + attributes(g.promises(v, callee.params)...) }), &callee.body)
	for range 1 + g.small(2) {
		results = g.like(results)
		g.head(results, gpu.DefCall, callee.params, "callee = "+name)
		g.visible = append(g.visible, results...)
	}
}

// promises returns some attributes that hold for a function's parameter.
func (g *generator) promises(param *value, all []*value) (attrs []string) {
	if param.size == 0 {
		return nil
	}
	// A pointer with no window is on its way to one.
	mayAlias := func(other *value) bool {
		_, isPointer := other.t.(gpu.PtrType)
		return isPointer && other != param && other != g.results && (other.size == 0 || other.objects&param.objects != 0)
	}
	if !slices.ContainsFunc(all, mayAlias) {
		attrs = append(attrs, g.maybe(60, "restrict"))
	}
	if !param.writable {
		attrs = append(attrs, g.maybe(50, "readonly"))
	}
	return append(attrs, g.maybe(50, fmt.Sprint("align = ", param.align)))
}
