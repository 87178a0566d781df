package optmain

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/cli"
	"github.com/gpuopt/gpuopt/internal/setup"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/parser"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/translate/emit"
	"github.com/gpuopt/gpuopt/translate/lift"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

// processAll takes each part of the input in turn. One that fails does not stop the others.
func (r *run) processAll(ctx context.Context, source *diag.Source, out io.Writer) error {
	parts := []*diag.Source{source}
	if r.splitInput {
		parts = source.Split(isSplitMarker)
	}
	var errs diag.List
	for i, part := range parts {
		if i > 0 {
			fmt.Fprintln(out, splitMarker)
		}
		var warnings diag.List
		err := r.process(ctx, part, out, func(warning *diag.Diagnostic) { warnings = append(warnings, warning) })
		if r.verifyDiagnostics {
			errs = append(errs, checkExpectations(part, append(warnings, diag.ListOf(err)...))...)
			continue
		}
		cli.Report(r.stderr, r.name, warnings)
		errs = append(errs, diag.ListOf(err)...)
	}
	return errs.Err()
}

const splitMarker = "// -----"

func isSplitMarker(line string) bool { return strings.TrimSpace(line) == splitMarker }

func (r *run) process(ctx context.Context, source *diag.Source, out io.Writer, warn func(*diag.Diagnostic)) error {
	if r.from == formatPTX && r.emit == formatPTX && len(r.named) == 0 && !r.levelGiven && r.compile.Target == 0 {
		return r.reprint(source, out)
	}
	module, err := r.read(source)
	if err != nil {
		return r.withFormatHint(err, source)
	}
	if err := r.transform(ctx, module, warn); err != nil {
		return err
	}
	r.timer.start()
	defer r.timer.stop("write")
	switch r.emit {
	case formatIR:
		return printer.Fprint(out, module, r.print)
	case formatDot:
		return printer.FprintDot(out, module)
	}
	text, err := emit.Module(module, emit.Options{Version: r.compile.Version, LineInfo: r.compile.LineInfo})
	if err == nil {
		_, err = text.WriteTo(out)
	}
	return err
}

func (r *run) readPTX(source *diag.Source) (*ptxasm.Module, error) {
	module, err := ptxasm.Parse(source)
	if err != nil {
		return nil, err
	}
	module.Version = cmp.Or(r.compile.Version, module.Version)
	return module, ptxasm.Verify(module)
}

// reprint takes PTX to PTX as text, with no IR between.
func (r *run) reprint(source *diag.Source, out io.Writer) error {
	r.timer.start()
	module, err := r.readPTX(source)
	if r.timer.stop("read"); err != nil {
		return err
	}
	r.timer.start()
	defer r.timer.stop("write")
	_, err = module.WriteTo(out)
	return err
}

func (r *run) read(source *diag.Source) (*ir.Operation, error) {
	r.timer.start()
	defer r.timer.stop("read")
	switch r.from {
	case formatIR:
		return parser.Parse(source, r.dialects, r.parse)
	case formatMLIR:
		return mlir.Import(source, r.upstream)
	}
	module, err := r.readPTX(source)
	if err != nil {
		return nil, err
	}
	return lift.Module(module)
}

// transform runs the named passes, and then the default pipeline if it is asked for.
func (r *run) transform(ctx context.Context, module *ir.Operation, warn func(*diag.Diagnostic)) error {
	options := pass.Options{VerifyEach: r.verifyEach == nil || *r.verifyEach, Warn: warn, Serial: r.compile.Serial}
	if r.timing || r.printBefore.isSet() || r.printAfter.isSet() {
		options.Before = func(p pass.Pass, op *ir.Operation) {
			r.dump(r.printBefore, "Before", p, op)
			r.timer.start()
		}
		options.After = func(p pass.Pass, op *ir.Operation) {
			r.timer.stop(p.Name)
			r.dump(r.printAfter, "After", p, op)
		}
	}
	compiles := r.emit == formatPTX || r.levelGiven
	if len(r.named) > 0 || !compiles {
		if err := pass.Run(ctx, module, append(setup.Passes(r.compile.Target, r.compile.NoFuse), r.named...), options); err != nil || !compiles {
			return err
		}
	}
	options.VerifyEach = r.verifyEach != nil && *r.verifyEach
	return pass.Run(ctx, module, gpuopt.Pipeline(r.compile), options)
}

func (r *run) dump(filter passFilter, when string, p pass.Pass, op *ir.Operation) {
	if filter.has(p) {
		fmt.Fprintf(r.stderr, "// -----// IR Dump %s %s //----- //\n", when, p.Name)
		_ = printer.Fprint(r.stderr, op, r.print) // There is nowhere to say that stderr failed.
	}
}
