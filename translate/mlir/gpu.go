package mlir

import (
	"cmp"
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func gpuRules() rules {
	return rules{
		"gpu.thread_id": alongAxis(gpu.PositionUnitPosX),
		"gpu.block_id":  alongAxis(gpu.PositionCubePosX),
		"gpu.block_dim": alongAxis(gpu.PositionCubeDimX),
		"gpu.grid_dim":  alongAxis(gpu.PositionCubeCountX),
		"gpu.global_id": alongAxis(gpu.PositionAbsolutePosX),

		"gpu.lane_id":       func(o *op) { o.give(o.position(gpu.PositionUnitPosPlane, builtin.I64)) },
		"gpu.subgroup_id":   func(o *op) { o.give(o.position(gpu.PositionPlanePos, builtin.I64)) },
		"gpu.subgroup_size": func(o *op) { o.giveIndex(fixed(gpu.PlaneDim)) },
		"gpu.num_subgroups": func(o *op) { o.give(o.cast(o.planeCount(), builtin.I64)) },

		"gpu.cluster_id":         clusterRegister("%clusterid"),
		"gpu.cluster_dim":        clusterRegister("%nclusterid"),
		"gpu.cluster_block_id":   clusterRegister("%cluster_ctaid"),
		"gpu.cluster_dim_blocks": clusterRegister("%cluster_nctaid"),

		"gpu.barrier": func(o *op) { gpu.Sync(o.Builder, gpu.SyncScopeCube) },
		"gpu.printf":  (*op).printf,
		"gpu.dynamic_shared_memory": func(o *op) { // As in upstream, its size reads as 0.
			o.giveView(o.denseView(gpu.DynamicShared(o.Builder, gpu.Ptr(builtin.I8, gpu.SpaceShared)), []extent{fixed(0)}))
		},
	}
}

var axes = []string{"x", "y", "z"}

func (b *builder) position(which gpu.Position, t builtin.ScalarType) *ir.Value {
	return b.Create(gpu.DefBuiltin, nil, []ir.Type{t}, ir.NamedAttr{Name: "which", Value: which}).Result(0)
}

// alongAxis is the rule for an id or a dimension, which passes on what the op and the kernel promise of it.
func alongAxis(x gpu.Position) rule {
	return func(o *op) {
		axis, bound := o.wordAttr("dimension", axes...), o.intAttrOr("upper_bound", 0)
		cubes := o.gridSize[axis]
		shape, _ := ir.AttrOf[gpu.Dim3](o.built, "cube_dim")
		switch {
		case x == gpu.PositionCubeCountX && cubes != 0:
			o.giveIndex(fixed(cubes))
			return
		case x == gpu.PositionCubePosX:
			bound = cmp.Or(cubes, bound)
		case x == gpu.PositionAbsolutePosX:
			bound = cmp.Or(bound, min(cubes, math.MaxInt32)*cmp.Or(shape[axis], gpu.MaxCubeUnits))
		}
		v := o.position(x+gpu.Position(axis), builtin.I64)
		if bound > 0 {
			if x != gpu.PositionCubeDimX && x != gpu.PositionCubeCountX { // An id stays below its bound.
				bound--
			}
			gpu.BuiltinOp{Operation: v.Op()}.SetAtMost(builtin.IntAttr(bound))
		}
		o.give(v)
	}
}

// unitCount returns the size of the cube, as a u32.
func (f *function) unitCount() *ir.Value {
	if shape, exact := ir.AttrOf[gpu.Dim3](f.built, "cube_dim"); exact {
		return f.number(builtin.U32, shape.Units())
	}
	return f.position(gpu.PositionCubeDim, builtin.U32)
}

func (f *function) planeCount() *ir.Value {
	units := f.unitCount()
	if s, ok := known(units); ok {
		return f.like(units, (s.Int()+gpu.PlaneDim-1)/gpu.PlaneDim)
	}
	return f.floorDiv(f.apply(gpu.DefAdd, units, f.like(units, gpu.PlaneDim-1)), f.like(units, gpu.PlaneDim))
}

func clusterRegister(name string) rule {
	return func(o *op) {
		form := ptx.Form{Opcode: isa.OpMov, Type: ".u32", Layout: ptx.Layout("%0, " + name + "." + axes[o.wordAttr("dimension", axes...)])}
		o.give(o.cast(ptx.Instruction(o.Builder, form, []ir.Type{builtin.U32}).Result(0), builtin.I64))
	}
}
