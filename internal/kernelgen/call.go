package kernelgen

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
)

func (g *generator) call() {
	if g.canNest() {
		g.callWith(g.models(), g.few)
	}
}

// callWith writes a function, whose parameters are the values that it turns out to use, and calls it.
func (g *generator) callWith(models []*value, body func()) {
	results, caller, callee := g.like(models), g.function, &function{}
	g.function = callee
	g.nested(1, true, func() {
		n := len(g.visible)
		body()
		returned := g.use(g.operands(results)...)
		g.observeSince(n)
		g.line("gpu.return (%s)", returned)
	})
	g.function = caller
	name := g.name("@" + g.prefix + "function")
	fmt.Fprintf(&g.symbols, "gpu.func %s%s {\n^entry(%s):\n%s}\n", name,
		attributes(fmt.Sprintf("type = (%s) -> (%s)", list(callee.params, typeOf), list(results, typeOf)), g.maybe(35, "no_inline")),
		list(callee.params, func(v *value) string { return declaration(v) + attributes(g.promises(v, callee.params)...) }), &callee.body)
	for range 1 + g.small(2) {
		results = g.like(results)
		g.head(results, gpu.DefCall, callee.params, "callee = "+name)
		g.visible = append(g.visible, results...)
	}
}

// promises returns some attributes that hold for a function's parameter.
func (g *generator) promises(param *value, all []*value) (attrs []string) {
	if param.size == 0 {
		return nil
	}
	// A pointer with no window is on its way to one.
	mayAlias := func(other *value) bool {
		_, isPointer := other.t.(gpu.PtrType)
		return isPointer && other != param && other != g.results && (other.size == 0 || other.objects&param.objects != 0)
	}
	if !slices.ContainsFunc(all, mayAlias) {
		attrs = append(attrs, g.maybe(60, "restrict"))
	}
	if !param.writable {
		attrs = append(attrs, g.maybe(50, "readonly"))
	}
	return append(attrs, g.maybe(50, fmt.Sprint("align = ", param.align)))
}
