package gpupass

import (
	"math"
	"sync"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// unitValues is what an integer or a bool is in each unit of a trial.
type unitValues struct {
	each    []int64 // nil if all serves for every unit
	all     int64
	guessed bool // it rests on the trial's guess
	carried bool // it rests on what a loop carries
}

// unknownValue stands for data, for floats, and for a u64 that no i64 holds.
const unknownValue = math.MinInt64

var unknownValues = unitValues{all: unknownValue}

func (v *unitValues) of(unit int) int64 {
	if v.each == nil {
		return v.all
	}
	return v.each[unit]
}

// value returns value i of those that p brings. One that is missing is unknown.
func (p *party) value(i int) unitValues {
	if i < len(p.values) {
		return p.values[i]
	}
	return unknownValues
}

// A wrapper fits numbers to a type.
type wrapper struct {
	spareBits int
	signed    bool
}

var (
	boolWrapper = wrapper{spareBits: 63}
	wideWrapper = wrapper{signed: true}
)

func wrapperOf(v *ir.Value) (wrapper, bool) {
	t, isInteger := integerType(v)
	if !isInteger {
		return boolWrapper, t == builtin.Bool
	}
	return wrapper{64 - t.Bits(), t.IsSigned()}, true
}

func (w wrapper) apply(n int64) int64 {
	switch {
	case n == unknownValue || w == wrapper{} && n < 0:
		return unknownValue
	case w.signed:
		return n << w.spareBits >> w.spareBits
	default:
		return int64(uint64(n) << w.spareBits >> w.spareBits)
	}
}

func constantValues(c builtin.Scalar) unitValues {
	if c.Type() == builtin.U64 && c.Int() < 0 {
		return unknownValues
	}
	return unitValues{all: c.Int()}
}

// A trialFrame holds the values of one call. Each is good until its block is entered again.
type trialFrame struct {
	visits ir.Table[*ir.Block, blockVisit]
	known  map[*ir.Value]knownValues // few are ever asked for
}

type blockVisit struct {
	count int
	args  []unitValues
}

type knownValues struct {
	unitValues
	visit int
}

func (f *trialFrame) enter(block *ir.Block, args []unitValues) {
	visit := f.visits.At(block)
	*visit = blockVisit{visit.count + 1, args}
}

func (f *trialFrame) remember(v *ir.Value, values unitValues) {
	if f.known == nil {
		f.known = map[*ir.Value]knownValues{}
	}
	f.known[v] = knownValues{values, f.visits.Get(v.Block()).count}
}

const maxTrialDepth = 200

// values works v out when it is first asked for.
func (t *trial) values(v *ir.Value) unitValues {
	wrap, ok := wrapperOf(v)
	if !ok {
		return unknownValues
	}
	visit := t.frame.visits.Get(v.Block())
	if v.Op() == nil {
		return (&party{values: visit.args}).value(v.Index())
	}
	if constant, ok := v.Constant().(builtin.Scalar); ok {
		return constantValues(constant)
	}
	if known, ok := t.frame.known[v]; ok && known.visit == visit.count {
		return known.unitValues
	}
	if t.effort--; t.effort <= 0 || t.depth == maxTrialDepth {
		return unknownValues
	}
	t.depth++
	values := t.compute(v, wrap)
	t.depth--
	t.frame.remember(v, values)
	return values
}

func (t *trial) allValues(vs []*ir.Value) []unitValues {
	t.effort -= len(vs)
	all := make([]unitValues, len(vs))
	for i, v := range vs {
		all[i] = t.values(v)
	}
	return all
}

func (t *trial) compute(v *ir.Value, wrap wrapper) unitValues {
	switch op, def := v.Op(), v.Op().Def(); {
	case def == gpu.DefBuiltin:
		return t.position(gpu.BuiltinOp{Operation: op}.Which())
	case def == gpu.DefPlaneElect:
		return t.byUnit(func(unit int) int64 { return truthValue(unit%gpu.PlaneDim == 0) })
	case def == gpu.DefPlaneAll || def == gpu.DefPlaneAny:
		return t.vote(t.values(op.Operand(0)), truthValue(def == gpu.DefPlaneAny))
	case def == gpu.DefCast && wrap == boolWrapper:
		return t.apply(gpu.DefNe, wrap, t.values(op.Operand(0)), unitValues{})
	case def == gpu.DefOr && wrap == boolWrapper: // One true operand decides, though the other be unknown.
		not := func(v unitValues) unitValues { return t.apply(gpu.DefNot, wrap, v) }
		return not(t.apply(gpu.DefAnd, wrap, not(t.values(op.Operand(0))), not(t.values(op.Operand(1)))))
	case def == gpu.DefCall || op.Region(0) != nil:
		return t.results(v)
	case unitOps()[def] == nil:
		return unknownValues
	default:
		var operands [3]unitValues
		for i := range op.NumOperands() {
			operands[i] = t.values(op.Operand(i))
		}
		if wrap == boolWrapper {
			t.noteBound(operands[0], operands[1])
			t.noteBound(operands[1], operands[0])
		}
		return t.apply(def, wrap, operands[:op.NumOperands()]...)
	}
}

// results runs the op that gives v for its values alone.
func (t *trial) results(v *ir.Value) unitValues {
	wasQuiet, doubts := t.quiet, t.doubts
	t.quiet = true
	out := t.compound(v.Op(), party{units: t.everyone})
	t.quiet, t.doubts = wasQuiet, doubts
	if t.effort <= 0 {
		return unknownValues
	}
	for i, result := range v.Op().Results() {
		values := out.value(i)
		values.guessed = values.guessed || out.guessed
		t.frame.remember(result, values)
	}
	return t.frame.known[v].unitValues
}

// noteBound notes the cube in which a position in the launch would meet a constant.
func (t *trial) noteBound(position, bound unitValues) {
	if position.each != nil && position.guessed && bound.each == nil && !bound.guessed && bound.all%t.shape[0] > 0 {
		t.lastCube = min(bound.all/t.shape[0], math.MaxUint16)
	}
}

// unitEffort is what it takes to do something for each unit.
func (t *trial) unitEffort() int { return 1 + t.size/16 }

func (t *trial) byUnit(of func(unit int) int64) unitValues {
	if t.effort -= t.unitEffort(); t.effort <= 0 {
		return unknownValues
	}
	each := make([]int64, t.size)
	for unit := range each {
		each[unit] = of(unit)
	}
	return unitValues{each: each}
}

func (t *trial) anyIs(v unitValues, n int64, among *unitSet) bool {
	if v.each == nil {
		return v.all == n
	}
	t.effort -= t.unitEffort()
	for unit, value := range v.each {
		if value == n && among.has(unit) {
			return true
		}
	}
	return false
}

// mix gives each unit the values of its party. One that is in both has the
// second's, or if it may be in either, what they agree on.
func (t *trial) mix(first, second party, either bool) []unitValues {
	mixed := make([]unitValues, max(len(first.values), len(second.values)))
	t.effort -= len(mixed)
	for i := range mixed {
		x, y := first.value(i), second.value(i)
		switch alike := x.each == nil && y.each == nil; {
		case alike && x.all == y.all:
			mixed[i] = x
		case alike && either && first.units == second.units:
			mixed[i] = unknownValues
		default:
			mixed[i] = t.byUnit(func(unit int) int64 {
				switch {
				case !second.units.has(unit):
					return x.of(unit)
				case either && first.units.has(unit) && x.of(unit) != y.of(unit):
					return unknownValue
				default:
					return y.of(unit)
				}
			})
		}
		mixed[i].guessed, mixed[i].carried = x.guessed || y.guessed || first.guessed || second.guessed, x.carried || y.carried
	}
	return mixed
}

// vote gives each plane the decisive value if one of its units has it, and the other if none can.
func (t *trial) vote(v unitValues, decisive int64) unitValues {
	if v.each == nil {
		return v
	}
	var outcome int64
	votes := t.byUnit(func(unit int) int64 {
		if unit%gpu.PlaneDim == 0 {
			outcome = 1 - decisive
			for _, truth := range v.each[unit:min(unit+gpu.PlaneDim, t.size)] {
				if outcome != decisive && truth != 1-decisive {
					outcome = truth
				}
			}
		}
		return outcome
	})
	votes.guessed, votes.carried = v.guessed, v.carried
	return votes
}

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

// apply does an op of [unitOps] in each unit.
func (t *trial) apply(def *ir.OpDef, wrap wrapper, operands ...unitValues) (result unitValues) {
	var in [3]unitValues
	copy(in[:], operands)
	op, x, y, z := unitOps()[def], &in[0], &in[1], &in[2]
	of := func(unit int) int64 { return wrap.apply(op(x.of(unit), y.of(unit), z.of(unit))) }
	if x.each == nil && y.each == nil && z.each == nil {
		result.all = of(0)
	} else {
		result = t.byUnit(of)
	}
	result.guessed, result.carried = x.guessed || y.guessed || z.guessed, x.carried || y.carried || z.carried
	return result
}

func truthValue(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

type unitOp func(x, y, z int64) int64

// unitOps says what ops give before that is wrapped. For gpu.for it is the number of turns.
var unitOps = sync.OnceValue(func() map[*ir.OpDef]unitOp {
	when := func(defined func(y, z int64) bool, op unitOp) unitOp {
		return func(x, y, z int64) int64 {
			if x == unknownValue || y == unknownValue || z == unknownValue || defined != nil && !defined(y, z) {
				return unknownValue
			}
			return op(x, y, z)
		}
	}
	known := func(op unitOp) unitOp { return when(nil, op) }
	isDivisor := func(y, _ int64) bool { return y != 0 }
	isCount := func(y, _ int64) bool { return y >= 0 }
	and := known(func(x, y, _ int64) int64 { return x & y })
	return map[*ir.OpDef]unitOp{
		gpu.DefCast: known(func(x, _, _ int64) int64 { return x }),
		gpu.DefAdd:  known(func(x, y, _ int64) int64 { return x + y }),
		gpu.DefSub:  known(func(x, y, _ int64) int64 { return x - y }),
		gpu.DefMul:  known(func(x, y, _ int64) int64 { return x * y }),
		gpu.DefFma:  known(func(x, y, z int64) int64 { return x*y + z }),
		gpu.DefNeg:  known(func(x, _, _ int64) int64 { return -x }),
		gpu.DefAbs:  known(func(x, _, _ int64) int64 { return max(x, -x) }),
		gpu.DefMin:  known(func(x, y, _ int64) int64 { return min(x, y) }),
		gpu.DefMax:  known(func(x, y, _ int64) int64 { return max(x, y) }),
		gpu.DefNot:  known(func(x, _, _ int64) int64 { return ^x }),
		gpu.DefXor:  known(func(x, y, _ int64) int64 { return x ^ y }),
		gpu.DefEq:   known(func(x, y, _ int64) int64 { return truthValue(x == y) }),
		gpu.DefNe:   known(func(x, y, _ int64) int64 { return truthValue(x != y) }),
		gpu.DefLt:   known(func(x, y, _ int64) int64 { return truthValue(x < y) }),
		gpu.DefLe:   known(func(x, y, _ int64) int64 { return truthValue(x <= y) }),
		gpu.DefGt:   known(func(x, y, _ int64) int64 { return truthValue(x > y) }),
		gpu.DefGe:   known(func(x, y, _ int64) int64 { return truthValue(x >= y) }),
		gpu.DefDiv:  when(isDivisor, func(x, y, _ int64) int64 { return x / y }),
		gpu.DefRem:  when(isDivisor, func(x, y, _ int64) int64 { return x % y }),
		gpu.DefShl:  when(isCount, func(x, y, _ int64) int64 { return x << y }),
		gpu.DefShr:  when(isCount, func(x, y, _ int64) int64 { return x >> y }),
		gpu.DefFor:  when(func(_, step int64) bool { return step > 0 }, func(lower, upper, step int64) int64 { return max(upper-lower+step-1, 0) / step }),
		gpu.DefOr:   known(func(x, y, _ int64) int64 { return x | y }),
		gpu.DefAnd: func(x, y, z int64) int64 {
			if x == 0 || y == 0 {
				return 0
			}
			return and(x, y, z)
		},
		gpu.DefSelect: func(x, y, z int64) int64 {
			switch {
			case x == 0:
				return z
			case x != unknownValue || y == z:
				return y
			default:
				return unknownValue
			}
		},
	}
})
