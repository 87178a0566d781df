package gpu

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// If runs one of two regions, and gives what that yields. With no results it
// needs no second region.
//
//	%x = gpu.if (%inside) : f32 {
//	  %loaded = gpu.load (%in, %i) : f32
//	  gpu.yield (%loaded)
//	} {
//	  gpu.yield (%zero)
//	}
type ifDecl struct {
	decl.Op   `traits:"RecursiveEffects" terminator:"gpu.yield"`
	Condition decl.Operand `accepts:"isBool"`
	Outputs   decl.Results
	Then      decl.Region
	Else      decl.OptionalRegion
}

// If builds a gpu.if that has one region and no results. It calls then with b inside.
func If(b *ir.Builder, condition *ir.Value, then func()) IfOp {
	op := b.Create(DefIf, []*ir.Value{condition}, nil)
	buildRegion(b, op, nil, DefYield, givingNothing(then))
	return IfOp{op}
}

// IfElse builds a gpu.if with two regions, which yield what the functions give.
func IfElse(b *ir.Builder, condition *ir.Value, results []ir.Type, then, otherwise func() []*ir.Value) IfOp {
	op := b.Create(DefIf, []*ir.Value{condition}, results)
	for _, arm := range []func() []*ir.Value{then, otherwise} {
		buildRegion(b, op, nil, DefYield, unlessNil(arm == nil, func([]*ir.Value) []*ir.Value { return arm() }))
	}
	return IfOp{op}
}

// Verify implements [ir.Verifier].
func (op IfOp) Verify() error {
	if op.NumResults() > 0 && op.Else() == nil {
		return op.Errorf("has results, so it needs a second region, for when the condition is false")
	}
	return verifyArms(op.Operation)
}

func verifyArms(op *ir.Operation) error {
	for _, arm := range op.Regions() {
		if err := verifyParams(op, arm, "regions", nil); err != nil {
			return err
		}
	}
	return nil
}

// Canonicalize implements [ir.Canonicalizer]. A known condition leaves one
// region, and regions that only yield leave selects.
func (op IfOp) Canonicalize(rw *ir.Rewriter) bool {
	if truth, known := knownBool(op.Condition()); known {
		if truth {
			return keepArm(rw, op.Operation, op.Then())
		}
		return keepArm(rw, op.Operation, op.Else())
	}
	for _, arm := range op.Regions() {
		if !arm.Entry().First().Has(ir.Returns) {
			return false
		}
	}
	selected := make([]*ir.Value, op.NumResults())
	for i := range selected {
		selected[i] = Select(&rw.Builder, op.Condition(), op.Then().Entry().First().Operand(i), op.Else().Entry().First().Operand(i))
	}
	rw.Replace(op.Operation, selected...)
	return true
}

// keepArm replaces op by one of its regions, or by nothing if that is nil.
func keepArm(rw *ir.Rewriter, op *ir.Operation, arm *ir.Region) bool {
	switch {
	case arm == nil:
		rw.Erase(op)
	case arm.HasOneBlock():
		rw.ReplaceWithBlock(op, arm.Entry())
	default:
		return false
	}
	return true
}

// Switch runs the region of the case that equals the selector, or else the
// last region, and gives what that yields.
//
//	gpu.switch (%kind) [cases = [0, 7]] { ... } { ... } { ... }
type switchDecl struct {
	decl.Op  `traits:"RecursiveEffects" terminator:"gpu.yield"`
	Selector decl.Operand                 `accepts:"isInteger"`
	Cases    decl.Attr[builtin.ArrayAttr] // distinct integers
	Outputs  decl.Results
	Arms     decl.Regions // one for each case, then the default
}

// Switch builds a gpu.switch. It calls arm with the index of each case, and
// then with len(cases) for the default.
func Switch(b *ir.Builder, selector *ir.Value, cases []int64, results []ir.Type, arm func(i int) []*ir.Value) SwitchOp {
	attrs := make([]ir.Attribute, len(cases))
	for i, value := range cases {
		attrs[i] = builtin.IntAttr(value)
	}
	op := b.Create(DefSwitch, []*ir.Value{selector}, results, ir.NamedAttr{Name: "cases", Value: builtin.NewArrayAttr(attrs...)})
	for i := range len(cases) + 1 {
		buildRegion(b, op, nil, DefYield, unlessNil(arm == nil, func([]*ir.Value) []*ir.Value { return arm(i) }))
	}
	return SwitchOp{op}
}

// Case returns the value of case i, in the selector's type.
func (op SwitchOp) Case(i int) builtin.Scalar {
	value, _ := op.Cases().At(i).(builtin.IntAttr)
	return builtin.ScalarFromInt(LaneType(op.Selector().Type()), int64(value))
}

// Verify implements [ir.Verifier].
func (op SwitchOp) Verify() error {
	if want := op.Cases().Len() + 1; len(op.Arms()) != want {
		return op.Errorf("needs %d regions, one for each case and then the default, but has %d", want, len(op.Arms()))
	}
	seen := map[ir.Attribute]bool{}
	for i, value := range op.Cases().All() {
		if value != builtin.IntAttr(op.Case(i).Int()) {
			return op.Errorf("has the case %s, which is no %s", value, op.Selector().Type())
		}
		if seen[value] {
			return op.Errorf("has the case %s twice", value)
		}
		seen[value] = true
	}
	return verifyArms(op.Operation)
}

// Canonicalize implements [ir.Canonicalizer]: a known selector leaves one region.
func (op SwitchOp) Canonicalize(rw *ir.Rewriter) bool {
	selector, known := uniform(op.Selector())
	if !known {
		return false
	}
	i := 0
	for i < op.Cases().Len() && op.Case(i) != selector {
		i++
	}
	return keepArm(rw, op.Operation, op.Arms()[i])
}
