package kernelgen

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

// Reduce returns a case that is as small as single edits can make it, is still
// well defined, and for which fails is still true. It uses none of the compiler's passes.
func Reduce(c *Case, fails func(*Case) bool) *Case {
	for progress := true; progress; {
		progress = false
		for _, edit := range edits {
			for i := len(opsOf(c.Module)) - 1; i >= 0; i-- {
				for choice := 0; ; choice++ {
					smaller, applies := c.edited(edit, i, choice)
					if smaller != nil && fails(smaller) {
						c, progress, i = smaller, true, min(i, len(opsOf(smaller.Module)))
						break
					}
					if !applies {
						break
					}
				}
			}
		}
	}
	return c
}

func opsOf(module *ir.Operation) []*ir.Operation { return slices.Collect(module.Walk()) }

// An edit simplifies op in one of several ways, and reports whether there is a way with that number.
type edit func(op *ir.Operation, choice int) bool

var edits = []edit{erase, keepRegion, jump, bypass, dropArg, dropAttr}

// edited returns the case after an edit of one op, unless that is invalid or undefined.
func (c *Case) edited(edit edit, i, choice int) (smaller *Case, applies bool) {
	module := c.Module.Clone()
	if op := opsOf(module)[i]; op == module || !edit(op, choice) {
		return nil, false
	}
	if ir.Verify(module) != nil {
		return nil, true
	}
	for _, op := range slices.Backward(opsOf(module)) {
		if op.IsDead() {
			op.Erase()
		}
	}
	want, err := reference.Evaluate(module, c.Launch)
	if err != nil {
		return nil, true
	}
	return &Case{Module: module, Launch: c.Launch, Want: want}, true
}

// standIn returns a constant 0 or 1 of the type of v, built before op, or nil if v is a pointer.
func standIn(v *ir.Value, op *ir.Operation, bits int) *ir.Value {
	lane, n := gpu.LanesOf(v.Type())
	if n == 0 {
		return nil
	}
	var b ir.Builder
	b.Before(op)
	return gpu.Constant(&b, gpu.Literal(v.Type(), slices.Repeat([]builtin.Scalar{builtin.ScalarFromInt(lane, int64(bits))}, n)...))
}

// erase puts constants in the place of an op.
func erase(op *ir.Operation, choice int) bool {
	if op.Has(ir.Terminator) || op.Def() == gpu.DefConstant || choice > 1 || choice == 1 && !op.IsUsed() {
		return false
	}
	for _, result := range op.Results() {
		if constant := standIn(result, op, choice); constant != nil {
			result.ReplaceUses(constant)
		} else if result.IsUsed() {
			return false
		}
	}
	op.Erase()
	return true
}

// bypass puts an operand in the place of a result of the same type.
func bypass(op *ir.Operation, choice int) bool {
	for _, result := range op.Results() {
		for _, operand := range op.Operands() {
			if !result.IsUsed() || operand.Type() != result.Type() {
				continue
			}
			if choice--; choice < 0 {
				result.ReplaceUses(operand)
				return true
			}
		}
	}
	return false
}

// keepRegion puts one run of a region in the place of a gpu.if, a gpu.switch or a gpu.for.
func keepRegion(op *ir.Operation, choice int) bool {
	region := op.Region(choice)
	if region == nil || op.Has(ir.Isolated) || op.Def() == gpu.DefWhile || !region.HasOneBlock() {
		return false
	}
	var args []*ir.Value
	if loop, ok := op.Handle().(gpu.ForOp); ok {
		args = append([]*ir.Value{loop.Lower()}, loop.Inits()...)
	}
	new(ir.Rewriter).ReplaceWithBlock(op, region.Entry(), args...)
	return true
}

// jump makes a gpu.cond_br go one way, and erases the blocks that are then never reached.
func jump(op *ir.Operation, choice int) bool {
	if op.Def() != gpu.DefCondBr || choice > 1 {
		return false
	}
	var rw ir.Rewriter
	region := op.Block().Region()
	rw.Before(op)
	gpu.Br(&rw.Builder, op.Successors()[choice].Target())
	op.Erase()
	cfg := ir.NewCFG(region)
	for block := range region.Blocks() {
		if !cfg.IsReachable(block) {
			block.Erase()
		}
	}
	return true
}

// dropArg puts a constant in the place of an argument of the block that op ends.
func dropArg(op *ir.Operation, choice int) bool {
	block := op.Block()
	if op != block.Last() || block.IsEntry() || choice >= len(block.Args()) {
		return false
	}
	arg := block.Args()[choice]
	if constant := standIn(arg, block.First(), 0); constant != nil {
		arg.ReplaceUses(constant)
	} else if arg.IsUsed() {
		return false
	}
	block.Region().RemoveArgs(func(v *ir.Value) bool { return v == arg })
	return true
}

func dropAttr(op *ir.Operation, choice int) bool {
	attrs := slices.Clone(op.Attrs())
	if choice >= len(attrs) || attrs[choice].Name == "no_fuse" {
		return false
	}
	op.SetAttrs(slices.Delete(attrs, choice, choice+1)...)
	return true
}
