package ir

import "github.com/gpuopt/gpuopt/internal/reuse"

// A scope numbers and allocates everything inside one isolated op, leaving out
// what is inside the isolated ops within. Numbers are never reused, so a side
// table stays right while the IR changes.
type scope struct {
	numValues, numOps, numBlocks int32

	ops        reuse.Slab[Operation]
	values     reuse.Slab[Value]
	uses       reuse.Slab[Use]
	attrs      reuse.Slab[NamedAttr]
	rare       reuse.Slab[rareParts]
	successors reuse.Slab[Successor]
	blocks     reuse.Slab[Block]
	args       reuse.Slab[*Value]
	argInfo    reuse.Slab[argInfo]
}

// recyclable lets [reuse.Recycle] take a module. The alias keeps the embedded field unexported.
type recyclable = reuse.Recyclable[moduleRecycler] //nolint:unused // See Operation.

type moduleRecycler struct{} //nolint:unused // See Operation.

// Recycle gives the memory of a module to IR that is built later. No part or
// clone of the module may be used again.
func (moduleRecycler) Recycle(module any) { //nolint:unused // See Operation.
	var scopes []*scope
	for op := range module.(*Operation).Scopes() {
		if op.Has(Isolated) && op.Region(0) != nil {
			scopes = append(scopes, op.Region(0).scope)
		}
	}
	for _, s := range scopes {
		for _, slab := range [...]interface{ Recycle() }{&s.ops, &s.values, &s.uses, &s.attrs, &s.rare, &s.successors, &s.blocks, &s.args, &s.argInfo} {
			slab.Recycle()
		}
	}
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
