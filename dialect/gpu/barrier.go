package gpu

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// maxBarrierCount bounds the arrivals and the bytes that a barrier counts.
const maxBarrierCount = 1<<20 - 1

// asyncEffects are those of an op that starts, awaits or orders the work of
// other units or of the copy engines, which may touch any memory.
const asyncEffects = ir.ReadsMemory | ir.WritesMemory | ir.Ordered

// A BarrierOperation is the op for a [BarrierOpCode].
type BarrierOperation interface {
	// Barrier returns the pointer to the barrier.
	Barrier() *ir.Value
	// OpCode returns which operation this is.
	OpCode() BarrierOpCode
}

// BarrierInit starts a barrier in its first phase. One unit does it, and a sync
// must follow before another uses the barrier.
//
//	%full = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
//	gpu.if (%first) { gpu.barrier_init (%full, %units) }
//	gpu.sync [scope = cube]
type barrierInitDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isBarrier"`
	Count   decl.Operand `accepts:"isInteger"` // the arrivals in each phase: 1 to 2^20 - 1, and 1 at the unit level
}

// OpCode implements [BarrierOperation].
func (BarrierInitOp) OpCode() BarrierOpCode { return BarrierOpInit }

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierInitOp) DeclaredEffects() ir.Effects { return asyncEffects }

// CheckLimits implements [ir.LimitChecker].
func (op BarrierInitOp) CheckLimits() error {
	if count, known := uniform(op.Count()); known && BarrierLevelOf(op.Barrier()) == BarrierLevelUnit && count.Int() != 1 {
		return op.Errorf("needs count to be 1 at the unit level, not %s", count.String())
	}
	return verifyRange(op.Operation, "count", op.Count(), 1, maxBarrierCount)
}

// BarrierInvalidate ends a barrier's life. It must come before the memory is used
// for anything else, another gpu.barrier_init included. One unit does it, after
// a sync with all that used the barrier. None is needed at the end of a kernel.
type barrierInvalidateDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isBarrier"`
}

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierInvalidateOp) DeclaredEffects() ir.Effects { return asyncEffects }

// BarrierArrive counts one arrival, and does not wait. What the unit wrote
// before is visible to those that see this phase end.
type barrierArriveDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isBarrier"`
	Token   decl.Result
}

// OpCode implements [BarrierOperation].
func (BarrierArriveOp) OpCode() BarrierOpCode { return BarrierOpArrive }

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierArriveOp) DeclaredEffects() ir.Effects { return asyncEffects }

// InferResultType implements [ir.TypeInferrer].
func (op BarrierArriveOp) InferResultType(int) (ir.Type, error) {
	return TokenType{BarrierLevelOf(op.Barrier())}, nil
}

// BarrierArriveTx is gpu.barrier_expect_tx, and then count arrivals. A unit
// that has no copy to announce passes 0 bytes. It needs sm_90.
type barrierArriveTxDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isCubeBarrier"`
	Count   decl.Operand `accepts:"isInteger"` // 1 to 2^20 - 1
	Bytes   decl.Operand `accepts:"isInteger"` // 0 to 2^20 - 1
	Token   decl.Result
}

// OpCode implements [BarrierOperation].
func (BarrierArriveTxOp) OpCode() BarrierOpCode { return BarrierOpArriveTx }

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierArriveTxOp) DeclaredEffects() ir.Effects { return asyncEffects }

// InferResultType implements [ir.TypeInferrer].
func (BarrierArriveTxOp) InferResultType(int) (ir.Type, error) {
	return TokenType{BarrierLevelCube}, nil
}

// CheckLimits implements [ir.LimitChecker].
func (op BarrierArriveTxOp) CheckLimits() error {
	if err := verifyRange(op.Operation, "count", op.Count(), 1, maxBarrierCount); err != nil {
		return err
	}
	return verifyRange(op.Operation, "bytes", op.Bytes(), 0, maxBarrierCount)
}

// BarrierExpectTx holds the phase open until TMA loads or gpu.mem_copy_async_tx
// have brought so many more bytes. It is no arrival, and needs sm_90.
type barrierExpectTxDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isCubeBarrier"`
	Bytes   decl.Operand `accepts:"isInteger"` // 0 to 2^20 - 1
}

// OpCode implements [BarrierOperation].
func (BarrierExpectTxOp) OpCode() BarrierOpCode { return BarrierOpExpectTx }

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierExpectTxOp) DeclaredEffects() ir.Effects { return asyncEffects }

// CheckLimits implements [ir.LimitChecker].
func (op BarrierExpectTxOp) CheckLimits() error {
	return verifyRange(op.Operation, "bytes", op.Bytes(), 0, maxBarrierCount)
}

// BarrierWait waits until the phase of a token has ended. What the arriving
// units wrote before, and what that phase's copies brought, is then visible.
// The token is of this barrier, and of its present phase or the one before.
type barrierWaitDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isBarrier"`
	Token   decl.Operand
}

// OpCode implements [BarrierOperation].
func (BarrierWaitOp) OpCode() BarrierOpCode { return BarrierOpWait }

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierWaitOp) DeclaredEffects() ir.Effects { return asyncEffects }

// Verify implements [ir.Verifier].
func (op BarrierWaitOp) Verify() error {
	if want := (TokenType{BarrierLevelOf(op.Barrier())}); op.Token().Type() != want {
		return op.Errorf("needs token to be %s, but it is %s", want, op.Token().Type())
	}
	return nil
}

// BarrierWaitParity is gpu.barrier_wait for a unit that need not have arrived.
// It waits while the barrier's phase has that parity. The first phase is even,
// so on a new barrier a wait for 1 returns at once.
type barrierWaitParityDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isBarrier"`
	Parity  decl.Operand `accepts:"isParity"` // anything but 0 means odd, even 2
}

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierWaitParityOp) DeclaredEffects() ir.Effects { return asyncEffects }

// BarrierTest tells whether a wait would be over, and if so it counts as that
// wait. From sm_90 it may pause for a short time before it says no.
type barrierTestDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isCubeBarrier"`
	Phase   decl.Operand `accepts:"isPhase"` // a token or a parity
	Ended   decl.Result
}

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierTestOp) DeclaredEffects() ir.Effects { return asyncEffects }

// InferResultType implements [ir.TypeInferrer].
func (BarrierTestOp) InferResultType(int) (ir.Type, error) { return builtin.Bool, nil }

// BarrierArriveAndWait is gpu.barrier_arrive, and gpu.barrier_wait with its token.
type barrierArriveAndWaitDecl struct {
	decl.Op
	Barrier decl.Operand `accepts:"isBarrier"`
}

// OpCode implements [BarrierOperation].
func (BarrierArriveAndWaitOp) OpCode() BarrierOpCode { return BarrierOpArriveAndWait }

// DeclaredEffects implements [ir.EffectsProvider].
func (BarrierArriveAndWaitOp) DeclaredEffects() ir.Effects { return asyncEffects }

// verifyRange checks an integer operand, if it is a constant.
func verifyRange(op *ir.Operation, name string, v *ir.Value, least, most int64) error {
	if n, known := uniform(v); known && (n.Int() < least || n.Int() > most) {
		return op.Errorf("needs %s to be from %d to %d, not %s", name, least, most, n.String())
	}
	return nil
}
