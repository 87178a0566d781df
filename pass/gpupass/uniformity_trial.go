package gpupass

import (
	"math/bits"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A unitSet has a word for each plane of a cube, and in that a bit for each unit.
type unitSet [gpu.MaxCubeUnits / gpu.PlaneDim]uint32

func (s *unitSet) add(unit int) { s[unit/gpu.PlaneDim] |= 1 << (unit % gpu.PlaneDim) }

func (s *unitSet) has(unit int) bool { return s[unit/gpu.PlaneDim]>>(unit%gpu.PlaneDim)&1 != 0 }

func (s *unitSet) isEmpty() bool { return *s == unitSet{} }

func (s unitSet) union(other *unitSet) unitSet {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

func (s unitSet) without(other *unitSet) unitSet {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

// firstShared returns the lowest unit of the planes from..to that is in both sets, or -1.
func (s *unitSet) firstShared(other *unitSet, from, to int) int {
	for i := from; i < to; i++ {
		if both := s[i] & other[i]; both != 0 {
			return i*gpu.PlaneDim + bits.TrailingZeros32(both)
		}
	}
	return -1
}

// A party is the units that may come to a place, with the values that they bring.
type party struct {
	units  unitSet
	values []unitValues
	// guessed means that a guess chose their way, and refuted that they went against it.
	guessed, refuted bool
}

// A branching is an op that chooses, and the value that it goes by if one can be named.
type branching struct {
	op        *ir.Operation
	condition *ir.Value
	guessed   bool
}

// A parting is a branching at which units went different ways.
type parting struct {
	branching
	ways   [2]unitSet
	byTurn bool // it may be otherwise in another turn of a loop
}

// A trial follows the units of one cube through one launch.
type trial struct {
	*uniformity
	shape    gpu.Dim3
	guess    launchGuess
	size     int // of the cube
	everyone unitSet
	reserve  int // the effort that loops leave for what comes after them

	frame    *trialFrame
	calls    []*ir.Operation
	depth    int  // of values that wait for others
	quiet    bool // values are wanted, and nothing is checked
	blurred  int  // how many of the loops around are in the turn that stands for all the rest
	partings []parting
	trapped  unitSet
	left     unitSet // those that only stand by in a blurred turn
	ruledOut bool    // an assertion fails on the guess

	doubts        int // the times that a unit went both ways
	turning       int // the times that a condition varied with both the unit and the turn of a loop
	guessMattered bool
	lastCube      int64 // one in which a position meets a constant bound
	found         []divergence
}

func newTrial(u *uniformity, shape gpu.Dim3, guess launchGuess) *trial {
	t := &trial{uniformity: u, shape: shape, guess: guess, size: int(shape.Units()), reserve: u.effort / 2, frame: &trialFrame{}}
	for plane := 0; plane*gpu.PlaneDim < t.size; plane++ {
		t.everyone[plane] = 1<<min(t.size-plane*gpu.PlaneDim, gpu.PlaneDim) - 1
	}
	return t
}

func (t *trial) run(entry *ir.Operation) {
	all := party{units: t.everyone}
	if entry.Def() == gpu.DefKernel {
		for i, param := range entry.Region(0).Params() {
			value := unknownValues
			if wrap, ok := wrapperOf(param); ok {
				value = unitValues{all: wrap.apply(t.guess.first + int64(i)*t.guess.step), guessed: true}
			}
			all.values = append(all.values, value)
		}
	}
	t.region(entry.Region(0), all, false)
}

// visit takes a party through the ops of a block, up to its terminator.
func (t *trial) visit(block *ir.Block, p *party) {
	t.frame.enter(block, p.values)
	if t.effort--; t.quiet {
		return
	}
	for op := block.First(); op != nil && t.effort > 0; op = op.Next() {
		switch t.effort--; {
		case op.Has(ir.Pure):
		case op.Def() == gpu.DefAssert:
			holds := t.values(op.Operand(0))
			t.ruledOut = t.ruledOut || holds.guessed && !p.refuted && t.anyIs(holds, 0, &p.units)
		case op.Def() == gpu.DefTrap && p.units != t.everyone:
			t.trapped = t.trapped.union(&p.units)
		case t.collective[op]:
			t.check(op, p)
			t.compound(op, party{units: p.units, guessed: p.guessed, refuted: p.refuted})
		}
	}
}

// part divides a party by a condition. A unit of which that is unknown goes both ways.
func (t *trial) part(p party, condition unitValues, by branching) (yes, no party) {
	if p.refuted && condition.guessed {
		condition = unknownValues
	}
	p.values, p.guessed = nil, p.guessed || condition.guessed
	yes, no = p, p
	if condition.each == nil {
		other := &no
		if condition.all == 0 {
			other = &yes
		}
		switch {
		case condition.all == unknownValue:
			t.doubts++
		case condition.guessed && !t.quiet: // Another launch goes the other way.
			other.refuted = true
			t.doubts++
		default:
			other.units = unitSet{}
		}
		return yes, no
	}

	var holds, fails unitSet
	for unit, truth := range condition.each {
		if truth == 0 {
			fails.add(unit)
		} else if truth != unknownValue {
			holds.add(unit)
		}
	}
	t.effort -= t.unitEffort()
	yes.units, no.units = p.units.without(&fails), p.units.without(&holds)
	if yes.units.firstShared(&no.units, 0, len(no.units)) >= 0 {
		t.doubts++
	}
	if condition.carried {
		t.turning++
	}
	t.guessMattered = t.guessMattered || condition.guessed
	if !t.quiet && yes.units != no.units && !yes.units.isEmpty() && !no.units.isEmpty() {
		by.guessed = condition.guessed
		t.partings = append(t.partings, parting{by, [2]unitSet{yes.units, no.units}, condition.carried})
	}
	return yes, no
}

// join adds the units of another party to p.
func (t *trial) join(p *party, other party) {
	switch {
	case other.units.isEmpty():
	case p.units.isEmpty():
		*p = other
	default:
		p.values = t.mix(*p, other, true)
		p.units = p.units.union(&other.units)
		p.guessed, p.refuted = p.guessed || other.guessed, p.refuted && other.refuted
	}
}

// check looks for a plane, or a cube, of which only some units come to op.
func (t *trial) check(op *ir.Operation, p *party) {
	scope := collectiveScope(op)
	if scope == gpu.SyncScopeUnit || p.units == t.everyone {
		return
	}
	absent := t.everyone.without(&p.units).without(&t.trapped)
	present := p.units.without(&t.left)
	planes := (t.size + gpu.PlaneDim - 1) / gpu.PlaneDim
	span := 1
	if scope != gpu.SyncScopePlane {
		span = planes
	}
	mayBeSound := scope == gpu.SyncScopePlane && slices.Contains(absent[:planes], 0)
	for from := 0; from < planes; from += span {
		if absent.firstShared(&absent, from, from+span) < 0 || present.firstShared(&present, from, from+span) < 0 {
			continue
		}
		if d, ok := t.blame(&present, absent, from, from+span, mayBeSound); ok && (!d.cause.guessed || !p.refuted && !t.ruledOut) {
			d.op, d.calls = op, slices.Clone(t.calls)
			t.found = append(t.found, d)
		}
		return
	}
}

// blame finds the last parting at which a unit that is absent left one that is present.
// A unit that went both ways shows that the op is divergent if it ever runs. That is
// no fault where it may run soundly in another plane, or in another turn.
func (t *trial) blame(present *unitSet, absent unitSet, from, to int, mayBeSound bool) (divergence, bool) {
	for i := len(t.partings) - 1; i >= 0 && t.effort > 0; i-- {
		t.effort--
		ways := &t.partings[i].ways
		for way := range ways {
			went, left := ways[way], ways[1-way].without(&ways[way])
			d := divergence{cause: t.partings[i].branching, present: went.firstShared(present, from, to), absent: left.firstShared(&absent, from, to)}
			if d.present < 0 || d.absent < 0 {
				continue
			}
			if mayBeSound || t.partings[i].byTurn {
				went = went.without(&ways[1-way])
			}
			if d.present = went.firstShared(present, from, to); d.present >= 0 {
				return d, true
			}
			absent = absent.without(&left)
		}
	}
	return divergence{}, false
}
