//go:build linux

package bench_test

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A workload is one example, in both languages.
type workload struct{ name, ir, cuda string }

func workloads(b *testing.B) (all []workload) {
	b.Helper()
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		return string(text)
	}
	for _, part := range strings.Split(read("testdata/examples.cu"), "\n// -- ")[1:] {
		name, cuda, _ := strings.Cut(part, "\n")
		all = append(all, workload{name, read(filepath.Join("../examples", name+".mlir")), cuda})
	}
	return all
}

func compile(b *testing.B, text string) string {
	b.Helper()
	result, err := gpuopt.Compile(b.Context(), diag.NewSource("kernel.mlir", text), gpuopt.Options{Target: isa.SM90})
	if err != nil {
		b.Fatal(err)
	}
	return result.PTX
}

// cpuTime returns the CPU time that the process, with its garbage collector, spends during run.
func cpuTime(b *testing.B, run func()) time.Duration {
	b.Helper()
	now := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start := now()
	run()
	return now() - start
}

// medianTime returns the median of some runs, after one to warm up.
func medianTime(run func() time.Duration) time.Duration {
	times := make([]time.Duration, 8)
	for i := range times {
		times[i] = run()
	}
	return slices.Sorted(slices.Values(times[1:]))[len(times)/2-1]
}

// geomeans gathers the ratios of the sub-benchmarks, to report them together.
type geomeans map[string][]float64

func (g geomeans) report(b *testing.B, ratio float64, unit string) {
	b.Helper()
	b.ReportMetric(ratio, unit)
	g[unit] = append(g[unit], ratio)
}

func (g geomeans) finish(b *testing.B) {
	b.Helper()
	if len(g) == 0 {
		return
	}
	b.Run("geomean", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		for unit, ratios := range g {
			mean := 1.0
			for _, ratio := range ratios {
				mean *= math.Pow(ratio, 1/float64(len(ratios)))
			}
			b.ReportMetric(mean, unit)
		}
	})
}

// BenchmarkCompile times text to PTX for each example, warm, beside NVRTC in the same process.
func BenchmarkCompile(b *testing.B) {
	peer, means := loadNVRTC(b), geomeans{}
	for _, w := range workloads(b) {
		b.Run(w.name, func(b *testing.B) {
			b.ReportAllocs()
			ptx := compile(b, w.ir)
			ours := cpuTime(b, func() {
				for b.Loop() {
					compile(b, w.ir)
				}
			}) / time.Duration(b.N)
			means.report(b, ours.Seconds()*1e3, "cpu-ms")
			if peer == nil {
				return
			}
			theirs := medianTime(func() time.Duration { return cpuTime(b, func() { peer.toPTX(b, w.cuda) }) })
			means.report(b, theirs.Seconds()*1e3, "nvrtc-ms")
			means.report(b, theirs.Seconds()/ours.Seconds(), "times-faster")
			ours, theirs = ours+assemblyTime(b, ptx), theirs+assemblyTime(b, peer.toPTX(b, w.cuda))
			means.report(b, theirs.Seconds()/ours.Seconds(), "with-ptxas")
		})
	}
	means.finish(b)
}

func assemblyTime(b *testing.B, ptx string) time.Duration {
	b.Helper()
	path := writeInput(b, func(w io.Writer) { _, _ = io.WriteString(w, ptx) })
	return medianTime(func() time.Duration {
		return measure(b, testtool.Need(b, "ptxas"), "-arch=sm_90", path, "-o", path+".cubin").cpu
	})
}
