package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// CheckUniformity returns the pass that warns of a sync, or another
// [gpu.Collective], to which only some units of its scope can come.
//
// That a value is made from a unit's position does not show that it varies:
// x / 32 is one number in a plane. So the pass tries a few launches, on all the
// units of one cube at once. It enters only what holds a collective op, and works
// out only the integers that the conditions there need. Where it cannot tell which
// way a unit goes, the unit goes both ways; so one that is missed at an op cannot
// have come, and each warning names two units that show it.
func CheckUniformity() pass.Pass {
	return pass.Pass{
		Name:    "gpu-check-uniformity",
		Summary: "warn of syncs and collective ops that only some units come to",
		Run: func(c *pass.Context, root *ir.Operation) error {
			c.Unchanged()
			var u uniformity
			u.findCollectives(root)
			for _, entry := range u.entries {
				if err := c.Err(); err != nil {
					return err
				}
				for _, d := range u.divergences(entry) {
					if !u.reported[d.op] {
						u.reported[d.op] = true
						c.Warn(d.diagnostic())
					}
				}
			}
			return nil
		},
	}
}

// The effort that trials may take, counted in ops. A trial that runs out stops, and says no more.
const (
	effortPerEntry = 1 << 15
	effortPerOp    = 16
)

// uniformity is what the trials of one module share.
type uniformity struct {
	// collective marks the collective ops, the ops around them, and the calls that lead to them.
	collective map[*ir.Operation]bool
	entries    []*ir.Operation // the kernels and public functions among those
	reported   map[*ir.Operation]bool
	symbols    ir.Symbols
	nests      map[*ir.Region]*loopNest
	readsRows  map[*ir.Operation]bool
	effort     int
}

func (u *uniformity) findCollectives(root *ir.Operation) {
	var found, calls []*ir.Operation
	for op := range root.Walk() {
		if u.effort += effortPerOp; op.Has(ir.Pure | ir.Terminator) {
			continue
		}
		if op.Def() == gpu.DefCall {
			calls = append(calls, op)
		} else if collectiveScope(op) != gpu.SyncScopeUnit {
			found = append(found, op)
		}
	}
	if len(found) == 0 {
		return
	}
	callers := map[*ir.Operation][]*ir.Operation{}
	for _, call := range calls {
		callee := u.callee(call)
		callers[callee] = append(callers[callee], call)
	}
	u.collective, u.reported = map[*ir.Operation]bool{}, map[*ir.Operation]bool{}
	for i := 0; i < len(found); i++ {
		for op := found[i]; op != nil && !u.collective[op]; op = op.Parent() {
			u.collective[op] = true
			found = append(found, callers[op]...)
		}
	}
	for op := range functions(root) {
		if function, ok := op.Handle().(gpu.FuncOp); u.collective[op] && (!ok || function.Public()) {
			u.entries = append(u.entries, op)
		}
	}
}

func collectiveScope(op *ir.Operation) gpu.SyncScope {
	if collective, ok := op.Handle().(gpu.Collective); ok {
		return collective.CollectiveScope()
	}
	return gpu.SyncScopeUnit
}

func (u *uniformity) callee(call *ir.Operation) *ir.Operation {
	return u.symbols.Lookup(call, gpu.CallOp{Operation: call}.Callee())
}

// divergences returns what goes wrong in every shape that an entry's cube may have.
// Unless a kernel says otherwise, its cube is taken to have two planes or more.
func (u *uniformity) divergences(entry *ir.Operation) []divergence {
	u.effort = max(u.effort, 0) + effortPerEntry
	most := int64(gpu.MaxCubeUnits)
	if kernel, ok := entry.Handle().(gpu.KernelOp); ok {
		if shape, exact := kernel.CubeDim(); exact {
			return u.tryShape(entry, shape)
		}
		if units, bounded := kernel.MaxUnits(); bounded {
			most = int64(units)
		}
	}
	least := min(most, 2*gpu.PlaneDim)
	found := u.tryShape(entry, gpu.Dim3{least, 1, 1})
	confirm := func(shape gpu.Dim3) {
		again := map[*ir.Operation]bool{}
		for _, d := range u.tryShape(entry, shape) {
			again[d.op] = true
		}
		found = slices.DeleteFunc(found, func(d divergence) bool { return !again[d.op] })
	}
	if len(found) > 0 {
		confirm(gpu.Dim3{most, 1, 1})
	}
	if len(found) > 0 && (entry.Def() != gpu.DefKernel || u.mayHaveRows(entry)) {
		confirm(gpu.Dim3{2, max(least/2, 1), 1})
	}
	return found
}

// mayHaveRows reports whether a function, or one that it calls, asks about more than the x of its cube.
func (u *uniformity) mayHaveRows(function *ir.Operation) bool {
	if reads, known := u.readsRows[function]; known {
		return reads
	}
	if u.readsRows == nil {
		u.readsRows = map[*ir.Operation]bool{}
	}
	u.readsRows[function] = false // for recursion
	for op := range function.WalkScope() {
		position, isPosition := op.Handle().(gpu.BuiltinOp)
		if isPosition && isBeyondX(position.Which()) || op.Def() == gpu.DefCall && u.mayHaveRows(u.callee(op)) {
			u.readsRows[function] = true
			break
		}
	}
	return u.readsRows[function]
}

// A launchGuess picks what is known only at a launch. Integer parameter i of a kernel is first + i * step.
type launchGuess struct{ first, step, cube int64 }

// launchGuesses cut a plane, or a cube, in the usual tests of bounds.
var launchGuesses = [...]launchGuess{{first: 1}, {first: 5, step: 1}, {first: 37}}

// tryShape tries one launch, and more only if a guess bore on which way units went.
func (u *uniformity) tryShape(entry *ir.Operation, shape gpu.Dim3) (found []divergence) {
	guesses := launchGuesses[:]
	for i := 0; i < len(guesses); i++ {
		t := newTrial(u, shape, guesses[i])
		t.run(entry)
		if found = append(found, t.found...); !t.guessMattered {
			break
		}
		if i == 0 && t.lastCube > 0 {
			guesses = append(guesses, launchGuess{first: 1, cube: t.lastCube})
		}
	}
	return found
}

// A divergence is a collective op to which one unit comes without another.
type divergence struct {
	op              *ir.Operation
	calls           []*ir.Operation // outermost first
	cause           branching
	present, absent int
}

func (d divergence) diagnostic() *diag.Diagnostic {
	warning := d.op.Errorf("needs every unit of the %s, but is under a condition that varies among them", collectiveScope(d.op).String())
	for _, call := range slices.Backward(d.calls) {
		warning.WithNote(call.Location().Errorf("in this call"))
	}
	verb := "goes"
	if d.cause.guessed {
		verb = "can go"
	}
	if d.cause.condition != nil {
		warning.WithNote(d.cause.condition.Location().Errorf("this is what varies"))
	}
	return warning.WithNote(d.cause.op.Location().Errorf("here unit %d %s on to it without unit %d", d.present, verb, d.absent))
}
