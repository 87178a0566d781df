// Command gpu-run launches a kernel, given as IR or PTX, on a simulator or on a
// GPU. Run it with --help, or see docs/gpu-run.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/gpuopt/gpuopt/internal/gpurun"
)

func main() {
	signal.Ignore(syscall.SIGPIPE) // A closed pipe is then an error like any other.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process, whatever it waits for.
	os.Exit(gpurun.Main(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
