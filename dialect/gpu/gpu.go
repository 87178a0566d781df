// Package gpu is the dialect that kernels are written in.
//
// Its words are CubeCL's. A unit is a CUDA thread, a plane is a warp of 32
// units, and a cube is a block.
//
// Signedness is in the type, so there is one gpu.div and one gpu.lt. Integers
// wrap. Floats are IEEE 754 with subnormals, rounded to nearest; which NaN an
// op gives is unspecified. Arithmetic, comparisons and casts work on vectors
// too, lane by lane.
package gpu

import (
	"github.com/gpuopt/gpuopt/ir"
)

//go:generate go run ../../cmd/gpu-gen --doc=../../docs/reference/gpu.md

// Dialect returns the gpu dialect.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Name:    "gpu",
		Summary: "kernels, independent of the machine",
		Ops:     opDefs(),
		Types: []ir.ParsableType{
			PtrType{}, VecType{}, ArrayType{}, BarrierType{}, TokenType{}, TensorMapType{}, FragmentType{},
		},
		Attrs: []ir.ParsableAttribute{
			AddressSpace(0), DenseAttr{}, Dim3{}, Position(0), SyncScopeAttr(0), Unroll(0),
			MatrixLayout(0), MemoryOrder(0), MemoryScope(0), Reduction(0),
		},
	}
}

// commonOps builds the ops that passes need of any dialect.
type commonOps struct{}

func (commonOps) BuildConstant(b *ir.Builder, value ir.Attribute, _ ir.Type) *ir.Value {
	return Constant(b, value)
}

func (commonOps) BuildJump(b *ir.Builder, target ir.Target) { Br(b, target) }
