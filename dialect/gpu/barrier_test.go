package gpu_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// TestBarrierOpCodes builds the op for each code, in their order.
func TestBarrierOpCodes(t *testing.T) {
	module, b := builtin.NewModule("")
	params := []ir.Type{
		gpu.Ptr(builtin.F32, gpu.SpaceGlobal),
		gpu.TensorMapType{Elem: builtin.F32, Rank: 1},
		gpu.TensorMapType{Elem: builtin.F32, Rank: 3, Im2col: true},
	}
	var barrier *ir.Value
	gpu.Kernel(b, "k", params, func(params []*ir.Value) {
		barrier = gpu.Alloc(b, gpu.SpaceShared, builtin.TypeAttr{Type: gpu.BarrierType{Level: gpu.BarrierLevelCube}})
		tile := gpu.DynamicShared(b, gpu.Ptr(builtin.F32, gpu.SpaceShared))
		n := gpu.Int(b, builtin.I32, 4)
		gpu.BarrierInit(b, barrier, n)
		gpu.MemCopyAsync(b, barrier, params[0], tile, n)
		gpu.TmaLoad(b, barrier, params[1], tile, n)
		gpu.TmaLoadIm2col(b, barrier, params[2], tile, []*ir.Value{n, n, n}, []*ir.Value{gpu.Int(b, builtin.U16, 1)})
		token := gpu.BarrierArrive(b, barrier)
		gpu.BarrierArriveTx(b, barrier, n, n)
		gpu.BarrierExpectTx(b, barrier, n)
		gpu.BarrierWait(b, barrier, token)
		gpu.BarrierArriveAndWait(b, barrier)
	})
	if err := ir.Verify(module); err != nil {
		t.Fatal(err)
	}
	var got, want []gpu.BarrierOpCode
	for op := range module.Walk() {
		if coder, ok := op.Handle().(gpu.BarrierCoder); ok && coder.Barrier() == barrier {
			got = append(got, coder.OpCode())
		}
	}
	for code := gpu.BarrierOpInit; code <= gpu.BarrierOpArriveAndWait; code++ {
		want = append(want, code)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the codes differ (-want +got):\n%s", diff)
	}
}
