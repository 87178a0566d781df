package gpuopt_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// This builds y = a*x + y, compiles it, and runs it on the simulator.
func Example() {
	ctx := context.Background()

	module, b := builtin.NewModule("blas")
	floats := gpu.Ptr(builtin.F32, gpu.SpaceGlobal)
	gpu.Kernel(b, "saxpy", func() {
		n := gpu.Param(b, "n", builtin.U32)
		a := gpu.Param(b, "a", builtin.F32)
		x := gpu.Param(b, "x", floats).With(gpu.Restrict(), gpu.Readonly())
		y := gpu.Param(b, "y", floats).With(gpu.Restrict())

		i := gpu.Builtin(b, gpu.PositionAbsolutePosX)
		gpu.If(b, gpu.Lt(b, i, n), func() {
			sum := gpu.Fma(b, a, gpu.Load(b, x, i), gpu.Load(b, y, i))
			gpu.Store(b, sum, y, i)
		})
	})
	result, err := gpuopt.CompileModule(ctx, module, gpuopt.Options{})
	if err != nil {
		log.Fatal(err)
	}

	d := must(sim.Open(sim.Options{})) // or cuda.Open(cuda.Options{})
	loaded := must(d.Load(ctx, diag.NewSource("blas.ptx", result.PTX)))
	saxpy := must(loaded.Kernel("saxpy"))
	x := must(device.Upload(d, []float32{1, 2, 3}))
	y := must(device.Upload(d, []float32{10, 20, 30}))
	config := device.LaunchOptions{Grid: device.Dim{1}, Block: device.Dim{32}}
	must(saxpy.Launch(ctx, config, device.Scalar[uint32](3), device.Scalar[float32](2.5), x, y))
	fmt.Println(must(y.Read()), d.Close())
	// Output: [12.5 25 37.5] <nil>
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A loop's body gets the values that it carries, and returns them for the next turn.
func ExampleCompileModule_loop() {
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "total", func() {
		n := gpu.Param(b, "n", builtin.I32)
		data := gpu.Param(b, "data", gpu.Ptr(builtin.F64, gpu.SpaceGlobal))

		zero, one := gpu.Int(b, builtin.I32, 0), gpu.Int(b, builtin.I32, 1)
		start := []*ir.Value{gpu.Float(b, builtin.F64, 0)}
		loop := gpu.For(b, zero, n, one, start, func(i *ir.Value, sum []*ir.Value) []*ir.Value {
			return []*ir.Value{gpu.Add(b, sum[0], gpu.Load(b, data, i))}
		})
		loop.SetUnroll(4)
		gpu.Store(b, loop.Result(0), data)
	}).SetCubeDim(gpu.Dim3{1, 1, 1})

	result := must(gpuopt.CompileModule(context.Background(), module, gpuopt.Options{}))
	for _, kernel := range result.Kernels {
		fmt.Println(kernel.Name, "takes a cube of", kernel.CubeDim)
		for _, param := range kernel.Params {
			fmt.Printf("%s: %s, %d bytes\n", param.Name, ir.TypeString(param.Type), param.Size)
		}
	}
	// Output:
	// total takes a cube of [1 1 1]
	// n: i32, 4 bytes
	// data: !gpu.ptr<f64, global>, 8 bytes
}

// Building never fails. The compile reports each mistake, at the line of Go that made it.
func ExampleCompileModule_mistakes() {
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "wrong", func() {
		n := gpu.Param(b, "n", builtin.I32)
		gpu.Add(b, n, gpu.Float(b, builtin.F32, 1))
		gpu.Load(b, n)
	})
	_, err := gpuopt.CompileModule(context.Background(), module, gpuopt.Options{})
	if mistakes, ok := errors.AsType[diag.List](err); ok {
		for _, mistake := range mistakes {
			fmt.Printf("%s:%d: %s\n", filepath.Base(mistake.Position.File), mistake.Position.Line, mistake.Message)
		}
	}
	// Output:
	// example_test.go:94: gpu.add needs rhs to have the type of lhs, i32, but it is f32
	// example_test.go:95: gpu.load needs ptr to be a pointer, but it is i32
}
