package gpupass

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

const (
	maxTrialCalls = 32 // one inside another
	maxTrialTurns = 40 // enough to shift a word away
	maxBlurred    = 2  // deeper in, loops take no turns of their own, which would cost 2^depth
)

// compound takes a party through a call or structured control flow, and returns
// those that come out. They bring the results if the trial is quiet.
func (t *trial) compound(op *ir.Operation, p party) party {
	switch op := op.Handle().(type) {
	case gpu.IfOp:
		then, otherwise := t.part(p, t.values(op.Condition()), branching{op: op.Operation, condition: op.Condition()})
		out := t.region(op.Then(), then, t.quiet)
		t.join(&out, t.region(op.Else(), otherwise, t.quiet))
		return out
	case gpu.SwitchOp:
		return t.multiway(op, p)
	case gpu.ForOp:
		return t.countedLoop(op, p)
	case gpu.WhileOp:
		return t.whileLoop(op, p)
	case gpu.CallOp:
		return t.call(op, p)
	default:
		return party{}
	}
}

// region takes a party through a region, and returns those that leave it, with their values if wanted.
func (t *trial) region(region *ir.Region, p party, wanted bool) party {
	switch {
	case region == nil || p.units.isEmpty() || t.effort <= 0:
		p.values = nil
		return p
	case !region.HasOneBlock():
		return t.blocks(region, p, wanted)
	}
	t.visit(region.Entry(), &p)
	if p.values = nil; wanted {
		p.values = t.allValues(region.Entry().Last().Operands())
	}
	return p
}

func (t *trial) multiway(op gpu.SwitchOp, rest party) (out party) {
	selector, by := t.values(op.Selector()), branching{op: op.Operation, condition: op.Selector()}
	for i, arm := range op.Arms() {
		chosen := rest
		if i < op.Cases().Len() {
			chosen, rest = t.part(rest, t.apply(gpu.DefEq, boolWrapper, selector, constantValues(op.Case(i))), by)
		}
		t.join(&out, t.region(arm, chosen, t.quiet))
	}
	return out
}

func (t *trial) call(op gpu.CallOp, p party) party {
	body := t.callee(op.Operation).Region(0)
	if body == nil || len(t.calls) == maxTrialCalls || slices.Contains(t.calls, op.Operation) {
		return party{}
	}
	p.values = t.allValues(op.Args())
	caller := t.frame
	t.frame, t.calls = &trialFrame{}, append(t.calls, op.Operation)
	p = t.region(body, p, t.quiet)
	t.frame, t.calls = caller, t.calls[:len(t.calls)-1]
	return p
}

// repeat takes a party round a loop; turn returns those that go round again. It
// follows single turns while they tell units apart. One more, in which nothing
// that is carried is known, then stands for all the rest.
func (t *trial) repeat(p party, turn func(party) party) {
	first, doubts := p, t.doubts
	for turns := 0; turns < maxTrialTurns && t.blurred < maxBlurred && t.effort > t.reserve; turns++ {
		turning := t.turning
		for i := range p.values {
			p.values[i].carried = true
		}
		if p = turn(p); p.units.isEmpty() || p.refuted != first.refuted || t.turning == turning && (!t.quiet || t.doubts != doubts) {
			break
		}
	}
	// A unit that went both ways may have left with the values of any turn. And a
	// blurred turn may show an op that only an earlier one comes to. So all take
	// it, but those that have left are no witnesses.
	leftBefore := t.left
	t.left = first.units.without(&p.units).union(&leftBefore)
	if t.doubts != doubts || !t.quiet && !p.units.isEmpty() {
		p = first
	}
	if p.values = nil; !p.units.isEmpty() {
		t.blurred++
		turn(p)
		t.blurred--
	}
	t.left = leftBefore
}

func (t *trial) whileLoop(op gpu.WhileOp, p party) (out party) {
	by := branching{op: op.Operation}
	for block := range op.Test().Blocks() {
		if last := block.Last(); last.Def() == gpu.DefCondition {
			by = branching{op: last, condition: last.Operand(0)}
		}
	}
	p.values = t.allValues(op.Inits())
	t.repeat(p, func(p party) party {
		p = t.region(op.Test(), p, true)
		more, done := t.part(p, p.value(0), by)
		more.values = p.values[min(1, len(p.values)):]
		t.leaveLoop(&out, done, more.values)
		return t.region(op.Body(), more, true)
	})
	return out
}

func (t *trial) leaveLoop(out *party, done party, results []unitValues) {
	if done.values = results; t.quiet {
		t.join(out, done)
	}
}

func (t *trial) countedLoop(op gpu.ForOp, p party) (out party) {
	lower, upper, step := t.values(op.Lower()), t.values(op.Upper()), t.values(op.Step())
	by := branching{op: op.Operation}
	for i, bound := range [...]unitValues{lower, upper, step} {
		if bound.each != nil && by.condition == nil {
			by.condition = op.Operand(i)
		}
	}
	if by.condition != nil && !t.quiet {
		t.lastTurn(op, p, lower, upper, step, by)
	}
	wrap, _ := wrapperOf(op.Lower())
	p.values = append([]unitValues{lower}, t.allValues(op.Inits())...)
	t.repeat(p, func(p party) party {
		i := p.value(0)
		more, done := t.part(p, t.apply(gpu.DefLt, boolWrapper, i, upper), by)
		more.values = p.values
		t.leaveLoop(&out, done, p.values[min(1, len(p.values)):])
		more = t.region(op.Body(), more, true)
		more.values = append([]unitValues{t.apply(gpu.DefAdd, wrap, i, step)}, more.values...)
		return more
	})
	return out
}

// lastTurn takes through the body those that go round most often, however often that is.
func (t *trial) lastTurn(op gpu.ForOp, p party, lower, upper, step unitValues, by branching) {
	turns, most := t.apply(gpu.DefFor, wideWrapper, lower, upper, step), int64(0)
	for unit, n := range turns.each {
		if p.units.has(unit) {
			most = max(most, n)
		}
	}
	if most > maxTrialTurns {
		last, _ := t.part(p, t.apply(gpu.DefEq, boolWrapper, turns, unitValues{all: most}), by)
		last.values = []unitValues{t.apply(gpu.DefFma, wideWrapper, unitValues{all: most - 1, guessed: turns.guessed}, step, lower)}
		t.blurred++
		t.region(op.Body(), last, false)
		t.blurred--
	}
}
