package ptxasm

import (
	"fmt"

	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (c *Checker) vector(want *spec, got *Operand) *mistake {
	bare := want.Count == 1 && want.Flags.Has(ptxforms.Bare)
	switch {
	case bare && got.Kind != OperandVector:
		if got.Kind == OperandSink && c.in.Opcode != isa.OpAtom {
			return c.wrong(want, got, expectation(want.Elem(0)), "")
		}
		return c.scalar(want.Elem(0), got, false)
	case isPlainName(got):
		return c.vectorRegister(want, got)
	case got.Kind != OperandVector:
		return c.wrong(want, got, fmt.Sprintf("a vector of %d", want.Count), "")
	case !lengthFits(want, len(got.Elems)):
		return mistakef(got.Pos, "operand %s of %s must have %d elements, not %d", want.Name, c.spelt(), want.Count, len(got.Elems))
	}
	first := len(c.info.Uses)
	for i := range got.Elems {
		if m := c.scalar(want.Elem(i), &got.Elems[i], true); m != nil {
			return m
		}
	}
	return c.vectorType(want, got, c.info.Uses[first+len(want.Elems)-1:])
}

func lengthFits(want *spec, n int) bool {
	return n == want.Count || want.Flags.Has(ptxforms.Padded) && n > want.Count && (n == 2 || n == 4)
}

func (c *Checker) vectorRegister(want *spec, got *Operand) *mistake {
	symbol, m := c.resolve(got)
	if m != nil {
		return m
	}
	elem := want.Elem(want.Count)
	isRegister := symbol.Kind == SymbolRegister || symbol.Kind == SymbolSpecial && elem.Flags.Has(ptxforms.Special)
	if !isRegister || int(symbol.Vector) != want.Count || !registerFits(elem.Type, symbol.Type, elem.Flags.Has(ptxforms.Wider)) {
		return c.wrong(want, got, fmt.Sprintf("a vector of %d %s", want.Count, elem.Type), describe(symbol))
	}
	c.use(elem, got, symbol)
	return nil
}

// vectorType checks that the elements have one width, that neighbours go
// together, and that their class fits. As in ptxas, one element of a bit-size
// type makes the whole vector untyped.
func (c *Checker) vectorType(want *spec, got *Operand, elems []Use) *mistake {
	var common, previous isa.TypeClass
	var typed *Use
	sinks := 0
	for i := range elems {
		use := &elems[i]
		class := classOf(use)
		if use.Operand.Kind == OperandSink {
			sinks++
		}
		if class == 0 {
			continue
		}
		sameWidth := typed == nil || use.Symbol.Type == 0 || use.Symbol.Type.Bits() == typed.Symbol.Type.Bits()
		if !sameWidth || !classesAgree(previous, class) {
			return mistakef(use.Operand.Pos, "%s differs in type from the element before it", brief(use.Operand))
		}
		if previous = class; common != isa.ClassBits {
			common = class
		}
		if use.Symbol.Type != 0 {
			typed = use
		}
	}
	elem := want.Elem(want.Count)
	switch {
	case sinks == len(got.Elems):
		return mistakef(got.Pos, "a vector cannot be all _")
	case common == 0 || common == isa.ClassBits:
	case typed != nil && elem.Flags.Has(ptxforms.Loose) && common == isa.ClassSigned && typed.Symbol.Type.Bits() == elem.Type.Bits():
	case typed != nil && !registerFits(elem.Type, typed.Symbol.Type, true):
		return c.wrong(elem, typed.Operand, expectation(elem), describe(typed.Symbol))
	case typed == nil && !immediateFits(elem.Type, elems[0].Operand.Kind, false):
		return c.wrong(elem, elems[0].Operand, expectation(elem), "")
	}
	return nil
}

// classOf returns the class of an element, with all integers as one; or 0 if it has none.
func classOf(use *Use) isa.TypeClass {
	switch {
	case use.Operand.Kind == OperandInt || use.Symbol.Type.IsInteger():
		return isa.ClassSigned
	case use.Operand.IsImmediate():
		return isa.ClassFloat
	default:
		return use.Symbol.Type.Class()
	}
}

func classesAgree(a, b isa.TypeClass) bool {
	return a == b || a == 0 || a == isa.ClassBits || b == isa.ClassBits
}
