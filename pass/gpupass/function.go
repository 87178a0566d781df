package gpupass

import (
	"iter"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
)

// functions yields each kernel and each function with a body that is root or lies in it.
func functions(root *ir.Operation) iter.Seq[*ir.Operation] {
	return func(yield func(*ir.Operation) bool) { yieldFunctions(root, yield) }
}

func yieldFunctions(op *ir.Operation, yield func(*ir.Operation) bool) bool {
	if def := op.Def(); def == gpu.DefKernel || def == gpu.DefFunc {
		return op.Region(0) == nil || yield(op)
	}
	if op.Has(ir.SymbolTable) {
		for child := range op.Children() {
			if !yieldFunctions(child, yield) {
				return false
			}
		}
	}
	return true
}

// A function is a flattened kernel or function that a pass is at work on.
type function struct {
	ir.Rewriter
	op        *ir.Operation
	body      *ir.Region
	dominance *ir.Dominance
}

// flatness says whether every function is known to be flat, which saves each pass a walk.
var flatness = &pass.Analysis[*bool]{Compute: func(*pass.Context, *ir.Operation) *bool { return new(bool) }}

// flatPass makes a pass that flattens each function and then calls run, which
// must keep the blocks and the edges between them, and tell the rewriter of changes in place.
func flatPass(name, summary string, run func(f *function)) pass.Pass {
	return pass.Pass{Name: name, Summary: summary, Run: func(c *pass.Context, root *ir.Operation) error {
		dominance, knownFlat, wasFlat, changed := pass.Dominance.Of(c, root), flatness.Of(c, root), true, false
		rewriter := ir.NewRewriter(func(*ir.Operation) { changed = true })
		for op := range functions(root) {
			if err := c.Err(); err != nil {
				return err
			}
			if !*knownFlat && flatten(op) {
				dominance, wasFlat = &ir.Dominance{}, false
			}
			run(&function{Rewriter: *rewriter, op: op, body: op.Region(0), dominance: dominance})
		}
		*knownFlat = true
		flatness.Preserve(c)
		if wasFlat && !changed {
			c.Unchanged()
		} else if wasFlat {
			pass.Dominance.Preserve(c)
		}
		return nil
	}}
}

func (f *function) cfg() *ir.CFG { return f.dominance.CFG(f.body) }

// has reports whether match is true of any op of the body.
func (f *function) has(match func(*ir.Operation) bool) bool {
	for op := range f.op.Children() {
		if match(op) {
			return true
		}
	}
	return false
}

// b returns the builder, for the gpu dialect's functions.
func (f *function) b() *ir.Builder { return &f.Builder }

// cast builds a cast, unless v has that type already or is a constant integer.
func (f *function) cast(v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	if to, _ := t.(builtin.ScalarType); to.IsInteger() {
		if n, ok := integerConstant(v); ok {
			return gpu.Int(f.b(), to, n)
		}
	}
	return gpu.Cast(f.b(), v, t)
}

// afterDefinition runs build with the builder at the first place where v can be used.
func (f *function) afterDefinition(v *ir.Value, build func()) {
	saved := f.Builder
	if v.Op() != nil {
		f.After(v.Op())
	} else {
		f.Before(v.Block().First())
	}
	build()
	f.Builder = saved
}

// retype gives v another type. Its users get what convert makes of it, which has the old one.
func (f *function) retype(v *ir.Value, t ir.Type, convert func() *ir.Value) {
	users := ir.NewPlaceholder(v.Type())
	v.ReplaceUses(users)
	v.SetType(t)
	f.afterDefinition(v, func() { users.ReplaceUses(convert()) })
}

// defOf returns the kind of op that gives v, or nil for a block's argument.
func defOf(v *ir.Value) *ir.OpDef {
	if op := v.Op(); op != nil {
		return op.Def()
	}
	return nil
}

// integerType returns the type of v if it is one integer.
func integerType(v *ir.Value) (builtin.ScalarType, bool) {
	t, _ := v.Type().(builtin.ScalarType)
	return t, t.IsInteger()
}

// integerConstant returns the value of a constant integer. A u64 is read as an i64.
func integerConstant(v *ir.Value) (n int64, ok bool) {
	if defOf(v) != gpu.DefConstant {
		return 0, false
	}
	scalar, _ := v.Constant().(builtin.Scalar)
	return scalar.Int(), scalar.Type().IsInteger()
}
