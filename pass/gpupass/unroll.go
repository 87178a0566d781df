package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/rewrite"
)

// maxUnrolledOps is how many ops unrolling may add to one function. Asking for more is an error.
// The same limit holds for a module, where the first 2^14 of each function are not counted.
const maxUnrolledOps = 1 << 20

const ordinaryGrowth = 1 << 14

// Unroll returns the pass that unrolls each gpu.for as its attribute asks.
// Outer loops go first, and their copies are folded, so the bounds of an inner
// loop may depend on an outer one's index. A loop that asks for full, and whose
// bounds are not constants, is left with a warning. A short loop that asks for
// nothing is unrolled if that gives a local array or a vector constant indices,
// even a gpu.while, or a gpu.for of which only the most turns are known.
func Unroll() pass.Pass {
	return pass.Pass{
		Name:    "gpu-unroll",
		Summary: "unroll the loops that ask for it, and short ones over local arrays",
		Run: func(c *pass.Context, root *ir.Operation) error {
			var total uint64
			for function := range functions(root) {
				u := unroller{Context: c, budget: maxUnrolledOps, warned: map[ir.Location]bool{}}
				if err := u.inside(function); err != nil {
					return err
				}
				if total += max(maxUnrolledOps-u.budget, ordinaryGrowth) - ordinaryGrowth; total > maxUnrolledOps {
					return function.Errorf("cannot be unrolled: with those before it, the module would pass the limit of %d ops", maxUnrolledOps)
				}
			}
			return nil
		},
	}
}

type unroller struct {
	*pass.Context
	rw     ir.Rewriter
	budget uint64
	warned map[ir.Location]bool
	active bool // some loop has been unrolled, so there may be ops to fold
}

func (u *unroller) inside(holder *ir.Operation) error {
	for _, region := range holder.Regions() {
		blocks := []*ir.Block{region.Entry()}
		if !region.HasOneBlock() {
			blocks = ir.NewCFG(region).ReversePostorder()
		}
		for _, block := range blocks {
			if err := u.block(block); err != nil {
				return err
			}
		}
	}
	return u.Err()
}

func (u *unroller) block(block *ir.Block) error {
	for op := block.First(); op != nil; {
		previous, next := op.Previous(), op.Next()
		unrolled, err := u.op(op)
		switch {
		case err != nil:
			return err
		case !unrolled:
			op = next
		case previous != nil: // Go on with the copies.
			op = previous.Next()
		default:
			op = block.First()
		}
	}
	return nil
}

func (u *unroller) op(op *ir.Operation) (unrolled bool, err error) {
	if op.Has(ir.Isolated) || u.active && rewrite.Fold(&u.rw, op) {
		return false, nil
	}
	if loop, ok := op.Handle().(gpu.WhileOp); ok && u.peelAll(loop) {
		return true, nil
	}
	loop, _ := op.Handle().(gpu.ForOp)
	if loop.Operation == nil {
		return false, u.inside(op)
	}
	factor, asked := loop.Unroll()
	if !asked {
		u.runToBound(loop)
	}
	count, known := loop.TripCount()
	switch {
	case !asked && known && u.freesLocalArray(loop, count):
		return true, u.fully(loop, count)
	case !asked || factor == gpu.UnrollNone:
	case known && (factor == gpu.UnrollFull || count <= uint64(factor)):
		return true, u.fully(loop, count)
	case factor != gpu.UnrollFull:
		return true, u.partly(loop, int64(factor))
	case !u.warned[op.Location()]:
		u.warned[op.Location()] = true
		u.Warn(op.Errorf("is not unrolled, because its number of turns is not a constant"))
	}
	return false, u.inside(op)
}

// spend checks that there is room for that many copies of a loop's body.
func (u *unroller) spend(loop gpu.ForOp, copies uint64) error {
	size := countOps(loop.Operation)
	if copies > u.budget/size {
		return loop.Errorf("cannot be unrolled: %d copies would pass the limit of %d ops", copies, maxUnrolledOps)
	}
	u.budget, u.active = u.budget-copies*size, true
	u.rw.Before(loop.Operation)
	return nil
}

