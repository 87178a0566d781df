package cli

import (
	"cmp"
	"crypto/rand"
	"os"
	"path/filepath"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/outfile"
)

// SaveReproducer writes the reproducer of a crash to path, or if that is empty
// to a temporary file. It returns the crash with a note that says where.
func SaveReproducer(crash error, command, path, text string) diag.List {
	path = cmp.Or(path, filepath.Join(os.TempDir(), command+"-crash-"+rand.Text()[:10]+".mlir"))
	message := "this is a bug; to report it, send " + path + ", which holds the input and the command"
	if err := outfile.Write(path, []byte(text)); err != nil {
		message = "this is a bug, but there is no reproducer: " + err.Error()
	}
	return append(diag.ListOf(crash), &diag.Diagnostic{Severity: diag.SeverityNote, Message: message})
}
