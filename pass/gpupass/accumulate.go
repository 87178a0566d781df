package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// Accumulate returns the pass that carries round a gpu.for the element which
// every turn loads from one address, so that it is loaded once. Nothing else in
// the loop may write it. Its stores move after the loop too, unless another load may read them.
func Accumulate() pass.Pass {
	return pass.Pass{
		Name:    "gpu-accumulate",
		Summary: "keep in a register the element that a loop loads and stores in every turn",
		Run: func(c *pass.Context, root *ir.Operation) error {
			changed := false
			for op := range functions(root) {
				(&function{Rewriter: *ir.NewRewriter(func(*ir.Operation) { changed = true }), op: op}).accumulateIn(op)
			}
			if !changed {
				c.Unchanged()
			}
			return c.Err()
		},
	}
}

// The limits that keep the cost linear.
const (
	maxAccumulatedHeight = 4 // how many levels of loops an element is carried through
	maxAccumulated       = 64
)

// accumulateIn works on the loops in holder, inner ones first, and returns how deep they nest.
func (f *function) accumulateIn(holder *ir.Operation) (height int) {
	for op := range holder.Children() {
		if op.Region(0) == nil || op.Has(ir.Isolated) {
			continue
		}
		inner := f.accumulateIn(op)
		if loop, ok := op.Handle().(gpu.ForOp); ok {
			if inner++; inner <= maxAccumulatedHeight && loop.Body().HasOneBlock() {
				(&accumulator{function: f, loop: loop}).run()
			}
		}
		height = max(height, inner)
	}
	return height
}

type accumulator struct {
	*function
	loop    gpu.ForOp
	varying map[*ir.Value]bool
}

// An element is one that a loop can carry.
type element struct {
	location
	accesses   []*ir.Operation // in order, the first of them a load
	keepStores bool
}

func (a *accumulator) run() {
	elements := a.candidates()
	if len(elements) == 0 {
		return
	}
	for op := range a.loop.WalkScope() {
		switch {
		case isPlainAccess(op):
			l := locate(op)
			elements = slices.DeleteFunc(elements, func(e *element) bool { return !a.admit(e, op, l) })
		case !op.Has(ir.Terminator) && ordersMemory(op):
			return
		}
	}
	if len(elements) > 0 {
		a.carry(elements)
	}
}

// candidates returns the elements that the body itself loads, from the same address in every turn.
func (a *accumulator) candidates() (elements []*element) {
	for op := range a.loop.Body().Entry().Ops() {
		if op.Def() != gpu.DefLoad || len(elements) == maxAccumulated || !a.hasFixedOperands(op, maxPointerSteps) {
			continue
		}
		l := locate(op)
		known := func(e *element) bool { return e.sameAs(new(alike(&e.location, l))) }
		if l.isKnown() && l.space != gpu.SpaceLocal && !slices.ContainsFunc(elements, known) {
			elements = append(elements, &element{location: l})
		}
	}
	return elements
}

// admit notes an access in the loop, and reports whether e can still be carried.
func (a *accumulator) admit(e *element, access *ir.Operation, at location) bool {
	switch l := alike(&e.location, at); {
	case !l.mayOverlap(&e.location):
		return true
	case l.sameAs(&e.location) && access.Block() == a.loop.Body().Entry():
		e.accesses = append(e.accesses, access)
		first := e.accesses[0]
		return first.Def() == gpu.DefLoad && accessed(first).Type() == accessed(access).Type() && a.hasFixedOperands(first, maxPointerSteps)
	default:
		e.keepStores = true
		return access.Def() == gpu.DefLoad
	}
}

// alike returns l with the base of model, if the two are computed in the same way.
func alike(model *location, l location) location {
	same := sameValue(model.root, l.root, maxLookThrough)
	for i, t := range model.terms {
		same = same && t.stride == l.terms[i].stride && sameValue(t.index, l.terms[i].index, maxLookThrough)
	}
	if same {
		l.base = model.base
	}
	return l
}

