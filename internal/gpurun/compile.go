package gpurun

import (
	"context"
	"fmt"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
)

// compile turns IR into PTX for a device.
func (r *run) compile(_ context.Context, source *diag.Source, _ *device.Device) (*diag.Source, error) {
	return nil, fmt.Errorf("%s is not PTX, and this build has no compiler for IR", source.Name())
}
