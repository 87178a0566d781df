//go:build linux

package bench_test

import (
	"io"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/testtool"
)

var (
	sassLine     = regexp.MustCompile(`(?m)^\s+/\*[0-9a-f]{4,}\*/`)
	nopLine      = regexp.MustCompile(`\sNOP\s*;`)
	loopLine     = regexp.MustCompile(`(?m)^(#pragma unroll\n)? *for \(`)
	registerLine = regexp.MustCompile(`Used (\d+) registers`)
	stackLine    = regexp.MustCompile(`(\d+) bytes stack frame`)
)

// machineCode measures what ptxas makes of a kernel. Unrolling grows code without slowing it, so ptxas's own is off.
func machineCode(b *testing.B, ptx string) (instructions, registers, stackBytes float64) {
	b.Helper()
	ptx = strings.Replace(ptx, ".address_size 64", ".address_size 64\n.pragma \"nounroll\";", 1)
	path := writeInput(b, func(w io.Writer) { _, _ = io.WriteString(w, ptx) })
	run := func(tool string, args ...string) string {
		output, err := exec.CommandContext(b.Context(), testtool.Need(b, tool), args...).CombinedOutput()
		if err != nil {
			b.Fatalf("%v: %s", err, output)
		}
		return string(output)
	}
	report, sass := run("ptxas", "-v", "-arch=sm_90", path, "-o", path+".cubin"), run("nvdisasm", "-c", path+".cubin")
	number := func(line *regexp.Regexp) float64 {
		n, _ := strconv.ParseFloat(line.FindStringSubmatch(report)[1], 64)
		return n
	}
	return float64(len(sassLine.FindAllString(sass, -1)) - len(nopLine.FindAllString(sass, -1))), number(registerLine), number(stackLine)
}

// rolled keeps NVRTC from unrolling the loops that do not ask for it.
func rolled(cuda string) string {
	return loopLine.ReplaceAllStringFunc(cuda, func(loop string) string {
		if strings.HasPrefix(loop, "#") {
			return loop
		}
		return "#pragma unroll 1\n" + loop
	})
}

// BenchmarkCompileQuality gives the SASS instructions and the registers of each example, over NVRTC's.
func BenchmarkCompileQuality(b *testing.B) {
	testtool.Need(b, "ptxas")
	peer, means := loadNVRTC(b), geomeans{}
	for _, w := range workloads(b) {
		b.Run(w.name, func(b *testing.B) {
			var ptx string
			for b.Loop() {
				ptx = compile(b, w.ir)
			}
			size, registers, stack := machineCode(b, ptx)
			theirSize, theirRegisters, _ := machineCode(b, peer.toPTX(b, rolled(w.cuda)))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(size, "sass")
			b.ReportMetric(stack, "stack-bytes")
			means.report(b, size/theirSize, "sass-ratio")
			means.report(b, registers/theirRegisters, "register-ratio")
		})
	}
	means.finish(b)
}
