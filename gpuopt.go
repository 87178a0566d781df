// Package gpuopt compiles GPU kernels to PTX, in pure Go.
//
// [Compile] takes IR text, and [CompileModule] IR that was built with the gpu
// dialect's builders, as in the example. Both are safe for concurrent use, and
// keep nothing between calls. Package device runs the PTX.
//
// [Dialects], [Passes] and [Pipeline] are the parts that they are made of, for a
// tool of your own.
package gpuopt

import (
	"context"
	"errors"
	"sync"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/internal/setup"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/parser"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/emit"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

// Options say how to compile. The zero Options optimize, for the lowest target that works.
type Options struct {
	// Target is the architecture. If it is 0, it is the one that the module
	// records, or else the lowest from sm_75 at which every op has a lowering.
	Target isa.Target
	// Version is the PTX version. If it is 0, it is the lowest that works.
	Version isa.Version
	Level   Level
	// NoFuse keeps every multiply and add apart, as nvcc's --fmad=false does.
	NoFuse bool
	// LineInfo adds .loc lines, so that profilers and faults point at the source.
	LineInfo bool
	// Serial keeps all work on the calling goroutine. The PTX is the same.
	Serial bool
	// MLIR, unless it is nil, makes [Compile] read upstream MLIR's generic form, in that way.
	MLIR *mlir.Options
	// Dialects are those that [Compile] reads besides the standard ones.
	Dialects []*ir.Dialect
	// Passes run before [Pipeline], and must lower any other dialect. The IR is verified after each.
	Passes []pass.Pass
}

// A Result is what compiling gives.
type Result struct {
	PTX      string
	Target   isa.Target
	Version  isa.Version
	Kernels  []Kernel // in the order of the module
	Warnings diag.List
}

// Dialects returns the standard dialects: builtin, gpu and ptx.
func Dialects() []*ir.Dialect { return []*ir.Dialect{builtin.Dialect(), gpu.Dialect(), ptx.Dialect()} }

var standardRegistry = sync.OnceValues(func() (*ir.Registry, error) { return ir.NewRegistry(Dialects()...) })

// Parse reads and verifies IR text of the standard dialects, and of any others that are given.
func Parse(source *diag.Source, others ...*ir.Dialect) (*ir.Operation, error) {
	registry, err := standardRegistry()
	if len(others) > 0 {
		registry, err = ir.NewRegistry(append(Dialects(), others...)...)
	}
	if err != nil {
		return nil, err
	}
	return parser.Parse(source, registry, parser.Options{})
}

// Compile compiles IR text to PTX. If the text is wrong, the error is a
// [diag.List] that says where. If ctx ends first, it is that of ctx.
func Compile(ctx context.Context, source *diag.Source, options Options) (*Result, error) {
	if source == nil {
		return nil, errors.New("there is no source to compile")
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	module, err := read(source, options)
	if err != nil {
		return nil, withReproducer(err, options, source.Text)
	}
	result, err := compile(ctx, module, options)
	return result, withReproducer(err, options, source.Text)
}

func read(source *diag.Source, options Options) (*ir.Operation, error) {
	if options.MLIR != nil {
		return mlir.Import(source, *options.MLIR)
	}
	return Parse(source, options.Dialects...)
}

// CompileModule verifies a builtin.module and compiles it to PTX. It leaves the module as it is.
func CompileModule(ctx context.Context, module *ir.Operation, options Options) (*Result, error) {
	options.MLIR = nil // The reproducer is in this project's IR, whatever it was read from.
	text := func() string { return printer.String(module) }
	if err := ir.Verify(module); err != nil {
		return nil, withReproducer(err, options, text)
	}
	if module.Def() != builtin.DefModule {
		return nil, module.Errorf("cannot be compiled alone: put it in a builtin.module")
	}
	result, err := compile(ctx, module.Clone(), options)
	return result, withReproducer(err, options, text)
}

// compile uses up module.
func compile(ctx context.Context, module *ir.Operation, options Options) (*Result, error) {
	result := &Result{}
	warn := func(warning *diag.Diagnostic) { result.Warnings = append(result.Warnings, warning) }
	if len(options.Passes) > 0 {
		first := append(setup.Passes(options.Target, options.NoFuse), options.Passes...)
		if err := pass.Run(ctx, module, first, pass.Options{VerifyEach: true, Warn: warn, Serial: options.Serial}); err != nil {
			return nil, err
		}
	}
	result.Kernels = outlineKernels(module)
	if err := pass.Run(ctx, module, Pipeline(options), pass.Options{Warn: warn, Serial: options.Serial}); err != nil {
		return nil, err
	}
	text, err := emit.Text(module, emit.Options{Version: options.Version, LineInfo: options.LineInfo})
	if err != nil {
		return nil, err
	}
	result.PTX, result.Target, result.Version = text.PTX, text.Target, text.Version
	completeKernels(result.Kernels, module)
	reuse.Recycle(module)
	return result, nil
}
