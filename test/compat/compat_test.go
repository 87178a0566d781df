// Package compat_test holds each release to those before it: programs keep
// compiling, and stored IR keeps opening.
package compat_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

//go:generate go test -run TestAPIIsRecorded -update

var update = flag.Bool("update", false, "record what has been added to the API")

const record = "api.txt"

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// without returns the lines that are not among others, which are sorted.
func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(others, line)
		return found
	})
}

func TestAPIIsRecorded(t *testing.T) {
	current := slices.Compact(slices.Sorted(slices.Values(append(exported(t), flags(t)...))))
	recorded := slices.Sorted(slices.Values(strings.FieldsFunc(readText(t, record), func(r rune) bool { return r == '\n' })))
	if gone := without(recorded, current); len(gone) > 0 {
		t.Fatalf("programs may rely on these, which are gone or changed:\n%s", strings.Join(gone, "\n"))
	}
	if *update {
		if err := os.WriteFile(record, []byte(strings.Join(current, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if added := without(current, recorded); len(added) > 0 {
		t.Errorf("these are new; if they are to be kept for ever, run go generate ./test/compat:\n%s", strings.Join(added, "\n"))
	}
}
