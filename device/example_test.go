package device_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
)

const scalePTX = `
.version 7.0
.target sm_75
.address_size 64

.entry scale(.param .f32 factor, .param .u64 data) {
  .reg .b32 %i, %x, %factor;
  .reg .b64 %p;
  ld.param.f32 %factor, [factor];
  ld.param.u64 %p, [data];
  mov.u32 %i, %tid.x;
  mad.wide.u32 %p, %i, 4, %p;
  ld.global.f32 %x, [%p];
  mul.f32 %x, %x, %factor;
  st.global.f32 [%p], %x;
  ret;
}`

// scale works on either kind of device.
func scale(ctx context.Context, d *device.Device, factor float32, values []float32) ([]float32, error) {
	module, err := d.Load(ctx, diag.NewSource("scale.ptx", scalePTX))
	if err != nil {
		return nil, err
	}
	kernel, err := module.Kernel("scale")
	if err != nil {
		return nil, err
	}
	data, err := device.Upload(d, values)
	if err != nil {
		return nil, err
	}
	config := device.LaunchOptions{Block: device.Dim{len(values)}}
	if _, err := kernel.Launch(ctx, config, device.Scalar(factor), data); err != nil {
		return nil, err
	}
	return data.Read()
}

func Example() {
	d, err := sim.Open(sim.Options{}) // or cuda.Open(cuda.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scale(context.Background(), d, 2.5, []float32{1, 2, 3, 4}))
	fmt.Println(d.Close())
	// Output:
	// [2.5 5 7.5 10] <nil>
	// <nil>
}
