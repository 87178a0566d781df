package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// beginKernel builds a kernel with upstream's parameters, and returns MLIR's values for them.
// A memref's descriptor is the allocated pointer, the aligned one, the offset, the sizes and the strides.
func (o *op) beginKernel(params []*valueType) []value {
	o.built = o.Create(gpu.DefKernel, nil, nil)
	o.setLaunchBounds()
	o.beginBody(nil)
	args, attrs := make([]value, len(params)), o.attr("arg_attrs").Children()
	for i, t := range params {
		var dictionary node
		dictionary, attrs = attrs.Cut()
		switch args[i].typ = t; {
		case t.kind == memrefKind:
			args[i].view = o.memrefParam(t)
			o.setPointerAttrs(args[i].view.base, o.resolve(dictionary).Children())
		case t.isPackable():
			args[i].lanes = o.unpack(nil, o.addParam(t.packed()), t.lanes)
		default:
			o.fail("cannot take %s: %s", t, packableVectors)
		}
	}
	return args
}

func (f *function) addParam(t ir.Type) *ir.Value {
	param := f.entry.AddArg(t)
	f.entry.SetArgLocation(param.Index(), f.Location())
	return param
}

func (o *op) memrefParam(t *valueType) *view {
	m, pointer := staticView(t), gpu.Ptr(t.pointee(), globalSpace(t))
	if o.BarePointers {
		if !t.isStatic() {
			o.fail("takes %s, whose shape and layout a bare pointer cannot tell; leave out --bare-ptr", t)
		}
		m.base = o.addParam(pointer)
		return m
	}
	o.addParam(gpu.Ptr(builtin.I8, pointer.Space)) // The allocated pointer, which only the host needs.
	m.base = o.addParam(pointer)
	for e, static := range m.layout(t) {
		if param := o.addParam(builtin.I64); static == dynamic {
			*e = extent{value: param}
		}
	}
	return m
}

func (o *op) setPointerAttrs(param *ir.Value, attrs list) {
	o.entry.SetArgAttr(param.Index(), "restrict", ir.FlagIf(attrs.Entry("llvm.noalias") != nil))
	o.entry.SetArgAttr(param.Index(), "readonly", ir.FlagIf(attrs.Entry("llvm.readonly") != nil))
	o.promiseAlignment(param, o.alignment(o.valueIn(attrs.Entry("llvm.align"))))
}

// promiseAlignment records what a parameter is a multiple of.
func (f *function) promiseAlignment(param *ir.Value, align builtin.IntAttr) {
	if before, _ := f.entry.ArgAttr(param.Index(), "align").(builtin.IntAttr); align > before {
		f.entry.SetArgAttr(param.Index(), "align", align)
	}
}

func (o *op) setLaunchBounds() {
	if shape, exact := o.launchSize("known_block_size", "gpu.known_block_size", "nvvm.reqntid"); exact {
		if err := shape.Verify(); err != nil {
			o.fail("has the block size %v, but %v", shape[:], err)
		}
		o.built.SetAttr("cube_dim", shape)
	} else if shape, bounded := o.launchSize("nvvm.maxntid"); bounded {
		o.built.SetAttr("max_units", builtin.IntAttr(shape.Units()))
	}
	if len(o.built.Attrs()) > 0 && o.has("nvvm.minctasm") {
		o.built.SetAttr("min_cubes", builtin.IntAttr(o.intAttr("nvvm.minctasm")))
	}
	if _, clustered := o.launchSize("known_cluster_size", "gpu.known_cluster_size", "nvvm.cluster_dim"); clustered {
		o.fail("has a cluster size, which is not supported; leave it out, and give it at the launch")
	}
	o.gridSize, _ = o.launchSize("known_grid_size", "gpu.known_grid_size")
}

// launchSize reads the first of those attributes that the op has.
func (h head) launchSize(names ...string) (gpu.Dim3, bool) {
	i := slices.IndexFunc(names, h.has)
	if i < 0 {
		return gpu.Dim3{}, false
	}
	shape, sides := gpu.Dim3{1, 1, 1}, h.intsAttr(names[i])
	if n := copy(shape[:], sides); n == 0 || n < len(sides) || slices.Min(sides) < 1 {
		h.fail("needs its %s to be one to three sizes of at least 1", names[i])
	}
	return shape, true
}
