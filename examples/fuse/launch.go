package main

import (
	"context"
	"time"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
)

// launch runs the kernel on arrays of one length. Closing the device frees what it allocates.
func launch(ctx context.Context, d *device.Device, compiled *gpuopt.Result, inputs [][]float32) ([]float32, time.Duration, error) {
	module, err := d.Load(ctx, diag.NewSource("fused.ptx", compiled.PTX))
	if err != nil {
		return nil, 0, err
	}
	kernel, err := module.Kernel(compiled.Kernels[0].Name)
	if err != nil {
		return nil, 0, err
	}
	n := len(inputs[0])
	out, err := device.Alloc[float32](d, n)
	if err != nil {
		return nil, 0, err
	}
	args := []device.Arg{device.Scalar(uint32(n)), out}
	for _, input := range inputs {
		buffer, err := device.Upload(d, input)
		if err != nil {
			return nil, 0, err
		}
		args = append(args, buffer)
	}
	cubes := (n + unitsPerCube - 1) / unitsPerCube
	elapsed, err := kernel.Launch(ctx, device.LaunchOptions{Grid: device.Dim{cubes}}, args...)
	if err != nil {
		return nil, 0, err
	}
	output, err := out.Read()
	return output, elapsed, err
}
