package opgen_test

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/internal/opgen"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestGeneratedFilesAreFresh(t *testing.T) {
	for _, name := range []string{"builtin", "gpu", "ptx"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dialect, err := opgen.Load(t.Context(), "../../dialect/"+name, "")
			if err != nil {
				t.Fatal(err)
			}
			for path, render := range map[string]func() ([]byte, error){
				filepath.Join(dialect.Dir, opgen.OutputFile): dialect.Code,
				"../../docs/reference/" + name + ".md":       dialect.Reference,
			} {
				want, err := render()
				if diff := cmp.Diff(string(want), read(t, path)); err != nil || diff != "" {
					t.Errorf("%s is stale; run go generate ./dialect/...: %v\n%s", path, err, diff)
				}
			}
		})
	}
}

func TestGeneratedCodeMayBeMissingOrStale(t *testing.T) {
	t.Parallel()
	for name, old := range map[string]string{"missing": "", "stale": "package toy\nfunc MixUp() { gone( }"} {
		t.Run(name, func(t *testing.T) {
			// The copy must lie in this module, to import its packages.
			dir, err := os.MkdirTemp("testdata", "copy") //nolint:usetesting // See above.
			if err == nil {
				t.Cleanup(func() { _ = os.RemoveAll(dir) })
				err = os.CopyFS(dir, os.DirFS("testdata/toy"))
			}
			if err == nil && old != "" {
				err = os.WriteFile(filepath.Join(dir, opgen.OutputFile), []byte(old), 0o600)
			}
			if err != nil {
				t.Fatal(err)
			}
			var stderr bytes.Buffer
			page := filepath.Join(dir, "toy.md")
			if status := opgen.Run(t.Context(), []string{dir, "--doc", page}, &stderr, &stderr); status != 0 {
				t.Fatalf("status %d: %s", status, &stderr)
			}
			if output, err := exec.CommandContext(t.Context(), testtool.Need(t, "go"), "vet", "./"+dir).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			written := read(t, filepath.Join(dir, opgen.OutputFile)) + read(t, page)
			for _, want := range []string{
				`"toy.mix_up"`, "ir.Pure | ir.Commutative", `Wants: "a byte"`, "type MixUpOp struct{ PairOp }",
				"func MixUp(b *ir.Builder, first *ir.Value, second *ir.Value, typeArg builtin.IntAttr) *ir.Value",
				"func Fork(b *ir.Builder, defaultArg ir.Target, others []ir.Target, values ...*ir.Value) ForkOp",
				"func Gently() ir.NamedAttr", "ir.Count{Min: 1, Max: ir.Many}", "| `type` | attribute | `builtin.IntAttr` | how hard |",
			} {
				if !strings.Contains(written, want) {
					t.Errorf("there is no %s in\n%s", want, written)
				}
			}
		})
	}
}

func TestMistakesInDeclarations(t *testing.T) {
	t.Parallel()
	var stderr bytes.Buffer
	if status := opgen.Run(t.Context(), []string{"testdata/broken"}, &stderr, &stderr); status != 1 {
		t.Errorf("the status is %d", status)
	}
	for _, want := range []string{
		"broken.go:8:7: ir has no trait Puer; did you mean Pure?", "has no function isMissing", "One cannot follow Many",
		"Nothing is none", "field Count must be", "silentDecl needs a doc comment", "must end in Decl",
		"the tag trait means nothing here", "found accepts=isFine", "cannot be named Operation", "field Kind is undefined",
		"Gently can have no tag", "there is no op broken.quite; did you mean broken.quiet?", "must start by embedding decl.Op",
		"QuietOp.Fold must be a func() ir.Folded, to implement ir.Folder", "QuietOp.Verify needs a value receiver",
	} {
		if !strings.Contains(stderr.String(), want) {
			t.Errorf("there is no %q in\n%s", want, &stderr)
		}
	}
}

func TestAFailedRunWritesNothing(t *testing.T) {
	t.Parallel()
	reader, closed := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"--help"}, {"testdata/toy", "--doc", filepath.Join(t.TempDir(), "absent", "toy.md")}} {
		status := opgen.Run(t.Context(), args, closed, io.Discard)
		if written := os.Remove(filepath.Join("testdata/toy", opgen.OutputFile)) == nil; status != 1 || written {
			t.Errorf("%s: the status is %d; code was written: %t", args, status, written)
		}
	}
}
