package ir

import "github.com/gpuopt/gpuopt/internal/caller"

// A Builder creates ops at a place in a block. Each dialect has a function for
// each of its ops that takes one, such as gpu.Add(b, x, y).
//
// Building never fails. An op that cannot take its operands is built all the
// same, and [Verify] reports it, so a whole function needs one error check.
//
// The zero Builder creates ops that are in no block, such as a module.
type Builder struct {
	block   *Block
	before  *Operation // nil for the end of the block
	loc     Location
	created func(*Operation)

	locatesCallers bool
}

// NewBuilder returns a builder that adds ops at the end of block.
func NewBuilder(block *Block) *Builder { return &Builder{block: block} }

// Block returns the block that ops are added to.
func (b *Builder) Block() *Block { return b.block }

// AtEnd makes b add ops at the end of block.
func (b *Builder) AtEnd(block *Block) { b.block, b.before = block, nil }

// AtStart makes b add ops before those that block now holds.
func (b *Builder) AtStart(block *Block) { b.block, b.before = block, block.first }

// Before makes b add ops before op, and gives them its location.
func (b *Builder) Before(op *Operation) { b.block, b.before, b.loc = op.block, op, op.loc }

// After makes b add ops after op, and gives them its location.
func (b *Builder) After(op *Operation) { b.block, b.before, b.loc = op.block, op.next, op.loc }

// In runs build with b at the end of block, then puts b back where it was.
func (b *Builder) In(block *Block, build func()) {
	saved := *b
	b.AtEnd(block)
	build()
	*b = saved
}

// Location returns the location that new ops get.
func (b *Builder) Location() Location {
	if b.locatesCallers && b.loc == (Location{}) {
		return LocationFrom(caller.Position())
	}
	return b.loc
}

// LocateCallers makes b give each op the file and line of the Go code that
// built it, whenever no other location is set.
func (b *Builder) LocateCallers() { b.locatesCallers = true }

// SetLocation sets the location that new ops get.
func (b *Builder) SetLocation(loc Location) { b.loc = loc }

// Create adds an op. A nil result type is inferred, and a nil attribute is left out.
func (b *Builder) Create(def *OpDef, operands []*Value, results []Type, attrs ...NamedAttr) *Operation {
	op := b.allocate(def, results)
	op.operands = op.reuse(nil, operands)
	if len(attrs) > 0 {
		op.SetAttrs(attrs...)
	}
	for i, t := range results {
		if t == nil {
			op.results[i].typ, _ = InferResultType(op, i) // Verify reports a failure.
		}
	}
	return op
}

// allocate adds an op that has only its results.
func (b *Builder) allocate(def *OpDef, results []Type) *Operation {
	var op *Operation
	var s *scope
	if b.block != nil {
		s = b.block.scope
		op = s.ops.New()
	} else {
		s, op = &scope{}, &Operation{}
	}
	op.def, op.loc, op.results = def, b.Location(), s.values.Take(len(results))
	for i, t := range results {
		result := &op.results[i]
		result.typ, result.op, result.index = t, op, int32(i)
	}
	s.adoptOp(op)
	if b.block != nil {
		b.block.insert(op, b.before)
	}
	if b.created != nil {
		b.created(op)
	}
	return op
}
