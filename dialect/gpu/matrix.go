package gpu

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// FragmentFill gives the fragment that has one value in every element.
type fragmentFillDecl struct {
	decl.Op  `traits:"Pure"`
	Value    decl.Operand `accepts:"isScalar"`
	Fragment decl.Result  `accepts:"isFragment"`
}

// Verify implements [ir.Verifier].
func (op FragmentFillOp) Verify() error {
	if t := FragmentOf(op.Fragment()); op.Value().Type() != t.Elem {
		return op.Errorf("needs a value of type %s to fill %s, but has %s", t.Elem, t, op.Value().Type())
	}
	return nil
}

// FragmentLoad reads a matrix. Every unit of a full plane runs it, with the same
// operands. From shared memory it is ldmatrix, where that can move the elements.
//
//	%a = gpu.fragment_load (%tile, %stride) [layout = row_major] : !gpu.fragment<a, f16, 16, 16>
type fragmentLoadDecl struct {
	decl.Op
	Ptr       decl.Operand `accepts:"isPointer"` // to the first element
	Stride    decl.Operand `accepts:"isInteger"` // in elements
	Layout    decl.Attr[MatrixLayout]
	Fragment  decl.Result `accepts:"isFragment"`
	Unaligned decl.Flag   // go element by element; without it, ptr and stride must be multiples of 16 bytes
}

// DeclaredEffects implements [ir.EffectsProvider].
func (FragmentLoadOp) DeclaredEffects() ir.Effects { return ir.ReadsMemory | ir.Convergent }

// CollectiveScope implements [Collective].
func (FragmentLoadOp) CollectiveScope() SyncScope { return SyncScopePlane }

// Verify implements [ir.Verifier].
func (op FragmentLoadOp) Verify() error {
	return verifyMatrixPointer(op.Operation, op.Ptr(), op.Fragment())
}

// CheckLimits implements [ir.LimitChecker].
func (op FragmentLoadOp) CheckLimits() error {
	return verifyMatrixPlace(op.Operation, op.Ptr(), op.Stride(), op.Unaligned())
}

// FragmentStore writes a matrix. Every unit of a full plane runs it, with the
// same ptr and stride. Each writes its own part, so a sync must come before another reads it.
type fragmentStoreDecl struct {
	decl.Op
	Fragment  decl.Operand `accepts:"isFragment"`
	Ptr       decl.Operand `accepts:"isPointer"` // to the first element
	Stride    decl.Operand `accepts:"isInteger"` // in elements
	Layout    decl.Attr[MatrixLayout]
	Unaligned decl.Flag // as for gpu.fragment_load
}

// DeclaredEffects implements [ir.EffectsProvider].
func (FragmentStoreOp) DeclaredEffects() ir.Effects { return ir.WritesMemory | ir.Convergent }

// CollectiveScope implements [Collective].
func (FragmentStoreOp) CollectiveScope() SyncScope { return SyncScopePlane }

// Verify implements [ir.Verifier].
func (op FragmentStoreOp) Verify() error {
	if SpaceOf(op.Ptr()) == SpaceConstant {
		return op.Errorf("cannot write to constant memory")
	}
	return verifyMatrixPointer(op.Operation, op.Ptr(), op.Fragment())
}

// CheckLimits implements [ir.LimitChecker].
func (op FragmentStoreOp) CheckLimits() error {
	return verifyMatrixPlace(op.Operation, op.Ptr(), op.Stride(), op.Unaligned())
}

func verifyMatrixPointer(op *ir.Operation, ptr, fragment *ir.Value) error {
	if SpaceOf(ptr) == SpaceLocal {
		return op.Errorf("needs memory that the plane shares, but local memory is each unit's own")
	}
	if want := Ptr(FragmentOf(fragment).Elem, SpaceOf(ptr)); ptr.Type() != want {
		return op.Errorf("needs a %s for %s, but has %s", want, fragment.Type(), ptr.Type())
	}
	return nil
}

