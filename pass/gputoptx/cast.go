package gputoptx

import (
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func castRules() rules {
	return rules{
		gpu.DefCast: on(func(l *lowering, op gpu.CastOp) {
			from, to, lanes := laneOf(op.Input()), laneOf(op.Output()), l.Values(op.Input())
			if from == builtin.F32 && isHalf(to) && len(lanes) > 1 && l.target >= isa.SM80 {
				l.Replace(op.Output(), l.narrowPairs(to, lanes)...)
			} else {
				l.Replace(op.Output(), l.castAll(from, to, lanes)...)
			}
		}),
		gpu.DefBitcast: on((*lowering).bitcast),
	}
}

func (l *lowering) cast(from, to builtin.ScalarType, v *ir.Value) *ir.Value {
	switch {
	case from == to:
		return v
	case from == builtin.Bool:
		return l.choose(to, v, l.integer(to, 1), l.integer(to, 0))
	case isHalf(from):
		return l.cast(builtin.F32, to, l.widen(from, v))
	case to == builtin.Bool && from.IsFloat():
		return l.setp(from, ".neu", v, l.integer(from, 0))
	case to == builtin.Bool:
		return l.setp(from, ".ne", v, l.integer(from, 0))
	case to.IsFloat():
		return l.toFloat(from, to, v)
	case from.IsFloat():
		return l.truncate(from, to, v)
	default:
		return l.resize(from, to, v)
	}
}

// cvt builds one conversion, between the types of two registers.
func (l *lowering) cvt(from, to builtin.ScalarType, rounding ptx.Modifiers, v *ir.Value) *ir.Value {
	return l.emit(spellings[to].register, isa.OpCvt, rounding, spellings[to].number+spellings[from].number, "#", v)
}

// resize converts an integer.
func (l *lowering) resize(from, to builtin.ScalarType, v *ir.Value) *ir.Value {
	if c := l.known.Get(v).constant; c.Type().IsInteger() {
		return l.constant(builtin.ScalarFromInt(from, c.Int()).Convert(to))
	}
	switch source := l.known.Get(v).extends.register; {
	case spellings[from].register == spellings[to].register:
	case to.Bits() == 64:
		return l.extend(short{v, from.IsSigned()})
	case source != nil:
		v = source
	default:
		v = l.cvt(from, to, "", v)
	}
	if from.Bits() < to.Bits() && (to.IsSigned() || from.IsUnsigned()) {
		return v
	}
	return l.wrap(to, v)
}

func (l *lowering) toFloat(from, to builtin.ScalarType, v *ir.Value) *ir.Value {
	switch {
	case from == builtin.F32 && to == builtin.F64:
		return l.cvt(from, to, "", v)
	case from == builtin.F32:
		return l.narrow(to, v)
	case to != builtin.BF16 || l.target >= isa.SM90:
		return l.cvt(from, to, ".rn", v)
	case isNarrow(from):
		return l.narrow(to, l.cvt(from, builtin.F32, ".rn", v))
	default:
		return l.narrow(to, l.roundToOdd(func(mode ptx.Modifiers) *ir.Value { return l.cvt(from, builtin.F32, mode, v) }))
	}
}

// truncate converts an f32 or an f64 to an integer. PTX saturates, but gives 0
// for a NaN only from an f32 to 32 bits.
func (l *lowering) truncate(from, to builtin.ScalarType, v *ir.Value) *ir.Value {
	result := l.cvt(from, to, ".rzi", v)
	if isNarrow(to) {
		least, greatest := to.Limits()
		if result = l.compute(to, isa.OpMin, "", result, l.constant(greatest)); to.IsSigned() {
			result = l.compute(to, isa.OpMax, "", result, l.constant(least))
		}
	}
	if from == builtin.F32 && to.Bits() <= 32 {
		return result
	}
	return l.choose(to, l.isNaN(from, v), l.integer(to, 0), result)
}

func (l *lowering) bitcast(op gpu.BitcastOp) {
	from, in := laneOf(op.Input()), l.Values(op.Input())
	to, n := heldAs(op.Output().Type())
	if from.Bits() != to.Bits() || isNarrow(from) || isNarrow(to) {
		l.Replace(op.Output(), l.unpack(to, n, l.pack(from, in))...)
		return
	}
	out := make([]*ir.Value, n)
	for i, v := range in {
		out[i] = l.reinterpret(to, v)
	}
	l.Replace(op.Output(), out...)
}

// reinterpret returns the bits of a register in one of the same width for type t.
func (l *lowering) reinterpret(t builtin.ScalarType, v *ir.Value) *ir.Value {
	if c := l.known.Get(v).constant; c.Type() != 0 {
		return l.constant(builtin.ScalarFromBits(t, uint64(c.Int())))
	}
	if v.Type() == spellings[t].register {
		return v
	}
	return l.emit(spellings[t].register, isa.OpMov, "", spellings[t].bits, "#", v)
}

// A piece is some of the bits of a word.
type piece struct {
	word        *ir.Value
	start, bits int
}

// unpackedFrom returns the word that lanes were unpacked from, in this order, if there is one.
func (l *lowering) unpackedFrom(t builtin.ScalarType, lanes []*ir.Value) *ir.Value {
	word := l.known.Get(lanes[0]).piece.word
	for i, lane := range lanes {
		if l.known.Get(lane).piece != (piece{word, i * t.Bits(), t.Bits()}) {
			return nil
		}
	}
	return word
}

// pack returns the bits of lanes in words of 32, the lowest first. If they do
// not fill the last word, what is above them is undefined.
func (l *lowering) pack(t builtin.ScalarType, lanes []*ir.Value) []*ir.Value {
	var words []*ir.Value
	for group := range slices.Chunk(lanes, max(32/t.Bits(), 1)) {
		switch word := group[0]; {
		case t.Bits() == 64:
			words = append(words, l.emitAll([]ir.Type{b32, b32}, isa.OpMov, "", ".b64", "{>, >}, #", word).Results()...)
		case t.Bits() == 32:
			words = append(words, l.reinterpret(builtin.U32, word))
		case l.unpackedFrom(t, group) != nil:
			words = append(words, l.unpackedFrom(t, group))
		case isHalf(t):
			words = append(words, l.emit(b32, isa.OpMov, "", ".b32", "{#, #}", word, group[len(group)-1]))
		default:
			for i, lane := range group[1:] {
				word = l.logic(t, isa.OpBfi, lane, word, l.integer(builtin.U32, int64((i+1)*t.Bits())), l.integer(builtin.U32, int64(t.Bits())))
			}
			words = append(words, word)
		}
	}
	return words
}

// unpack undoes [lowering.pack], for n lanes of type t.
func (l *lowering) unpack(t builtin.ScalarType, n int, words []*ir.Value) []*ir.Value {
	lanes := make([]*ir.Value, 0, n+1)
	for len(lanes) < n {
		switch start := len(lanes) * t.Bits(); {
		case t.Bits() == 64:
			lanes = append(lanes, l.emit(spellings[t].register, isa.OpMov, "", ".b64", "{#, #}", words[start/32], words[start/32+1]))
		case t.Bits() == 32:
			lanes = append(lanes, l.reinterpret(t, words[start/32]))
		case isHalf(t):
			lanes = append(lanes, l.emitAll([]ir.Type{b16, b16}, isa.OpMov, "", ".b32", "{>, >}, #", words[start/32]).Results()...)
		default:
			lanes = append(lanes, l.compute(t, isa.OpBfe, "", words[start/32], l.integer(builtin.U32, int64(start%32)), l.integer(builtin.U32, int64(t.Bits()))))
		}
	}
	for i := 0; i < n && t.Bits() < 32; i++ {
		l.known.At(lanes[i]).piece = piece{words[i*t.Bits()/32], i * t.Bits() % 32, t.Bits()}
		if lanes[i].Index() == 0 {
			l.provisionally(lanes[i])
		}
	}
	return lanes[:n]
}
