package gpu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// For runs its body as C's for (i = lower; i < upper; i += step), where the
// addition wraps. The body takes i and the carried values, which start as
// inits, and yields them for the next turn. The results are the last of them.
//
//	%total = gpu.for (%zero, %n, %one, %nothing) : f32 {
//	^body(%i: i32, %sum: f32):
//	  %x = gpu.load (%in, %i) : f32
//	  %next = gpu.add (%sum, %x) : f32
//	  gpu.yield (%next)
//	}
type forDecl struct {
	decl.Op `traits:"RecursiveEffects" terminator:"gpu.yield"`
	Lower   decl.Operand `accepts:"isInteger"`
	Upper   decl.Operand `same:"Lower"`
	Step    decl.Operand `same:"Lower"`
	Inits   decl.Operands
	Outputs decl.Results
	Unroll  decl.OptionalAttr[Unroll] // without it, ptxas decides
	Body    decl.Region
}

// For builds a gpu.for. It calls body with b inside, and yields what that gives.
func For(b *ir.Builder, lower, upper, step *ir.Value, inits []*ir.Value, body func(i *ir.Value, carried []*ir.Value) []*ir.Value) ForOp {
	types := ir.TypesOf(inits)
	op := b.Create(DefFor, append([]*ir.Value{lower, upper, step}, inits...), types)
	buildRegion(b, op, append([]ir.Type{lower.Type()}, types...), DefYield, unlessNil(body == nil, func(params []*ir.Value) []*ir.Value {
		return body(params[0], params[1:])
	}))
	return ForOp{op}
}

// ForEach builds a gpu.for that carries no values. It calls body with b inside.
func ForEach(b *ir.Builder, lower, upper, step *ir.Value, body func(i *ir.Value)) ForOp {
	if body == nil {
		return For(b, lower, upper, step, nil, nil)
	}
	return For(b, lower, upper, step, nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
		body(i)
		return nil
	})
}

// InferResultType implements [ir.TypeInferrer].
func (op ForOp) InferResultType(i int) (ir.Type, error) {
	const firstInit = 3
	return op.Operand(firstInit + i).Type(), nil
}

// Verify implements [ir.Verifier].
func (op ForOp) Verify() error {
	carried := ir.TypesOf(op.Inits())
	if len(carried) != op.NumResults() {
		return op.Errorf("carries %s, so it needs those results, but has %s", carried, ir.TypesOf(op.Outputs()))
	}
	return verifyParams(op.Operation, op.Body(), "body", append([]ir.Type{op.Lower().Type()}, carried...))
}

// TripCount returns how many times the body runs, if constants tell and i never wraps.
func (op ForOp) TripCount() (count uint64, known bool) {
	lower, knownLower := uniform(op.Lower())
	upper, knownUpper := uniform(op.Upper())
	step, knownStep := uniform(op.Step())
	switch {
	case op.Lower() == op.Upper() || knownLower && knownUpper && !less(lower, upper):
		return 0, true
	case !knownLower || !knownUpper || !knownStep || step.Float() <= 0:
		return 0, false
	}
	distance := func(from, to builtin.Scalar) uint64 { return uint64(to.Int() - from.Int()) }
	_, greatest := lower.Type().Limits()
	count = (distance(lower, upper)-1)/step.Bits() + 1
	return count, count <= distance(lower, greatest)/step.Bits()
}

// Canonicalize implements [ir.Canonicalizer]: a loop of no turn or one is no loop.
func (op ForOp) Canonicalize(rw *ir.Rewriter) bool {
	switch count, known := op.TripCount(); {
	case known && count == 0:
		rw.Replace(op.Operation, op.Inits()...)
	case known && count == 1 && op.Body().HasOneBlock():
		rw.ReplaceWithBlock(op.Operation, op.Body().Entry(), append([]*ir.Value{op.Lower()}, op.Inits()...)...)
	default:
		return false
	}
	return true
}

