package optmain

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/outfile"
)

// saveReproducer writes the input with the command line that made the tool
// panic, and returns a note that says where. The command goes last, so that the
// input's lines keep their numbers.
func (r *run) saveReproducer(source *diag.Source, args []string) *diag.Diagnostic {
	text := fmt.Appendf(nil, "%s\n// RUN: %s\n", source.Text(), r.commandLine(args))
	path := cmp.Or(r.reproducer, filepath.Join(os.TempDir(), r.name+"-crash-"+rand.Text()[:10]+".mlir"))
	message := "this is a bug; to report it, send " + path + ", which holds the input and the command"
	if err := outfile.Write(path, text); err != nil {
		message = "this is a bug, but there is no reproducer: " + err.Error()
	}
	return &diag.Diagnostic{Severity: diag.SeverityNote, Message: message}
}

// commandLine returns args as a lit test would have them: reading the test's own
// file, and writing none.
func (r *run) commandLine(args []string) string {
	words := []string{r.name, "%s", "--from=" + r.from}
	plain := regexp.MustCompile(`^[\w=.,/-]+$`)
	for i := 0; i < len(args); i++ {
		word := args[i]
		name, _, hasValue := strings.Cut(strings.TrimLeft(word, "-"), "=")
		f := r.flags.Lookup(name)
		if f == nil || !strings.HasPrefix(word, "-") {
			continue
		}
		if value, ok := f.Value.(interface{ IsBoolFlag() bool }); !hasValue && (!ok || !value.IsBoolFlag()) && i+1 < len(args) {
			i++
			word += "=" + args[i]
		}
		if name == "o" || name == "from" || strings.HasSuffix(name, "crash-reproducer") {
			continue
		}
		if !plain.MatchString(word) {
			word = "'" + strings.ReplaceAll(strings.Join(strings.Fields(word), " "), "'", `'"'"'`) + "'"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
