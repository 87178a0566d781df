package ptxasm

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A spec is the table's description of an operand.
type spec = ptxforms.Operand

// wrong words a mismatch: what the instruction needs in a place, and what stands there.
func (c *Checker) wrong(want *spec, got *Operand, needs, is string) *mistake {
	if is == "" {
		return mistakef(got.Pos, "operand %s of %s must be %s, not %s", want.Name, c.spelt(), needs, brief(got))
	}
	return mistakef(got.Pos, "operand %s of %s must be %s, but %s is %s", want.Name, c.spelt(), needs, brief(got), is)
}

func (c *Checker) use(want *spec, got *Operand, symbol Symbol) {
	var role Role
	if want.Flags.Has(ptxforms.Read) {
		role = RoleRead
	}
	if want.Flags.Has(ptxforms.Written) {
		role |= RoleWritten
	}
	c.info.Uses = append(c.info.Uses, Use{Operand: got, Role: role, Type: want.Type, Symbol: symbol})
}

func (c *Checker) operand(want *spec, got *Operand) *mistake {
	switch want.Shape {
	case ptxforms.ShapeVector:
		return c.vector(want, got)
	case ptxforms.ShapeAddress:
		return c.address(want, got)
	case ptxforms.ShapePair:
		return c.pair(want, got)
	case ptxforms.ShapeLabel:
		return c.named(want, got, SymbolLabel)
	case ptxforms.ShapeBranchTargets:
		return c.named(want, got, SymbolBranchTargets)
	default:
		return c.scalar(want, got, false)
	}
}

func isPlainName(o *Operand) bool {
	return o.Kind == OperandName && o.Prefix == 0 && o.Selector == 0 && o.Value == 0
}

func (c *Checker) named(want *spec, got *Operand, kind SymbolKind) *mistake {
	if !isPlainName(got) {
		return c.wrong(want, got, kind.String(), "")
	}
	symbol, m := c.resolve(got)
	if m != nil {
		return m
	}
	if symbol.Kind != kind {
		return c.wrong(want, got, kind.String(), describe(symbol))
	}
	c.use(want, got, symbol)
	return nil
}

func (c *Checker) pair(want *spec, got *Operand) *mistake {
	if got.Kind != OperandPair || len(got.Elems) != 2 {
		return c.wrong(want, got, fmt.Sprintf("a pair, %s|%s", want.Elems[0].Name, want.Elems[1].Name), "")
	}
	if got.Elems[0].Kind == OperandSink && got.Elems[1].Kind == OperandSink {
		return mistakef(got.Pos, "only one result of %s may be _", c.spelt())
	}
	if m := c.operand(&want.Elems[0], &got.Elems[0]); m != nil {
		return m
	}
	return c.operand(&want.Elems[1], &got.Elems[1])
}

// expectation words what a scalar may be.
func expectation(want *spec) string {
	switch {
	case want.Flags.Has(ptxforms.SinkOnly):
		return "_"
	case want.Flags.Has(ptxforms.ImmediateOnly):
		return "a constant"
	case want.Flags.Has(ptxforms.Wider):
		return fmt.Sprintf("a register that holds %s", want.Type)
	case want.Flags.Has(ptxforms.Written | ptxforms.RegisterOnly):
		return fmt.Sprintf("a %s register", want.Type)
	default:
		return fmt.Sprintf("a %s value", want.Type)
	}
}

// scalar checks one value. In a vector only its width counts: the elements
// share one type, which [Checker.vectorType] checks.
func (c *Checker) scalar(want *spec, got *Operand, inVector bool) *mistake {
	switch {
	case c.isTooNarrow(want, want.Type):
		return mistakef(c.in.Pos, "%s needs .u64, because the address size is 64", c.spelt())
	case got.Kind == OperandSink && want.Flags.Has(ptxforms.Sink):
		c.use(want, got, Symbol{})
		return nil
	case want.Flags.Has(ptxforms.SinkOnly):
	case got.IsImmediate() && !want.Flags.Has(ptxforms.Written|ptxforms.RegisterOnly):
		return c.immediate(want, got, inVector)
	case want.Flags.Has(ptxforms.ImmediateOnly):
	case got.Kind == OperandName:
		return c.name(want, got, inVector)
	case got.Kind == OperandElement && want.Flags.Has(ptxforms.Symbol) && holdsAddress(want.Type):
		return c.element(want, got, want.Type)
	}
	return c.wrong(want, got, expectation(want), "")
}

