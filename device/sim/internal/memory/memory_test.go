package memory_test

import (
	"fmt"
	"testing"

	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
)

func Example() {
	table := memory.NewTable(memory.Shared)
	tile, _ := table.Add("tile", 0, 64)
	space, address := memory.Resolve(memory.Shared.Window() + tile.Base - 4)
	fmt.Println(space, table.Find(address).Holds(address, 4), table.Nearest(address).Name)
	// Output: shared false tile
}

func TestSlotsAreReusedOnlyAfterAWhile(t *testing.T) {
	table := memory.NewTable(memory.Global)
	first, _ := table.Add("", 0, 1)
	table.Free(first)
	for i := range 100000 {
		r, err := table.Add("", 0, 1)
		if err != nil {
			t.Fatal(err)
		}
		if table.Free(r); r.Base == first.Base {
			if i < 1000 {
				t.Errorf("an address came back after %d allocations", i)
			}
			return
		}
	}
	t.Error("the table grows without end")
}

func TestStackKnowsEachVariable(t *testing.T) {
	var (
		stack        memory.Stack
		outer, inner memory.Frame
	)
	a, b := uint64(outer.Add("a", 6, 2)), uint64(outer.Add("b", 8, 256))
	inner.Add("c", 4, 4)
	base, _ := stack.Push(&outer)
	top := stack.Top()
	c, _ := stack.Push(&inner)
	holds := func(address uint64, size int) bool {
		_, ok := stack.Find(address, size)
		return ok
	}
	if !holds(base+a+4, 2) || !holds(base+b, 8) || !holds(c, 4) || (base+b)%256 != 0 {
		t.Error("a variable is not where it was placed")
	}
	if holds(base+a+4, 4) || holds(base+b-4, 4) || holds(c+4, 1) || holds(base-1, 1) {
		t.Error("a gap is taken for a variable")
	}
	if stack.Restore(top+1) || !stack.Restore(top) || holds(c, 4) || !holds(base+b, 8) {
		t.Error("Restore did not drop just the inner frame")
	}
}
