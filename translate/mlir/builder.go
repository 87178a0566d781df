package mlir

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A builder builds the ops of one function. It makes each constant once, at the
// start of the function, and leaves out the casts that change nothing.
type builder struct {
	*ir.Builder
	entry        *ir.Block
	constants    map[builtin.Scalar]*ir.Value
	lastConstant *ir.Operation
}

func (b *builder) constant(s builtin.Scalar) *ir.Value {
	if v := b.constants[s]; v != nil {
		return v
	}
	var at ir.Builder
	if at.AtStart(b.entry); b.lastConstant != nil {
		at.After(b.lastConstant)
	}
	at.SetLocation(b.Location())
	v := gpu.Constant(&at, s)
	b.constants[s], b.lastConstant = v, v.Op()
	return v
}

func (b *builder) number(t builtin.ScalarType, n int64) *ir.Value {
	return b.constant(builtin.ScalarFromInt(t, n))
}

// like returns a constant of the type of v.
func (b *builder) like(v *ir.Value, n int64) *ir.Value { return b.number(laneOf(v), n) }

func (b *builder) floatLike(v *ir.Value, x float64) *ir.Value {
	return b.constant(builtin.ScalarFromFloat(laneOf(v), x))
}

func (b *builder) truth(holds bool) *ir.Value { return b.constant(builtin.ScalarFromBool(holds)) }

func known(v *ir.Value) (builtin.Scalar, bool) {
	if v.Op() == nil || v.Op().Def() != gpu.DefConstant {
		return builtin.Scalar{}, false
	}
	s, ok := v.Constant().(builtin.Scalar)
	return s, ok
}

func laneOf(v *ir.Value) builtin.ScalarType { return gpu.LaneType(v.Type()) }

// signedType returns the signed type that is as wide as an integer, and any other type as it is.
func signedType(t builtin.ScalarType) builtin.ScalarType {
	if t.IsUnsigned() {
		return t - builtin.U8 + builtin.I8
	}
	return t
}

// apply builds an op whose result has the type of its first operand.
func (b *builder) apply(def *ir.OpDef, operands ...*ir.Value) *ir.Value {
	return b.Create(def, operands, []ir.Type{operands[0].Type()}).Result(0)
}

func (b *builder) compare(def *ir.OpDef, x, y *ir.Value) *ir.Value {
	return b.Create(def, []*ir.Value{x, y}, []ir.Type{builtin.Bool}).Result(0)
}

func flagged(v *ir.Value, flag string, set bool) *ir.Value {
	if set {
		v.Op().SetAttr(flag, ir.Flag{})
	}
	return v
}

// cast is gpu.cast.
func (b *builder) cast(v *ir.Value, to builtin.ScalarType) *ir.Value {
	from := laneOf(v)
	if from == to {
		return v
	}
	if s, ok := known(v); ok {
		return b.constant(s.Convert(to))
	}
	if op := v.Op(); op != nil && op.Def() == gpu.DefCast && to.IsInteger() && from.IsInteger() && to.Bits() <= from.Bits() {
		if inner := op.Operand(0); !laneOf(inner).IsFloat() { // Only bits that the first cast gave are kept.
			return b.cast(inner, to)
		}
	}
	return gpu.Cast(b.Builder, v, to)
}

// signed returns an integer as signed. An i1 becomes an i32: 0 or -1.
func (b *builder) signed(v *ir.Value) *ir.Value {
	if laneOf(v) == builtin.Bool {
		return b.choose(v, b.number(builtin.I32, -1), b.number(builtin.I32, 0))
	}
	return b.cast(v, signedType(laneOf(v)))
}

// unsigned returns an integer as unsigned. An i1 becomes a u32: 0 or 1.
func (b *builder) unsigned(v *ir.Value) *ir.Value {
	if laneOf(v) == builtin.Bool {
		return b.cast(v, builtin.U32)
	}
	return b.cast(v, laneOf(v).Unsigned())
}

// resize casts an integer as gpu.cast does, but to an i1 by keeping the lowest bit.
func (b *builder) resize(v *ir.Value, to builtin.ScalarType) *ir.Value {
	if to == builtin.Bool && laneOf(v) != builtin.Bool {
		return b.compare(gpu.DefNe, b.apply(gpu.DefAnd, v, b.like(v, 1)), b.like(v, 0))
	}
	return b.cast(v, to)
}

