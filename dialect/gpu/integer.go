package gpu

import (
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// IntegerOp is what the ops on two integers of one type share.
type integerDecl struct {
	decl.Shape `traits:"Pure"`
	LHS        decl.Operand `accepts:"hasIntegers"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  `same:"LHS"`
}

// MulHi gives the upper half of lhs * rhs, computed at twice the width.
type mulHiDecl struct {
	integerDecl `traits:"Commutative"`
}

// SaturatingAdd gives lhs + rhs, or the nearest value of the type if that does not fit.
type saturatingAddDecl struct {
	integerDecl `traits:"Commutative"`
}

// SaturatingSub gives lhs - rhs, or the nearest value of the type if that does not fit.
type saturatingSubDecl struct{ integerDecl }

// Fold implements [ir.Folder].
func (op MulHiOp) Fold() ir.Folded {
	if equals(op.RHS(), 0) {
		return ir.Folded{Value: op.RHS()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		t, x, y := in[0].Type(), in[0].Int(), in[1].Int()
		if t.Bits() < 64 {
			return builtin.ScalarFromInt(t, x*y>>t.Bits())
		}
		high, _ := bits.Mul64(uint64(x), uint64(y))
		if t.IsSigned() { // Read as unsigned, a negative factor is 2^64 too much.
			high -= uint64(x>>63&y + y>>63&x)
		}
		return builtin.ScalarFromBits(t, high)
	})
}

// Fold implements [ir.Folder].
func (op SaturatingAddOp) Fold() ir.Folded { return op.foldSaturating(false) }

// Fold implements [ir.Folder].
func (op SaturatingSubOp) Fold() ir.Folded {
	if op.LHS() == op.RHS() {
		return filled(op.Operation, 0)
	}
	return op.foldSaturating(true)
}

func (op IntegerOp) foldSaturating(subtract bool) ir.Folded {
	if equals(op.RHS(), 0) {
		return ir.Folded{Value: op.LHS()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		t, x, y := in[0].Type(), in[0], in[1]
		rises := (y.Float() > 0) != subtract
		if subtract {
			y = negate(y)
		}
		// A result that has wrapped lies on the wrong side of x.
		wrapped := builtin.ScalarFromBits(t, x.Bits()+y.Bits())
		switch least, greatest := t.Limits(); {
		case rises && less(wrapped, x):
			return greatest
		case !rises && less(x, wrapped):
			return least
		default:
			return wrapped
		}
	})
}

// Dot gives addend plus the product of each lane of lhs with that of rhs. The
// lanes are first cast to the type of addend, which must be at least as wide.
// Integers wrap, and the two vectors may differ in width and signedness. Floats
// are added by one gpu.fma for each lane, from lane 0 on.
//
//	%next = gpu.dot (%four_u8, %four_i8, %sum) : i32
type dotDecl struct {
	decl.Op `traits:"Pure"`
	LHS     decl.Operand `accepts:"isVector"`
	RHS     decl.Operand `accepts:"isVector"`
	Addend  decl.Operand `accepts:"isNumber"`
	Output  decl.Result  `same:"Addend"`
}

// Verify implements [ir.Verifier].
func (op DotOp) Verify() error {
	lhs, rhs, sum := op.LHS().Type(), op.RHS().Type(), LaneType(op.Addend().Type())
	if laneCount(lhs) != laneCount(rhs) {
		return op.Errorf("needs vectors of one length, but has %s and %s", lhs, rhs)
	}
	for _, t := range [...]builtin.ScalarType{LaneType(lhs), LaneType(rhs)} {
		fitsInteger := t.IsInteger() && sum.IsInteger() && t.Bits() <= sum.Bits()
		fitsFloat := t.IsFloat() && sum.IsFloat() && t.Bits() < sum.Bits()
		if t != sum && !fitsInteger && !fitsFloat {
			return op.Errorf("cannot add products of %s to %s", t, sum)
		}
	}
	return nil
}

// Fold implements [ir.Folder].
func (op DotOp) Fold() ir.Folded {
	if !isInteger(op.Addend().Type()) {
		return ir.Folded{}
	}
	if equals(op.LHS(), 0) || equals(op.RHS(), 0) {
		return ir.Folded{Value: op.Addend()}
	}
	lhs, rhs := ScalarsOf(op.LHS().Constant()), ScalarsOf(op.RHS().Constant())
	addend, known := uniform(op.Addend())
	if lhs == nil || rhs == nil || !known {
		return ir.Folded{}
	}
	sum := addend.Int()
	for i := range lhs {
		sum += lhs[i].Int() * rhs[i].Int()
	}
	return ir.Folded{Constant: builtin.ScalarFromInt(addend.Type(), sum)}
}
