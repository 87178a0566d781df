package pass

import (
	"cmp"
	"context"
	"errors"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/parallel"
	"github.com/gpuopt/gpuopt/ir"
)

// Options say what happens around each pass. Any may be left zero.
type Options struct {
	// VerifyEach verifies the IR after each pass, so that a fault is put down to
	// the pass that made it.
	VerifyEach bool
	// Before is called before each pass, and After when it has succeeded.
	Before, After func(p Pass, op *ir.Operation)
	// Warn is given each warning.
	Warn func(*diag.Diagnostic)
	// Serial keeps all work on one goroutine, as Before and After do too. The result is the same.
	Serial bool
}

// Run runs the passes on op in order, up to the first that fails.
func Run(ctx context.Context, op *ir.Operation, passes []Pass, options Options) error {
	m := &manager{Options: options, cache: cache{}}
	return m.runAll(ctx, op, passes)
}

// AnyOp is the name by which [Nested] means every isolated op.
const AnyOp = "any"

// Nested returns a pass that runs passes on each op of that name directly inside
// the op that it is given. Only ops that are [ir.Isolated] can be named. They are
// worked on in parallel, so each pass must change only what is inside its op.
func Nested(opName string, passes ...Pass) Pass {
	return Pass{Name: opName, nested: true, Run: func(c *Context, parent *ir.Operation) error {
		var ops []*ir.Operation
		for op := range parent.Children() {
			switch {
			case op.Has(ir.Isolated) && (opName == AnyOp || opName == op.Name()):
				ops = append(ops, op)
			case opName == op.Name():
				return op.Errorf("is not isolated, so passes cannot run on it alone")
			}
		}
		return c.Parallel(len(ops), func(c *Context, i int) error { return c.manager.runAll(c.Context, ops[i], passes) })
	}}
}

// Parallel calls work with each index below n, on all processors. Each call has
// a context of its own. Their warnings and errors are reported in order of index.
func (c *Context) Parallel(n int, work func(c *Context, i int) error) error {
	options := c.manager.Options
	warnings := make([]diag.List, n)
	serial := options.Serial || options.Before != nil || options.After != nil
	results := parallel.For(n, serial, "running a pass", func(i int) error {
		if c.Err() != nil {
			return nil
		}
		m := &manager{Options: options, cache: cache{}}
		m.Warn = func(warning *diag.Diagnostic) { warnings[i] = append(warnings[i], warning) }
		return work(&Context{Context: c.Context, manager: m}, i)
	})
	var errs diag.List
	for i, err := range results {
		for _, warning := range warnings[i] {
			c.Warn(warning)
		}
		if errors.Is(err, guard.ErrPanic) {
			return err
		}
		errs = append(errs, diag.ListOf(err)...)
	}
	return cmp.Or(c.Err(), errs.Err())
}

type manager struct {
	Options
	cache cache
}

func (m *manager) runAll(ctx context.Context, op *ir.Operation, passes []Pass) error {
	for _, p := range passes {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := m.run(ctx, op, p); err != nil {
			return err
		}
	}
	return nil
}

func (m *manager) run(ctx context.Context, op *ir.Operation, p Pass) (err error) {
	defer guard.RecoverIn(&err, "running", p.Name)
	c := &Context{Context: ctx, manager: m}
	if p.nested {
		clear(m.cache)
		return p.Run(c, op)
	}
	if m.Before != nil {
		m.Before(p, op)
	}
	if err := p.Run(c, op); err != nil {
		return err
	}
	if !c.unchanged {
		m.cache.keepOnly(c.preserved)
	}
	if m.After != nil {
		m.After(p, op)
	}
	if !m.VerifyEach || c.unchanged {
		return nil
	}
	errs := diag.ListOf(ir.VerifyRewritten(op))
	for _, d := range errs {
		d.Notef(diag.Pos{}, "found after the pass %s", p.Name)
	}
	return errs.Err()
}
