package kernelgen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

// A generator writes one module as text. It knows more of the values than the
// compiler can, which lets it stay in bounds by ways that are hard to follow.
type generator struct {
	*rand.Rand
	prefix  string
	launch  reference.Launch
	symbols strings.Builder // the globals and the functions
	names   int

	palette []scalarType
	menu    []statement // each as often as its weight
	budget  int         // of statements
	fusable *ir.OpDef   // gpu.add or gpu.mul, if that kind of op goes without no_fuse

	kernel   *function
	function *function
	visible  []*value
	depth    int
	turns    int  // how often the present place may run
	together bool // all the units of a cube come here, or none

	results      *value // the unit's own row of the buffer that values are observed in
	resultsBytes int
	tallies      *value
	tallyCount   int
}

// A function is a kernel or a function that is being written.
type function struct {
	params []*value
	body   strings.Builder
}

type scalarType = builtin.ScalarType

type value struct {
	name     string
	t        ir.Type
	home     *function
	attrs    []string // of a kernel's parameter
	known    []int64  // all that an integer can be, in order; nil if that is too many
	uniform  bool     // it is the same in all the units of a cube
	constant bool
	used     bool
	window   // of a pointer
}

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func oneOf[T any](g *generator, options ...T) T { return options[g.IntN(len(options))] }

// small returns a number below n, and most often one of the least.
func (g *generator) small(n int) int { return min(g.IntN(n), g.IntN(n)) }

func (g *generator) name(kind string) string {
	g.names++
	return fmt.Sprint(kind, g.names)
}

func (g *generator) newValue(t ir.Type) *value {
	return &value{name: g.name("%v"), t: t, home: g.function}
}

func (g *generator) line(format string, args ...any) {
	fmt.Fprintf(&g.function.body, format+"\n", args...)
}

// use returns a list of operands. One from a caller becomes a parameter.
func (g *generator) use(values ...*value) string {
	return list(values, func(v *value) string {
		if v.used = true; v.home != g.function && !slices.Contains(g.function.params, v) {
			g.function.params = append(g.function.params, v)
		}
		return v.name
	})
}

func list[T any](items []T, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, ", ")
}

func typeOf(v *value) string { return ir.TypeString(v.t) }

func declaration(v *value) string { return v.name + ": " + typeOf(v) }

func attributes(attrs ...string) string {
	if attrs = slices.DeleteFunc(slices.Clone(attrs), func(attr string) bool { return attr == "" }); len(attrs) == 0 {
		return ""
	}
	return " [" + strings.Join(attrs, ", ") + "]"
}

// maybe returns an attribute, or nothing.
func (g *generator) maybe(percent int, attr string) string {
	if g.chance(percent) {
		return attr
	}
	return ""
}

// head writes an op, but for its regions.
func (g *generator) head(results []*value, def *ir.OpDef, operands []*value, attrs ...string) {
	text := fmt.Sprintf("%s (%s)%s", def.Name, g.use(operands...), attributes(attrs...))
	if len(results) > 0 {
		text = fmt.Sprintf("%s = %s : %s", list(results, func(v *value) string { return v.name }), text, list(results, typeOf))
	}
	g.line("%s", text)
}

// emit writes an op with one result, of type t.
func (g *generator) emit(def *ir.OpDef, t ir.Type, operands []*value, attrs ...string) *value {
	v := g.newValue(t)
	g.head([]*value{v}, def, operands, attrs...)
	g.visible = append(g.visible, v)
	return v
}

// find returns a visible value that fits, most often a recent one, or nil.
func (g *generator) find(fits func(*value) bool) *value {
	var found []*value
	for _, v := range slices.Backward(g.visible) {
		if fits(v) {
			found = append(found, v)
		}
	}
	if found == nil {
		return nil
	}
	if unused := slices.IndexFunc(found, func(v *value) bool { return !v.used }); unused >= 0 && g.chance(50) {
		return found[unused]
	}
	return found[g.small(len(found))]
}

// A statement writes a few ops.
type statement func(*generator)

// statements returns each kind of statement with its usual weight.
func statements() (kinds []statement, weights []int) {
	for _, row := range []struct {
		weight int
		write  statement
	}{
		{10, (*generator).arithmetic}, {4, (*generator).selection}, {4, (*generator).conversion}, {3, (*generator).vectorOp},
		{4, (*generator).division}, {4, (*generator).longArithmetic}, {3, (*generator).rangedArithmetic}, {3, (*generator).floatArithmetic},
		{5, (*generator).load}, {5, (*generator).store}, {4, (*generator).neighbours}, {3, (*generator).revisit},
		{3, (*generator).derivePointer}, {1, (*generator).walk}, {2, (*generator).localArray}, {1, (*generator).localVariable}, {2, (*generator).atomic},
		{4, (*generator).conditional}, {1, (*generator).multiway}, {3, (*generator).countedLoop}, {2, (*generator).accumulation},
		{2, (*generator).whileLoop}, {2, (*generator).graph}, {1, (*generator).earlyReturn}, {2, (*generator).call},
		{2, (*generator).exchange}, {2, (*generator).planeOp},
	} {
		kinds, weights = append(kinds, row.write), append(weights, row.weight)
	}
	return kinds, weights
}

// chooseStyle leaves some types and statements out of this kernel and stresses
// others, so that those which remain meet each other often.
func (g *generator) chooseStyle() {
	g.palette = []scalarType{oneOf(g, integerTypes...)}
	for range 1 + g.IntN(3) {
		g.palette = append(g.palette, oneOf(g, scalarTypes...))
	}
	kinds, weights := statements()
	g.menu = kinds[:1:1]
	for i, kind := range kinds {
		g.menu = append(g.menu, slices.Repeat([]statement{kind}, weights[i]*oneOf(g, 0, 1, 1, 1, 4))...)
	}
	g.fusable = oneOf(g, nil, gpu.DefAdd, gpu.DefMul)
	g.budget = 6 + g.IntN(14)
}

// some writes up to n statements.
func (g *generator) some(n int) {
	for ; n > 0 && g.budget > 0; n-- {
		g.budget--
		oneOf(g, g.menu...)(g)
	}
}

// observeSince stores the values after the first n that nothing has used, so that their errors show.
func (g *generator) observeSince(n int) {
	for _, v := range slices.Clone(g.visible[n:]) {
		if lane := gpu.LaneType(v.t); lane != 0 && !v.used && !v.constant {
			g.observe(v)
		}
	}
}

func (g *generator) observe(v *value) {
	size, n := int(gpu.SizeOf(v.t)), len(g.visible)
	slot := (g.resultsBytes + size - 1) / size
	g.resultsBytes = (slot + 1) * size
	place := []*value{g.emit(gpu.DefPtrCast, gpu.Ptr(v.t, gpu.SpaceGlobal), []*value{g.results}), g.integer(builtin.I32, int64(slot))}
	if g.turns > 1 && gpu.LaneType(v.t).IsInteger() { // Every turn counts.
		v = g.apply(gpu.DefAdd, g.emit(gpu.DefLoad, v.t, place), v)
	}
	g.head(nil, gpu.DefStore, append([]*value{v}, place...))
	g.visible = g.visible[:n]
}
