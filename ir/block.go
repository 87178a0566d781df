package ir

import (
	"iter"
	"slices"
)

// A Block is a list of ops that run in order. Its arguments stand where other
// IRs have phi nodes; those of a region's entry block are its parameters.
type Block struct {
	region         *Region
	previous, next *Block
	first, last    *Operation
	scope          *scope
	args           []*Value
	argInfo        []argInfo
	name           string
	loc            Location
	id             int32
	number         int32 // differs from that of every other block of the region
}

// argInfo is what only a block argument has, kept out of [Value] for size.
type argInfo struct {
	attrs []NamedAttr
	loc   Location
}

// Name returns the name without its ^, or "" if b has none.
func (b *Block) Name() string { return b.name }

// SetName names b, and returns it. The printer makes names legal and distinct.
func (b *Block) SetName(name string) *Block {
	b.name = name
	return b
}

// ID implements [Numbered].
func (b *Block) ID() int { return int(b.id) }

// Location returns where b came from: its label, or else the op that holds it.
func (b *Block) Location() Location {
	if b.loc == (Location{}) && b.region != nil {
		return b.region.op.loc
	}
	return b.loc
}

// SetLocation records where b came from.
func (b *Block) SetLocation(loc Location) { b.loc = loc }

// Region returns the region that holds b, or nil once b is erased.
func (b *Block) Region() *Region { return b.region }

// Next returns the block after b in its region, or nil.
func (b *Block) Next() *Block { return b.next }

// IsEntry reports whether b is the first block of its region.
func (b *Block) IsEntry() bool { return b.region != nil && b.region.first == b }

// Args returns the arguments of b. Do not change the slice.
func (b *Block) Args() []*Value { return b.args }

// AddArg gives b one more argument.
func (b *Block) AddArg(t Type) *Value {
	arg := b.scope.values.New()
	*arg = Value{typ: t, block: b, index: int32(len(b.args))}
	b.scope.numberValue(arg)
	b.args, b.argInfo = b.scope.args.Append(b.args, arg), b.scope.argInfo.Append(b.argInfo, argInfo{loc: b.Location()})
	return arg
}

// RemoveArgs removes the arguments for which remove is true. It leaves the
// branches to b as they are.
func (b *Block) RemoveArgs(remove func(arg *Value) bool) {
	var args []*Value
	var info []argInfo
	for i, arg := range b.args {
		if remove(arg) {
			arg.block = nil
			continue
		}
		arg.index = int32(len(args))
		args, info = b.scope.args.Append(args, arg), b.scope.argInfo.Append(info, b.argInfo[i])
	}
	b.args, b.argInfo = args, info
}

// ArgAttrDefs returns the attributes that the op around b declares for b's
// arguments. Only parameters, the arguments of an entry block, have any.
func (b *Block) ArgAttrDefs() []AttrDef {
	if !b.IsEntry() {
		return nil
	}
	return b.region.op.def.ParamAttrs
}

// ArgAttrs returns the attributes of argument i. Do not change the slice.
func (b *Block) ArgAttrs(i int) []NamedAttr { return b.argInfo[i].attrs }

// ArgAttr returns the attribute of argument i with that name, or nil.
func (b *Block) ArgAttr(i int, name string) Attribute { return findAttr(b.argInfo[i].attrs, name) }

// SetArgAttr sets an attribute of argument i, or removes it if value is nil.
func (b *Block) SetArgAttr(i int, name string, value Attribute) {
	b.argInfo[i].attrs = withAttr(b.argInfo[i].attrs, b.ArgAttrDefs(), name, value)
}

// SetArgAttrs replaces the attributes of argument i. Their names must differ.
func (b *Block) SetArgAttrs(i int, attrs ...NamedAttr) {
	b.argInfo[i].attrs = normalize(slices.Clone(attrs), b.ArgAttrDefs())
}

// SetArgLocation records where argument i came from.
func (b *Block) SetArgLocation(i int, loc Location) { b.argInfo[i].loc = loc }

// First returns the first op, or nil if b is empty.
func (b *Block) First() *Operation { return b.first }

// Last returns the last op, or nil if b is empty. In verified IR it is the
// terminator, unless the op around b has [NoTerminator].
func (b *Block) Last() *Operation { return b.last }

// Successors returns the successors of the last op.
func (b *Block) Successors() []Successor { return b.last.Successors() }

// Ops yields the ops in order. The loop may erase or move the op at hand.
func (b *Block) Ops() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for op := b.first; op != nil; {
			next := op.next
			if !yield(op) {
				return
			}
			op = next
		}
	}
}

// Backward yields the ops last to first. The loop may erase or move the op at hand.
func (b *Block) Backward() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for op := b.last; op != nil; {
			previous := op.previous
			if !yield(op) {
				return
			}
			op = previous
		}
	}
}

// SplitAfter moves the ops after op into a new block, which follows b. The cost
// is that of the ops moved, so split a block from its end towards its start.
func (b *Block) SplitAfter(op *Operation) *Block {
	rest := b.region.AddBlockAfter(b)
	for op.next != nil {
		op.next.MoveToEnd(rest)
	}
	return rest
}

// MoveAfter moves b to just after another block, in any region.
func (b *Block) MoveAfter(other *Block) {
	if b != other {
		b.unlink()
		other.region.insert(b, other)
	}
}

// Erase removes b and its ops.
func (b *Block) Erase() {
	for op := range b.Backward() {
		op.Erase()
	}
	b.unlink()
}

func (b *Block) unlink() {
	region := b.region
	if region == nil {
		return
	}
	*region.linkAfter(b.previous) = b.next
	*region.linkBefore(b.next) = b.previous
	b.region, b.previous, b.next = nil, nil, nil
}

// insert puts an op that is in no block before another, or at the end if that is nil.
func (b *Block) insert(op, before *Operation) {
	if op.scope != b.scope {
		b.scope.adoptOp(op)
	}
	op.block, op.previous, op.next = b, *b.linkBefore(before), before
	*b.linkAfter(op.previous) = op
	*b.linkBefore(before) = op
}

// linkAfter returns the link to what follows op. A nil op is the block's start.
func (b *Block) linkAfter(op *Operation) **Operation {
	if op == nil {
		return &b.first
	}
	return &op.next
}

// linkBefore returns the link to what precedes op. A nil op is the block's end.
func (b *Block) linkBefore(op *Operation) **Operation {
	if op == nil {
		return &b.last
	}
	return &op.previous
}
