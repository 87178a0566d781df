package gputoptx

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A matrixAccess is a gpu.fragment_load or a gpu.fragment_store.
type matrixAccess interface {
	limitedOp
	Fragment() *ir.Value
	Ptr() *ir.Value
	Stride() *ir.Value
	Layout() gpu.MatrixLayout
	Unaligned() bool
}

// A matrixView builds the addresses of a matrix in memory. An element's major
// index counts strides, and its minor index elements.
type matrixView struct {
	tiling
	b          *ir.Builder
	start      *ir.Value
	stride     *ir.Value // as wide as an address, so that no product overflows
	transposed bool      // the tiles' lines run across the strides
	aligned    bool
}

func (x *expander) viewMatrix(op matrixAccess) *matrixView {
	v := &matrixView{tiling: tilingOf(gpu.FragmentOf(op.Fragment())), b: &x.Builder, start: op.Ptr(), aligned: !op.Unaligned()}
	v.transposed = (op.Layout() == gpu.LayoutColumnMajor) != (v.Role == gpu.MatrixB)
	index := builtin.I64
	if gpu.SpaceOf(v.start) == gpu.SpaceShared {
		index = builtin.I32
	}
	if v.stride = gpu.Cast(v.b, op.Stride(), index); v.aligned {
		withinLimits(x.context, op)
		x.alignVariables(op.Generic(), gpu.MaxAccessBytes)
	}
	return v
}

// moveTo makes the view start at an element that depends on the unit.
func (v *matrixView) moveTo(major, minor *ir.Value) {
	b, t := v.b, v.stride.Type()
	v.start = gpu.Offset(b, v.start, gpu.Add(b, gpu.Mul(b, gpu.Cast(b, major, t), v.stride), gpu.Cast(b, minor, t)))
}

// moveToRun makes the view start at this unit's run in the first tile.
func (v *matrixView) moveToRun() {
	major, minor := v.runOrigin(v.b)
	if v.transposed {
		major, minor = minor, major
	}
	v.moveTo(major, minor)
}

func (v *matrixView) indices(line, along int) (major, minor int) {
	if v.transposed {
		return along, line
	}
	return line, along
}

// at builds the address of element i of a tile's first line. The minor index
// is added last, so that the access can fold it in.
func (v *matrixView) at(tile, i int) *ir.Value {
	line, along := v.origin(tile)
	major, minor := v.indices(line, along+i)
	b, t, ptr := v.b, laneOf(v.stride), v.start
	if major != 0 {
		ptr = gpu.Offset(b, ptr, gpu.Mul(b, v.stride, gpu.Int(b, t, int64(major))))
	}
	return gpu.Offset(b, ptr, gpu.Int(b, t, int64(minor)))
}

// hasWholeRuns reports whether one access can move a run.
func (v *matrixView) hasWholeRuns() bool { return v.aligned && !v.transposed }

// runAt builds the address of a run, as a pointer to its register or a vector of them.
func (v *matrixView) runAt(tile int) *ir.Value {
	register, _ := v.HeldAs()
	var run ir.Type = register
	if n := v.registersPerRun(); n > 1 {
		run = gpu.Vec(register, n)
	}
	return gpu.PtrCast(v.b, v.at(tile, 0), gpu.Ptr(run, gpu.SpaceOf(v.start)))
}

// suitsLdmatrix reports whether the tiles are those of ldmatrix, which transposes only 16-bit elements.
func (v *matrixView) suitsLdmatrix() bool {
	return v.aligned && gpu.SpaceOf(v.start) == gpu.SpaceShared && v.registersPerRun() == 1 && (!v.transposed || v.Elem.Size() == 2)
}

func prepareLoadTiles(x *expander, op *ir.Operation) error {
	x.alignVariables(op, gpu.MaxAccessBytes)
	return nil
}

func expandFragmentLoad(x *expander, op *ir.Operation) error {
	v := x.viewMatrix(gpu.FragmentLoadOp{Operation: op})
	load := v.loadRuns
	if v.suitsLdmatrix() {
		load = v.loadTiles
	}
	x.Replace(op, gpu.FragmentPack(v.b, v.FragmentType, load()...))
	return nil
}

func (v *matrixView) loadRuns() (registers []*ir.Value) {
	v.moveToRun()
	for tile := range v.tiles() {
		switch {
		case !v.hasWholeRuns():
			elements := make([]*ir.Value, v.run)
			for i := range elements {
				elements[i] = gpu.Load(v.b, v.at(tile, i))
			}
			registers = append(registers, v.registersOf(v.b, elements)...)
		case v.registersPerRun() == 1:
			registers = append(registers, gpu.Load(v.b, v.runAt(tile)))
		default:
			registers = append(registers, splitLanes(v.b, gpu.Load(v.b, v.runAt(tile)))...)
		}
	}
	return registers
}

// loadTiles reads up to four tiles at a time. Every side is a power of two, so
// each bit of a tile's number moves the tile by a distance of its own.
func (v *matrixView) loadTiles() (registers []*ir.Value) {
	const lineBits, most = 3, 4
	b, count := v.b, min(v.tiles(), most)
	major, minor := unitBits(b, 0, lineBits, 1), gpu.Int(b, builtin.U32, 0)
	for bit := 0; 1<<bit < count; bit++ {
		if down, across := v.indices(v.origin(1 << bit)); down != 0 {
			major = gpu.Add(b, major, unitBits(b, lineBits+bit, 1, down))
		} else {
			minor = gpu.Add(b, minor, unitBits(b, lineBits+bit, 1, across))
		}
	}
	v.moveTo(major, minor)
	held, _ := v.HeldAs()
	for tile := 0; tile < v.tiles(); tile += count {
		load := gpu.LoadTiles(b, v.at(tile, 0), count)
		load.SetTransposed(v.transposed)
		for _, word := range load.Registers() {
			registers = append(registers, gpu.Bitcast(b, word, held))
		}
	}
	return registers
}

func expandFragmentStore(x *expander, op *ir.Operation) error {
	store := gpu.FragmentStoreOp{Operation: op}
	v := x.viewMatrix(store)
	v.moveToRun()
	for tile, run := range slices.Collect(slices.Chunk(gpu.FragmentUnpack(v.b, store.Fragment()), v.registersPerRun())) {
		switch {
		case !v.hasWholeRuns():
			for i, element := range v.elementsOf(v.b, run) {
				gpu.Store(v.b, element, v.at(tile, i))
			}
		case len(run) == 1:
			gpu.Store(v.b, run[0], v.runAt(tile))
		default:
			gpu.Store(v.b, gpu.Vector(v.b, run...), v.runAt(tile))
		}
	}
	x.Erase(op)
	return nil
}
