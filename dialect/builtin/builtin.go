// Package builtin is the default dialect: the module, the scalar types, and
// the attributes that are written with no # and no name.
//
// [NewModule] starts a program. A [ScalarType] such as [F32] is a type as it is,
// and a [Scalar] is a constant of one, which folds compute with.
package builtin

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

//go:generate go run ../../cmd/gpu-gen --doc=../../docs/reference/builtin.md

// Dialect returns the builtin dialect.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Name:    "builtin",
		Summary: "modules, scalar types and plain attributes",
		Ops:     opDefs(),
		Attrs:   []ir.ParsableAttribute{Scalar{}},
		Default: syntax{},
	}
}

// Module holds kernels, functions and globals. A file's ops are put in one
// unless they are one already. Its name is optional.
type moduleDecl struct {
	decl.Op `traits:"Isolated,SymbolTable,MayBeNamed,SingleBlock,NoTerminator"`
	Body    decl.Region
}

// NewModule returns an empty module, and a builder that adds ops to it. The name
// may be "". Unless it is told another location, the builder gives each op the
// file and line of the Go code that built it.
func NewModule(name string) (*ir.Operation, *ir.Builder) {
	b := new(ir.Builder)
	b.LocateCallers()
	module := Module(b)
	module.SetSymbol(name)
	b.AtEnd(module.Body().Entry())
	return module.Operation, b
}

// Verify implements [ir.Verifier].
func (op ModuleOp) Verify() error {
	if len(op.Body().Params()) > 0 {
		return op.Errorf("takes no block arguments")
	}
	return nil
}
