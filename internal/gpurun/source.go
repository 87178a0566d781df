package gpurun

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
)

// maxSourceBytes bounds the input, which could be an endless stream.
const maxSourceBytes = 256 << 20

var versionLine = regexp.MustCompile(`(?m)^\s*\.version\s`)

// readPTX returns the input as PTX, compiling it if it is IR.
func (r *run) readPTX(ctx context.Context, d *device.Device) (*diag.Source, error) {
	source, err := r.readSource()
	if err != nil {
		return nil, err
	}
	if filepath.Ext(r.file) != ".ptx" && !versionLine.MatchString(source.Text()) {
		return r.compile(ctx, source, d)
	}
	if r.level != "" || r.target != 0 {
		fmt.Fprintf(r.stderr, "%s: warning: %s is PTX, which runs as it is; -O and --target apply to IR\n", command, source.Name())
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
