package main

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

const unitsPerCube = 256

// kernel builds fused(n, out, arrays...), in which each unit computes one element.
// Every array is read once, and what lies between the steps stays in registers.
func (e *expression) kernel() *ir.Operation {
	module, b := builtin.NewModule("")
	floats := gpu.Ptr(builtin.F32, gpu.SpaceGlobal)
	gpu.Kernel(b, "fused", func() {
		n := gpu.Param(b, "n", builtin.U32)
		out := gpu.Param(b, "out", floats).With(gpu.Restrict())
		i := gpu.Builtin(b, gpu.PositionAbsolutePosX).SetName("i")
		gpu.If(b, gpu.Lt(b, i, n), func() {
			values := make([]*ir.Value, len(e.steps))
			for k, s := range e.steps {
				b.SetLocation(ir.LocationAt(s.pos)) // An error then points into the expression.
				switch {
				case s.operation != nil:
					values[k] = s.operation.build(b, pick(values, s.args))
				case s.array != "":
					array := gpu.Param(b, s.array, floats).With(gpu.Restrict(), gpu.Readonly())
					values[k] = gpu.Load(b, array, i)
				default:
					values[k] = gpu.Float(b, builtin.F32, s.number)
				}
			}
			gpu.Store(b, values[len(values)-1], out, i)
		})
	}).SetCubeDim(gpu.Dim3{unitsPerCube, 1, 1})
	return module
}

// pick returns the elements at those indices.
func pick[T any](elements []T, indices []int) []T {
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = elements[index]
	}
	return picked
}
