// Package irsyntax is the syntax of the IR: the parser that ANTLR generates
// from grammar/, and the scanner that feeds it.
package irsyntax

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/gpuopt/gpuopt/internal/ll1"
)

// Base is what the generated parser embeds.
type Base struct {
	*antlr.BaseParser
	ll1.Contexts
	Do Actions
}

// ExitRule implements [antlr.Parser].
func (b *Base) ExitRule() { b.Exit(b.BaseParser) }

// Actions are what the grammar calls as it reads. Each is about the token just
// matched, or the tokens since Record.
type Actions interface {
	BeginOp()
	Result()
	Name()
	Symbol()
	Operand()
	Successor()
	SuccessorArg()
	AttrName()
	AttrValue()
	BeginTypes()
	Type()
	OperandTypes() // the types so far were those of the operands
	CreateOp()     // all but the regions and the location has been read
	OpLocation()
	EndOp()

	BeginRegion()
	Label()
	BeginArg()
	CreateArg()
	ArgLocation()
	EndRegion()

	Record()
}

// Automaton is the grammar's [ll1.Automaton].
func Automaton() *antlr.ParserATNSimulator { return NewIRParser(nil).Interpreter }
