package gputoptx

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// atomicExpansions rewrites the atomics that PTX has no instruction for.
func atomicExpansions() expansions {
	all := expansions{gpu.DefAtomicSub: {rewrite: expandAtomicSub}, gpu.DefAtomicCompareExchange: {rewrite: expandCompareExchange}}
	for def := range updates {
		all[def] = expansion{rewrite: expandUpdate}
	}
	return all
}

func expandAtomicSub(x *expander, op *ir.Operation) error {
	operands := op.Operands()
	operands[0] = gpu.Neg(&x.Builder, operands[0])
	x.Replace(op, x.Create(gpu.DefAtomicAdd, operands, []ir.Type{nil}, op.Attrs()...).Result(0))
	return nil
}

func expandCompareExchange(x *expander, op *ir.Operation) error {
	swap, b := gpu.AtomicCompareExchangeOp{Operation: op}, &x.Builder
	t := laneOf(swap.Value())
	if !isNarrow(t) {
		return nil
	}
	at := gpu.Offset(b, swap.Ptr(), swap.Indices()...)
	if t.Size() == 1 {
		x.alignVariables(op, wordBytes)
		x.Replace(op, emulation{b, op}.update(at, func(old *ir.Value) *ir.Value {
			return gpu.Select(b, gpu.Eq(b, old, swap.Expected()), swap.Value(), old)
		}))
	} else { // A half is held in just the 16 bits that the instruction takes.
		half := func(v *ir.Value) *ir.Value { return gpu.Bitcast(b, v, builtin.F16) }
		x.Replace(op, gpu.Bitcast(b, emulation{b, op}.atomic(gpu.DefAtomicCompareExchange, at, half(swap.Expected()), half(swap.Value())), t))
	}
	return nil
}

// hasAtom reports whether atom does an update exactly.
func hasAtom(op gpu.AtomicOp, target isa.Target) bool {
	switch t, def := laneOf(op.Value()), op.Def(); {
	case t.IsInteger() || def == gpu.DefAtomicExchange:
		return t.Bits() >= 32
	case def != gpu.DefAtomicAdd:
		return false
	case t == builtin.F32:
		return op.Flush() || gpu.SpaceOf(op.Ptr()) == gpu.SpaceShared
	default:
		return t != builtin.BF16 || target >= isa.SM90
	}
}

func expandUpdate(x *expander, op *ir.Operation) error {
	if update := (gpu.AtomicOp{Operation: op}); !hasAtom(update, x.target) {
		if laneOf(update.Value()).Size() == 1 {
			x.alignVariables(op, wordBytes)
		}
		x.Replace(op, emulation{&x.Builder, op}.of(gpu.Offset(&x.Builder, update.Ptr(), update.Indices()...), update.Value()))
	}
	return nil
}

// An emulation does an atomic op by means of others, with its order and scope.
type emulation struct {
	b  *ir.Builder
	op *ir.Operation
}

// atomic builds an atomic op on the element of the values' type at an address.
func (e emulation) atomic(def *ir.OpDef, at *ir.Value, values ...*ir.Value) *ir.Value {
	op := e.b.Create(def, append(values, e.pointTo(values[0].Type(), at)), []ir.Type{nil})
	op.SetAttr("order", e.op.Attr("order"))
	op.SetAttr("scope", e.op.Attr("scope"))
	return op.Result(0)
}

func (e emulation) pointTo(t ir.Type, at *ir.Value) *ir.Value {
	return gpu.PtrCast(e.b, at, gpu.Ptr(t, gpu.SpaceOf(at)))
}

// of does the op, which is an update, with a value on the element at an address.
func (e emulation) of(at, value *ir.Value) *ir.Value {
	b, def := e.b, e.op.Def()
	t, lanes := gpu.LanesOf(value.Type())
	loop := func() *ir.Value {
		return e.update(at, func(old *ir.Value) *ir.Value {
			next := updates[def].compute(b, old, value)
			if sum, ok := next.Op().Handle().(gpu.AddOp); ok && def == gpu.DefAtomicAdd {
				sum.SetNoFuse(t.IsFloat())
			}
			return next
		})
	}
	switch {
	case lanes > 1:
		first, old := e.pointTo(t, at), make([]*ir.Value, lanes)
		for i := range old {
			old[i] = e.of(gpu.Offset(b, first, gpu.Int(b, builtin.I32, int64(i))), gpu.Extract(b, value, builtin.IntAttr(i)))
		}
		return gpu.Vector(b, old...)
	case t.Size() == 1 && updates[def].onBits && def != gpu.DefAtomicExchange:
		place, others := e.placeOf(at), gpu.Int(b, builtin.U32, 0)
		if def == gpu.DefAtomicAnd {
			others = gpu.Not(b, others)
		}
		return place.extract(t, e.atomic(def, place.word, place.insert(others, value)))
	case t == builtin.F32 && def == gpu.DefAtomicAdd:
		return e.exactSum(at, value, loop)
	default:
		return loop()
	}
}

