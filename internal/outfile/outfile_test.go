package outfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteReplacesTheTargetOfALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := os.WriteFile(target, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if err := Write(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(target); string(got) != "new" {
		t.Errorf("the target holds %q", got)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWriteNamesTheFileThatWasAskedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "out.ptx")
	err := Write(path, nil)
	if err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".gpuopt-") {
		t.Errorf("got %v", err)
	}
}

func TestWriteAllReplacesNoneIfOneFails(t *testing.T) {
	dir := t.TempDir()
	first := filepath.Join(dir, "first")
	if err := os.WriteFile(first, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := WriteAll(File{first, []byte("new")}, File{filepath.Join(dir, "missing", "second"), nil})
	got, _ := os.ReadFile(first)
	if entries, _ := os.ReadDir(dir); err == nil || string(got) != "old" || len(entries) != 1 {
		t.Errorf("got %v, with %q in the first file and %v in the folder", err, got, entries)
	}
}

func TestWriteFollowsLinksToAMissingFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Mkdir("dir", 0o700), os.Symlink("../second", "dir/first"), os.Symlink("target", "second"), os.Symlink("loop", "loop")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	err := Write("dir/first", []byte("new"))
	if got, _ := os.ReadFile("target"); err != nil || string(got) != "new" {
		t.Errorf("got %v, and the target holds %q", err, got)
	}
	if Write("loop", nil) == nil {
		t.Error("a link to itself was replaced")
	}
}

func TestWriteAddsToStandardOutput(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = log
	err = errors.Join(Write(log.Name(), []byte("one ")), Probe(log.Name()), Write(log.Name(), []byte("two")), log.Close())
	os.Stdout = stdout
	if got, _ := os.ReadFile(log.Name()); err != nil || string(got) != "one two" {
		t.Errorf("got %v, and the file holds %q", err, got)
	}
}

func TestProbeChangesNothing(t *testing.T) {
	dir := t.TempDir()
	for path, writable := range map[string]bool{filepath.Join(dir, "new"): true, os.DevNull: true, dir: false, filepath.Join(dir, "missing", "new"): false} {
		err := Probe(path)
		if entries, _ := os.ReadDir(dir); (err == nil) != writable || len(entries) != 0 {
			t.Errorf("%s gave %v, and left %v", path, err, entries)
		}
	}
}
