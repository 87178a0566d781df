package sim_test

import (
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/ptxasm"
)

//go:embed testdata/instructions.txt
var instructions string

//nolint:dupword // PTX names a register twice.
const instructionFrame = `.version 9.2
.target %s
.address_size 64
.const .b8 bytes[] = {1, -2, 3, 4};
.global .align 16 .u32 words[4] = {10, 20, 30, 40};
.global .u64 pointer = generic(bytes)+2;
.visible .entry row(.param .u64 out) {
	.shared .align 16 .b8 tile[16];
	.local .b8 stack[8];
	.reg .pred p, p1; .reg .b8 b; .reg .b16 h, h1; .reg .b32 r, r1, r2; .reg .b64 d, d1, d2;
	mov.pred p, 0; cvt.u8.u32 b, 0; mov.b16 h, 0; mov.b32 r, 0; mov.b64 d, 0;
	%s
	%s
	cvt.u64.u8 d1, b; or.b64 d, d, d1;
	cvt.u64.u16 d1, h; or.b64 d, d, d1;
	cvt.u64.u32 d1, r; or.b64 d, d, d1;
	@p or.b64 d, d, 1;
	ld.param.u64 d1, [out];
	st.global.u64 [d1], d;
}`

var preloaded = regexp.MustCompile(`\b([bhrd])\(([^)]*)\)`)

// rowModule returns the module for a line of instructions.txt, for a target that has it.
func rowModule(code string) (ptx string) {
	var loads []string
	code = preloaded.ReplaceAllStringFunc(code, func(match string) string {
		name, bits := fmt.Sprint("in", len(loads)), 8<<strings.IndexByte("bhrd", match[0])
		loads = append(loads, fmt.Sprintf(".reg .b%d %s; cvt.u%[1]d.u64 %[2]s, %s;", bits, name, match[2:len(match)-1]))
		return name
	})
	if !strings.HasSuffix(code, "}") || !strings.HasPrefix(code, "{") {
		code += ";"
	}
	for _, target := range []string{"sm_90", "sm_100a", "sm_120a"} {
		ptx = fmt.Sprintf(instructionFrame, target, strings.Join(loads, " "), code)
		if module, err := ptxasm.Parse(diag.NewSource("", ptx)); err != nil || ptxasm.Verify(module) == nil {
			break
		}
	}
	return ptx
}

func TestInstructions(t *testing.T) {
	devicetest.NeedSimulator(t) // Some lines pin what the ISA leaves open.
	d := devicetest.Open(t)
	out := devicetest.Alloc[uint64](t, d, 1)
	for number, line := range strings.Split(instructions, "\n") {
		code, result, ok := strings.Cut(line, " => ")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		t.Run(strconv.Itoa(number+1), func(t *testing.T) {
			want, err := strconv.ParseUint(result, 0, 64)
			if err != nil {
				t.Fatal(err)
			}
			devicetest.Launch(t, devicetest.Kernel(t, d, rowModule(code), ""), device.LaunchOptions{}, out)
			if got := devicetest.Read(t, out)[0]; got != want {
				t.Errorf("%s gives %#x, want %#x", code, got, want)
			}
		})
	}
}
