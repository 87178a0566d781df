package pass

import (
	"maps"
	"slices"

	"github.com/gpuopt/gpuopt/ir"
)

// An Analysis computes a fact about an op. It is known by its address.
type Analysis[T any] struct {
	Compute func(c *Context, op *ir.Operation) T
}

// Dominance is the analysis of dominance in every region of an op.
var Dominance = &Analysis[*ir.Dominance]{
	Compute: func(*Context, *ir.Operation) *ir.Dominance { return &ir.Dominance{} },
}

// An analysisKey is an *[Analysis] of any result type.
type analysisKey interface{ isAnalysis() }

func (*Analysis[T]) isAnalysis() {}

// Of returns the result for op, computing it unless it is cached.
func (a *Analysis[T]) Of(c *Context, op *ir.Operation) T {
	key := cacheKey{a, op}
	if result, cached := c.manager.cache[key].(T); cached {
		return result
	}
	result := a.Compute(c, op)
	c.manager.cache[key] = result
	return result
}

// Preserve says that the results still hold after the running pass.
func (a *Analysis[T]) Preserve(c *Context) { c.preserved = append(c.preserved, a) }

type cacheKey struct {
	analysis analysisKey
	op       *ir.Operation
}

// A cache holds each analysis's result, which is of that analysis's own type.
type cache map[cacheKey]any

func (c cache) keepOnly(preserved []analysisKey) {
	maps.DeleteFunc(c, func(key cacheKey, _ any) bool { return !slices.Contains(preserved, key.analysis) })
}
