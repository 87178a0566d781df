package gpu

import (
	"cmp"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// bulkAlign is what the addresses and the size of a bulk copy are multiples of.
const bulkAlign = 16

// An AsyncCopy is an op that starts a copy.
type AsyncCopy interface {
	// CopyAlign returns what its pointers to data must be multiples of.
	CopyAlign() int64
}

// MemCopyAsync starts to copy length elements, as part of a barrier's phase. It
// is no arrival: until a later arrival and wait, the destination must not be
// touched, nor the source written. The two must not overlap. Each unit that
// runs the op makes the whole copy, unless it is cooperative.
//
// From global to shared memory, an alignment of 4 or more gives cp.async from
// sm_80, and one of 16 a bulk copy from sm_90 at the cube level. Any other copy
// is a loop of loads and stores.
type memCopyAsyncDecl struct {
	decl.Op
	Barrier     decl.Operand                       `accepts:"isBarrier"`
	Source      decl.Operand                       `accepts:"isPointer"`
	Destination decl.Operand                       `accepts:"isPointer"`
	Length      decl.Operand                       `accepts:"isInteger"` // 0 or less copies nothing
	Cooperative decl.Flag                          // the whole cube comes to the op with equal operands, and makes one copy
	Align       decl.OptionalAttr[builtin.IntAttr] // both addresses and the size are multiples of this many bytes, if more than the element's
}

// OpCode implements [BarrierOperation].
func (MemCopyAsyncOp) OpCode() BarrierOpCode { return BarrierOpMemCopyAsync }

// CopyAlign implements [AsyncCopy].
func (op MemCopyAsyncOp) CopyAlign() int64 {
	asked, _ := op.Align()
	return max(int64(asked), AlignOf(elemOf(op.Source().Type())))
}

// CollectiveScope implements [Collective].
func (op MemCopyAsyncOp) CollectiveScope() SyncScope {
	if op.Cooperative() {
		return SyncScopeCube
	}
	return SyncScopeUnit
}

// DeclaredEffects implements [ir.EffectsProvider].
func (op MemCopyAsyncOp) DeclaredEffects() ir.Effects {
	if op.Cooperative() {
		return asyncEffects | ir.Convergent
	}
	return asyncEffects
}

// Verify implements [ir.Verifier].
func (op MemCopyAsyncOp) Verify() error {
	switch to := SpaceOf(op.Destination()); {
	case to == SpaceConstant:
		return op.Errorf("cannot write to constant memory")
	case op.Cooperative() && BarrierLevelOf(op.Barrier()) == BarrierLevelUnit:
		return op.Errorf("is cooperative, so it needs a barrier of the cube level")
	case op.Cooperative() && (to == SpaceLocal || SpaceOf(op.Source()) == SpaceLocal):
		return op.Errorf("is cooperative, so it cannot copy local memory, which is each unit's own")
	}
	return cmp.Or(verifyAlign(op.Operation, op.Attr("align")), verifyElements(op.Operation, op.Source(), op.Destination()))
}

// CheckLimits implements [ir.LimitChecker].
func (op MemCopyAsyncOp) CheckLimits() error {
	return verifyRun(op.Operation, op.Source(), op.Destination(), op.Length(), op.CopyAlign())
}

// MemCopyAsyncTx starts a bulk copy of length elements from global to shared
// memory. Both addresses and the size are multiples of 16 bytes. As for a TMA
// load, the caller announces those bytes to the barrier. It needs sm_90.
type memCopyAsyncTxDecl struct {
	decl.Op
	Barrier     decl.Operand `accepts:"isCubeBarrier"`
	Source      decl.Operand `accepts:"isGlobalPointer"`
	Destination decl.Operand `accepts:"isSharedPointer"`
	Length      decl.Operand `accepts:"isInteger"` // not negative
	Fenced      decl.Flag    // as for gpu.tma_load
}

// CopyAlign implements [AsyncCopy].
func (MemCopyAsyncTxOp) CopyAlign() int64 { return bulkAlign }

// DeclaredEffects implements [ir.EffectsProvider].
func (MemCopyAsyncTxOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op MemCopyAsyncTxOp) Verify() error {
	return verifyElements(op.Operation, op.Source(), op.Destination())
}

// CheckLimits implements [ir.LimitChecker].
func (op MemCopyAsyncTxOp) CheckLimits() error {
	return cmp.Or(
		verifyRange(op.Operation, "length", op.Length(), 0, maxBarrierCount/SizeOf(elemOf(op.Source().Type()))),
		verifyRun(op.Operation, op.Source(), op.Destination(), op.Length(), bulkAlign),
	)
}

// CopyAsync starts to copy one piece of 4, 8 or 16 bytes from global to shared
// memory. Both addresses are multiples of its size. A gpu.commit_copy_async
// ties it to a barrier. It needs sm_80.
//
//	gpu.copy_async (%from, %to) [size = 16]
//	gpu.copy_async (%from, %to, %bytes_left)
type copyAsyncDecl struct {
	decl.Op
	Source      decl.Operand                       `accepts:"isGlobalPointer"`
	Destination decl.Operand                       `accepts:"isSharedPointer"`
	Valid       decl.Operands                      `accepts:"isInteger"` // at most one: read only so many bytes, 0 to size, and write zeros for the rest
	Size        decl.OptionalAttr[builtin.IntAttr] // in bytes; one element by default
}

// CopyAlign implements [AsyncCopy]. It is the size of the piece.
func (op CopyAsyncOp) CopyAlign() int64 {
	if size, given := op.Size(); given {
		return int64(size)
	}
	return SizeOf(elemOf(op.Source().Type()))
}

// DeclaredEffects implements [ir.EffectsProvider].
func (CopyAsyncOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op CopyAsyncOp) Verify() error {
	size, valid := op.CopyAlign(), op.Valid()
	switch err := verifyElements(op.Operation, op.Source(), op.Destination()); {
	case err != nil:
		return err
	case !slices.Contains([]int64{4, 8, 16}, size):
		return op.Errorf("needs size to be 4, 8 or 16 bytes, not %d", size)
	case len(valid) > 1:
		return op.Errorf("needs 2 or 3 operands, but has %d", op.NumOperands())
	}
	return nil
}

// CheckLimits implements [ir.LimitChecker].
func (op CopyAsyncOp) CheckLimits() error {
	size, valid := op.CopyAlign(), op.Valid()
	if err := verifyPlace(op.Operation, "destination", op.Destination(), size, size); err != nil {
		return err
	}
	if len(valid) == 0 {
		return verifyPlace(op.Operation, "source", op.Source(), size, size)
	}
	return cmp.Or(verifyRange(op.Operation, "valid", valid[0], 0, size), verifyPlace(op.Operation, "source", op.Source(), size, 0))
}

// CommitCopyAsync holds a barrier's phase open until the pieces that this unit
// has started with gpu.copy_async have landed. The unit must still arrive. At
// the unit level it waits for them at once. It needs sm_80.
type commitCopyAsyncDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isBarrier"`
	Arrive  decl.Flag    // their landing is the unit's arrival
}

