package gputoptx_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
)

func TestPositions(t *testing.T) {
	t.Parallel()
	const count = int(gpu.PositionUnitPosPlane) + 1
	for _, test := range []struct {
		t, attrs   string
		grid, cube [3]int
	}{
		{"u32", "", [3]int{2, 3, 2}, [3]int{5, 3, 4}},
		{"i64", "", [3]int{3, 1, 2}, [3]int{7, 5, 2}},
		{"i32", "[cube_dim = [40, 1, 2]]", [3]int{2, 2, 1}, [3]int{40, 1, 2}},
		{"u64", "[cube_dim = [33]]", [3]int{1, 2, 2}, [3]int{33, 1, 1}},
	} {
		var text strings.Builder
		fmt.Fprintf(&text, "gpu.kernel @k %s {\n^entry(%%out: !gpu.ptr<!gpu.array<%s, %d>, global>):\n%%me = gpu.builtin [which = absolute_pos]\n", test.attrs, test.t, count)
		for which := range gpu.Position(count) {
			fmt.Fprintf(&text, "%%%s = gpu.builtin [which = %[1]s] : %s\n%%at%d = gpu.constant [value = %[3]d] : i32\ngpu.store (%%%[1]s, %%out, %%me, %%at%[3]d)\n", which, test.t, int(which))
		}
		grid, cube := test.grid, test.cube
		flat := func(p, size [3]int) []int { return []int{(p[2]*size[1]+p[1])*size[0] + p[0], p[0], p[1], p[2]} }
		all := [3]int{grid[0] * cube[0], grid[1] * cube[1], grid[2] * cube[2]}
		var want []uint32
		for me := range all[0] * all[1] * all[2] {
			p := [3]int{me % all[0], me / all[0] % all[1], me / all[0] / all[1]}
			unit := flat([3]int{p[0] % cube[0], p[1] % cube[1], p[2] % cube[2]}, cube)
			for _, group := range [][]int{
				unit, flat([3]int{p[0] / cube[0], p[1] / cube[1], p[2] / cube[2]}, grid),
				{cube[0] * cube[1] * cube[2]}, cube[:], {grid[0] * grid[1] * grid[2]}, grid[:],
				flat(p, all), {32, unit[0] / 32, unit[0] % 32},
			} {
				for _, n := range group {
					if want = append(want, uint32(n)); strings.HasSuffix(test.t, "64") {
						want = append(want, 0)
					}
				}
			}
		}
		t.Run(test.t, func(t *testing.T) {
			kerneltest.Each(t, text.String()+"}", nil, func(p *kerneltest.Program) {
				out := kerneltest.Zeros[uint32](p, len(want))
				p.Launch("k", device.LaunchOptions{Grid: grid[:], Block: cube[:]}, out)
				kerneltest.Expect(p, out, want)
			})
		})
	}
}
