package kernelgen

import (
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

// maxKnown is the most values of an integer that are kept track of.
const maxKnown = 128

func sortedSet(numbers []int64) []int64 {
	if slices.Sort(numbers); len(numbers) > maxKnown {
		return nil
	}
	return slices.Compact(numbers)
}

func (v *value) setKnown(numbers []int64) {
	v.known = sortedSet(numbers)
	v.uniform = v.uniform || len(v.known) == 1
}

// span returns how far apart the values of an integer lie at most.
func (v *value) span() uint64 {
	if v.known == nil {
		return ^uint64(0)
	}
	return uint64(v.known[len(v.known)-1] - v.known[0])
}

// outcomes returns all that an op on integers can give, or nil.
func outcomes(def *ir.OpDef, result ir.Type, operands []*value) (numbers []int64) {
	t, ok := integerType(result)
	in, count := [3][]int64{{0}, {0}, {0}}, 1
	for i, operand := range operands {
		in[i], count = operand.known, count*len(operand.known)
		// A count of another type is read as that type, which only a small one survives.
		ok = ok && (operand.t == result || count > 0 && operand.known[0] >= 0 && operand.known[len(operand.known)-1] < 128)
	}
	for i := 0; ok && i < count && count <= maxKnown; i++ {
		n, specified := reference.Integer(def, t, in[0][i%len(in[0])], in[1][i/len(in[0])%len(in[1])], in[2][i/len(in[0])/len(in[1])])
		if numbers = append(numbers, n); !specified {
			return nil
		}
	}
	return numbers
}

// knownInteger returns an integer that is no constant, and whose values are known.
func (g *generator) knownInteger() *value {
	if v := g.find(func(v *value) bool { return v.known != nil && !v.constant }); v != nil && g.chance(75) {
		return v
	}
	switch t := g.integerType(); g.IntN(4) {
	case 0:
		return g.anyPosition()
	case 1:
		return g.below(2 + g.IntN(7))
	default:
		return g.input(t)
	}
}

// number returns n as a constant, or in a way that hides it more or less.
func (g *generator) number(t scalarType, n int64) *value {
	switch g.IntN(6) {
	case 0:
		return g.opaque(t, n)
	case 1:
		narrow := g.cast(g.input(oneOf(g, integerTypes[:6]...)), t)
		return g.apply(gpu.DefAdd, narrow, g.integer(t, n-narrow.known[0]))
	default:
		return g.integer(t, n)
	}
}

// below returns an integer from 0 to n-1 that is made from any other.
func (g *generator) below(n int) *value {
	t := g.integerType()
	x := g.operand(t)
	switch last, roll := int64(n-1), g.IntN(4); {
	case roll < 2:
		n = 1 << (bits.Len(uint(n)) - 1)
		x = g.apply(gpu.DefAnd, x, g.integer(t, int64(n-1)))
	case t.IsSigned():
		x = g.apply(gpu.DefClamp, x, g.integer(t, 0), g.integer(t, last))
	case roll == 2:
		x = g.apply(gpu.DefMin, x, g.integer(t, last))
	default:
		x = g.apply(gpu.DefRem, x, g.integer(t, int64(n)))
	}
	if x.known == nil {
		x.known = count(n)
	}
	return x
}

func count(n int) []int64 {
	numbers := make([]int64, n)
	for i := range numbers {
		numbers[i] = int64(i)
	}
	return numbers
}

// index returns an integer whose values lie less than n apart, but may lie anywhere.
func (g *generator) index(n int) *value {
	x := g.find(func(v *value) bool { return v.span() < uint64(n) && !v.constant })
	switch roll := g.IntN(100); {
	case roll < 35:
		return g.integer(g.integerType(), int64(g.small(min(n, 8))))
	case roll < 50:
		return g.below(1 + g.IntN(min(n, 16)))
	case x == nil || roll < 60:
		x = g.input(g.integerType())
	}
	for range g.small(4) {
		next := g.affine(x)
		if next.span() >= uint64(n) {
			break
		}
		x = next
	}
	return x
}

// affine returns x after one step of the kind that constants are taken out of.
func (g *generator) affine(x *value) *value {
	factor := func() *value { return g.integer(x.t, oneOf[int64](g, 2, 3, 4, 4, 8, 16, -1, -4)) }
	switch g.IntN(9) {
	case 0, 1:
		return g.cast(x, oneOf(g, builtin.I64, builtin.I32, g.integerType()))
	case 2:
		return g.apply(gpu.DefMul, x, factor())
	case 3:
		return g.apply(gpu.DefShl, x, g.integer(g.integerType(), int64(g.small(5))))
	case 4:
		return g.apply(gpu.DefFma, x, factor(), oneOf(g, g.constant, g.input)(x.t))
	case 5:
		return g.apply(gpu.DefSub, oneOf(g, g.constant, g.input)(x.t), x)
	default:
		return g.apply(oneOf(g, gpu.DefAdd, gpu.DefAdd, gpu.DefSub), x, g.constant(x.t))
	}
}
