package gpu

import (
	"slices"

	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Yield leaves a region of structured control flow with its values. One that
// has none may be left out.
type yieldDecl struct {
	decl.Op `traits:"Terminator,Returns,Implicit" parents:"gpu.if,gpu.switch,gpu.for,gpu.while"`
	Values  decl.Operands
}

// Verify implements [ir.Verifier].
func (op YieldOp) Verify() error {
	if op.Parent() == nil {
		return nil
	}
	want := op.Parent().Results()
	if loop, ok := op.Parent().Handle().(WhileOp); ok {
		if op.Block().Region() == loop.Test() {
			return op.Errorf("cannot end the first region of gpu.while, which needs a gpu.condition")
		}
		want = loop.Inits()
	}
	return verifyGiven(op.Operation, op.Values(), ir.TypesOf(want))
}

// verifyGiven checks the values with which a terminator leaves its region.
func verifyGiven(terminator *ir.Operation, values []*ir.Value, want []ir.Type) error {
	if got := ir.TypesOf(values); terminator.Parent() != nil && !slices.Equal(got, want) {
		return terminator.Errorf("gives %s, but this %s needs %s", got, terminator.Parent().Name(), want)
	}
	return nil
}

// verifyParams checks the arguments of a region's entry block.
func verifyParams(op *ir.Operation, region *ir.Region, name string, want []ir.Type) error {
	if got := ir.TypesOf(region.Params()); !slices.Equal(got, want) {
		return op.Errorf("needs its %s to take %s, but it takes %s", name, want, got)
	}
	return nil
}

// buildRegion adds a region to op, and has body fill it. Unless body ends its
// block, a terminator with the values that it gives does.
func buildRegion(b *ir.Builder, op *ir.Operation, params []ir.Type, terminator *ir.OpDef, body func([]*ir.Value) []*ir.Value) {
	entry := op.AddRegion().AddBlock(params...)
	b.In(entry, func() {
		values := body(entry.Args())
		if last := b.Block().Last(); last == nil || !last.Has(ir.Terminator) {
			b.Create(terminator, values, nil)
		}
	})
}
