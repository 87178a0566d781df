package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// maxAffineSize bounds a map or a set, since an alias lets many ops use one.
const maxAffineSize = 4096

func affineRules() rules {
	return rules{
		"affine.apply": func(o *op) {
			for _, result := range o.takeMapped("map") {
				o.giveIndex(result)
			}
		},
		"affine.min": func(o *op) { o.give(o.takeBound("map", gpu.DefMin)) },
		"affine.max": func(o *op) { o.give(o.takeBound("map", gpu.DefMax)) },
		"affine.for": func(o *op) {
			lower, upper := o.takeBound("lowerBoundMap", gpu.DefMax), o.takeBound("upperBoundMap", gpu.DefMin)
			o.loop(o.scalarType(nil, "index"), lower, upper, o.indexOf(fixed(o.intAttr("step"))), "affine.yield")
		},
		"affine.if": func(o *op) { o.conditional(o.takeConstraints(), "affine.yield") },

		"affine.load":         func(o *op) { o.load(o.takeAffineElement()) },
		"affine.store":        func(o *op) { o.store(o.take(lanes), o.takeAffineElement()) },
		"affine.vector_load":  func(o *op) { o.loadVector(o.takeAffineElement()) },
		"affine.vector_store": func(o *op) { o.storeVector(o.take(vectors), o.takeAffineElement()) },
		"affine.prefetch":     func(o *op) { o.takeAffineElement() },

		"affine.linearize_index":   (*op).linearize,
		"affine.delinearize_index": (*op).delinearize,
	}
}

// partsOfAffine returns the variables of a map or a set, and its results or constraints.
func (im *importer) partsOfAffine(n node, kind mlirsyntax.Kind, what string) (variables map[string]int, body list) {
	if n = im.expect(n, kind, what); n.Size() > maxAffineSize {
		im.failf(n, "%s is limited to %d terms and brackets", what, maxAffineSize)
	}
	names, body := n.Children().Cut()
	variables = map[string]int{}
	for name := range names.Children().All() {
		if _, seen := variables[name.Text()]; seen {
			im.failf(name, "%.60s is defined twice", name.Text())
		}
		variables[name.Text()] = len(variables)
	}
	return variables, body
}

// An affine evaluates the expressions of one map or set.
type affine struct {
	*op
	variables map[string]int
	inputs    []extent
}

func (o *op) takeAffine(n node, kind mlirsyntax.Kind, what string) (*affine, list) {
	variables, body := o.partsOfAffine(n, kind, what)
	return &affine{o, variables, o.takeIndices(len(variables))}, body
}

// takeMapped applies the map in an attribute to the next operands.
func (o *op) takeMapped(attr string) (results []extent) {
	a, sums := o.takeAffine(o.needAttr(attr), mlirsyntax.AffineMap, "an affine map")
	for sum := range sums.All() {
		results = append(results, evaluateAffine(a, sum))
	}
	return results
}

// takeBound returns the least or the greatest result of a map.
func (o *op) takeBound(attr string, def *ir.OpDef) *ir.Value {
	results := o.takeMapped(attr)
	if len(results) == 0 {
		o.fail("needs its %s to have a result", attr)
	}
	bound := results[0]
	for _, result := range results[1:] {
		bound = o.computed(def, bound, result)
	}
	return o.indexOf(bound)
}

func (o *op) takeConstraints() *ir.Value {
	a, constraints := o.takeAffine(o.needAttr("condition"), mlirsyntax.AffineSet, "an affine set")
	all := o.truth(true)
	for constraint := range constraints.All() {
		left, rest := constraint.Children().Cut()
		relation, rest := rest.Cut()
		def := map[string]*ir.OpDef{"==": gpu.DefEq, ">=": gpu.DefGe, "<=": gpu.DefLe}[relation.Text()]
		all = o.both(all, o.compare(def, o.indexOf(evaluateAffine(a, left)), o.indexOf(evaluateAffine(a, rest.First()))))
	}
	return all
}

func (o *op) takeAffineElement() element {
	m := o.take(memrefs).view
	indices := o.takeMapped("map")
	if len(indices) != len(m.sizes) {
		o.fail("needs %d indices for %s, but its map gives %d", len(m.sizes), m.typ, len(indices))
	}
	return element{m, indices}
}

