// Package testtool finds the outside tools that tests check against.
package testtool

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// Required reports whether a missing tool fails a test, as it does in CI.
func Required() bool { return os.Getenv("GPUOPT_REQUIRE_TOOLS") != "" }

// Need returns the path of a program on PATH. If there is none, it skips the
// test, or fails it where tools are [Required].
func Need(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	switch {
	case err == nil:
	case Required():
		t.Fatalf("%s is required: %v", name, err)
	default:
		t.Skipf("%s is not on PATH; scripts/install-tools installs it", name)
	}
	return path
}

// oldestTarget is the oldest architecture that ptxas still generates code for.
const oldestTarget = 75

var (
	targetLine = regexp.MustCompile(`(?m)^\s*\.target\s+sm_(\d+)(\w*)`)
	externFunc = regexp.MustCompile(`\.extern\s+\.func`)
)

// Assemble runs ptxas on a module, for the target that it names. The error
// holds what ptxas said.
func Assemble(t testing.TB, ptx string) error {
	t.Helper()
	return assemble(t, ptx, realArch, t.TempDir())
}

// CheckPTX is [Assemble] without the code generation, which takes five sixths of the time.
func CheckPTX(t testing.TB, ptx string) error {
	t.Helper()
	return assemble(t, ptx, virtualArch, t.TempDir())
}

// What the names of architectures start with.
const (
	realArch    = "sm_"
	virtualArch = "compute_"
)

// Disassemble returns the SASS that ptxas makes of a module.
func Disassemble(t testing.TB, ptx string) string {
	t.Helper()
	nvdisasm, dir := Need(t, "nvdisasm"), t.TempDir()
	if err := assemble(t, ptx, realArch, dir); err != nil {
		t.Fatal(err)
	}
	sass, err := exec.CommandContext(t.Context(), nvdisasm, "-c", filepath.Join(dir, "module.cubin")).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(sass)
}

func assemble(t testing.TB, ptx, kind, dir string) error {
	t.Helper()
	ptxas := Need(t, "ptxas")
	source := filepath.Join(dir, "module.ptx")
	if err := os.WriteFile(source, []byte(ptx), 0o600); err != nil {
		t.Fatal(err)
	}
	arch := strconv.Itoa(oldestTarget)
	if match := targetLine.FindStringSubmatch(ptx); match != nil {
		if number, _ := strconv.Atoi(match[1]); number >= oldestTarget {
			arch = strings.Replace(match[1], "101", "110", 1) + match[2] // sm_101 was renamed.
		}
	}
	args := []string{"-arch=" + kind + arch, source, "-o", filepath.Join(dir, "module.cubin")}
	if externFunc.MatchString(ptx) {
		args = append(args, "--compile-only")
	}
	if output, err := exec.CommandContext(t.Context(), ptxas, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("ptxas: %w\n%s", err, output)
	}
	return nil
}
