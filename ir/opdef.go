package ir

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// An OpDef defines one kind of op. The gpu-gen command writes these from the
// declarations described in package [github.com/gpuopt/gpuopt/ir/decl].
type OpDef struct {
	Name   string // with the dialect, such as "gpu.add"
	Traits Traits
	// Handle wraps an op in its Go type. It is nil for an unregistered op.
	Handle func(*Operation) Handle

	Operands, Results   []ValueDef
	Attrs               []AttrDef
	ParamAttrs          []AttrDef // for the parameters of the op's regions
	Regions, Successors Count
	Parents             []string // the names of the ops that may hold it; empty for any
	// Terminator is the name of the op that the text may leave out at the end of
	// a region of one block, when it has no operands.
	Terminator string

	// These let a pass that knows no dialect build ops of this op's. Either may be nil.
	Constants ConstantBuilder
	Jumps     JumpBuilder
}

// A ConstantBuilder builds the op for a constant that a [Folder] found.
type ConstantBuilder interface {
	BuildConstant(b *Builder, value Attribute, t Type) *Value
}

// A JumpBuilder builds a dialect's [Jump].
type JumpBuilder interface {
	BuildJump(b *Builder, target Target)
}

// A Handle is an op as the Go type that its dialect gives it: a struct that
// embeds the *[Operation].
type Handle interface {
	Generic() *Operation
}

// A ValueDef declares an operand or a result.
type ValueDef struct {
	Name     string
	Variadic bool // it stands for any number of values; only the last may
	// Accepts restricts the type, and Wants says to what, as in "a pointer".
	Accepts func(Type) bool
	Wants   string
	// SameAs names an operand whose type it has. A result's is inferred from that.
	SameAs string
}

// An AttrDef declares an attribute.
type AttrDef struct {
	Name     string
	Optional bool
	// Kind is a prototype of the attribute, or nil if it can be of any kind.
	Kind Attribute
}

// A Count bounds how many regions or successors an op has.
type Count struct{ Min, Max int }

// Many is the [Count.Max] that sets no bound.
const Many = 1<<31 - 1

// IsRegistered reports whether a dialect defines the op.
func (d *OpDef) IsRegistered() bool { return d.Handle != nil }

// FindAttr returns the declaration among defs of the attribute with that name.
// A name with a dot in it, such as "my.note", may be on any op: for one that is
// not declared it returns nil and no error.
func FindAttr(defs []AttrDef, name string) (*AttrDef, error) {
	if i := attrRank(defs, name); i < len(defs) {
		return &defs[i], nil
	}
	if strings.Contains(name, ".") {
		return nil, nil
	}
	names := make([]string, len(defs))
	for i, def := range defs {
		names[i] = def.Name
	}
	hint := suggest.Hint(name, slices.Values(names))
	if hint == "" && len(names) > 0 {
		hint = "; expected " + suggest.Choices(names)
	}
	return nil, fmt.Errorf("has no attribute %s%s", name, hint)
}

func (d *OpDef) operandIndex(name string) int {
	for i := range d.Operands {
		if d.Operands[i].Name == name {
			return i
		}
	}
	return -1
}

// valueDefAt returns the declaration that covers value i, or nil.
func valueDefAt(defs []ValueDef, i int) *ValueDef {
	switch last := len(defs) - 1; {
	case i <= last:
		return &defs[i]
	case last >= 0 && defs[last].Variadic:
		return &defs[last]
	default:
		return nil
	}
}

func countOf(defs []ValueDef) Count {
	if n := len(defs); n > 0 && defs[n-1].Variadic {
		return Count{n - 1, Many}
	}
	return Count{len(defs), len(defs)}
}

// InferResultType returns the type that result i of op must have, or nil if
// the op's definition does not say.
func InferResultType(op *Operation, i int) (Type, error) {
	if def := valueDefAt(op.def.Results, i); def != nil && def.SameAs != "" {
		return op.Operand(op.def.operandIndex(def.SameAs)).Type(), nil
	}
	if inferrer, ok := op.Handle().(TypeInferrer); ok {
		return inferrer.InferResultType(i)
	}
	return nil, nil
}
