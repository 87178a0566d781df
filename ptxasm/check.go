package ptxasm

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A Role says what an instruction does with an operand.
type Role uint8

// The roles. One that is updated in place, as wgmma's accumulator is, has both bits.
const (
	RoleRead Role = 1 << iota
	RoleWritten
	RoleUpdated = RoleRead | RoleWritten
)

// A Use is one name, number or sink in the operands of an instruction.
type Use struct {
	// Operand points into the instruction. For the base of an address or the
	// array of an element it is the whole OperandAddress or OperandElement.
	Operand *Operand
	// Role is RoleRead for the base of an address, even that of a store.
	Role Role
	// Type is what the instruction takes the operand as; ld, st and cvt allow a
	// wider register. It is .u64 for the base of an address, which may be
	// narrower; and zero for a label, a function and the like.
	Type isa.DataType
	// Space is the state space of an address; zero if it is generic.
	Space isa.Space
	// Symbol is what the name stands for; zero for a number or a sink.
	Symbol Symbol
}

// Info is what a [Checker] learns about an instruction.
type Info struct {
	Guard   Symbol // zero without a guard
	Uses    []Use  // in the order written, without the guard
	Effects isa.Effects
	Needs   isa.Needs
}

// A Checker checks single instructions against the table of forms. It is not
// safe for concurrent use, but is cheap to make.
type Checker struct {
	Names   Names
	Target  isa.Target  // zero for whichever fits
	Version isa.Version // zero for whichever fits
	// AddressSize is 64 to refuse 32-bit global and generic addresses, as ptxas does.
	AddressSize int
	Source      *diag.Source // what positions count into; may be nil

	in      *Instruction
	info    Info
	reasons []ptxforms.Reason // needs that come from the operands
}

// A mistake is a diagnostic before it has been placed in a source.
type mistake struct {
	pos     Pos
	message string
	values  []ptxforms.Range // that a number should have had, if that is the mistake
}

func mistakef(pos Pos, format string, args ...any) *mistake {
	return &mistake{pos: pos, message: fmt.Sprintf(format, args...)}
}

// EffectsOf returns the effects of an opcode with a suffix. The operands can
// add one more: reading a volatile special register is [isa.Ordered].
func EffectsOf(opcode isa.OpcodeKind, suffix string) (isa.Effects, error) {
	spelling, err := ptxforms.Lookup(opcode, suffix)
	if err != nil {
		return 0, err
	}
	return spelling.Effects, nil
}

// Check checks an instruction. The next call reuses the Info. The error is a
// [*diag.Diagnostic].
func (c *Checker) Check(in *Instruction) (*Info, error) {
	if in == nil {
		return nil, diag.Errorf(diag.Pos{}, "there is no instruction")
	}
	if m := c.check(in); m != nil {
		if m.pos == 0 {
			m.pos = in.Pos
		}
		return nil, diag.Errorf(m.pos.In(c.Source), "%s", m.message)
	}
	return &c.info, nil
}

func (c *Checker) check(in *Instruction) *mistake {
	c.in = in
	spelling, err := ptxforms.Lookup(in.Opcode, in.Suffix)
	if err != nil {
		return &mistake{pos: in.Pos, message: err.Error()}
	}
	if m := c.guard(in.Guard); m != nil {
		return m
	}
	var unmet *mistake
	for i := range spelling.Signatures {
		s := &spelling.Signatures[i]
		if !outlineFits(s, in.Operands) {
			continue
		}
		if _, m := c.match(s); m != nil {
			continue
		}
		if c.info.Needs.Allows(c.Target, c.Version) {
			return nil
		}
		if unmet == nil {
			unmet = c.explainNeeds(s)
		}
	}
	if unmet != nil {
		return unmet
	}
	return c.explainOperands(spelling)
}

func (c *Checker) guard(guard *Operand) *mistake {
	c.info.Guard = Symbol{}
	if guard == nil {
		return nil
	}
	symbol, m := c.resolve(guard)
	if m != nil {
		return m
	}
	isPredicate := symbol.Kind == SymbolRegister && (symbol.Type == isa.TypePred || symbol.Type == 0)
	if !isPredicate || guard.Kind != OperandName || guard.Prefix == PrefixMinus {
		return mistakef(guard.Pos, "a guard must be a .pred register, but %s is %s", brief(guard), describe(symbol))
	}
	c.info.Guard = symbol
	return nil
}

func isCall(s *ptxforms.Signature) bool {
	return len(s.Operands) == 1 && s.Operands[0].Shape == ptxforms.ShapeCall
}

// outlineFits rules most signatures out before any message is worded.
func outlineFits(s *ptxforms.Signature, operands []Operand) bool {
	if len(s.Operands) != len(operands) {
		return isCall(s)
	}
	for i := range operands {
		want, got := &s.Operands[i], &operands[i]
		if got.Kind == OperandVector && (want.Shape != ptxforms.ShapeVector || !lengthFits(want, len(got.Elems))) ||
			(got.Kind == OperandPair) != (want.Shape == ptxforms.ShapePair) {
			return false
		}
	}
	return true
}

