package mlir

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// The limits on types. Each lane of a vector is a value of its own.
const (
	maxRank        = 32
	maxLanes       = 1024
	maxPackedLanes = 16 // of a vector that is a parameter of a kernel, or an element of a memref
)

// A valueType is a type of MLIR. There is one for each, so they compare with ==.
type valueType struct {
	spelling string
	kind     typeKind
	lane     builtin.ScalarType // of a scalar, or of the elements; signless integers are signed
	shape    []int64            // of a vector or a memref
	lanes    int                // of a scalar or a vector
	element  *valueType         // of a vector or a memref

	// These are for a memref.
	offset  int64
	strides []int64
	space   gpu.AddressSpace // generic where the type names none
	rows    ir.Type          // what its first index steps over, if the gpu dialect's arrays can say that
}

type typeKind uint8

const (
	scalarKind typeKind = iota
	vectorKind
	memrefKind
)

func (t *valueType) String() string { return t.spelling }

func (t *valueType) rank() int { return len(t.shape) }

func (t *valueType) isIndex() bool { return t.spelling == "index" }

// packed returns the type that holds a scalar or a vector in memory, padded as LLVM pads it.
func (t *valueType) packed() ir.Type {
	if t.lanes == 1 {
		return t.lane
	}
	return gpu.Vec(t.lane, 1<<bits.Len(uint(t.lanes-1)))
}

func (t *valueType) isPackable() bool {
	return t.kind == scalarKind || t.kind == vectorKind && t.rank() <= 1 && t.lanes <= maxPackedLanes && t.lane != builtin.Bool
}

// pointee returns what the pointer to a memref points at.
func (t *valueType) pointee() ir.Type {
	if t.rows != nil {
		return t.rows
	}
	return t.element.packed()
}

func (t *valueType) hasStaticShape() bool { return !slices.Contains(t.shape, dynamic) }

func (t *valueType) isStatic() bool {
	return t.hasStaticShape() && t.offset != dynamic && !slices.Contains(t.strides, dynamic)
}

func (t *valueType) isRowMajor() bool {
	return t.offset == 0 && slices.Equal(t.strides, rowMajor(t.shape))
}

// rowMajor returns the strides of a shape that has no gaps.
func rowMajor(shape []int64) []int64 {
	strides, stride := make([]int64, len(shape)), int64(1)
	for i, size := range slices.Backward(shape) {
		if strides[i] = stride; size == dynamic || stride == dynamic {
			stride = dynamic
		} else {
			stride *= size
		}
	}
	return strides
}

func (im *importer) typeOf(n node) *valueType {
	text := im.textOf(n)
	if t := im.types[text]; t != nil {
		return t
	}
	var t *valueType
	switch written := im.resolve(n); written.Kind() {
	case mlirsyntax.Memref:
		t = im.memrefType(written)
	case mlirsyntax.Vector:
		t = im.vectorType(written)
	default:
		t = im.scalarType(written, im.textOf(written))
	}
	t = im.unique(t)
	im.types[text] = t
	return t
}

// unique returns the one type that is spelled as t is.
func (im *importer) unique(t *valueType) *valueType {
	if im.types[t.spelling] == nil {
		im.types[t.spelling] = t
	}
	return im.types[t.spelling]
}

func (im *importer) typesOf(l list) []*valueType {
	var types []*valueType
	for n := range l.All() {
		types = append(types, im.typeOf(n))
	}
	return types
}

func (im *importer) scalarType(n node, text string) *valueType {
	t := &valueType{spelling: text, lanes: 1}
	switch text {
	case "index":
		t.lane = builtin.I64
	case "i1":
		t.lane = builtin.Bool
	default:
		for lane := builtin.I8; lane <= builtin.F64; lane++ {
			if name := lane.String(); !lane.IsUnsigned() && text == name || lane.IsSigned() && (text == "s"+name || text == "u"+name) {
				t.lane = lane
			}
		}
	}
	if t.lane == 0 {
		im.failf(n, "the type %.60s is not supported%s", text, adviceForType(text))
	}
	return im.unique(t)
}

// shaped reads the sizes and the element of a vector or a memref, and returns what follows them.
func (im *importer) shaped(n node, kind typeKind) (*valueType, list) {
	t := &valueType{kind: kind}
	element, rest := n.Children().Cut()
	if element.Kind() == mlirsyntax.Shape {
		t.shape = im.shapeOf(n, element.Text())
		element, rest = rest.Cut()
	}
	switch inner := im.resolve(element); {
	case inner.Kind() == mlirsyntax.Memref, inner.Kind() == mlirsyntax.Vector && kind == vectorKind:
		im.failf(n, "the type %.60s is not supported: its elements are no numbers", im.textOf(n))
	case element.Kind() == mlirsyntax.Number && strings.HasPrefix(element.Text(), "0x"): // The lexer takes the 0xf32 of memref<0xf32> for one.
		t.shape, t.element = []int64{0}, im.scalarType(element, element.Text()[len("0x"):])
	default:
		t.element = im.typeOf(element)
	}
	t.lane = t.element.lane
	return t, rest
}

