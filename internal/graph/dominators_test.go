package graph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// reaches reports whether the entry reaches node without passing through avoid.
func reaches(g Graph, node, avoid int) bool {
	cut := slices.Clone(g)
	if avoid != None {
		cut[avoid] = nil
	}
	return node != avoid && slices.Contains(cut.ReversePostorder(), node)
}

func TestDominatorsAgreeWithTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		g := make(Graph, 1+random.IntN(12))
		for node := range g {
			for range random.IntN(4) {
				g[node] = append(g[node], random.IntN(len(g)))
			}
		}
		idom := g.Dominators()
		for node := range g {
			var got, want []int
			for up := idom[node]; up != None; up = idom[up] {
				got = append(got, up)
			}
			for other := range g {
				if other != node && reaches(g, node, None) && !reaches(g, node, other) {
					want = append(want, other)
				}
			}
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Fatalf("in %v, node %d has dominators %v, want %v", g, node, got, want)
			}
		}
	}
}
