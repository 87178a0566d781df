package ir

import "iter"

// A Value is a result of an op or an argument of a block.
type Value struct {
	typ      Type
	name     string
	op       *Operation // for a result
	block    *Block     // for an argument
	firstUse *Use
	index    int32
	id       int32
}

// NewPlaceholder returns a value that nothing defines. It stands for one that
// is not built yet, until [Value.ReplaceUses] puts that in its place.
func NewPlaceholder(t Type) *Value { return &Value{typ: t} }

// Type returns the type of v. It is nil for a nil v, and for the result of an
// op that was built from operands that it cannot take.
func (v *Value) Type() Type {
	if v == nil {
		return nil
	}
	return v.typ
}

// SetType changes the type of v.
func (v *Value) SetType(t Type) { v.typ = t }

// Name returns the name without its %, or "" if v has none.
func (v *Value) Name() string { return v.name }

// SetName names v, and returns it. The printer makes names legal and distinct.
func (v *Value) SetName(name string) *Value {
	if v != nil {
		v.name = name
	}
	return v
}

// With sets attributes on the op that gives v, or on v if it is a parameter, and
// returns v. A dialect has a function for each that is optional:
//
//	y := gpu.Exp(b, x).With(gpu.Approx())
func (v *Value) With(attrs ...NamedAttr) *Value {
	for _, attr := range attrs {
		if op := v.Op(); op != nil {
			op.SetAttr(attr.Name, attr.Value)
		} else if v != nil && v.block != nil {
			v.block.SetArgAttr(v.Index(), attr.Name, attr.Value)
		}
	}
	return v
}

// ID implements [Numbered].
func (v *Value) ID() int { return int(v.id) }

// Op returns the op that v is a result of, or nil.
func (v *Value) Op() *Operation {
	if v == nil {
		return nil
	}
	return v.op
}

// Block returns the block that v is defined in.
func (v *Value) Block() *Block {
	if v.op != nil {
		return v.op.block
	}
	return v.block
}

// Index returns which result or argument v is.
func (v *Value) Index() int { return int(v.index) }

// Location returns where v is defined.
func (v *Value) Location() Location {
	switch {
	case v.op != nil:
		return v.op.loc
	case v.block != nil:
		return v.block.argInfo[v.index].loc
	default:
		return Location{}
	}
}

// Constant returns the value of v if a [Constant] op defines it, or nil.
func (v *Value) Constant() Attribute {
	if constant, ok := v.Op().Handle().(Constant); ok {
		return constant.ConstantValue()
	}
	return nil
}

// IsUsed reports whether any op uses v.
func (v *Value) IsUsed() bool { return v.firstUse != nil }

// HasOneUse reports whether v is used exactly once.
func (v *Value) HasOneUse() bool { return v.firstUse != nil && v.firstUse.next == nil }

// Uses yields the uses of v, the latest first. The loop may change the use at hand.
func (v *Value) Uses() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for use := v.firstUse; use != nil; {
			next := use.next
			if !yield(use) {
				return
			}
			use = next
		}
	}
}

// ReplaceUses makes every user of v use replacement instead.
func (v *Value) ReplaceUses(replacement *Value) {
	for v != replacement && v.firstUse != nil {
		v.firstUse.Set(replacement)
	}
}

// A Use is one operand of an op, or one argument that it passes to a successor.
type Use struct {
	value    *Value
	user     *Operation
	next     *Use
	previous **Use // whatever points at this use
}

// Value returns the value that is used.
func (u *Use) Value() *Value { return u.value }

// User returns the op that uses the value.
func (u *Use) User() *Operation { return u.user }

// Index returns which operand of its user u is, or -1 for a value passed to a successor.
func (u *Use) Index() int {
	for i := range u.user.operands {
		if u == &u.user.operands[i] {
			return i
		}
	}
	return -1
}

// Argument returns the argument of a successor that u is passed for, or nil for an operand.
func (u *Use) Argument() *Value {
	for _, successor := range u.user.Successors() {
		for i := range successor.args {
			if u == &successor.args[i] && i < len(successor.block.args) {
				return successor.block.args[i]
			}
		}
	}
	return nil
}

// Set makes u a use of another value.
func (u *Use) Set(v *Value) {
	if u.value != nil {
		*u.previous = u.next
		if u.next != nil {
			u.next.previous = u.previous
		}
	}
	u.value, u.next, u.previous = v, nil, nil
	if v != nil {
		u.next, u.previous = v.firstUse, &v.firstUse
		if u.next != nil {
			u.next.previous = &u.next
		}
		v.firstUse = u
	}
}

func valuesOf(uses []Use) []*Value {
	values := make([]*Value, len(uses))
	for i := range uses {
		values[i] = uses[i].value
	}
	return values
}

func dropUses(uses []Use) {
	for i := range uses {
		uses[i].Set(nil)
	}
}
