package gputoptx

import (
	"strconv"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// The sizes of the pieces that cp.async takes.
const (
	smallestPiece = 4
	largestPiece  = 16
)

func copyExpansions() expansions {
	return expansions{
		gpu.DefMemCopyAsync:    {needs: needsOfLevel, rewrite: expandMemCopy},
		gpu.DefMemCopyAsyncTx:  {needs: needsSM90, rewrite: prepareBulkCopy},
		gpu.DefCopyAsync:       {needs: needsSM80, rewrite: preparePiece},
		gpu.DefCommitCopyAsync: {needs: needsSM80},
	}
}

func copyRules() rules {
	return rules{
		gpu.DefMemCopyAsyncTx:  limited((*lowering).bulkCopy),
		gpu.DefCopyAsync:       limited((*lowering).copyPiece),
		gpu.DefCommitCopyAsync: on((*lowering).commitPieces),
	}
}

func preparePiece(x *expander, op *ir.Operation) error {
	x.alignVariables(op, gpu.CopyAsyncOp{Operation: op}.CopyAlign())
	return nil
}

// A memCopy is a gpu.mem_copy_async, as a number of pieces that are as large as its alignment allows.
type memCopy struct {
	gpu.MemCopyAsyncOp
	b              *ir.Builder
	source, target *ir.Value // pointers to pieces
	count          *ir.Value
	counter        builtin.ScalarType
}

func expandMemCopy(x *expander, op *ir.Operation) error {
	copying := gpu.MemCopyAsyncOp{Operation: op}
	withinLimits(x.context, copying)
	x.alignVariables(op, copying.CopyAlign())
	size := min(copying.CopyAlign(), largestPiece)
	c := newMemCopy(&x.Builder, copying, size)
	switch inward := gpu.SpaceOf(c.source) == gpu.SpaceGlobal && gpu.SpaceOf(c.target) == gpu.SpaceShared; {
	case !inward || size < smallestPiece || x.target < isa.SM80:
		c.eachPiece(func(i *ir.Value) { gpu.Store(c.b, gpu.Load(c.b, c.source, i), c.target, i) })
	case size == largestPiece && x.target >= isa.SM90 && gpu.BarrierLevelOf(c.Barrier()) == gpu.BarrierLevelCube:
		c.inBulk()
	default:
		c.eachPiece(func(i *ir.Value) { gpu.CopyAsync(c.b, gpu.Offset(c.b, c.source, i), gpu.Offset(c.b, c.target, i)) })
		gpu.CommitCopyAsync(c.b, c.Barrier())
	}
	x.Erase(op)
	return nil
}

var pieceTypes = [...]ir.Type{1: builtin.U8, 2: builtin.U16, 4: builtin.U32, 8: builtin.U64, 16: gpu.Vec(builtin.U32, 4)}

func newMemCopy(b *ir.Builder, op gpu.MemCopyAsyncOp, size int64) memCopy {
	from, _ := op.Source().Type().(gpu.PtrType)
	to, piece, elemSize := gpu.SpaceOf(op.Destination()), pieceTypes[size], gpu.SizeOf(from.Elem)
	if _, lanes := gpu.LanesOf(from.Elem); lanes > 0 && elemSize == size {
		piece = from.Elem
	}
	c := memCopy{
		MemCopyAsyncOp: op, b: b, counter: builtin.U64,
		source: gpu.PtrCast(b, op.Source(), gpu.Ptr(piece, from.Space)), target: gpu.PtrCast(b, op.Destination(), gpu.Ptr(piece, to)),
	}
	if from.Space == gpu.SpaceShared || to == gpu.SpaceShared {
		c.counter = builtin.U32
	}
	length := op.Length()
	if t := laneOf(length); t.IsSigned() {
		length = gpu.Max(b, length, gpu.Int(b, t, 0))
	}
	if length = gpu.Cast(b, length, c.counter); elemSize%size == 0 {
		c.count = gpu.Mul(b, length, c.number(elemSize/size))
	} else {
		c.count = gpu.Div(b, gpu.Mul(b, length, c.number(elemSize)), c.number(size))
	}
	return c
}

func (c memCopy) number(n int64) *ir.Value { return gpu.Int(c.b, c.counter, n) }

func (c memCopy) position(which gpu.Position) *ir.Value {
	return gpu.Cast(c.b, gpu.Builtin(c.b, which), c.counter)
}

// eachPiece builds a loop over the pieces that fall to this unit.
func (c memCopy) eachPiece(body func(i *ir.Value)) {
	var first, step *ir.Value
	if c.Cooperative() {
		first, step = c.position(gpu.PositionUnitPos), c.position(gpu.PositionCubeDim)
	} else {
		first, step = c.number(0), c.number(1)
	}
	gpu.For(c.b, first, c.count, step, nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
		body(i)
		return nil
	})
}

