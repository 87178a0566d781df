package ir

// A scope numbers and allocates everything inside one isolated op, leaving out
// what is inside the isolated ops within. Numbers are never reused, so a side
// table stays right while the IR changes.
type scope struct {
	numValues, numOps, numBlocks int32

	ops    slab[Operation]
	values slab[Value]
	uses   slab[Use]
	attrs  slab[NamedAttr]
}

// The bounds on a slab's length. Slabs grow with use, so that a module of many
// small functions wastes little.
const (
	minSlab = 8
	maxSlab = 128
)

type slab[T any] struct {
	free  []T
	taken int
}

func (s *slab[T]) take(n int) []T {
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.free = make([]T, max(n, min(max(s.taken/2, minSlab), maxSlab)))
	}
	elements := s.free[:n:n]
	s.free, s.taken = s.free[n:], s.taken+n
	return elements
}

func (s *scope) numberValue(v *Value) {
	v.id = s.numValues
	s.numValues++
}

// adoptOp renumbers an op that comes from another scope.
func (s *scope) adoptOp(op *Operation) {
	op.scope, op.id = s, s.numOps
	s.numOps++
	for i := range op.results {
		s.numberValue(&op.results[i])
	}
	if !op.Has(Isolated) {
		for _, region := range op.Regions() {
			s.adoptRegion(region)
		}
	}
}

func (s *scope) adoptRegion(region *Region) {
	region.scope = s
	for block := range region.Blocks() {
		s.adoptBlock(block)
	}
}

func (s *scope) adoptBlock(block *Block) {
	block.scope, block.id = s, s.numBlocks
	s.numBlocks++
	for _, arg := range block.args {
		s.numberValue(arg)
	}
	for op := range block.Ops() {
		s.adoptOp(op)
	}
}
