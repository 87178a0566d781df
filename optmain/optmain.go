// Package optmain is the gpu-opt command, for making one of your own that knows
// more dialects and passes:
//
//	func main() {
//		optmain.Tool{Name: "toy-opt", Dialects: []*ir.Dialect{toy.Dialect()}, Passes: toy.Passes()}.Main()
//	}
//
// [Tool.Run] is a command for package littest, so its lit tests need no binary.
package optmain

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/outfile"
	"github.com/gpuopt/gpuopt/internal/reproducer"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// A Tool is an opt command. It has the standard dialects and passes, and these.
type Tool struct {
	Name     string
	Dialects []*ir.Dialect
	Passes   []pass.Pass
}

// maxInputBytes bounds the input. IR takes some ten times as much memory as its text.
const maxInputBytes = 512 << 20

// Main runs the tool as the process, and exits.
func (t Tool) Main() {
	signal.Ignore(syscall.SIGPIPE) // A closed pipe is then an error like any other.
	delayCollection()
	os.Exit(t.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// Run runs the tool with those arguments, and returns its exit status: 0 for
// success, 1 for bad input or a failed run, and 2 for bad usage.
func (t Tool) Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := bufio.NewWriter(stdout) // It keeps the first error of any write.
	r, err := t.newRun(stdin, out, stderr)
	if err != nil {
		cli.Report(stderr, t.Name, err)
		return cli.ExitFailure
	}
	switch usage := r.parseFlags(args); {
	case errors.Is(usage, flag.ErrHelp):
		r.help()
	case usage != nil:
		cli.Report(stderr, t.Name, usage)
		fmt.Fprintf(stderr, "Run %s --help for the flags.\n", t.Name)
		return cli.ExitUsage
	case r.version:
		r.printVersion()
	case r.showDialects:
		r.printDialects()
	default:
		err = r.execute(ctx, args)
	}
	if err = cmp.Or(out.Flush(), err); err != nil {
		cli.Report(stderr, t.Name, err)
		return cli.ExitFailure
	}
	return cli.ExitOK
}

// A run is one use of the tool.
type run struct {
	settings
	name           string
	dialects       *ir.Registry
	passes         *pass.Registry
	flags          *flag.FlagSet
	stdin          io.Reader
	stdout, stderr io.Writer
	timer          timer
}

func (t Tool) newRun(stdin io.Reader, stdout, stderr io.Writer) (*run, error) {
	dialects, err := ir.NewRegistry(slices.Concat(gpuopt.Dialects(), t.Dialects)...)
	if err != nil {
		return nil, err
	}
	passes, err := pass.NewRegistry(slices.Concat(gpuopt.Passes(), t.Passes)...)
	if err != nil {
		return nil, err
	}
	r := &run{name: t.Name, dialects: dialects, passes: passes, stdin: stdin, stdout: stdout, stderr: stderr}
	return r, r.declareFlags()
}

func (r *run) execute(ctx context.Context, args []string) error {
	source, err := cli.ReadSource(r.input, r.stdin, maxInputBytes)
	if err != nil {
		return err
	}
	if err = r.convert(ctx, source); errors.Is(err, guard.ErrPanic) {
		return cli.SaveReproducer(err, r.name, r.reproducer, reproducer.Text(source.Text(), r.name, r.flagsToReproduce(args)...))
	}
	return err
}

func (r *run) convert(ctx context.Context, source *diag.Source) (err error) {
	defer guard.Recover(&err, "running "+r.name)
	if r.timing {
		defer r.timer.report(r.stderr)
	}
	if r.output == "-" {
		return r.processAll(ctx, source, r.stdout)
	}
	var out bytes.Buffer
	if err := r.processAll(ctx, source, &out); err != nil {
		return err
	}
	return outfile.Write(r.output, out.Bytes())
}
