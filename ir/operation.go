package ir

import (
	"errors"
	"iter"

	"github.com/gpuopt/gpuopt/diag"
)

// An Operation (op for short) is one node of the IR: an instruction, a function
// or a whole module. Its [OpDef] says which.
type Operation struct {
	recyclable //nolint:unused // Package reuse calls its unexported method.

	def            *OpDef
	block          *Block
	previous, next *Operation
	scope          *scope
	operands       []Use
	results        []Value
	attrs          []NamedAttr // normalized, and never changed in place
	rare           *rareParts
	loc            Location
	id             int32
}

// rareParts is what most ops lack, kept aside so that they stay small.
type rareParts struct {
	symbol     string
	successors []Successor
	regions    []*Region
}

func (op *Operation) needRareParts() *rareParts {
	switch {
	case op.rare != nil:
	case op.Has(Isolated): // It may be changed in parallel with the others of its scope.
		op.rare = &rareParts{}
	default:
		op.rare = op.scope.rare.New()
	}
	return op.rare
}

// Def returns the definition of op.
func (op *Operation) Def() *OpDef { return op.def }

// Name returns the name of op, such as "gpu.add".
func (op *Operation) Name() string { return op.def.Name }

// Has reports whether op has any of the traits.
func (op *Operation) Has(traits Traits) bool { return op.def.Traits&traits != 0 }

// Handle returns op as the Go type that its dialect gives it, which has its
// accessors and implements its interfaces. It is nil for a nil or an
// unregistered op, so that a type assertion on it simply fails:
//
//	if load, ok := value.Op().Handle().(gpu.LoadOp); ok { ... }
func (op *Operation) Handle() Handle {
	if op == nil || op.def.Handle == nil {
		return nil
	}
	return op.def.Handle(op)
}

// Generic returns op. A handle inherits it, and so implements [Handle].
func (op *Operation) Generic() *Operation { return op }

// ID implements [Numbered].
func (op *Operation) ID() int { return int(op.id) }

// Location returns where op came from.
func (op *Operation) Location() Location { return op.loc }

// SetLocation records where op came from.
func (op *Operation) SetLocation(loc Location) { op.loc = loc }

// Errorf returns an error at op. The message follows the op's name, as in
// "gpu.if needs an else region". Types and attributes print as in IR.
func (op *Operation) Errorf(format string, args ...any) *diag.Diagnostic {
	return op.loc.Errorf("%s %s", op.Name(), sprintf(format, args...))
}

// Blame returns the diagnostics in err. A plain error becomes one at op.
func (op *Operation) Blame(err error) diag.List {
	if _, ok := errors.AsType[*diag.Diagnostic](err); ok || err == nil {
		return diag.ListOf(err)
	}
	return diag.List{op.loc.Errorf("%s: %v", op.Name(), err)}
}

// Symbol returns the name that op defines, without its @, or "".
func (op *Operation) Symbol() string {
	if op.rare == nil {
		return ""
	}
	return op.rare.symbol
}

// SetSymbol sets the name that op defines.
func (op *Operation) SetSymbol(name string) { op.needRareParts().symbol = name }

// NumOperands returns how many operands op has, not counting what it passes to successors.
func (op *Operation) NumOperands() int { return len(op.operands) }

// Operand returns operand i, or nil if there is none.
func (op *Operation) Operand(i int) *Value {
	if uint(i) >= uint(len(op.operands)) {
		return nil
	}
	return op.operands[i].value
}

// Operands returns the operands in a new slice.
func (op *Operation) Operands() []*Value { return valuesOf(op.operands) }

// OperandsFrom returns operand i and those after it, in a new slice.
func (op *Operation) OperandsFrom(i int) []*Value {
	return valuesOf(op.operands[min(i, len(op.operands)):])
}

// SetOperand changes operand i.
func (op *Operation) SetOperand(i int, v *Value) { op.operands[i].Set(v) }

// SetOperands replaces all the operands.
func (op *Operation) SetOperands(values ...*Value) { op.operands = op.reuse(op.operands, values) }

// reuse drops the old uses, and returns uses of values by op.
func (op *Operation) reuse(old []Use, values []*Value) []Use {
	dropUses(old)
	if len(values) > cap(old) {
		old = op.scope.uses.Take(len(values))
	}
	uses := old[:len(values)]
	for i, v := range values {
		uses[i].user = op
		uses[i].Set(v)
	}
	return uses
}

// Uses yields the operands of op, then what it passes to its successors.
func (op *Operation) Uses() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for i := range op.operands {
			if !yield(&op.operands[i]) {
				return
			}
		}
		for _, successor := range op.Successors() {
			for i := range successor.args {
				if !yield(&successor.args[i]) {
					return
				}
			}
		}
	}
}

// NumResults returns how many results op has.
func (op *Operation) NumResults() int { return len(op.results) }

// Result returns result i, or nil if there is none.
func (op *Operation) Result(i int) *Value {
	if uint(i) >= uint(len(op.results)) {
		return nil
	}
	return &op.results[i]
}

