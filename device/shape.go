package device

import (
	"fmt"

	"github.com/gpuopt/gpuopt/device/internal/backend"
)

// A Dim is the sides of a grid or of a block: Dim{x}, Dim{x, y} or
// Dim{x, y, z}. A side that is left out is 1.
type Dim []int

const axes = "xyz"

// sides returns x, y and z.
func (d Dim) sides() [3]int {
	sides := [3]int{1, 1, 1}
	copy(sides[:], d)
	return sides
}

// String returns all three sides, such as "16,16,1".
func (d Dim) String() string {
	sides := d.sides()
	return fmt.Sprintf("%d,%d,%d", sides[0], sides[1], sides[2])
}

func (d Dim) check(name string, most [3]int) error {
	if len(d) > len(axes) {
		return fmt.Errorf("the %s has %d sides; expected at most x, y and z", name, len(d))
	}
	for i, side := range d {
		if side < 1 || side > most[i] {
			return fmt.Errorf("the %s's %c is %d; expected 1 to %d", name, axes[i], side, most[i])
		}
	}
	return nil
}

func volume(sides [3]int) int64 { return int64(sides[0]) * int64(sides[1]) * int64(sides[2]) }

// shape returns a launch with its grid, block and shared memory, if the device
// and the kernel allow them.
func (k *Kernel) shape(options LaunchOptions) (backend.Launch, error) {
	if len(options.Block) == 0 {
		options.Block = k.requiredBlock
	}
	launch := backend.Launch{Grid: options.Grid.sides(), Block: options.Block.sides(), Shared: options.Shared}
	if err := k.checkGrid(options.Grid); err != nil {
		return launch, err
	}
	if err := k.checkBlock(options.Block); err != nil {
		return launch, err
	}
	return launch, k.checkShared(options.Shared)
}

func (k *Kernel) checkGrid(grid Dim) error {
	if err := grid.check("grid", k.module.device.Limits().Grid); err != nil {
		return err
	}
	for i, side := range k.requiredCluster.sides() {
		if side > 1 && grid.sides()[i]%side != 0 {
			return fmt.Errorf("the grid is %s; expected a multiple of the kernel's cluster, %s (.reqnctapercluster)", grid, k.requiredCluster)
		}
	}
	return nil
}

func (k *Kernel) checkBlock(block Dim) error {
	limits := k.module.device.Limits()
	if err := block.check("block", limits.Block); err != nil {
		return err
	}
	if k.requiredBlock != nil && block.sides() != k.requiredBlock.sides() {
		return fmt.Errorf("the block is %s; expected %s, which the kernel requires (.reqntid)", block, k.requiredBlock)
	}
	threads := int(volume(block.sides()))
	for _, bound := range []struct {
		most int
		why  string
	}{
		{limits.Threads, "the device's limit"},
		{k.maxThreads, "the kernel's limit (.maxntid)"},
		{k.loaded.Resources().MaxThreads, "as many as the kernel's registers allow"},
	} {
		if bound.most > 0 && threads > bound.most {
			return fmt.Errorf("the block %s has %d threads; expected at most %d, %s", block, threads, bound.most, bound.why)
		}
	}
	return nil
}

func (k *Kernel) checkShared(dynamic int) error {
	static, most := k.loaded.Resources().StaticShared, k.module.device.Limits().Shared
	switch {
	case dynamic < 0:
		return fmt.Errorf("the dynamic shared memory is %d bytes; expected 0 or more", dynamic)
	case dynamic > most-static:
		return fmt.Errorf("the shared memory is %d static and %d dynamic bytes; expected at most %d in all", static, dynamic, most)
	}
	return nil
}
