package gpurun

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/internal/cli"
)

const (
	kernels = "testdata/kernels.ptx"
	axpy    = kernels + " --kernel axpy "
)

type outcome struct {
	Status         int
	Stdout, Stderr string
}

// invoke runs a command line, and then arguments that may hold spaces.
func invoke(ctx context.Context, stdin, line string, more ...string) outcome {
	var stdout, stderr strings.Builder
	status := Main(ctx, append(strings.Fields(line), more...), strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestPrintsChangedBuffers(t *testing.T) {
	for line, want := range map[string]string{
		axpy + "--block 4 --arg f32=2.5 --arg 4xf32=1,2,3,4 --arg 2x2xf32=1":        "arg 2: 2x2xf32 = [3.5, 6, 8.5, 11]\n",
		"-kernel=axpy -arg f32=0 -arg 1xf32=1 " + kernels + " -arg 1xf32=1":         "",
		axpy + "--arg f32=1 --arg 1xf32=9 --arg 100xf32=0":                          "arg 2: 100xf32 = [9, 0, 0, 0, 0, 0, 0, 0, ..., 0, 0, 0, 0, 0, 0, 0, 0]\n",
		kernels + " --kernel unpack --arg 4xf16=0.1,-inf,1,0x7BFF --arg 4xf16=0":    "arg 1: 4xf16 = [0.1, -Inf, 1, 65504]\n",
		kernels + " --kernel unpack --arg 4xbf16=1,2,3,1e30 --arg 4xbf16=0":         "arg 1: 4xbf16 = [1, 2, 3, 1e+30]\n",
		kernels + " --kernel unpack --arg u64=0x0001000100010001 --arg 8xbool=true": "arg 1: 8xbool = [true, false, true, false, true, false, true, false]\n",
		kernels + " --kernel stamp --arg tiled:box=1,2:2x2xu64=7":                   "arg 0: 2x2xu64 = [7, 7, 72340172838076673, 72340172838076673]\n",
		kernels + " --kernel greet --grid 2":                                        "hi\nhi\n",
		"--help":                                                                    help,
	} {
		if diff := cmp.Diff(outcome{Stdout: want}, invoke(t.Context(), "", line)); diff != "" {
			t.Errorf("%s\n%s", line, diff)
		}
	}
}

func TestPTXOnStandardInput(t *testing.T) {
	for _, flags := range []string{"", "-O0", "-O2", "--target sm_100"} {
		got := invoke(t.Context(), contentOf(t, kernels), "- --kernel greet "+flags)
		if diff := cmp.Diff(outcome{Stdout: "hi\n"}, got); diff != "" {
			t.Errorf("with %q:\n%s", flags, diff)
		}
	}
}

const fillIR = `builtin.module @m {
  gpu.kernel @fill {
  ^entry(%out: !gpu.ptr<u32, global>):
    %t = gpu.builtin [which = unit_pos_x] : u32
    gpu.store (%t, %out, %t)
    gpu.return
  }
}`

const fillPTX = `.version 8.0
.target sm_80
.address_size 64
.entry fill(.param .u64 out) {
  .reg .b64 a; .reg .b32 t;
  ld.param.u64 a, [out]; mov.u32 t, %tid.x; mad.wide.u32 a, t, 4, a;
  st.global.u32 [a], t;
}`

func TestFaultNamesTheLineOfTheInput(t *testing.T) {
	const compiled = `(?s)^<PTX of <stdin>>:\d+:\d+: error: out of bounds in kernel fill, block \(0,0,0\), thread \(3,0,0\).*\bst\.`
	for _, test := range []struct{ input, flags, want string }{
		{fillIR, "", compiled + `.*\n<stdin>:5:5: note: compiled from here`},
		{fillIR, "-O0", compiled + `.*\n<stdin>:5:5: note: compiled from here`},
		{fillPTX, "-O2", compiled + `.*\n<stdin>:7:3: note: compiled from here`},
		{fillPTX, "", `^<stdin>:7:3: error: out of bounds`},
	} {
		got := invoke(t.Context(), test.input, "- --block 4 --arg 3xu32=0 "+test.flags)
		if got.Status != cli.ExitFailure || !regexp.MustCompile(test.want).MatchString(got.Stderr) {
			t.Errorf("with %q: got %+v\nwant %s", test.flags, got, test.want)
		}
	}
}

func TestRepeatKeepsResults(t *testing.T) {
	got := invoke(t.Context(), "", axpy+"--repeat 5 --arg f32=2 --arg 1xf32=3 --arg 1xf32=1")
	if !regexp.MustCompile(`^axpy: median \S+s, fastest \S+s, slowest \S+s, launches 5\narg 2: 1xf32 = \[7\]\n$`).MatchString(got.Stdout) {
		t.Errorf("got %+v", got)
	}
	times := []time.Duration{9_876_543_210, 1_000_000, 40, 1_469_134}
	if diff := cmp.Diff("median 1.235ms, fastest 40ns, slowest 9.877s, launches 4", summarize(times)); diff != "" {
		t.Error(diff)
	}
}

func TestMistakes(t *testing.T) {
	const usage, failure = cli.ExitUsage, cli.ExitFailure
	for _, test := range []struct {
		line   string
		status int
		want   string
	}{
		{"", usage, "expected one file of IR or PTX, found 0"},
		{axpy + "--gird 1", usage, "did you mean --grid?"},
		{axpy + "--grid 1,2,3,4", usage, `--grid "1,2,3,4": expected at most X,Y,Z`},
		{axpy + "--block 8x8", usage, "expected whole numbers with commas between"},
		{axpy + "--device tpu", usage, "expected sim or cuda"},
		{axpy + "--device cuda --sanitize", usage, "--sanitize needs --device sim"},
		{axpy + "--target sm_1", usage, "unknown target"},
		{axpy + "--repeat 0", usage, "from 1 to 1000000"},
		{axpy + "--timeout -1s", usage, "expected a positive duration"},
		{axpy + "--arg 5", usage, `--arg "5": expected TYPE=VALUE`},
		{axpy + "--save x.npy", usage, "expected N=FILE"},
		{axpy + "--arg f32=1 --save 1=x.npy", usage, "no such argument; expected N below 1"},
		{axpy + "--arg f32=1 --arg f32=1 --save 0=x.npy --save 1=./x.npy", usage, "both argument 0 and argument 1"},

		{"absent.ptx", failure, "absent.ptx"},
		{kernels, failure, "expected the name of one: axpy, collide,"},
		{kernels + " --kernel axy", failure, "did you mean axpy?"},
		{axpy + "--arg f32=1", failure, "expected 3 arguments (.f32 a, .u64 x, .u64 y), found 1"},
		{axpy + "--arg i32=1 --arg 1xf32=0 --arg 1xf32=0", failure, "argument 0 (.f32 a): expected f32, found i32"},
		{axpy + "--arg f32=1 --arg @absent.npy --arg 1xf32=0", failure, "argument 1: open absent.npy"},
		{axpy + "--arg f32=1 --arg 99999999999999999999xf32=0 --arg 1xf32=0", failure, "expected a buffer of at most 4 GiB"},
		{axpy + "--arg f32=1 --arg 1xf32=0 --arg 1xf32=0 --block 2", failure, "out of bounds"},
		{kernels + " --kernel unpack --arg u64=1 --arg 0xu8=0", failure, "(0 bytes of global memory)"},
		{kernels + " --kernel greet -O2 --timeout 1ns", failure, "timed out after 1ns"},
		{kernels + " --kernel greet --block 0", failure, "the block's x is 0"},
		{kernels + " --kernel greet --shared 99999999", failure, "99999999 dynamic bytes"},
		{kernels + " --kernel stamp --arg tiled:box=1,3:2x4xf32=0", failure, "argument 0: tensor map: the innermost side of the box is 12 bytes"},
		{kernels + " --kernel collide --arg 1xu32=0 --block 64 --sanitize", failure, "race"},
		{kernels + " --kernel endless --arg 1xu32=0 --timeout 0.01", failure, "timed out after 10ms"},
	} {
		got := invoke(t.Context(), "", test.line)
		if got.Status != test.status || got.Stdout != "" || !strings.Contains(got.Stderr, test.want) {
			t.Errorf("%s\ngot  %+v\nwant status %d and %q", test.line, got, test.status, test.want)
		}
	}
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	defer time.AfterFunc(10*time.Millisecond, func() { cancel(errors.New("interrupt")) }).Stop()
	if got := invoke(ctx, "", kernels+" --kernel endless --arg 1xu32=0"); got.Status != cli.ExitFailure || !strings.Contains(got.Stderr, "interrupt") {
		t.Errorf("got %+v", got)
	}
}

func TestSave(t *testing.T) {
	dir := t.TempDir()
	a, y := filepath.Join(dir, "a.npy"), filepath.Join(dir, "y.npy")
	for _, got := range []outcome{
		invoke(t.Context(), "", axpy+"--block 2 --arg f32=2 --arg 2xf32=1,2 --arg 2x1xf32=1", "--save", "0="+a, "--save", "2="+y),
		invoke(t.Context(), "", axpy+"--block 2 --arg f32=2 --arg 2xf32=1,2", "--arg", "@"+y, "--save", "2="+y),
	} {
		if diff := cmp.Diff(outcome{}, got); diff != "" {
			t.Fatal(diff)
		}
	}
	for path, want := range map[string]string{a: "f32 = [2]", y: "2x1xf32 = [5, 9]"} {
		if got, err := readNPYFile(path); err != nil || got.String() != want {
			t.Errorf("%s holds %s, %v; want %s", path, got, err, want)
		}
	}

	before := contentOf(t, y)
	for _, spoiler := range [][]string{{"--block", "3"}, {"--save", "0=" + dir}, {"--save", "0=" + filepath.Join(dir, "absent", "a.npy")}} {
		got := invoke(t.Context(), "", axpy+"--arg f32=1 --arg 2xf32=1 --arg 2xf32=1", append([]string{"--save", "2=" + y}, spoiler...)...)
		if files, _ := os.ReadDir(dir); got.Status != cli.ExitFailure || contentOf(t, y) != before || len(files) != 2 {
			t.Errorf("with %s: got %+v and files %v; want a failure that changes nothing", spoiler, got, files)
		}
	}
}

func TestOutputThatCannotBeWrittenIsAnError(t *testing.T) {
	reader, closed := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"--help", kernels + " --kernel greet", axpy + "--arg f32=1 --arg 1xf32=1 --arg 1xf32=1"} {
		if status := Main(t.Context(), strings.Fields(line), nil, closed, io.Discard); status != cli.ExitFailure {
			t.Errorf("%s: the status is %d", line, status)
		}
	}
}