func (im *importer) shapeOf(n node, text string) (shape []int64) {
	if strings.Count(text, "x") > maxRank {
		im.failf(n, "the rank of a type is limited to %d", maxRank)
	}
	elements := int64(1)
	for side := range strings.SplitSeq(strings.TrimSuffix(text, "x"), "x") {
		size, err := strconv.ParseInt(side, 10, 64)
		switch {
		case side == "?":
			size = dynamic
		case side == "*":
			im.failf(n, "the type %.60s is not supported: it has no rank", im.textOf(n))
		case side[0] == '[':
			im.failf(n, "the type %.60s is not supported: a GPU has no scalable vectors", im.textOf(n))
		case err != nil || size > gpu.MaxArrayBytes/elements:
			im.failf(n, "a type is limited to 2^40 elements")
		default:
			elements *= max(size, 1)
		}
		shape = append(shape, size)
	}
	return shape
}

func (im *importer) vectorType(n node) *valueType {
	t, rest := im.shaped(n, vectorKind)
	if len(rest) > 0 || slices.ContainsFunc(t.shape, func(size int64) bool { return size < 1 }) {
		im.failf(n, "a vector has sizes of at least 1, an element type, and nothing else")
	}
	lanes := product(t.shape)
	if lanes > maxLanes {
		im.failf(n, "a vector is limited to %d lanes, but this has %d", maxLanes, lanes)
	}
	t.lanes, t.spelling = int(lanes), "vector<"+spellShape(t)+">"
	return t
}

func product(sizes []int64) int64 {
	product := int64(1)
	for _, size := range sizes {
		product *= size
	}
	return product
}

func (im *importer) memrefType(n node) *valueType {
	t, rest := im.shaped(n, memrefKind)
	if !t.element.isPackable() {
		im.failf(n, "the type %.60s is not supported: %s", im.textOf(n), packableVectors)
	}
	t.strides, t.space, t.spelling = rowMajor(t.shape), gpu.SpaceGeneric, "memref<"+spellShape(t)
	if layout, after := rest.Cut(); im.readLayout(t, im.resolve(layout)) {
		rest = after
	}
	if space, after := rest.Cut(); len(after) > 0 {
		im.failf(after.First(), "a memref ends with its memory space")
	} else if space != nil {
		t.space = im.spaceOf(im.resolve(space))
	}
	if t.space != gpu.SpaceGeneric {
		t.spelling += ", " + t.space.String()
	}
	t.spelling += ">"
	if t.rank() > 1 && t.rank() <= gpu.MaxArrayRank && t.isRowMajor() && slices.Min(t.shape[1:]) > 0 {
		if rows := gpu.Array(t.element.packed(), t.shape[1], t.shape[2:]...); rows.Verify() == nil {
			t.rows = rows
		}
	}
	return t
}

const packableVectors = "a vector in memory has one dimension and at most 16 lanes, which are not i1"

func (im *importer) spaceOf(n node) gpu.AddressSpace {
	switch name := lastWord(n); name {
	case "0", "generic":
		return gpu.SpaceGeneric
	case "1", "global":
		return gpu.SpaceGlobal
	case "3", "workgroup", "shared":
		return gpu.SpaceShared
	case "4", "constant":
		return gpu.SpaceConstant
	case "5", "private", "local":
		return gpu.SpaceLocal
	}
	im.failf(n, "the memory space %.60s is not supported", im.textOf(n))
	return 0
}

func spellShape(t *valueType) string {
	if t.rank() == 0 {
		return t.element.spelling
	}
	return spellSizes(t.shape, "x") + "x" + t.element.spelling
}

func spellSizes(sizes []int64, separator string) string {
	words := make([]string, len(sizes))
	for i, size := range sizes {
		if words[i] = "?"; size != dynamic {
			words[i] = strconv.FormatInt(size, 10)
		}
	}
	return strings.Join(words, separator)
}

func spellTypes(types []*valueType) string {
	words := make([]string, len(types))
	for i, t := range types {
		words[i] = t.spelling
	}
	return "(" + strings.Join(words, ", ") + ")"
}

func spellSignature(params, results []*valueType) string {
	return spellTypes(params) + " -> " + spellTypes(results)
}
