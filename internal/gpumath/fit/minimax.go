package main

import (
	"math"

	"github.com/gpuopt/gpuopt/internal/bigmath"
)

type number = bigmath.Number

const (
	bits   = 384 // the normal equations lose about half
	nodes  = 256
	rounds = 24
)

func exact(x float64) number { return bigmath.New(x, bits) }

// A goal gives what a polynomial should be at x, and by how much an error there
// is multiplied on its way to the relative error of the whole function.
type goal func(x number) (value, weight number)

type sample struct {
	x, value number
	weight   float64
	emphasis float64 // what Lawson's iteration has learnt
}

// sampled returns a goal at the Chebyshev nodes of an interval.
func sampled(g goal, from, to float64) []sample {
	samples := make([]sample, nodes)
	for i := range samples {
		along := bigmath.Cos(bigmath.Pi(bits).Mul(exact((float64(i) + 0.5) / nodes))).Add(exact(1)).Scale(-1)
		x := exact(from).Add(along.Mul(exact(to - from)))
		value, weight := g(x)
		samples[i] = sample{x, value, math.Abs(weight.Float64()), 1}
	}
	return samples
}

// minimax returns n coefficients, lowest first, and their greatest weighted error.
// Lawson's iteration repeats a least-squares fit, each time with more emphasis
// where the error was large. Then the coefficients are rounded one at a time,
// and those that are left are fitted again to make up for it.
func minimax(samples []sample, n int, round func(number) float64) (coefficients []float64, worst float64) {
	for range rounds {
		fitted := leastSquares(samples, n, nil)
		for i, s := range samples {
			samples[i].emphasis *= s.errorOf(fitted) * 0x1p40 // The factor keeps it in range.
		}
	}
	var fixed []number
	for i := range n {
		coefficients = append(coefficients, round(leastSquares(samples, n, fixed)[i]))
		fixed = append(fixed, exact(coefficients[i]))
	}
	for _, s := range samples {
		worst = max(worst, s.errorOf(fixed))
	}
	return coefficients, worst
}

func (s sample) errorOf(coefficients []number) float64 {
	return math.Abs(s.value.Sub(evaluate(coefficients, s.x)).Float64()) * s.weight
}

func evaluate(coefficients []number, x number) number {
	if len(coefficients) == 0 {
		return exact(0)
	}
	return coefficients[0].Add(x.Mul(evaluate(coefficients[1:], x)))
}

// leastSquares returns the best n coefficients that begin with the fixed ones.
func leastSquares(samples []sample, n int, fixed []number) []number {
	moments, right := zeros(2*n), zeros(n)
	for _, s := range samples {
		power := exact(s.weight * s.weight).Mul(exact(s.emphasis))
		for i := range moments {
			if moments[i] = moments[i].Add(power); i < n {
				right[i] = right[i].Add(power.Mul(s.value))
			}
			power = power.Mul(s.x)
		}
	}
	rows := make([][]number, n)
	for i := range rows {
		if rows[i] = zeros(n + 1); i < len(fixed) {
			rows[i][i], rows[i][n] = exact(1), fixed[i]
		} else {
			copy(rows[i], moments[i:i+n])
			rows[i][n] = right[i]
		}
	}
	return solve(rows)
}

// solve does Gauss-Jordan elimination. Normal equations need no pivoting.
func solve(rows [][]number) []number {
	n := len(rows)
	for i, pivot := range rows {
		for j, row := range rows {
			if j == i {
				continue
			}
			factor := row[i].Div(pivot[i])
			for k := i; k <= n; k++ {
				row[k] = row[k].Sub(factor.Mul(pivot[k]))
			}
		}
	}
	solution := make([]number, n)
	for i, row := range rows {
		solution[i] = row[n].Div(row[i])
	}
	return solution
}

func zeros(n int) []number {
	numbers := make([]number, n)
	for i := range numbers {
		numbers[i] = exact(0)
	}
	return numbers
}