// DeclaredEffects implements [ir.EffectsProvider].
func (CommitCopyAsyncOp) DeclaredEffects() ir.Effects { return asyncEffects }

// verifyElements checks that a copy is of one type of plain data.
func verifyElements(op *ir.Operation, source, destination *ir.Value) error {
	from, to := elemOf(source.Type()), elemOf(destination.Type())
	switch inner := innermost(from); {
	case from != to:
		return op.Errorf("needs elements of one type, but the source has %s and the destination %s", from, to)
	case !hasLanes(inner) && !isPointer(inner) || SizeOf(from) <= 0:
		return op.Errorf("cannot copy elements of type %s", from)
	}
	return nil
}

// verifyRun checks a copy of length elements, as far as constants tell.
func verifyRun(op *ir.Operation, source, destination, length *ir.Value, align int64) error {
	var bytes int64
	if n, known := uniform(length); known && n.Float() > 0 {
		size := SizeOf(elemOf(source.Type()))
		if n.Bits() > uint64(MaxArrayBytes/size) {
			return op.Errorf("copies more than 2^40 bytes")
		}
		if bytes = n.Int() * size; bytes%align != 0 {
			return op.Errorf("copies %d bytes, but needs a multiple of %d", bytes, align)
		}
	}
	return cmp.Or(verifyPlace(op, "source", source, align, bytes), verifyPlace(op, "destination", destination, align, bytes))
}

// isGlobalPointer accepts a pointer to global memory.
func isGlobalPointer(t ir.Type) bool { return t == Ptr(elemOf(t), SpaceGlobal) }

// isSharedPointer accepts a pointer to shared memory.
func isSharedPointer(t ir.Type) bool { return t == Ptr(elemOf(t), SpaceShared) }
