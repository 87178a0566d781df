package toy_test

import (
	"context"
	"fmt"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"testing"

	"example.com/toy"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/transform"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// launch runs a kernel whose last parameter is points, with a unit for each pair of them.
func launch(ctx context.Context, compiled *gpuopt.Result, points []float32, scalars ...device.Arg) []float32 {
	d := must(sim.Open(sim.Options{Sanitize: true}))
	defer func() { must(0, d.Close()) }()
	kernel := must(must(d.Load(ctx, diag.NewSource("toy.ptx", compiled.PTX))).Kernel(""))
	buffer := must(device.Upload(d, points))
	must(kernel.Launch(ctx, device.LaunchOptions{Block: device.Dim{len(points) / 2}}, append(scalars, buffer)...))
	return must(buffer.Read())
}

func TestOrbit(t *testing.T) {
	const c, turns = -0.4 + 0.3i, 3
	var points []float32
	for i := range 128 {
		points = append(points, float32(0.7*math.Sin(float64(i*i))))
	}
	source := diag.NewSource("orbit.mlir", string(must(os.ReadFile("testdata/orbit.mlir"))))
	options := gpuopt.Options{
		Dialects: []*ir.Dialect{toy.Dialect()},
		Passes:   []pass.Pass{toy.ToGPU()},
	}
	unoptimized, optimizedFirst := options, options
	unoptimized.Level = gpuopt.O0
	optimizedFirst.Passes = []pass.Pass{transform.Inline(transform.InlineOptions{}), transform.Canonicalize(), transform.CSE(), transform.DCE(), toy.ToGPU()}

	for name, options := range map[string]gpuopt.Options{"plain": options, "unoptimized": unoptimized, "optimized first": optimizedFirst} {
		compiled, err := gpuopt.Compile(t.Context(), source, options)
		if err != nil {
			t.Fatal(err)
		}
		got := launch(t.Context(), compiled, points, device.Scalar[float32](real(c)), device.Scalar[float32](imag(c)), device.Scalar[uint32](turns))
		for i := 0; i < len(points); i += 2 {
			z := complex128(complex(points[i], points[i+1]))
			for range turns {
				z = z*z + c
			}
			z *= 0.6 + 0.8i
			want := complex(real(z), math.Abs(imag(z)))
			if end := complex128(complex(got[i], got[i+1])); !(cmplx.Abs(end-want) <= 1e-5*(1+cmplx.Abs(want))) {
				t.Fatalf("%s: point %d ends at %v, want %v", name, i/2, end, want)
			}
		}
	}
}

// The generated builders mix with those of the gpu dialect.
func Example() {
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "square", func() {
		parts := gpu.Param(b, "parts", gpu.Ptr(builtin.F32, gpu.SpaceGlobal))
		one := gpu.Int(b, builtin.I32, 1)
		z := toy.Make(b, gpu.Load(b, parts), gpu.Load(b, parts, one))
		squared := toy.Mul(b, z, z)
		gpu.Store(b, toy.Real(b, squared), parts)
		gpu.Store(b, toy.Imag(b, squared), parts, one)
	})
	ctx := context.Background()
	compiled := must(gpuopt.CompileModule(ctx, module, gpuopt.Options{Passes: []pass.Pass{toy.ToGPU()}}))
	fmt.Println(launch(ctx, compiled, []float32{3, 2}))
	// Output: [5 12]
}

func TestAMistakeIsReportedWhereItWasMade(t *testing.T) {
	module, b := builtin.NewModule("")
	gpu.Kernel(b, "k", func() { toy.Real(b, toy.Constant(b, toy.NumberAttr{})) })
	if errs := diag.ListOf(ir.Verify(module)); len(errs) == 0 || filepath.Base(errs[0].Position.File) != "run_test.go" {
		t.Errorf("got %v", errs)
	}
}
