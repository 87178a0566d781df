package gpuopt

import (
	"errors"
	"fmt"

	"github.com/gpuopt/gpuopt/internal/guard"
)

// An InternalError is a bug in the compiler or in a dialect: a pass panicked.
type InternalError struct {
	// Err names the pass, and has the stack.
	Err error
	// Reproducer is the input, and then a RUN line with the gpu-opt command that compiles it the same way.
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
	command := fmt.Sprintf("gpu-opt %%s --emit=ptx --fmad=%t --line-info=%t", !options.NoFuse, options.LineInfo)
	if options.Level == O0 {
		command += " -O0"
	}
	if options.Target != 0 {
		command += " --target=" + options.Target.String()
	}
	if options.Version != 0 {
		command += " --ptx-version=" + options.Version.String()
	}
	return &InternalError{Err: err, Reproducer: input() + "\n// RUN: " + command + "\n"}
}
