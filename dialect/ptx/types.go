package ptx

import (
	"errors"
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A BitsType is a register of untyped bits, which fits any operand of its
// width: !ptx.b8, !ptx.b16, !ptx.b32, !ptx.b64 and !ptx.b128.
type BitsType isa.DataType

// The untyped registers.
const (
	B8   = BitsType(isa.TypeB8)
	B16  = BitsType(isa.TypeB16)
	B32  = BitsType(isa.TypeB32)
	B64  = BitsType(isa.TypeB64)
	B128 = BitsType(isa.TypeB128)
)

// TypeName implements [ir.Type].
func (t BitsType) TypeName() string {
	if t.Verify() != nil {
		return "ptx.bN"
	}
	return [...]string{"ptx.b8", "ptx.b16", "ptx.b32", "ptx.b64", "ptx.b128"}[t-B8]
}

// Print implements [ir.Printable].
func (BitsType) Print(*ir.Writer) {}

// Parse implements [ir.Parsable].
func (t BitsType) Parse(*ir.Reader) (ir.Type, error) { return t, nil }

// Verify implements [ir.Verifier].
func (t BitsType) Verify() error {
	if t < B8 || t > B128 {
		return errors.New("untyped bits are 8, 16, 32, 64 or 128 wide")
	}
	return nil
}

// A CarryType is the type of the carry flag. A thread has one flag, so two
// values of this type cannot be live at once.
type CarryType struct{}

// TypeName implements [ir.Type].
func (CarryType) TypeName() string { return "ptx.carry" }

// Print implements [ir.Printable].
func (CarryType) Print(*ir.Writer) {}

// Parse implements [ir.Parsable].
func (t CarryType) Parse(*ir.Reader) (ir.Type, error) { return t, nil }

var scalarRegisters = [256]isa.DataType{
	builtin.Bool: isa.TypePred,
	builtin.I8:   isa.TypeS8, builtin.I16: isa.TypeS16, builtin.I32: isa.TypeS32, builtin.I64: isa.TypeS64,
	builtin.U8: isa.TypeU8, builtin.U16: isa.TypeU16, builtin.U32: isa.TypeU32, builtin.U64: isa.TypeU64,
	builtin.F16: isa.TypeF16, builtin.BF16: isa.TypeB16, builtin.F32: isa.TypeF32, builtin.F64: isa.TypeF64,
}

// RegisterType returns the type of the register that holds a value of type t,
// or 0 if none does.
func RegisterType(t ir.Type) isa.DataType {
	switch t := t.(type) {
	case builtin.ScalarType:
		return scalarRegisters[t]
	case BitsType:
		return isa.DataType(t)
	default:
		return 0
	}
}

// ValueType returns the type of the values in a register of a fundamental type.
func ValueType(register isa.DataType) ir.Type {
	if register.Class() != isa.ClassBits {
		for scalar := builtin.Bool; scalar <= builtin.F64; scalar++ {
			if scalarRegisters[scalar] == register {
				return scalar
			}
		}
	}
	return BitsOf(register.Bits())
}

// BitsOf returns the untyped register of a width.
func BitsOf(width int) BitsType { return B8 + BitsType(bits.Len(uint(width/16))) }
