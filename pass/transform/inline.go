package transform

import (
	"cmp"
	"flag"
	"slices"

	"github.com/gpuopt/gpuopt/internal/extensible"
	"github.com/gpuopt/gpuopt/internal/graph"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// InlineOptions say what [Inline] inlines.
type InlineOptions struct {
	_ extensible.Struct

	// MaxOps is the size of the largest function to inline. If it is 0, that is 1000 ops.
	MaxOps int
}

const defaultMaxOps = 1000

// maxInlinedOps is how many ops inlining may add to one module.
const maxInlinedOps = 1 << 20

// Inline returns the pass that replaces calls by the bodies of their callees,
// and erases the private callees that are then unused. Callees go first, and
// one that has grown past the largest size is left a call, which bounds the growth.
// Recursive functions are left calls too, and so is all that remains once a
// module has grown by 2^20 ops.
func Inline(options InlineOptions) pass.Pass {
	maxOps := cmp.Or(options.MaxOps, defaultMaxOps)
	return pass.Pass{
		Name:    "inline",
		Summary: "replace calls by the bodies of their callees",
		Configure: func(flags *flag.FlagSet) pass.Pass {
			limit := flags.Int("max-ops", maxOps, "the size of the largest function to inline")
			configured := Inline(options)
			configured.Run = func(c *pass.Context, root *ir.Operation) error { return inline(c, root, *limit) }
			return configured
		},
		Run: func(c *pass.Context, root *ir.Operation) error { return inline(c, root, maxOps) },
	}
}

func inline(c *pass.Context, root *ir.Operation, maxOps int) error {
	for table := range root.Scopes() {
		if table.Has(ir.SymbolTable) {
			in := inliner{table: table, maxOps: maxOps, ready: map[*ir.Operation]extent{}}
			if err := in.run(c); err != nil {
				return err
			}
		}
	}
	return nil
}

type inliner struct {
	table   *ir.Operation
	maxOps  int
	symbols ir.Symbols
	ready   map[*ir.Operation]extent // the callees to inline
	added   int                      // ops, so far
	rw      ir.Rewriter
}

// An extent is how many ops a function has, and how deep its regions nest.
type extent struct{ size, depth int }

type callSite struct{ call, callee *ir.Operation }

func (in *inliner) run(c *pass.Context) error {
	// Node 0 stands for the world outside, which may call any function.
	functions, nodes := []*ir.Operation{nil}, map[*ir.Operation]int{}
	for op := range in.table.Children() {
		if op.Has(ir.Isolated) {
			nodes[op], functions = len(functions), append(functions, op)
		}
	}
	calls, sites, called := make(graph.Graph, len(functions)), make([][]callSite, len(functions)), map[*ir.Operation]bool{}
	for node := 1; node < len(functions); node++ {
		calls[0], sites[node] = append(calls[0], node), in.callsIn(functions[node])
		for _, site := range sites[node] {
			calls[node], called[site.callee] = append(calls[node], nodes[site.callee]), true
		}
	}
	if len(called) == 0 {
		return nil
	}
	for _, node := range slices.Backward(calls.ReversePostorder()[1:]) {
		if err := c.Err(); err != nil {
			return err
		}
		// From the last call to the first, since splitting a block costs what follows.
		for _, site := range slices.Backward(sites[node]) {
			callee, ready := in.ready[site.callee]
			if ready && in.added <= maxInlinedOps && callee.depth+depthOf(site.call, nil) <= ir.MaxNesting {
				in.added += callee.size
				in.inline(site)
			}
		}
		if called[functions[node]] {
			in.consider(functions[node])
		}
	}
	eraseUnnamed(in.table, func(op *ir.Operation) bool { return called[op] && isPrivate(op) })
	return nil
}

// callsIn returns the calls to functions of the same table, where symbols mean the same.
func (in *inliner) callsIn(function *ir.Operation) []callSite {
	var sites []callSite
	for op := range function.WalkScope() {
		if call, ok := op.Handle().(ir.Call); ok && op.Enclosing(ir.SymbolTable) == in.table {
			if callee := in.symbols.Lookup(op, call.Callee()); callee.Parent() == in.table {
				sites = append(sites, callSite{op, callee})
			}
		}
	}
	return sites
}

// consider makes a function ready to inline, if it is fit to be.
func (in *inliner) consider(function *ir.Operation) {
	if callable, ok := function.Handle().(ir.Callable); !ok || !callable.CanInline() {
		return
	}
	size, depth := 0, 0
	for op := range function.WalkScope() {
		if size++; size > in.maxOps || slices.Contains(op.SymbolRefs(), ir.SymbolRef(function.Symbol())) {
			return
		}
		depth = max(depth, depthOf(op, function)-1)
	}
	in.ready[function] = extent{size, depth}
}

// depthOf returns how many regions lie between op and an op around it.
func depthOf(op, within *ir.Operation) (depth int) {
	for ; op != within && op.Parent() != nil; op = op.Parent() {
		depth++
	}
	return depth
}

func (in *inliner) inline(site callSite) {
	call, body := site.call, site.callee.Region(0)
	straight := body.HasOneBlock() && body.Entry().Last().Has(ir.Returns)
	jumps := call.Def().Jumps
	if !straight && (jumps == nil || call.Parent().Has(ir.SingleBlock)) {
		return
	}
	// The copy is made in a region of the call, so that it is numbered only once.
	copied := call.AddRegion()
	body.CloneInto(copied, &ir.Mapping{})
	if straight {
		in.rw.ReplaceWithBlock(call, copied.Entry(), call.Operands()...)
		return
	}
	entry, rest := copied.Entry(), in.rw.SplitAround(call)
	for i := range entry.Args() {
		entry.SetArgAttrs(i)
	}
	in.rw.MoveBlocks(copied, call.Block(), func(returned []*ir.Value) { jumps.BuildJump(&in.rw.Builder, ir.To(rest, returned...)) })
	in.rw.Before(call)
	jumps.BuildJump(&in.rw.Builder, ir.To(entry, call.Operands()...))
	in.rw.Erase(call)
}
