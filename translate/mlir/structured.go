package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

func structuredRules() rules {
	return rules{
		"scf.if":             func(o *op) { o.conditional(o.takeScalar(anI1), "scf.yield") },
		"scf.for":            (*op).structuredFor,
		"scf.while":          (*op).structuredWhile,
		"scf.index_switch":   (*op).indexSwitch,
		"scf.execute_region": (*op).executeRegion,
		"memref.alloca_scope": func(o *op) {
			o.inFrame(o.frame.block, func() {
				o.giveValues(o.checkGiven(o.inline(o.needRegions(1)[0], nil, "memref.alloca_scope.return"), o.resultTypes)...)
			})
		},
	}
}

// yielded imports a region, and returns the parts of what it gives, which must be of those types.
func (o *op) yielded(region mlirsyntax.Region, args []value, exit string, types []*valueType) []*ir.Value {
	return o.split(o.checkGiven(o.inline(region, args, exit), types))
}

func (o *op) resultParts() []ir.Type { return partTypes(o.resultTypes) }

func (o *op) giveParts(parts []*ir.Value) { o.giveValues(join(o.resultTypes, parts)...) }

func (o *op) conditional(condition *ir.Value, exit string) {
	regions := o.needRegions(2)
	arm := func(i int) func() []*ir.Value {
		return func() []*ir.Value { return o.yielded(regions[i], nil, exit, o.resultTypes) }
	}
	if len(regions[1]) == 0 && len(o.resultTypes) == 0 {
		gpu.If(o.Builder, condition, func() { arm(0)() })
		return
	}
	o.giveParts(gpu.IfElse(o.Builder, condition, o.resultParts(), arm(0), arm(1)).Results())
}

func (o *op) structuredFor() {
	lower := o.take(anInteger)
	read := o.signed
	if o.has("unsignedCmp") {
		read = o.unsigned
	}
	o.loop(lower.typ, read(lower.lanes[0]), read(o.takeOf(lower.typ).lanes[0]), read(o.takeOf(lower.typ).lanes[0]), "scf.yield")
}

// loop imports a counted loop, whose other operands are the values that it carries.
func (o *op) loop(counter *valueType, lower, upper, step *ir.Value, exit string) {
	body := o.needRegions(1)[0]
	inits := o.split(o.checkGiven(o.takeRest(), o.resultTypes))
	o.giveParts(gpu.For(o.Builder, lower, upper, step, inits, func(i *ir.Value, carried []*ir.Value) (next []*ir.Value) {
		if counter.lane == builtin.Bool {
			i = o.resize(i, builtin.Bool)
		}
		args := append([]value{{typ: counter, lanes: []*ir.Value{i}}}, join(o.resultTypes, carried)...)
		build := func() { next = o.yielded(body, args, exit, o.resultTypes) }
		if hasMemref(o.resultTypes) { // Upstream's lowering lets an alloca outlive its turn, and programs count on that.
			o.carrying(o.resultTypes, build)
		} else {
			o.inFrame(o.Block(), build)
		}
		return next
	}).Results())
}

func (o *op) structuredWhile() {
	regions, inits := o.needRegions(2), o.takeRest()
	carried := typesOfValues(inits)
	loop := o.Create(gpu.DefWhile, o.split(inits), o.resultParts())
	test, body := loop.AddRegion().AddBlock(partTypes(carried)...), loop.AddRegion().AddBlock(o.resultParts()...)
	o.carrying(carried, func() {
		o.In(test, func() {
			given := o.inline(regions[0], join(carried, test.Args()), "scf.condition")
			if len(given) == 0 || !anI1.has(given[0].typ) {
				o.fail("needs its scf.condition to start with an i1")
			}
			gpu.Condition(o.Builder, given[0].lanes[0], o.split(o.checkGiven(given[1:], o.resultTypes))...)
		})
		o.In(body, func() {
			gpu.Yield(o.Builder, o.yielded(regions[1], join(o.resultTypes, body.Args()), "scf.yield", carried)...)
		})
	})
	o.giveParts(loop.Results())
}

func (o *op) indexSwitch() {
	cases := o.intsAttr("cases")
	regions := o.needRegions(len(cases) + 1)
	regions = slices.Concat(regions[1:], regions[:1]) // MLIR has the default first.
	o.giveParts(gpu.Switch(o.Builder, o.indexOf(o.takeIndex()), cases, o.resultParts(), func(i int) []*ir.Value {
		return o.yielded(regions[i], nil, "scf.yield", o.resultTypes)
	}).Results())
}

func (o *op) executeRegion() {
	region := o.needRegions(1)[0]
	if len(region) == 1 {
		o.giveValues(o.checkGiven(o.inline(region, nil, "scf.yield"), o.resultTypes)...)
		return
	}
	// A switch with no case is a region that runs once.
	o.giveParts(gpu.Switch(o.Builder, o.number(builtin.I32, 0), nil, o.resultParts(), func(int) []*ir.Value {
		o.graph(region, nil, "scf.yield", func(values []value) {
			gpu.Yield(o.Builder, o.split(o.checkGiven(values, o.resultTypes))...)
		})
		return nil
	}).Results())
}
