package kernelgen

import (
	"fmt"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
)

func (g *generator) sync() {
	scope := oneOf(g, "cube", "cube", "device", "plane")
	if scope == "plane" && g.units() > gpu.PlaneDim {
		scope = "cube"
	}
	g.head(nil, gpu.DefSync, nil, "scope = "+scope)
	if g.chance(5) {
		g.head(nil, gpu.DefSync, nil, "scope = unit")
	}
}

// exchange uses another unit's row of memory, between two syncs.
func (g *generator) exchange() {
	ptr := g.pointer(func(v *value) bool {
		return v.row != nil && v.writable && (v.space() == gpu.SpaceShared || g.cubes() == 1)
	})
	if ptr == nil || !g.together {
		return
	}
	index, t := g.index(min(ptr.length(), 4)), ptr.row.t
	g.access(ptr, g.place(ptr, index))
	g.sync()
	own, n := ptr.row, len(g.visible)
	if elem, _ := ptr.elem(); takesAtomics(ptr) && g.chance(25) {
		ptr.row = g.integer(t, 0)
		g.tally(elem, g.place(ptr, index))
	} else {
		ptr.row = g.apply(gpu.DefRem, g.apply(gpu.DefAdd, own, g.integer(t, 1+g.Int64N(3))), g.integer(t, int64(g.units())))
		g.access(ptr, g.place(ptr, index))
	}
	for _, v := range g.visible[n:] {
		v.window = window{}
	}
	ptr.row = own
	g.sync()
	g.access(ptr, g.place(ptr, index))
}

func (g *generator) planeOp() {
	if !g.together {
		return
	}
	x, width := g.operand(g.anyType()), oneOf(g, 32, 32, 32, 16, 8, 4, 2, 1)
	if _, lanes := gpu.LanesOf(x.t); lanes > 2 {
		return
	}
	groups, whole := fmt.Sprint("width = ", width), ""
	if g.units()%width == 0 {
		whole = g.maybe(40, "whole")
	}
	kind, def := g.reduction(gpu.LaneType(x.t))
	switch g.IntN(9) {
	case 0:
		g.emit(oneOf(g, gpu.DefPlaneAll, gpu.DefPlaneAny), builtin.Bool, []*value{g.condition()})
	case 1:
		g.emit(gpu.DefPlaneBallot, builtin.U32, []*value{g.condition()})
	case 2:
		source := g.Int64N(int64((g.units()-1)%gpu.PlaneDim+1)) + gpu.PlaneDim*(g.Int64N(3)-1)
		g.emit(gpu.DefPlaneBroadcast, x.t, []*value{x, g.number(g.integerType(), source)})
	case 3, 5, 6:
		g.emit(gpu.DefPlaneReduce, x.t, []*value{x}, kind, groups, whole)
	case 4:
		if def == nil || !gpu.LaneType(x.t).IsFloat() { // The order of a sum or a product is open.
			g.emit(gpu.DefPlaneScan, x.t, []*value{x}, kind, groups, g.maybe(50, "exclusive"))
		}
	default:
		shuffle := oneOf(g, gpu.DefPlaneShuffle, gpu.DefPlaneShuffleXor, gpu.DefPlaneShuffleUp, gpu.DefPlaneShuffleDown)
		g.emit(shuffle, x.t, []*value{x, g.second(g.integerType())}, groups, whole)
	}
}
