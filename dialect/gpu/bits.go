package gpu

import (
	"math/bits"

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

// BitScanOp is what the ops that go over all the bits of an integer share.
type bitScanDecl struct {
	decl.Shape `traits:"Pure"`
	Input      decl.Operand `accepts:"hasIntegers"`
	Output     decl.Result  `same:"Input"`
}

// Popcount gives how many bits of input are set.
type popcountDecl struct{ bitScanDecl }

// LeadingZeros gives how many bits lie above the highest that is set; for 0, the width.
type leadingZerosDecl struct{ bitScanDecl }

// TrailingZeros gives how many bits lie below the lowest that is set; for 0, the width.
type trailingZerosDecl struct{ bitScanDecl }

// ReverseBits gives the bits of input in the opposite order.
type reverseBitsDecl struct{ bitScanDecl }

// ShiftOp is what the shifts and the rotations share.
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

// RotateLeft shifts input left, and the bits that leave come back in on the
// right. The count is taken modulo the width.
type rotateLeftDecl struct{ shiftDecl }

// RotateRight undoes gpu.rotate_left.
type rotateRightDecl struct{ shiftDecl }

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

// Fold implements [ir.Folder].
func (op RotateLeftOp) Fold() ir.Folded { return op.fold(rotateLeft) }

// Fold implements [ir.Folder].
func (op RotateRightOp) Fold() ir.Folded {
	return op.fold(func(x builtin.Scalar, count uint64) uint64 { return rotateLeft(x, -count) })
}

func rotateLeft(x builtin.Scalar, count uint64) uint64 {
	width := uint64(x.Type().Bits())
	return x.Bits()<<(count%width) | x.Bits()>>(width-count%width)
}

func (op ShiftOp) fold(shift func(x builtin.Scalar, count uint64) uint64) ir.Folded {
	if equals(op.Count(), 0) {
		return ir.Folded{Value: op.Input()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		return builtin.ScalarFromBits(in[0].Type(), shift(in[0], in[1].Bits()))
	})
}

// Fold implements [ir.Folder].
func (op PopcountOp) Fold() ir.Folded {
	return op.fold(func(x uint64, _ int) uint64 { return uint64(bits.OnesCount64(x)) })
}

// Fold implements [ir.Folder].
func (op LeadingZerosOp) Fold() ir.Folded {
	return op.fold(func(x uint64, width int) uint64 { return uint64(width - bits.Len64(x)) })
}

// Fold implements [ir.Folder].
func (op TrailingZerosOp) Fold() ir.Folded {
	return op.fold(func(x uint64, width int) uint64 { return uint64(min(bits.TrailingZeros64(x), width)) })
}

// Fold implements [ir.Folder].
func (op ReverseBitsOp) Fold() ir.Folded {
	if inner, ok := op.Input().Op().Handle().(ReverseBitsOp); ok {
		return ir.Folded{Value: inner.Input()}
	}
	return op.fold(func(x uint64, width int) uint64 { return bits.Reverse64(x) >> (64 - width) })
}

func (op BitScanOp) fold(scan func(x uint64, width int) uint64) ir.Folded {
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		return builtin.ScalarFromBits(in[0].Type(), scan(in[0].Bits(), in[0].Type().Bits()))
	})
}
