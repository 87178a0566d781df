package gpu

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Br goes to a block of the same region.
//
//	gpu.br [^loop(%next)]
type brDecl struct {
	decl.Op `traits:"Terminator,Jump"`
	Dest    decl.Successor
}

// CondBr goes to one of two blocks.
//
//	gpu.cond_br (%done) [^exit, ^loop(%next)]
type condBrDecl struct {
	decl.Op   `traits:"Terminator"`
	Condition decl.Operand `accepts:"isBool"`
	IfTrue    decl.Successor
	IfFalse   decl.Successor
}

// KnownSuccessor implements [ir.Branch].
func (op CondBrOp) KnownSuccessor() (int, bool) {
	truth, known := knownBool(op.Condition())
	if truth {
		return 0, known
	}
	return 1, known
}

// Canonicalize implements [ir.Canonicalizer]: a negated condition swaps the
// successors, and a branch that only picks a few values becomes selects.
func (op CondBrOp) Canonicalize(rw *ir.Rewriter) bool {
	switch not, negated := op.Condition().Op().Handle().(NotOp); {
	case negated:
		CondBr(&rw.Builder, not.Input(), op.IfFalse().Target(), op.IfTrue().Target())
	case op.onlyPicks():
		target, other := op.IfTrue().Target(), op.IfFalse()
		for i, arg := range target.Args {
			if arg != other.Arg(i) {
				target.Args[i] = Select(&rw.Builder, op.Condition(), arg, other.Arg(i))
			}
		}
		Br(&rw.Builder, target)
	default:
		return false
	}
	rw.Erase(op.Operation)
	return true
}

// maxPickedLanes is about how many selects cost as much as a branch round moves.
const maxPickedLanes = 8

// onlyPicks reports whether both ways lead to one block, and differ in only a few numbers.
func (op CondBrOp) onlyPicks() bool {
	if op.IfTrue().Block() != op.IfFalse().Block() {
		return false
	}
	picked := 0
	for i, arg := range op.IfTrue().Args() {
		if arg == op.IfFalse().Arg(i) {
			continue
		}
		if !hasLanes(arg.Type()) {
			return false
		}
		picked += laneCount(arg.Type())
	}
	return picked <= maxPickedLanes
}

// NoUnroll keeps ptxas from unrolling the loop that its block is the head of.
// It is to plain control flow what [unroll = none] is to gpu.for.
type noUnrollDecl struct{ decl.Op }

// DeclaredEffects implements [ir.EffectsProvider].
func (NoUnrollOp) DeclaredEffects() ir.Effects { return ir.Ordered }
