package reference

import (
	"errors"
	"fmt"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// The limits past which a unit is taken never to end.
const (
	maxSteps     = 20000
	maxCallDepth = 32
)

// A unit is a coroutine, which pauses where it must meet others.
type unit struct {
	*cube
	pos      int
	steps    int
	depth    int
	err      error
	pause    func(struct{}) bool
	waitsAt  *ir.Operation
	brought  []value // to that op
	taken    value   // from it
	clock    clock
	promises []*object // what the restrict parameters of the running functions point into
}

// A frame is one run of a function.
type frame struct {
	*unit
	values ir.Table[*ir.Value, value]
	locals []*object
}

// halt is the panic that unwinds a unit.
type halt struct{ err error }

func (u *unit) run(pause func(struct{}) bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case halt:
			u.err = cause.err
		default:
			panic(cause)
		}
	}()
	u.pause = pause
	args := make([]value, len(u.Args))
	for i, param := range u.kernel.Region(0).Params() {
		if arg := u.Args[i]; arg.Bytes == nil {
			args[i] = value{{bits: uint64(arg.Offset), object: u.buffers[arg.Buffer]}}
		} else {
			args[i] = filledObject(gpu.SpaceConstant, arg.Bytes, 1).readValue(0, param.Type())
		}
	}
	u.call(u.kernel, args)
}

// require ends the run as undefined, unless ok.
func require(ok bool, what string) {
	if !ok {
		panic(halt{fmt.Errorf("%w: %s", ErrUndefined, what)})
	}
}

// decided returns the bits of a scalar that control flow or an address depends on.
func decided(v value) uint64 {
	require(v[0].state == exact, "an unspecified value decides a branch or an address")
	return v[0].bits
}

func (u *unit) call(function *ir.Operation, args []value) []value {
	require(u.depth < maxCallDepth, "calls nest too deep")
	outer := len(u.promises)
	for i := range args {
		args[i] = u.promise(function.Region(0).Entry(), i, args[i])
	}
	u.depth++
	results := (&frame{unit: u}).region(function.Region(0), args)
	u.depth, u.promises = u.depth-1, u.promises[:outer]
	return results
}

// region runs a region, and returns the operands of the op that leaves it.
func (f *frame) region(region *ir.Region, args []value) []value {
	outer := len(f.locals)
	for block := region.Entry(); ; {
		for i, arg := range block.Args() {
			f.values.Set(arg, args[i])
		}
		var in []value
		for op := range block.Ops() {
			f.steps++
			require(f.steps < maxSteps, "a unit runs too long")
			if in = f.valuesOf(op.Operands()); op != block.Last() {
				for i, result := range f.op(op, in) {
					f.values.Set(op.Result(i), result)
				}
			}
		}
		successors := block.Successors()
		if len(successors) == 0 {
			for _, local := range f.locals[outer:] {
				local.cells = nil
			}
			f.locals = f.locals[:outer]
			return in
		}
		taken := successors[0]
		if len(successors) > 1 && decided(in[0]) == 0 {
			taken = successors[1]
		}
		block, args = taken.Block(), f.valuesOf(taken.Args())
	}
}

func (f *frame) valuesOf(operands []*ir.Value) []value {
	in := make([]value, len(operands))
	for i, operand := range operands {
		in[i] = f.values.Get(operand)
	}
	return in
}

func (f *frame) op(op *ir.Operation, in []value) []value {
	switch def := op.Def(); def {
	case gpu.DefIf:
		if arm := op.Region(1 - int(decided(in[0]))); arm != nil {
			return f.region(arm, nil)
		}
		return nil
	case gpu.DefSwitch:
		return f.multiway(gpu.SwitchOp{Operation: op}, decided(in[0]))
	case gpu.DefFor:
		return f.countedLoop(op, in)
	case gpu.DefWhile:
		return f.loop(op, in)
	case gpu.DefCall:
		return f.call(f.symbols[op.Attr("callee")], in)
	case gpu.DefNoUnroll, gpu.DefFence:
		return nil
	}
	result := f.simpleOp(op, in)
	return []value{result}[:op.NumResults()]
}

// simpleOp runs an op that has no region, and at most one result.
func (f *frame) simpleOp(op *ir.Operation, in []value) value {
	def := op.Def()
	if integerOps[def] != nil || floatOps[def] != nil || comparisons[def] != nil {
		return lanewise(op, in)
	}
	if compute := pureOps[def]; compute != nil {
		return compute(op, in)
	}
	if access := memoryOps[def]; access != nil {
		return access(f, op, in)
	}
	switch _, updates := atomicUpdates[def]; {
	case updates:
		return f.update(op, in)
	case planeOps[def] != nil || def == gpu.DefSync:
		return f.wait(op, in)
	case def == gpu.DefBuiltin:
		return value{{bits: wrap(laneType(op.Result(0)), uint64(f.position(gpu.BuiltinOp{Operation: op})))}}
	}
	panic(halt{fmt.Errorf("%w: %s", errors.ErrUnsupported, op.Name())})
}

func (f *frame) multiway(op gpu.SwitchOp, selector uint64) []value {
	arm := op.Cases().Len()
	for i, label := range op.Cases().All() {
		if label == builtin.IntAttr(Extend(laneType(op.Selector()), selector)) {
			arm = i
		}
	}
	return f.region(op.Region(arm), nil)
}

func (f *frame) countedLoop(op *ir.Operation, in []value) []value {
	t, carried := laneType(op.Operand(0)), in[3:]
	for i := decided(in[0]); isLess(t, i, decided(in[1])); i = wrap(t, i+decided(in[2])) {
		carried = f.region(op.Region(0), append([]value{{{bits: i}}}, carried...))
	}
	return carried
}

func (f *frame) loop(op *ir.Operation, carried []value) []value {
	for {
		passed := f.region(op.Region(0), carried)
		if decided(passed[0]) == 0 {
			return passed[1:]
		}
		carried = f.region(op.Region(1), passed[1:])
	}
}
