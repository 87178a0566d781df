package formgen

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

const (
	registers    = 160 // of each kind
	wideRegister = "%q"
	wideVersion  = isa.Version(83) // the first with .b128 registers
)

const prologue = `.version %s
.target %s
.address_size 64
.global .align 128 .b8 heap[1024];
.shared .align 128 .b8 tile[1024];
.global .texref picture;
.global .surfref canvas;
.func idle() { ret; }
.func (.reg .b32 sum) twice(.reg .b32 x) { add.u32 sum, x, x; ret; }
.visible .entry trial(.param .align 16 .b8 input[32])
{
.param .align 16 .b8 slot[32];
.reg .pred %%p<%[3]d>; .reg .b8 %%b<%[3]d>; .reg .b16 %%h<%[3]d>; .reg .b32 %%r<%[3]d>; .reg .b64 %%rd<%[3]d>;
.reg .u32 %%u<%[3]d>; .reg .s32 %%s<%[3]d>; .reg .f16 %%half<%[3]d>; .reg .f32 %%f<%[3]d>; .reg .f64 %%fd<%[3]d>;
shape: .callprototype (.reg .b32 _) _ (.reg .b32 _);
callees: .calltargets twice;
%s
`

// FirstLine is the line of the first instruction in a [Module].
var FirstLine = strings.Count(prologue, "\n") + 1

// Module returns a module whose kernel, trial, holds the instructions, one on
// each line. It declares every name that a [Generator] uses.
func Module(target isa.Target, version isa.Version, instructions ...string) string {
	newer := ""
	if version >= 60 && target >= isa.SM30 {
		newer = "places: .branchtargets done; "
	}
	if version >= wideVersion {
		newer += fmt.Sprintf(".reg .b128 %s<%d>;", wideRegister, registers)
	}
	return fmt.Sprintf(prologue, version, target, registers, newer) + strings.Join(instructions, "\n") + "\ndone: ret;\n}\n"
}

// Crashed is the verdict on an instruction that kills ptxas.
const Crashed = "ptxas crashed"

// Judge returns, for each case, the first error that ptxas finds in it while
// reading it, or "" for none. It writes its files in dir.
func Judge(ctx context.Context, ptxas, dir string, cases []Case) ([]string, error) {
	type header struct {
		target  isa.Target
		version isa.Version
	}
	batches := map[header][]int{}
	for i, c := range cases {
		batches[header{c.Target, c.Version}] = append(batches[header{c.Target, c.Version}], i)
	}
	j := judge{ptxas, filepath.Join(dir, "trial.ptx"), cases, make([]string, len(cases))}
	for _, batch := range batches {
		for chunk := range slices.Chunk(batch, 500) {
			if err := j.run(ctx, chunk); err != nil {
				return nil, err
			}
		}
	}
	return j.verdicts, nil
}

type judge struct {
	ptxas, file string
	cases       []Case
	verdicts    []string
}

var complaint = regexp.MustCompile(`trial\.ptx, line (\d+); (error|fatal) *: (.*)`)

// run judges cases of one target and version.
func (j *judge) run(ctx context.Context, batch []int) error {
	for len(batch) > 0 {
		output, crashed, err := j.assemble(ctx, batch)
		switch {
		case err != nil:
			return err
		case crashed && len(batch) == 1:
			j.verdicts[batch[0]] = Crashed
			return nil
		case crashed:
			if err := j.run(ctx, batch[:len(batch)/2]); err != nil {
				return err
			}
			batch = batch[len(batch)/2:]
			continue
		}
		read := len(batch)
		for _, match := range complaint.FindAllStringSubmatch(output, -1) {
			line, _ := strconv.Atoi(match[1])
			i := line - FirstLine
			if i < 0 {
				return fmt.Errorf("ptxas refuses the module itself: %s", match[0])
			}
			if i < len(batch) && j.verdicts[batch[i]] == "" {
				j.verdicts[batch[i]] = match[3]
			}
			if match[2] == "fatal" {
				read = min(i+1, read)
			}
		}
		batch = batch[read:]
	}
	return nil
}

func (j *judge) assemble(ctx context.Context, batch []int) (output string, crashed bool, err error) {
	var lines []string
	for _, i := range batch {
		lines = append(lines, j.cases[i].Instruction())
	}
	// One sure error keeps ptxas from generating code, which is slow, and which
	// some instructions cannot share a kernel for.
	first := j.cases[batch[0]]
	text := Module(first.Target, first.Version, append(lines, "abs.u32 %r0, %r0;")...)
	if err := os.WriteFile(j.file, []byte(text), 0o600); err != nil {
		return "", false, err
	}
	cmd := exec.CommandContext(ctx, j.ptxas, "-arch="+max(first.Target, isa.SM75).String(), j.file, "-o", j.file+".cubin")
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || ctx.Err() != nil {
		return "", false, fmt.Errorf("running ptxas: %w", err)
	}
	// ptxas has read it all if it came to the sure error, or said where it gave up.
	read := slices.ContainsFunc(complaint.FindAllStringSubmatch(string(out), -1), func(match []string) bool {
		return match[2] == "fatal" || match[1] == strconv.Itoa(FirstLine+len(lines))
	})
	return string(out), !read, nil
}
