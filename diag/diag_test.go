package diag_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/diag"
)

func ExampleErrorf() {
	source := diag.NewSource("k.mlir", "first\n  second line\n")
	fmt.Println(diag.Errorf(source.At(15), "no such %s", "thing").Notef(source.At(0), "see here"))
	// Output:
	// k.mlir:2:10: error: no such thing
	//   second line
	//          ^
	// k.mlir:1:1: note: see here
	// first
	// ^
}

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("x", 120)
	for name, test := range map[string]struct{ text, want string }{
		"BOM":       {"\uFEFFa ?", "f:1:3: error: m\na ?\n  ^"},
		"CRLF":      {"a\r\nb ?\r\n", "f:2:3: error: m\nb ?\n  ^"},
		"tab":       {"\ta ?", "f:1:4: error: m\n\ta ?\n\t  ^"},
		"non-ASCII": {"é ?", "f:1:4: error: m\né ?\n  ^"},
		"control":   {"\x1b?", "f:1:2: error: m\n\uFFFD?\n ^"},
		"long line": {
			long + long + "?" + long + long,
			"f:1:241: error: m\n..." + long + "?" + long[1:] + "...\n" + strings.Repeat(" ", 123) + "^",
		},
	} {
		source := diag.NewSource("f", test.text)
		got := diag.Errorf(source.At(strings.Index(source.Text(), "?")), "m").Error()
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestListIsAnErrorOnlyWithAnError(t *testing.T) {
	list := diag.List{diag.Warningf(diag.Pos{}, "careful")}
	if err := list.Err(); err != nil {
		t.Fatalf("a warning gave the error %v", err)
	}
	list = append(list, diag.Errorf(diag.Pos{}, "wrong"))
	wrapped := fmt.Errorf("compiling: %w", list.Err())
	if got := diag.ListOf(wrapped).Error(); got != "warning: careful\nerror: wrong" {
		t.Errorf("ListOf gave %q", got)
	}
	if first, ok := errors.AsType[*diag.Diagnostic](wrapped); !ok || first != list[0] {
		t.Errorf("errors.AsType gave %v", first)
	}
}
