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
// A link is followed. A device, a pipe or standard output is written in place.
func Write(path string, data []byte) error { return WriteAll(File{path, data}) }

// WriteAll is [Write] for several files. It replaces none until all are written.
func WriteAll(files ...File) error { return takeSteps(files, (*draft).write, (*draft).replace) }

// Probe finds a file that cannot be written before a long run does. It changes nothing.
func Probe(path string) error {
	return takeSteps([]File{{Path: path}}, func(d *draft, file File) error {
		if old, err := os.Stat(path); err == nil && isStream(old) {
			return nil // To open and close a pipe would end its reader.
		}
		return d.write(file)
	})
}

// takeSteps takes each step for all files before the next, and leaves no draft behind.
func takeSteps(files []File, steps ...func(*draft, File) error) error {
	drafts := make([]draft, len(files))
	defer func() {
		for _, d := range drafts {
			if d.temporary != "" {
				_ = os.Remove(d.temporary) // The first error is the one to report.
			}
		}
	}()
	for _, step := range steps {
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

func isStream(file fs.FileInfo) bool {
	return isStdout(file) || !file.Mode().IsRegular() && !file.IsDir()
}

func isStdout(file fs.FileInfo) bool {
	stdout, err := os.Stdout.Stat()
	return err == nil && os.SameFile(file, stdout)
}

// endOfLinks returns the path of the missing file that path leads to.
func endOfLinks(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		target = beside(path, target)
	}
	return endOfLinks(target)
}

// beside does not clean its result, because ".." after a link is not the folder before it.
func beside(path, name string) string {
	dir, _ := filepath.Split(path)
	return dir + name
}

// A draft is a temporary file beside the one that it is to replace.
type draft struct{ temporary, final string }

func (d *draft) write(file File) error {
	old, err := os.Stat(file.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		d.final = endOfLinks(file.Path)
	case err != nil:
		return err
	case isStdout(old): // Whoever opened it would not see a new file, and may be appending.
		_, err = os.Stdout.Write(file.Data)
		return err
	case !old.Mode().IsRegular():
		return os.WriteFile(file.Path, file.Data, newFileMode)
	default:
		if d.final, err = filepath.EvalSymlinks(file.Path); err != nil {
			return err
		}
	}
	d.temporary = beside(d.final, ".gpuopt-"+rand.Text())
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
