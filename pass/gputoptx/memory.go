package gputoptx

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func memoryRules() rules {
	return rules{gpu.DefLoad: checked((*lowering).load), gpu.DefStore: checked((*lowering).store)}
}

func (l *lowering) load(op gpu.LoadOp) error {
	at, err := l.element(op.Ptr(), op.Indices())
	if err = cmp.Or(err, checkStorable(op.Value().Type())); err != nil {
		return err
	}
	mods := accessModifiers(gpu.SpaceOf(op.Ptr()), op.Volatile())
	if mods == ".global" && op.Readonly() {
		mods = ".global.nc"
	}
	l.Replace(op.Value(), l.read(op.Value().Type(), mods, at)...)
	return nil
}

func (l *lowering) store(op gpu.StoreOp) error {
	at, err := l.element(op.Ptr(), op.Indices())
	if err = cmp.Or(err, checkStorable(op.Value().Type())); err != nil {
		return err
	}
	l.write(op.Value().Type(), accessModifiers(gpu.SpaceOf(op.Ptr()), op.Volatile()), at, l.Values(op.Value()))
	return nil
}

func checkStorable(t ir.Type) error {
	if _, n := heldAs(t); n == 0 {
		return fmt.Errorf("a value of type %s has no form in memory", ir.TypeString(t))
	}
	return nil
}

// accessModifiers leaves .volatile out where no other thread could tell, since PTX does not take it there.
func accessModifiers(space gpu.AddressSpace, volatile bool) ptx.Modifiers {
	if volatile && space != gpu.SpaceLocal && space != gpu.SpaceConstant {
		return ".volatile" + spaceModifiers[space]
	}
	return spaceModifiers[space]
}

// maxAccessLanes is the longest vector that one load or store takes.
const maxAccessLanes = 4

var vectorModifiers = [...]ptx.Modifiers{1: "", 2: ".v2", 4: ".v4"}

// A transfer says how the registers of a value become pieces in memory.
type transfer struct {
	held, stored builtin.ScalarType // a bool is stored as a u8, and any pointer as a u64
	lanes        int
	piece        builtin.ScalarType // stored, or u32 where too many small lanes are packed into words
}

func transferOf(t ir.Type) transfer {
	held, lanes := heldAs(t)
	x := transfer{held: held, stored: held, lanes: lanes}
	if _, isPointer := t.(gpu.PtrType); isPointer {
		x.stored = builtin.U64
	} else if held == builtin.Bool {
		x.stored = builtin.U8
	}
	if x.piece = x.stored; lanes > maxAccessLanes && x.stored.Bits() < 32 {
		x.piece = builtin.U32
	}
	return x
}

func (x transfer) pieces() int { return x.lanes * x.stored.Size() / x.piece.Size() }

func (x transfer) piecesPerAccess() int {
	return min(x.pieces(), maxAccessLanes, gpu.MaxAccessBytes/x.piece.Size())
}

func (l *lowering) castAll(from, to builtin.ScalarType, lanes []*ir.Value) []*ir.Value {
	out := make([]*ir.Value, len(lanes))
	for i, lane := range lanes {
		out[i] = l.cast(from, to, lane)
	}
	return out
}

// read loads the registers of a value of type t.
func (l *lowering) read(t ir.Type, mods ptx.Modifiers, at *ir.Value) []*ir.Value {
	x := transferOf(t)
	s, n := spellings[x.piece], x.piecesPerAccess()
	var pieces []*ir.Value
	for len(pieces) < x.pieces() {
		from := l.plus(at, int64(len(pieces)*x.piece.Size()))
		load := l.emitAll(slices.Repeat([]ir.Type{s.register}, n), isa.OpLd, mods+vectorModifiers[n], s.memory, braces(">", n)+", @", from)
		pieces = append(pieces, load.Results()...)
	}
	if x.piece != x.stored {
		pieces = l.unpack(x.stored, x.lanes, pieces)
	}
	return l.castAll(x.stored, x.held, pieces)
}

// write stores the registers of a value of type t.
func (l *lowering) write(t ir.Type, mods ptx.Modifiers, at *ir.Value, lanes []*ir.Value) {
	x := transferOf(t)
	pieces, n := l.castAll(x.held, x.stored, lanes), x.piecesPerAccess()
	if x.piece != x.stored {
		pieces = l.pack(x.stored, pieces)
	}
	pattern := "@, ?"
	if n > 1 {
		pattern = "@, " + braces("#", n)
	}
	for i := 0; i < len(pieces); i += n {
		to := l.plus(at, int64(i*x.piece.Size()))
		l.do(isa.OpSt, mods+vectorModifiers[n], spellings[x.piece].memory, pattern, append([]*ir.Value{to}, pieces[i:i+n]...)...)
	}
}
