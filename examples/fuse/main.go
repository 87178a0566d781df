// Command fuse makes one GPU kernel of an element-wise expression, at run time.
// It compiles the kernel, runs it on random arrays, and checks the result.
//
//	go run ./examples/fuse 'relu(a*b + c)'
//
// The expression is read in parse.go, becomes a kernel in kernel.go, is run in
// launch.go and is checked in check.go.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/cuda"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/printer"
)

const usage = `Usage: fuse [flags] EXPRESSION

Each name in the expression is an array of f32. It may have numbers, parentheses,
+ - * /, the comparisons < <= > >= == !=, which give 1 or 0, and these functions:

  %s

Put -- before an expression that starts with a minus.

`

const maxLength = 1 << 28

type settings struct {
	device, emit string
	length       int
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns 0 for success, 1 for a bad expression or a failed run, and 2 for bad usage.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var s settings
	flags := flag.NewFlagSet("fuse", flag.ContinueOnError)
	flags.StringVar(&s.device, "device", "sim", "where to run: sim or cuda")
	flags.StringVar(&s.emit, "emit", "", "print the kernel as ir or ptx, and do not run it")
	flags.IntVar(&s.length, "n", 10_000, "the length of the arrays")
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintf(stderr, usage, strings.Join(functionNames(), " "))
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if err := s.validate(flags.NArg()); err != nil {
		fmt.Fprintf(stderr, "fuse: %v\nRun fuse --help for the flags.\n", err)
		return 2
	}
	if err := fuse(ctx, flags.Arg(0), s, stdout); err != nil {
		fmt.Fprintln(stderr, diag.ListOf(err))
		return 1
	}
	return 0
}

func (s settings) validate(arguments int) error {
	switch {
	case arguments != 1:
		return errors.New("give one expression, in quotes and after the flags, such as 'relu(a*b + c)'")
	case s.device != "sim" && s.device != "cuda":
		return fmt.Errorf("--device is sim or cuda, not %q", s.device)
	case s.emit != "" && s.emit != "ir" && s.emit != "ptx":
		return fmt.Errorf("--emit is ir or ptx, not %q", s.emit)
	case s.length < 1 || s.length > maxLength:
		return fmt.Errorf("--n is from 1 to %d, not %d", maxLength, s.length)
	}
	return nil
}

func fuse(ctx context.Context, text string, s settings, out io.Writer) (err error) {
	e, err := parse(diag.NewSource("expression", text))
	if err != nil {
		return err
	}
	if s.emit != "" {
		return emit(ctx, e, s.emit, out)
	}
	d, err := open(s.device)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, d.Close()) }()

	compiled, err := gpuopt.CompileModule(ctx, e.kernel(), gpuopt.Options{Target: d.Target()})
	if err != nil {
		return err
	}
	inputs := randomArrays(len(e.arrays), s.length)
	output, elapsed, err := launch(ctx, d, compiled, inputs)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Ran one kernel for %s on %s, over %d elements, in %v.\n", compiled.Target, d.Name(), s.length, elapsed)
	for i, name := range e.arrays {
		fmt.Fprintf(out, "%8s %s\n", name, preview(inputs[i]))
	}
	fmt.Fprintf(out, "%8s %s\n", "=", preview(output))

	checked, err := e.check(inputs, output)
	if err != nil {
		return err
	}
	if checked < s.length {
		fmt.Fprintf(out, "%d elements depend too much on rounding to be checked.\n", s.length-checked)
	}
	_, err = fmt.Fprintf(out, "%d elements agree with Go.\n", checked)
	return err
}

func emit(ctx context.Context, e *expression, format string, out io.Writer) error {
	if format == "ir" {
		return printer.Fprint(out, e.kernel(), printer.Options{})
	}
	compiled, err := gpuopt.CompileModule(ctx, e.kernel(), gpuopt.Options{})
	if err == nil {
		_, err = io.WriteString(out, compiled.PTX)
	}
	return err
}

func open(name string) (*device.Device, error) {
	if name == "cuda" {
		return cuda.Open(cuda.Options{})
	}
	return sim.Open(sim.Options{})
}

// randomArrays returns arrays of numbers from -2 up to 2, the same in every run.
func randomArrays(count, length int) [][]float32 {
	random, arrays := rand.New(rand.NewPCG(1, 2)), make([][]float32, count)
	for i := range arrays {
		arrays[i] = make([]float32, length)
		for j := range length {
			arrays[i][j] = float32(4*random.Float64() - 2)
		}
	}
	return arrays
}

func preview(array []float32) string {
	const shown = 6
	text := strings.Trim(fmt.Sprintf("%10.4g", array[:min(shown, len(array))]), "[]")
	if len(array) > shown {
		text += " ..."
	}
	return text
}
