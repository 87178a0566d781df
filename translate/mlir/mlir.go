// Package mlir imports the gpu.modules of upstream MLIR 22 into the gpu dialect.
//
// It reads the generic form, which mlir-opt --mlir-print-op-generic writes, and
// passes over the host code around the modules. The kernels keep MLIR's meaning
// and upstream's parameters, so the same host code launches them.
// docs/mlir-import.md lists the ops.
package mlir

import (
	"cmp"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/extensible"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// Options say what to import, and how.
type Options struct {
	_ extensible.Struct

	// BarePointers makes each memref that a kernel takes one pointer, as upstream's
	// use-bare-ptr-memref-call-conv does. Without it, a memref is a descriptor.
	BarePointers bool
	// Module is the name of the one gpu.module to import. If it is empty, all are.
	Module string
}

// Import returns one verified builtin.module that holds the kernels of source.
// If the text is wrong, or has what is not supported, the error is a [diag.List].
func Import(source *diag.Source, options Options) (module *ir.Operation, err error) {
	defer guard.Recover(&err, "importing MLIR")
	im := newImporter(source, options)
	if err := mlirsyntax.Parse(source, im); err != nil {
		im.errs = append(im.errs, diag.ListOf(err)...)
	}
	for _, finish := range []func(){im.checkModules, im.initializeGlobals, im.link, im.recordTarget, im.setOrigins} {
		if len(im.errs) == 0 {
			im.attempt(finish)
		}
	}
	if len(im.errs) > 0 {
		slices.SortStableFunc(im.errs, func(a, b *diag.Diagnostic) int { return cmp.Compare(a.Position.Line, b.Position.Line) })
		return nil, im.errs
	}
	if err := ir.Verify(im.output); err != nil {
		return nil, err
	}
	return im.output, nil
}

type (
	node = mlirsyntax.Node
	list = mlirsyntax.List
)

// maxErrors is how many errors end the reading. A function has at most one.
const maxErrors = 20

// An importer is the [mlirsyntax.Handler] for one file.
type importer struct {
	Options
	rules  rules
	source *diag.Source
	output *ir.Operation
	errs   diag.List

	aliases   map[string]node
	resources map[string]node
	types     map[string]*valueType // by their text, and by the spelling that String gives

	modules
	linker
	initializers []initializer
	origins      []origin

	values  scope
	scratch map[builtin.ScalarType]gpu.GlobalOp // the shared memory of gpu.all_reduce
}

func newImporter(source *diag.Source, options Options) *importer {
	var b ir.Builder
	b.SetLocation(ir.LocationAt(source.At(0)))
	return &importer{
		Options: options, rules: allRules(), source: source, output: builtin.Module(&b).Operation,
		aliases: map[string]node{}, resources: map[string]node{}, types: map[string]*valueType{},
		values: scope{byName: map[string][]value{}}, scratch: map[builtin.ScalarType]gpu.GlobalOp{},
	}
}

// Alias implements [mlirsyntax.Handler].
func (im *importer) Alias(name, value node) {
	if im.aliases[name.Text()] != nil {
		ll1.Abort(im.errorf(name, "the alias %.60s is defined twice", name.Text()))
	}
	if target := im.aliases[value.Text()]; target != nil {
		im.aliases[name.Text()] = target
	} else {
		im.aliases[name.Text()] = value.Clone()
	}
}

// Resource implements [mlirsyntax.Handler].
func (im *importer) Resource(name, blob node) { im.resources[name.Unquoted()] = blob.Clone() }

// A failure ends the import of one function or global. Nearly every line of a
// rule could meet bad input, so it is raised as a panic, which attempt ends.
type failure struct{ *diag.Diagnostic }

func (im *importer) attempt(work func()) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			im.errs = append(im.errs, cause.Diagnostic)
		default:
			panic(cause)
		}
	}()
	work()
}

func (im *importer) failf(at node, format string, args ...any) {
	panic(failure{im.errorf(at, format, args...)})
}

func (im *importer) errorf(at node, format string, args ...any) *diag.Diagnostic {
	return im.locationOf(at).Errorf(format, args...)
}

func (im *importer) locationOf(n node) ir.Location {
	start, _ := n.Span()
	return ir.LocationAt(im.source.At(start))
}

// textOf returns all the text of a node, less any type after it.
func (im *importer) textOf(n node) string {
	start, end := n.Span()
	return im.source.Text()[start:end]
}

// atModuleEnd returns a builder for a symbol of the output.
func (im *importer) atModuleEnd(loc ir.Location) *ir.Builder {
	b := ir.NewBuilder(im.output.Region(0).Entry())
	b.SetLocation(loc)
	return b
}
