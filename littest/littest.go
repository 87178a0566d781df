// Package littest runs tests in the format of LLVM's lit from a Go test, with
// neither LLVM nor Unix tools installed.
//
// A test is a text file whose comments say how to run it and what to expect:
//
//	// RUN: toy-opt %s --cse | FileCheck %s
//
//	// CHECK:     toy.constant
//	// CHECK-NOT: toy.constant
//
// One call to [Run] makes a subtest of each such file in a directory.
//
// # RUN lines
//
// Each RUN line is a shell command, and must succeed. A pipeline fails if any
// of its commands does. A trailing backslash continues on the next RUN line.
// %s is the test file, %S and %p its directory, %t a temporary path, and %% a
// percent sign.
//
// A command is looked up in the shell (echo, printf, cd), then in
// [Options.Commands], then among those built in (FileCheck, not, count, diff,
// cat, rm, mkdir), and last on PATH.
//
// # Conditions
//
// REQUIRES, UNSUPPORTED and XFAIL lines hold lists of expressions over
// [Options.Features], with !, &&, || and parentheses. A test is skipped unless
// all that it REQUIRES is true, and if anything UNSUPPORTED is. If anything
// under XFAIL is true, or is *, the test must fail.
//
// A suite can pass under LLVM's own lit and FileCheck too. Those of their
// features that this package lacks are errors, not ignored.
package littest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/diag"
)

// A Command is a program that runs inside the test's process. It gets its
// arguments without its own name, and returns its exit status. It is called
// from several goroutines at once. A panic fails the test, even under not.
//
// It shares the process's working directory and environment, so tests give it
// absolute paths, such as %s and %t. Calling it after a cd is an error.
type Command = func(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int

// Options describe a suite. The zero Options run tests that need only the
// built-in commands and those on PATH.
type Options struct {
	// Commands holds the programs under test, by the name that RUN lines use.
	Commands map[string]Command

	// Features lists the names that are true in REQUIRES, UNSUPPORTED and XFAIL.
	Features []string

	// Substitutions maps a word that starts with a percent sign, such as
	// "%{emit}", to the shell text that replaces it in RUN lines. That text may
	// use %s and the other standard substitutions, but none from this map.
	Substitutions map[string]string

	// Suffixes says how the names of test files end. By default, ".mlir" and ".ptx".
	Suffixes []string

	// FailOnSkip fails a test that REQUIRES or UNSUPPORTED would skip. It is for
	// CI, where a skip means that a tool was not installed.
	FailOnSkip bool
}

// ErrSkipped is wrapped by the error of [RunFile] for a test that its REQUIRES
// or UNSUPPORTED lines rule out.
var ErrSkipped = errors.New("skipped")

// Run runs each test file under dir as a parallel subtest, named by its path
// below dir. It passes over directories named Inputs, which hold what tests
// read. Finding no test is a failure.
func Run(t *testing.T, dir string, options Options) {
	t.Helper()
	names, err := discover(dir, options.Suffixes)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			err := RunFile(t.Context(), filepath.Join(dir, name), options)
			if errors.Is(err, ErrSkipped) {
				t.Skip(err)
			}
			if err != nil {
				t.Errorf("\n%v", err)
			}
		})
	}
}

// discover returns the slash-separated paths of the tests below dir.
func discover(dir string, suffixes []string) (names []string, err error) {
	if len(suffixes) == 0 {
		suffixes = []string{".mlir", ".ptx"}
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("finding tests in %s: %w", dir, err)
		}
		passedOver := name != "." && (entry.Name() == "Inputs" || strings.HasPrefix(entry.Name(), "."))
		switch {
		case passedOver && entry.IsDir():
			return fs.SkipDir
		case passedOver || entry.IsDir():
		case slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) }):
			names = append(names, name)
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("no file in %s ends with %s", dir, strings.Join(suffixes, " or "))
	}
	return names, err
}

// RunFile runs one test and returns its verdict: nil if it passed or failed as
// its XFAIL line expects, an error that wraps [ErrSkipped] if it did not apply,
// and otherwise an error that shows the failed command and what it printed.
func RunFile(ctx context.Context, path string, options Options) (err error) {
	if path, err = filepath.Abs(path); err != nil {
		return err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	test, err := parseScript(diag.NewSource(path, string(content)), options.Features)
	if err != nil {
		return err
	}
	if test.skip != "" && options.FailOnSkip {
		return fmt.Errorf("%s: may not be skipped, but %s", path, test.skip)
	} else if test.skip != "" {
		return fmt.Errorf("%w: %s", ErrSkipped, test.skip)
	}

	scratch, err := os.MkdirTemp("", "littest")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	jobs, err := expand(test.runs, options.Substitutions, path, scratch)
	if err != nil {
		return err
	}
	failure := execute(ctx, jobs, options.Commands, scratch)
	switch {
	case !test.mustFail || ctx.Err() != nil:
		return failure
	case failure == nil:
		return fmt.Errorf("%s: passed, but XFAIL expects it to fail", path)
	}
	return nil
}
