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

const newFileMode = 0o666

// A File is a path and what it is to hold.
type File struct {
	Path string
	Data []byte
}

// Write replaces the file at path with data. If it fails, the file is as it was.
// A link is followed, and a device or a pipe is written in place.
func Write(path string, data []byte) error { return WriteAll(File{path, data}) }

// WriteAll is [Write] for several files. It replaces none until all are written.
func WriteAll(files ...File) error {
	drafts := make([]draft, len(files))
	defer func() {
		for _, d := range drafts {
			if d.temporary != "" {
				_ = os.Remove(d.temporary) // The first error is the one to report.
			}
		}
	}()
	for _, step := range []func(*draft, File) error{(*draft).write, (*draft).replace} {
		for i, file := range files {
			err := step(&drafts[i], file)
			if pathError, ok := errors.AsType[*fs.PathError](err); ok {
				err = pathError.Err // The temporary file's name would only confuse.
			}
			if err != nil {
				return fmt.Errorf("cannot write %s: %w", file.Path, err)
			}
		}
	}
	return nil
}

// A draft is a temporary file beside the one that it is to replace.
type draft struct{ temporary, final string }

func (d *draft) write(file File) error {
	d.final = file.Path
	old, err := os.Stat(file.Path)
	if err == nil {
		if !old.Mode().IsRegular() {
			return os.WriteFile(file.Path, file.Data, newFileMode)
		}
		if d.final, err = filepath.EvalSymlinks(file.Path); err != nil {
			return err
		}
	}
	d.temporary = filepath.Join(filepath.Dir(d.final), ".gpuopt-"+rand.Text())
	if err := os.WriteFile(d.temporary, file.Data, newFileMode); err != nil || old == nil {
		return err
	}
	return os.Chmod(d.temporary, old.Mode().Perm())
}

func (d *draft) replace(File) (err error) {
	if d.temporary != "" {
		if err = os.Rename(d.temporary, d.final); err == nil {
			d.temporary = ""
		}
	}
	return err
}