func (c *Checker) immediate(want *spec, got *Operand, inVector bool) *mistake {
	switch {
	case !immediateFits(want.Type, got.Kind, inVector) && got.Kind == OperandInt:
		return c.wrong(want, got, expectation(want), "an integer")
	case !immediateFits(want.Type, got.Kind, inVector):
		return mistakef(got.Pos, "operand %s of %s must be %s, not the float %g", want.Name, c.spelt(), expectation(want), got.Float())
	case want.Flags.Has(ptxforms.PowerOfTwo) && bits.OnesCount64(uint64(got.Value)) != 1:
		return c.wrong(want, got, "a power of two", "")
	case want.Flags.Has(ptxforms.Fraction) && (got.Float() <= 0 || got.Float() > 1):
		return mistakef(got.Pos, "operand %s of %s must be above 0 and at most 1, not %g", want.Name, c.spelt(), got.Float())
	case want.Values != nil && !slices.ContainsFunc(want.Values, func(r ptxforms.Range) bool { return r.Has(got.Value) }):
		return c.outOfRange(want, got, want.Values)
	}
	c.use(want, got, Symbol{})
	return nil
}

func immediateFits(t isa.DataType, kind OperandKind, inVector bool) bool {
	switch {
	case t == isa.TypeF32 || t == isa.TypeF64:
		return kind != OperandInt || inVector
	case kind == OperandInt:
		return t == isa.TypePred || holdsAddress(t) || inVector
	case inVector:
		return t.Bits() >= 32
	case kind == OperandF32:
		return t == isa.TypeB32
	default:
		return t == isa.TypeB64
	}
}

// holdsAddress reports whether a type is that of one integer.
func holdsAddress(t isa.DataType) bool {
	return t.Class() == isa.ClassBits || t.IsInteger() && t.Lanes() == 1
}

func (c *Checker) outOfRange(want *spec, got *Operand, values []ptxforms.Range) *mistake {
	m := c.wrong(want, got, describeValues(values), "")
	m.values = values
	return m
}

func describeValues(ranges []ptxforms.Range) string {
	words := make([]string, len(ranges))
	for i, r := range ranges {
		switch {
		case r.Low == r.High:
			words[i] = strconv.FormatInt(r.Low, 10)
		case r.Step == 1:
			words[i] = fmt.Sprintf("from %d to %d", r.Low, r.High)
		default:
			words[i] = fmt.Sprintf("a multiple of %d from %d to %d", r.Step, r.Low, r.High)
		}
	}
	return suggest.Choices(words)
}

func (c *Checker) name(want *spec, got *Operand, inVector bool) *mistake {
	symbol, m := c.resolve(got)
	if m != nil {
		return m
	}
	written := want.Flags.Has(ptxforms.Written)
	if got.Prefix == PrefixNot && (want.Type != isa.TypePred || written) ||
		got.Prefix == PrefixMinus && !want.Flags.Has(ptxforms.Minus|ptxforms.Negated) {
		return mistakef(got.Pos, "operand %s of %s cannot be negated", want.Name, c.spelt())
	}
	if got.Prefix != PrefixMinus && want.Flags.Has(ptxforms.Negated) {
		return c.wrong(want, got, "negated", "")
	}
	if got.Value != 0 && (written || !holdsAddress(want.Type)) {
		return c.wrong(want, got, expectation(want), "")
	}
	switch symbol.Kind {
	case SymbolSpecial:
		m = c.special(want, got, symbol, inVector)
	case SymbolRegister:
		m = c.register(want, got, symbol, inVector)
	default:
		m = c.symbolAddress(want, got, symbol)
	}
	if m == nil {
		c.use(want, got, symbol)
	}
	return m
}

func (c *Checker) special(want *spec, got *Operand, symbol Symbol, inVector bool) *mistake {
	switch {
	case want.Flags.Has(ptxforms.Written):
		return mistakef(got.Pos, "the special register %s cannot be written", got.Name)
	case !want.Flags.Has(ptxforms.Special) && !inVector:
		return mistakef(got.Pos, "%s cannot read the special register %s; mov it to a register first", c.spelt(), got.Name)
	case specialRegister(got.Name).Narrow && want.Type.Bits() < symbol.Type.Bits() && holdsAddress(want.Type):
		symbol.Type = want.Type
	}
	return c.register(want, got, symbol, inVector)
}

