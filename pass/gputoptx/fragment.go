package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A tiling says which unit holds which elements of a fragment.
//
// Every layout of mma is made of one kind of tile. A tile has 8 lines, which are
// columns for b and else rows. Each line is 4 runs of neighbouring elements, and
// unit u holds run u % 4 of line u / 4. Tiles are numbered band by band, where a
// band is the lines that one instruction takes; in a band, across the lines first.
type tiling struct {
	gpu.FragmentType
	run           int // the elements in a run
	height        int // the tiles across a band
	bands, length int // the bands, and the tiles along each
}

const (
	linesPerTile = 8
	runsPerLine  = 4
	wordBytes    = 4
)

func tilingOf(t gpu.FragmentType) tiling {
	g := tiling{FragmentType: t, run: wordBytes / t.Elem.Size(), height: 2}
	lines, along := t.Rows, t.Columns
	switch t.Role {
	case gpu.MatrixB:
		lines, along, g.height = along, lines, 1
	case gpu.MatrixAccumulator:
		g.run = 2
	}
	g.bands, g.length = lines/(linesPerTile*g.height), along/(runsPerLine*g.run)
	return g
}

func (g tiling) tiles() int { return g.bands * g.length * g.height }

func (g tiling) registersPerRun() int { return g.run * g.Elem.Size() / wordBytes }

// origin returns the first line of a tile, and how far along that line it starts.
func (g tiling) origin(tile int) (line, along int) {
	band, within := tile/(g.length*g.height), tile%(g.length*g.height)
	return (band*g.height + within%g.height) * linesPerTile, within / g.height * runsPerLine * g.run
}

// window returns the registers of count steps along a band.
func (g tiling) window(registers []*ir.Value, band, first, count int) []*ir.Value {
	step := g.height * g.registersPerRun()
	return registers[(band*g.length+first)*step:][:count*step]
}

// runOrigin builds where this unit's run starts within any tile.
func (g tiling) runOrigin(b *ir.Builder) (line, along *ir.Value) {
	return unitBits(b, 2, 3, 1), unitBits(b, 0, 2, g.run)
}

// unitBits builds a field of bits of the unit's position in its plane, times a scale.
func unitBits(b *ir.Builder, first, count, scale int) *ir.Value {
	u32 := func(n int) *ir.Value { return gpu.Int(b, builtin.U32, int64(n)) }
	field := gpu.And(b, gpu.Shr(b, gpu.Builtin(b, gpu.PositionUnitPosPlane), u32(first)), u32(1<<count-1))
	return gpu.Mul(b, field, u32(scale))
}

// registersOf builds the registers of a run from its elements.
func (g tiling) registersOf(b *ir.Builder, elements []*ir.Value) []*ir.Value {
	if g.Elem.Size() == wordBytes {
		return elements
	}
	return []*ir.Value{gpu.Bitcast(b, gpu.Vector(b, elements...), builtin.U32)}
}

// elementsOf builds the elements of a run from its registers.
func (g tiling) elementsOf(b *ir.Builder, registers []*ir.Value) []*ir.Value {
	if g.Elem.Size() == wordBytes {
		return registers
	}
	return splitLanes(b, gpu.Bitcast(b, registers[0], gpu.Vec(g.Elem, g.run)))
}
