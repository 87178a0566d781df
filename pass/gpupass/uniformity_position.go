package gpupass

import "github.com/gpuopt/gpuopt/dialect/gpu"

// Each flat position is followed by its three axes.
const positionsInFamily = 4

// isBeyondX reports whether a position tells of the y or the z of a cube.
func isBeyondX(which gpu.Position) bool {
	family := which - which%positionsInFamily
	return which != family+1 && (family == gpu.PositionUnitPos || family == gpu.PositionCubeDim || family == gpu.PositionAbsolutePos)
}

// position gives a builtin in the last cube of a launch that has one row of them.
func (t *trial) position(which gpu.Position) unitValues {
	x, y, cube := int(t.shape[0]), int(t.shape[1]), int(t.guess.cube)
	var of func(unit int) int
	switch which {
	case gpu.PositionPlaneDim:
		return unitValues{all: gpu.PlaneDim}
	case gpu.PositionCubeDim:
		return unitValues{all: t.shape.Units()}
	case gpu.PositionCubeDimX, gpu.PositionCubeDimY, gpu.PositionCubeDimZ:
		return unitValues{all: t.shape[which-gpu.PositionCubeDimX]}
	case gpu.PositionCubePos, gpu.PositionCubePosX:
		return unitValues{all: t.guess.cube, guessed: true}
	case gpu.PositionCubePosY, gpu.PositionCubePosZ:
		return unitValues{guessed: true}
	case gpu.PositionCubeCount, gpu.PositionCubeCountX:
		return unitValues{all: t.guess.cube + 1, guessed: true}
	case gpu.PositionCubeCountY, gpu.PositionCubeCountZ:
		return unitValues{all: 1, guessed: true}
	case gpu.PositionPlanePos:
		of = func(unit int) int { return unit / gpu.PlaneDim }
	case gpu.PositionUnitPosPlane:
		of = func(unit int) int { return unit % gpu.PlaneDim }
	case gpu.PositionUnitPos:
		of = func(unit int) int { return unit }
	case gpu.PositionUnitPosX:
		of = func(unit int) int { return unit % x }
	case gpu.PositionUnitPosY, gpu.PositionAbsolutePosY:
		of = func(unit int) int { return unit / x % y }
	case gpu.PositionUnitPosZ, gpu.PositionAbsolutePosZ:
		of = func(unit int) int { return unit / x / y }
	case gpu.PositionAbsolutePosX:
		of = func(unit int) int { return cube*x + unit%x }
	case gpu.PositionAbsolutePos:
		of = func(unit int) int { return (unit/x*(cube+1)+cube)*x + unit%x }
	default:
		return unknownValues
	}
	var values unitValues
	if of(0) != of(t.size-1) || which == gpu.PositionUnitPosPlane { // The others are greatest in the last unit.
		values = t.byUnit(func(unit int) int64 { return int64(of(unit)) })
	} else {
		values.all = int64(of(0))
	}
	values.guessed = which-which%positionsInFamily == gpu.PositionAbsolutePos
	return values
}
