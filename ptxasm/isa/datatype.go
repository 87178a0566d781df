package isa

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// A DataType is the type of an instruction or a variable. The zero value is no type.
type DataType uint8

// The data types. The fundamental ones come first, up to [TypeF64]; then the
// alternate, packed and sub-byte formats that only instructions name; then the
// opaque types.
const (
	TypePred DataType = iota + 1
	TypeB8
	TypeB16
	TypeB32
	TypeB64
	TypeB128
	TypeU8
	TypeU16
	TypeU32
	TypeU64
	TypeS8
	TypeS16
	TypeS32
	TypeS64
	TypeF16
	TypeF16x2
	TypeF32
	TypeF64
	TypeBF16
	TypeBF16x2
	TypeTF32
	TypeF32x2
	TypeE4M3
	TypeE4M3x2
	TypeE4M3x4
	TypeE5M2
	TypeE5M2x2
	TypeE5M2x4
	TypeE2M3
	TypeE2M3x2
	TypeE2M3x4
	TypeE3M2
	TypeE3M2x2
	TypeE3M2x4
	TypeE2M1
	TypeE2M1x2
	TypeE2M1x4
	TypeUE8M0
	TypeUE8M0x2
	TypeUE4M3
	TypeS2F6x2
	TypeU16x2
	TypeS16x2
	TypeU8x4
	TypeS8x4
	TypeB1
	TypeU2
	TypeS2
	TypeU4
	TypeS4
	TypeTexref
	TypeSamplerref
	TypeSurfref
)

// A TypeClass says how the bits of a [DataType] are read.
type TypeClass uint8

// The classes of type.
const (
	ClassPredicate TypeClass = iota + 1
	ClassBits
	ClassUnsigned
	ClassSigned
	ClassFloat
	ClassFixed
	ClassOpaque
)

type typeInfo struct {
	name        string
	class       TypeClass
	bits, lanes uint8
}

var typeInfos = [...]typeInfo{
	TypePred:       {".pred", ClassPredicate, 1, 1},
	TypeB8:         {".b8", ClassBits, 8, 1},
	TypeB16:        {".b16", ClassBits, 16, 1},
	TypeB32:        {".b32", ClassBits, 32, 1},
	TypeB64:        {".b64", ClassBits, 64, 1},
	TypeB128:       {".b128", ClassBits, 128, 1},
	TypeU8:         {".u8", ClassUnsigned, 8, 1},
	TypeU16:        {".u16", ClassUnsigned, 16, 1},
	TypeU32:        {".u32", ClassUnsigned, 32, 1},
	TypeU64:        {".u64", ClassUnsigned, 64, 1},
	TypeS8:         {".s8", ClassSigned, 8, 1},
	TypeS16:        {".s16", ClassSigned, 16, 1},
	TypeS32:        {".s32", ClassSigned, 32, 1},
	TypeS64:        {".s64", ClassSigned, 64, 1},
	TypeF16:        {".f16", ClassFloat, 16, 1},
	TypeF16x2:      {".f16x2", ClassFloat, 32, 2},
	TypeF32:        {".f32", ClassFloat, 32, 1},
	TypeF64:        {".f64", ClassFloat, 64, 1},
	TypeBF16:       {".bf16", ClassFloat, 16, 1},
	TypeBF16x2:     {".bf16x2", ClassFloat, 32, 2},
	TypeTF32:       {".tf32", ClassFloat, 32, 1},
	TypeF32x2:      {".f32x2", ClassFloat, 64, 2},
	TypeE4M3:       {".e4m3", ClassFloat, 8, 1},
	TypeE4M3x2:     {".e4m3x2", ClassFloat, 16, 2},
	TypeE4M3x4:     {".e4m3x4", ClassFloat, 32, 4},
	TypeE5M2:       {".e5m2", ClassFloat, 8, 1},
	TypeE5M2x2:     {".e5m2x2", ClassFloat, 16, 2},
	TypeE5M2x4:     {".e5m2x4", ClassFloat, 32, 4},
	TypeE2M3:       {".e2m3", ClassFloat, 6, 1},
	TypeE2M3x2:     {".e2m3x2", ClassFloat, 16, 2},
	TypeE2M3x4:     {".e2m3x4", ClassFloat, 32, 4},
	TypeE3M2:       {".e3m2", ClassFloat, 6, 1},
	TypeE3M2x2:     {".e3m2x2", ClassFloat, 16, 2},
	TypeE3M2x4:     {".e3m2x4", ClassFloat, 32, 4},
	TypeE2M1:       {".e2m1", ClassFloat, 4, 1},
	TypeE2M1x2:     {".e2m1x2", ClassFloat, 8, 2},
	TypeE2M1x4:     {".e2m1x4", ClassFloat, 16, 4},
	TypeUE8M0:      {".ue8m0", ClassFloat, 8, 1},
	TypeUE8M0x2:    {".ue8m0x2", ClassFloat, 16, 2},
	TypeUE4M3:      {".ue4m3", ClassFloat, 8, 1},
	TypeS2F6x2:     {".s2f6x2", ClassFixed, 16, 2},
	TypeU16x2:      {".u16x2", ClassUnsigned, 32, 2},
	TypeS16x2:      {".s16x2", ClassSigned, 32, 2},
	TypeU8x4:       {".u8x4", ClassUnsigned, 32, 4},
	TypeS8x4:       {".s8x4", ClassSigned, 32, 4},
	TypeB1:         {".b1", ClassBits, 1, 1},
	TypeU2:         {".u2", ClassUnsigned, 2, 1},
	TypeS2:         {".s2", ClassSigned, 2, 1},
	TypeU4:         {".u4", ClassUnsigned, 4, 1},
	TypeS4:         {".s4", ClassSigned, 4, 1},
	TypeTexref:     {".texref", ClassOpaque, 64, 1},
	TypeSamplerref: {".samplerref", ClassOpaque, 64, 1},
	TypeSurfref:    {".surfref", ClassOpaque, 64, 1},
}

