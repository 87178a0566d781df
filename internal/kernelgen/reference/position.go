package reference

import (
	"strings"

	"github.com/gpuopt/gpuopt/dialect/gpu"
)

func (u *unit) position(op gpu.BuiltinOp) int {
	n := Position(op.Which().String(), u.Grid, u.Block, u.index, u.pos)
	bound, promised := op.AtMost()
	require(!promised || int64(n) <= int64(bound), "a position is above its at_most")
	return n
}

// Position returns what gpu.builtin gives in a unit of a cube, both counted flat.
func Position(which string, grid, block [3]int, cube, unit int) int {
	split := func(flat int, sides [3]int) [3]int {
		return [3]int{flat % sides[0], flat / sides[0] % sides[1], flat / sides[0] / sides[1]}
	}
	var absolute, extent [3]int
	for axis := range absolute {
		absolute[axis] = split(cube, grid)[axis]*block[axis] + split(unit, block)[axis]
		extent[axis] = grid[axis] * block[axis]
	}
	pick := func(flat int, axes [3]int) int {
		if axis := strings.Index("_x_y_z", which[len(which)-2:]); axis >= 0 {
			return axes[axis/2]
		}
		return flat
	}
	switch {
	case which == "plane_dim":
		return planeUnits
	case which == "plane_pos":
		return unit / planeUnits
	case which == "unit_pos_plane":
		return unit % planeUnits
	case strings.HasPrefix(which, "unit_pos"):
		return pick(unit, split(unit, block))
	case strings.HasPrefix(which, "cube_pos"):
		return pick(cube, split(cube, grid))
	case strings.HasPrefix(which, "cube_dim"):
		return pick(volume(block), block)
	case strings.HasPrefix(which, "cube_count"):
		return pick(volume(grid), grid)
	default:
		return pick(absolute[0]+extent[0]*(absolute[1]+extent[1]*absolute[2]), absolute)
	}
}
