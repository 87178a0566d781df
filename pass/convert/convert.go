// Package convert replaces the ops of one dialect by those of another.
//
// A conversion is one walk, in which definitions come before their uses. A
// pattern builds the replacement of an op and says which new values stand for
// its results; one value may become several, or none. The old ops stay whole
// until the walk ends, so a pattern can look at those that define its operands.
// A conversion that fails leaves the IR in no usable state.
//
// [Lower] is the short way to remove one dialect, and [Apply] the general one.
package convert

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass/rewrite"
)

// A Pattern builds what replaces op, with the converter placed before it, and
// calls [Converter.Replace] for each result. Op is then erased.
type Pattern func(c *Converter, op *ir.Operation) error

// A Conversion says what is to be replaced, and how.
type Conversion struct {
	// Pattern returns the pattern for op, or nil to keep op.
	Pattern func(op *ir.Operation) Pattern
	// IsLegal reports whether op may remain. Keeping any other is an error.
	IsLegal func(op *ir.Operation) bool
	// Types returns the types that a block argument of type t becomes. If it is
	// nil, arguments stay as they are.
	Types func(t ir.Type) ([]ir.Type, error)
	// Params, if not nil, is called first, with the converter at the start of the
	// root's entry block. It calls [Converter.Replace] for each argument, and the
	// block then loses them.
	Params func(c *Converter, entry *ir.Block) error

	namesParts bool // the parts of %z are named %z_0, %z_1 and so on
}

// A Converter is a builder that knows which values stand for which. It, and the
// slices that it gives, can be used only until [Apply] returns.
type Converter struct {
	ir.Builder

	conversion   *Conversion
	replacements ir.Table[*ir.Value, replacement]
	pool         []*ir.Value
	oldOps       []*ir.Operation
	oldBlocks    []*ir.Block
	firstOld     *ir.Operation // what follows the ops that Params built
}

// A replacement is a span of the pool.
type replacement struct {
	start, end int32
	made       bool
}

// Apply converts the ops inside root, and then checks that all are legal.
func Apply(root *ir.Operation, conversion Conversion) error {
	for scope := range root.Scopes() {
		c := spareConverters.Get()
		c.conversion = &conversion
		if err := c.scope(scope); err != nil {
			return err
		}
		conversion.Params = nil
		c.recycle()
	}
	return Check(root, conversion.IsLegal)
}

var spareConverters reuse.Pool[Converter]

func (c *Converter) recycle() {
	c.replacements.Clear()
	*c = Converter{replacements: c.replacements, pool: reuse.Emptied(c.pool), oldOps: reuse.Emptied(c.oldOps)}
	spareConverters.Put(c)
}

// Check returns an error that names each op inside root that is not legal.
func Check(root *ir.Operation, isLegal func(*ir.Operation) bool) error {
	var errs diag.List
	for op := range root.Walk() {
		if op != root && !isLegal(op) {
			errs = append(errs, LeftOver(op))
		}
	}
	return errs.Err()
}

// LeftOver returns the error for an op that is not legal.
func LeftOver(op *ir.Operation) *diag.Diagnostic {
	return op.Errorf("is left over: it is not legal here, and nothing lowers it")
}

// Replace records the values that stand for old.
func (c *Converter) Replace(old *ir.Value, values ...*ir.Value) {
	if len(values) == 1 && values[0].Name() == "" {
		values[0].SetName(old.Name())
	} else if c.conversion.namesParts && old.Name() != "" {
		for i, part := range values {
			part.SetName(cmp.Or(part.Name(), old.Name()+"_"+strconv.Itoa(i)))
		}
	}
	start := len(c.pool)
	c.pool = append(c.pool, values...)
	c.replacements.Set(old, replacement{int32(start), int32(len(c.pool)), true})
}

// Values returns the values that stand for v: v itself, unless it was replaced.
// Do not change the slice.
func (c *Converter) Values(v *ir.Value) []*ir.Value {
	if r := c.replacements.Get(v); r.made {
		return c.pool[r.start:r.end:r.end]
	}
	return []*ir.Value{v}
}

// Value returns the first of [Converter.Values].
func (c *Converter) Value(v *ir.Value) *ir.Value { return c.Values(v)[0] }

