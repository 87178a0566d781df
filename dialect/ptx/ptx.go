// Package ptx is the dialect of NVIDIA's PTX, in SSA form.
//
// There is an op for each opcode, from ptx.abs to ptx.xor, checked against the
// same table of forms as PTX text. Such an op takes and gives builtin scalars
// or untyped bits, so it can also stand inside a gpu.kernel, where it is this
// compiler's inline assembly. The other ops are PTX's branches and declarations.
//
// Build an instruction with [Instruction], from a [Form], and recognize one as
// an [InstructionOp]. Its [Layout] says where its values stand among PTX's
// operands. Declarations are built from, and give back, the syntax tree of
// package ptxasm: see [BuildFunction] and [Var]. A module records its target
// and version in a [Header].
package ptx

import (
	"strings"

	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

//go:generate go run ../../cmd/gpu-gen --doc=../../docs/reference/ptx.md

// Dialect returns the ptx dialect.
func Dialect() *ir.Dialect {
	ops := opDefs()
	for opcode := range isa.Opcodes() {
		if def := Def(opcode); def != nil {
			ops = append(ops, def)
		}
	}
	return &ir.Dialect{
		Name:    "ptx",
		Summary: "NVIDIA's PTX, in SSA form",
		Ops:     ops,
		Types:   []ir.ParsableType{B8, B16, B32, B64, B128, CarryType{}},
		Attrs: []ir.ParsableAttribute{
			Modifiers(""), DataTypes(""), Layout(""), Initializer(""), Word(""), TargetAttr(0), VersionAttr(0),
		},
	}
}

// commonOps builds the ops that passes need of any dialect.
type commonOps struct{}

func (commonOps) BuildJump(b *ir.Builder, target ir.Target) { Bra(b, target) }

// Owns reports whether op is of this dialect.
func Owns(op *ir.Operation) bool { return strings.HasPrefix(op.Name(), namePrefix) }
