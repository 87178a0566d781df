// Package gputoptx lowers the gpu dialect to the ptx dialect.
//
// Each lane of a value gets a register of its own. Integers of up to 32 bits
// are held in 32, extended by their signedness, which is what the hardware does
// anyway; so their instructions are those of i32, followed by a wrap where the
// result may not fit. Halves are held as 16 untyped bits, and a pointer as an
// address within its space: 32 bits for shared memory, and 64 otherwise.
//
// There is one file for each family of ops, as in the dialect.
package gputoptx

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/ptxnames"
	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/internal/sparse"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/convert"
	"github.com/gpuopt/gpuopt/pass/gpupass"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Passes returns every pass of the package.
func Passes() []pass.Pass { return []pass.Pass{Expand(), Lower()} }

// Lower returns the pass that lowers a module. It is for the target that the
// module records; if there is none, it records the lowest that works.
func Lower() pass.Pass {
	return pass.Pass{Name: "gpu-to-ptx", Summary: "lower the gpu dialect to the ptx dialect", Run: run}
}

// A rule lowers one kind of op.
type rule struct {
	lower func(l *lowering, op *ir.Operation) error
}

// on makes a rule of a method that takes the op's handle.
func on[H ir.Handle](lower func(*lowering, H)) rule {
	return checked(func(l *lowering, op H) error {
		lower(l, op)
		return nil
	})
}

// checked is [on] for a method that can fail.
func checked[H ir.Handle](lower func(*lowering, H) error) rule {
	return rule{lower: func(l *lowering, op *ir.Operation) error { return lower(l, op.Handle().(H)) }}
}

type rules map[*ir.OpDef]rule

var allRules = sync.OnceValue(func() rules {
	all := rules{}
	for _, family := range []rules{
		arithmeticRules(), atomicRules(), barrierRules(), bitRules(), branchRules(), callRules(), castRules(),
		compareRules(), copyRules(), debugRules(), floatRules(), integerRules(), matrixRules(), memoryRules(),
		planeRules(), pointerRules(), positionRules(), storageRules(), syncRules(), tmaRules(), vectorRules(),
	} {
		maps.Copy(all, family)
	}
	return all
})

// A module is what the functions of one module share while they are lowered.
type module struct {
	op     *ir.Operation
	target isa.Target
	rules  rules
	names  *ptxnames.Names

	dynamicAlign      int64 // of the dynamic shared memory, or 0 if nothing uses it
	dynamicSharedName string
	footprints        map[*ir.Operation]*footprint
	bodies            []*lowering // which change nothing above, as they run in parallel
}

func run(c *pass.Context, root *ir.Operation) error {
	target, _, err := expand(c, root)
	if err != nil {
		return err
	}
	var symbols []string
	for op := range root.Children() {
		symbols = append(symbols, op.Symbol())
	}
	m := &module{op: root, target: target, rules: allRules(), names: ptxnames.New(symbols), footprints: map[*ir.Operation]*footprint{}}
	m.dynamicSharedName = m.names.Fresh("dynamic_shared")
	if err := pass.Run(c, root, []pass.Pass{gpupass.Flatten()}, pass.Options{}); err != nil {
		return err
	}
	var lowered []*ir.Operation
	var errs diag.List
	for _, op := range slices.Collect(root.Children()) {
		if err := c.Err(); err != nil {
			return err
		}
		if !ptx.Owns(op) {
			lowered, errs = append(lowered, op), append(errs, op.Blame(m.topLevel(op))...)
		}
	}
	bodies := c.Parallel(len(m.bodies), func(c *pass.Context, i int) error { return m.bodies[i].convert(c) })
	if _, isDiagnostic := errors.AsType[*diag.Diagnostic](bodies); bodies != nil && !isDiagnostic {
		return bodies
	}
	m.declareDynamicShared()
	if errs = slices.Concat(errs, diag.ListOf(bodies), m.checkLimits(lowered)); len(errs) > 0 {
		return errs
	}
	for _, op := range lowered {
		op.Erase()
	}
	return nil
}

func (m *module) topLevel(op *ir.Operation) error {
	var b ir.Builder
	b.Before(op)
	if size := ptx.HeaderOf(m.op).AddressSize; size != 64 {
		return op.Errorf("needs 64-bit addresses, but the module has %d", size)
	}
	switch op := op.Handle().(type) {
	case gpu.GlobalOp:
		return m.global(&b, op)
	case gpu.KernelOp:
		m.kernel(&b, op)
		return nil
	case gpu.FuncOp:
		return m.function(&b, op)
	}
	return convert.LeftOver(op)
}

// A lowering is the state while one function is lowered.
type lowering struct {
	*convert.Converter
	*module
	context   *pass.Context
	function  *ir.Operation // of the ptx dialect
	old       *ir.Operation
	prologue  func(l *lowering, params []*ir.Value) error
	footprint *footprint
	locals    *ptxnames.Names
	cubeDim   gpu.Dim3 // zero unless the shape is exact
	output    *slot    // where a function puts what it returns
	// pastLimits is set while an op is lowered whose constant operands break its limits.
	pastLimits bool

	*scratch
}

// scratch is the memory that a lowering works in.
type scratch struct {
	known sparse.Table[*ir.Value, knowledge] // by new value
	// provisional lists the ops that their users may turn out to have no need of.
	provisional []*ir.Operation
	layout      []byte
}

var spareScratch reuse.Pool[scratch]

// addBody moves the body of old into function, to be lowered later. The
// prologue builds the header, and replaces the parameters.
func (m *module) addBody(function, old *ir.Operation, prologue func(l *lowering, params []*ir.Value) error) {
	l := &lowering{module: m, function: function, old: old, prologue: prologue, footprint: &footprint{}, locals: m.names.Inner()}
	m.footprints[old], m.bodies = l.footprint, append(m.bodies, l)
	function.TakeRegions(old)
}

func (l *lowering) convert(c *pass.Context) error {
	l.context, l.scratch = c, spareScratch.Get()
	lower := func(_ *convert.Converter, op *ir.Operation) error { return l.rules[op.Def()].lower(l, op) }
	var inline convert.Pattern = func(_ *convert.Converter, op *ir.Operation) error {
		l.inlineAssembly(op)
		return nil
	}
	err := convert.Apply(l.function, convert.Conversion{
		Pattern: func(op *ir.Operation) convert.Pattern {
			if _, isInstruction := op.Handle().(ptx.InstructionOp); isInstruction || op.Def() == ptx.DefUndef {
				return inline
			}
			if l.rules[op.Def()].lower != nil {
				return lower
			}
			return nil
		},
		IsLegal: ptx.Owns,
		Types:   registerTypes,
		Params: func(c *convert.Converter, entry *ir.Block) error {
			l.Converter = c
			c.SetLocation(l.old.Location())
			return l.prologue(l, entry.Args())
		},
	})
	for _, op := range slices.Backward(l.provisional) {
		l.settle(op)
	}
	l.known.Clear()
	l.provisional = reuse.Emptied(l.provisional)
	spareScratch.Put(l.scratch)
	*l = lowering{function: l.function, old: l.old, footprint: l.footprint}
	return l.old.Blame(err).Err()
}
