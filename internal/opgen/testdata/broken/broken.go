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
