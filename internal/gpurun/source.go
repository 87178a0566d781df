package gpurun

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
)

// maxSourceBytes bounds the input, which could be an endless stream.
const maxSourceBytes = 256 << 20

var versionLine = regexp.MustCompile(`(?m)^\s*\.version\s`)

// readPTX returns the input as PTX. IR is compiled, and so is PTX if a flag says how.
func (r *run) readPTX(ctx context.Context, d *device.Device) (*diag.Source, error) {
	source, err := r.readSource()
	switch {
	case err != nil:
		return nil, err
	case filepath.Ext(r.file) != ".ptx" && !versionLine.MatchString(source.Text()):
		return r.compile(ctx, source, gpuopt.Parse, cmp.Or(r.target, d.Target()))
	case r.level != "" || r.target != 0:
		return r.compile(ctx, source, liftPTX, r.target)
	}
	return source, nil
}

func (r *run) readSource() (*diag.Source, error) {
	name, reader := "<stdin>", r.stdin
	if r.file != "-" {
		file, err := os.Open(r.file)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // It was only read.
		name, reader = r.file, file
	}
	text, err := io.ReadAll(io.LimitReader(reader, maxSourceBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxSourceBytes {
		return nil, fmt.Errorf("%s is too long; expected at most %d MiB", name, maxSourceBytes>>20)
	}
	return diag.NewSource(name, string(text)), nil
}
