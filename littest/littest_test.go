package littest_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/littest"
)

var options = littest.Options{
	Commands: map[string]littest.Command{
		"upper": func(_ context.Context, _ []string, stdin io.Reader, stdout, _ io.Writer) int {
			data, err := io.ReadAll(stdin)
			if err != nil {
				return 1
			}
			fmt.Fprintf(stdout, "%s", bytes.ToUpper(data))
			return 0
		},
		"status": func(_ context.Context, args []string, _ io.Reader, _, stderr io.Writer) int {
			fmt.Fprintln(stderr, "leaving with", args[0])
			status, _ := strconv.Atoi(args[0])
			return status
		},
		"crash": func(context.Context, []string, io.Reader, io.Writer, io.Writer) int { panic("boom") },
	},
	Features:      []string{"fast"},
	Substitutions: map[string]string{"%{shout}": "upper | FileCheck %s"},
}

func TestSuite(t *testing.T) {
	t.Setenv("PATH", "") // It needs no program but this one.
	for _, name := range []string{"pipes.mlir", "conditions.mlir", "nested/files.ptx"} {
		if err := littest.RunFile(t.Context(), filepath.Join("testdata", "suite", name), options); err != nil {
			t.Error(err)
		}
	}
}

func TestSuiteUnderLLVM(t *testing.T) {
	t.Parallel()
	testtool.Need(t, "FileCheck")
	lit := exec.CommandContext(t.Context(), testtool.Need(t, "lit"), "-v", "-j1", "-Dscratch="+t.TempDir(), "testdata/suite")
	if out, err := lit.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// write makes files in a new directory, whose name would trip a shell.
func write(t *testing.T, files map[string]string) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "it's (a) $dir")
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// verdict returns "passed", or the error of a test with its directory left out.
func verdict(t *testing.T, script string, options littest.Options) string {
	t.Helper()
	dir := write(t, map[string]string{"t.mlir": script})
	if err := littest.RunFile(t.Context(), filepath.Join(dir, "t.mlir"), options); err != nil {
		return strings.NewReplacer(dir+string(filepath.Separator), "", filepath.ToSlash(dir)+"/", "").Replace(err.Error())
	}
	return "passed"
}

func TestVerdicts(t *testing.T) {
	tests := []struct{ name, script, want string }{
		{"paths stay one word", `RUN: cat %s "%s" '%s' %S/t.mlir | count 4` + "\n", "^passed$"},
		{"BOM and CRLF", "\uFEFFRUN: echo a \\\r\nRUN: | FileCheck %s\r\nCHECK: a{{$}}\r\n", "^passed$"},
		{"percent", "RUN: echo %%s %%{x} | FileCheck %s\nCHECK: %s %{x}", "^passed$"},
		{"no input", "RUN: upper | count 0", "^passed$"},
		{"END in a sentence", "THE END. Or not\nRUN: false", "RUN line failed"},

		{"a later line fails", "RUN: true\nRUN: status 3\nRUN: crash", `^t.mlir:2:1: RUN line failed: exit status 3\n\$ status 3\n--- stderr\nleaving with 3$`},
		{"pipefail", "RUN: status 1 | count 0", "exit status 1"},
		{"and", "RUN: false && true", "exit status 1"},
		{"a status that would wrap", "RUN: status 256", "exit status 1"},
		{"early exit", "RUN: exit 0\nRUN: false", "exited before the last RUN line"},
		{"panic", "RUN: crash | count 0", "while running crash: boom"},
		{"unknown command", "RUN: uper", "command not found: uper; did you mean upper"},
		{"cd", "RUN: cd %S && upper", "cannot follow cd"},
		{"unset variable", "RUN: echo $LITTEST_UNSET", "unbound variable"},

		{"not", "RUN: not status 2 && not false && not not status 0", "^passed$"}, //nolint:dupword // A double negative.
		{"not of a success", "RUN: not status 0", "not: status succeeded"},
		{"not of the shell's success", "RUN: not true", "not: true succeeded"},
		{"not of a panic", "RUN: not crash", "while running crash: boom"},
		{"not of an unknown command", "RUN: not no-such-program", "command not found"},
		{"not of a broken check", "RUN: echo a | not FileCheck %s", "no directive with the prefix CHECK"},
		{"not with a flag", "RUN: not --crash crash", "not supported"},

		{"count", "RUN: echo a | count 0", "expected 0 lines, found 1"},
		{"count of nothing", "RUN: not count", "expected a number"},
		{"diff", `RUN: printf 'a\nb\nc\n' > x && printf 'a\nB\nc\n' | diff x -`, `@@ -2,1 \+2,1 @@\n-b\n\+B$`},
		{"diff of the last byte", "RUN: echo a > x && printf a | diff x -", "No newline at end of file"},
		{"diff of line ends", `RUN: echo a > x && printf 'a\r\n' | diff --strip-trailing-cr x -`, "^passed$"},
		{"diff with an unknown flag", "RUN: not diff -w %s %s", "the flag -w is not supported"},
		{"diff of a missing file", "RUN: not diff %s missing", "diff: open "},
		{"rm of a missing file", "RUN: rm -f x && rm x", "exit status 1"},
		{"rm of a directory", "RUN: mkdir x && rm x", "is a directory"},
		{"rm of no name", "RUN: rm -rf ''", "expected a path"},

		{"no RUN line", "CHECK: a", "has no RUN line"},
		{"empty RUN line", "RUN: ", "expected text after RUN:"},
		{"open continuation", "RUN: true \\\nXFAIL: *\nRUN: a", `^t.mlir:1:1: error: this ends with a backslash`},
		{"shell syntax", "RUN: echo 'a\nXFAIL: *", "bad shell syntax"},
		{"background", "RUN: false &", "background"},
		{"braces", "RUN: echo {{a,b}}", "put it in quotes"},
		{"harmless braces", "RUN: echo {{a}} '{a,b}'", "^passed$"},
		{"unknown substitution", "RUN: %{shuot}", `did you mean %\{shout\}`},
		{"a substitution of lit's", "RUN: echo %basename_t", "unknown substitution"},
		{"a keyword of lit's", "DEFINE: %{a} = b\nRUN: true", "DEFINE: is not supported"},

		{"requires", "REQUIRES: fast, slow\nRUN: false", "^skipped: the test requires slow$"},
		{"requires, continued", "REQUIRES: slow || \\\nREQUIRES: fast\nRUN: true", "^passed$"},
		{"and binds tighter", "REQUIRES: fast || slow && slow\nRUN: true", "^passed$"},
		{"a feature matches whole", "REQUIRES: fas || {{as}}t || f.st\nRUN: true", "^skipped"},
		{"unsupported", "UNSUPPORTED: slow, !slow\nRUN: false", "^skipped: the test is unsupported with !slow$"},
		{"open parenthesis", "REQUIRES: (fast\nRUN: true", `expected \), found the end`},
		{"two features", "REQUIRES: fast slow\nRUN: true", "found slow"},
		{"a star is for XFAIL", "REQUIRES: *\nRUN: true", "expected a feature"},
		{"bad feature regex", "REQUIRES: {{[}}\nRUN: true", "error parsing regexp"},
		{"expected failure", "XFAIL: *\nRUN: false", "^passed$"},
		{"unexpected pass", "XFAIL: fast\nRUN: true", "passed, but XFAIL"},
		{"failure expected elsewhere", "XFAIL: slow\nRUN: false", "exit status 1"},
	}
	for _, test := range tests {
		if got := verdict(t, test.script, options); !regexp.MustCompile(test.want).MatchString(got) {
			t.Errorf("%s: want a verdict that matches %q, got:\n%s", test.name, test.want, got)
		}
	}
}

