package ir

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/guard"
	"github.com/gpuopt/gpuopt/internal/reuse"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

// MaxNesting is how deep regions, and brackets in the text, may nest.
const MaxNesting = 1000

// maxHints bounds the searches for a misspelt symbol, each of which reads a whole table.
const maxHints = 20

// maxErrors is how many errors end the verifying.
const maxErrors = 1000

// Verify checks op and all inside it: the shape that each op declares and its
// own rules, terminators, dominance, isolation and symbols. The error is a
// [diag.List] of everything that is wrong, up to 1000 errors.
func Verify(op *Operation) error { return verify(op, true) }

// VerifyRewritten is [Verify] for what a pass has made. It leaves out the limits
// of each [LimitChecker], which no pass can promise to keep.
func VerifyRewritten(op *Operation) error { return verify(op, false) }

func verify(op *Operation, limits bool) (err error) {
	defer guard.Recover(&err, "verifying")
	if op == nil {
		return errors.New("there is no op to verify")
	}
	v := verifier{root: op, limits: limits, visible: &Table[*Value, *Value]{}}
	v.op(op)
	slices.SortStableFunc(v.errs, func(a, b *diag.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Position.File, b.Position.File), cmp.Compare(a.Position.Line, b.Position.Line))
	})
	if len(v.errs) >= maxErrors {
		last := v.errs[maxErrors-1]
		last.Message += fmt.Sprintf("; stopping here, after %d errors", maxErrors)
		v.errs = v.errs[:maxErrors]
	}
	return v.errs.Err()
}

// A verifier walks blocks down the dominator tree, and keeps the values whose
// definitions it has passed in a table, so a use is checked in constant time.
type verifier struct {
	root    *Operation
	limits  bool
	visible *Table[*Value, *Value]
	symbols Symbols
	depth   int
	errs    diag.List
}

var spareTables reuse.Pool[Table[*Value, *Value]]

func (v *verifier) report(err *diag.Diagnostic) { v.errs = append(v.errs, err) }

func (v *verifier) reportAt(op *Operation, err error) {
	if err != nil {
		v.errs = append(v.errs, op.Blame(err)...)
	}
}

func (v *verifier) op(op *Operation) {
	if len(v.errs) >= maxErrors {
		return
	}
	usable := v.operands(op)
	v.placement(op)
	if usable && op.def.IsRegistered() {
		v.reportAt(op, v.ownRules(op))
	}
	if op.rare != nil {
		v.successors(op)
		v.regions(op)
	}
}

// operands checks that each operand is defined here, and reports whether the
// op's rules can be checked: an operand with no type was reported at its source.
func (v *verifier) operands(op *Operation) bool {
	usable := true
	for use := range op.Uses() {
		value := use.value
		if value == nil {
			v.report(op.Errorf("has a nil operand"))
		} else if v.visible.Get(value) != value && !v.comesFromOutside(value, op) {
			v.report(invisible(value, op))
		}
		usable = usable && value.Type() != nil
	}
	return usable
}

// comesFromOutside reports whether value is rightly used, and defined outside the root.
func (v *verifier) comesFromOutside(value *Value, user *Operation) bool {
	scope := v.root.Enclosing(Isolated)
	return v.root.block != nil && user.Enclosing(Isolated) == scope && new(Dominance).Dominates(value, v.root)
}

func invisible(value *Value, user *Operation) *diag.Diagnostic {
	name := "a value"
	if value.name != "" {
		name = "%" + value.name
	}
	home := value.Block()
	if home == nil || home.region == nil {
		return user.Errorf("uses %s that was erased or never defined", name)
	}
	err := user.Errorf("uses %s where its definition does not dominate", name)
	if isolated := user.Enclosing(Isolated); isolated != nil && home.scope != user.scope {
		err = user.Errorf("uses %s from outside the enclosing %s, which is isolated", name, isolated.Name())
	}
	return err.WithNote(value.Location().Errorf("it is defined here"))
}

func (v *verifier) ownRules(op *Operation) error {
	if err := verifyShape(op); err != nil {
		return err
	}
	handle := op.Handle()
	if verifier, ok := handle.(Verifier); ok {
		if err := verifier.Verify(); err != nil {
			return err
		}
	}
	if checker, ok := handle.(LimitChecker); ok && v.limits {
		if err := checker.CheckLimits(); err != nil {
			return err
		}
	}
	for _, name := range op.SymbolRefs() {
		if v.symbols.Lookup(op, name) == nil {
			return op.Errorf("names %s, which is not defined%s", Attribute(name), v.symbolHint(op, name))
		}
	}
	if user, ok := handle.(SymbolUser); ok {
		return user.VerifySymbols(&v.symbols)
	}
	return nil
}

