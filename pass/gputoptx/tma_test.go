package gputoptx_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/internal/kerneltest"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// tmaTargets spell the destination of a load in its two ways.
var tmaTargets = []isa.Target{isa.SM90, isa.SM120}

func volume(sides []int) int {
	n := 1
	for _, side := range sides {
		n *= side
	}
	return n
}

// unflatten returns the coordinates of element i of a dense shape, outermost first.
func unflatten(i int, shape []int) []int {
	at := make([]int, len(shape))
	for axis, side := range slices.Backward(shape) {
		at[axis], i = i%side, i/side
	}
	return at
}

// flatten returns the element of a dense shape that lies at an offset from a corner, or -1 outside it.
func flatten(corner, offset, shape []int) (i int) {
	for axis, side := range shape {
		at := corner[axis] + offset[axis]
		if at < 0 || at >= side {
			return -1
		}
		i = i*side + at
	}
	return i
}

// numbered returns a tensor in which element i is i + 1, so that one outside it, at -1, would be 0.
func numbered(shape []int) []int32 {
	elements := make([]int32, volume(shape))
	for i := range elements {
		elements[i] = int32(i + 1)
	}
	return elements
}

// constants returns the code that defines some numbers, and the list of them as operands.
func constants(prefix, typeName string, numbers []int) (code, operands string) {
	for i, n := range numbers {
		code += fmt.Sprintf("%%%s%d = gpu.constant [value = %d] : %s\n", prefix, i, n, typeName)
		operands += fmt.Sprintf(", %%%s%d", prefix, i)
	}
	return code, operands
}

// tileKernel returns a kernel that has %tile filled with so many i32 by load, copies that to %out, and runs then.
func tileKernel(name, maps string, elements int, load, then string) string {
	return fmt.Sprintf("gpu.kernel @%s {\n^entry(%%out: !gpu.ptr<i32, global>, %s):%s", name, maps, barrierSetUp) + fmt.Sprintf(`
		%%tile = gpu.alloc [space = shared, type = !gpu.array<i32, %d>]
		%%end = gpu.constant [value = %[1]d] : i32
		%%bytes = gpu.constant [value = %d] : i32`, elements, 4*elements) + `
		gpu.if (%first) { gpu.barrier_expect_tx (%bar, %bytes) ` + load + ` }
		gpu.barrier_arrive_and_wait (%bar)
		gpu.for (%t, %end, %units) [unroll = none] { ^read(%i: i32): %v = gpu.load (%tile, %i) gpu.store (%v, %out, %i) }
	` + then + "}\n"
}

// TestTmaRanks loads a box that sticks out of a tensor, and stores it where it
// sticks out of another. No two axes are alike, so that their order shows.
func TestTmaRanks(t *testing.T) {
	t.Parallel()
	const most = 5
	shapes, boxes := []int{3, 4, 5, 6, 12}, []int{2, 3, 2, 4, 8}
	loadAt, storeAt := []int{1, -1, 3, 2, -4}, []int{0, 2, 1, 3, 8}
	var text strings.Builder
	for rank := 1; rank <= most; rank++ {
		loadCode, from := constants("from", "i32", loadAt[most-rank:])
		storeCode, to := constants("to", "i32", storeAt[most-rank:])
		text.WriteString(tileKernel(fmt.Sprint("k", rank), fmt.Sprintf("%%a: !gpu.tensor_map<i32, %d>, %%b: !gpu.tensor_map<i32, %[1]d>", rank), volume(boxes[most-rank:]),
			loadCode+"gpu.tma_load (%bar, %a, %tile"+from+")",
			"gpu.if (%first) {"+storeCode+"gpu.tma_store (%tile, %b"+to+") gpu.tma_commit_group gpu.tma_wait_group [pending = 0] }"))
	}
	kerneltest.Each(t, text.String(), tmaTargets, func(p *kerneltest.Program) {
		for rank := 1; rank <= most; rank++ {
			shape, box := shapes[most-rank:], boxes[most-rank:]
			wantTile, wantStored := make([]int32, volume(box)), slices.Repeat([]int32{-1}, volume(shape))
			for i := range wantTile {
				wantTile[i] = int32(flatten(loadAt[most-rank:], unflatten(i, box), shape) + 1)
				if at := flatten(storeAt[most-rank:], unflatten(i, box), shape); at >= 0 {
					wantStored[at] = wantTile[i]
				}
			}
			layout := device.TensorLayout{Shape: shape, Box: box}
			tile, stored := kerneltest.Zeros[int32](p, len(wantTile)), kerneltest.Upload(p, slices.Repeat([]int32{-1}, volume(shape))...)
			p.Launch(fmt.Sprint("k", rank), kerneltest.Units(40), tile,
				kerneltest.TensorMap(p, kerneltest.Upload(p, numbered(shape)...), layout), kerneltest.TensorMap(p, stored, layout))
			kerneltest.Expect(p, tile, wantTile)
			kerneltest.Expect(p, stored, wantStored)
		}
	})
}

