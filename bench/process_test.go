//go:build linux

package bench_test

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/gpuopt/gpuopt/internal/testtool"
)

// A cost is what one run of a process took.
type cost struct {
	cpu       time.Duration
	megabytes float64
}

func buildOpt(b *testing.B) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "gpu-opt")
	if output, err := exec.CommandContext(b.Context(), testtool.Need(b, "go"), "build", "-o", path, "../cmd/gpu-opt").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return path
}

// writeInput streams a file to disk. Holding it would count: a child's peak memory starts from its parent's.
func writeInput(b *testing.B, write func(io.Writer)) string {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), "input.mlir"))
	if err != nil {
		b.Fatal(err)
	}
	buffered := bufio.NewWriter(file)
	write(buffered)
	if err := errors.Join(buffered.Flush(), file.Close()); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

// measure runs a command, and throws its output away.
func measure(b *testing.B, program string, args ...string) cost {
	b.Helper()
	command := exec.CommandContext(b.Context(), program, args...)
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		b.Fatal(err)
	}
	state := command.ProcessState
	return cost{state.UserTime() + state.SystemTime(), float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}

// compare runs two commands in turn, and reports the first's costs over the second's.
func compare(b *testing.B, first, second func() cost) {
	b.Helper()
	var ours, theirs cost
	runs := 0.0
	for ; b.Loop(); runs++ {
		x, y := first(), second()
		ours, theirs = cost{ours.cpu + x.cpu, ours.megabytes + x.megabytes}, cost{theirs.cpu + y.cpu, theirs.megabytes + y.megabytes}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.cpu.Seconds()*1e3/runs, "cpu-ms")
	b.ReportMetric(ours.megabytes/runs, "peak-MB")
	b.ReportMetric(ours.cpu.Seconds()/theirs.cpu.Seconds(), "cpu-ratio")
	b.ReportMetric(ours.megabytes/theirs.megabytes, "memory-ratio")
}
