package gpurun

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestProgressSharesScreenWithKernel(t *testing.T) {
	var screen strings.Builder
	p := &progress{terminal: &screen, launches: 2}
	kernel := sharedScreen{p, &screen}

	p.nextLaunch()
	p.update(25, 100)
	p.draw(2 * time.Second)
	fmt.Fprint(kernel, "half")
	p.draw(3 * time.Second)
	fmt.Fprint(kernel, " a line\n")
	p.nextLaunch()
	p.draw(time.Minute)

	const first = "running for 2s, launch 1 of 2, 25 of 100 blocks (25%)"
	want := "\r" + first + "\r" + strings.Repeat(" ", len(first)) + "\rhalf a line\n\rrunning for 1m0s, launch 2 of 2, 0 of 100 blocks (0%)"
	if diff := cmp.Diff(want, screen.String()); diff != "" {
		t.Error(diff)
	}
}
