package gpupass

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// FoldOffsets returns the pass that splits each address into a gpu.offset of the
// indices that vary and one constant index, which an instruction holds for free.
// Accesses that differ only by a constant then share the rest. Since integers
// wrap, a constant leaves an index only where its range shows that this changes nothing.
func FoldOffsets() pass.Pass {
	return rangePass("gpu-fold-offsets", "take constants out of indices, and share what is left", isIndexed,
		func(r *ranges) {
			s := &splitter{ranges: r, built: map[expression]*ir.Operation{}}
			r.walk(rangeVisitor{op: s.address})
		})
}

type splitter struct {
	*ranges
	built     map[expression]*ir.Operation
	constants map[builtin.Scalar]*ir.Value
}

// An expression is a pure op that the pass has built.
type expression struct {
	def      *ir.OpDef
	t        ir.Type
	operands [maxShared]*ir.Value
}

// maxShared is the most operands of an op that is shared: a pointer and three indices.
const maxShared = 4

// maxSplitDepth bounds how deep in an index constants are looked for.
const maxSplitDepth = 5

// sharedAddressBits is the width of an address in shared memory; the others have 64.
const sharedAddressBits = 32

func (s *splitter) address(op *ir.Operation) {
	if !isIndexed(op) {
		return
	}
	first, ptr := firstIndex(op), pointerOf(op)
	t, _ := ptr.Type().(gpu.PtrType)
	count := op.NumOperands() - first
	if count == 0 || count >= maxShared || gpu.SizeOf(t.Elem) == 0 {
		return
	}
	width := 64
	if t.Space == gpu.SpaceShared {
		width = sharedAddressBits
	}
	var bytes int64
	if inner := ptr.Op(); defOf(ptr) == gpu.DefOffset && inner.NumOperands() == 2 {
		if n, ok := integerConstant(inner.Operand(1)); ok {
			ptr, bytes = inner.Operand(0), n*gpu.SizeOf(t.Elem)
		}
	}
	operands := [maxShared]*ir.Value{ptr}
	for i := range count {
		if array, ok := t.Elem.(gpu.ArrayType); ok && i > 0 {
			t.Elem = array.Elem
		}
		rest, n := s.splitExtended(op.Operand(first+i), width, maxSplitDepth)
		if rest == nil {
			rest = s.constant(builtin.I32, 0)
		}
		operands[1+i], bytes = rest, bytes+n*gpu.SizeOf(t.Elem)
	}
	size := gpu.SizeOf(t.Elem)
	if count > 1 || defOf(operands[1]) != gpu.DefConstant {
		ptr = s.share(expression{gpu.DefOffset, t, operands})
	}
	if bytes%size != 0 { // It wrapped, and the size is no power of two.
		return
	}
	s.setAddress(op, ptr, bytes/size)
}

func (s *splitter) setAddress(op *ir.Operation, ptr *ir.Value, index int64) {
	if index == 0 && op.Def() == gpu.DefOffset {
		s.Replace(op, ptr)
		return
	}
	operands := op.Operands()[:firstIndex(op)]
	operands[len(operands)-1] = ptr
	switch {
	case index == 0:
	case anyI32.holds(index):
		operands = append(operands, s.constant(builtin.I32, index))
	default:
		operands = append(operands, s.constant(builtin.I64, index))
	}
	op.SetOperands(operands...)
	s.Changed(op)
}

// splitExtended is [splitter.split] for a v that is then extended: the sum must hold in width bits.
func (s *splitter) splitExtended(v *ir.Value, width, depth int) (rest *ir.Value, n int64) {
	t, _ := integerType(v)
	if n, ok := integerConstant(v); ok {
		return nil, n
	}
	if t.Bits() >= width {
		return s.split(v, width, depth)
	}
	rest, n = s.split(v, t.Bits(), depth)
	if x := s.of(v).plus(exactly(-n)); rest == nil || !x.within(allOf(t)) {
		return v, 0
	}
	return rest, n
}

