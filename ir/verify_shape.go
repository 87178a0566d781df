package ir

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// verifyShape checks op against its [OpDef], and returns the first difference.
func verifyShape(op *Operation) error {
	def := op.def
	for _, part := range [...]struct {
		noun string
		got  int
		want Count
	}{
		{"operand", len(op.operands), countOf(def.Operands)},
		{"result", len(op.results), countOf(def.Results)},
		{"region", len(op.Regions()), def.Regions},
		{"successor", len(op.Successors()), def.Successors},
	} {
		if part.got < part.want.Min || part.got > part.want.Max {
			return op.Errorf("needs %s, but has %d", part.want.describe(part.noun), part.got)
		}
	}
	switch named := op.Symbol() != ""; {
	case named && !op.Has(Symbol|MayBeNamed):
		return op.Errorf("defines no symbol, so it takes no @name")
	case !named && op.Has(Symbol):
		return op.Errorf("needs a @name")
	}
	if parent := op.Parent(); len(def.Parents) > 0 && parent != nil && !slices.Contains(def.Parents, parent.Name()) {
		return op.Errorf("must stand directly in %s, not in %s", suggest.Choices(def.Parents), parent.Name())
	}
	if err := verifyAttrs(op.attrs, def.Attrs); err != nil {
		return op.Errorf("%v", err)
	}
	for i := range op.operands {
		if err := verifyValueType(op, valueDefAt(def.Operands, i), op.operands[i].value.typ); err != nil {
			return err
		}
	}
	for i := range op.results {
		if err := verifyResult(op, i); err != nil {
			return err
		}
	}
	return nil
}

func (c Count) describe(noun string) string {
	counted := func(n int) string {
		if n == 1 {
			return "1 " + noun
		}
		return fmt.Sprintf("%d %ss", n, noun)
	}
	switch c.Max {
	case c.Min:
		return counted(c.Min)
	case Many:
		return "at least " + counted(c.Min)
	default:
		return fmt.Sprintf("%d to %s", c.Min, counted(c.Max))
	}
}

func verifyValueType(op *Operation, def *ValueDef, t Type) error {
	if def.SameAs != "" {
		if want := op.Operand(op.def.operandIndex(def.SameAs)).Type(); t != want {
			return op.Errorf("needs %s to have the type of %s, %s, but it is %s", def.Name, def.SameAs, want, t)
		}
	}
	if def.Accepts != nil && !def.Accepts(t) {
		return op.Errorf("needs %s to be %s, but it is %s", def.Name, def.Wants, t)
	}
	return nil
}

func verifyResult(op *Operation, i int) error {
	t, def := op.results[i].typ, valueDefAt(op.def.Results, i)
	if def.SameAs == "" {
		inferred, err := InferResultType(op, i)
		switch {
		case err != nil:
			return err
		case t == nil:
			return op.Errorf("needs a type for its result, which it cannot infer; write it after a colon, as in ': i32'")
		case inferred != nil && inferred != t:
			return op.Errorf("gives %s here, but its result is declared as %s", inferred, t)
		}
	}
	if err := VerifyType(t); err != nil {
		return op.Errorf("has a bad result type: %v", err)
	}
	return verifyValueType(op, def, t)
}

// VerifyType checks that t is not nil, and that it holds to its own rules.
func VerifyType(t Type) error {
	if t == nil {
		return errors.New("the type is nil")
	}
	if verifier, ok := t.(Verifier); ok {
		return verifier.Verify()
	}
	return nil
}

// verifyAttrs returns an error that reads on from the name of what has the attributes.
func verifyAttrs(attrs []NamedAttr, defs []AttrDef) error {
	for _, attr := range attrs {
		def, err := FindAttr(defs, attr.Name)
		if err != nil {
			return err
		}
		if def != nil && def.Kind != nil && reflect.TypeOf(attr.Value) != reflect.TypeOf(def.Kind) {
			return fmt.Errorf("needs %s to be of the kind %s, but it is a %s", attr.Name, def.Kind.AttrName(), attr.Value.AttrName())
		}
		if verifier, ok := attr.Value.(Verifier); ok {
			if err := verifier.Verify(); err != nil {
				return fmt.Errorf("has a bad %s: %w", attr.Name, err)
			}
		}
	}
	for i := range defs {
		if !defs[i].Optional && findAttr(attrs, defs[i].Name) == nil {
			return fmt.Errorf("needs the attribute %s", defs[i].Name)
		}
	}
	return nil
}

func verifyArg(block *Block, arg *Value) *diag.Diagnostic {
	if err := VerifyType(arg.typ); err != nil {
		return arg.Location().Errorf("block argument %d has a bad type: %v", arg.index, err)
	}
	holder := block.region.op
	if !holder.def.IsRegistered() {
		return nil
	}
	if err := verifyAttrs(block.ArgAttrs(arg.Index()), block.ArgAttrDefs()); err != nil {
		return arg.Location().Errorf("this argument in %s %v", holder.Name(), err)
	}
	return nil
}
