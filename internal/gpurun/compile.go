package gpurun

import (
	"cmp"
	"context"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/cli"
)

// compile turns IR into PTX for a device. Its line information lets a fault name the IR's line.
func (r *run) compile(ctx context.Context, source *diag.Source, d *device.Device) (*diag.Source, error) {
	options := gpuopt.Options{Target: cmp.Or(r.target, d.Target()), LineInfo: true}
	if r.level == "O0" {
		options.Level = gpuopt.O0
	}
	result, err := gpuopt.Compile(ctx, source, options)
	if err != nil {
		return nil, err
	}
	cli.Report(r.stderr, "gpu-run", result.Warnings)
	return diag.NewSource(source.Name()+".ptx", result.PTX), nil
}
