package gpupass

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A pointerFlow follows pointers forward through the ops that only pass an
// address on: offsets, casts, selects and branches.
type pointerFlow struct{ *function }

func passesAddress(op *ir.Operation) bool {
	return op.Def() == gpu.DefOffset || op.Def() == gpu.DefPtrCast || op.Def() == gpu.DefSelect
}

func isBranch(op *ir.Operation) bool { return op.Def() == gpu.DefBr || op.Def() == gpu.DefCondBr }

// eachNext calls found with each pointer that is made directly from ptr.
func (p *pointerFlow) eachNext(ptr *ir.Value, found func(*ir.Value)) {
	for use := range ptr.Uses() {
		switch user := use.User(); {
		case user.Block().Region() != p.body:
		case passesAddress(user):
			found(user.Result(0))
		case isBranch(user):
			found(use.Argument())
		}
	}
}

// sources returns the pointers that one which is passed on is made from.
func (p *pointerFlow) sources(ptr *ir.Value) (sources []*ir.Value) {
	switch op := ptr.Op(); {
	case op == nil:
		for _, edge := range p.cfg().Edges(ptr.Block()) {
			sources = append(sources, edge.Successor().Arg(ptr.Index()))
		}
		return sources
	case op.Def() == gpu.DefSelect:
		return op.OperandsFrom(1)
	default:
		return []*ir.Value{op.Operand(0)}
	}
}

// reach returns the seeds, and every pointer that may come from them along pointers that follow accepts.
func (p *pointerFlow) reach(seeds []*ir.Value, follow func(*ir.Value) bool) (reached []*ir.Value, among map[*ir.Value]bool) {
	among = map[*ir.Value]bool{}
	add := func(ptr *ir.Value) {
		if !among[ptr] && follow(ptr) {
			among[ptr], reached = true, append(reached, ptr)
		}
	}
	for _, seed := range seeds {
		among[seed], reached = true, append(reached, seed)
	}
	for i := 0; i < len(reached); i++ { //nolint:intrange // The slice grows.
		p.eachNext(reached[i], add)
	}
	return reached, among
}

// onlyFrom returns the seeds, and every pointer that can come from nowhere else.
func (p *pointerFlow) onlyFrom(seeds []*ir.Value, follow func(*ir.Value) bool) (pure []*ir.Value) {
	reached, among := p.reach(seeds, follow)
	var mixed []*ir.Value
	for _, ptr := range reached[len(seeds):] {
		for _, source := range p.sources(ptr) {
			if !among[source] {
				mixed = append(mixed, ptr)
				break
			}
		}
	}
	_, tainted := p.reach(mixed, func(ptr *ir.Value) bool { return among[ptr] })
	for _, ptr := range reached {
		if !tainted[ptr] {
			pure = append(pure, ptr)
		}
	}
	return pure
}
