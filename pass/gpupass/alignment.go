package gpupass

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// alignmentOf returns a power of two, up to the widest access, that an address is a multiple of.
func (v *vectorizer) alignmentOf(b *base) int64 {
	align := min(rootAlignment(b.root), gpu.MaxAccessBytes)
	for _, t := range b.terms {
		if t.index != nil && align > 1 {
			zeros := bits.TrailingZeros64(uint64(t.stride)) + v.lowZeros(t.index, maxLookThrough+1)
			align = min(align, 1<<min(zeros, enoughZeros))
		}
	}
	return align
}

func rootAlignment(root *ir.Value) int64 {
	t, _ := root.Type().(gpu.PtrType)
	var stated ir.Attribute
	switch def := defOf(root); {
	case def == gpu.DefDynamicShared:
		return gpu.MaxAccessBytes
	case def == gpu.DefAlloc:
		stated = root.Op().Attr("align")
	case isParam(root):
		stated = root.Block().ArgAttr(root.Index(), "align")
	}
	align, _ := stated.(builtin.IntAttr)
	return max(int64(align), gpu.AlignOf(t.Elem), 1)
}

// enoughZeros is as many low zero bits as any alignment needs. Every integer type has more bits.
const enoughZeros = 4

// lowZeros returns how many of the lowest bits of an integer are known to be zero, up to enough.
func (v *vectorizer) lowZeros(x *ir.Value, depth int) int {
	if n, ok := integerConstant(x); ok {
		return min(bits.TrailingZeros64(uint64(n)), enoughZeros)
	}
	if _, ok := integerType(x); !ok || depth == 0 {
		return 0
	}
	op := x.Op()
	of := func(i int) int { return v.lowZeros(op.Operand(i), depth-1) }
	switch defOf(x) {
	case nil:
		return v.lowZerosOfCounter(x, depth-1)
	case gpu.DefCast, gpu.DefNeg:
		return of(0)
	case gpu.DefAdd, gpu.DefSub, gpu.DefOr, gpu.DefXor, gpu.DefMin, gpu.DefMax:
		return min(of(0), of(1))
	case gpu.DefAnd:
		return max(of(0), of(1))
	case gpu.DefMul:
		return min(of(0)+of(1), enoughZeros)
	case gpu.DefFma:
		return min(of(0)+of(1), of(2))
	case gpu.DefShl:
		count, _ := integerConstant(op.Operand(1))
		return min(of(0)+int(min(uint64(count), enoughZeros)), enoughZeros)
	default:
		return 0
	}
}

// lowZerosOfCounter is lowZeros for a block's argument that has a start and a step.
func (v *vectorizer) lowZerosOfCounter(arg *ir.Value, depth int) int {
	edges, zeros := v.cfg().Edges(arg.Block()), enoughZeros
	if len(edges) != 2 {
		return 0
	}
	for _, edge := range edges {
		passed := edge.Successor().Arg(arg.Index())
		if defOf(passed) == gpu.DefAdd && passed.Op().Operand(0) == arg {
			passed = passed.Op().Operand(1)
		}
		zeros = min(zeros, v.lowZeros(passed, depth))
	}
	return zeros
}