// exactSum adds an f32 in global memory, where atom takes subnormals for zero.
func (e emulation) exactSum(at, value *ir.Value, loop func() *ir.Value) *ir.Value {
	b := e.b
	number := func(x float64) *ir.Value { return gpu.Float(b, builtin.F32, x) }
	either := func(condition *ir.Value, then, otherwise func() *ir.Value) *ir.Value {
		return gpu.IfElse(b, condition, []ir.Type{builtin.F32},
			func() []*ir.Value { return []*ir.Value{then()} }, func() []*ir.Value { return []*ir.Value{otherwise()} }).Result(0)
	}
	// A zero changes nothing but -0.0, into itself. Zeros are common, and in a loop they could starve.
	addZero := func() *ir.Value {
		return e.atomic(gpu.DefAtomicCompareExchange, at, number(math.Copysign(0, -1)), value)
	}
	// From here up, a value is too coarse for a subnormal to change it, or to be left over from a sum with it.
	const coarse = 0x1p-101
	return either(gpu.Lt(b, gpu.Abs(b, value), number(coarse)), func() *ir.Value {
		return either(gpu.Eq(b, value, number(0)), addZero, loop)
	}, func() *ir.Value {
		old := e.atomic(gpu.DefAtomicAdd, at, value)
		gpu.AtomicOp{Operation: old.Op()}.SetFlush(true)
		return old
	})
}

// update replaces the scalar at an address by what compute makes of it, in a
// compare-and-swap loop, and returns the old one.
func (e emulation) update(at *ir.Value, compute func(old *ir.Value) *ir.Value) *ir.Value {
	b, t := e.b, gpu.LaneType(at.Type().(gpu.PtrType).Elem)
	if t.Size() == 1 {
		place := e.placeOf(at)
		return place.extract(t, e.update(place.word, func(word *ir.Value) *ir.Value { return place.insert(word, compute(place.extract(t, word))) }))
	}
	// The loop compares bits: as floats, a NaN would never match, and the two zeros would.
	bits := map[int]builtin.ScalarType{16: builtin.U16, 32: builtin.U32, 64: builtin.U64}[t.Bits()]
	guess := gpu.AtomicLoad(b, e.pointTo(bits, at))
	guess.Op().SetAttr("scope", e.op.Attr("scope"))
	var seen *ir.Value
	loop := gpu.While(b, []*ir.Value{guess}, func(guess []*ir.Value) *ir.Value {
		seen = e.atomic(gpu.DefAtomicCompareExchange, at, guess[0], gpu.Bitcast(b, compute(gpu.Bitcast(b, guess[0], t)), bits))
		return gpu.Ne(b, seen, guess[0])
	}, func(guess []*ir.Value) []*ir.Value { return guess })
	loop.Test().Entry().Last().SetOperand(1, seen)
	return gpu.Bitcast(b, loop.Result(0), t)
}

// A bytePlace is where a byte lies in its aligned word.
type bytePlace struct {
	b           *ir.Builder
	word, shift *ir.Value
}

func (e emulation) placeOf(at *ir.Value) bytePlace {
	b := e.b
	index := gpu.And(b, gpu.Cast(b, gpu.PtrToInt(b, at, addressType(gpu.SpaceOf(at))), builtin.I32), gpu.Int(b, builtin.I32, 3))
	return bytePlace{b, e.pointTo(builtin.U32, gpu.Offset(b, at, gpu.Neg(b, index))), gpu.Mul(b, index, gpu.Int(b, builtin.I32, 8))}
}

func (p bytePlace) extract(t builtin.ScalarType, word *ir.Value) *ir.Value {
	return gpu.Cast(p.b, gpu.Shr(p.b, word, p.shift), t)
}

func (p bytePlace) insert(word, value *ir.Value) *ir.Value {
	placed := func(v *ir.Value) *ir.Value {
		return gpu.Shl(p.b, gpu.Cast(p.b, gpu.Cast(p.b, v, builtin.U8), builtin.U32), p.shift)
	}
	return gpu.Or(p.b, gpu.And(p.b, word, gpu.Not(p.b, placed(gpu.Int(p.b, builtin.U8, -1)))), placed(value))
}
