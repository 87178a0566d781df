package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Flatten returns the pass that turns structured control flow into blocks and
// branches. It copies no op of a region, so a sync stays one sync.
func Flatten() pass.Pass {
	return pass.Pass{
		Name:    "gpu-flatten",
		Summary: "turn gpu.if, gpu.switch, gpu.for and gpu.while into branches",
		Run: func(c *pass.Context, root *ir.Operation) error {
			changed := false
			for function := range functions(root) {
				changed = flatten(function) || changed
			}
			if !changed {
				c.Unchanged()
			}
			return nil
		},
	}
}

type flattener struct {
	ir.Rewriter
	changed bool
}

// flatten works from the outside in, and on each block from its end, so that no
// op and no block is moved twice. New blocks land after the one at hand.
func flatten(function *ir.Operation) (changed bool) {
	var f flattener
	for block := function.Region(0).Entry(); block != nil; block = block.Next() {
		for op := range block.Backward() {
			if op.Region(0) != nil {
				f.op(op)
			}
		}
	}
	return f.changed
}

func (f *flattener) op(op *ir.Operation) {
	switch structured := op.Handle().(type) {
	case gpu.IfOp:
		f.conditional(structured)
	case gpu.SwitchOp:
		f.multiway(structured)
	case gpu.ForOp:
		f.countedLoop(structured)
	case gpu.WhileOp:
		f.loop(structured)
	default:
		return
	}
	f.Erase(op)
	f.changed = true
}

// place moves a region after a block, with each way out of it going to exit.
// It returns its entry and its last block.
func (f *flattener) place(region *ir.Region, name string, after, exit *ir.Block) (entry, last *ir.Block) {
	entry = named(region.Entry(), name)
	return entry, f.MoveBlocks(region, after, func(yielded []*ir.Value) { gpu.Br(&f.Builder, ir.To(exit, yielded...)) })
}

// named names a block, unless its author chose a name that says more than "entry".
func named(block *ir.Block, name string) *ir.Block {
	if block.Name() == "" || block.Name() == "entry" {
		block.SetName(name)
	}
	return block
}

func (f *flattener) conditional(op gpu.IfOp) {
	done := f.SplitAround(op.Operation).SetName("endif")
	then, last := f.place(op.Then(), "then", op.Block(), done)
	otherwise := done
	if op.Else() != nil {
		otherwise, _ = f.place(op.Else(), "else", last, done)
	}
	f.Before(op.Operation)
	gpu.CondBr(&f.Builder, op.Condition(), ir.To(then), ir.To(otherwise))
}

// multiway tests the cases in turn; ptxas makes a jump table where one pays.
func (f *flattener) multiway(op gpu.SwitchOp) {
	b, done := &f.Builder, f.SplitAround(op.Operation).SetName("endswitch")
	test, last := op.Block(), op.Block()
	for i, arm := range op.Arms() {
		var entry *ir.Block
		entry, last = f.place(arm, "case", last, done)
		b.AtEnd(test)
		b.SetLocation(op.Location())
		if i == op.Cases().Len() {
			gpu.Br(b, ir.To(entry.SetName("default")))
			break
		}
		last = last.Region().AddBlockAfter(last).SetName("switch")
		gpu.CondBr(b, gpu.Eq(b, op.Selector(), gpu.Constant(b, op.Case(i))), ir.To(entry), ir.To(last))
		test = last
	}
}

// countedLoop tests once before the loop and then at its bottom, which saves a branch in each turn.
func (f *flattener) countedLoop(op gpu.ForOp) {
	b, done := &f.Builder, f.SplitAround(op.Operation).SetName("endfor")
	body := named(op.Body().Entry(), "for")
	enter := func(i *ir.Value, carried []*ir.Value) {
		b.SetLocation(op.Location())
		gpu.CondBr(b, gpu.Lt(b, i, op.Upper()), ir.To(body, slices.Concat([]*ir.Value{i}, carried)...), ir.To(done, carried...))
	}
	f.MoveBlocks(op.Body(), op.Block(), func(yielded []*ir.Value) {
		b.SetLocation(op.Location())
		enter(gpu.Add(b, body.Args()[0], op.Step()), yielded)
	})
	f.markHead(op.Operation, body)
	f.Before(op.Operation)
	enter(op.Lower(), op.Inits())
}

func (f *flattener) loop(op gpu.WhileOp) {
	b, done := &f.Builder, f.SplitAround(op.Operation).SetName("endwhile")
	test := named(op.Test().Entry(), "while")
	body, _ := f.place(op.Body(), "do", op.Block(), test)
	f.MoveBlocks(op.Test(), op.Block(), func(passed []*ir.Value) {
		gpu.CondBr(b, passed[0], ir.To(body, passed[1:]...), ir.To(done, passed[1:]...))
	})
	f.markHead(op.Operation, test)
	f.Before(op.Operation)
	gpu.Br(b, ir.To(test, op.Inits()...))
}

// markHead passes on to ptxas that a loop is not to be unrolled.
func (f *flattener) markHead(loop *ir.Operation, head *ir.Block) {
	if loop.Attr("unroll") == gpu.UnrollNone {
		f.AtStart(head)
		f.SetLocation(loop.Location())
		gpu.NoUnroll(&f.Builder)
	}
}