// Target returns the converted form of a successor.
func (c *Converter) Target(successor ir.Successor) ir.Target {
	target := ir.To(successor.Block())
	for i := range successor.NumArgs() {
		target.Args = append(target.Args, c.Values(successor.Arg(i))...)
	}
	return target
}

func (c *Converter) isReplaced(v *ir.Value) bool { return c.replacements.Get(v).made }

func (c *Converter) scope(root *ir.Operation) error {
	if entry := root.Region(0).Entry(); entry != nil && c.conversion.Params != nil {
		first := entry.First()
		c.AtStart(entry)
		if err := c.conversion.Params(c, entry); err != nil {
			return err
		}
		c.oldBlocks = append(c.oldBlocks, entry)
		c.firstOld = first
	}
	for _, region := range root.Regions() {
		if err := c.region(region); err != nil {
			return err
		}
	}
	for _, op := range slices.Backward(c.oldOps) {
		op.Erase()
	}
	for _, block := range c.oldBlocks {
		block.RemoveArgs(c.isReplaced)
	}
	return nil
}

func (c *Converter) region(region *ir.Region) error {
	cfg := ir.NewCFG(region)
	if cfg.HasUnreachable() {
		rewrite.EraseUnreachable(&ir.Rewriter{}, region)
	}
	blocks := cfg.ReversePostorder()
	for _, block := range blocks {
		if err := c.args(block); err != nil {
			return err
		}
	}
	for _, block := range blocks {
		op := block.First()
		if c.firstOld != nil && c.firstOld.Block() == block {
			op = c.firstOld
		}
		for op != nil {
			next := op.Next()
			if err := c.op(op); err != nil {
				return err
			}
			op = next
		}
	}
	return nil
}

// args gives a block new arguments, after the old ones, unless no type changes.
func (c *Converter) args(block *ir.Block) error {
	old := block.Args()
	if c.conversion.Types == nil || len(old) == 0 || c.isReplaced(old[0]) {
		return nil
	}
	converted, same := make([][]ir.Type, len(old)), true
	for i, arg := range old {
		var err error
		if converted[i], err = c.conversion.Types(arg.Type()); err != nil {
			return arg.Location().Errorf("%v", err)
		}
		same = same && len(converted[i]) == 1 && converted[i][0] == arg.Type()
	}
	if same {
		return nil
	}
	for i, arg := range old {
		start := len(block.Args())
		for _, t := range converted[i] {
			added := block.AddArg(t).Index()
			block.SetArgLocation(added, arg.Location())
			if attrs := block.ArgAttrs(i); len(attrs) > 0 && len(converted[i]) == 1 {
				block.SetArgAttrs(added, attrs...)
			}
		}
		c.Replace(arg, block.Args()[start:]...)
	}
	c.oldBlocks = append(c.oldBlocks, block)
	return nil
}

func (c *Converter) op(op *ir.Operation) error {
	regions := op.Regions() // A pattern may move them to another op.
	if pattern := c.conversion.Pattern(op); pattern != nil {
		c.Before(op)
		if err := pattern(c, op); err != nil {
			return op.Blame(err)
		}
		for i := range op.NumResults() {
			if !c.isReplaced(op.Result(i)) && op.Result(i).IsUsed() {
				return op.Errorf("was converted, but nothing replaces its result %d", i)
			}
		}
		c.oldOps = append(c.oldOps, op)
	} else if err := c.keep(op); err != nil {
		return err
	}
	for _, region := range regions {
		if holder := region.Op(); !holder.Has(ir.Isolated) && (holder != op || !c.isOld(op)) {
			if err := c.region(region); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Converter) isOld(op *ir.Operation) bool {
	return len(c.oldOps) > 0 && c.oldOps[len(c.oldOps)-1] == op
}

// keep makes an op that has no pattern use the new values.
func (c *Converter) keep(op *ir.Operation) error {
	if !c.conversion.IsLegal(op) {
		return LeftOver(op)
	}
	for i := range op.NumOperands() {
		old := op.Operand(i)
		values := c.Values(old)
		if len(values) != 1 || values[0].Type() != old.Type() {
			return op.Errorf("has no pattern, but its operand of type %s has become %s", old.Type(), ir.TypesOf(values))
		}
		op.SetOperand(i, values[0])
	}
	for i, successor := range op.Successors() {
		op.SetSuccessor(i, c.Target(successor))
	}
	return nil
}
