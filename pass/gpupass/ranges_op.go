package gpupass

import (
	"math"
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
)

// A transfer gives the interval of an op's result, before it wraps, from those of its operands.
type transfer func(t builtin.ScalarType, x, y, z interval) interval

var transfers = map[*ir.OpDef]transfer{
	gpu.DefAdd:    func(_ builtin.ScalarType, x, y, _ interval) interval { return x.plus(y) },
	gpu.DefSub:    func(_ builtin.ScalarType, x, y, _ interval) interval { return x.plus(y.negated()) },
	gpu.DefMul:    func(_ builtin.ScalarType, x, y, _ interval) interval { return x.times(y) },
	gpu.DefFma:    func(_ builtin.ScalarType, x, y, z interval) interval { return x.times(y).plus(z) },
	gpu.DefNeg:    func(_ builtin.ScalarType, x, _, _ interval) interval { return x.negated() },
	gpu.DefSelect: func(_ builtin.ScalarType, _, y, z interval) interval { return y.join(z) },
	gpu.DefCast:   func(_ builtin.ScalarType, x, _, _ interval) interval { return x },
	gpu.DefClamp:  func(t builtin.ScalarType, x, y, z interval) interval { return lesser(t, greater(t, x, y, z), z, z) },
	gpu.DefMin:    lesser,
	gpu.DefMax:    greater,
	gpu.DefDiv:    quotient,
	gpu.DefRem:    remainder,
	gpu.DefAnd:    commonBits,
	gpu.DefOr:     eitherBits,
	gpu.DefXor:    eitherBits,
	gpu.DefShl:    shiftedLeft,
	gpu.DefShr:    shiftedRight,

	gpu.DefPopcount:      bitCount,
	gpu.DefLeadingZeros:  bitCount,
	gpu.DefTrailingZeros: bitCount,
}

// infer learns the interval of op's result.
func (r *ranges) infer(op *ir.Operation) {
	result := op.Result(0)
	t, ok := integerType(result)
	if !ok || op.Def() == gpu.DefConstant {
		return
	}
	if position, ok := op.Handle().(gpu.BuiltinOp); ok {
		known := r.ofPosition(position.Which())
		if bound, promised := position.AtMost(); promised && known.lo <= int64(bound) {
			known = interval{max(known.lo, 0), min(known.hi, int64(bound))}
		}
		r.learn(result, known.wrap(t))
		return
	}
	transfer := transfers[op.Def()]
	if transfer == nil {
		return
	}
	in := [...]interval{anything, anything, anything}
	for i := range op.NumOperands() {
		if _, ok := integerType(op.Operand(i)); ok {
			in[i] = r.of(op.Operand(i))
		} else if op.Operand(i).Type() == builtin.Bool {
			in[i] = interval{0, 1}
		}
	}
	r.learn(result, transfer(t, in[0], in[1], in[2]).wrap(t))
}

func lesser(t builtin.ScalarType, x, y, _ interval) interval {
	switch {
	case x.isOrdered(t) && y.isOrdered(t):
		return interval{min(x.lo, y.lo), min(x.hi, y.hi)}
	case y.isOrdered(t):
		return interval{0, y.hi}
	case x.isOrdered(t):
		return interval{0, x.hi}
	default:
		return anything
	}
}

func greater(t builtin.ScalarType, x, y, _ interval) interval {
	if !x.isOrdered(t) || !y.isOrdered(t) {
		return anything
	}
	return interval{max(x.lo, y.lo), max(x.hi, y.hi)}
}

// quotient knows nothing where the divisor may be zero, since the result is then any value.
func quotient(t builtin.ScalarType, x, y, _ interval) interval {
	if y.lo <= 0 || !x.isOrdered(t) {
		return anything
	}
	return interval{min(x.lo/y.lo, x.lo/y.hi), max(x.hi/y.lo, x.hi/y.hi)}
}

func remainder(t builtin.ScalarType, x, y, _ interval) interval {
	switch {
	case y.lo <= 0:
		return anything
	case !x.isOrdered(t):
		return interval{0, y.hi - 1}
	default:
		return interval{max(min(x.lo, 0), 1-y.hi), min(max(x.hi, 0), y.hi-1)}
	}
}

func commonBits(_ builtin.ScalarType, x, y, _ interval) interval {
	result := anything
	for _, operand := range [...]interval{x, y} {
		if operand.lo >= 0 {
			result = interval{0, min(result.hi, operand.hi)}
		}
	}
	return result
}

func eitherBits(_ builtin.ScalarType, x, y, _ interval) interval {
	if x.lo < 0 || y.lo < 0 {
		return anything
	}
	return interval{0, int64(uint64(1)<<bits.Len64(uint64(x.hi|y.hi)) - 1)}
}

func shiftedLeft(_ builtin.ScalarType, x, count, _ interval) interval {
	if !count.within(interval{0, 62}) {
		return anything
	}
	return x.times(interval{1 << count.lo, 1 << count.hi})
}

func shiftedRight(t builtin.ScalarType, x, count, _ interval) interval {
	if count.lo < 0 { // It is read as unsigned.
		count = interval{0, math.MaxInt64}
	}
	switch {
	case x.isOrdered(t):
		return interval{min(x.lo>>count.lo, x.lo>>count.hi), max(x.hi>>count.lo, x.hi>>count.hi)}
	case count.lo > 0:
		return interval{0, int64(uint64(math.MaxUint64) >> count.lo)}
	default:
		return anything
	}
}

func bitCount(t builtin.ScalarType, _, _, _ interval) interval { return interval{0, int64(t.Bits())} }

// maxCubeCounts is the most cubes that a launch can have along each axis.
var maxCubeCounts = gpu.Dim3{math.MaxInt32, math.MaxUint16, math.MaxUint16}

func (r *ranges) ofPosition(which gpu.Position) interval {
	const perFamily = 4 // the flat position, and then its axes
	axis := int(which%perFamily) - 1
	cubes := anything
	if axis >= 0 {
		cubes = interval{1, maxCubeCounts[axis]}
	}
	switch {
	case which == gpu.PositionPlaneDim:
		return exactly(gpu.PlaneDim)
	case which == gpu.PositionUnitPosPlane:
		return interval{0, gpu.PlaneDim - 1}
	case which == gpu.PositionPlanePos:
		return interval{0, (r.unitsAlong(-1).hi - 1) / gpu.PlaneDim}
	case which < gpu.PositionCubePos:
		return positionsIn(r.unitsAlong(axis))
	case which < gpu.PositionCubeDim:
		return positionsIn(cubes)
	case which < gpu.PositionCubeCount:
		return r.unitsAlong(axis)
	case which < gpu.PositionAbsolutePos:
		return cubes
	default:
		return positionsIn(cubes.times(r.unitsAlong(axis)))
	}
}

func positionsIn(count interval) interval {
	if count == anything {
		return anything
	}
	return interval{0, count.hi - 1}
}

// unitsAlong returns how many units a cube has along an axis, or in all for -1.
func (r *ranges) unitsAlong(axis int) interval {
	most := int64(gpu.MaxCubeUnits)
	if kernel, ok := r.op.Handle().(gpu.KernelOp); ok {
		if shape, exact := kernel.CubeDim(); exact && axis < 0 {
			return exactly(shape.Units())
		} else if exact {
			return exactly(shape[axis])
		}
		if bound, bounded := kernel.MaxUnits(); bounded {
			most = int64(bound)
		}
	}
	if axis == 2 {
		most = min(most, gpu.MaxCubeDimZ)
	}
	return interval{1, most}
}
