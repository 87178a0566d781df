package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// An estimate is what Go computes for a step, and how far from that a right
// kernel may be. No one tolerance would do: a - b can lose every digit of a.
type estimate struct{ value, slack float64 }

// maxSlack is the slack, as a share of the value or of 1, past which an estimate
// says nothing: the step is next to a jump or a pole.
const maxSlack = 0.01

// check compares the kernel's output with Go's, and returns how many elements it could compare.
func (e *expression) check(inputs [][]float32, output []float32) (checked int, err error) {
	for i, got := range output {
		want, known := e.estimate(func(array string) float32 { return inputs[slices.Index(e.arrays, array)][i] })
		if !known {
			continue
		}
		if distance(float64(got), want.value) > want.slack {
			return 0, fmt.Errorf("element %d is %v, but Go computes %v, give or take %.2g", i, got, float32(want.value), want.slack)
		}
		checked++
	}
	if checked == 0 {
		return 0, errors.New("every element depends too much on rounding to be checked")
	}
	return checked, nil
}

// estimate computes one element of the result from the elements of the arrays.
func (e *expression) estimate(element func(array string) float32) (result estimate, known bool) {
	estimates := make([]estimate, len(e.steps))
	for k, s := range e.steps {
		switch {
		case s.operation != nil:
			result = s.operation.estimate(pick(estimates, s.args))
		case s.array != "":
			result = estimate{value: float64(element(s.array))}
		default:
			result = estimate{value: s.number}
		}
		if math.IsInf(result.slack, 0) || result.slack > maxSlack*max(1, math.Abs(result.value)) {
			return result, false
		}
		estimates[k] = result
	}
	return result, true
}

// estimate tries the operation with each argument at each end of its slack, and adds its own error.
func (o *operation) estimate(args []estimate) estimate {
	at := func(side func(arg int) float64) float64 {
		moved := make([]float64, len(args))
		for i, arg := range args {
			if moved[i] = arg.value; arg.slack > 0 {
				moved[i] += side(i) * arg.slack
			}
		}
		return float64(float32(o.compute(moved)))
	}
	result := estimate{value: at(func(int) float64 { return 0 })}
	for corner := range 1 << len(args) {
		moved := at(func(arg int) float64 { return float64(corner>>arg&1*2 - 1) })
		result.slack = max(result.slack, distance(moved, result.value))
	}
	if magnitude := math.Abs(result.value); magnitude <= math.MaxFloat32 {
		result.slack += o.ulps * max(0x1p-23*magnitude, math.SmallestNonzeroFloat32)
	}
	return result
}

// distance is |x - y|, where an infinity or a NaN is near only to its like.
func distance(x, y float64) float64 {
	switch {
	case x == y || math.IsNaN(x) && math.IsNaN(y):
		return 0
	case math.IsNaN(x) || math.IsNaN(y):
		return math.Inf(1)
	default:
		return math.Abs(x - y)
	}
}
