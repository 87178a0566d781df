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
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/outfile"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// A Tool is an opt command. It has the standard dialects and passes, and these.
type Tool struct {
	Name     string
	Dialects []*ir.Dialect
	Passes   []pass.Pass
}

// Main runs the tool as the process, and exits.
func (t Tool) Main() {
	os.Exit(t.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// Run runs the tool with those arguments, and returns its exit status: 0 for
// success, 1 for bad input or a failed run, and 2 for bad usage.
func (t Tool) Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	r, err := t.newRun(stdin, stdout, stderr)
	if err != nil {
		cli.Report(stderr, t.Name, err)
		return cli.ExitFailure
	}
	switch err := r.parseFlags(args); {
	case errors.Is(err, flag.ErrHelp):
		r.help()
	case err != nil:
		cli.Report(stderr, t.Name, err)
		fmt.Fprintf(stderr, "Run %s --help for the flags.\n", t.Name)
		return cli.ExitUsage
	case r.version:
		r.printVersion()
	case r.showDialects:
		r.printDialects()
	default:
		if err := r.execute(ctx); err != nil {
			cli.Report(stderr, t.Name, err)
			return cli.ExitFailure
		}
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

func (r *run) execute(ctx context.Context) (err error) {
	defer guard.Recover(&err, "running "+r.name)
	source, err := r.readInput()
	if err != nil {
		return err
	}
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

func (r *run) readInput() (*diag.Source, error) {
	name, in := "<stdin>", r.stdin
	var text strings.Builder
	if r.input != "-" {
		file, err := os.Open(r.input)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // It was only read.
		if info, err := file.Stat(); err == nil {
			text.Grow(int(info.Size()))
		}
		name, in = r.input, file
	}
	_, err := io.Copy(&text, in)
	return diag.NewSource(name, text.String()), err
}
