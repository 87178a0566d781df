// Package gpurun is the gpu-run command.
package gpurun

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/cuda"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/outfile"
)

const command = "gpu-run"

// Main runs the command with the arguments after its name, and returns the exit status.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	o, err := parseOptions(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return cli.Help(stdout, stderr, command, help)
	case err != nil:
		cli.Report(stderr, command, err)
		fmt.Fprintf(stderr, "Run %s --help for usage.\n", command)
		return cli.ExitUsage
	}
	if o.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, o.timeout, fmt.Errorf("timed out after %s (--timeout)", o.timeout))
		defer cancel()
	}
	r := &run{options: o, stdin: stdin, stdout: stdout, stderr: stderr}
	if err := r.execute(ctx); err != nil {
		if cause := context.Cause(ctx); cause != nil && errors.Is(err, ctx.Err()) && !errors.Is(err, cause) {
			err = cause // The compiler tells only that its context has ended.
		}
		cli.Report(stderr, command, err)
		return cli.ExitFailure
	}
	return cli.ExitOK
}

// A run is one use of the command.
type run struct {
	*options
	stdin          io.Reader
	stdout, stderr io.Writer
}

func (r *run) execute(ctx context.Context) error {
	for _, s := range r.saves {
		if err := outfile.Probe(s.path); err != nil {
			return err
		}
	}
	d, err := r.open()
	if err != nil {
		return err
	}
	defer d.Close() //nolint:errcheck // By then the results are written, or a better error is known.

	ptx, err := r.readPTX(ctx, d)
	if err != nil {
		return err
	}
	module, err := d.Load(ctx, ptx)
	if err != nil {
		return err
	}
	kernel, err := module.Kernel(r.kernel)
	if err != nil {
		return err
	}
	args, err := r.placeArguments(d, kernel.Params())
	if err != nil {
		return err
	}
	times, err := r.launch(ctx, kernel, args)
	if err != nil {
		return err
	}
	if r.repeat > 0 {
		if _, err := fmt.Fprintf(r.stdout, "%s: %s\n", kernel.Name(), summarize(times)); err != nil {
			return err
		}
	}
	if len(r.saves) > 0 {
		return saveOutputs(r.saves, r.args)
	}
	return printChanged(r.stdout, r.args)
}

func (r *run) open() (*device.Device, error) {
	if r.device == cudaGPU {
		return cuda.Open(cuda.Options{})
	}
	return sim.Open(sim.Options{Sanitize: r.sanitize})
}

func (r *run) placeArguments(d *device.Device, params []device.Param) ([]device.Arg, error) {
	args := make([]device.Arg, len(r.args))
	if len(args) != len(params) {
		return args, nil // The launch says what is expected.
	}
	room := d.Limits().Memory
	for i, a := range r.args {
		err := a.load(room)
		if err == nil {
			args[i], err = a.place(d, params[i].IsArray())
		}
		if err != nil {
			return nil, fmt.Errorf("argument %d: %w", i, err)
		}
		room -= len(a.input.data)
	}
	return args, nil
}

// launch returns the time of each launch. All get the same inputs, so that
// --repeat does not change the results.
func (r *run) launch(ctx context.Context, kernel *device.Kernel, args []device.Arg) ([]time.Duration, error) {
	times := make([]time.Duration, cmp.Or(r.repeat, 1))
	progress := &progress{terminal: r.stderr, launches: len(times)}
	defer progress.show()()
	config := r.config
	config.Progress, config.Output = progress.update, sharedScreen{progress, r.stdout}

	for i := range times {
		if i > 0 {
			for _, a := range r.args {
				if err := a.restore(); err != nil {
					return nil, err
				}
			}
		}
		progress.nextLaunch()
		var err error
		if times[i], err = kernel.Launch(ctx, config, args...); err != nil {
			return nil, err
		}
	}
	return times, nil
}

func summarize(times []time.Duration) string {
	slices.Sort(times)
	n := len(times)
	median := (times[(n-1)/2] + times[n/2]) / 2
	return fmt.Sprintf("median %s, fastest %s, slowest %s, launches %d", rounded(median), rounded(times[0]), rounded(times[n-1]), n)
}

// rounded keeps four digits.
func rounded(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d/unit >= 10_000 {
		unit *= 10
	}
	return d.Round(unit)
}
