package gpu

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// ShuffleOp is what the shuffles share. Each unit gives its input, and gets
// that of another unit of its group. If there is no such unit, because the group
// or the cube ends first, it gets its own. Every unit of the plane must come to the op.
type shuffleDecl struct {
	decl.Shape
	Input    decl.Operand                       `accepts:"hasLanes"`
	Selector decl.Operand                       `accepts:"isInteger"` // taken modulo the width; it may differ between units
	Output   decl.Result                        `same:"Input"`
	Width    decl.OptionalAttr[builtin.IntAttr] // the plane is split into groups of 1, 2, 4, 8, 16 or, without it, 32 units
	Whole    decl.Flag                          // a promise that no group is cut short by the end of the cube, which saves a check
}

// PlaneShuffle gives the input of the unit at position selector in the group (CUDA's __shfl_sync).
type planeShuffleDecl struct{ shuffleDecl }

// PlaneShuffleXor gives the input of the unit whose position is this one's xor selector (__shfl_xor_sync).
type planeShuffleXorDecl struct{ shuffleDecl }

// PlaneShuffleUp gives the input of the unit that is selector places before this one (__shfl_up_sync).
type planeShuffleUpDecl struct{ shuffleDecl }

// PlaneShuffleDown gives the input of the unit that is selector places after this one (__shfl_down_sync).
type planeShuffleDownDecl struct{ shuffleDecl }

// Verify implements [ir.Verifier].
func (op ShuffleOp) Verify() error { return verifyWidth(op.Operation) }

func verifyWidth(op *ir.Operation) error {
	if width, given := ir.AttrOf[builtin.IntAttr](op, "width"); given && (bits.OnesCount64(uint64(width)) != 1 || uint64(width) > PlaneDim) {
		return op.Errorf("needs its width to be 1, 2, 4, 8, 16 or 32, not %s", width)
	}
	return nil
}

// PlaneBroadcast gives every unit of the plane the input of one of them. They
// must all come to the op, and name the same unit, which must exist.
type planeBroadcastDecl struct {
	decl.Op
	Input  decl.Operand `accepts:"hasLanes"`
	Source decl.Operand `accepts:"isInteger"` // a position in the plane, modulo 32
	Output decl.Result  `same:"Input"`
}

// VoteOp is what the votes share. Every unit of the plane must come to the op.
type voteDecl struct {
	decl.Shape
	Condition decl.Operand `accepts:"isBool"`
	Output    decl.Result
}

// PlaneAll gives whether the condition holds in every unit of the plane (CUDA's __all_sync).
type planeAllDecl struct{ voteDecl }

// PlaneAny gives whether the condition holds in some unit of the plane (__any_sync).
type planeAnyDecl struct{ voteDecl }

// PlaneBallot gives a u32 whose bit i is set if the plane has a unit i, and the
// condition holds there (__ballot_sync).
type planeBallotDecl struct{ voteDecl }

// InferResultType implements [ir.TypeInferrer].
func (op VoteOp) InferResultType(int) (ir.Type, error) {
	if op.Def() == DefPlaneBallot {
		return builtin.U32, nil
	}
	return builtin.Bool, nil
}

// PlaneElect gives true in one unit of the plane, the same one each time, and
// false in the others. They must all come to the op.
type planeElectDecl struct {
	decl.Op
	Elected decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (PlaneElectOp) InferResultType(int) (ir.Type, error) { return builtin.Bool, nil }

// PlaneReduce combines the inputs of all the units of a group, and gives each
// of them the same result. Each lane of a vector is reduced on its own. Floats
// are combined in the same order on every target, and never fused. Every unit of
// the plane must come to the op; the last plane of a cube may have fewer than 32.
//
//	%total = gpu.plane_reduce (%x) [kind = sum] : f32
type planeReduceDecl struct {
	decl.Op
	Input  decl.Operand `accepts:"hasLanes"`
	Output decl.Result  `same:"Input"`
	Kind   decl.Attr[Reduction]
	Width  decl.OptionalAttr[builtin.IntAttr] // the plane is split into groups of 1, 2, 4, 8, 16 or, without it, 32 units
	Whole  decl.Flag                          // a promise that no group is cut short by the end of the cube; a cube_dim can show the same
}

// Verify implements [ir.Verifier].
func (op PlaneReduceOp) Verify() error {
	if err := verifyWidth(op.Operation); err != nil {
		return err
	}
	return op.Kind().verifyInput(op.Operation, op.Input().Type())
}

// PlaneScan combines, for each unit, its own input and those of the units before
// it in its group. Floats are combined in the same order on every target, which is
// not that of gpu.plane_reduce. Every unit of the plane must come to the op.
//
//	%before = gpu.plane_scan (%count) [kind = sum, exclusive] : u32
type planeScanDecl struct {
	decl.Op
	Input     decl.Operand `accepts:"hasLanes"`
	Output    decl.Result  `same:"Input"`
	Kind      decl.Attr[Reduction]
	Exclusive decl.Flag                          // leave out the unit's own input; the first gets 0, 1, all ones, or the type's greatest or least
	Width     decl.OptionalAttr[builtin.IntAttr] // as for gpu.plane_reduce
}

// Verify implements [ir.Verifier].
func (op PlaneScanOp) Verify() error {
	if err := verifyWidth(op.Operation); err != nil {
		return err
	}
	return op.Kind().verifyInput(op.Operation, op.Input().Type())
}

// DeclaredEffects implements [ir.EffectsProvider].
func (ShuffleOp) DeclaredEffects() ir.Effects { return ir.Convergent }

// CollectiveScope implements [Collective].
func (ShuffleOp) CollectiveScope() SyncScope { return SyncScopePlane }

// DeclaredEffects implements [ir.EffectsProvider].
func (PlaneBroadcastOp) DeclaredEffects() ir.Effects { return ir.Convergent }

// CollectiveScope implements [Collective].
func (PlaneBroadcastOp) CollectiveScope() SyncScope { return SyncScopePlane }

// DeclaredEffects implements [ir.EffectsProvider].
func (VoteOp) DeclaredEffects() ir.Effects { return ir.Convergent }

// CollectiveScope implements [Collective].
func (VoteOp) CollectiveScope() SyncScope { return SyncScopePlane }

// DeclaredEffects implements [ir.EffectsProvider].
func (PlaneElectOp) DeclaredEffects() ir.Effects { return ir.Convergent }

// CollectiveScope implements [Collective].
func (PlaneElectOp) CollectiveScope() SyncScope { return SyncScopePlane }

// DeclaredEffects implements [ir.EffectsProvider].
func (PlaneReduceOp) DeclaredEffects() ir.Effects { return ir.Convergent }

// CollectiveScope implements [Collective].
func (PlaneReduceOp) CollectiveScope() SyncScope { return SyncScopePlane }

// DeclaredEffects implements [ir.EffectsProvider].
func (PlaneScanOp) DeclaredEffects() ir.Effects { return ir.Convergent }

// CollectiveScope implements [Collective].
func (PlaneScanOp) CollectiveScope() SyncScope { return SyncScopePlane }
