package gputoptx

import (
	"strconv"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// knowledge is what lets a user of a register do without it.
type knowledge struct {
	constant builtin.Scalar // of the zero type unless the register holds one
	address  address        // zero unless it holds a symbol or a register, plus an offset
	extends  short          // zero unless it holds a 32-bit register, extended
	piece    piece          // zero unless it was unpacked from a word
}

// immediate returns the constant in a register, if an instruction can take it
// in the register's place. PTX has none for halves, and for predicates only in mov.
func (l *lowering) immediate(v *ir.Value) (builtin.Scalar, bool) {
	c := l.known.Get(v).constant
	return c, c.Type().IsInteger() || c.Type() == builtin.F32 || c.Type() == builtin.F64
}

// appendLiteral writes a float as its bits, which is exact.
func appendLiteral(text []byte, c builtin.Scalar) []byte {
	operand := ptxasm.Int(c.Int())
	switch c.Type() {
	case builtin.F32:
		operand = ptxasm.F32(uint32(c.Bits()))
	case builtin.F64:
		operand = ptxasm.F64(c.Bits())
	default:
	}
	return ptxasm.AppendOperands(text, []ptxasm.Operand{operand})
}

// constant returns a register that holds c. It goes again if every user takes c as an immediate.
func (l *lowering) constant(c builtin.Scalar) *ir.Value {
	v := l.provisionally(l.Create(ptx.Def(isa.OpMov), nil, []ir.Type{spellings[c.Type()].register}).Result(0))
	l.known.At(v).constant = c
	return v
}

// settle erases a provisional op that is unused. Most constants are, so only now does one get its text.
func (l *lowering) settle(op *ir.Operation) {
	switch c := l.known.Get(op.Result(0)).constant; {
	case !op.IsUsed():
		op.Erase()
	case len(op.Attrs()) == 0:
		s := spellings[c.Type()]
		if isHalf(c.Type()) {
			s.number = s.bits
		}
		op.SetAttrs(ir.NamedAttr{Name: "type", Value: s.number}, ir.NamedAttr{Name: "layout", Value: ptx.Layout(appendLiteral([]byte("%0, "), c))})
	}
}

func (l *lowering) integer(t builtin.ScalarType, n int64) *ir.Value {
	return l.constant(builtin.ScalarFromInt(t, n))
}

func (l *lowering) provisionally(v *ir.Value) *ir.Value {
	l.provisional = append(l.provisional, v.Op())
	return v
}

// emit builds an instruction with one result, which comes first in its layout.
// The rest of the layout is the pattern: see [lowering.emitAll].
func (l *lowering) emit(result ir.Type, opcode isa.OpcodeKind, mods ptx.Modifiers, types ptx.DataTypes, pattern string, in ...*ir.Value) *ir.Value {
	l.layout = append(l.layout[:0], "%0, "...)
	return l.build([]ir.Type{result}, 1, ptx.Form{Opcode: opcode, Mods: mods, Type: types}, pattern, in).Result(0)
}

// emitAll builds an instruction whose layout is the pattern, in which
//
//	>  stands for the next result,
//	?  for the next input, or for its value if that is a constant,
//	#  for the next input, always in a register, and
//	@  for the next input as an address, in brackets, with any known offset folded in.
func (l *lowering) emitAll(results []ir.Type, opcode isa.OpcodeKind, mods ptx.Modifiers, types ptx.DataTypes, pattern string, in ...*ir.Value) ptx.InstructionOp {
	l.layout = l.layout[:0]
	return l.build(results, 0, ptx.Form{Opcode: opcode, Mods: mods, Type: types}, pattern, in)
}

func (l *lowering) build(results []ir.Type, resultsWritten int, form ptx.Form, pattern string, in []*ir.Value) ptx.InstructionOp {
	operands := make([]*ir.Value, 0, 4)
	plain := true
	placeholder := func(index int) { l.layout = strconv.AppendInt(append(l.layout, '%'), int64(index), 10) }
	register := func(v *ir.Value) {
		placeholder(len(results) + len(operands))
		operands = append(operands, v)
	}
	for _, c := range []byte(pattern) {
		switch c {
		case '>':
			placeholder(resultsWritten)
			resultsWritten++
		case '?', '#':
			if constant, ok := l.immediate(in[0]); ok && c == '?' {
				l.layout, plain = appendLiteral(l.layout, constant), false
			} else {
				register(in[0])
			}
			in = in[1:]
		case '@':
			a := l.addressIn(in[0])
			if l.layout = append(append(l.layout, '['), a.symbol...); a.base != nil {
				register(a.base)
			}
			if a.offset != 0 {
				l.layout = strconv.AppendInt(append(l.layout, '+'), a.offset, 10)
			}
			l.layout, plain, in = append(l.layout, ']'), false, in[1:]
		default:
			l.layout, plain = append(l.layout, c), plain && (c == ',' || c == ' ')
		}
	}
	if !plain {
		form.Layout = ptx.Layout(l.layout)
	}
	return ptx.Instruction(&l.Builder, form, results, operands...)
}

// inputs returns the pattern of n inputs that may be constants.
func inputs(n int) string { return "?, ?, ?, ?"[:3*n-2] }

// compute builds an instruction on numbers of type t that gives another.
func (l *lowering) compute(t builtin.ScalarType, opcode isa.OpcodeKind, mods ptx.Modifiers, in ...*ir.Value) *ir.Value {
	return l.emit(spellings[t].register, opcode, mods, spellings[t].number, inputs(len(in)), in...)
}

// logic builds an instruction on the bits of values of type t that gives another.
func (l *lowering) logic(t builtin.ScalarType, opcode isa.OpcodeKind, in ...*ir.Value) *ir.Value {
	return l.emit(spellings[t].register, opcode, "", spellings[t].bits, inputs(len(in)), in...)
}

// do builds an instruction that has no result.
func (l *lowering) do(opcode isa.OpcodeKind, mods ptx.Modifiers, types ptx.DataTypes, pattern string, in ...*ir.Value) {
	l.emitAll(nil, opcode, mods, types, pattern, in...)
}

// braces returns the pattern of n values as one operand: a vector, unless n is 1.
func braces(each string, n int) string {
	if n == 1 {
		return each
	}
	return "{" + strings.Repeat(each+", ", n-1) + each + "}"
}
