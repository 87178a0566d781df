package manual_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"github.com/gpuopt/gpuopt/internal/gpurun"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/littest"
	"github.com/gpuopt/gpuopt/optmain"
)

// An sh block must succeed. A console block must also print what follows each "$ " line.
func TestCommandsRun(t *testing.T) {
	eachBlock(t, readTree(t, ".md"), func(t *testing.T, language, text string) {
		t.Helper()
		if language == "sh" {
			if output, err := shell(t, text); err != nil {
				t.Errorf("%s%s%v", text, output, err)
			}
			return
		}
		for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
			command, want, _ := strings.Cut(strings.ReplaceAll(step, "\\\n", ""), "\n")
			got, _ := shell(t, command) // A page may show a failure.
			if diff := cmp.Diff(strings.TrimSpace(want), strings.TrimSpace(got)); diff != "" {
				t.Errorf("%s (-page +printed):\n%s", command, diff)
			}
		}
	}, "sh", "console")
}

// A transcript gathers what the commands of a pipeline write at once.
type transcript struct {
	sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(data []byte) (int, error) {
	t.Lock()
	defer t.Unlock()
	return t.text.Write(data)
}

var outsideTools = regexp.MustCompile(`(?m)(?:^|\| )(mlir-opt|ptxas|nvcc|dot)\b`)

func shell(t *testing.T, script string) (string, error) {
	t.Helper()
	for _, match := range outsideTools.FindAllStringSubmatch(script, -1) {
		testtool.Need(t, match[1])
	}
	program, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return "", err
	}
	var output transcript
	runner, err := interp.New(
		interp.StdIO(nil, &output, &output),
		interp.Params("-e", "-o", "pipefail"),
		interp.Env(expand.ListEnviron(append(os.Environ(), "CGO_ENABLED=0", "GOBIN="+t.TempDir())...)),
		interp.ExecHandlers(dispatch),
	)
	if err == nil {
		err = runner.Run(t.Context(), program)
	}
	return output.text.String(), err
}

var inProcess = map[string]littest.Command{"gpu-opt": optmain.Tool{Name: "gpu-opt"}.Run, "gpu-run": gpurun.Main}

// dispatch runs a command, unless it would run this test again or change the tree: that is only checked.
func dispatch(external interp.ExecHandlerFunc) interp.ExecHandlerFunc {
	return func(ctx context.Context, args []string) error {
		shell, line := interp.HandlerCtx(ctx), strings.Join(args, " ")
		if strings.HasPrefix(line, "go run ./cmd/") && inProcess[filepath.Base(args[2])] != nil {
			args = slices.Concat([]string{filepath.Base(args[2])}, args[3:])
		}
		switch {
		case inProcess[args[0]] != nil:
			stdin := io.Reader(strings.NewReader(""))
			if shell.Stdin != nil {
				stdin = shell.Stdin
			}
			if inProcess[args[0]](ctx, args[1:], stdin, shell.Stdout, shell.Stderr) != 0 {
				return interp.ExitStatus(1)
			}
			return nil
		case strings.HasPrefix(line, "go test "):
			return checkGoTest(shell.Dir, args[2:])
		case strings.HasPrefix(line, "go generate "):
			return external(ctx, slices.Insert(args, 2, "-n"))
		case strings.HasPrefix(line, ".ci/"), strings.HasPrefix(line, "scripts/"):
			_, err := os.Stat(args[0])
			return err
		}
		if _, err := exec.LookPath(args[0]); err != nil {
			return err
		}
		return external(ctx, args)
	}
}

var (
	testFunction = regexp.MustCompile(`(?m)^func ((?:Test|Benchmark|Fuzz|Example)\w*)\(`)
	ownFlags     = []string{"v", "c", "o", "race", "count", "benchtime", "fuzztime", "timeout", "short"}
)

// checkGoTest checks that the packages, the tests and the flags that go test is given exist.
func checkGoTest(dir string, args []string) error {
	var source []byte
	for _, arg := range args {
		if arg != "." && !strings.HasPrefix(arg, "./") {
			continue
		}
		paths, _ := filepath.Glob(filepath.Join(dir, strings.TrimSuffix(arg, "..."), "*_test.go"))
		if len(paths) == 0 && !strings.HasSuffix(arg, "...") {
			return fmt.Errorf("%s has no tests", arg)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			source = append(source, text...)
		}
	}
	for i, arg := range args {
		name, isFlag := strings.CutPrefix(arg, "-")
		switch name, _, _ = strings.Cut(name, "="); {
		case !isFlag || slices.Contains(ownFlags, name):
		case name == "run" || name == "bench" || name == "fuzz":
			if pattern, _, _ := strings.Cut(args[i+1], "/"); pattern != "^$" && !hasTest(source, pattern) {
				return fmt.Errorf("-%s %s matches nothing", name, pattern)
			}
		case !regexp.MustCompile(`flag\.\w+\("` + regexp.QuoteMeta(name) + `"`).Match(source):
			return fmt.Errorf("the tests have no flag -%s", name)
		}
	}
	return nil
}

func hasTest(source []byte, pattern string) bool {
	return slices.ContainsFunc(testFunction.FindAllSubmatch(source, -1), func(match [][]byte) bool {
		found, _ := regexp.Match(pattern, match[1])
		return found
	})
}
