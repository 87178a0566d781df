package ptxasm_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
)

// checkRoundTrip checks that a text is refused with a position, or else prints
// as a text that prints the same again and gets the same verdict.
func checkRoundTrip(t *testing.T, text string) {
	m, err := ptxasm.Parse(diag.NewSource("fuzz.ptx", text))
	if err != nil {
		if d, ok := errors.AsType[*diag.Diagnostic](err); !ok || !d.Position.IsValid() {
			t.Fatalf("an error without a position: %v", err)
		}
		return
	}
	verdict := ptxasm.Verify(m)
	if _, ok := errors.AsType[diag.List](verdict); verdict != nil && !ok {
		t.Fatalf("an error that is no diagnostic: %v", verdict)
	}
	printed := m.String()
	again := parse(t, printed)
	if diff := cmp.Diff(printed, again.String()); diff != "" {
		t.Fatalf("the second print (-want +got):\n%s", diff)
	}
	if second := ptxasm.Verify(again); (second == nil) != (verdict == nil) {
		t.Fatalf("printing changed the verdict from %v to %v", verdict, second)
	}
}

func FuzzModule(f *testing.F) {
	for _, name := range []string{"tour.ptx", "mistakes.ptx"} {
		for line := range strings.Lines(read(f, name)) {
			if strings.HasPrefix(line, ".") {
				f.Add(line)
			}
		}
	}
	f.Add(".func (.param .b8 r[4]) f(.reg .v2 .b32 v, .param .b8 rest[]) { L: p: .callprototype _; call (r), f, (v); }")
	f.Fuzz(func(t *testing.T, declarations string) { checkRoundTrip(t, header+declarations) })
}

func FuzzStatement(f *testing.F) {
	const before = header + `.global .b8 heap[64]; .global .texref picture;
.func (.reg .b32 r) twice(.reg .b32 x) { ret; }
.entry k(.param .u64 out) { .reg .pred p, q; .reg .b32 %r<8>; .reg .b64 %rd<4>; .reg .f32 %f<4>; .reg .v4 .f32 v;
`
	for _, name := range []string{"tour.ptx", "mistakes.ptx"} {
		for line := range strings.Lines(read(f, name)) {
			if statement, _, _ := strings.Cut(line, "//"); strings.HasPrefix(line, " ") {
				f.Add(statement)
			}
		}
	}
	f.Fuzz(func(t *testing.T, statement string) { checkRoundTrip(t, before+statement+"\n}") })
}
