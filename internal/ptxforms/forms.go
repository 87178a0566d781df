// Package ptxforms is the table of PTX instruction forms: which modifiers,
// types and operands each opcode takes, what effects it has, and which targets
// and versions have it. The table is the text in table/, one file for each
// family of instructions; table/notation.md says how to read it.
//
// An entry of the table is a pattern. It expands into flat [Form] values, each
// a row of slots that take one word apiece. [Lookup] fits the words of a real
// instruction into the slots, and gives the operand lists that may follow.
//
// Nothing is read at start-up: an opcode's entries are parsed when a new spelling
// of it is looked up, and only as far as they hold its words.
package ptxforms

//go:generate go test -run TestReferencePageIsCurrent -update

import (
	"slices"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A Form is one way to spell an opcode.
type Form struct {
	Entry    *Entry
	Slots    []*Slot
	Name     int // how many of the slots are part of the name, and so fixed in place
	Traits   Traits
	operands []template
}

// A Slot takes one of its words.
type Slot struct {
	Choices []Choice
	class   wordClass
}

// A Choice is a word without its dot, or "" where the slot may stay empty.
type Choice struct {
	Word   string
	Traits Traits
}

// Traits are what the table says in square brackets.
type Traits struct {
	Needs   *isa.Needs // nil for none
	Effects isa.Effects
	vars    []binding
}

// A binding gives a value to a name that the length of a vector refers to.
type binding struct {
	name  string
	value int
}

func (t Traits) and(other Traits) Traits {
	switch {
	case t.Needs == nil:
		t.Needs = other.Needs
	case other.Needs != nil:
		t.Needs = new(t.Needs.Intersect(*other.Needs))
	}
	t.Effects |= other.Effects
	t.vars = append(slices.Clip(t.vars), other.vars...)
	return t
}

func (s *Slot) choice(word string) *Choice {
	for i := range s.Choices {
		if s.Choices[i].Word == word {
			return &s.Choices[i]
		}
	}
	return nil
}

// A Spelling is what an opcode with one suffix means.
type Spelling struct {
	Signatures []Signature
	Effects    isa.Effects // of any of the signatures
}

// A Signature is one list of operands that a spelling takes.
type Signature struct {
	Entry    *Entry
	Operands []Operand
	Effects  isa.Effects
	Needs    isa.Needs
	Reasons  []Reason // Needs, piece by piece
}

// A Reason is a part of an instruction that has needs of its own.
type Reason struct {
	What  string // such as ".cluster"; "" for the instruction as a whole
	Needs *isa.Needs
}

// A Shape is the outward form of an operand.
type Shape uint8

// The shapes.
const (
	ShapeScalar  Shape = iota // a register or a number
	ShapeVector               // Count of Elems, the last of which repeats
	ShapeAddress              // an address or a handle, and then Elems
	ShapePair                 // Elems[0]|Elems[1]
	ShapeLabel
	ShapeBranchTargets
	ShapeCall // all the operands of a call
)

// Flags widen or narrow what an operand may be.
type Flags uint32

// The flags. The notation describes each.
const (
	Written Flags = 1 << iota
	Read
	ImmediateOnly
	RegisterOnly
	Wider
	Sink
	SinkOnly
	Special
	Symbol
	Bare
	Minus
	Narrow
	Element
	Lane
	Negated
	Halves
	Bytes
	HalfMask
	ByteMask
	PowerOfTwo
	Fraction
	Loose
	Padded
	Wide
)

var flagWords = []string{
	"=", "+", "#", "%", "wider", "sink", "only", "special", "symbol", "bare", "minus", "narrow", "element",
	"lane", "negated", "halves", "bytes", "halfmask", "bytemask", "pow2", "fraction", "loose", "padded", "wide",
}

// Has reports whether f holds any of some.
func (f Flags) Has(some Flags) bool { return f&some != 0 }

// An Operand describes what may stand in one place.
type Operand struct {
	Name   string
	Shape  Shape
	Flags  Flags
	Type   isa.DataType // for an address: the opaque type of a handle, or 0
	Space  isa.Space    // of an address, or of a variable whose address is taken
	Count  int
	Values []Range // that a number may have; nil for any
	Elems  []Operand
}

// Elem returns the description of element i of a vector.
func (o *Operand) Elem(i int) *Operand { return &o.Elems[min(i, len(o.Elems)-1)] }

// A Range holds Low, Low+Step, and so on up to High.
type Range struct{ Low, High, Step int64 }

// Has reports whether the range holds a value.
func (r Range) Has(value int64) bool {
	return r.Low <= value && value <= r.High && (value-r.Low)%r.Step == 0
}