// sameValue reports whether x and y come from the same pure ops on the same values.
func sameValue(x, y *ir.Value, depth int) bool {
	a, b := x.Op(), y.Op()
	if x == y || a == nil || b == nil || depth == 0 {
		return x == y
	}
	same := a.Def() == b.Def() && a.Has(ir.Pure) && x.Index() == y.Index() && x.Type() == y.Type() &&
		a.NumOperands() == b.NumOperands() && slices.Equal(a.Attrs(), b.Attrs())
	for i := range a.NumOperands() {
		same = same && sameValue(a.Operand(i), b.Operand(i), depth-1)
	}
	return same
}

// hasFixedOperands reports whether the operands of an op of the body could be computed before the loop.
func (a *accumulator) hasFixedOperands(op *ir.Operation, depth int) bool {
	for use := range op.Uses() {
		v := use.Value()
		if v.Block() != op.Block() {
			continue
		}
		varies, seen := a.varying[v]
		if !seen {
			source := v.Op()
			varies = source == nil || depth == 0 || !source.Has(ir.Pure) || source.Region(0) != nil || !a.hasFixedOperands(source, depth-1)
			if a.varying == nil {
				a.varying = map[*ir.Value]bool{}
			}
			a.varying[v] = varies
		}
		if varies {
			return false
		}
	}
	return true
}

// hoist moves an op of the body before the loop, with those that compute its operands.
func (a *accumulator) hoist(op *ir.Operation) {
	for use := range op.Uses() {
		if v := use.Value(); v.Block() == op.Block() {
			a.hoist(v.Op())
		}
	}
	op.MoveBefore(a.loop.Operation)
}

func (a *accumulator) carry(elements []*element) {
	a.guard()
	old, operands := a.loop, a.loop.Operands()
	var carried []*element
	for _, e := range elements {
		if a.hoist(e.accesses[0]); a.forward(e) {
			carried, operands = append(carried, e), append(operands, e.accesses[0].Result(0))
		}
	}
	a.Before(old.Operation)
	loop := a.Create(gpu.DefFor, operands, ir.TypesOf(old.Body().Params()[1:]), old.Attrs()...)
	loop.TakeRegions(old.Operation)
	for i, e := range carried {
		if !e.keepStores {
			load := gpu.LoadOp{Operation: e.accesses[0]}
			gpu.Store(a.b(), loop.Result(old.NumResults()+i), load.Ptr(), load.Indices()...)
		}
	}
	a.Replace(old.Operation, loop.Results()...)
}

// forward replaces the loads of an element in the body. If the body stores it,
// it gives the body an argument and a yielded value for it, and returns true.
func (a *accumulator) forward(e *element) (stored bool) {
	body, current := a.loop.Body().Entry(), e.accesses[0].Result(0)
	if stored = slices.ContainsFunc(e.accesses, func(op *ir.Operation) bool { return op.Def() == gpu.DefStore }); stored {
		current = body.AddArg(current.Type())
		a.ReplaceUses(e.accesses[0].Result(0), current)
	}
	for _, access := range e.accesses[1:] {
		if access.Def() == gpu.DefLoad {
			a.Replace(access, current)
		} else if current = accessed(access); !e.keepStores {
			a.Erase(access)
		}
	}
	if stored {
		body.Last().SetOperands(append(body.Last().Operands(), current)...)
	}
	return stored
}

// guard puts a loop that may have no turn in a gpu.if, since it must then touch no memory.
func (a *accumulator) guard() {
	loop := a.loop
	if count, known := loop.TripCount(); known && count > 0 {
		return
	}
	a.Before(loop.Operation)
	guard := gpu.IfElse(a.b(), gpu.Lt(a.b(), loop.Lower(), loop.Upper()), ir.TypesOf(loop.Inits()), loop.Inits, loop.Inits)
	for i, result := range loop.Results() {
		a.ReplaceUses(result, guard.Result(i))
	}
	yield := guard.Then().Entry().Last()
	yield.SetOperands(loop.Results()...)
	loop.MoveBefore(yield)
}
