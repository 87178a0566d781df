package device

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gpuopt/gpuopt/device/internal/backend"
)

// A Kernel is an entry point of a [Module].
type Kernel struct {
	module *Module
	loaded backend.Kernel
	signature
}

// LaunchOptions say how to launch a kernel. The zero value runs one block.
type LaunchOptions struct {
	// Grid counts blocks (cubes), and Block the threads (units) of each. A nil
	// Block is the one that the kernel requires, or else one thread.
	Grid, Block Dim
	// Shared is the bytes of dynamic shared memory of each block. Beyond 48 KiB
	// in all, the launch opts in to more.
	Shared int
	// Output takes what the kernel prints on the simulator. Nil means standard
	// output, where a GPU always prints.
	Output io.Writer
	// Progress, if not nil, is told how many blocks have finished: from time
	// to time on the simulator, and at the end on a GPU. It may run on another
	// goroutine, one call at a time, and must not use the device.
	Progress func(done, total int64)
}

// Name returns the kernel's name.
func (k *Kernel) Name() string { return k.name }

// Params returns the kernel's parameters, in order.
func (k *Kernel) Params() []Param { return slices.Clone(k.params) }

// Launch runs the kernel to its end, with one argument for each parameter, and
// returns how long the kernel took. If ctx ends first, the error wraps
// [context.Cause], and buffers hold whatever had been written.
func (k *Kernel) Launch(ctx context.Context, options LaunchOptions, args ...Arg) (elapsed time.Duration, err error) {
	if k == nil || k.module == nil {
		return 0, errors.New("the kernel is nil; expected one from Module.Kernel")
	}
	err = k.module.use(ctx, func() error {
		launch, err := k.prepare(options, args)
		if err != nil {
			return fmt.Errorf("cannot launch %s: %w", k.name, err)
		}
		elapsed, err = k.loaded.Launch(ctx, launch)
		return err
	})
	return elapsed, err
}

func (k *Kernel) prepare(options LaunchOptions, args []Arg) (backend.Launch, error) {
	launch, err := k.shape(options)
	if err != nil {
		return launch, err
	}
	launch.Output = options.Output
	if launch.Output == nil {
		launch.Output = os.Stdout
	}
	if options.Progress != nil {
		total := volume(launch.Grid)
		launch.Progress = func(done int64) { options.Progress(done, total) }
	}
	launch.Args, err = k.bind(args)
	return launch, err
}

func (k *Kernel) bind(args []Arg) ([][]byte, error) {
	if len(args) != len(k.params) {
		return nil, fmt.Errorf("expected %s (%s), found %d", counted(len(k.params), "argument"), listParams(k.params), len(args))
	}
	bound := make([][]byte, len(args))
	for i, p := range k.params {
		var err error
		if args[i] == nil {
			err = p.mismatch("nil")
		} else {
			bound[i], err = args[i].bind(k.module.device, p)
		}
		if err != nil {
			return nil, fmt.Errorf("argument %d (%s): %w", i, p, err)
		}
	}
	return bound, nil
}

func listParams(params []Param) string {
	texts := make([]string, len(params))
	for i, p := range params {
		texts[i] = p.String()
	}
	return abridge(texts)
}

// abridge joins words with commas, and leaves out the end of a long list.
func abridge(words []string) string {
	const most = 16
	if len(words) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(words[:most], ", "), len(words)-most)
	}
	return strings.Join(words, ", ")
}
