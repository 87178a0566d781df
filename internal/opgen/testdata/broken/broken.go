// Package broken has a mistake of each kind.
package broken

import "github.com/gpuopt/gpuopt/ir/decl"

// Wrong is.
type wrongDecl struct {
	decl.Op `traits:"Puer"`
	Many    decl.Operands `accepts:"isMissing"`
	One     decl.Operand  `same:"Nothing"`
	Count   int
}

type silentDecl struct{ decl.Op }

// Misnamed is.
type misnamed struct{ decl.Op }

// Quiet would compile, but not do what it says.
type quietDecl struct {
	decl.Op   `trait:"Pure" terminator:"broken.quite"`
	Input     decl.Operand `accepts=isFine`
	Operation decl.Operand
	Kind      decl.Attr[Missing]
	Gently    decl.Flag `same:"Input"`
}

func (op QuietOp) Fold() bool { return false }

func (op *QuietOp) Verify() error { return nil }

// Late embeds too late.
type lateDecl struct {
	Input decl.Operand
	decl.Op
}
