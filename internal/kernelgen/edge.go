package kernelgen

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

var (
	integerTypes = []scalarType{builtin.I8, builtin.U8, builtin.I16, builtin.U16, builtin.I32, builtin.U32, builtin.I64, builtin.U64}
	floatTypes   = []scalarType{builtin.F16, builtin.BF16, builtin.F32, builtin.F32, builtin.F64}
	scalarTypes  = slices.Concat([]scalarType{builtin.Bool}, floatTypes, integerTypes)
)

func integerType(t ir.Type) (scalarType, bool) {
	scalar, _ := t.(scalarType)
	return scalar, scalar.IsInteger()
}

func (g *generator) scalarType() scalarType { return oneOf(g, g.palette...) }

func (g *generator) integerType() scalarType {
	if t := g.scalarType(); t.IsInteger() && g.chance(70) {
		return t
	}
	return oneOf(g, integerTypes...)
}

func (g *generator) vectorType() gpu.VecType {
	t := gpu.Vec(g.scalarType(), oneOf(g, 2, 2, 2, 2, 2, 2, 4, 4, 4, 8))
	if t.Elem.Size() == 1 && g.chance(4) {
		t.Len = 16
	}
	return t
}

func (g *generator) anyType() ir.Type {
	if g.chance(12) {
		return g.vectorType()
	}
	return g.scalarType()
}

// shaped returns the type that has the lanes of model, of another scalar.
func shaped(model ir.Type, lane scalarType) ir.Type {
	if vec, ok := model.(gpu.VecType); ok {
		return gpu.Vec(lane, vec.Len)
	}
	return lane
}

// edge returns the bits of a scalar, most often one near where arithmetic changes its ways.
func (g *generator) edge(t scalarType) uint64 {
	width := 8 * t.Size()
	all, near := ^uint64(0)>>(64-width), uint64(oneOf(g, 0, 0, 0, -1, -1, 1, -2, 2))
	switch roll := g.IntN(100); {
	case t == builtin.Bool:
		return g.Uint64N(2)
	case roll < 12:
		return g.Uint64() & all
	case t.IsFloat() && roll < 40:
		return reference.Float(t, 4*g.NormFloat64())
	case t.IsFloat() && roll < 60:
		return reference.Float(t, float64(g.IntN(81)-40)/oneOf(g, 1.0, 2, 4, 3, 10))
	case t.IsFloat():
		x := oneOf(g, 0, 0, 1, 0.5, math.Inf(1), math.NaN(), math.NaN(), math.Ldexp(1, oneOf(g, 7, 8, 15, 16, 23, 24, 31, 32, 52, 63, 64)),
			math.Ldexp(1, oneOf(g, -14, -24, -126, -149, -1022, 127, 1023)))
		return (reference.Float(t, x) + near ^ g.Uint64N(2)<<(width-1)) & all
	case roll < 50:
		return uint64(g.small(20)*oneOf(g, 1, 1, 1, -1)) & all
	case roll < 60:
		return g.Uint64() & all >> g.IntN(width)
	default:
		power := uint64(1) << oneOf(g, width, width-1, width-1, g.IntN(width), oneOf(g, 7, 8, 15, 16, 31, 31, 32, 32)%width)
		return (oneOf(g, power, power, -power) + near) & all
	}
}

func appendBits(data []byte, t scalarType, bits uint64) []byte {
	return binary.LittleEndian.AppendUint64(data, bits)[:len(data)+t.Size()]
}

// bytes returns the memory of scalars of type t.
func (g *generator) bytes(t scalarType, size int) (data []byte) {
	for len(data) < size {
		data = appendBits(data, t, g.edge(t))
	}
	return data
}

func scalarLiteral(t scalarType, bits uint64) string {
	switch {
	case t == builtin.Bool:
		return fmt.Sprint(bits != 0)
	case t.IsFloat():
		return fmt.Sprintf("0x%0*X", 2*t.Size(), bits)
	case t.IsSigned():
		return fmt.Sprint(reference.Extend(t, bits))
	default:
		return fmt.Sprint(uint64(reference.Extend(t, bits)))
	}
}

// literal returns one of type t, whose scalars come from next.
func literal(t ir.Type, next func() uint64) string {
	repeated := func(elem ir.Type, n int) string {
		return "[" + list(make([]struct{}, n), func(struct{}) string { return literal(elem, next) }) + "]"
	}
	switch t := t.(type) {
	case gpu.VecType:
		return repeated(t.Elem, t.Len)
	case gpu.ArrayType:
		return repeated(t.Elem, int(t.Len))
	default:
		return scalarLiteral(gpu.LaneType(t), next())
	}
}

// filled returns the constant that has the same bits in every lane.
func (g *generator) filled(t ir.Type, bits uint64) *value {
	v := g.emit(gpu.DefConstant, t, nil, "value = "+literal(t, func() uint64 { return bits }))
	if lane, ok := integerType(t); ok {
		v.known = []int64{reference.Extend(lane, bits)}
	}
	v.constant, v.uniform = true, true
	return v
}

func (g *generator) integer(t ir.Type, n int64) *value { return g.filled(t, uint64(n)) }

func (g *generator) constant(t ir.Type) *value {
	lane := gpu.LaneType(t)
	if t == lane || g.chance(50) {
		return g.filled(t, g.edge(lane))
	}
	v := g.emit(gpu.DefConstant, t, nil, "value = "+literal(t, func() uint64 { return g.edge(lane) }))
	v.constant, v.uniform = true, true
	return v
}