// split returns rest and n for which the low width bits of v are those of rest + n. A nil rest is 0.
func (s *splitter) split(v *ir.Value, width, depth int) (rest *ir.Value, n int64) {
	if constant, ok := integerConstant(v); ok {
		rest, n = nil, constant
	} else if depth > 0 && v.Op() != nil {
		rest, n = s.splitOp(v.Op(), width, depth-1)
	}
	if n = n << (64 - width) >> (64 - width); n == 0 {
		return v, 0
	}
	return rest, n
}

// splitOp is [splitter.split] for the result of op. If n is 0, rest means nothing.
func (s *splitter) splitOp(op *ir.Operation, width, depth int) (rest *ir.Value, n int64) {
	x, y, t := op.Operand(0), op.Operand(1), op.Result(0).Type()
	switch def := op.Def(); def {
	case gpu.DefAdd, gpu.DefSub:
		a, m := s.split(x, width, depth)
		b, k := s.split(y, width, depth)
		if def == gpu.DefSub {
			k = -k
		}
		if n = m + k; n != 0 {
			rest = s.combine(def, t, a, b)
		}
	case gpu.DefMul, gpu.DefShl, gpu.DefFma:
		rest, n = s.splitProduct(op, width, depth)
	case gpu.DefCast:
		if _, ok := integerType(x); ok {
			if rest, n = s.splitExtended(x, width, depth); n != 0 && rest != nil {
				rest = s.share(expression{def, t, [maxShared]*ir.Value{rest}})
			}
		}
	}
	return rest, n
}

func (s *splitter) splitProduct(op *ir.Operation, width, depth int) (rest *ir.Value, n int64) {
	x, y, t := op.Operand(0), op.Operand(1), gpu.LaneType(op.Result(0).Type())
	factor, isConstant := integerConstant(y)
	if op.Def() == gpu.DefShl {
		isConstant, factor = isConstant && uint64(factor) < 64, 1<<(factor&63)
	}
	if isConstant {
		x, n = s.split(x, width, depth)
		y, n = s.constant(t, factor), n*factor
	}
	var addend *ir.Value
	if op.Def() == gpu.DefFma {
		var k int64
		addend, k = s.split(op.Operand(2), width, depth)
		n += k
	}
	switch {
	case n == 0 || x == nil:
		return addend, n
	case addend == nil:
		return s.share(expression{gpu.DefMul, t, [maxShared]*ir.Value{x, y}}), n
	default:
		return s.share(expression{gpu.DefFma, t, [maxShared]*ir.Value{x, y, addend}}), n
	}
}

// combine adds or subtracts two values, where nil is 0.
func (s *splitter) combine(def *ir.OpDef, t ir.Type, x, y *ir.Value) *ir.Value {
	switch {
	case y == nil:
		return x
	case x != nil:
		return s.share(expression{def, t, [maxShared]*ir.Value{x, y}})
	case def == gpu.DefSub:
		return s.share(expression{gpu.DefNeg, t, [maxShared]*ir.Value{y}})
	default:
		return y
	}
}

// share returns the value of an expression. If an earlier access needed it on
// another path, its op moves up to where the two paths part.
func (s *splitter) share(e expression) *ir.Value {
	op := s.built[e]
	if op == nil {
		count := 0
		for count < maxShared && e.operands[count] != nil {
			count++
		}
		op = s.Create(e.def, e.operands[:count], []ir.Type{e.t})
		s.built[e] = op
		return op.Result(0)
	}
	home := op.Block()
	for home != s.Block() && !s.cfg().Dominates(home, s.Block()) {
		home = s.cfg().ImmediateDominator(home)
	}
	if home != op.Block() {
		op.MoveBefore(home.Last())
	}
	return op.Result(0)
}

// constant returns one value for each number, so that expressions can be compared.
func (s *splitter) constant(t builtin.ScalarType, n int64) *ir.Value {
	scalar := builtin.ScalarFromInt(t, n)
	v := s.constants[scalar]
	if v == nil {
		if s.constants == nil {
			s.constants = map[builtin.Scalar]*ir.Value{}
		}
		var b ir.Builder
		b.Before(s.body.Entry().First())
		v = gpu.Constant(&b, scalar)
		s.constants[scalar] = v
	}
	return v
}
