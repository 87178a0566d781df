package transform

import (
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// SymbolDCE returns the pass that erases the private symbols which no other
// kept op names.
func SymbolDCE() pass.Pass {
	return pass.Pass{
		Name:    "symbol-dce",
		Summary: "erase private functions that nothing calls",
		Run: func(_ *pass.Context, root *ir.Operation) error {
			eraseUnnamed(root, isPrivate)
			return nil
		},
	}
}

func isPrivate(op *ir.Operation) bool {
	private, ok := op.Handle().(ir.PrivateSymbol)
	return ok && private.IsPrivate()
}

// eraseUnnamed erases each op directly in root that may go, unless one that stays names it.
func eraseUnnamed(root *ir.Operation, mayGo func(*ir.Operation) bool) {
	doomed := map[*ir.Operation]bool{}
	var kept []*ir.Operation
	for op := range root.Children() {
		if mayGo(op) {
			doomed[op] = true
		} else {
			kept = append(kept, op)
		}
	}
	var symbols ir.Symbols
	for i := 0; i < len(kept) && len(doomed) > 0; i++ {
		for op := range kept[i].Walk() {
			for _, name := range op.SymbolRefs() {
				if target := symbols.Lookup(op, name); doomed[target] {
					delete(doomed, target)
					kept = append(kept, target)
				}
			}
		}
	}
	for op := range doomed {
		op.Erase()
	}
}
