//go:build linux

package bench_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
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

// writeInput writes a file, and returns its path.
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

// A child's peak memory starts from its parent's, which NVRTC makes large.
// So a fresh copy of this program starts each command, and prints its cost.
const launcherVariable = "GPUOPT_BENCH_LAUNCHER"

func TestMain(m *testing.M) {
	if os.Getenv(launcherVariable) == "" {
		m.Run()
		return
	}
	command := exec.CommandContext(context.Background(), os.Args[1], os.Args[2:]...)
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		log.Fatal(err)
	}
	state := command.ProcessState
	fmt.Println(int64(state.UserTime()+state.SystemTime()), float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024)
}

// measure runs a command, and throws its output away.
func measure(b *testing.B, program string, args ...string) (c cost) {
	b.Helper()
	launcher := exec.CommandContext(b.Context(), "/proc/self/exe", append([]string{program}, args...)...)
	launcher.Env, launcher.Stderr = append(os.Environ(), launcherVariable+"=1"), os.Stderr
	report, err := launcher.Output()
	if err != nil {
		b.Fatal(err)
	}
	if _, err := fmt.Sscan(string(report), &c.cpu, &c.megabytes); err != nil {
		b.Fatal(err)
	}
	return c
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