// TestTmaIm2colRanks gathers one tap of a filter of side 3, with a padding of 1, across the end of an image.
func TestTmaIm2colRanks(t *testing.T) {
	t.Parallel()
	const batch, channels, taken, firstChannel, pixels = 2, 12, 4, 8, 20
	sides, firstPixel, tap := []int{3, 4, 5}, []int{2, 1, 3}, []int{1, 0, 2}
	var text strings.Builder
	for axes := 1; axes <= len(sides); axes++ {
		corner := []int{0}
		for _, at := range firstPixel[len(sides)-axes:] {
			corner = append(corner, at-1)
		}
		cornerCode, coordinates := constants("at", "i32", append(corner, firstChannel))
		tapCode, offsets := constants("tap", "u16", tap[len(sides)-axes:])
		text.WriteString(tileKernel(fmt.Sprint("k", axes), fmt.Sprintf("%%a: !gpu.tensor_map<i32, %d, im2col>", axes+2), pixels*taken,
			cornerCode+tapCode+"gpu.tma_load_im2col (%bar, %a, %tile"+coordinates+offsets+")", ""))
	}
	kerneltest.Each(t, text.String(), tmaTargets, func(p *kerneltest.Program) {
		for axes := 1; axes <= len(sides); axes++ {
			images := slices.Concat([]int{batch}, sides[len(sides)-axes:])
			shape, shift := append(slices.Clone(images), channels), []int{0}
			for _, offset := range tap[len(sides)-axes:] {
				shift = append(shift, offset-1)
			}
			first := flatten(slices.Concat([]int{0}, firstPixel[len(sides)-axes:]), make([]int, len(images)), images)
			want := make([]int32, pixels*taken)
			for i := range want {
				if pixel := first + i/taken; pixel < volume(images) {
					want[i] = int32(flatten(append(unflatten(pixel, images), firstChannel), append(shift, i%taken), shape) + 1)
				}
			}
			corner := slices.Repeat([]int{-1}, axes)
			layout := device.TensorLayout{Shape: shape, Im2col: &device.Im2col{Lower: corner, Upper: corner, Channels: taken, Pixels: pixels}}
			tile := kerneltest.Zeros[int32](p, len(want))
			p.Launch(fmt.Sprint("k", axes), kerneltest.Units(32), tile, kerneltest.TensorMap(p, kerneltest.Upload(p, numbered(shape)...), layout))
			kerneltest.Expect(p, tile, want)
		}
	})
}

// TestTmaStoreGroups stores rows through two buffers, each of which is written again while the other is in flight.
func TestTmaStoreGroups(t *testing.T) {
	t.Parallel()
	const rows, columns = 5, 32
	kerneltest.Each(t, `gpu.kernel @k {
	^entry(%rows: i32, %even: !gpu.tensor_map<i32, 2>, %odd: !gpu.tensor_map<i32, 2>):`+smallNumbers+`
		%buffers = gpu.alloc [space = shared, type = !gpu.array<i32, 2, 32>]
		%columns = gpu.builtin [which = cube_dim] : i32
		%own = gpu.add (%t, %one)
		gpu.for (%zero, %rows, %one) {
		^body(%row: i32):
			%stage = gpu.and (%row, %one)
			%value = gpu.fma (%row, %columns, %own)
			gpu.store (%value, %buffers, %stage, %t)
			gpu.sync [scope = cube]
			gpu.if (%first) {
				%buffer = gpu.offset (%buffers, %stage)
				%is_even = gpu.eq (%stage, %zero)
				%map = gpu.select (%is_even, %even, %odd)
				gpu.call (%buffer, %map, %row) [callee = @store]
				gpu.tma_wait_group [pending = 1, read]
			}
			gpu.sync [scope = cube]
		}
		gpu.tma_wait_group [pending = 0]
	}
	gpu.func @store [type = (!gpu.ptr<!gpu.array<i32, 32>, shared>, !gpu.tensor_map<i32, 2>, i32) -> (), no_inline] {
	^entry(%buffer: !gpu.ptr<!gpu.array<i32, 32>, shared>, %map: !gpu.tensor_map<i32, 2>, %row: i32):
		%zero = gpu.constant [value = 0] : i32
		gpu.tma_store (%buffer, %map, %row, %zero)
		gpu.tma_commit_group
	}`, nil, func(p *kerneltest.Program) {
		layout := device.TensorLayout{Shape: []int{rows, columns}, Box: []int{1, columns}}
		even, odd := kerneltest.Zeros[int32](p, rows*columns), kerneltest.Zeros[int32](p, rows*columns)
		p.Launch("k", kerneltest.Units(columns), device.Scalar[int32](rows), kerneltest.TensorMap(p, even, layout), kerneltest.TensorMap(p, odd, layout))
		for other, buffer := range []*device.Buffer[int32]{odd, even} {
			want := numbered(layout.Shape)
			for row := other; row < rows; row += 2 {
				clear(want[row*columns:][:columns])
			}
			kerneltest.Expect(p, buffer, want)
		}
		if n := strings.Count(p.PTX, ".param .align 128 .b8"); n != 2 {
			p.Errorf("%d parameters are aligned as a tensor map", n)
		}
	})
}
