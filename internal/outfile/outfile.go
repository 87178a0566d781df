// Package outfile writes a command's output files whole or not at all.
package outfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data. If it fails, the file is as it was.
// A link is followed, and a device or a pipe is written in place.
func Write(path string, data []byte) error {
	err := write(path, data)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err // The temporary file's name would only confuse.
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path string, data []byte) error {
	const newFileMode = 0o666
	old, err := os.Stat(path)
	if err == nil {
		if !old.Mode().IsRegular() {
			return os.WriteFile(path, data, newFileMode)
		}
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	temporary := filepath.Join(filepath.Dir(path), ".gpuopt-"+rand.Text())
	err = os.WriteFile(temporary, data, newFileMode)
	if err == nil && old != nil {
		err = os.Chmod(temporary, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // The first error is the one to report.
	}
	return err
}