// While runs its first region, which takes the carried values and ends in a
// gpu.condition. While that holds, the second region takes the values that it
// passes, and yields the carried ones for the next turn. The results are those
// that it passes last. A gpu.while is kept even if it has no effect, since it may not end.
//
//	%last = gpu.while (%start) : i32 {
//	^test(%n: i32):
//	  %more = gpu.gt (%n, %one) : bool
//	  gpu.condition (%more, %n)
//	} {
//	^body(%n: i32):
//	  %half = gpu.shr (%n, %one) : i32
//	  gpu.yield (%half)
//	}
type whileDecl struct {
	decl.Op `traits:"RecursiveEffects" terminator:"gpu.yield"`
	Inits   decl.Operands
	Outputs decl.Results
	Unroll  decl.OptionalAttr[Unroll] // only none
	Test    decl.Region
	Body    decl.Region
}

// While builds a gpu.while whose carried values are also its results. It calls
// test and body with b inside their regions.
func While(b *ir.Builder, inits []*ir.Value, test func(carried []*ir.Value) *ir.Value, body func(carried []*ir.Value) []*ir.Value) WhileOp {
	types := ir.TypesOf(inits)
	op := b.Create(DefWhile, inits, types)
	buildRegion(b, op, types, DefCondition, unlessNil(test == nil, func(carried []*ir.Value) []*ir.Value {
		return append([]*ir.Value{test(slices.Clone(carried))}, carried...)
	}))
	buildRegion(b, op, types, DefYield, body)
	return WhileOp{op}
}

// DeclaredEffects implements [ir.EffectsProvider].
func (WhileOp) DeclaredEffects() ir.Effects { return ir.Ordered }

// Verify implements [ir.Verifier].
func (op WhileOp) Verify() error {
	if unroll, asked := op.Unroll(); asked && unroll != UnrollNone {
		return op.Errorf("has no count of turns, so its unroll can only be none")
	}
	if err := verifyParams(op.Operation, op.Test(), "first region", ir.TypesOf(op.Inits())); err != nil {
		return err
	}
	return verifyParams(op.Operation, op.Body(), "second region", ir.TypesOf(op.Outputs()))
}

// Condition ends the first region of a gpu.while. It passes its values to the
// second region if the condition holds, and else they are the loop's results.
type conditionDecl struct {
	decl.Op   `traits:"Terminator,Returns" parents:"gpu.while"`
	Condition decl.Operand `accepts:"isBool"`
	Values    decl.Operands
}

// Verify implements [ir.Verifier].
func (op ConditionOp) Verify() error {
	loop, ok := op.Parent().Handle().(WhileOp)
	if !ok || op.Block().Region() != loop.Test() {
		return op.Errorf("can only end the first region of gpu.while")
	}
	return verifyGiven(op.Operation, op.Values(), ir.TypesOf(loop.Outputs()))
}

// Unroll says how a loop is unrolled. At -O0 only none has an effect.
//
//	full  one copy of the body for each turn; the bounds must be constants
//	4     that many copies in each turn, from 2 to 1024, then a loop for the rest
//	none  not at all, not even by ptxas; 1 means the same
type Unroll int

// The unrollings that are not a number of copies.
const (
	UnrollFull Unroll = -1
	UnrollNone Unroll = 1
)

const maxUnroll = 1024

// AttrName implements [ir.Attribute].
func (Unroll) AttrName() string { return "gpu.unroll" }

// Print implements [ir.Printable].
func (u Unroll) Print(w *ir.Writer) {
	switch u {
	case UnrollFull:
		w.Text("full")
	case UnrollNone:
		w.Text("none")
	default:
		w.Int(int64(u))
	}
}

// Parse implements [ir.Parsable].
func (Unroll) Parse(r *ir.Reader) (ir.Attribute, error) {
	if r.Peek().Kind == ir.TokenNumber {
		return Unroll(min(r.Int(), maxUnroll+1)), r.Err()
	}
	unroll, known := map[string]Unroll{"full": UnrollFull, "none": UnrollNone}[strings.ToLower(r.Peek().Text)]
	if !known {
		return nil, r.Expected("full, none or a number")
	}
	r.Next()
	return unroll, nil
}

// Verify implements [ir.Verifier].
func (u Unroll) Verify() error {
	if u != UnrollFull && (u < UnrollNone || u > maxUnroll) {
		return fmt.Errorf("a loop is unrolled into 1 to %d copies", maxUnroll)
	}
	return nil
}
