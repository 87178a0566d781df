// Package pass runs passes over IR.
//
// A [Pass] is a small value: a name, a summary and a function. [Run] runs a
// list of them, [Nested] makes a pass of a list that runs on each op of a kind,
// and a [Registry] reads such lists from text. An [Analysis] is computed when a
// pass first asks for it, and is kept until a pass changes the IR.
package pass

import (
	"context"
	"flag"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ir"
)

// A Pass transforms an op and what it holds.
type Pass struct {
	Name    string // as on the command line, such as "cse"
	Summary string // one line, for --help
	// Run is given valid IR, and must leave it valid unless it returns an error.
	Run func(c *Context, op *ir.Operation) error
	// Configure declares the pass's options, and returns the pass that goes by
	// them once they are parsed. It is nil for a pass with no options.
	Configure func(options *flag.FlagSet) Pass

	nested bool
}

// A Context is what a running pass can ask of its manager. It is done when the
// run is cancelled.
type Context struct {
	context.Context

	manager   *manager
	preserved []analysisKey
	unchanged bool
}

// Warn reports something that does not stop the run.
func (c *Context) Warn(warning *diag.Diagnostic) {
	warning.Severity = diag.SeverityWarning
	if c.manager.Warn != nil {
		c.manager.Warn(warning)
	}
}

// Unchanged says that the pass left the IR as it was, so that every analysis
// still holds and there is nothing to verify.
func (c *Context) Unchanged() { c.unchanged = true }
