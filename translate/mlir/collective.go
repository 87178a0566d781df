package mlir

import (
	"math"
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func collectiveRules() rules {
	return rules{
		"gpu.shuffle":            (*op).shuffle,
		"gpu.rotate":             (*op).rotate,
		"gpu.subgroup_broadcast": (*op).subgroupBroadcast,
		"gpu.subgroup_reduce":    (*op).subgroupReduce,
		"gpu.all_reduce":         (*op).allReduce,
	}
}

func (b *builder) u32(n int64) *ir.Value { return b.number(builtin.U32, n) }

func (b *builder) laneID() *ir.Value { return b.position(gpu.PositionUnitPosPlane, builtin.U32) }

// The modes of gpu.shuffle.
const (
	shuffleXor = iota
	shuffleUp
	shuffleDown
	shuffleIndex
)

func (o *op) shuffle() {
	x, offset, width := o.take(lanes), o.unsigned(o.takeScalar(anI32)), o.unsigned(o.takeScalar(anI32))
	mode := o.wordAttr("mode", "xor", "up", "down", "idx")
	source := o.apply(gpu.DefAnd, offset, o.u32(gpu.PlaneDim-1)) // The hardware reads no more of it.
	if mode != shuffleIndex {
		source = o.apply([...]*ir.OpDef{gpu.DefXor, gpu.DefSub, gpu.DefAdd}[mode], o.laneID(), source)
	}
	if width != o.u32(gpu.PlaneDim) {
		o.shuffleFirstLanes(x, source, width)
		return
	}
	def := [...]*ir.OpDef{gpu.DefPlaneShuffleXor, gpu.DefPlaneShuffleUp, gpu.DefPlaneShuffleDown, gpu.DefPlaneShuffle}[mode]
	o.giveEach(len(x.lanes), func(i int) *ir.Value { return flagged(o.apply(def, x.lanes[i], offset), "whole", true) })
	if mode == shuffleXor || mode == shuffleIndex {
		o.give(o.truth(true))
	} else {
		o.give(o.compare(gpu.DefLt, source, width))
	}
}

func (o *op) rotate() {
	x, offset, width := o.take(lanes), o.intAttr("offset"), o.intAttr("width")
	if !isLaneCount(width) || offset < 0 || offset >= width {
		o.fail("needs a width that is a power of two up to %d, and an offset below that", gpu.PlaneDim)
	}
	o.shuffleFirstLanes(x, o.apply(gpu.DefAnd, o.apply(gpu.DefAdd, o.laneID(), o.u32(offset)), o.u32(width-1)), o.u32(width))
}

func isLaneCount(n int64) bool { return bits.OnesCount64(uint64(n)) == 1 && uint64(n) <= gpu.PlaneDim }

// shuffleFirstLanes gives the value of another lane, and whether there is one. Only
// the first width lanes take part, and the others need not come to the op.
func (o *op) shuffleFirstLanes(x value, source, width *ir.Value) {
	lane := o.laneID()
	takesPart, exists := o.compare(gpu.DefLt, lane, width), o.compare(gpu.DefLt, source, width)
	if width == o.u32(gpu.PlaneDim) {
		takesPart = o.truth(true)
	}
	members := o.apply(gpu.DefNot, o.apply(gpu.DefShl, o.u32(-1), width))
	source = o.choose(exists, source, lane)
	o.giveEach(len(x.lanes), func(i int) *ir.Value {
		return o.onlyIf(takesPart, x.lanes[i], func() *ir.Value { return o.readLane(x.lanes[i], source, members) })
	})
	o.give(o.both(takesPart, exists))
}

// readLane gives the x of a source lane, among the lanes of a mask. The gpu
// dialect's plane ops need every lane, so this is PTX's own instruction.
func (b *builder) readLane(x, source, members *ir.Value) *ir.Value {
	form := ptx.Form{Opcode: isa.OpShfl, Mods: ".sync.idx", Type: ".b32", Layout: "%0, %1, %2, 31, %3"}
	word := func(v *ir.Value) *ir.Value {
		return ptx.Instruction(b.Builder, form, []ir.Type{builtin.U32}, v, source, members).Result(0)
	}
	t := laneOf(x)
	switch t.Bits() {
	case 1:
		return b.cast(word(b.unsigned(x)), t)
	case 64:
		halves := b.unpack(nil, gpu.Bitcast(b.Builder, x, gpu.Vec(builtin.U32, 2)), 2)
		return gpu.Bitcast(b.Builder, gpu.Vector(b.Builder, word(halves[0]), word(halves[1])), t)
	}
	return b.cast(b.bitcast(b.cast(word(b.cast(b.bitsOf(x), builtin.U32)), t.Unsigned()), t), t)
}

func (b *builder) activeLanes() *ir.Value {
	return ptx.Instruction(b.Builder, ptx.Form{Opcode: isa.OpActivemask, Type: ".b32"}, []ir.Type{builtin.U32}).Result(0)
}

// isReachedByAll reports whether every unit comes to the op that is being imported.
func (f *function) isReachedByAll() bool {
	return f.built.Def() == gpu.DefKernel && f.Block() == f.entry
}

func (o *op) subgroupBroadcast() {
	x, source := o.take(lanes), o.u32(0)
	isFirst := o.wordAttr("broadcast_type", "first_active_lane", "specific_lane") == 0
	if !isFirst {
		source = o.unsigned(o.takeScalar(anI32))
	}
	if o.isReachedByAll() {
		o.giveEach(len(x.lanes), func(i int) *ir.Value { return gpu.PlaneBroadcast(o.Builder, x.lanes[i], source) })
		return
	}
	members := o.activeLanes()
	if isFirst {
		source = o.apply(gpu.DefTrailingZeros, members)
	}
	o.giveEach(len(x.lanes), func(i int) *ir.Value { return o.readLane(x.lanes[i], source, members) })
}

// A cluster is size lanes that lie stride apart.
type cluster struct{ size, stride int64 }

var wholePlane = cluster{gpu.PlaneDim, 1}

// varying returns the bits in which the lanes of a cluster differ.
func (c cluster) varying() int64 { return (c.size - 1) * c.stride }

func (o *op) subgroupReduce() {
	x := o.take(lanes)
	c, group := o.combinerAttr("op", x.typ.lane), cluster{o.intAttrOr("cluster_size", gpu.PlaneDim), o.intAttrOr("cluster_stride", 1)}
	if !isLaneCount(group.size) || !isLaneCount(group.stride) || !isLaneCount(group.size*group.stride) {
		o.fail("needs a cluster whose size and stride are powers of two, and that fits in %d lanes", gpu.PlaneDim)
	}
	o.giveEach(len(x.lanes), func(i int) *ir.Value {
		if o.has("uniform") || o.isReachedByAll() {
			return o.reducePlane(c, group, x.lanes[i])
		}
		return o.reduceActive(c, group, x.lanes[i])
	})
}

// reducePlane gives each lane the reduction of its cluster. Every lane of the plane comes to it.
func (o *op) reducePlane(c combiner, group cluster, x *ir.Value) *ir.Value {
	if c.reduction != nil && group.stride == 1 {
		result := gpu.PlaneReduce(o.Builder, c.operand(&o.builder, x), *c.reduction)
		if group.size != gpu.PlaneDim {
			result.Op().SetAttr("width", builtin.IntAttr(group.size))
		}
		return result
	}
	if c.ignoringNaN != nil && group == wholePlane {
		return o.choose(gpu.PlaneAny(o.Builder, gpu.IsNan(o.Builder, x)), o.floatLike(x, math.NaN()), gpu.PlaneReduce(o.Builder, x, *c.ignoringNaN))
	}
	lane := o.laneID()
	before := o.apply(gpu.DefSub, o.position(gpu.PositionUnitPos, builtin.U32), lane)
	x = o.reduceToFirst(c, group, x, o.apply(gpu.DefSub, o.unitCount(), before))
	return gpu.PlaneShuffle(o.Builder, x, o.apply(gpu.DefAnd, lane, o.u32(^group.varying())))
}

// reduceToFirst reduces the lanes below count, in order. Only the first of each cluster gets the result.
func (o *op) reduceToFirst(c combiner, group cluster, x, count *ir.Value) *ir.Value {
	lane := o.laneID()
	for distance := group.stride; distance < group.size*group.stride; distance *= 2 {
		if s, ok := known(count); ok && s.Int() <= distance {
			break
		}
		other := gpu.PlaneShuffleDown(o.Builder, x, o.u32(distance))
		x = o.choose(o.compare(gpu.DefLt, o.apply(gpu.DefAdd, lane, o.u32(distance)), count), c.combine(o, x, other), x)
	}
	return x
}

// reduceActive reduces over the lanes that are at the op together: by halving if that is all of them, else one by one.
func (o *op) reduceActive(c combiner, group cluster, x *ir.Value) *ir.Value {
	t, lane, members := laneOf(x), o.laneID(), o.activeLanes()
	byHalving := func() []*ir.Value {
		result := x
		for distance := group.stride; distance < group.size*group.stride; distance *= 2 {
			result = c.combine(o, result, o.readLane(result, o.apply(gpu.DefXor, lane, o.u32(distance)), members))
		}
		return []*ir.Value{o.cast(result, t)}
	}
	oneByOne := func() []*ir.Value {
		return gpu.While(o.Builder, []*ir.Value{x, o.truth(false), members},
			func(carried []*ir.Value) *ir.Value { return o.compare(gpu.DefNe, carried[2], o.u32(0)) },
			func(carried []*ir.Value) []*ir.Value {
				result, started, left := carried[0], carried[1], carried[2]
				source := o.apply(gpu.DefTrailingZeros, left)
				other := o.readLane(x, source, members)
				belongs := o.compare(gpu.DefEq, o.apply(gpu.DefAnd, o.apply(gpu.DefXor, source, lane), o.u32(^group.varying())), o.u32(0))
				return []*ir.Value{
					o.cast(o.choose(belongs, o.choose(started, c.combine(o, result, other), other), result), t),
					o.apply(gpu.DefOr, started, belongs),
					o.apply(gpu.DefAnd, left, o.apply(gpu.DefSub, left, o.u32(1))),
				}
			}).Results()[:1]
	}
	return gpu.IfElse(o.Builder, o.compare(gpu.DefEq, members, o.u32(-1)), []ir.Type{t}, byHalving, oneByOne).Result(0)
}

// allReduce reduces each plane, and then the first plane reduces their results.
//
// All such ops of a type share their memory: a slot for each plane, and one for
// the total. The two syncs are enough for that. The slots are read before the
// second, and the total before the first of the next such op, after which it is written.
func (o *op) allReduce() {
	v, region := o.take(scalars), o.needRegions(1)[0]
	if o.reducing {
		o.fail("cannot stand in the region of another")
	}
	c := regionCombiner(region, v.typ, "gpu.yield")
	if len(region) == 0 {
		c = o.combinerAttr("op", v.typ.lane)
	}
	o.reducing = true
	o.give(o.reduceCube(c, v.lanes[0], v.typ.lane))
	o.reducing = false
}

func (o *op) reduceCube(c combiner, x *ir.Value, t builtin.ScalarType) *ir.Value {
	x, planes := o.reducePlane(c, wholePlane, x), o.planeCount()
	if planes == o.u32(1) {
		return x
	}
	if _, made := o.scratch[t]; !made {
		o.scratch[t] = o.internalShared("all_reduce_"+t.String(), gpu.Array(t, gpu.MaxCubeUnits/gpu.PlaneDim+1), 0)
	}
	slots, total := o.addressOfInternal(o.scratch[t]), o.u32(gpu.MaxCubeUnits/gpu.PlaneDim)
	lane, plane := o.laneID(), o.position(gpu.PositionPlanePos, builtin.U32)
	leads := o.compare(gpu.DefEq, lane, o.u32(0))
	o.when(leads, func() { gpu.Store(o.Builder, o.cast(x, t), slots, plane) })
	gpu.Sync(o.Builder, gpu.SyncScopeCube)
	o.when(o.compare(gpu.DefEq, plane, o.u32(0)), func() {
		part := o.onlyIf(o.compare(gpu.DefLt, lane, planes), o.neutral(c, x), func() *ir.Value { return gpu.Load(o.Builder, slots, lane) })
		if c.reduction != nil || c.ignoringNaN != nil {
			part = o.reducePlane(c, wholePlane, part)
		} else {
			part = o.reduceToFirst(c, wholePlane, part, planes)
		}
		o.when(leads, func() { gpu.Store(o.Builder, o.cast(part, t), slots, total) })
	})
	gpu.Sync(o.Builder, gpu.SyncScopeCube)
	return gpu.Load(o.Builder, slots, total)
}

// neutral returns what changes nothing when it is combined with a total of which part is a part.
func (b *builder) neutral(c combiner, part *ir.Value) *ir.Value {
	switch {
	case c.reduction == nil, *c.reduction == gpu.ReductionMin, *c.reduction == gpu.ReductionMax:
		return part
	case *c.reduction == gpu.ReductionSum && laneOf(part).IsFloat():
		return b.floatLike(part, math.Copysign(0, -1))
	}
	return b.constant(c.reduction.Identity(laneOf(part)))
}
