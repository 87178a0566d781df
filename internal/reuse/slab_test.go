package reuse_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gpuopt/gpuopt/internal/reuse"
)

// Slabs that are taken from and recycled in turn must hand out zeros, and nothing twice.
func TestSlabsShareNothingThatIsInUse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var slabs [3]reuse.Slab[int]
	var taken [len(slabs)][][]int
	for step := range 20000 {
		owner := random.IntN(len(slabs))
		if random.IntN(400) > 0 {
			list := slabs[owner].Take(random.IntN(1 << random.IntN(9)))
			for i := range list {
				if list[i] != 0 {
					t.Fatalf("step %d: an element holds %d", step, list[i])
				}
				list[i] = owner + 1
			}
			taken[owner] = append(taken[owner], slabs[owner].Append(list, owner+1))
			continue
		}
		for _, list := range taken[owner] {
			for _, element := range list {
				if element != owner+1 {
					t.Fatalf("step %d: an element of slab %d has become %d", step, owner, element)
				}
			}
		}
		slabs[owner].Recycle()
		taken[owner] = nil
	}
}
