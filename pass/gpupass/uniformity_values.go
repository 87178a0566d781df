package gpupass

import (
	"math"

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
	case def == gpu.DefPlaneBroadcast:
		return t.broadcast(t.values(op.Operand(0)), t.values(op.Operand(1)))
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

// broadcast gives each plane the value of the unit that source names.
func (t *trial) broadcast(v, source unitValues) unitValues {
	if v.each == nil {
		return v
	}
	shared := t.byUnit(func(unit int) int64 {
		lane := source.of(unit)
		if from := unit - unit%gpu.PlaneDim + int(lane&(gpu.PlaneDim-1)); lane != unknownValue && from < t.size {
			return v.each[from]
		}
		return unknownValue
	})
	shared.guessed, shared.carried = v.guessed || source.guessed, v.carried || source.carried
	return shared
}
