package kernelgen

import (
	"fmt"
	"slices"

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
		g.when(g.condition(), body)
	}
}

func (g *generator) when(condition *value, body func()) {
	g.head(nil, gpu.DefIf, []*value{condition})
	g.arm(condition, nil, body)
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
