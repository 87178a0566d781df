package gpurun

import (
	"context"
	"errors"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
	"github.com/gpuopt/gpuopt/translate/lift"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

// A reader turns text into a module.
type reader func(*diag.Source) (*ir.Operation, error)

func liftPTX(source *diag.Source) (*ir.Operation, error) {
	tree, err := ptxasm.Parse(source)
	if err != nil {
		return nil, err
	}
	if err := ptxasm.Verify(tree); err != nil {
		return nil, err
	}
	return lift.Module(tree)
}

func (r *run) importMLIR(source *diag.Source) (*ir.Operation, error) {
	return mlir.Import(source, r.upstream)
}

// compile returns PTX with line information, so that a fault names the line of the source too.
func (r *run) compile(ctx context.Context, source *diag.Source, read reader, target isa.Target) (*diag.Source, error) {
	module, err := read(source)
	if err != nil {
		return nil, err
	}
	options := gpuopt.Options{Target: target, LineInfo: true}
	if r.level == "O0" {
		options.Level = gpuopt.O0
	}
	result, err := gpuopt.CompileModule(ctx, module, options)
	if crash, ok := errors.AsType[*gpuopt.InternalError](err); ok {
		return nil, cli.SaveReproducer(crash, command, "", crash.Reproducer)
	}
	if err != nil {
		return nil, err
	}
	cli.Report(r.stderr, command, result.Warnings)
	return diag.NewSource("<PTX of "+source.Name()+">", result.PTX), nil
}
