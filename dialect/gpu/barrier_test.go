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
	var barrier *ir.Value
	gpu.Kernel(b, "k", func() {
		data := gpu.Param(b, "data", gpu.Ptr(builtin.F32, gpu.SpaceGlobal))
		row := gpu.Param(b, "row", gpu.TensorMapType{Elem: builtin.F32, Rank: 1})
		image := gpu.Param(b, "image", gpu.TensorMapType{Elem: builtin.F32, Rank: 3, Im2col: true})
		barrier = gpu.Alloc(b, gpu.SpaceShared, gpu.BarrierType{Level: gpu.BarrierLevelCube})
		tile := gpu.DynamicShared(b, gpu.Ptr(builtin.F32, gpu.SpaceShared))
		n := gpu.Int(b, builtin.I32, 4)
		gpu.BarrierInit(b, barrier, n)
		gpu.MemCopyAsync(b, barrier, data, tile, n)
		gpu.TmaLoad(b, barrier, row, tile, n)
		gpu.TmaLoadIm2col(b, barrier, image, tile, []*ir.Value{n, n, n}, []*ir.Value{gpu.Int(b, builtin.U16, 1)})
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
		if coder, ok := op.Handle().(gpu.BarrierOperation); ok && coder.Barrier() == barrier {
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
