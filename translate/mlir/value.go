package mlir

import (
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A value is a value of MLIR, as values of the gpu dialect.
//
// An integer of MLIR has no sign. Its lane has whichever the op that made it
// had, and is cast only for a user that needs the other.
type value struct {
	typ   *valueType
	lanes []*ir.Value // of a scalar or a vector, the last dimension fastest
	view  *view       // of a memref
}

// A scope holds the values that are visible by name.
type scope struct {
	byName map[string][]value
	names  []string // in the order defined
}

// forget hides all but the first count names.
func (s *scope) forget(count int) {
	for _, name := range s.names[count:] {
		delete(s.byName, name)
	}
	s.names = s.names[:count]
}

func (im *importer) bind(name node, values []value) {
	before := len(im.values.byName)
	im.values.byName[name.Text()], im.values.names = values, append(im.values.names, name.Text())
	if len(im.values.byName) == before {
		im.failf(name, "%.60s is defined twice", name.Text())
	}
}

func (im *importer) lookup(use node) value {
	name, number, numbered := strings.Cut(use.Text(), "#")
	values, i := im.values.byName[name], 0
	if numbered {
		i, _ = strconv.Atoi(number)
	}
	if i >= len(values) {
		im.failf(use, "%.60s is not defined here", use.Text())
	}
	return values[i]
}

// pointer returns the type of a pointer to a memref. Where its type names no space,
// the optimizer finds out which that is.
func (t *valueType) pointer() gpu.PtrType { return gpu.Ptr(t.pointee(), t.space) }

// partTypes returns the types in which values pass to a block, a region or a function:
// their lanes, which are signed, or a pointer and what a memref's type leaves dynamic.
func partTypes(types []*valueType) (parts []ir.Type) {
	for _, t := range types {
		for range t.lanes {
			parts = append(parts, t.lane)
		}
		if t.kind == memrefKind {
			parts = append(parts, t.pointer())
			for range staticView(t).unknowns(t) {
				parts = append(parts, builtin.I64)
			}
		}
	}
	return parts
}

// split returns the parts of values, which have their [partTypes].
func (b *builder) split(values []value) (parts []*ir.Value) {
	for _, v := range values {
		for _, lane := range v.lanes {
			parts = append(parts, b.cast(lane, v.typ.lane))
		}
		if v.view != nil {
			parts = append(parts, b.pointer(v.view.base, v.typ.pointer()))
			for e := range v.view.unknowns(v.typ) {
				parts = append(parts, b.indexOf(*e))
			}
		}
	}
	return parts
}

// join undoes split.
func join(types []*valueType, parts []*ir.Value) []value {
	values := make([]value, len(types))
	for i, t := range types {
		values[i], parts = value{typ: t, lanes: parts[:t.lanes:t.lanes]}, parts[t.lanes:]
		if t.kind == memrefKind {
			m := staticView(t)
			values[i].view, m.base, parts = m, parts[0], parts[1:]
			for e := range m.unknowns(t) {
				*e, parts = extent{value: parts[0]}, parts[1:]
			}
		}
	}
	return values
}

func typesOfValues(values []value) []*valueType {
	types := make([]*valueType, len(values))
	for i, v := range values {
		types[i] = v.typ
	}
	return types
}