// DataTypes yields every data type, in order.
func DataTypes() iter.Seq[DataType] { return upTo[DataType](len(typeInfos)) }

// LookupDataType is [ParseDataType] for a word that may well be no type.
func LookupDataType(name string) (DataType, bool) {
	name = strings.TrimPrefix(name, ".")
	for t := TypePred; int(t) < len(typeInfos); t++ {
		if typeInfos[t].name[1:] == name {
			return t, true
		}
	}
	return 0, false
}

// ParseDataType returns the type with that name, with or without its dot.
func ParseDataType(name string) (DataType, error) {
	if t, ok := LookupDataType(name); ok {
		return t, nil
	}
	var known []string
	for t := range DataTypes() {
		known = append(known, t.String())
	}
	hint := suggest.Hint("."+strings.TrimPrefix(name, "."), slices.Values(known))
	return 0, fmt.Errorf("unknown data type %.64q%s", name, hint)
}

func (t DataType) info() *typeInfo {
	if int(t) >= len(typeInfos) {
		t = 0
	}
	return &typeInfos[t]
}

// Class returns the class of the type, or of each lane of a packed type.
func (t DataType) Class() TypeClass { return t.info().class }

// Bits returns the width of a value: 1 for .pred, 32 for .f16x2 and .tf32.
// A packed type counts the padding of its lanes.
func (t DataType) Bits() int { return int(t.info().bits) }

// Lanes returns how many values the type packs: 2 for .f16x2, 1 for .f16.
func (t DataType) Lanes() int { return int(t.info().lanes) }

// IsInteger reports whether the type is signed or unsigned.
func (t DataType) IsInteger() bool { return t.Class() == ClassSigned || t.Class() == ClassUnsigned }

// IsFundamental reports whether a register can be declared with the type.
func (t DataType) IsFundamental() bool { return t >= TypePred && t <= TypeF64 }

// String returns the type as PTX writes it, such as ".u8".
func (t DataType) String() string {
	if name := t.info().name; name != "" {
		return name
	}
	return fmt.Sprintf("data type(%d)", uint8(t))
}

// MarshalText implements [encoding.TextMarshaler].
func (t DataType) MarshalText() ([]byte, error) {
	if t.Class() == 0 {
		return nil, fmt.Errorf("%d is no data type", uint8(t))
	}
	return []byte(t.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *DataType) UnmarshalText(text []byte) error { return unmarshal(t, text, ParseDataType) }
