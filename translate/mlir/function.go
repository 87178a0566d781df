package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// A function is a kernel or a device function that is being imported.
type function struct {
	builder
	im       *importer
	built    *ir.Operation
	labels   map[string]*label // of the innermost region, if it can have branches
	frame    frame
	masking  *value   // for the op that comes next
	reducing bool     // whether this is the region of a gpu.all_reduce
	gridSize gpu.Dim3 // or zeros

	valueRoom room[value]
	laneRoom  room[*ir.Value]
	typeRoom  room[*valueType]
}

func (im *importer) importFunction(h head) {
	im.values.forget(0)
	f := &function{im: im, builder: builder{Builder: im.atModuleEnd(ir.Location{}), constants: map[builtin.Scalar]*ir.Value{}}}
	o := new(op)
	f.begin(o, h.text)
	body := o.needRegions(1)[0]
	params, results := o.signature()

	var args []value
	naming := keepsName
	if o.has("gpu.kernel") || o.has("nvvm.kernel") {
		if len(results) > 0 {
			o.fail("is a kernel, so it cannot have results")
		}
		args = o.beginKernel(params)
	} else {
		args, naming = o.beginDeviceFunction(params, results, len(body) > 0)
	}
	f.built.SetSymbol(o.stringAttr("sym_name"))
	im.defineSymbol(f.built, spellSignature(params, results), naming)
	if naming != external {
		o.importBody(body, args, results)
	}
	o.end()
}

func (o *op) signature() (params, results []*valueType) {
	for n := range o.expect(o.needAttr("function_type"), mlirsyntax.Parens, "a function type").Children().All() {
		if n.Text() == "->" {
			results = o.typesOf(n.Children())
		} else {
			params = append(params, o.typeOf(n))
		}
	}
	return params, results
}

// beginBody gives the function an entry block, and puts the builder there.
func (f *function) beginBody(params []ir.Type) {
	f.entry = f.built.AddRegion().AddBlock(params...)
	f.frame.block = f.entry
	for i := range params {
		f.entry.SetArgLocation(i, f.Location())
	}
	f.AtEnd(f.entry)
}

// beginDeviceFunction follows upstream's convention only for scalars, so only a
// function of scalars can be called from another PTX file, or be defined in one.
func (o *op) beginDeviceFunction(params, results []*valueType, hasBody bool) ([]value, naming) {
	linkable := len(results) <= 1 && !slices.ContainsFunc(slices.Concat(params, results), func(t *valueType) bool { return t.kind != scalarKind })
	parts := partTypes(params)
	built := gpu.Func(o.Builder, "", builtin.NewSignature(parts, partTypes(results)), nil)
	o.built = built.Operation
	if !hasBody {
		if !linkable {
			o.fail("has no body, so it can take only scalars, and give at most one")
		}
		return nil, external
	}
	built.SetAttr("public", ir.FlagIf(linkable && o.isPublic()))
	built.SetAttr("no_inline", ir.FlagIf(o.has("no_inline")))
	o.beginBody(parts)
	return join(params, o.entry.Args()), renamable
}

func (h head) isPublic() bool {
	return !h.has("sym_visibility") || h.stringAttr("sym_visibility") == "public"
}

func (o *op) importBody(body mlirsyntax.Region, args []value, results []*valueType) {
	exit := "func.return"
	if o.name() == "gpu.func" {
		exit = "gpu.return"
		args = append(args, o.attributions(body, len(args))...)
	}
	o.graph(body, args, exit, func(values []value) {
		gpu.Return(o.Builder, o.split(o.checkGiven(values, results))...)
	})
	if o.frame.growsStack && o.built.Def() != gpu.DefKernel {
		o.releaseOnReturn()
	}
	sweep(o.built.Region(0))
}

// attributions allocates the memory that a gpu.func takes after its parameters: the workgroup's, then its own.
func (o *op) attributions(body mlirsyntax.Region, params int) (values []value) {
	if len(body) == 0 {
		return nil
	}
	types := o.argumentTypes(body[0])
	shared := o.intAttrOr("workgroup_attributions", 0)
	sharedAttrs, localAttrs := o.attr("workgroup_attrib_attrs").Children(), o.attr("private_attrib_attrs").Children()
	for i, t := range types[min(params, len(types)):] {
		space, attrs := gpu.SpaceLocal, &localAttrs
		if int64(i) < shared {
			space, attrs = gpu.SpaceShared, &sharedAttrs
		}
		var dictionary node
		dictionary, *attrs = attrs.Cut()
		if t.kind != memrefKind || !t.isStatic() {
			o.fail("needs an attribution to be a memref whose shape and layout are static, not %s", t)
		}
		m := staticView(t)
		m.base = o.allocate(m, space, o.alignment(o.valueIn(o.resolve(dictionary).Children().Entry("llvm.align"))))
		values = append(values, value{typ: t, view: m})
	}
	return values
}

func callRules() rules {
	return rules{"func.call": func(o *op) {
		args := o.takeRest()
		call := gpu.Call(o.Builder, ir.SymbolRef(o.symbolAttr("callee")), partTypes(o.resultTypes), o.split(args)...)
		o.refer(call.Operation, "callee", spellSignature(typesOfValues(args), o.resultTypes))
		o.giveParts(call.Results())
	}}
}
