// Package toy has a declaration of each kind, and no generated code.
package toy

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Dialect uses what gpu-gen has still to write.
func Dialect() *ir.Dialect { return &ir.Dialect{Name: "toy", Ops: opDefs()} }

// isByte accepts a byte. No other type will do.
func isByte(t ir.Type) bool { return t == builtin.U8 }

// PairOp is what the ops on two bytes share.
type pairDecl struct {
	decl.Shape `traits:"Pure"`
	First      decl.Operand `accepts:"isByte"`
	Second     decl.Operand `same:"First"`
	Output     decl.Result  `same:"First"`
}

// MixUp stirs two bytes.
type mixUpDecl struct {
	pairDecl `traits:"Commutative"`
	Type     decl.Attr[builtin.IntAttr] // how hard
	Gently   decl.Flag
}

// Fold uses a handle and an accessor that are generated.
func (op MixUpOp) Fold() ir.Folded { return ir.Folded{Value: op.First()} }

// Fork goes somewhere.
type forkDecl struct {
	decl.Op `traits:"Terminator"`
	Values  decl.Operands
	Default decl.Successor
	Others  decl.Successors
}
