package builtin

import (
	"errors"
	"math/bits"

	"github.com/gpuopt/gpuopt/internal/enum"
	"github.com/gpuopt/gpuopt/internal/floats"
	"github.com/gpuopt/gpuopt/ir"
)

// A ScalarType is a number or a truth value.
//
//	i8 i16 i32 i64    signed integers, in two's complement
//	u8 u16 u32 u64    unsigned integers
//	f16 bf16 f32 f64  IEEE 754 floats; bf16 is the upper half of an f32
//	bool              true or false; in memory, one byte that holds 1 or 0
type ScalarType uint8

// The scalar types.
const (
	Bool ScalarType = iota + 1
	I8
	I16
	I32
	I64
	U8
	U16
	U32
	U64
	F16
	BF16
	F32
	F64
)

var scalarWords = enum.Words[ScalarType]{Kind: "type", Words: []string{
	Bool: "bool",
	I8:   "i8", I16: "i16", I32: "i32", I64: "i64",
	U8: "u8", U16: "u16", U32: "u32", U64: "u64",
	F16: "f16", BF16: "bf16", F32: "f32", F64: "f64",
}}

var scalarBits = [256]uint8{
	Bool: 1,
	I8:   8, I16: 16, I32: 32, I64: 64,
	U8: 8, U16: 16, U32: 32, U64: 64,
	F16: 16, BF16: 16, F32: 32, F64: 64,
}

// TypeName implements [ir.Type].
func (ScalarType) TypeName() string { return "builtin.scalar" }

// Print implements [ir.Printable].
func (t ScalarType) Print(w *ir.Writer) { w.Text(t.String()) }

// PrintsBare implements [ir.Bare].
func (ScalarType) PrintsBare() {}

// Verify implements [ir.Verifier].
func (t ScalarType) Verify() error {
	if t.Bits() == 0 {
		return errors.New("it is none of the scalar types")
	}
	return nil
}

// String returns the type's text.
func (t ScalarType) String() string { return scalarWords.String(t) }

// Bits returns the width. That of bool is 1.
func (t ScalarType) Bits() int { return int(scalarBits[t]) }

// Size returns how many bytes the type takes in memory.
func (t ScalarType) Size() int { return (t.Bits() + 7) / 8 }

// IsSigned reports whether t is a signed integer.
func (t ScalarType) IsSigned() bool { return I8 <= t && t <= I64 }

// IsUnsigned reports whether t is an unsigned integer.
func (t ScalarType) IsUnsigned() bool { return U8 <= t && t <= U64 }

// IsInteger reports whether t is an integer, signed or not. Bool is none.
func (t ScalarType) IsInteger() bool { return I8 <= t && t <= U64 }

// IsFloat reports whether t is a float.
func (t ScalarType) IsFloat() bool { return F16 <= t && t <= F64 }

// Unsigned returns the unsigned integer type that is as wide as t.
func (t ScalarType) Unsigned() ScalarType {
	return [...]ScalarType{U8, U8, U16, U32, U64}[bits.Len(uint(t.Size()))]
}

// IntKind returns the kind of a signed integer type.
func (t ScalarType) IntKind() (IntKind, bool) {
	if !t.IsSigned() {
		return 0, false
	}
	return IntKind(t - I8), true
}

func (t ScalarType) format() floats.Format {
	return [...]floats.Format{floats.F16, floats.BF16, floats.F32, floats.F64}[t-F16]
}

// IntKind is the width of a signed integer. The kinds are ordered by width.
type IntKind uint8

// The kinds of signed integer.
const (
	IntKindI8 IntKind = iota
	IntKindI16
	IntKindI32
	IntKindI64
)

var intKindWords = enum.Words[IntKind]{Kind: "integer kind", Words: []string{"i8", "i16", "i32", "i64"}}

// ParseIntKind returns the kind with that name, in any case.
func ParseIntKind(word string) (IntKind, error) { return intKindWords.Parse(word) }

// Type returns the signed integer type of that kind.
func (k IntKind) Type() ScalarType { return I8 + ScalarType(k) }

// String returns "i8", "i16", "i32" or "i64".
func (k IntKind) String() string { return intKindWords.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k IntKind) MarshalText() ([]byte, error) { return intKindWords.Marshal(k) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *IntKind) UnmarshalText(text []byte) error { return intKindWords.Unmarshal(k, text) }
