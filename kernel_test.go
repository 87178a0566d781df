package gpuopt_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
)

func TestKernelsAreDescribed(t *testing.T) {
	const text = `
	gpu.global @common [space = shared, type = !gpu.array<f64, 3>]
	gpu.global @other [space = shared, type = !gpu.array<f32, 100>]
	gpu.func @clear [type = (f64) -> (), no_inline] {
	^entry(%x: f64):
	  %at = gpu.address_of [global = @common] : !gpu.ptr<f64, shared>
	  gpu.store (%x, %at)
	}
	gpu.kernel @"my.kernel" [cube_dim = [8, 4], min_cubes = 2] {
	^entry(%x: f64, %byte: u8, %four: !gpu.vec<f16, 4>, %out: !gpu.ptr<f32, generic>):
	  %own = gpu.alloc [space = shared, type = u8]
	  gpu.store (%byte, %own)
	  gpu.call (%x) [callee = @clear]
	}
	gpu.kernel @dynamic [max_units = 96] {
	^entry(%x: f32):
	  %at = gpu.dynamic_shared : !gpu.ptr<f32, shared>
	  gpu.store (%x, %at)
	}`
	want := []gpuopt.Kernel{{
		Name: "my_kernel", Symbol: "my.kernel", SharedBytes: 32, CubeDim: gpu.Dim3{8, 4, 1}, MaxUnits: 32, MinCubes: 2,
		Params: []gpuopt.Param{
			{Name: "x", Type: builtin.F64, Size: 8, Align: 8},
			{Name: "byte", Type: builtin.U8, Size: 1, Align: 1},
			{Name: "four", Type: gpu.Vec(builtin.F16, 4), Size: 8, Align: 8},
			{Name: "out", Type: gpu.Ptr(builtin.F32, gpu.SpaceGeneric), Size: 8, Align: 8},
		},
	}, {
		Name: "dynamic", Symbol: "dynamic", DynamicShared: true, MaxUnits: 96,
		Params: []gpuopt.Param{{Name: "x", Type: builtin.F32, Size: 4, Align: 4}},
	}}
	for _, level := range []gpuopt.Level{gpuopt.O0, gpuopt.O2} {
		result, err := gpuopt.Compile(t.Context(), diag.NewSource("kernels.mlir", text), gpuopt.Options{Level: level})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, result.Kernels); diff != "" {
			t.Errorf("-want +got:\n%s", diff)
		}
	}
}
