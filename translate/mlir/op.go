package mlir

import (
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// A rule imports one kind of op. It takes the operands in order and gives the
// results in order, and whatever it leaves over or gets wrong is an error.
type rule func(o *op)

type rules map[string]rule

var allRules = sync.OnceValue(func() rules {
	all := make(rules, 256)
	for _, family := range []func() rules{
		integerRules, floatRules, castRules, constantRules, mathRules, affineRules, structuredRules, branchRules, callRules,
		memrefRules, viewRules, atomicRules, vectorRules, vectorReductionRules, vectorMemoryRules, gpuRules, collectiveRules,
	} {
		maps.Copy(all, family())
	}
	return all
})

// An op is an op of MLIR that is being imported.
type op struct {
	head
	*function
	operands    []value      // those not taken yet
	resultTypes []*valueType // of all the results
	results     []value      // those given so far
	regionsRead bool

	mask *value // of the vector.mask around the op, until the rule takes it
}

// begin looks up the operands and the types of an op.
func (f *function) begin(o *op, text *mlirsyntax.Op) {
	im := f.im
	*o = op{head: head{im, text}, function: f, operands: f.valueRoom.take(len(text.Operands))[:0]}
	f.SetLocation(im.locate(text))
	types := text.OperandTypes
	for use := range text.Operands.All() {
		var written node
		if written, types = types.Cut(); written == nil {
			o.fail("has more operands than types for them")
		}
		v := im.lookup(use)
		if im.textOf(written) != v.typ.spelling && im.typeOf(written) != v.typ {
			im.failf(use, "%.60s has the type %s, but the signature says %s", use.Text(), v.typ, im.typeOf(written))
		}
		o.operands = append(o.operands, v)
	}
	if len(types) > 0 {
		o.fail("has fewer operands than types for them")
	}
	o.resultTypes = f.typeRoom.take(text.ResultTypes.Len())[:0]
	for written := range text.ResultTypes.All() {
		o.resultTypes = append(o.resultTypes, im.typeOf(written))
	}
	o.results = f.valueRoom.take(len(o.resultTypes))[:0]
}

// importOp imports an op that is not the one that ends its region.
func (f *function) importOp(o *op, text *mlirsyntax.Op, mask *value) {
	h := head{f.im, text}
	rule := h.rules[h.name()]
	if rule == nil {
		h.refuse("cannot stand here")
	}
	f.begin(o, text)
	o.mask = mask
	rule(o)
	o.end()
}

// end checks that the rule has dealt with all of the op, and names its results.
func (o *op) end() {
	switch {
	case len(o.operands) > 0:
		o.fail("has too many operands")
	case len(o.results) < len(o.resultTypes):
		o.fail("has too many results")
	case len(o.text.Regions) > 0 && !o.regionsRead:
		o.fail("cannot have a region")
	case len(o.text.Successors) > 0 && !o.isEnded():
		o.fail("cannot have a successor")
	case o.mask != nil:
		o.fail("is not supported in a vector.mask%s", runFirst("--lower-vector-mask"))
	}
	unnamed := o.results
	for name := range o.text.Results.All() {
		count := 1
		if written := name.Children().First(); written != nil {
			count, _ = strconv.Atoi(written.Text())
		}
		if count < 1 || count > len(unnamed) {
			o.fail("has fewer results than names for them")
		}
		o.bind(name, unnamed[:count])
		unnamed = unnamed[count:]
	}
	if len(unnamed) > 0 && len(o.text.Results) > 0 {
		o.fail("has more results than names for them")
	}
}

// A class is a set of types that an operand may have.
type class struct {
	what string
	has  func(t *valueType) bool
}

var (
	anything = class{"any value", func(*valueType) bool { return true }}
	lanes    = class{"a scalar or a vector", func(t *valueType) bool { return t.kind != memrefKind }}
	integers = class{"integers", func(t *valueType) bool { return t.kind != memrefKind && !t.lane.IsFloat() }}
	floats   = class{"floats", func(t *valueType) bool { return t.kind != memrefKind && t.lane.IsFloat() }}
	bools    = class{"i1, or a vector of it", func(t *valueType) bool { return t.kind != memrefKind && t.lane == builtin.Bool }}
	scalars  = class{"a scalar", func(t *valueType) bool { return t.kind == scalarKind }}
	vectors  = class{"a vector", func(t *valueType) bool { return t.kind == vectorKind }}
	memrefs  = class{"a memref", func(t *valueType) bool { return t.kind == memrefKind }}

	anInteger = class{"an integer", func(t *valueType) bool { return t.kind == scalarKind && !t.lane.IsFloat() }}
	anIndex   = class{"an index", (*valueType).isIndex}
	anI1      = class{"an i1", func(t *valueType) bool { return t.spelling == "i1" }}
	anI32     = class{"an i32", func(t *valueType) bool { return t.spelling == "i32" }}
)

// take returns the next operand.
func (o *op) take(c class) value {
	if len(o.operands) == 0 {
		o.fail("has too few operands")
	}
	v := o.operands[0]
	if !c.has(v.typ) {
		o.fail("needs %s, but has %s", c.what, v.typ)
	}
	o.operands = o.operands[1:]
	return v
}

// takeOf returns the next operand, which must be of type t.
func (o *op) takeOf(t *valueType) value {
	v := o.take(anything)
	if v.typ != t {
		o.fail("needs %s, but has %s", t, v.typ)
	}
	return v
}

// takeShaped returns the next operand, which must have a lane for each of a shape.
func (o *op) takeShaped(c class, shape []int64) value {
	v := o.take(c)
	if !slices.Equal(v.typ.shape, shape) {
		o.fail("needs an operand of shape %v, but has %s", shape, v.typ)
	}
	return v
}

func (o *op) takeScalar(c class) *ir.Value { return o.take(c).lanes[0] }

func (o *op) takeIndex() extent { return extentOf(o.takeScalar(anIndex)) }

func (o *op) takeIndices(count int) []extent {
	indices := make([]extent, count)
	for i := range indices {
		indices[i] = o.takeIndex()
	}
	return indices
}

// takeMixed returns a list whose dynamic entries are the next operands.
func (o *op) takeMixed(static []int64) []extent {
	mixed := make([]extent, len(static))
	for i, n := range static {
		if mixed[i] = fixed(n); n == dynamic {
			mixed[i] = o.takeIndex()
		}
	}
	return mixed
}

func (o *op) takeValues(count int) []value {
	if count < 0 || count > len(o.operands) {
		o.fail("has too few operands")
	}
	values := o.operands[:count:count]
	o.operands = o.operands[count:]
	return values
}

func (o *op) takeRest() []value { return o.takeValues(len(o.operands)) }

// segment returns how many operands the op's group i has.
func (o *op) segment(i int) int {
	sizes := o.intsAttr("operandSegmentSizes")
	if i >= len(sizes) {
		o.fail("has too few operandSegmentSizes")
	}
	return int(sizes[i])
}

// resultType returns the type of the next result.
func (o *op) resultType(c class) *valueType {
	if len(o.results) == len(o.resultTypes) {
		o.fail("has too few results")
	}
	t := o.resultTypes[len(o.results)]
	if !c.has(t) {
		o.fail("gives %s, not %s", c.what, t)
	}
	return t
}

// give sets the next result to a scalar or a vector.
func (o *op) give(values ...*ir.Value) {
	t := o.resultType(lanes)
	if len(values) != t.lanes {
		o.fail("gives %d lanes, but its result is %s", len(values), t)
	}
	kept := o.laneRoom.take(len(values))
	for i, v := range values {
		if kept[i] = v; signedType(laneOf(v)) != t.lane {
			o.fail("cannot give %s from these operands", t)
		}
	}
	o.results = append(o.results, value{typ: t, lanes: kept})
}

// giveEach sets the next result to what lane gives for each of count.
func (o *op) giveEach(count int, lane func(i int) *ir.Value) {
	values := o.laneRoom.take(count)
	for i := range values {
		values[i] = lane(i)
	}
	o.give(values...)
}

func (o *op) giveIndex(e extent) { o.give(o.indexOf(e)) }

func (o *op) giveValues(values ...value) {
	for _, v := range values {
		if t := o.resultType(anything); t != v.typ {
			o.fail("gives %s, not %s", v.typ, t)
		}
		o.results = append(o.results, v)
	}
}

// room hands out short slices from long ones.
type room[T any] struct{ free []T }

func (r *room[T]) take(n int) []T {
	const length = 64
	if n > len(r.free) {
		r.free = make([]T, max(n, length))
	}
	taken := r.free[:n:n]
	r.free = r.free[n:]
	return taken
}