func verifyMatrixPlace(op *ir.Operation, ptr, stride *ir.Value, unaligned bool) error {
	if unaligned {
		return nil
	}
	n, known := uniform(stride)
	if bytes := n.Int() * SizeOf(elemOf(ptr.Type())); known && bytes%MaxAccessBytes != 0 {
		return op.Errorf("has a stride of %d bytes; make it a multiple of 16, or say unaligned", bytes)
	}
	return verifyPlace(op, "matrix", ptr, MaxAccessBytes, 0)
}

// Mma gives a * b + accumulator, on tensor cores. Every unit of a full plane runs it.
//
//	a and b         accumulator  needs
//	f16             f32 or f16   sm_75
//	bf16            f32          sm_80
//	tf32            f32          sm_80
//	i8 or u8, each  i32          sm_75
//
// Integers wrap. For floats, the order of the sum and its rounding are the
// hardware's. A tf32 is first rounded to 10 bits of fraction, ties away from zero.
type mmaDecl struct {
	decl.Op
	A           decl.Operand `accepts:"isFragment"`
	B           decl.Operand `accepts:"isFragment"`
	Accumulator decl.Operand `accepts:"isFragment"`
	Output      decl.Result  `same:"Accumulator"`
}

// DeclaredEffects implements [ir.EffectsProvider].
func (MmaOp) DeclaredEffects() ir.Effects { return ir.Convergent }

// CollectiveScope implements [Collective].
func (MmaOp) CollectiveScope() SyncScope { return SyncScopePlane }

// Verify implements [ir.Verifier].
func (op MmaOp) Verify() error {
	a, b, c := FragmentOf(op.A()), FragmentOf(op.B()), FragmentOf(op.Accumulator())
	switch {
	case a.Role != MatrixA || b.Role != MatrixB || c.Role != MatrixAccumulator:
		return op.Errorf("needs the roles a, b and accumulator, but has %v, %v and %v", a.Role, b.Role, c.Role)
	case a.Columns != b.Rows || a.Rows != c.Rows || b.Columns != c.Columns:
		return op.Errorf("needs the shapes m x k, k x n and m x n, but has %d x %d, %d x %d and %d x %d",
			a.Rows, a.Columns, b.Rows, b.Columns, c.Rows, c.Columns)
	case a.Elem != b.Elem && (a.Elem.IsFloat() || b.Elem.IsFloat()):
		return op.Errorf("cannot multiply %s by %s", a.elemName(), b.elemName())
	case !slices.Contains(accumulatorsOf(a.Elem), c.Elem):
		return op.Errorf("cannot sum products of %s in %s", a.elemName(), c.Elem)
	}
	return nil
}

// FragmentPack gives the fragment of which the operands are this unit's
// registers, in the order of PTX's mma. Those of f32, tf32 and i32 hold one
// element each. The others are u32s that hold neighbours, the first lowest: in a
// column for b, and else in a row.
type fragmentPackDecl struct {
	decl.Op   `traits:"Pure"`
	Registers decl.Operands
	Fragment  decl.Result `accepts:"isFragment"`
}

// Verify implements [ir.Verifier].
func (op FragmentPackOp) Verify() error {
	return verifyRegisters(op.Operation, FragmentOf(op.Fragment()), op.Registers())
}

// FragmentUnpack gives this unit's registers of a fragment, as gpu.fragment_pack takes them.
type fragmentUnpackDecl struct {
	decl.Op   `traits:"Pure"`
	Fragment  decl.Operand `accepts:"isFragment"`
	Registers decl.Results
}

// FragmentUnpack builds a gpu.fragment_unpack, and returns its results.
func FragmentUnpack(b *ir.Builder, fragment *ir.Value) []*ir.Value {
	var types []ir.Type
	if t := FragmentOf(fragment); t.Verify() == nil {
		register, n := t.HeldAs()
		types = slices.Repeat([]ir.Type{register}, n)
	}
	return b.Create(DefFragmentUnpack, []*ir.Value{fragment}, types).Results()
}

// InferResultType implements [ir.TypeInferrer].
func (op FragmentUnpackOp) InferResultType(int) (ir.Type, error) {
	if !isFragment(op.Fragment().Type()) {
		return nil, op.Errorf("needs a fragment, but has %s", op.Fragment().Type())
	}
	register, _ := FragmentOf(op.Fragment()).HeldAs()
	return register, nil
}

