// Command gpu-gen writes the definitions, handles, builders and reference page
// of a dialect's ops, from their declarations. Package
// [github.com/gpuopt/gpuopt/ir/decl] describes those. Run it from the dialect's package:
//
//	//go:generate go run github.com/gpuopt/gpuopt/cmd/gpu-gen --doc=reference.md
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/gpuopt/gpuopt/internal/opgen"
)

func main() {
	signal.Ignore(syscall.SIGPIPE) // A closed pipe is then an error like any other.
	os.Exit(opgen.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}
