package ptx

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/memo"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Syntax returns the instruction as PTX, with the register that nameOf gives for
// each value. Its operands are appended to room, which may be nil.
func (op InstructionOp) Syntax(room []ptxasm.Operand, nameOf func(*ir.Value) string) (ptxasm.Instruction, error) {
	p := op.Parts()
	in, err := op.syntax(p, room, func(index int) string { return nameOf(op.placeholder(p, index)) })
	if err == nil && p.Predicate != nil {
		in.Guard = new(ptxasm.Name(nameOf(p.Predicate)))
		if when, _ := op.Guard(); !when {
			in.Guard.Prefix = ptxasm.PrefixNot
		}
	}
	return in, err
}

func (op InstructionOp) syntax(p Parts, room []ptxasm.Operand, nameOf func(index int) string) (ptxasm.Instruction, error) {
	in := ptxasm.Instruction{Opcode: op.Opcode(), Suffix: op.suffix(), Operands: room}
	layout, given := op.Layout()
	if !given {
		for i := range p.Outputs + p.Inputs {
			in.Operands = append(in.Operands, ptxasm.Name(nameOf(i)))
		}
		return in, nil
	}
	parsed := parseLayout(in.Opcode, layout)
	if parsed.err != nil {
		return in, op.Errorf("has a bad layout: %s", diag.ListOf(parsed.err)[0].Message)
	}
	in.Operands = room
	in.Operands = append(in.Operands, parsed.operands...)
	if err := fill(in.Operands[len(room):], p.Outputs+p.Inputs, nameOf); err != nil {
		return in, op.Errorf("%v", err)
	}
	return in, nil
}

// A parsedLayout is shared, and never changed.
type parsedLayout struct {
	operands []ptxasm.Operand
	err      error
}

var parsedLayouts memo.Cache[parsedLayout]

func parseLayout(opcode isa.OpcodeKind, layout Layout) parsedLayout {
	parse := func(text string) parsedLayout {
		operands, err := ptxasm.ParseOperands(opcode, text)
		return parsedLayout{cloneOperands(operands), err} // They lie in a large slab, which the cache must not keep.
	}
	if opcode == isa.OpCall { // Only its operands are read in a way of their own.
		return parse(string(layout))
	}
	return parsedLayouts.Of(string(layout), parse)
}

func cloneOperands(operands []ptxasm.Operand) []ptxasm.Operand {
	operands = slices.Clone(operands)
	for i := range operands {
		operands[i].Elems = cloneOperands(operands[i].Elems)
	}
	return operands
}

// fill puts names in the place of placeholders. It copies the lists inside operands first.
func fill(operands []ptxasm.Operand, count int, nameOf func(index int) string) error {
	for i := range operands {
		o := &operands[i]
		o.Pos = 0
		if index, ok := placeholderIndex(o.Name); ok {
			if index >= count {
				return fmt.Errorf("has %s in its layout, but only %d outputs and inputs", o.Name, count)
			}
			o.Name = nameOf(index)
		}
		if o.Elems != nil {
			o.Elems = slices.Clone(o.Elems)
			if err := fill(o.Elems, count, nameOf); err != nil {
				return err
			}
		}
	}
	return nil
}
