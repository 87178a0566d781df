package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/internal/sparse"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// ranges walks down the dominator tree, and knows an interval for each integer
// that holds at the op being visited. It learns from the op that gives a value
// and from the branches on the way, and forgets both on leaving their block. So
// what it knows must justify only changes at that op.
type ranges struct {
	*function
	known    sparse.Table[*ir.Value, bounds]
	undo     []fact
	marks    []int
	incoming sparse.Table[*ir.Value, bounds] // for a block's argument, over the edges seen so far
	visited  ir.Table[*ir.Block, bool]
}

// bounds is an interval that may be missing.
type bounds struct {
	interval
	set bool
}

type fact struct {
	value *ir.Value
	was   bounds
}

// A rangeVisitor rewrites by what ranges knows. Either may be nil.
type rangeVisitor struct {
	arg func(arg *ir.Value)
	op  func(op *ir.Operation) // called with the builder placed before op
}

// rangePass makes a pass that calls run for each function that has an op for which wanted is true.
func rangePass(name, summary string, wanted func(*ir.Operation) bool, run func(r *ranges)) pass.Pass {
	return flatPass(name, summary, func(f *function) {
		if f.has(wanted) {
			r := spareRanges.Get()
			r.function = f
			run(r)
			r.recycle()
		}
	})
}

var spareRanges reuse.Pool[ranges]

func (r *ranges) recycle() {
	r.known.Clear()
	r.incoming.Clear()
	r.visited.Clear()
	r.function, r.undo, r.marks = nil, r.undo[:0], r.marks[:0]
	spareRanges.Put(r)
}

func (r *ranges) walk(visitor rangeVisitor) {
	r.dominance.WalkTree(r.body, func(block *ir.Block) {
		r.enter()
		r.visit(block, visitor)
	}, func(*ir.Block) { r.leave() })
}

func (r *ranges) enter() { r.marks = append(r.marks, len(r.undo)) }

func (r *ranges) leave() {
	last := len(r.marks) - 1
	for _, old := range slices.Backward(r.undo[r.marks[last]:]) {
		r.known.Set(old.value, old.was)
	}
	r.undo, r.marks = r.undo[:r.marks[last]], r.marks[:last]
}

func (r *ranges) visit(block *ir.Block, visitor rangeVisitor) {
	if edges := r.cfg().Edges(block); len(edges) == 1 {
		r.take(edges[0])
	}
	if !block.IsEntry() {
		for _, arg := range block.Args() {
			if _, ok := integerType(arg); ok {
				r.learn(arg, r.ofArgument(arg))
			}
		}
	}
	first := block.First()
	if visitor.arg != nil && !block.IsEntry() {
		for _, arg := range block.Args() {
			visitor.arg(arg)
		}
	}
	for op := first; op != nil; {
		next := op.Next()
		r.infer(op)
		r.Before(op)
		visitor.op(op)
		op = next
	}
	r.visited.Set(block, true)
	for i, successor := range block.Successors() {
		if successor.NumArgs() > 0 && !r.visited.Get(successor.Block()) {
			r.pass(ir.Edge{From: block, Index: i})
		}
	}
}

// pass records what an edge gives to the arguments of a block that is still to be visited.
func (r *ranges) pass(e ir.Edge) {
	r.enter()
	r.take(e)
	for i, arg := range e.Successor().Block().Args() {
		if _, ok := integerType(arg); ok {
			passed, seen := r.of(e.Successor().Arg(i)), r.incoming.At(arg)
			if seen.set {
				passed = passed.join(seen.interval)
			}
			*seen = bounds{passed, true}
		}
	}
	r.leave()
}

// maxLookThrough bounds how many ops are looked through to answer one question.
const maxLookThrough = 4

// of returns the interval of an integer.
func (r *ranges) of(v *ir.Value) interval { return r.lookUp(v, maxLookThrough) }

func (r *ranges) lookUp(v *ir.Value, depth int) interval {
	if n, ok := integerConstant(v); ok {
		return exactly(n)
	}
	t, _ := integerType(v)
	x := allOf(t)
	if known := r.known.Get(v); known.set {
		x = known.interval
	}
	// More may have been learnt about the source since the cast.
	if source, ok := castSource(v); ok && depth > 0 {
		return x.meet(r.lookUp(source, depth-1).wrap(t))
	}
	return x
}

// castSource returns the integer that v is a cast of.
func castSource(v *ir.Value) (*ir.Value, bool) {
	if defOf(v) != gpu.DefCast {
		return nil, false
	}
	source := v.Op().Operand(0)
	_, ok := integerType(source)
	return source, ok
}

// learn records that an integer lies in x, from here on down.
func (r *ranges) learn(v *ir.Value, x interval) {
	t, _ := integerType(v)
	entry, old := r.known.Get(v), allOf(t)
	if entry.set {
		old = entry.interval
	}
	if x = old.meet(x); x != old {
		r.undo = append(r.undo, fact{v, entry})
		r.known.Set(v, bounds{x, true})
	}
}

// replace puts v in the place of op, and keeps what is known of the result.
func (r *ranges) replace(op *ir.Operation, v *ir.Value) {
	if _, ok := integerType(v); ok {
		r.learn(v, r.of(op.Result(0)))
	}
	r.Replace(op, v)
}