func countOps(op *ir.Operation) (count uint64) {
	for range op.Walk() {
		count++
	}
	return count
}

func (u *unroller) fully(loop gpu.ForOp, count uint64) error {
	if err := u.spend(loop, count); err != nil {
		return err
	}
	_, carried := u.turns(loop, count, loop.Lower(), loop.Inits())
	u.rw.Replace(loop.Operation, carried...)
	return nil
}

// partly puts a loop of whole groups of turns before the loop, which then runs
// the rest. A group runs only if its last index is below the bound, unwrapped.
func (u *unroller) partly(loop gpu.ForOp, factor int64) error {
	if err := u.spend(loop, uint64(factor)); err != nil {
		return err
	}
	b, t := &u.rw.Builder, gpu.LaneType(loop.Lower().Type())
	unsigned := t.Unsigned()
	_, greatest := unsigned.Limits()
	step := gpu.Cast(b, loop.Step(), unsigned)
	spanFits := gpu.Le(b, step, gpu.Constant(b, builtin.ScalarFromBits(unsigned, greatest.Bits()/uint64(factor-1))))
	span := gpu.Mul(b, step, gpu.Int(b, unsigned, factor-1))

	groups := gpu.While(b, slices.Concat([]*ir.Value{loop.Lower()}, loop.Inits()),
		func(state []*ir.Value) *ir.Value {
			left := gpu.Cast(b, gpu.Sub(b, loop.Upper(), state[0]), unsigned)
			return gpu.And(b, gpu.And(b, gpu.Lt(b, state[0], loop.Upper()), gpu.Gt(b, left, span)), spanFits)
		},
		func(state []*ir.Value) []*ir.Value {
			i, carried := u.turns(loop, uint64(factor), state[0], state[1:])
			return slices.Concat([]*ir.Value{i}, carried)
		})
	groups.SetUnroll(gpu.UnrollNone)
	loop.SetUnroll(gpu.UnrollNone)
	loop.SetOperands(slices.Concat([]*ir.Value{groups.Result(0), loop.Upper(), loop.Step()}, groups.ResultsFrom(1))...)
	return nil
}

// turns builds copies of the body, and returns the index and the carried values after them.
func (u *unroller) turns(loop gpu.ForOp, count uint64, i *ir.Value, carried []*ir.Value) (*ir.Value, []*ir.Value) {
	for range count {
		once := u.copyOf(loop.Body(), slices.Concat([]*ir.Value{i}, carried), i, ir.TypesOf(carried))
		if carried = once.Results(); once.Region(0).HasOneBlock() {
			carried = u.unwrap(once)
		}
		i = gpu.Add(&u.rw.Builder, i, loop.Step())
	}
	return i, carried
}

// copyOf builds a copy of a region, with args for its parameters, in a switch
// that has only a default. That holds any number of blocks, and runs them once.
func (u *unroller) copyOf(region *ir.Region, args []*ir.Value, selector *ir.Value, results []ir.Type) *ir.Operation {
	once := u.rw.Create(gpu.DefSwitch, []*ir.Value{selector}, results, ir.NamedAttr{Name: "cases", Value: builtin.ArrayAttr{}})
	body := once.AddRegion()
	region.CloneInto(body, &ir.Mapping{})
	for i, arg := range args {
		body.Params()[i].ReplaceUses(arg)
	}
	body.Entry().RemoveArgs(func(*ir.Value) bool { return true })
	return once
}

// unwrap puts a copy of one block in the place of its switch, and returns what it gives.
func (u *unroller) unwrap(once *ir.Operation) []*ir.Value {
	block := once.Region(0).Entry()
	given := block.Last().Operands()
	u.rw.ReplaceWithBlock(once, block)
	return given
}
