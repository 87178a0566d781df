package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A barrier of the cube level is an mbarrier. One of the unit level has no
// state: its copies are awaited where they are made, and nobody else arrives.

func barrierExpansions() expansions {
	return expansions{
		gpu.DefBarrierInit:          {needs: needsOfLevel},
		gpu.DefBarrierInvalidate:    {needs: needsOfLevel},
		gpu.DefBarrierArrive:        {needs: needsOfLevel},
		gpu.DefBarrierArriveTx:      {needs: needsSM90},
		gpu.DefBarrierExpectTx:      {needs: needsSM90},
		gpu.DefBarrierTest:          {needs: needsSM80},
		gpu.DefBarrierWait:          {needs: needsOfLevel, rewrite: expandWait},
		gpu.DefBarrierWaitParity:    {needs: needsOfLevel, rewrite: expandWait},
		gpu.DefBarrierArriveAndWait: {needs: needsOfLevel, rewrite: expandArriveAndWait},
	}
}

func barrierRules() rules {
	return rules{
		gpu.DefBarrierInit:       limited((*lowering).barrierInit),
		gpu.DefBarrierInvalidate: on((*lowering).barrierInvalidate),
		gpu.DefBarrierArrive:     on((*lowering).arrive),
		gpu.DefBarrierArriveTx:   limited((*lowering).arriveTx),
		gpu.DefBarrierExpectTx:   limited(func(l *lowering, op gpu.BarrierExpectTxOp) { l.expectTx(op.Barrier(), op.Bytes()) }),
		gpu.DefBarrierTest:       on((*lowering).barrierTest),
	}
}

// needsOfLevel is for an op whose first operand is a barrier of either level.
func needsOfLevel(op *ir.Operation) isa.Needs {
	if gpu.BarrierLevelOf(op.Operand(0)) == gpu.BarrierLevelUnit {
		return isa.Needs{}
	}
	return needsSM80(op)
}

func expandWait(x *expander, op *ir.Operation) error {
	if b, barrier := &x.Builder, op.Operand(0); gpu.BarrierLevelOf(barrier) == gpu.BarrierLevelCube {
		gpu.While(b, nil,
			func([]*ir.Value) *ir.Value { return gpu.Not(b, gpu.BarrierTest(b, barrier, op.Operand(1))) },
			func([]*ir.Value) []*ir.Value { return nil })
	}
	x.Erase(op)
	return nil
}

func expandArriveAndWait(x *expander, op *ir.Operation) error {
	b, barrier := &x.Builder, op.Operand(0)
	gpu.BarrierWait(b, barrier, gpu.BarrierArrive(b, barrier))
	x.Erase(op)
	return nil
}

func (l *lowering) barrierInit(op gpu.BarrierInitOp) {
	if gpu.BarrierLevelOf(op.Barrier()) == gpu.BarrierLevelCube {
		l.do(isa.OpMbarrier, ".init.shared", ".b64", "@, ?", l.Value(op.Barrier()), l.asU32(op.Count()))
	}
}

func (l *lowering) barrierInvalidate(op gpu.BarrierInvalidateOp) {
	if gpu.BarrierLevelOf(op.Barrier()) == gpu.BarrierLevelCube {
		l.do(isa.OpMbarrier, ".inval.shared", ".b64", "@", l.Value(op.Barrier()))
	}
}

func (l *lowering) arrive(op gpu.BarrierArriveOp) {
	if gpu.BarrierLevelOf(op.Barrier()) == gpu.BarrierLevelUnit {
		l.Replace(op.Token(), l.integer(builtin.U64, 0))
		return
	}
	l.Replace(op.Token(), l.emit(b64, isa.OpMbarrier, ".arrive.shared", ".b64", "@", l.Value(op.Barrier())))
}

func (l *lowering) arriveTx(op gpu.BarrierArriveTxOp) {
	mods, operand := ptx.Modifiers(".arrive.expect_tx"), op.Bytes()
	if l.known.Get(l.Value(op.Count())).constant.Bits() != 1 {
		l.expectTx(op.Barrier(), op.Bytes())
		mods, operand = ".arrive", op.Count()
	}
	l.Replace(op.Token(), l.emit(b64, isa.OpMbarrier, mods+".release.cta.shared::cta", ".b64", "@, ?", l.Value(op.Barrier()), l.asU32(operand)))
}

func (l *lowering) expectTx(barrier, bytes *ir.Value) {
	l.do(isa.OpMbarrier, ".expect_tx.relaxed.cta.shared::cta", ".b64", "@, ?", l.Value(barrier), l.asU32(bytes))
}

func (l *lowering) barrierTest(op gpu.BarrierTestOp) {
	test, space := ptx.Modifiers(".test_wait"), ptx.Modifiers(".shared")
	if l.target >= isa.SM90 {
		test, space = ".try_wait", ".shared::cta"
	}
	phase := l.Value(op.Phase())
	if _, isToken := op.Phase().Type().(gpu.TokenType); !isToken {
		test, phase = test+".parity", l.parity(op.Phase())
	}
	l.Replace(op.Ended(), l.emit(pred, isa.OpMbarrier, test+space, ".b64", "@, ?", l.Value(op.Barrier()), phase))
}

// parity returns 1 for an old value that is not 0. PTX would look at its lowest bit alone.
func (l *lowering) parity(old *ir.Value) *ir.Value {
	t, v := laneOf(old), l.Value(old)
	if c := l.known.Get(v).constant; c.Type() != 0 {
		return l.integer(builtin.U32, int64(min(c.Bits(), 1)))
	}
	if and, ok := old.Op().Handle().(gpu.AndOp); ok && l.known.Get(l.Value(and.RHS())).constant.Bits() == 1 {
		return l.cast(t, builtin.U32, v)
	}
	return l.cast(builtin.Bool, builtin.U32, l.cast(t, builtin.Bool, v))
}
