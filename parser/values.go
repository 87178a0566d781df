package parser

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gpuopt/gpuopt/internal/suggest"
	"github.com/gpuopt/gpuopt/ir"
)

// A valueScope holds the names inside one isolated op. A name is visible from
// its definition to the end of its region. It may also be used before that,
// because blocks need not be written in the order that they run.
type valueScope struct {
	outer   *valueScope
	byName  map[string]*ir.Value
	names   []string // in the order defined
	forward map[string]forwardUse
	untyped []*ir.Operation // ops whose results wait for the type of a forward use
}

type forwardUse struct {
	placeholder *ir.Value
	at          name
}

func (s *valueScope) forget(first int) {
	for _, text := range s.names[first:] {
		delete(s.byName, text)
	}
	s.names = s.names[:first]
}

func (b *builder) useValue(use name) *ir.Value {
	s := b.values
	if value := s.byName[use.text]; value != nil {
		return value
	}
	if _, seen := s.forward[use.text]; !seen {
		if s.forward == nil {
			s.forward = map[string]forwardUse{}
		}
		s.forward[use.text] = forwardUse{ir.NewPlaceholder(nil), use}
	}
	return s.forward[use.text].placeholder
}

// declareType checks the type that a signature gives an operand.
func (b *builder) declareType(value *ir.Value, use name, t ir.Type) {
	switch {
	case value.Type() == nil:
		value.SetType(t)
	case t != nil && value.Type() != t:
		b.errorf(use.offset, "%%%s has the type %s, but the signature says %s", use.text, value.Type(), t)
	}
}

func (b *builder) defineValue(def name, value *ir.Value) {
	s := b.values
	if first := s.byName[def.text]; first != nil {
		b.report(b.errorAt(def.offset, "%%%s is defined twice", def.text).WithNote(first.Location().Errorf("it is first defined here")))
		return
	}
	s.byName[def.text], s.names = value.SetName(def.text), append(s.names, def.text)
	if use, found := s.forward[def.text]; found {
		delete(s.forward, def.text)
		b.declareType(value, use.at, use.placeholder.Type())
		use.placeholder.ReplaceUses(value)
	}
}

func (b *builder) beginValueScope() {
	if len(b.scopes) == 0 {
		b.scopes = append(b.scopes, &valueScope{byName: map[string]*ir.Value{}})
	}
	s := b.scopes[len(b.scopes)-1]
	*s = valueScope{outer: b.values, byName: s.byName, names: s.names[:0]}
	b.values, b.scopes = s, b.scopes[:len(b.scopes)-1]
}

// maxReusedNames bounds a scope that is used again. Clearing a map costs as much as it has ever held.
const maxReusedNames = 512

func (b *builder) endValueScope(op *ir.Operation) {
	s := b.values
	if len(s.forward) > 0 {
		b.reportUndefined(op)
	}
	// An op that gets its types may let its users get theirs.
	for queue := s.untyped; len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; lacksTypes(next) && operandsHaveTypes(next) && inferTypesNow(next) {
			for _, result := range next.Results() {
				for use := range result.Uses() {
					queue = append(queue, use.User())
				}
			}
		}
	}
	if i := slices.IndexFunc(s.untyped, lacksTypes); i >= 0 && b.untyped == nil {
		b.untyped = s.untyped[i]
	}
	if b.values = s.outer; cap(s.names) <= maxReusedNames {
		clear(s.byName)
		b.scopes = append(b.scopes, s)
	}
}

func (b *builder) reportUndefined(op *ir.Operation) {
	elsewhere := map[string]*ir.Value{}
	note := func(values []*ir.Value) {
		for _, value := range values {
			elsewhere[value.Name()] = value
		}
	}
	for inner := range op.Walk() {
		note(inner.Results())
		for _, region := range inner.Regions() {
			for block := range region.Blocks() {
				note(block.Args())
			}
		}
	}
	for s := b.values.outer; s != nil; s = s.outer {
		maps.Copy(elsewhere, s.byName)
	}
	byOffset := func(a, b forwardUse) int { return cmp.Compare(a.at.offset, b.at.offset) }
	for _, use := range slices.SortedFunc(maps.Values(b.values.forward), byOffset) {
		if value := elsewhere[use.at.text]; value != nil {
			b.report(b.errorAt(use.at.offset, "%%%s is not visible here", use.at.text).
				WithNote(value.Location().Errorf("it is defined in another region, here")))
		} else {
			b.errorf(use.at.offset, "%%%s is not defined%s", use.at.text, suggest.HintWith("%", use.at.text, maps.Keys(elsewhere)))
		}
	}
}

// inferTypes gives the results of op their types, now or at the end of the scope.
func (b *builder) inferTypes(op *ir.Operation) {
	if operandsHaveTypes(op) {
		inferTypesNow(op)
	} else {
		b.values.untyped = append(b.values.untyped, op)
	}
}

// inferTypesNow reports whether it could. If not, the verifier will say why.
func inferTypesNow(op *ir.Operation) bool {
	for i := range op.NumResults() {
		t, err := ir.InferResultType(op, i)
		if t == nil || err != nil {
			return false
		}
		op.Result(i).SetType(t)
	}
	return true
}

func lacksTypes(op *ir.Operation) bool { return op.NumResults() > 0 && op.Result(0).Type() == nil }

func operandsHaveTypes(op *ir.Operation) bool {
	for i := range op.NumOperands() {
		if op.Operand(i).Type() == nil {
			return false
		}
	}
	return true
}