// agree gives two values of one MLIR type the same signedness, with as few casts as it can.
func (b *builder) agree(x, y *ir.Value) (_, _ *ir.Value) {
	if x.Type() == y.Type() {
		return x, y
	}
	t := signedType(laneOf(x))
	if _, ok := known(y); ok {
		t = laneOf(x)
	} else if _, ok := known(x); ok {
		t = laneOf(y)
	}
	return b.cast(x, t), b.cast(y, t)
}

func (b *builder) choose(condition, ifTrue, ifFalse *ir.Value) *ir.Value {
	switch s, ok := known(condition); {
	case ok && s.Bits() != 0:
		return ifTrue
	case ok:
		return ifFalse
	}
	ifTrue, ifFalse = b.agree(ifTrue, ifFalse)
	return gpu.Select(b.Builder, condition, ifTrue, ifFalse)
}

func (b *builder) both(x, y *ir.Value) *ir.Value {
	if _, ok := known(x); ok {
		return b.choose(x, y, x)
	}
	if _, ok := known(y); ok {
		return b.choose(y, x, y)
	}
	return b.apply(gpu.DefAnd, x, y)
}

// onlyIf runs what build makes where a condition holds, and gives its value there and otherwise elsewhere.
func (b *builder) onlyIf(condition, otherwise *ir.Value, build func() *ir.Value) *ir.Value {
	switch s, ok := known(condition); {
	case ok && s.Bits() != 0:
		return build()
	case ok:
		return otherwise
	}
	t := laneOf(otherwise)
	return gpu.IfElse(b.Builder, condition, []ir.Type{t},
		func() []*ir.Value { return []*ir.Value{b.cast(build(), t)} },
		func() []*ir.Value { return []*ir.Value{otherwise} }).Result(0)
}

// when runs what build makes where a condition holds.
func (b *builder) when(condition *ir.Value, build func()) {
	if s, ok := known(condition); !ok {
		gpu.If(b.Builder, condition, build)
	} else if s.Bits() != 0 {
		build()
	}
}

// bitcast gives the bits of a number another type.
func (b *builder) bitcast(v *ir.Value, to builtin.ScalarType) *ir.Value {
	if laneOf(v) == to || !laneOf(v).IsFloat() && !to.IsFloat() {
		return v
	}
	return gpu.Bitcast(b.Builder, v, to)
}

// bitsOf returns a number as an unsigned integer of its width.
func (b *builder) bitsOf(v *ir.Value) *ir.Value {
	return b.unsigned(b.bitcast(v, laneOf(v).Unsigned()))
}

// pointer is gpu.ptr_cast.
func (b *builder) pointer(v *ir.Value, to gpu.PtrType) *ir.Value {
	if op := v.Op(); op != nil && op.Def() == gpu.DefPtrCast && gpu.SpaceOf(op.Operand(0)) == gpu.SpaceOf(v) {
		v = op.Operand(0)
	}
	if v.Type() == to {
		return v
	}
	return gpu.PtrCast(b.Builder, v, to)
}

// pointerTo returns an address, in its own space, as that of another element.
func (b *builder) pointerTo(v *ir.Value, element ir.Type) *ir.Value {
	return b.pointer(v, gpu.Ptr(element, gpu.SpaceOf(v)))
}

// pack returns lanes as one value of a scalar or a vector type, padded with zeros.
func (b *builder) pack(lanes []*ir.Value, t ir.Type) *ir.Value {
	lane, n := gpu.LanesOf(t)
	if n == 1 {
		return b.cast(lanes[0], lane)
	}
	padded := make([]*ir.Value, n)
	for i := range padded {
		if i < len(lanes) {
			padded[i] = b.cast(lanes[i], lane)
		} else {
			padded[i] = b.number(lane, 0)
		}
	}
	return gpu.Vector(b.Builder, padded...)
}

// unpack appends the first count lanes of a scalar or a vector.
func (b *builder) unpack(lanes []*ir.Value, v *ir.Value, count int) []*ir.Value {
	if _, n := gpu.LanesOf(v.Type()); n == 1 {
		return append(lanes, v)
	}
	for i := range count {
		lanes = append(lanes, gpu.Extract(b.Builder, v, builtin.IntAttr(i)))
	}
	return lanes
}

// sweep erases the pure ops that nothing uses, such as the results that a rule built in case.
func sweep(region *ir.Region) {
	for _, block := range slices.Backward(slices.Collect(region.Blocks())) {
		for op := range block.Backward() {
			if op.Has(ir.Pure) && op.NumResults() > 0 && !op.IsUsed() {
				op.Erase()
				continue
			}
			for _, inner := range op.Regions() {
				sweep(inner)
			}
		}
	}
}
