package ptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// isPredicate accepts a bool.
func isPredicate(t ir.Type) bool { return t == builtin.Bool }

// isIndex accepts a 32-bit integer.
func isIndex(t ir.Type) bool {
	register := RegisterType(t)
	return register.Bits() == 32 && register.Class() != isa.ClassFloat
}

// isHeld accepts a scalar, untyped bits or the carry flag.
func isHeld(t ir.Type) bool { return RegisterType(t) != 0 || t == CarryType{} }

// Bra goes to a block.
type braDecl struct {
	decl.Op `traits:"Terminator,Jump" parents:"ptx.entry,ptx.func"`
	Uni     decl.Flag // every active thread of the warp goes the same way
	Dest    decl.Successor
}

// CondBra goes to one of two blocks. It is PTX's bra with a guard.
type condBraDecl struct {
	decl.Op   `traits:"Terminator" parents:"ptx.entry,ptx.func"`
	Predicate decl.Operand `accepts:"isPredicate"`
	Uni       decl.Flag    // every active thread of the warp goes the same way
	IfTrue    decl.Successor
	IfFalse   decl.Successor
}

// Brx goes to the block that an index selects, which must be in range.
type brxDecl struct {
	decl.Op `traits:"Terminator" parents:"ptx.entry,ptx.func"`
	Index   decl.Operand `accepts:"isIndex"`
	Uni     decl.Flag    // every active thread of the warp goes the same way
	First   decl.Successor
	Others  decl.Successors
}

// Ret leaves a function or a kernel. A function's results are variables, which
// it has written by then.
type retDecl struct {
	decl.Op `traits:"Terminator" parents:"ptx.entry,ptx.func"`
	Uni     decl.Flag // every active thread of the warp returns
}

// Unreachable ends a block that control never gets to the end of, as after
// ptx.exit or ptx.trap. It is no instruction.
type unreachableDecl struct {
	decl.Op `traits:"Terminator" parents:"ptx.entry,ptx.func"`
}

// Undef gives what is in a register that nothing has written. It is no instruction.
type undefDecl struct {
	decl.Op `traits:"Pure"`
	Value   decl.Result `accepts:"isHeld"`
}
