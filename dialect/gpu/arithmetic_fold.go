package gpu

import (
	"math"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// foldBinary folds an op on two constants. Floats are computed as float64,
// which has over twice the digits of any narrower format, so that rounding the
// result again gives what rounding once would.
func foldBinary(op *ir.Operation, onInts func(x, y uint64) uint64, onFloats func(x, y float64) float64) ir.Folded {
	return foldLanes(op, func(in []builtin.Scalar) builtin.Scalar {
		t := in[0].Type()
		if t.IsFloat() {
			return floatResult(t, onFloats(in[0].Float(), in[1].Float()))
		}
		return builtin.ScalarFromBits(t, onInts(in[0].Bits(), in[1].Bits()))
	})
}

// hasIdentity reports whether rhs is the constant that leaves lhs as it is. A
// float op with no_fuse stays, because it keeps its neighbours from fusing.
func (op FusableOp) hasIdentity(identity float64) bool {
	return equals(op.RHS(), identity) && (!op.NoFuse() || hasIntegers(op.RHS().Type()))
}

// Fold implements [ir.Folder]. Adding 0.0 is no identity: it turns -0.0 into 0.0.
func (op AddOp) Fold() ir.Folded {
	if op.hasIdentity(math.Copysign(0, -1)) {
		return ir.Folded{Value: op.LHS()}
	}
	return foldBinary(op.Operation, func(x, y uint64) uint64 { return x + y }, func(x, y float64) float64 { return x + y })
}

// Fold implements [ir.Folder].
func (op SubOp) Fold() ir.Folded {
	switch {
	case op.hasIdentity(0):
		return ir.Folded{Value: op.LHS()}
	case op.LHS() == op.RHS() && hasIntegers(op.LHS().Type()):
		return filled(op.Operation, 0)
	}
	return foldBinary(op.Operation, func(x, y uint64) uint64 { return x - y }, func(x, y float64) float64 { return x - y })
}

// Fold implements [ir.Folder].
func (op MulOp) Fold() ir.Folded {
	switch {
	case op.hasIdentity(1):
		return ir.Folded{Value: op.LHS()}
	case hasIntegers(op.LHS().Type()) && equals(op.RHS(), 0):
		return ir.Folded{Value: op.RHS()}
	}
	return foldBinary(op.Operation, func(x, y uint64) uint64 { return x * y }, func(x, y float64) float64 { return x * y })
}

// Fold implements [ir.Folder].
func (op DivOp) Fold() ir.Folded {
	if hasIntegers(op.LHS().Type()) && equals(op.RHS(), 1) {
		return ir.Folded{Value: op.LHS()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		if t := in[0].Type(); t.IsFloat() {
			return floatResult(t, in[0].Float()/in[1].Float())
		}
		quotient, _ := divide(in[0], in[1])
		return quotient
	})
}

// Fold implements [ir.Folder].
func (op RemOp) Fold() ir.Folded {
	if hasIntegers(op.LHS().Type()) && equals(op.RHS(), 1) {
		return filled(op.Operation, 0)
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		if t := in[0].Type(); t.IsFloat() {
			return floatResult(t, math.Mod(in[0].Float(), in[1].Float()))
		}
		_, remainder := divide(in[0], in[1])
		return remainder
	})
}

func divide(x, y builtin.Scalar) (quotient, remainder builtin.Scalar) {
	switch t := x.Type(); {
	case y.Bits() == 0:
		return quotient, remainder
	case t.IsSigned():
		return builtin.ScalarFromInt(t, x.Int()/y.Int()), builtin.ScalarFromInt(t, x.Int()%y.Int())
	default:
		return builtin.ScalarFromBits(t, x.Bits()/y.Bits()), builtin.ScalarFromBits(t, x.Bits()%y.Bits())
	}
}

// Fold implements [ir.Folder].
func (op MinOp) Fold() ir.Folded { return op.foldExtreme(false) }

// Fold implements [ir.Folder].
func (op MaxOp) Fold() ir.Folded { return op.foldExtreme(true) }

func (op BinaryOp) foldExtreme(greatest bool) ir.Folded {
	if op.LHS() == op.RHS() && hasIntegers(op.LHS().Type()) {
		return ir.Folded{Value: op.LHS()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		t, x, y := in[0].Type(), in[0].Float(), in[1].Float()
		switch {
		case !t.IsFloat() && less(in[0], in[1]) != greatest:
			return in[0]
		case !t.IsFloat():
			return in[1]
		case math.IsNaN(x):
			return floatResult(t, y)
		case math.IsNaN(y):
			return in[0]
		case greatest:
			return floatResult(t, max(x, y))
		default:
			return floatResult(t, min(x, y))
		}
	})
}

// Fold implements [ir.Folder].
func (op NegOp) Fold() ir.Folded {
	if inner, ok := op.Input().Op().Handle().(NegOp); ok {
		return ir.Folded{Value: inner.Input()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar { return negate(in[0]) })
}

// Fold implements [ir.Folder].
func (op AbsOp) Fold() ir.Folded {
	if LaneType(op.Input().Type()).IsUnsigned() {
		return ir.Folded{Value: op.Input()}
	}
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		if x := in[0].Float(); math.Signbit(x) || math.IsNaN(x) {
			return negate(in[0])
		}
		return in[0]
	})
}

func negate(x builtin.Scalar) builtin.Scalar {
	if x.Type().IsFloat() {
		return floatResult(x.Type(), -x.Float())
	}
	return builtin.ScalarFromBits(x.Type(), -x.Bits())
}

// Fold implements [ir.Folder].
func (op FmaOp) Fold() ir.Folded {
	return foldLanes(op.Operation, func(in []builtin.Scalar) builtin.Scalar {
		switch t := in[0].Type(); {
		case t == builtin.F64:
			return floatResult(t, math.FMA(in[0].Float(), in[1].Float(), in[2].Float()))
		case t.IsFloat():
			return floatResult(t, addToOdd(in[0].Float()*in[1].Float(), in[2].Float())) // The product is exact.
		default:
			return builtin.ScalarFromBits(t, in[0].Bits()*in[1].Bits()+in[2].Bits())
		}
	})
}

// addToOdd returns x + y. If that is inexact it picks the neighbour whose last
// bit is set, which then rounds to a narrower format as the exact sum would.
func addToOdd(x, y float64) float64 {
	sum := x + y
	fromY := sum - x
	lost := (x - (sum - fromY)) + (y - fromY)
	if lost == 0 || math.IsNaN(lost) || math.Float64bits(sum)&1 == 1 {
		return sum
	}
	return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
}
