package flow_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gpuopt/gpuopt/device/sim/internal/flow"
)

func Example() {
	// Block 1 heads a loop through 3 and 4, whose exit was laid out before its body.
	order := flow.Sort([][]int{{1}, {2, 3}, {}, {4, 1}, {1}})
	fmt.Println(order.Blocks, order.Last[1])
	// Output: [0 1 3 4 2] 4
}

func TestOnlyEdgesToALoopsHeadGoBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		next := make([][]int, 1+rng.IntN(16))
		for b := range next {
			for range rng.IntN(3) {
				next[b] = append(next[b], rng.IntN(len(next)))
			}
		}
		order := flow.Sort(next)
		rank := func(b int) int { return slices.Index(order.Blocks, b) }
		for i, b := range order.Blocks {
			if rank(b) != i {
				t.Fatalf("%v: %v has block %d twice", next, order.Blocks, b)
			}
			for _, to := range next[b] {
				if rank(to) < 0 || rank(to) <= i && rank(order.Last[to]) < i {
					t.Fatalf("%v: in %v, the edge from %d to %d is neither forward nor within a loop", next, order.Blocks, b, to)
				}
			}
		}
	}
}

func TestDeepNestsAreAllPlaced(t *testing.T) {
	const blocks = 20000
	next := make([][]int, blocks)
	for b := range blocks - 1 {
		next[b] = []int{b + 1, min(b+1, blocks-2-b)}
	}
	if got := len(flow.Sort(next).Blocks); got != blocks {
		t.Errorf("%d blocks are placed, want %d", got, blocks)
	}
}
