package parser

import (
	"cmp"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ll1"
	"github.com/gpuopt/gpuopt/ir"
)

// maxErrors is how many errors end the reading. Each may search for a hint.
const maxErrors = 100

func (b *builder) errorAt(offset int, format string, args ...any) *diag.Diagnostic {
	return b.locationAt(offset).Errorf(format, args...)
}

func (b *builder) errorf(offset int, format string, args ...any) {
	b.report(b.errorAt(offset, format, args...))
}

func (b *builder) report(err error) {
	b.errs = append(b.errs, diag.ListOf(err)...)
	if len(b.errs) >= maxErrors {
		ll1.Abort(b.errorAt(b.stream.Last().Start, "stopping here, after %d errors", maxErrors))
	}
}

// markIfFaulty puts the errors since it was last called down to the innermost open op.
func (b *builder) markIfFaulty() {
	if b.marked < len(b.errs) {
		b.faulty, b.marked = append(b.faulty, b.ops[len(b.ops)-1].op), len(b.errs)
	}
}

// verify returns the errors of reading together with the verifier's, less those
// that only follow from another.
func (b *builder) verify(module *ir.Operation) error {
	found := diag.ListOf(ir.Verify(module))
	if len(found) == 0 && b.untyped == nil {
		return inOrder(b.errs).Err()
	}
	spoilt := b.spoiltPositions(module)
	causes := inOrder(b.errs, slices.DeleteFunc(slices.Clone(found), func(d *diag.Diagnostic) bool {
		return spoilt[d.Position] || !d.Position.IsValid() && len(b.errs) > 0
	}))
	switch {
	case len(causes) > 0:
		return causes
	case b.untyped != nil:
		return diag.List{b.untyped.Errorf("depends on its own result, so its type cannot be inferred")}
	default:
		return found
	}
}

// spoiltPositions returns where the verifier would only trip over what could not be read.
func (b *builder) spoiltPositions(module *ir.Operation) map[diag.Position]bool {
	spoilt := map[diag.Position]bool{}
	spoil := func(at ir.Location) { spoilt[at.Errorf("").Position] = true }
	faulty := map[*ir.Operation]bool{}
	for _, op := range b.faulty {
		faulty[op] = true
	}
	var symbols ir.Symbols
	for op := range module.Walk() {
		namesFaulty := slices.ContainsFunc(op.SymbolRefs(), func(name ir.SymbolRef) bool { return faulty[symbols.Lookup(op, name)] })
		// A terminator is checked against the op that holds it, and may stand in for a misspelt one.
		endsFaulty := op.Has(ir.Terminator) && op != module && (faulty[op.Parent()] || lacksTypes(op.Parent()) || faulty[op.Previous()])
		if faulty[op] || namesFaulty || endsFaulty || usesUnknown(op) {
			spoil(op.Location())
		}
		for _, region := range op.Regions() {
			for block := range region.Blocks() {
				for _, arg := range block.Args() {
					if faulty[op] {
						spoil(arg.Location())
					}
				}
			}
		}
	}
	return spoilt
}

// usesUnknown reports whether op uses a value that has no definition or no type.
func usesUnknown(op *ir.Operation) bool {
	for use := range op.Uses() {
		if use.Value().Type() == nil || use.Value().Block() == nil {
			return true
		}
	}
	return false
}

func inOrder(lists ...diag.List) diag.List {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b *diag.Diagnostic) int { return cmp.Compare(a.Position.Line, b.Position.Line) })
	return all
}
