package compat_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/gpurun"
	"github.com/gpuopt/gpuopt/internal/opgen"
	"github.com/gpuopt/gpuopt/optmain"
)

var (
	helpEntry = regexp.MustCompile(`(?m)^  (-[\w-]+(?:, -[\w-]+)*)(=[\w|]+\|\w+)?.*((?:\n    ='.*)*)`)
	option    = regexp.MustCompile(`='([\w-]+)=`)
)

// flags returns a line for each flag in a command's help, and for each of its choices and options.
func flags(t *testing.T) (lines []string) {
	t.Helper()
	var opt, run, gen strings.Builder
	args := []string{"--help"}
	optmain.Tool{Name: "gpu-opt"}.Run(t.Context(), args, nil, &opt, &opt)
	gpurun.Main(t.Context(), args, nil, &run, &run)
	opgen.Run(t.Context(), args, &gen, &gen)
	for command, help := range map[string]string{"gpu-opt": opt.String(), "gpu-run": run.String(), "gpu-gen": gen.String()} {
		for _, entry := range helpEntry.FindAllStringSubmatch(help, -1) {
			for name := range strings.SplitSeq(entry[1], ", ") {
				line := "cmd/" + command + ": flag " + strings.TrimLeft(name, "-")
				lines = append(lines, line)
				for choice := range strings.FieldsFuncSeq(entry[2], func(r rune) bool { return r == '=' || r == '|' }) {
					lines = append(lines, line+"="+choice)
				}
				for _, match := range option.FindAllStringSubmatch(entry[3], -1) {
					lines = append(lines, line+" option "+match[1])
				}
			}
		}
	}
	return lines
}
