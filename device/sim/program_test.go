package sim_test

import (
	_ "embed"
	"errors"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

//go:embed testdata/programs.txt
var programs string

const programFrame = `.version 9.0
.target sm_90a
.address_size 64
%s
.visible .entry program(.param .u64 buffer) {
	.shared .align 1024 .b8 memory[1024];
	.reg .pred p, q; .reg .b32 t, l, b, r, x, y, z, tile, slot; .reg .b64 a, out, mine;
	mov.u32 t, %%tid.x; mov.u32 l, %%laneid; mov.u32 b, %%ctaid.x; mov.u32 x, %%ntid.x;
	ld.param.u64 out, [buffer]; mad.lo.u32 x, b, x, t; mad.wide.u32 mine, x, 4, out;
	mov.u32 tile, memory; mad.lo.u32 slot, t, 4, tile;
	mov.u32 r, 0; mov.u32 x, 0; mov.u32 y, 0; mov.u32 z, 0; mov.u64 a, 0;
%s
	st.global.u32 [mine], r;
}`

// program returns the module for a program in the form of programs.txt.
func program(text string) string {
	declarations, body, ok := strings.Cut(text, "\n--\n")
	if !ok {
		declarations, body = "", text
	}
	return fmt.Sprintf(programFrame, declarations, body)
}

// runProgram returns the words of out after a launch.
func runProgram(t *testing.T, options sim.Options, text string, grid, block int) ([]uint32, error) {
	t.Helper()
	d := devicetest.OpenWith(t, options)
	out := devicetest.Alloc[uint32](t, d, 1024)
	_, err := devicetest.Kernel(t, d, program(text), "").Launch(t.Context(), device.LaunchOptions{Grid: device.Dim{grid}, Block: device.Dim{block}}, out)
	return devicetest.Read(t, out), err
}

var programPattern = regexp.MustCompile(`(?ms)^== (\w+) (\d+) (\d+)\n(.*?)^=> ([^\n]*)`)

func TestPrograms(t *testing.T) {
	devicetest.NeedSimulator(t)
	for _, match := range programPattern.FindAllStringSubmatch(programs, -1) {
		t.Run(match[1], func(t *testing.T) {
			grid, _ := strconv.Atoi(match[2])
			block, _ := strconv.Atoi(match[3])
			expression, succeeds := strings.CutPrefix(match[5], "want ")
			kind, texts, _ := strings.Cut(match[5], ": ")
			kind, sanitizerOnly := strings.CutSuffix(kind, "*")
			for _, sanitize := range []bool{true, false} {
				options := sim.Options{Sanitize: sanitize, Workers: 3}
				if sim.FaultKind(kind) == sim.FaultRace {
					options.Workers = 1 // Between blocks, it would be a race in Go too.
				}
				out, err := runProgram(t, options, match[4], grid, block)
				switch {
				case !succeeds && (sanitize || !sanitizerOnly):
					wantFault(t, err, sim.FaultKind(kind), strings.Split(texts, " | ")...)
				case err != nil:
					t.Fatal(err)
				case succeeds:
					wantResults(t, out[:grid*block], block, expression)
				}
			}
		})
	}
}

func wantResults(t *testing.T, results []uint32, block int, expression string) {
	t.Helper()
	for i, got := range results {
		scope := types.NewPackage("", "")
		for name, value := range map[string]int{"t": i % block, "l": i % block % 32, "b": i / block} {
			scope.Scope().Insert(types.NewConst(token.NoPos, scope, name, types.Typ[types.UntypedInt], constant.MakeInt64(int64(value))))
		}
		result, err := types.Eval(token.NewFileSet(), scope, token.NoPos, expression)
		if err != nil {
			t.Fatal(err)
		}
		if want, _ := constant.Int64Val(result.Value); got != uint32(want) {
			t.Fatalf("thread %d has %#x, want %#x", i, got, uint32(want))
		}
	}
}

func wantFault(t *testing.T, err error, kind sim.FaultKind, texts ...string) {
	t.Helper()
	if fault, ok := errors.AsType[*sim.FaultError](err); !ok || fault.Kind != kind {
		t.Fatalf("want a fault of the kind %q, got: %v", kind, err)
	}
	for _, text := range append(texts, "error: "+string(kind)) {
		if !strings.Contains(err.Error(), text) {
			t.Errorf("want %q in: %v", text, err)
		}
	}
}