func (c *Checker) register(want *spec, got *Operand, symbol Symbol, inVector bool) *mistake {
	if got.Selector != 0 || symbol.Vector != 0 {
		if m := c.selector(want, got, symbol); m != nil {
			return m
		}
	}
	t := symbol.Type
	if inVector {
		t = untyped(t)
	}
	if !registerFits(want.Type, t, want.Flags.Has(ptxforms.Wider)) {
		return c.wrong(want, got, expectation(want), describe(symbol))
	}
	return nil
}

// untyped returns the bit-size type that is as wide as t.
func untyped(t isa.DataType) isa.DataType {
	if t.Bits() < 8 {
		return t
	}
	return isa.TypeB8 + isa.DataType(bits.TrailingZeros(uint(t.Bits()/8)))
}

// registerFits holds PTX's rule: the widths agree, a bit-size type goes with
// any other, signed goes with unsigned, and a float goes only with itself.
func registerFits(want, have isa.DataType, wider bool) bool {
	switch {
	case want == have || have == 0:
		return true
	case want == isa.TypePred || have == isa.TypePred:
		return false
	case have.Bits() < want.Bits() || have.Bits() > want.Bits() && !wider:
		return false
	case want.Class() == isa.ClassBits || have.Class() == isa.ClassBits:
		return true
	case have == isa.TypeF16x2:
		return want.IsInteger() // as in ptxas
	default:
		return holdsAddress(want) && have.IsInteger()
	}
}

func (c *Checker) selector(want *spec, got *Operand, symbol Symbol) *mistake {
	component, isComponent := got.Selector.Component()
	switch {
	case symbol.Vector != 0 && !isComponent:
		return c.wrong(want, got, expectation(want), describe(symbol))
	case isComponent && component >= int(symbol.Vector):
		return mistakef(got.Pos, "%.64s is %s, which has no %s", got.Name, describe(symbol), got.Selector)
	case isComponent:
		return nil
	}
	for _, rule := range selectorRules {
		if !want.Flags.Has(rule.flag) {
			continue
		}
		if width, lanes := got.Selector.Lanes(); lanes == nil || !rule.allows(width, lanes) {
			return c.wrong(want, got, "a register with "+rule.example, "")
		}
		return nil
	}
	return mistakef(got.Pos, "operand %s of %s takes no selector such as %s", want.Name, c.spelt(), got.Selector)
}

var selectorRules = []struct {
	flag    ptxforms.Flags
	example string
	allows  func(width int, lanes []int) bool
}{
	{ptxforms.Lane, "one of .b0 to .b3, .h0 or .h1", func(width int, lanes []int) bool {
		return len(lanes) == 1 && lanes[0] < 32/width
	}},
	{ptxforms.Halves, "two halves from 0 to 3, as in .h10", func(width int, lanes []int) bool {
		return width == 16 && len(lanes) == 2 && slices.Max(lanes) < 4
	}},
	{ptxforms.Bytes, "four bytes from 0 to 7, as in .b3210", func(width int, lanes []int) bool {
		return width == 8 && len(lanes) == 4
	}},
	{ptxforms.HalfMask, "one of .h0, .h1 or .h10", func(width int, lanes []int) bool {
		return width == 16 && descends(lanes, 2)
	}},
	{ptxforms.ByteMask, "falling bytes from 3 to 0, as in .b310", func(width int, lanes []int) bool {
		return width == 8 && descends(lanes, 4)
	}},
}

func descends(lanes []int, above int) bool {
	for _, lane := range lanes {
		if lane >= above {
			return false
		}
		above = lane
	}
	return true
}

// symbolAddress checks a variable or a function that stands for its address.
// ptxas takes a function, or a variable with an offset, wherever an integer may stand.
func (c *Checker) symbolAddress(want *spec, got *Operand, symbol Symbol) *mistake {
	allowed := symbol.Kind == SymbolFunction && (want.Space == 0 || !want.Flags.Has(ptxforms.Symbol)) ||
		symbol.Kind == SymbolVariable && (want.Flags.Has(ptxforms.Symbol) || got.Value != 0)
	if !allowed || !holdsAddress(want.Type) || got.Selector != 0 || want.Flags.Has(ptxforms.Written|ptxforms.RegisterOnly) {
		return c.wrong(want, got, expectation(want), describe(symbol))
	}
	if !want.Flags.Has(ptxforms.Symbol) {
		return nil
	}
	return c.sameSpace(want, got, symbol)
}
