package printer_test

import (
	"bytes"
	"encoding/xml"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/printer"
)

func TestGraphvizShowsTextAsItIs(t *testing.T) {
	dot := testtool.Need(t, "dot")
	const head = `gpu.kernel @"\"] x -> y [\\N\n&lt;<b>é\\"`
	module, err := gpuopt.Parse(diag.NewSource("k", head+` { gpu.sync [scope = cube, a.long = "`+strings.Repeat(`\\`, 20_000)+`"] }`))
	if err != nil {
		t.Fatal(err)
	}
	var graph, warnings bytes.Buffer
	if err := printer.FprintDot(&graph, module); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), dot, "-Tsvg")
	command.Stdin, command.Stderr = &graph, &warnings
	svg, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &warnings)
	}
	var picture struct {
		Labels []string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal(svg, &picture); err != nil {
		t.Fatal(err)
	}
	if len(picture.Labels) != 5 || !slices.Contains(picture.Labels, head) {
		t.Errorf("the picture shows %q", picture.Labels)
	}
}