// match fills in c.info, or says how many operands were right and why the next is not.
func (c *Checker) match(s *ptxforms.Signature) (int, *mistake) {
	c.info.Uses, c.info.Effects, c.reasons = c.info.Uses[:0], s.Effects, c.reasons[:0]
	if isCall(s) {
		if m := c.call(); m != nil {
			return 0, m
		}
	} else {
		for i := range s.Operands {
			if m := c.operand(&s.Operands[i], &c.in.Operands[i]); m != nil {
				return i, m
			}
		}
	}
	c.info.Needs = s.Needs
	for _, reason := range c.reasons {
		c.info.Needs = c.info.Needs.Intersect(*reason.Needs)
	}
	return len(s.Operands), nil
}

// spelt returns the opcode with its suffix.
func (c *Checker) spelt() string { return c.in.Opcode.String() + c.in.Suffix }

// explainNeeds names the part of the instruction that the target or the version lacks.
func (c *Checker) explainNeeds(s *ptxforms.Signature) *mistake {
	want := c.info.Needs.Check(c.Target, c.Version).Error()
	for _, reason := range slices.Concat(s.Reasons, c.reasons) {
		if err := reason.Needs.Check(c.Target, c.Version); err == nil || err.Error() != want {
			continue
		}
		if reason.What == "" {
			break
		}
		return mistakef(c.in.Pos, "%s in %s %s", reason.What, c.spelt(), want)
	}
	return mistakef(c.in.Pos, "%s %s", c.spelt(), want)
}

// explainOperands goes by the signature that fits the most operands.
func (c *Checker) explainOperands(spelling *ptxforms.Spelling) *mistake {
	var best *mistake
	var counts []int
	most := -1
	for i := range spelling.Signatures {
		s := &spelling.Signatures[i]
		if counts = append(counts, len(s.Operands)); len(s.Operands) != len(c.in.Operands) && !isCall(s) {
			continue
		}
		right, m := c.match(s)
		score := right
		if outlineFits(s, c.in.Operands) {
			score += len(s.Operands)
		}
		switch {
		case m == nil:
		case score > most:
			best, most = m, score
		case score == most && m.values != nil && best.values != nil && !slices.Contains(best.values, m.values[0]):
			best = c.outOfRange(&s.Operands[right], &c.in.Operands[right], slices.Concat(best.values, m.values))
		}
	}
	if best != nil {
		return best
	}
	slices.Sort(counts)
	var words []string
	for _, count := range slices.Compact(counts) {
		words = append(words, strconv.Itoa(count))
	}
	noun := "operands"
	if words[len(words)-1] == "1" {
		noun = "operand"
	}
	return mistakef(c.in.Pos, "%s takes %s %s, not %d", c.spelt(), suggest.Choices(words), noun, len(c.in.Operands))
}

// resolve looks up the name of an operand.
func (c *Checker) resolve(o *Operand) (Symbol, *mistake) {
	if c.Names != nil {
		if symbol, ok := c.Names.Lookup(o.Name); ok {
			return symbol, nil
		}
	}
	r := specialRegister(o.Name)
	if r == nil {
		return Symbol{}, undeclared(o.Pos, o.Name, c.Names)
	}
	if r.Volatile {
		c.info.Effects |= isa.Ordered
	}
	c.reasons = append(c.reasons, ptxforms.Reason{What: o.Name, Needs: &r.Needs})
	return Symbol{Kind: SymbolSpecial, Type: r.Type, Vector: r.Vector}, nil
}

func undeclared(pos Pos, name string, names Names) *mistake {
	scope, ok := names.(*Scope)
	if !ok {
		return mistakef(pos, "%.64s is not declared", name)
	}
	if stem, _, ok := cutIndex(name); ok && scope.ranges[stem] != 0 {
		count := scope.entries[scope.ranges[stem]-1].count
		return mistakef(pos, "%.64s is not declared: %.64s<%d> ends at %.64s%d", name, stem, count, stem, count-1)
	}
	if scope.hints++; scope.hints > maxHints {
		return undeclared(pos, name, nil)
	}
	registers, _ := ptxforms.Registers()
	known := slices.AppendSeq(slices.Collect(scope.candidates()), maps.Keys(registers))
	return mistakef(pos, "%.64s is not declared%s", name, suggest.Hint(name, slices.Values(known)))
}

// brief returns an operand as a message quotes it.
func brief(o *Operand) string {
	const limit = 48
	text := o.String()
	if len(text) > limit {
		return text[:limit] + "..."
	}
	return text
}

// describe returns words such as "a .v4 .f32 register" or "a .shared variable".
func describe(s Symbol) string {
	switch {
	case s.Kind == SymbolVariable && s.Space != 0:
		return fmt.Sprintf("a %s variable", s.Space)
	case s.Kind == SymbolVariable || s.Type == 0:
		return s.Kind.String()
	case s.Vector != 0:
		return fmt.Sprintf("a .v%d %s%s", s.Vector, s.Type, s.Kind.String()[len("a"):])
	default:
		return fmt.Sprintf("a %s%s", s.Type, s.Kind.String()[len("a"):])
	}
}
