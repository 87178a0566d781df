package emit

import (
	"slices"
	"strconv"

	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/sparse"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A bank is the registers of one type, which share a prefix.
type bank struct {
	kind   isa.DataType
	prefix string
}

var banks = [...]bank{
	{isa.TypePred, "%p"}, {isa.TypeB8, "%b"}, {isa.TypeB16, "%h"}, {isa.TypeB32, "%r"}, {isa.TypeB64, "%rd"},
	{isa.TypeB128, "%q"}, {isa.TypeF32, "%f"}, {isa.TypeF64, "%fd"},
}

// bankOf returns the index of the bank for a type. Integers and halves go in
// untyped registers, which every instruction of their width takes.
func bankOf(t ir.Type) int {
	kind := ptx.RegisterType(t)
	if kind != isa.TypePred && kind != isa.TypeF32 && kind != isa.TypeF64 {
		kind = isa.DataType(ptx.BitsOf(kind.Bits()))
	}
	return slices.IndexFunc(banks[:], func(b bank) bool { return b.kind == kind })
}

type register struct {
	name string
	kind isa.DataType
}

// registers gives each value of a function its register. Values that are copied
// to each other share one where they can; ptxas allocates the real ones.
type registers struct {
	webs
	named  sparse.Table[*ir.Value, register] // by the value that stands for a web
	counts [len(banks)]int
}

func (r *registers) clear() {
	r.webs.clear()
	r.named.Clear()
	r.counts = [len(banks)]int{}
}

// fresh returns a new register. They are numbered as they are first written about.
func (r *registers) fresh(bank int) register {
	r.counts[bank]++
	name := strconv.AppendInt(append(make([]byte, 0, 16), banks[bank].prefix...), int64(r.counts[bank]-1), 10)
	return register{string(name), banks[bank].kind}
}

func (r *registers) of(v *ir.Value) register {
	entry := r.named.At(r.find(v))
	if entry.name == "" {
		*entry = r.fresh(bankOf(v.Type()))
	}
	return *entry
}

func (r *registers) name(v *ir.Value) string { return r.of(v).name }

func (r *registers) declarations() []ptxasm.Stmt {
	var decls []ptxasm.Stmt
	for i, count := range r.counts {
		if count > 0 {
			decls = append(decls, &ptxasm.Variable{Space: isa.SpaceReg, Type: banks[i].kind, Name: banks[i].prefix, Count: count})
		}
	}
	return decls
}

func isUndefined(v *ir.Value) bool { return v.Op() != nil && v.Op().Def() == ptx.DefUndef }

func (r *registers) needsMove(to, from *ir.Value) bool {
	return !isUndefined(from) && r.find(to) != r.find(from)
}

type move struct{ to, from register }

// moves returns, in an order that is safe, the moves that copy each of from to
// the same one of to as if all at once.
func (r *registers) moves(to, from []*ir.Value) []move {
	var wanted []move
	for i := range to {
		if r.needsMove(to[i], from[i]) {
			wanted = append(wanted, move{r.of(to[i]), r.of(from[i])})
		}
	}
	if len(wanted) < 2 {
		return wanted
	}
	return sequence(wanted, func(like register) register {
		return r.fresh(slices.IndexFunc(banks[:], func(b bank) bool { return b.kind == like.kind }))
	})
}

// sequence orders parallel moves, whose destinations differ. A register is
// written only once nothing is left to read it. What remains then is cycles,
// and each is broken by saving one register in a spare.
func sequence(parallel []move, spare func(like register) register) []move {
	source, readers := map[register]register{}, map[register]int{}
	for _, m := range parallel {
		source[m.to] = m.from
		readers[m.from]++
	}
	var ordered []move
	var saved move
	// drain writes a register that nothing reads, then its source if that is now free, and so on.
	drain := func(to register) {
		for from, pending := source[to]; pending && readers[to] == 0; from, pending = source[to] {
			delete(source, to)
			readers[from]--
			if from == saved.from {
				from = saved.to
			}
			ordered, to = append(ordered, move{to, from}), from
		}
	}
	for _, m := range parallel {
		drain(m.to)
	}
	for _, m := range parallel {
		if _, pending := source[m.to]; pending {
			saved = move{spare(m.to), m.to}
			ordered, readers[m.to] = append(ordered, saved), 0
			drain(m.to)
		}
	}
	return ordered
}
