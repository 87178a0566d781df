package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func positionRules() rules {
	return rules{gpu.DefBuiltin: on(func(l *lowering, op gpu.BuiltinOp) {
		l.Replace(op.Value(), positions{l, laneOf(op.Value())}.of(op.Which()))
	})}
}

// positions computes the builtins in one integer type.
type positions struct {
	*lowering
	t builtin.ScalarType
}

// Each flat position is followed by its three axes.
const positionsPerFamily = 4

var specialRegisters = map[gpu.Position]string{
	gpu.PositionUnitPos: "%tid.", gpu.PositionCubePos: "%ctaid.", gpu.PositionCubeDim: "%ntid.", gpu.PositionCubeCount: "%nctaid.",
}

func (p positions) of(which gpu.Position) *ir.Value {
	switch which {
	case gpu.PositionPlaneDim:
		return p.integer(p.t, gpu.PlaneDim)
	case gpu.PositionUnitPosPlane:
		return p.special("%laneid")
	case gpu.PositionPlanePos: // Not %warpid, which may change as the kernel runs.
		return p.emit(spellings[p.t].register, isa.OpShr, "", spellings[p.t].bits, "?, 5", p.of(gpu.PositionUnitPos))
	case gpu.PositionCubeDim, gpu.PositionCubeCount:
		return p.times(p.times(p.along(which, 0), p.along(which, 1)), p.along(which, 2))
	case gpu.PositionUnitPos, gpu.PositionCubePos, gpu.PositionAbsolutePos:
		flat := p.along(which, 2)
		for axis := 1; axis >= 0; axis-- {
			if p.known.Get(flat).constant.Type() != 0 { // The only position that is ever known is 0.
				flat = p.along(which, axis)
			} else {
				flat = p.multiply(p.t, flat, p.extent(which, axis), p.along(which, axis))
			}
		}
		return flat
	default:
		return p.along(which-which%positionsPerFamily, int(which%positionsPerFamily)-1)
	}
}

// along returns one axis of a family, which its flat position names.
func (p positions) along(family gpu.Position, axis int) *ir.Value {
	switch side := p.cubeDim[axis]; {
	case family == gpu.PositionAbsolutePos:
		return p.multiply(p.t, p.along(gpu.PositionCubePos, axis), p.along(gpu.PositionCubeDim, axis), p.along(gpu.PositionUnitPos, axis))
	case family == gpu.PositionCubeDim && side != 0:
		return p.integer(p.t, side)
	case family == gpu.PositionUnitPos && side == 1:
		return p.integer(p.t, 0)
	default:
		return p.special(specialRegisters[family] + "xyz"[axis:axis+1])
	}
}

// extent returns how many positions of a family there are along an axis.
func (p positions) extent(family gpu.Position, axis int) *ir.Value {
	switch family {
	case gpu.PositionUnitPos:
		return p.along(gpu.PositionCubeDim, axis)
	case gpu.PositionCubePos:
		return p.along(gpu.PositionCubeCount, axis)
	default:
		return p.times(p.along(gpu.PositionCubeCount, axis), p.along(gpu.PositionCubeDim, axis))
	}
}

func (p positions) times(x, y *ir.Value) *ir.Value { return p.multiply(p.t, x, y) }

func (p positions) special(name string) *ir.Value {
	return p.cast(builtin.U32, p.t, p.emit(b32, isa.OpMov, "", ".u32", name))
}