// Verify implements [ir.Verifier].
func (op FragmentUnpackOp) Verify() error {
	return verifyRegisters(op.Operation, FragmentOf(op.Fragment()), op.Registers())
}

func verifyRegisters(op *ir.Operation, t FragmentType, registers []*ir.Value) error {
	register, n := t.HeldAs()
	if len(registers) != n || slices.ContainsFunc(registers, func(v *ir.Value) bool { return v.Type() != register }) {
		return op.Errorf("needs %d registers of type %s for %s, but has %s", n, register, t, ir.TypesOf(registers))
	}
	return nil
}

// FragmentPosition gives where the first element of one of this unit's
// registers lies in a matrix.
//
//	%row, %column = gpu.fragment_position [type = !gpu.fragment<accumulator, f32, 16, 8>, register = 2]
type fragmentPositionDecl struct {
	decl.Op  `traits:"Pure"`
	Type     decl.Attr[builtin.TypeAttr] // a fragment
	Register decl.Attr[builtin.IntAttr]
	Row      decl.Result // a u32
	Column   decl.Result // a u32
}

// InferResultType implements [ir.TypeInferrer].
func (FragmentPositionOp) InferResultType(int) (ir.Type, error) { return builtin.U32, nil }

// Verify implements [ir.Verifier].
func (op FragmentPositionOp) Verify() error {
	t, ok := op.Type().Type.(FragmentType)
	if !ok {
		return op.Errorf("needs type to be a fragment, but it is %s", op.Type().Type)
	}
	if _, n := t.HeldAs(); op.Register() < 0 || int64(op.Register()) >= int64(n) {
		return op.Errorf("has the register %s, but %s has 0 to %d", op.Register(), t, n-1)
	}
	return nil
}

// LoadTiles reads 1, 2 or 4 tiles of shared memory, one for each result, for
// gpu.fragment_pack. It is PTX's ldmatrix, and serves layouts that no stride
// describes, such as swizzled ones. Every unit of a full plane runs it.
//
// A tile is 8 lines of 16 bytes, each aligned to 16. Unit 8 * i + j of the plane
// points at line j of tile i, and any other unit at some line. Unit u gets word
// u % 4 of line u / 4 of each tile.
type loadTilesDecl struct {
	decl.Op
	Line       decl.Operand `accepts:"isPointer"`
	Registers  decl.Results // u32s
	Transposed decl.Flag    // first transpose each tile, as 8 by 8 elements of 16 bits
}

// LoadTiles builds a gpu.load_tiles of count tiles.
func LoadTiles(b *ir.Builder, line *ir.Value, count int) LoadTilesOp {
	const beyondAny = 1 << 10 // Verify refuses the count all the same.
	return LoadTilesOp{b.Create(DefLoadTiles, []*ir.Value{line}, make([]ir.Type, min(max(count, 0), beyondAny)))}
}

// InferResultType implements [ir.TypeInferrer].
func (LoadTilesOp) InferResultType(int) (ir.Type, error) { return builtin.U32, nil }

// DeclaredEffects implements [ir.EffectsProvider].
func (LoadTilesOp) DeclaredEffects() ir.Effects { return ir.ReadsMemory | ir.Convergent }

// CollectiveScope implements [Collective].
func (LoadTilesOp) CollectiveScope() SyncScope { return SyncScopePlane }

// Verify implements [ir.Verifier].
func (op LoadTilesOp) Verify() error {
	if SpaceOf(op.Line()) != SpaceShared {
		return op.Errorf("needs a shared pointer, but has %s", op.Line().Type())
	}
	if n := op.NumResults(); n != 1 && n != 2 && n != 4 {
		return op.Errorf("reads 1, 2 or 4 tiles, not %d", n)
	}
	return nil
}

// CheckLimits implements [ir.LimitChecker].
func (op LoadTilesOp) CheckLimits() error {
	return verifyPlace(op.Operation, "line", op.Line(), MaxAccessBytes, 0)
}
