package ptxasm

import (
	"fmt"
	"strings"

	"github.com/gpuopt/gpuopt/internal/ptxforms"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func (c *Checker) address(want *spec, got *Operand) *mistake {
	switch {
	case got.Kind == OperandElement && want.Flags.Has(ptxforms.Element):
		return c.element(want, got, isa.TypeU64)
	case got.Kind != OperandAddress:
		return c.wrong(want, got, "an address in [ ]", "")
	case len(got.Elems) != len(want.Elems):
		return c.wrong(want, got, outline(want), "")
	case len(got.Elems) > 0 && (got.Value != 0 || got.PlusZero):
		return mistakef(got.Pos, "%s takes no offset on the %s of its address", c.spelt(), want.Name)
	case got.Selector != 0 && (got.Selector != SelectorUnified || c.in.Opcode != isa.OpLd):
		return mistakef(got.Pos, "the address of %s takes no %s", c.spelt(), got.Selector)
	}
	use := Use{Operand: got, Role: RoleRead, Type: isa.TypeU64, Space: want.Space}
	if want.Flags.Has(ptxforms.Narrow) {
		use.Type = isa.TypeU32
	}
	var m *mistake
	if got.Name != "" {
		use.Symbol, m = c.base(want, got)
	} else if want.Space != isa.SpaceLocal {
		m = mistakef(got.Pos, "an address that is only a number must be in the .local space")
	}
	c.info.Uses = append(c.info.Uses, use)
	for i := 0; i < len(got.Elems) && m == nil; i++ {
		if elem := &want.Elems[i]; elem.Type.Class() == isa.ClassOpaque {
			m = c.sampler(elem, &got.Elems[i])
		} else {
			m = c.operand(elem, &got.Elems[i])
		}
	}
	return m
}

// outline returns an address as the manual writes it, such as [t, a vector of 2].
func outline(want *spec) string {
	parts := []string{want.Name}
	for _, elem := range want.Elems {
		if elem.Shape == ptxforms.ShapeVector {
			parts = append(parts, fmt.Sprintf("a vector of %d", elem.Count))
		} else {
			parts = append(parts, elem.Name)
		}
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// base checks the name that an address or a handle starts with.
func (c *Checker) base(want *spec, got *Operand) (Symbol, *mistake) {
	symbol, m := c.resolve(got)
	switch {
	case m != nil:
	case want.Type != 0:
		m = c.handle(want, got, symbol)
	case want.Flags.Has(ptxforms.Narrow) && !isRegisterOf(isa.TypeU32, symbol):
		m = mistakef(got.Pos, "an address in tensor memory must be a 32-bit register, but %.64s is %s", got.Name, describe(symbol))
	case symbol.Kind == SymbolVariable && symbol.Type.Class() != isa.ClassOpaque:
		m = c.variableBase(want, got, symbol)
	case !isIntegerRegister(symbol):
		m = mistakef(got.Pos, "an address must start with an integer register or a variable, but %.64s is %s", got.Name, describe(symbol))
	case c.isTooNarrow(want, symbol.Type) && (want.Space == 0 || want.Space == isa.SpaceGlobal):
		m = mistakef(got.Pos, "a global or generic address needs a 64-bit register, but %.64s is %s", got.Name, describe(symbol))
	}
	return symbol, m
}

func isIntegerRegister(s Symbol) bool {
	isRegister := s.Kind == SymbolRegister || s.Kind == SymbolSpecial
	return isRegister && s.Vector == 0 && (s.Type == 0 || holdsAddress(s.Type) && s.Type != isa.TypeB128)
}

func isRegisterOf(t isa.DataType, s Symbol) bool {
	return isIntegerRegister(s) && registerFits(t, s.Type, false)
}

// handle checks a texture, a sampler or a surface.
func (c *Checker) handle(want *spec, got *Operand, symbol Symbol) *mistake {
	isOpaque := symbol.Kind == SymbolVariable && (symbol.Type == want.Type || symbol.Type == 0 || symbol.Space == isa.SpaceTex)
	if isOpaque || isRegisterOf(isa.TypeU64, symbol) {
		return nil
	}
	name := Operand{Pos: got.Pos, Kind: OperandName, Name: got.Name}
	return c.wrong(want, &name, fmt.Sprintf("a %s or a 64-bit register", want.Type), describe(symbol))
}

func (c *Checker) variableBase(want *spec, got *Operand, symbol Symbol) *mistake {
	switch {
	case want.Flags.Has(ptxforms.RegisterOnly):
		return mistakef(got.Pos, "the address of %s must be in a register, but %.64s is %s", c.spelt(), got.Name, describe(symbol))
	case want.Space == 0 && want.Flags.Has(ptxforms.Wide) && (symbol.Space == isa.SpaceConst || symbol.Space == isa.SpaceParam):
		return mistakef(got.Pos, "%.64s is %s, so %s needs %s", got.Name, describe(symbol), c.spelt(), symbol.Space)
	default:
		return c.sameSpace(want, got, symbol)
	}
}

func (c *Checker) isTooNarrow(want *spec, t isa.DataType) bool {
	return want.Flags.Has(ptxforms.Wide) && c.AddressSize == 64 && t.Bits() == 32
}

func (c *Checker) sampler(want *spec, got *Operand) *mistake {
	if !isPlainName(got) {
		return c.wrong(want, got, "a sampler", "")
	}
	symbol, m := c.base(want, got)
	c.info.Uses = append(c.info.Uses, Use{Operand: got, Role: RoleRead, Type: isa.TypeU64, Symbol: symbol})
	return m
}

// sameSpace checks that a variable lies in the space that the instruction names, if it names one.
func (c *Checker) sameSpace(want *spec, got *Operand, symbol Symbol) *mistake {
	if want.Space != 0 && symbol.Space != 0 && symbol.Space != want.Space {
		return mistakef(got.Pos, "%s needs a %s address, but %.64s is %s", c.spelt(), want.Space, got.Name, describe(symbol))
	}
	return nil
}

// element checks array[index].
func (c *Checker) element(want *spec, got *Operand, t isa.DataType) *mistake {
	symbol, m := c.resolve(got)
	if m != nil {
		return m
	}
	decl, _ := symbol.Decl.(*Variable)
	if symbol.Kind != SymbolVariable || decl != nil && len(decl.Dims) == 0 || len(got.Elems) != 1 {
		return mistakef(got.Pos, "%.64s is no array", got.Name)
	}
	if m := c.sameSpace(want, got, symbol); m != nil {
		return m
	}
	c.info.Uses = append(c.info.Uses, Use{Operand: got, Role: RoleRead, Type: t, Space: want.Space, Symbol: symbol})
	return c.scalar(&indexSpec, &got.Elems[0], false)
}

var indexSpec = spec{Name: "index", Flags: ptxforms.Read | ptxforms.Wider, Type: isa.TypeU32}
