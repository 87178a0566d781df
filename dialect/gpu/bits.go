package gpu

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// BitwiseOp is what the ops on the bits of two integers, or on two bools, share.
type bitwiseDecl struct {
	decl.Shape `traits:"Pure,Commutative"`
	LHS        decl.Operand `accepts:"hasBits"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  `same:"LHS"`
}

// And gives the bits that are set in both operands.
type andDecl struct{ bitwiseDecl }

// Or gives the bits that are set in either operand.
type orDecl struct{ bitwiseDecl }

// Xor gives the bits that are set in one operand only.
type xorDecl struct{ bitwiseDecl }

// Not gives the bits that are clear in input.
type notDecl struct {
	decl.Op `traits:"Pure"`
	Input   decl.Operand `accepts:"hasBits"`
	Output  decl.Result  `same:"Input"`
}

// ShiftOp is what the shifts share.
type shiftDecl struct {
	decl.Shape `traits:"Pure"`
	Input      decl.Operand `accepts:"hasIntegers"`
	Count      decl.Operand `accepts:"hasIntegers"` // of any width, read as unsigned; one for all lanes, or one for each
	Output     decl.Result  `same:"Input"`
}

// Shl shifts input left. A count of the width or more gives 0.
type shlDecl struct{ shiftDecl }

// Shr shifts input right, filling with the sign if its type is signed. A count
// of the width or more gives 0, or the sign.
type shrDecl struct{ shiftDecl }

// Verify implements [ir.Verifier].
func (op ShiftOp) Verify() error {
	if counts := laneCount(op.Count().Type()); counts != 1 && counts != laneCount(op.Input().Type()) {
		return op.Errorf("needs one count, or one for each lane of %s", op.Input().Type())
	}
	return nil
}

// Fold implements [ir.Folder].
func (op AndOp) Fold() ir.Folded {
	switch {
	case op.LHS() == op.RHS() || equals(op.RHS(), -1):
		return ir.Folded{Value: op.LHS()}
	case equals(op.RHS(), 0):
		return ir.Folded{Value: op.RHS()}
	}
	return foldBinary(op.Operation, func(x, y uint64) uint64 { return x & y }, nil)
}

// Fold implements [ir.Folder].
func (op OrOp) Fold() ir.Folded {
	switch {
	case op.LHS() == op.RHS() || equals(op.RHS(), 0):
		return ir.Folded{Value: op.LHS()}
	case equals(op.RHS(), -1):
		return ir.Folded{Value: op.RHS()}
	}
	return foldBinary(op.Operation, func(x, y uint64) uint64 { return x | y }, nil)
}

// Fold implements [ir.Folder].
func (op XorOp) Fold() ir.Folded {
	switch {
	case op.LHS() == op.RHS():
		return filled(op.Operation, 0)
	case equals(op.RHS(), 0):
		return ir.Folded{Value: op.LHS()}
	}
	return foldBinary(op.Operation, func(x, y uint64) uint64 { return x ^ y }, nil)
}

// Fold implements [ir.Folder].
func (op NotOp) Fold() ir.Folded {
	if inner, ok := op.Input().Op().Handle().(NotOp); ok {
		return ir.Folded{Value: inner.Input()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		return builtin.ScalarFromBits(in[0].Type(), ^in[0].Bits())
	})
}

// Fold implements [ir.Folder].
func (op ShlOp) Fold() ir.Folded {
	return op.fold(func(x builtin.Scalar, count uint64) uint64 { return x.Bits() << count })
}

// Fold implements [ir.Folder].
func (op ShrOp) Fold() ir.Folded {
	return op.fold(func(x builtin.Scalar, count uint64) uint64 {
		if x.Type().IsSigned() {
			return uint64(x.Int() >> count)
		}
		return x.Bits() >> count
	})
}

func (op ShiftOp) fold(shift func(x builtin.Scalar, count uint64) uint64) ir.Folded {
	if equals(op.Count(), 0) {
		return ir.Folded{Value: op.Input()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		return builtin.ScalarFromBits(in[0].Type(), shift(in[0], in[1].Bits()))
	})
}