func (v *verifier) symbolHint(op *Operation, name SymbolRef) string {
	table := op.Enclosing(SymbolTable)
	if table == nil || len(v.errs) > maxHints {
		return ""
	}
	return suggest.HintWith("@", string(name), maps.Keys(v.symbols.in(table)))
}

// placement checks what depends on where op stands.
func (v *verifier) placement(op *Operation) {
	if op.next != nil && (op.Has(Terminator) || len(op.Successors()) > 0) {
		v.report(op.Errorf("ends its block, so nothing may follow it").WithNote(op.next.loc.Errorf("%s follows", op.next.Name())))
	}
	parent := op.Parent()
	if name := op.Symbol(); name != "" && parent != nil && parent.Has(SymbolTable) {
		if first := v.symbols.in(parent)[name]; first != op {
			v.report(op.Errorf("redefines %s", Attribute(SymbolRef(name))).WithNote(first.loc.Errorf("it is first defined here")))
		}
	} else if op.Has(Symbol) && parent != nil && parent.def.IsRegistered() && !parent.Has(SymbolTable) {
		v.report(op.Errorf("defines a symbol, so it cannot stand inside %s", parent.Name()))
	}
}

func (v *verifier) successors(op *Operation) {
	for _, successor := range op.Successors() {
		block := successor.block
		switch {
		case block == nil || op.block == nil || block.region != op.block.region:
			v.report(op.Errorf("branches to a block that is not in its region"))
		case block.IsEntry():
			v.report(op.Errorf("branches to the entry block, which nothing may branch to"))
		case !slices.EqualFunc(successor.args, block.args, func(use Use, arg *Value) bool { return use.value.Type() == arg.typ }):
			v.report(op.Errorf("passes %s to ^%s, which takes %s", TypesOf(successor.Args()), block.name, TypesOf(block.args)))
		}
	}
}

func (v *verifier) regions(op *Operation) {
	if v.depth == MaxNesting && len(op.Regions()) > 0 {
		v.report(op.Errorf("nests regions more than %d deep", MaxNesting))
		return
	}
	outer := v.visible
	if op.Has(Isolated) {
		v.visible = spareTables.Get()
	}
	v.depth++
	for _, region := range op.Regions() {
		v.region(region)
	}
	v.depth--
	if op.Has(Isolated) {
		v.visible.Clear()
		spareTables.Put(v.visible)
	}
	v.visible = outer
}

func (v *verifier) region(region *Region) {
	switch op := region.op; {
	case region.first == nil:
		v.report(op.Errorf("has a region with no block"))
		return
	case region.HasOneBlock():
		v.block(region.first)
		v.hide(region.first)
		return
	case op.Has(SingleBlock):
		v.report(region.first.next.Location().Errorf("%s can hold only one block", op.Name()))
	}
	cfg := NewCFG(region)
	cfg.walkDominatorTree(v.block, v.hide)

	// Every other block dominates one that cannot be reached.
	if !cfg.HasUnreachable() {
		return
	}
	unreachable := slices.DeleteFunc(slices.Clone(cfg.blocks), cfg.IsReachable)
	for _, block := range cfg.blocks {
		v.setVisible(block, true)
	}
	for _, block := range unreachable {
		v.hide(block)
		v.block(block)
	}
	for _, block := range cfg.blocks {
		v.hide(block)
	}
}

func (v *verifier) block(block *Block) {
	for _, arg := range block.args {
		v.visible.Set(arg, arg)
		if err := verifyArg(block, arg); err != nil {
			v.report(err)
		}
	}
	for op := block.first; op != nil; op = op.next {
		v.op(op)
		for i := range op.results {
			v.visible.Set(&op.results[i], &op.results[i])
		}
	}
	switch holder, last := block.region.op, block.last; {
	case holder.Has(NoTerminator) || !holder.def.IsRegistered():
	case last == nil:
		v.report(block.Location().Errorf("this block of %s is empty, but needs a terminator", holder.Name()))
	case !last.Has(Terminator) && last.def.IsRegistered():
		v.report(last.Errorf("ends a block of %s, but is not a terminator", holder.Name()))
	}
}

func (v *verifier) hide(block *Block) { v.setVisible(block, false) }

func (v *verifier) setVisible(block *Block, visible bool) {
	set := func(value *Value) {
		entry := v.visible.At(value)
		if *entry = nil; visible {
			*entry = value
		}
	}
	for _, arg := range block.args {
		set(arg)
	}
	for op := block.first; op != nil; op = op.next {
		for i := range op.results {
			set(&op.results[i])
		}
	}
}
