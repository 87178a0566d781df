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

// A filler builds the ops of a region from its parameters, and gives the values that it leaves with.
type filler = func(params []*ir.Value) []*ir.Value

// unlessNil returns fill, or nil if the caller's function that it wraps is nil.
func unlessNil(isNil bool, fill filler) filler {
	if isNil {
		return nil
	}
	return fill
}

func givingNothing(body func()) filler {
	return unlessNil(body == nil, func([]*ir.Value) []*ir.Value {
		body()
		return nil
	})
}

// buildRegion adds a region to op, and has fill build it; a nil one builds
// nothing. Unless it ends its block, a terminator with the values that it gives does.
func buildRegion(b *ir.Builder, op *ir.Operation, params []ir.Type, terminator *ir.OpDef, fill filler) {
	entry := op.AddRegion().AddBlock(params...)
	b.In(entry, func() {
		var values []*ir.Value
		if fill != nil {
			values = fill(slices.Clone(entry.Args())) // A loop's body may well assign to what it carries.
		}
		if last := b.Block().Last(); last == nil || !last.Has(ir.Terminator) {
			b.Create(terminator, values, nil)
		}
	})
}
