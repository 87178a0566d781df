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

// Canonicalize implements [ir.Canonicalizer]: a negated condition swaps the successors.
func (op CondBrOp) Canonicalize(rw *ir.Rewriter) bool {
	not, ok := op.Condition().Op().Handle().(NotOp)
	if ok {
		CondBr(&rw.Builder, not.Input(), op.IfFalse().Target(), op.IfTrue().Target())
		rw.Erase(op.Operation)
	}
	return ok
}

// NoUnroll keeps ptxas from unrolling the loop that its block is the head of.
// It is to plain control flow what [unroll = none] is to gpu.for.
type noUnrollDecl struct{ decl.Op }

// DeclaredEffects implements [ir.EffectsProvider].
func (NoUnrollOp) DeclaredEffects() ir.Effects { return ir.Ordered }
