package filecheck_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/internal/filecheck"
	"github.com/gpuopt/gpuopt/internal/testtool"
)

// prepare writes the check file into dir, and returns the command's arguments.
func (c testCase) prepare(t *testing.T, dir string) []string {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, "checks"), []byte(c.checks), 0o600); err != nil {
		t.Fatal(err)
	}
	return append(strings.Fields(c.flags), "checks")
}

func (c testCase) runOurs(t *testing.T, dir string) (status int, stderr string) {
	t.Helper()
	var out strings.Builder
	status = filecheck.Run(dir, c.prepare(t, dir), strings.NewReader(c.input), &out)
	return status, out.String()
}

func (c testCase) runLLVM(t *testing.T, dir, program string) (status int, stderr string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, c.prepare(t, dir)...)
	command.Dir, command.Stdin = dir, strings.NewReader(c.input)
	out, err := command.CombinedOutput()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return command.ProcessState.ExitCode(), string(out)
}

func TestVerdicts(t *testing.T) {
	dir := t.TempDir()
	for _, c := range slices.Concat(sharedCases, ownCases) {
		got, stderr := c.runOurs(t, dir)
		if got != c.want || (stderr == "") != (got == pass) {
			t.Errorf("%s: status %d, want %d; it printed:\n%s", c.name, got, c.want, stderr)
		}
	}
}

func TestVerdictsOfLLVM(t *testing.T) {
	t.Parallel()
	program, dir := testtool.Need(t, "FileCheck"), t.TempDir()
	for _, c := range sharedCases {
		if got, stderr := c.runLLVM(t, dir, program); got != c.want {
			t.Errorf("%s: status %d, want %d; it printed:\n%s", c.name, got, c.want, stderr)
		}
	}
}

func TestMessages(t *testing.T) {
	tests := []struct{ name, checks, input, want string }{
		{
			"no match in a block",
			"// CHECK:   [[X:%.]] =\r\n// CHECK:   ret  [[X]]\r\n// CHECK-LABEL: g:\r\n", "%a = 1\n\t\tret %b\ng:\nret %a\n", `
checks:2:13: error: CHECK: no match in the input
// CHECK:   ret  [[X]]
            ^
note: X is "%a"
<stdin>:1:6: note: searching from here
%a = 1
     ^
<stdin>:3:3: note: up to the end of the next label
g:
  ^
    1 | %a = 1
    2 | 		ret %b
    3 | g:
`,
		},
		{
			"wrong line", "CHECK: a\nCHECK-SAME: b", "a\n   b", `
checks:2:13: error: CHECK-SAME: the match is not on the line of the previous match
CHECK-SAME: b
            ^
<stdin>:2:4: note: the match is here
   b
   ^
<stdin>:1:2: note: the previous match ended here
a
 ^
    1 | a
    2 |    b
`,
		},
		{
			"each block reports", "CHECK-NOT: x\nCHECK-LABEL: f\nCHECK: [[SUM:a]]\nCHECK: [[SUN]]", "x f a", `
checks:1:12: error: CHECK-NOT: the input has what it excludes
CHECK-NOT: x
           ^
<stdin>:1:1: note: found here
x f a
^
checks:4:8: error: CHECK: undefined variable SUN; did you mean SUM?
CHECK: [[SUN]]
       ^
`,
		},
		{
			"bad regex", "CHECK: a   {{(b}}", "a", `
checks:1:12: error: CHECK: bad regex: missing closing )
CHECK: a   {{(b}}
           ^
`,
		},
	}
	for _, test := range tests {
		_, got := testCase{checks: test.checks, input: test.input}.runOurs(t, t.TempDir())
		if diff := cmp.Diff(test.want[1:], got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

// A plain backtracking search would not finish this.
func TestManyWildcardsOnALongLine(t *testing.T) {
	c := testCase{checks: "CHECK: " + strings.Repeat("{{.*}}a", 4) + "b", input: strings.Repeat("a", 10_000)}
	if got, stderr := c.runOurs(t, t.TempDir()); got != mismatch {
		t.Errorf("status %d, want %d; it printed:\n%s", got, mismatch, stderr)
	}
}

// FuzzRun looks for input that panics, or that fails without saying why.
func FuzzRun(f *testing.F) {
	for _, c := range sharedCases {
		if c.flags == "" && strings.ContainsAny(c.checks, "[{") {
			f.Add(c.checks, c.input)
		}
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, checks, input string) {
		if status, stderr := (testCase{checks: checks, input: input}).runOurs(t, dir); (status == pass) != (stderr == "") {
			t.Errorf("status %d, but it printed %q", status, stderr)
		}
	})
}
