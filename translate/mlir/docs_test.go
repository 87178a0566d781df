package mlir

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualListsEveryOp(t *testing.T) {
	manual, err := os.ReadFile("../../docs/mlir-import.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)` \\| (.*)").FindAllStringSubmatch(string(manual), -1) {
		rows[row[1]] += " " + row[2]
	}
	for name := range allRules() {
		dialect, op, _ := strings.Cut(name, ".")
		if row := rows[dialect]; !strings.Contains(row, " All ") && !strings.Contains(row, "`"+op+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}
