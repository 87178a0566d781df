// Package parser reads IR text. The syntax is defined in grammar/, and is the
// same for every dialect; the dialects of a registry read their own types and
// attributes.
//
// gpuopt.Parse is the short way, with the standard dialects. Use this package to
// choose the registry, or to keep the ops of dialects that you do not have.
package parser

import (
	"errors"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/extensible"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/irsyntax"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/ir"
)

// Options change what is accepted.
type Options struct {
	_ extensible.Struct

	// AllowUnregistered keeps the ops, types and attributes of dialects that are
	// not in the registry, instead of refusing them.
	AllowUnregistered bool
}

// Parse reads source and verifies it. Unless the text is one module, its ops
// are put in one. The error is a [diag.List].
func Parse(source *diag.Source, registry *ir.Registry, options Options) (module *ir.Operation, err error) {
	defer guard.Recover(&err, "parsing")
	if source == nil || registry == nil {
		return nil, errors.New("parsing needs a source and a registry")
	}
	b := newBuilder(source, registry, options)
	p := &irsyntax.IRParser{Base: irsyntax.Base{BaseParser: ll1.NewBase(b.stream), Contexts: b.contexts, Do: b}}

	module = b.beginFile()
	err = ll1.Run(p.BaseParser, b.stream, irsyntax.Automaton, func() {
		p.File()
		b.EndRegion()
		b.markIfFaulty()
	})
	if syntax, ok := errors.AsType[*ll1.SyntaxError](err); ok {
		if err = mlirsyntax.Recognize(source); err != nil {
			return nil, diag.ListOf(err)
		}
		err = irsyntax.Describe(syntax, source)
	}
	if err != nil {
		return nil, inOrder(b.errs, diag.ListOf(err))
	}
	if body := module.Region(0).Entry(); body.First() != nil && body.First() == body.Last() && body.First().Def() == module.Def() {
		module = body.First()
		module.Detach()
	}
	if err := b.verify(module); err != nil {
		return nil, err
	}
	b.contexts = p.Contexts
	spareScratch.Put(b.scratch)
	return module, nil
}

// A builder makes IR from the grammar's actions. Past an error that is not one
// of syntax it goes on, so that one run reports them all.
type builder struct {
	source   *diag.Source
	text     string
	registry *ir.Registry
	options  Options
	stream   *ll1.Stream
	reader   *ir.Reader

	errs    diag.List
	faulty  []*ir.Operation // the ops that errs are about
	marked  int             // how many of errs have their op in faulty
	untyped *ir.Operation   // the first that waited in vain for the type of an operand

	*scratch
	values *valueScope
	build  ir.Builder

	typesByText map[string]ir.Type
	foreignOps  map[string]*ir.OpDef
}

// scratch is the memory that one parse leaves to the next.
type scratch struct {
	head        opHead
	tokens      []ir.Token // the bodies of the attributes in head
	ops         []openOp
	resultNames []name // of the open ops
	regions     []openRegion
	scopes      []*valueScope // that are empty and unused
	contexts    ll1.Contexts
}

var spareScratch reuse.Pool[scratch]

func newBuilder(source *diag.Source, registry *ir.Registry, options Options) *builder {
	return &builder{
		scratch:     spareScratch.Get(),
		source:      source,
		text:        source.Text(),
		registry:    registry,
		options:     options,
		stream:      ll1.NewStream(irsyntax.NewScanner(source)),
		reader:      ir.NewReader(registry, source, options.AllowUnregistered),
		typesByText: map[string]ir.Type{},
		foreignOps:  map[string]*ir.OpDef{},
	}
}

// beginFile opens the module that holds the ops of the file.
func (b *builder) beginFile() *ir.Operation {
	b.build.SetLocation(b.locationAt(0))
	module := b.build.Create(b.registry.Module(), nil, nil)
	b.ops = append(b.ops[:0], openOp{op: module})
	b.BeginRegion()
	return module
}

// A name is an identifier and where it stands.
type name struct {
	text   string
	offset int
}

// word returns the token just matched.
func (b *builder) word() name {
	token := b.stream.Last()
	return name{b.text[token.Start:token.End], token.Start}
}

// afterSigil returns the token just matched, less its % or ^.
func (b *builder) afterSigil() name {
	word := b.word()
	return name{word.text[1:], word.offset}
}

func (b *builder) locationAt(offset int) ir.Location { return ir.LocationAt(b.source.At(offset)) }
