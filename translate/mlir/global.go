package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// maxInitialized is how many elements the globals of a file may be given in all. One number can stand for any count.
const maxInitialized = 1 << 24

// An initializer is the content of a global, which may lie at the end of the file.
type initializer struct {
	global  gpu.GlobalOp
	typ     *valueType
	content node
}

func globalSpace(t *valueType) gpu.AddressSpace {
	if t.space == gpu.SpaceGeneric {
		return gpu.SpaceGlobal
	}
	return t.space
}

func (h head) globalStorage(t *valueType) ir.Type {
	if t.kind != memrefKind || !t.isStatic() || !t.isRowMajor() {
		h.fail("needs a memref that has a static shape and no layout, not %s", t)
	}
	return h.storageOf(staticView(t))
}

func (im *importer) importGlobal(h head) {
	t := im.typeOf(h.needAttr("type"))
	storage := h.globalStorage(t)
	global := gpu.Global(im.atModuleEnd(im.locate(h.text)), h.stringAttr("sym_name"), globalSpace(t), storage)
	setAlign(global.Operation, im.alignment(h.attr("alignment")))
	naming := renamable
	switch {
	case t.space == gpu.SpaceShared:
	case h.isPublic():
		naming = keepsName
	default:
		global.SetPrivate(true)
	}
	s := im.defineSymbol(global.Operation, t.spelling, naming)
	s.isConstant = h.has("constant") && global.Space() == gpu.SpaceGlobal

	switch content := h.attr("initial_value"); {
	case t.space == gpu.SpaceShared && product(t.shape) == 0:
		s.isDynamicShared = true
	case !h.has("initial_value") && (t.space != gpu.SpaceShared || h.isPublic()):
		h.fail("is only declared, and variables of another PTX file are not supported; give it a value, or make it uninitialized")
	case content == nil || content.Text() == "unit":
	case t.space == gpu.SpaceShared || t.element.kind != scalarKind:
		h.fail("of type %s cannot have an initial value", t)
	default:
		im.initializers = append(im.initializers, initializer{global, t, content.Clone()})
	}
}

func (im *importer) initializeGlobals() {
	total := int64(0)
	for _, init := range im.initializers {
		count := product(init.typ.shape)
		if count == 0 {
			continue
		}
		elements := im.dense(init.content, init.typ.lane, init.typ.shape)
		if len(elements) == 1 && elements[0].Bits() == 0 {
			continue
		}
		if total += count; total > maxInitialized {
			im.failf(init.content, "the globals of a file are limited to %d initialized elements in all", maxInitialized)
		}
		init.global.SetAttr("init", gpu.Literal(init.global.Type().Type, slices.Repeat(elements, int(count)/len(elements))...))
	}
}

func (o *op) getGlobal() {
	t := o.resultType(memrefs)
	pointer := gpu.AddressType(o.globalStorage(t), globalSpace(t))
	m := staticView(t)
	m.base = gpu.AddressOf(o.Builder, ir.SymbolRef(o.symbolAttr("name")), pointer)
	o.refer(m.base.Op(), "global", t.spelling)
	o.giveView(*m)
}

// internalShared adds a variable in shared memory to the module.
func (f *function) internalShared(name string, t ir.Type, align builtin.IntAttr) gpu.GlobalOp {
	var b ir.Builder
	b.Before(f.built)
	global := gpu.Global(&b, name, gpu.SpaceShared, t)
	setAlign(global.Operation, align)
	f.im.defineInternal(global.Operation)
	return global
}

func (f *function) addressOfInternal(global gpu.GlobalOp) *ir.Value {
	address := gpu.AddressOf(f.Builder, ir.SymbolRef(global.Symbol()), gpu.AddressType(global.Type().Type, global.Space()))
	f.im.internalUses = append(f.im.internalUses, internalUse{address.Op(), global.Operation})
	return address
}

// useDynamicShared replaces the address of an empty global in shared memory. That is how
// programs older than gpu.dynamic_shared_memory name the memory that the launch sizes.
func useDynamicShared(address, global *ir.Operation) {
	var b ir.Builder
	b.Before(address)
	b.SetLocation(address.Location())
	start := gpu.DynamicShared(&b, address.Result(0).Type())
	align, _ := ir.AttrOf[builtin.IntAttr](global, "align")
	setAlign(start.Op(), align)
	address.Result(0).ReplaceUses(start)
	address.Erase()
}

// markLoadsReadonly lets the loads of a constant global move past stores, and use the faster cache.
func markLoadsReadonly(address *ir.Value) {
	for _, pointer := range gpu.DerivedPointers(address) {
		for use := range pointer.Uses() {
			if load, ok := use.User().Handle().(gpu.LoadOp); ok {
				load.SetReadonly(true)
			}
		}
	}
}