// Results returns the results in a new slice.
func (op *Operation) Results() []*Value { return op.ResultsFrom(0) }

// ResultsFrom returns result i and those after it, in a new slice.
func (op *Operation) ResultsFrom(i int) []*Value {
	values := make([]*Value, max(len(op.results)-i, 0))
	for j := range values {
		values[j] = &op.results[i+j]
	}
	return values
}

// IsUsed reports whether any result of op is used.
func (op *Operation) IsUsed() bool {
	for i := range op.results {
		if op.results[i].IsUsed() {
			return true
		}
	}
	return false
}

// Attr returns the attribute with that name, or nil.
func (op *Operation) Attr(name string) Attribute { return findAttr(op.attrs, name) }

// Attrs returns the attributes in the order that they print. Do not change the slice.
func (op *Operation) Attrs() []NamedAttr { return op.attrs }

// SetAttr sets an attribute, or removes it if value is nil.
func (op *Operation) SetAttr(name string, value Attribute) {
	op.attrs = withAttr(op.attrs, op.def.Attrs, name, value)
}

// SetAttrs replaces all the attributes. Their names must differ; nil values are left out.
func (op *Operation) SetAttrs(attrs ...NamedAttr) {
	count := 0
	for _, attr := range attrs {
		if attr.Value != nil {
			count++
		}
	}
	var own []NamedAttr
	if !op.Has(Isolated) { // Isolated ops are changed in parallel, so they share no slab.
		own = op.scope.attrs.Take(count)[:0]
	}
	for _, attr := range attrs {
		if attr.Value != nil {
			own = append(own, attr)
		}
	}
	op.attrs = normalize(own, op.def.Attrs)
}

// AttrOf returns the attribute with that name, if op has one of type A.
func AttrOf[A Attribute](op *Operation, name string) (A, bool) {
	attr, ok := op.Attr(name).(A)
	return attr, ok
}

// Regions returns the regions of op. Do not change the slice.
func (op *Operation) Regions() []*Region {
	if op.rare == nil {
		return nil
	}
	return op.rare.regions
}

// Region returns region i, or nil if there is none.
func (op *Operation) Region(i int) *Region {
	if regions := op.Regions(); uint(i) < uint(len(regions)) {
		return regions[i]
	}
	return nil
}

// AddRegion gives op one more region, with no blocks yet.
func (op *Operation) AddRegion() *Region {
	region := &Region{op: op, scope: op.innerScope()}
	op.needRareParts().regions = append(op.Regions(), region)
	return region
}

// innerScope returns the scope for a new region of op.
func (op *Operation) innerScope() *scope {
	switch {
	case !op.Has(Isolated):
		return op.scope
	case op.Region(0) != nil:
		return op.Region(0).scope
	default:
		return &scope{}
	}
}

// TakeRegions moves all the regions of from to op.
func (op *Operation) TakeRegions(from *Operation) {
	keepScope := op.Has(Isolated) && from.Has(Isolated) && op.Region(0) == nil
	for _, region := range from.Regions() {
		if inner := op.innerScope(); !keepScope && region.scope != inner {
			inner.adoptRegion(region)
		}
		region.op = op
		op.needRareParts().regions = append(op.Regions(), region)
	}
	from.needRareParts().regions = nil
}

// Block returns the block that holds op, or nil.
func (op *Operation) Block() *Block { return op.block }

// Parent returns the op that holds op, or nil.
func (op *Operation) Parent() *Operation {
	if op.block == nil || op.block.region == nil {
		return nil
	}
	return op.block.region.op
}

// Enclosing returns the nearest op around op that has any of the traits, or nil.
func (op *Operation) Enclosing(traits Traits) *Operation {
	parent := op.Parent()
	for parent != nil && !parent.Has(traits) {
		parent = parent.Parent()
	}
	return parent
}

// Next returns the op after op in its block, or nil.
func (op *Operation) Next() *Operation { return op.next }

// Previous returns the op before op in its block, or nil.
func (op *Operation) Previous() *Operation { return op.previous }

// MoveBefore moves op to just before another op.
func (op *Operation) MoveBefore(other *Operation) {
	if op != other {
		op.Detach()
		other.block.insert(op, other)
	}
}

// MoveToEnd moves op to the end of a block.
func (op *Operation) MoveToEnd(block *Block) {
	op.Detach()
	block.insert(op, nil)
}

// Erase removes op, with all that it holds. Its results must be unused by the
// time that the IR is next verified.
func (op *Operation) Erase() {
	if op.rare == nil {
		dropUses(op.operands)
	} else {
		for inner := range op.Walk() {
			for use := range inner.Uses() {
				use.Set(nil)
			}
		}
	}
	op.Detach()
}

// Detach takes op out of its block, and leaves it whole.
func (op *Operation) Detach() {
	block := op.block
	if block == nil {
		return
	}
	*block.linkAfter(op.previous) = op.next
	*block.linkBefore(op.next) = op.previous
	op.block, op.previous, op.next = nil, nil, nil
}
