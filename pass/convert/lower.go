package convert

import (
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/ir"
)

// A Rule is a pattern with the ops that it is for. [For] makes one.
type Rule struct {
	matches func(ir.Handle) bool
	pattern Pattern
}

// For returns the rule for the ops whose handle is an H. The function is as a [Pattern].
func For[H ir.Handle](lower func(c *Converter, op H) error) Rule {
	return Rule{
		matches: func(handle ir.Handle) bool {
			_, ok := handle.(H)
			return ok
		},
		pattern: func(c *Converter, op *ir.Operation) error { return lower(c, op.Handle().(H)) },
	}
}

// A Lowering is the usual [Conversion]: it removes one dialect, and keeps the others.
type Lowering struct {
	// Dialect is the name of the dialect, none of whose ops may remain.
	Dialect string
	// Rules replace ops, of any dialect. The first that fits is used.
	Rules []Rule
	// Types returns the types that a value of type t becomes: just t, if it stays.
	// If it is nil, all stay.
	Types func(t ir.Type) ([]ir.Type, error)
}

// Lower applies a lowering to the ops inside root.
//
// The ops of other dialects that only pass values on need no rule. Functions,
// calls, branches and structured control flow come to take the new values,
// however many those are, and an op that is [ir.Piecewise] is repeated for each.
func Lower(root *ir.Operation, lowering Lowering) error {
	if err := lowering.retypeAttrs(root); err != nil {
		return err
	}
	return Apply(root, Conversion{Pattern: lowering.pattern, IsLegal: lowering.isLegal, Types: lowering.Types, namesParts: true})
}

func (l Lowering) isLegal(op *ir.Operation) bool { return !strings.HasPrefix(op.Name(), l.Dialect+".") }

func (l Lowering) ruleFor(op *ir.Operation) Pattern {
	handle := op.Handle()
	for _, rule := range l.Rules {
		if rule.matches(handle) {
			return rule.pattern
		}
	}
	return nil
}

func (l Lowering) pattern(op *ir.Operation) Pattern {
	switch pattern := l.ruleFor(op); {
	case pattern != nil:
		return pattern
	case !l.isLegal(op) || !slices.ContainsFunc(append(op.Operands(), op.Results()...), l.changes):
		return nil
	case op.Has(ir.Piecewise):
		return l.repeat
	default:
		return l.retype
	}
}

// changes reports whether the type of v does not simply stay.
func (l Lowering) changes(v *ir.Value) bool {
	if l.Types == nil {
		return false
	}
	types, err := l.Types(v.Type())
	return err != nil || len(types) != 1 || types[0] != v.Type()
}

// retypeAttrs converts the types in the attributes of the ops that are to stay.
func (l Lowering) retypeAttrs(root *ir.Operation) error {
	for op := range root.Walk() {
		for _, attr := range op.Attrs() {
			holder, holdsTypes := attr.Value.(ir.TypeHolder)
			if !holdsTypes || l.Types == nil || !l.isLegal(op) || l.ruleFor(op) != nil {
				continue
			}
			converted, err := holder.MapTypes(l.Types)
			if err != nil {
				return op.Errorf("cannot have its %s converted: %v", attr.Name, err)
			}
			op.SetAttr(attr.Name, converted)
		}
	}
	return nil
}

// retype builds op again on the new values, with the same attributes and regions.
func (l Lowering) retype(c *Converter, op *ir.Operation) error {
	var operands []*ir.Value
	for i, old := range op.Operands() {
		values := c.Values(old)
		if err := checkFits(op, op.Def().Operands, i, old, ir.TypesOf(values)); err != nil {
			return err
		}
		operands = append(operands, values...)
	}
	results, err := l.resultTypes(op)
	if err != nil {
		return err
	}
	for i, types := range results {
		if err := checkFits(op, op.Def().Results, i, op.Result(i), types); err != nil {
			return err
		}
	}
	again := c.Create(op.Def(), operands, slices.Concat(results...), op.Attrs()...)
	again.SetSymbol(op.Symbol())
	again.TakeRegions(op)
	for _, successor := range op.Successors() {
		again.AddSuccessors(c.Target(successor))
	}
	rest := again.Results()
	for i, types := range results {
		c.Replace(op.Result(i), rest[:len(types)]...)
		rest = rest[len(types):]
	}
	return nil
}

func (l Lowering) resultTypes(op *ir.Operation) (results [][]ir.Type, err error) {
	results = make([][]ir.Type, op.NumResults())
	for i := range results {
		if results[i], err = l.Types(op.Result(i).Type()); err != nil {
			return nil, err
		}
	}
	return results, nil
}

// checkFits checks that values of those types can stand where old is value i of defs.
func checkFits(op *ir.Operation, defs []ir.ValueDef, i int, old *ir.Value, types []ir.Type) error {
	if len(defs) > 0 {
		def := defs[min(i, len(defs)-1)]
		refuses := func(t ir.Type) bool { return def.Accepts != nil && !def.Accepts(t) }
		if (def.Variadic || len(types) == 1) && !slices.ContainsFunc(types, refuses) {
			return nil
		}
	} else if len(types) == 1 && types[0] == old.Type() {
		return nil // Nothing is known of an unregistered op, so nothing of it may change.
	}
	return op.Errorf("has no rule, and cannot have %s in the place of %s", types, old.Type())
}

// repeat builds op once for each part of its result. An operand that is not split goes to all.
func (l Lowering) repeat(c *Converter, op *ir.Operation) error {
	results, err := l.resultTypes(op)
	if err != nil {
		return err
	}
	if len(results) != 1 {
		return op.Errorf("is Piecewise, so it needs one result")
	}
	parts := make([]*ir.Value, len(results[0]))
	for part, t := range results[0] {
		operands := op.Operands()
		for i, old := range operands {
			switch values := c.Values(old); len(values) {
			case len(parts):
				operands[i] = values[part]
			case 1:
				operands[i] = values[0]
			default:
				return op.Errorf("has a result of %d parts, but an operand of %d", len(parts), len(values))
			}
		}
		parts[part] = c.Create(op.Def(), operands, []ir.Type{t}, op.Attrs()...).Result(0)
	}
	c.Replace(op.Result(0), parts...)
	return nil
}
