package gputoptx

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func matrixExpansions() expansions {
	return expansions{
		gpu.DefFragmentFill:     {rewrite: expandFragmentFill},
		gpu.DefFragmentPosition: {rewrite: expandFragmentPosition},
		gpu.DefFragmentLoad:     {rewrite: expandFragmentLoad},
		gpu.DefFragmentStore:    {rewrite: expandFragmentStore},
		gpu.DefLoadTiles:        {rewrite: prepareLoadTiles},
		gpu.DefMma:              {needs: mmaNeeds},
	}
}

func matrixRules() rules {
	return rules{
		gpu.DefFragmentPack: on(func(l *lowering, op gpu.FragmentPackOp) {
			l.Replace(op.Fragment(), l.allValues(op.Registers())...)
		}),
		gpu.DefFragmentUnpack: on(func(l *lowering, op gpu.FragmentUnpackOp) {
			for i, register := range l.Values(op.Fragment()) {
				l.Replace(op.Result(i), register)
			}
		}),
		gpu.DefLoadTiles: checked((*lowering).loadTiles),
		gpu.DefMma:       checked((*lowering).mma),
	}
}

func expandFragmentFill(x *expander, op *ir.Operation) error {
	fill := gpu.FragmentFillOp{Operation: op}
	g := tilingOf(gpu.FragmentOf(fill.Fragment()))
	run := g.registersOf(&x.Builder, slices.Repeat([]*ir.Value{fill.Value()}, g.run))
	x.Replace(op, gpu.FragmentPack(&x.Builder, g.FragmentType, slices.Repeat(run, g.tiles())...))
	return nil
}

func expandFragmentPosition(x *expander, op *ir.Operation) error {
	b, position := &x.Builder, gpu.FragmentPositionOp{Operation: op}
	g, register := tilingOf(position.Type().Type.(gpu.FragmentType)), int(position.Register())
	line, along := g.origin(register / g.registersPerRun())
	along += register % g.registersPerRun()
	row, column := g.runOrigin(b)
	row, column = gpu.Add(b, row, gpu.Int(b, builtin.U32, int64(line))), gpu.Add(b, column, gpu.Int(b, builtin.U32, int64(along)))
	if g.Role == gpu.MatrixB {
		row, column = column, row
	}
	x.Replace(op, row, column)
	return nil
}

func mmaNeeds(op *ir.Operation) isa.Needs {
	if elem := gpu.FragmentOf(op.Operand(0)).Elem; elem == builtin.BF16 || elem == builtin.F32 {
		return from(isa.SM80)
	}
	return from(isa.SM75)
}

// mma covers the product with the largest instruction that the target has.
// Those that follow each other have different accumulators, so they can overlap.
func (l *lowering) mma(op gpu.MmaOp) error {
	ta, tb, tc := tilingOf(gpu.FragmentOf(op.A())), tilingOf(gpu.FragmentOf(op.B())), tilingOf(gpu.FragmentOf(op.Output()))
	a, b, c := l.mmaFactor(op.A()), l.mmaFactor(op.B()), slices.Clone(l.Values(op.Accumulator()))

	depth, parts := min(ta.length, 2), 1 // the tiles along k in an instruction, and the instructions across a band
	if l.target < isa.SM80 {
		if depth = 1; ta.Elem.IsInteger() {
			parts = ta.height
		}
	}
	mods := ptx.Modifiers(fmt.Sprintf(".sync.aligned.m%dn8k%d.row.col", ta.height*linesPerTile/parts, depth*runsPerLine*ta.run))
	types := spellings[tc.Elem].number + factorType(ta.Elem) + factorType(tb.Elem) + spellings[tc.Elem].number
	accumulate := func(a, b, c []*ir.Value) {
		pattern := strings.Join([]string{matrixOperand(">", len(c)), matrixOperand("#", len(a)), matrixOperand("#", len(b)), matrixOperand("#", len(c))}, ", ")
		copy(c, l.emitAll(ir.TypesOf(c), isa.OpMma, mods, types, pattern, slices.Concat(a, b, c)...).Results())
	}
	for k := 0; k < ta.length; k += depth {
		for m := range ta.bands {
			for n := range tb.bands {
				for part := range parts {
					share := func(all []*ir.Value) []*ir.Value { return all[part*len(all)/parts:][:len(all)/parts] }
					accumulate(share(ta.window(a, m, k, depth)), tb.window(b, n, k, depth), share(tc.window(c, m, n, 1)))
				}
			}
		}
	}
	l.Replace(op.Output(), c...)
	return l.needFullPlane(op.Operation)
}

func (l *lowering) needFullPlane(op *ir.Operation) error {
	if units := l.cubeDim.Units(); 0 < units && units < gpu.PlaneDim {
		return op.Errorf("needs a full plane of %d units, but the cube has %d", gpu.PlaneDim, units)
	}
	return nil
}

// matrixOperand is [braces], which these instructions want even round one register.
func matrixOperand(each string, n int) string {
	return "{" + strings.Repeat(each+", ", n-1) + each + "}"
}

func factorType(elem builtin.ScalarType) ptx.DataTypes {
	switch {
	case elem == builtin.F32:
		return ".tf32"
	case elem.IsInteger():
		return spellings[elem].memory
	default:
		return spellings[elem].number
	}
}

// mmaFactor returns the registers of a or b as mma takes them. PTX does not say
// what it makes of an f32 in the place of a tf32, so each is converted.
func (l *lowering) mmaFactor(fragment *ir.Value) []*ir.Value {
	registers := slices.Clone(l.Values(fragment))
	if gpu.FragmentOf(fragment).Elem == builtin.F32 {
		for i, register := range registers {
			registers[i] = l.emit(b32, isa.OpCvt, ".rna", ".tf32.f32", "#", register)
		}
	}
	return registers
}

func (l *lowering) loadTiles(op gpu.LoadTilesOp) error {
	n := op.NumResults()
	mods := ptx.Modifiers(fmt.Sprint(".sync.aligned.m8n8.x", n))
	if op.Transposed() {
		mods += ".trans"
	}
	load := l.emitAll(slices.Repeat([]ir.Type{b32}, n), isa.OpLdmatrix, mods+".shared", ".b16", matrixOperand(">", n)+", @", l.Value(op.Line()))
	for i, register := range load.Results() {
		l.Replace(op.Result(i), register)
	}
	return l.needFullPlane(op.Operation)
}
