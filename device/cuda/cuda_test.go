package cuda

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func TestNoDriverIsOneLine(t *testing.T) {
	_, err := Open(Options{Library: filepath.Join(t.TempDir(), "absent")})
	if !errors.Is(err, ErrUnavailable) || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), "absent") {
		t.Errorf("got %q; want one line that names the library and is ErrUnavailable", err)
	}
}

func TestTargetOfCapability(t *testing.T) {
	for capability, want := range map[int]isa.Target{75: isa.SM75, 90: isa.SM90, 100: isa.SM100, 107: isa.SM103, 121: isa.SM121} {
		if got := targetOf(capability); got != want {
			t.Errorf("capability %d has target %s, want %s", capability, got, want)
		}
	}
}
