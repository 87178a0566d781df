package gpurun

import (
	"cmp"
	"context"
	"path/filepath"
	"regexp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/ir"
)

// maxSourceBytes bounds the input, which could be an endless stream.
const maxSourceBytes = 256 << 20

var versionLine = regexp.MustCompile(`(?m)^\s*\.version\s`)

// readPTX returns the input as PTX. IR is compiled, and so is PTX if a flag says how.
func (r *run) readPTX(ctx context.Context, d *device.Device) (*diag.Source, error) {
	source, err := cli.ReadSource(r.file, r.stdin, maxSourceBytes)
	switch {
	case err != nil:
		return nil, err
	case r.fromMLIR:
		return r.compile(ctx, source, r.importMLIR, cmp.Or(r.target, d.Target()))
	case filepath.Ext(r.file) != ".ptx" && !versionLine.MatchString(source.Text()):
		return r.compile(ctx, source, parseIR, cmp.Or(r.target, d.Target()))
	case r.level != "" || r.target != 0:
		return r.compile(ctx, source, liftPTX, r.target)
	}
	return source, nil
}

func parseIR(source *diag.Source) (*ir.Operation, error) { return gpuopt.Parse(source) }
