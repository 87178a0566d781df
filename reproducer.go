package gpuopt

import (
	"errors"
	"fmt"

	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/reproducer"
)

// An InternalError is a bug in the compiler or in a dialect: a pass, a
// verifier or a reader panicked.
type InternalError struct {
	// Err says what was running, and has the stack.
	Err error
	// Reproducer is the input, and then a RUN line with the gpu-opt command that compiles it the same way.
	// That command lacks any dialects and passes of your own.
	Reproducer string
}

// Error returns the text of Err.
func (e *InternalError) Error() string { return e.Err.Error() }

// Unwrap returns Err.
func (e *InternalError) Unwrap() error { return e.Err }

// withReproducer makes an [InternalError] of an error that was a panic.
func withReproducer(err error, options Options, input func() string) error {
	if !errors.Is(err, guard.ErrPanic) {
		return err
	}
	flags := []string{"--emit=ptx", fmt.Sprint("--fmad=", !options.NoFuse), fmt.Sprint("--line-info=", options.LineInfo)}
	if options.Level == O0 {
		flags = append(flags, "-O0")
	}
	if options.Target != 0 {
		flags = append(flags, "--target="+options.Target.String())
	}
	if options.Version != 0 {
		flags = append(flags, "--ptx-version="+options.Version.String())
	}
	if options.MLIR != nil {
		flags = append(flags, "--from=mlir", fmt.Sprint("--bare-ptr=", options.MLIR.BarePointers))
		if options.MLIR.Module != "" {
			flags = append(flags, "--module="+options.MLIR.Module)
		}
	}
	return &InternalError{Err: err, Reproducer: reproducer.Text(input(), "gpu-opt", flags...)}
}
