package gpu

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// CompareOp is what the comparisons share. Only gpu.ne is true of a NaN.
type compareDecl struct {
	decl.Shape `traits:"Pure"`
	LHS        decl.Operand `accepts:"isComparable"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  // a bool, or one for each lane
}

// Eq gives lhs == rhs. A NaN equals nothing, and 0.0 equals -0.0.
type eqDecl struct {
	compareDecl `traits:"Commutative"`
}

// Ne gives lhs != rhs, which is true if either is a NaN.
type neDecl struct {
	compareDecl `traits:"Commutative"`
}

// Lt gives lhs < rhs, which is false if either is a NaN. False is less than true.
type ltDecl struct{ compareDecl }

// Le gives lhs <= rhs, which is false if either is a NaN.
type leDecl struct{ compareDecl }

// Gt gives lhs > rhs, which is false if either is a NaN.
type gtDecl struct{ compareDecl }

// Ge gives lhs >= rhs, which is false if either is a NaN.
type geDecl struct{ compareDecl }

// InferResultType implements [ir.TypeInferrer].
func (op CompareOp) InferResultType(int) (ir.Type, error) {
	return withLanes(op.LHS().Type(), builtin.Bool), nil
}

// An outcome is a set of the ways that two values can compare.
type outcome uint8

const (
	below outcome = 1 << iota
	same
	above
	unordered
)

// Fold implements [ir.Folder].
func (op EqOp) Fold() ir.Folded { return op.fold(same) }

// Fold implements [ir.Folder].
func (op NeOp) Fold() ir.Folded { return op.fold(below | above | unordered) }

// Fold implements [ir.Folder].
func (op LtOp) Fold() ir.Folded { return op.fold(below) }

// Fold implements [ir.Folder].
func (op LeOp) Fold() ir.Folded { return op.fold(below | same) }

// Fold implements [ir.Folder].
func (op GtOp) Fold() ir.Folded { return op.fold(above) }

// Fold implements [ir.Folder].
func (op GeOp) Fold() ir.Folded { return op.fold(above | same) }

func (op CompareOp) fold(trueIf outcome) ir.Folded {
	if op.LHS() == op.RHS() && !hasFloats(op.LHS().Type()) {
		return filled(op.Operation, int64(trueIf&same))
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		return builtin.ScalarFromBool(trueIf&compare(in[0], in[1]) != 0)
	})
}

func compare(x, y builtin.Scalar) outcome {
	isBelow, isAbove := less(x, y), less(y, x)
	if x.Type().IsFloat() {
		isBelow, isAbove = x.Float() < y.Float(), x.Float() > y.Float()
	}
	switch {
	case isBelow:
		return below
	case isAbove:
		return above
	case math.IsNaN(x.Float()) || math.IsNaN(y.Float()):
		return unordered
	default:
		return same
	}
}

// Select gives if_true where the condition holds, and if_false elsewhere.
type selectDecl struct {
	decl.Op   `traits:"Pure,Piecewise"`
	Condition decl.Operand `accepts:"hasBools"` // one for all lanes, or one for each
	IfTrue    decl.Operand
	IfFalse   decl.Operand `same:"IfTrue"`
	Output    decl.Result  `same:"IfTrue"`
}

// Verify implements [ir.Verifier].
func (op SelectOp) Verify() error {
	if n := laneCount(op.Condition().Type()); n != 1 && n != laneCount(op.IfTrue().Type()) {
		return op.Errorf("needs one condition, or one for each lane of %s", op.IfTrue().Type())
	}
	return nil
}

// Fold implements [ir.Folder].
func (op SelectOp) Fold() ir.Folded {
	switch truth, known := knownBool(op.Condition()); {
	case known && truth || op.IfTrue() == op.IfFalse():
		return ir.Folded{Value: op.IfTrue()}
	case known:
		return ir.Folded{Value: op.IfFalse()}
	case op.Condition().Type() == op.Output().Type() && equals(op.IfTrue(), 1) && equals(op.IfFalse(), 0):
		return ir.Folded{Value: op.Condition()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar { return in[2-in[0].Bits()] })
}
