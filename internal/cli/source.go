package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
)

// ReadSource reads a file, or stdin for "-". Either may be an endless stream, so
// more than limit bytes are an error.
func ReadSource(path string, stdin io.Reader, limit int64) (*diag.Source, error) {
	name, in, size := "<stdin>", stdin, int64(0)
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // It was only read.
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
		name, in = path, file
	}
	var text strings.Builder
	if size <= limit {
		text.Grow(int(size))
		var err error
		if size, err = io.Copy(&text, io.LimitReader(in, limit+1)); err != nil {
			return nil, err
		}
	}
	if size > limit {
		return nil, fmt.Errorf("%s is too long; expected at most %d MiB", name, limit>>20)
	}
	return diag.NewSource(name, text.String()), nil
}
