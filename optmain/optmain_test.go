package optmain_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/littest"
	"github.com/gpuopt/gpuopt/optmain"
	"github.com/gpuopt/gpuopt/pass"
)

func ExampleTool_Run() {
	rename := pass.Pass{Name: "shout", Summary: "put symbols in upper case", Run: func(_ *pass.Context, module *ir.Operation) error {
		for op := range module.Children() {
			op.SetSymbol(strings.ToUpper(op.Symbol()))
		}
		return nil
	}}
	tool := optmain.Tool{Name: "my-opt", Passes: []pass.Pass{rename}}
	tool.Run(context.Background(), []string{"--shout"}, strings.NewReader("gpu.kernel @quiet {}"), os.Stdout, os.Stderr)
	// Output:
	// builtin.module {
	//   gpu.kernel @QUIET {
	//     gpu.return
	//   }
	// }
}

func run(t *testing.T, input string, args ...string) (status int, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	status = optmain.Tool{Name: "gpu-opt"}.Run(t.Context(), args, strings.NewReader(input), &out, &errs)
	return status, errs.String()
}

func TestBadUsageExitsWith2(t *testing.T) {
	for args, want := range map[string]string{
		"--canonicalise":                     "did you mean --canonicalize?",
		"--pass-pipeline=cse,dec":            "at column 5: unknown pass dec; did you mean dce?",
		"--pass-pipeline=gpu.kernal(cse)":    "did you mean gpu.kernel?",
		"--pass-pipeline=any(cse":            "expected ',' or ')'",
		"--pass-pipeline=inline{maxops=1}":   "did you mean --max-ops?",
		"--cse=fast":                         "pass cse has no options",
		"--print-ir-after=inlin":             "did you mean inline?",
		"--emit=sass":                        `--emit "sass": expected ir, ptx or dot`,
		"-O3":                                "-O3: the levels are -O0 and -O2",
		"--target=sm_91":                     "sm_91",
		"--ptx-version=12":                   "12",
		"--fmad=maybe":                       "expected true or false",
		"a.mlir b.mlir":                      "expected one input file",
		"-o":                                 "needs an argument",
		"--pass-pipeline=cse,":               "expected the name of a pass",
		"--pass-pipeline=inline{max-ops=1x}": "max-ops",
	} {
		if status, stderr := run(t, "", strings.Fields(args)...); status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%s gave status %d and %q; want 2 and %q", args, status, stderr, want)
		}
	}
}

func TestAFailedRunLeavesTheOutputAlone(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.ptx")
	if status, stderr := run(t, "gpu.kernel @good {}", "--emit=ptx", "-o", out); status != 0 {
		t.Fatal(stderr)
	}
	for _, args := range [][]string{{"-"}, {"--split-input-file"}, {"no-such-file.mlir"}} {
		if status, _ := run(t, "gpu.kernel @other {}\n// -----\ngpu.kernel @bad {", append(args, "-o", out)...); status != 1 {
			t.Errorf("%v gave status %d", args, status)
		}
		if text, _ := os.ReadFile(out); !strings.Contains(string(text), ".entry good") {
			t.Errorf("after %v the output is %q", args, text)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteIsAnError(t *testing.T) {
	for _, emit := range []string{"--emit=ir", "--emit=ptx", "--emit=dot", "--help", "--version", "--verify-diagnostics"} {
		var stderr bytes.Buffer
		status := optmain.Tool{Name: "gpu-opt"}.Run(t.Context(), []string{emit}, strings.NewReader("gpu.kernel @k {}"), fullDisk{}, &stderr)
		if status != 1 || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s gave status %d and %q", emit, status, &stderr)
		}
	}
}

func TestAPanicLeavesAReproducer(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
	crash := pass.Pass{Name: "crash", Run: func(*pass.Context, *ir.Operation) error { panic("oops") }}
	tool := optmain.Tool{Name: "my-opt", Passes: []pass.Pass{crash}}
	var stderr bytes.Buffer
	args := []string{"--pass-pipeline", "gpu.kernel(cse, crash)", "-", "-o", filepath.Join(dir, "out"), "-O0"}
	status := tool.Run(t.Context(), args, strings.NewReader("gpu.kernel @k {}"), io.Discard, &stderr)
	written, _ := filepath.Glob(filepath.Join(dir, "*"))
	if status != 1 || len(written) != 1 || !strings.Contains(stderr.String(), "send "+written[0]) {
		t.Fatalf("got status %d, the files %v and\n%s", status, written, &stderr)
	}
	err := littest.RunFile(t.Context(), written[0], littest.Options{Commands: map[string]littest.Command{"my-opt": tool.Run}})
	if err == nil || !strings.Contains(err.Error(), "internal error while running crash: oops") {
		t.Errorf("the reproducer gave %v", err)
	}
}

// TestAClosedPipeIsAnError needs a process of its own, which is this test run again.
func TestAClosedPipeIsAnError(t *testing.T) {
	if os.Getenv("BE_GPU_OPT") != "" {
		os.Args = []string{"gpu-opt", "--help"}
		optmain.Tool{Name: "gpu-opt"}.Main()
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), "BE_GPU_OPT=1"), writer, &stderr
	err = errors.Join(reader.Close(), command.Run(), writer.Close())
	if command.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "gpu-opt: error: write") {
		t.Errorf("got %v and %q", err, &stderr)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.mlir")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, 512<<20+1)); err != nil {
		t.Fatal(err)
	}
	if status, stderr := run(t, "", path); status != 1 || !strings.Contains(stderr, "at most 512 MiB") {
		t.Errorf("got status %d and %.200q", status, stderr)
	}
}

func TestTextInAnotherFormatIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"// x\n.version 7.0\n":    "--from=ptx",
		`"builtin.module"() ({})`: "--from=mlir",
		"module {\n}":             "--from=mlir",
		"\xFF\xFEg\x00p\x00u\x00": "UTF-16",
	} {
		if status, stderr := run(t, text); status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%q gave status %d and %q", text, status, stderr)
		}
	}
}