// An algebra gives the parts of an affine expression a meaning, as values of type T.
type algebra[T any] interface {
	leaf(numberOrVariable node) T
	negate(x T) T
	operate(operator node, x, y T) T
}

// evaluateAffine computes a leaf, or a group: operands with operators between, or a factor with its signs.
func evaluateAffine[T any](a algebra[T], n node) T {
	if n.Kind() != mlirsyntax.Group {
		return a.leaf(n)
	}
	first, rest := n.Children().Cut()
	negative := false
	for ; first.Kind() == mlirsyntax.Minus; first, rest = rest.Cut() {
		negative = !negative
	}
	result := evaluateAffine(a, first)
	for len(rest) > 0 {
		var operator, operand node
		operator, rest = rest.Cut()
		operand, rest = rest.Cut()
		result = a.operate(operator, result, evaluateAffine(a, operand))
	}
	if negative {
		return a.negate(result)
	}
	return result
}

func (im *importer) variableOf(name node, variables map[string]int) int {
	i, ok := variables[name.Text()]
	if !ok {
		im.failf(name, "%.60s is no dimension or symbol of this map", name.Text())
	}
	return i
}

func (a *affine) leaf(n node) extent {
	if n.Kind() == mlirsyntax.Number {
		return fixed(a.integer(n))
	}
	return a.inputs[a.variableOf(n, a.variables)]
}

func (a *affine) negate(x extent) extent { return a.minus(fixed(0), x) }

func (a *affine) operate(operator node, x, y extent) extent {
	divide := (*builder).modulo
	switch operator.Text() {
	case "+":
		return a.plus(x, y)
	case "-":
		return a.minus(x, y)
	case "*":
		return a.times(x, y)
	case "floordiv":
		divide = (*builder).floorDiv
	case "ceildiv":
		divide = (*builder).ceilDiv
	}
	if y.isFixed() && y.n < 1 {
		a.failf(operator, "%s needs a divisor of at least 1, not %d", operator.Text(), y.n)
	}
	return extent{value: divide(&a.builder, a.indexOf(x), a.indexOf(y))}
}

// What a result of a map can be, other than one of its dimensions.
const (
	broadcastDim = -1 // the constant 0
	computedDim  = -2
)

// dimsOf returns which dimension each result of a map is. The map must take rank of them.
func (im *importer) dimsOf(n node, rank int) (dims []int) {
	variables, results := im.partsOfAffine(n, mlirsyntax.AffineMap, "an affine map")
	for result := range results.All() {
		dim, isDim := variables[im.textOf(result)]
		switch {
		case len(variables) != rank || !isDim && im.textOf(result) != "0":
			dim = computedDim
		case !isDim:
			dim = broadcastDim
		}
		dims = append(dims, dim)
	}
	return dims
}

// isPermutation reports whether dims holds each number below rank once.
func isPermutation[T int | int64](dims []T, rank int) bool {
	for i := range rank {
		if !slices.Contains(dims, T(i)) {
			return false
		}
	}
	return len(dims) == rank
}

// takeBasis returns the sizes of all but the outermost of count indices.
func (o *op) takeBasis(count int) []extent {
	basis := o.takeMixed(o.intsAttr("static_basis"))
	if count < 1 || len(basis) != count && len(basis) != count-1 {
		o.fail("has a basis of %d sizes for %d indices", len(basis), count)
	}
	return basis[len(basis)-(count-1):]
}

func (o *op) linearize() {
	indices := o.takeIndices(min(max(o.segment(0), 0), len(o.operands)))
	basis := o.takeBasis(len(indices))
	linear := indices[0]
	for i, size := range basis {
		linear = o.plus(o.times(linear, size), indices[i+1])
	}
	o.giveIndex(linear)
}

func (o *op) delinearize() {
	rest := o.indexOf(o.takeIndex())
	basis := o.takeBasis(len(o.resultTypes))
	inner := make([]*ir.Value, len(basis))
	for i, size := range slices.Backward(basis) {
		inner[i], rest = o.modulo(rest, o.indexOf(size)), o.floorDiv(rest, o.indexOf(size))
	}
	o.give(rest)
	for _, index := range inner {
		o.give(index)
	}
}
