package kernelgen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kernelgen/reference"
	"github.com/gpuopt/gpuopt/ir"
)

// draft returns a module and its launch, which is most often well defined.
func draft(random *rand.Rand, prefix string) (string, reference.Launch) {
	g := &generator{Rand: random, prefix: prefix, kernel: &function{}, turns: 1, together: true}
	g.function = g.kernel
	g.chooseStyle()
	g.launch.Grid = oneOf(g, [][3]int{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {2, 1, 1}, {1, 2, 1}, {1, 1, 2}}...)
	g.launch.Block = oneOf(g, [][3]int{{1, 1, 1}, {1, 1, 1}, {2, 1, 1}, {3, 1, 1}, {4, 1, 1}, {5, 1, 1}, {2, 2, 1}, {2, 1, 3}, {8, 1, 1}}...)
	if g.chance(8) {
		g.launch.Block = oneOf(g, [][3]int{{32, 1, 1}, {33, 1, 1}, {8, 4, 1}, {7, 3, 2}, {21, 1, 1}}...)
	}

	results := g.pointerParam(builtin.U8, gpu.SpaceGlobal, reference.Arg{Buffer: g.newBuffer(nil)}, g.maybe(85, "restrict"))
	g.results = g.newValue(results.t)
	g.declareMemory()
	g.some(g.budget)
	if g.units() >= gpu.PlaneDim {
		g.planeOp()
	}
	g.observeSince(0)
	g.line("gpu.return")

	rowBytes := (g.resultsBytes/gpu.MaxAccessBytes + 1) * gpu.MaxAccessBytes
	g.launch.Buffers[0] = make([]byte, rowBytes*g.units()*g.cubes())
	shape := strings.ReplaceAll(fmt.Sprint(g.launch.Block), " ", ", ")
	return fmt.Sprintf(kernelText, &g.symbols, prefix,
		attributes(oneOf(g, "", "cube_dim = "+shape, fmt.Sprint("max_units = ", g.units()+g.small(3)))),
		list(g.kernel.params, func(v *value) string { return declaration(v) + attributes(v.attrs...) }),
		rowBytes, g.results.name, results.name, &g.kernel.body), g.launch
}

const kernelText = `%sgpu.kernel @%skernel%s {
^entry(%s):
%%unit = gpu.builtin [which = absolute_pos]
%%row_bytes = gpu.constant [value = %d] : u32
%%row = gpu.mul (%%unit, %%row_bytes)
%s = gpu.offset (%s, %%row)
%s}
`

func kernelOf(module *ir.Operation) *ir.Operation {
	for op := range module.Children() {
		if op.Def() == gpu.DefKernel {
			return op
		}
	}
	return nil
}

func (g *generator) units() int { return g.launch.Block[0] * g.launch.Block[1] * g.launch.Block[2] }

func (g *generator) cubes() int { return g.launch.Grid[0] * g.launch.Grid[1] * g.launch.Grid[2] }

func (g *generator) newBuffer(data []byte) int {
	g.launch.Buffers = append(g.launch.Buffers, data)
	return len(g.launch.Buffers) - 1
}

func (g *generator) param(t ir.Type, arg reference.Arg) *value {
	v := g.newValue(t)
	v.home, v.uniform = g.kernel, true
	g.kernel.params, g.launch.Args = append(g.kernel.params, v), append(g.launch.Args, arg)
	return v
}

func (g *generator) pointerParam(elem ir.Type, space gpu.AddressSpace, arg reference.Arg, attrs ...string) *value {
	v := g.param(gpu.Ptr(elem, space), arg)
	v.attrs = attrs
	return v
}

// input returns a new parameter with a random value.
func (g *generator) input(t ir.Type) *value {
	if lane, ok := integerType(t); ok {
		return g.opaque(lane, reference.Extend(lane, g.edge(lane)))
	}
	v := g.param(t, reference.Arg{Bytes: g.bytes(gpu.LaneType(t), int(gpu.SizeOf(t)))})
	g.visible = append(g.visible, v)
	return v
}

// opaque returns an integer whose value the compiler cannot know.
func (g *generator) opaque(t scalarType, n int64) *value {
	v := g.param(t, reference.Arg{Bytes: appendBits(nil, t, uint64(n))})
	v.known = []int64{reference.Extend(t, uint64(n))}
	g.visible = append(g.visible, v)
	return v
}

// position returns a gpu.builtin.
func (g *generator) position(which string) *value {
	var known []int64
	for i := range g.cubes() * g.units() {
		known = append(known, int64(reference.Position(which, g.launch.Grid, g.launch.Block, i/g.units(), i%g.units())))
	}
	promise := g.maybe(15, fmt.Sprint("at_most = ", slices.Max(known)+int64(g.small(3))))
	v := g.emit(gpu.DefBuiltin, oneOf(g, builtin.U32, builtin.I32, builtin.U64, builtin.I64), nil, "which = "+which, promise)
	v.setKnown(known)
	v.uniform = v.uniform || strings.HasPrefix(which, "cube")
	return v
}

func (g *generator) anyPosition() *value {
	if g.chance(15) {
		return g.position(oneOf(g, "plane_dim", "plane_pos", "unit_pos_plane"))
	}
	return g.position(oneOf(g, "unit_pos", "unit_pos", "absolute_pos", "absolute_pos", "cube_pos", "cube_dim", "cube_count") + oneOf(g, "", "_x", "_x", "_y", "_z"))
}