func TestFailureOfFileCheck(t *testing.T) {
	got := verdict(t, "// RUN: echo one two | %{shout}\n// CHECK: ONE\n// CHECK: THREE\n", options)
	want := `t.mlir:1:4: RUN line failed: exit status 1
$ echo one two | upper | FileCheck t.mlir
--- stderr
t.mlir:3:11: error: CHECK: no match in the input
// CHECK: THREE
          ^
<stdin>:1:5: note: searching from here
ONE TWO
    ^
    1 | ONE TWO`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSubstitutions(t *testing.T) {
	nested := littest.Options{Substitutions: map[string]string{"%t2": "false", "%t2x": "true"}}
	if got := verdict(t, "RUN: %t2x && not %t2", nested); got != "passed" {
		t.Errorf("the longest word should win, but: %s", got)
	}
	bare := littest.Options{Substitutions: map[string]string{"emit": "true"}}
	if got := verdict(t, "RUN: true", bare); !strings.Contains(got, "percent sign") {
		t.Errorf("a word with no percent sign should be refused, but: %s", got)
	}
}

func TestProgramOnPath(t *testing.T) {
	testtool.Need(t, "go")
	if got := verdict(t, "RUN: go version | FileCheck %s\nRUN: not go no-such-verb\nCHECK: version go", options); got != "passed" {
		t.Error(got)
	}
}

func TestCancelIsNoExpectedFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := littest.RunFile(ctx, "testdata/suite/conditions.mlir", options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}

// TestRun runs itself in a second process, to see what Run reports to go test.
func TestRun(t *testing.T) {
	if dir := os.Getenv("LITTEST_DIR"); dir != "" {
		t.Run("default", func(t *testing.T) { littest.Run(t, dir, littest.Options{}) })
		t.Run("strict", func(t *testing.T) { littest.Run(t, dir, littest.Options{FailOnSkip: true, Suffixes: []string{".ptx"}}) })
		t.Run("none", func(t *testing.T) { littest.Run(t, dir, littest.Options{Suffixes: []string{".none"}}) })
		return
	}
	t.Parallel()
	dir := write(t, map[string]string{
		"good.mlir":         "RUN: true",
		"sub/bad.mlir":      "RUN: false",
		"gpu.ptx":           "REQUIRES: gpu\nRUN: true",
		"sub/Inputs/a.mlir": "",
		".backup.mlir":      "",
		"notes.txt":         "",
	})
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestRun$", "-test.v")
	child.Env = append(os.Environ(), "LITTEST_DIR="+dir)
	out, err := child.CombinedOutput()
	if err == nil {
		t.Error("the failing suite ended with success")
	}
	got := regexp.MustCompile(`[A-Z]+: TestRun/\S+`).FindAllString(string(out), -1)
	slices.Sort(got)
	want := []string{
		"FAIL: TestRun/default",
		"FAIL: TestRun/default/sub/bad.mlir",
		"FAIL: TestRun/none",
		"FAIL: TestRun/strict",
		"FAIL: TestRun/strict/gpu.ptx",
		"PASS: TestRun/default/good.mlir",
		"SKIP: TestRun/default/gpu.ptx",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s\n%s", diff, out)
	}
}
