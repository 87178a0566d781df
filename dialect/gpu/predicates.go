package gpu

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
)

// isBool accepts a bool.
func isBool(t ir.Type) bool { return t == builtin.Bool }

// isInteger accepts an integer.
func isInteger(t ir.Type) bool {
	scalar, _ := t.(builtin.ScalarType)
	return scalar.IsInteger()
}

// isWideInteger accepts an integer of 32 or 64 bits.
func isWideInteger(t ir.Type) bool { return isInteger(t) && SizeOf(t) >= 4 }

// isNumber accepts a number.
func isNumber(t ir.Type) bool { return isScalar(t) && hasNumbers(t) }

// isScalar accepts a scalar.
func isScalar(t ir.Type) bool { return laneCount(t) == 1 }

// isVector accepts a vector.
func isVector(t ir.Type) bool { return laneCount(t) > 1 }

// isPointer accepts a pointer.
func isPointer(t ir.Type) bool {
	_, ok := t.(PtrType)
	return ok
}

// hasLanes accepts a scalar or a vector.
func hasLanes(t ir.Type) bool { return laneCount(t) > 0 }

// hasBools accepts a bool or a vector of them.
func hasBools(t ir.Type) bool { return LaneType(t) == builtin.Bool }

// hasIntegers accepts an integer or a vector of them.
func hasIntegers(t ir.Type) bool { return LaneType(t).IsInteger() }

// hasFloats accepts a float or a vector of them.
func hasFloats(t ir.Type) bool { return LaneType(t).IsFloat() }

// hasNumbers accepts a number or a vector of them.
func hasNumbers(t ir.Type) bool { return hasIntegers(t) || hasFloats(t) }

// hasBits accepts an integer, a bool or a vector of them.
func hasBits(t ir.Type) bool { return hasIntegers(t) || hasBools(t) }

// isComparable accepts a scalar, a vector or a pointer.
func isComparable(t ir.Type) bool { return hasLanes(t) || isPointer(t) }
