// Package transform holds the passes that serve every dialect. They go by an
// op's traits, effects and interfaces, and never by its name.
//
// So a new dialect gets them by saying what its ops are: [ir.Pure] for [CSE] and [DCE],
// [ir.Folder] for [Canonicalize], and [ir.Call] with [ir.Callable] for [Inline].
package transform

import "github.com/gpuopt/gpuopt/pass"

// Passes returns every pass of the package.
func Passes() []pass.Pass {
	return []pass.Pass{Canonicalize(), CSE(), DCE(), Inline(InlineOptions{}), SimplifyCFG(), SymbolDCE()}
}
