package gputoptx

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// atomicRules lowers the atomics that PTX has an instruction for. The others
// have been expanded to those.
func atomicRules() rules {
	all := rules{
		gpu.DefAtomicLoad:            checked((*lowering).atomicLoad),
		gpu.DefAtomicStore:           checked((*lowering).atomicStore),
		gpu.DefAtomicCompareExchange: checked((*lowering).compareExchange),
		gpu.DefFence: on(func(l *lowering, op gpu.FenceOp) {
			scope, _ := op.Scope()
			l.fence(op.Order(), scope)
		}),
	}
	for def := range updates {
		all[def] = rule{lower: (*lowering).atomicUpdate}
	}
	return all
}

// updates has, for each atomic update, its name in atom, and what builds the new element from the old.
var updates = map[*ir.OpDef]struct {
	name    ptx.Modifiers
	onBits  bool
	compute func(b *ir.Builder, old, value *ir.Value) *ir.Value
}{
	gpu.DefAtomicExchange: {".exch", true, func(_ *ir.Builder, _, value *ir.Value) *ir.Value { return value }},
	gpu.DefAtomicAdd:      {".add", false, gpu.Add},
	gpu.DefAtomicMin:      {".min", false, gpu.Min},
	gpu.DefAtomicMax:      {".max", false, gpu.Max},
	gpu.DefAtomicAnd:      {".and", true, gpu.And},
	gpu.DefAtomicOr:       {".or", true, gpu.Or},
	gpu.DefAtomicXor:      {".xor", true, gpu.Xor},
}

var scopeModifiers = [...]ptx.Modifiers{gpu.MemoryScopeCube: ".cta", gpu.MemoryScopeDevice: ".gpu", gpu.MemoryScopeSystem: ".sys"}

// fence uses no one-way form: those need PTX 8.6, and so a recent driver.
func (l *lowering) fence(order gpu.MemoryOrder, scope gpu.MemoryScope) {
	if order == gpu.OrderSeqCst {
		l.do(isa.OpFence, ".sc"+scopeModifiers[scope], "", "")
	} else {
		l.do(isa.OpFence, ".acq_rel"+scopeModifiers[scope], "", "")
	}
}

// ordered returns the modifiers of the next access that op makes through ptr. PTX
// has no seq_cst, which is a fence and then an access of the order afterFence.
func (l *lowering) ordered(op *ir.Operation, ptr *ir.Value, afterFence gpu.MemoryOrder) ptx.Modifiers {
	order, _ := ir.AttrOf[gpu.MemoryOrder](op, "order")
	scope, _ := ir.AttrOf[gpu.MemoryScope](op, "scope")
	if order == gpu.OrderSeqCst {
		l.fence(order, scope)
		order = afterFence
	}
	return "." + ptx.Modifiers(order.String()) + scopeModifiers[scope] + spaceModifiers[gpu.SpaceOf(ptr)]
}

func (l *lowering) atomicLoad(op gpu.AtomicLoadOp) error {
	at, err := l.element(op.Ptr(), op.Indices())
	l.Replace(op.Value(), l.read(op.Value().Type(), l.ordered(op.Operation, op.Ptr(), gpu.OrderAcquire), at)...)
	return err
}

func (l *lowering) atomicStore(op gpu.AtomicStoreOp) error {
	at, err := l.element(op.Ptr(), op.Indices())
	l.write(op.Value().Type(), l.ordered(op.Operation, op.Ptr(), gpu.OrderRelaxed), at, l.Values(op.Value()))
	return err
}

func (l *lowering) compareExchange(op gpu.AtomicCompareExchangeOp) error {
	at, err := l.element(op.Ptr(), op.Indices())
	s := spellings[laneOf(op.Value())]
	mods := l.ordered(op.Operation, op.Ptr(), gpu.OrderAcquire) + ".cas"
	l.Replace(op.Old(), l.emit(s.register, isa.OpAtom, mods, s.bits, "@, ?, ?", at, l.Value(op.Expected()), l.Value(op.Value())))
	return err
}

// atomicUpdate builds atom even if the old value goes unused. ptxas makes a red
// of it where that is right, which it is not before a fence that acquires.
func (l *lowering) atomicUpdate(update *ir.Operation) error {
	op := gpu.AtomicOp{Operation: update}
	at, err := l.element(op.Ptr(), op.Indices())
	t, lanes := laneOf(op.Value()), l.Values(op.Value())
	name, types, pieces, pieceBytes := updates[op.Def()].name, spellings[t].number, lanes, t.Size()
	switch {
	case updates[op.Def()].onBits:
		types = spellings[t].bits
	case isHalf(t):
		name += ".noftz"
	case t == builtin.I64 && op.Def() == gpu.DefAtomicAdd:
		types = ".u64"
	}
	inPairs := isHalf(t) && len(lanes) > 1
	if inPairs {
		types, pieces, pieceBytes = types+"x2", l.pack(t, lanes), 2*t.Size()
	}
	n, each := 1, "?"
	if op.Def() == gpu.DefAtomicAdd && (inPairs || t == builtin.F32) && gpu.SpaceOf(op.Ptr()) == gpu.SpaceGlobal && l.target >= isa.SM90 {
		n, each = min(len(pieces), maxAccessLanes), "#"
	}
	var old []*ir.Value
	for some := range slices.Chunk(pieces, n) {
		mods := l.ordered(op.Operation, op.Ptr(), gpu.OrderAcquire) + name + vectorModifiers[n]
		in := append([]*ir.Value{l.plus(at, int64(len(old)*pieceBytes))}, some...)
		old = append(old, l.emitAll(ir.TypesOf(some), isa.OpAtom, mods, types, braces(">", n)+", @, "+braces(each, n), in...).Results()...)
	}
	if inPairs {
		old = l.unpack(t, len(lanes), old)
	}
	l.Replace(op.Old(), old...)
	return err
}
