package ptxasm

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// An OperandKind says which fields of an [Operand] count.
type OperandKind uint8

// The kinds of operand.
const (
	// OperandName is a register, a variable, a function or a label: Name, with
	// any Prefix and Selector. Value is the offset in "table+8".
	OperandName OperandKind = iota + 1
	// OperandInt is the integer Value.
	OperandInt
	// OperandF32 is a 0f literal. Value holds its bits.
	OperandF32
	// OperandF64 is a 0d or a decimal literal. Value holds its bits. PTX
	// converts it to the float type of the instruction.
	OperandF64
	// OperandSink is _, a result that is thrown away.
	OperandSink
	// OperandAddress is [Name+Value], where Name is "" in an absolute address.
	// Elems holds what follows a comma, as in [texture, sampler, {x, y}].
	OperandAddress
	// OperandElement is Name[Elems[0]], an element of an array.
	OperandElement
	// OperandVector is {Elems...}.
	OperandVector
	// OperandPair is Elems[0]|Elems[1].
	OperandPair
	// OperandList is (Elems...), the arguments or the results of a call.
	OperandList
)

// A Prefix is the operator before a register.
type Prefix uint8

// The prefixes. The zero value is none.
const (
	PrefixNot   Prefix = '!' // of a predicate
	PrefixMinus Prefix = '-' // of an operand of vmad
)

// An Operand is one operand of an instruction, or a part of one. Constant
// expressions are evaluated as they are read.
type Operand struct {
	Pos      Pos
	Kind     OperandKind
	Prefix   Prefix
	Selector Selector
	// PlusZero keeps the +0 of [a+0], for which a debug build gets other code than for [a].
	PlusZero bool
	Name     string
	Value    int64
	Elems    []Operand
}

// Name returns the operand that names a register, a variable, a function or a label.
func Name(name string) Operand { return Operand{Kind: OperandName, Name: name} }

// Int returns an integer operand.
func Int(value int64) Operand { return Operand{Kind: OperandInt, Value: value} }

// F32 returns the float operand with those bits.
func F32(bits uint32) Operand { return Operand{Kind: OperandF32, Value: int64(bits)} }

// F64 returns the double operand with those bits.
func F64(bits uint64) Operand { return Operand{Kind: OperandF64, Value: int64(bits)} }

// Address returns the operand [base+offset].
func Address(base string, offset int64) Operand {
	return Operand{Kind: OperandAddress, Name: base, Value: offset}
}

// Vector returns the operand {elems...}.
func Vector(elems ...Operand) Operand { return Operand{Kind: OperandVector, Elems: elems} }

// IsImmediate reports whether the operand is a number.
func (o Operand) IsImmediate() bool { return o.Kind >= OperandInt && o.Kind <= OperandF64 }

// Float returns the value of a number.
func (o Operand) Float() float64 {
	switch o.Kind {
	case OperandF32:
		return float64(math.Float32frombits(uint32(o.Value)))
	case OperandF64:
		return math.Float64frombits(uint64(o.Value))
	default:
		return float64(o.Value)
	}
}

// A Selector is the word after a name: a component such as .x, or the bytes or
// halves that a video instruction takes, such as .b3210. The zero value is none.
type Selector uint16

// The selectors that are plain words. Those of video instructions come from [ParseSelector].
const (
	SelectorX Selector = iota + 1
	SelectorY
	SelectorZ
	SelectorW
	SelectorUnified // follows an address
)

// A video selector is one of these flags, over a 1 and then its digits in octal.
const (
	selectsBytes  Selector = 1 << 15
	selectsHalves Selector = 1 << 14
	selectsLanes           = selectsBytes | selectsHalves
)

var (
	selectorWords = []string{"", ".x", ".y", ".z", ".w", ".unified"}
	colourWords   = []string{"", ".r", ".g", ".b", ".a"}
)

// ParseSelector reads a selector with its dot. The colours .r, .g, .b and .a
// are .x, .y, .z and .w.
func ParseSelector(word string) (Selector, error) {
	if i := max(slices.Index(selectorWords, word), slices.Index(colourWords, word)); i > 0 {
		return Selector(i), nil
	}
	if len(word) > 2 && len(word) <= 6 && strings.Trim(word[2:], "01234567") == "" {
		digits := Selector(1)
		for _, digit := range word[2:] {
			digits = digits<<3 | Selector(digit-'0')
		}
		switch word[:2] {
		case ".b":
			return selectsBytes | digits, nil
		case ".h":
			return selectsHalves | digits, nil
		}
	}
	return 0, fmt.Errorf("unknown selector %.32s; expected a component such as .x, or lanes such as .b0 or .h1", word)
}

// Component returns 0 for .x up to 3 for .w, and whether s is one of those.
func (s Selector) Component() (int, bool) { return int(s) - 1, s >= SelectorX && s <= SelectorW }

// Lanes returns the width in bits of what a video selector picks, and its
// digits as written: 8 and [3 2 1 0] for .b3210. For any other it returns 0 and nil.
func (s Selector) Lanes() (width int, lanes []int) {
	if s&selectsLanes == 0 {
		return 0, nil
	}
	digits := uint16(s &^ selectsLanes)
	for shift := bits.Len16(digits) - 4; shift >= 0; shift -= 3 {
		lanes = append(lanes, int(digits>>shift&7))
	}
	if s&selectsBytes != 0 {
		return 8, lanes
	}
	return 16, lanes
}

// String returns the selector with its dot, or "" for none.
func (s Selector) String() string {
	if int(s) < len(selectorWords) {
		return selectorWords[s]
	}
	width, lanes := s.Lanes()
	word := []byte(".b")
	if width == 16 {
		word[1] = 'h'
	}
	for _, lane := range lanes {
		word = append(word, byte('0'+lane))
	}
	return string(word)
}