// inBulk makes one bulk copy. The author cannot know that it is one, so it comes with both proxy fences.
func (c memCopy) inBulk() {
	b := c.b
	issue := func() {
		gpu.ProxyFence(b)
		gpu.ProxyFence(b).SetSpace(gpu.SpaceGlobal)
		gpu.MemCopyAsyncTx(b, c.Barrier(), c.source, c.target, c.count).SetFenced(true)
		gpu.BarrierExpectTx(b, c.Barrier(), gpu.Mul(b, c.count, c.number(largestPiece)))
	}
	needed := gpu.Ne(b, c.count, c.number(0))
	if !c.Cooperative() {
		gpu.If(b, needed, issue)
		return
	}
	inFirstPlane := gpu.Eq(b, c.position(gpu.PositionPlanePos), c.number(0))
	gpu.If(b, gpu.And(b, needed, inFirstPlane), func() { gpu.If(b, gpu.PlaneElect(b), issue) })
}

const completeTx ptx.Modifiers = ".mbarrier::complete_tx::bytes"

// toShared returns the spaces of a bulk copy to the cube's shared memory. Before PTX 8.6, which
// sm_100 needs anyway, it must name the cluster's; on sm_120 that costs a call to the driver.
func (l *lowering) toShared() ptx.Modifiers {
	if l.target >= isa.SM100 {
		return ".shared::cta.global"
	}
	return ".shared::cluster.global"
}

func (l *lowering) bulkCopy(op gpu.MemCopyAsyncTxOp) {
	from, _ := op.Source().Type().(gpu.PtrType)
	bytes := l.compute(builtin.U32, isa.OpMul, ".lo", l.asU32(op.Length()), l.integer(builtin.U32, gpu.SizeOf(from.Elem)))
	l.do(isa.OpCp, ".async.bulk"+l.toShared()+completeTx, "", "@, @, #, @", l.Value(op.Destination()), l.Value(op.Source()), bytes, l.Value(op.Barrier()))
}

func (l *lowering) copyPiece(op gpu.CopyAsyncOp) {
	mods := ptx.Modifiers(".async.ca.shared.global")
	if op.CopyAlign() == largestPiece {
		mods = ".async.cg.shared.global" // past the first cache, which only this size can go
	}
	pattern, in := "@, @, "+strconv.FormatInt(op.CopyAlign(), 10), []*ir.Value{l.Value(op.Destination()), l.Value(op.Source())}
	for _, valid := range op.Valid() {
		pattern, in = pattern+", ?", append(in, l.asU32(valid))
	}
	l.do(isa.OpCp, mods, "", pattern, in...)
}

func (l *lowering) commitPieces(op gpu.CommitCopyAsyncOp) {
	switch {
	case gpu.BarrierLevelOf(op.Barrier()) == gpu.BarrierLevelUnit:
		l.do(isa.OpCp, ".async.wait_all", "", "")
	case op.Arrive():
		l.do(isa.OpCp, ".async.mbarrier.arrive.noinc.shared", ".b64", "@", l.Value(op.Barrier()))
	default:
		l.do(isa.OpCp, ".async.mbarrier.arrive.shared", ".b64", "@", l.Value(op.Barrier()))
	}
}
