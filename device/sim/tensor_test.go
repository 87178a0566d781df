package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/internal/devicetest"
)

func tensorMap[T device.Element](t *testing.T, buffer *device.Buffer[T], layout device.TensorLayout) *device.TensorMap {
	t.Helper()
	m, err := buffer.TensorMap(layout)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// The kernel loads a box into tile, after some set-up, and copies tile out as it lies.
const tensorFrame = `.version 9.0
.target sm_100a
.address_size 64
.global .align 128 .b8 spare[128];
.visible .entry load(.param .align 64 .b8 tensor[128], .param .u64 out) {
	.shared .align 1024 .b8 tile[4096];
	.shared .b64 full;
	.reg .pred p; .reg .b64 map, a, d;
	mov.b64 map, tensor; cvta.param.u64 map, map;
	mbarrier.init.shared.b64 [full], 1;
	mbarrier.arrive.expect_tx.shared.b64 a, [full], %[1]d;
	%[2]s;
wait:
	mbarrier.try_wait.shared.b64 p, [full], a; @!p bra wait;
	ld.param.u64 a, [out];
	cp.async.bulk.global.shared::cta.bulk_group [a], [tile], %[1]d;
}`

// loadBox returns so many elements of shared memory after a load from a tensor
// whose elements count from 1.
func loadBox(t *testing.T, layout device.TensorLayout, code string, length int) ([]float32, error) {
	t.Helper()
	devicetest.NeedSimulator(t)
	d, data := devicetest.Open(t), make([]float32, 4096)
	for i := range data {
		data[i] = float32(i + 1)
	}
	code = strings.ReplaceAll(code, "LOAD", "cp.async.bulk.tensor.shared::cta.global.mbarrier::complete_tx::bytes")
	kernel, out := devicetest.Kernel(t, d, fmt.Sprintf(tensorFrame, 4*length, code), ""), devicetest.Alloc[float32](t, d, length)
	_, err := kernel.Launch(t.Context(), device.LaunchOptions{}, tensorMap(t, devicetest.Upload(t, d, data), layout), out)
	return devicetest.Read(t, out), err
}

// runs returns four consecutive numbers from each start, and four zeros for a 0.
func runs(starts ...int) (elements []float32) {
	for _, start := range starts {
		for i := range 4 {
			elements = append(elements, float32(min(start, 1)*(start+i)))
		}
	}
	return elements
}

func TestTensorLoads(t *testing.T) {
	nan := float32(math.NaN())
	var copyMap strings.Builder
	for i := 0; i < 128; i += 8 {
		fmt.Fprintf(&copyMap, "ld.u64 d, [map+%d]; st.global.u64 [spare+%[1]d], d;", i)
	}
	for name, c := range map[string]struct {
		layout device.TensorLayout
		code   string
		want   []float32
	}{
		"past the end of a row": {
			device.TensorLayout{Shape: []int{6}, Box: []int{8}, FillNaN: true},
			"LOAD.1d [tile], [map, {4}], [full]", []float32{5, 6, nan, nan, nan, nan, nan, nan},
		},
		"over a corner": {
			device.TensorLayout{Shape: []int{3, 8}, Box: []int{3, 8}},
			"LOAD.2d [tile], [map, {-4, -1}], [full]", runs(0, 0, 0, 1, 0, 9),
		},
		"with steps, at rank 3": {
			device.TensorLayout{Shape: []int{3, 5, 4}, Box: []int{2, 5, 4}, Steps: []int{1, 2, 1}},
			"LOAD.3d [tile], [map, {0, 1, 1}], [full]", runs(25, 33, 0, 45, 53, 0),
		},
		"at rank 5": {
			device.TensorLayout{Shape: []int{2, 2, 2, 2, 4}, Box: []int{2, 1, 2, 1, 4}},
			"LOAD.5d [tile], [map, {0, 1, 0, 1, 0}], [full]", runs(21, 29, 53, 61),
		},
		"swizzled by 32": {
			device.TensorLayout{Shape: []int{8, 8}, Box: []int{6, 8}, Swizzle: 32},
			"LOAD.2d [tile], [map, {0, 0}], [full]", runs(1, 5, 9, 13, 17, 21, 25, 29, 37, 33, 45, 41),
		},
		"swizzled by 128": {
			device.TensorLayout{Shape: []int{8, 32}, Box: []int{3, 32}, Swizzle: 128},
			"LOAD.2d [tile], [map, {0, 0}], [full]",
			runs(1, 5, 9, 13, 17, 21, 25, 29, 37, 33, 45, 41, 53, 49, 61, 57, 73, 77, 65, 69, 89, 93, 81, 85),
		},
		"gathered": {
			device.TensorLayout{Shape: []int{8, 8}, Box: []int{1, 4}},
			"LOAD.2d.tile::gather4 [tile], [map, {4, 7, 0, 9, 2}], [full]", runs(61, 5, 0, 21),
		},
		"im2col with padding, into the next image": {
			// A 3 by 3 filter over 2 by 3 images, at its top right tap.
			device.TensorLayout{Shape: []int{2, 2, 3, 4}, Im2col: &device.Im2col{Lower: []int{-1, -1}, Upper: []int{-1, -1}, Channels: 4, Pixels: 12}},
			"LOAD.4d.im2col [tile], [map, {0, 0, -1, 0}], [full], {2, 0}", runs(0, 0, 5, 9, 0, 0, 0, 0, 29, 33, 0, 0),
		},
		"im2col with a stride": {
			device.TensorLayout{Shape: []int{2, 5, 8}, Steps: []int{1, 2, 1}, Im2col: &device.Im2col{Upper: []int{-1}, Channels: 4, Pixels: 5}},
			"LOAD.3d.im2col [tile], [map, {4, 0, 0}], [full], {1}", runs(13, 29, 53, 69, 0),
		},
		"with a map that the kernel has changed": {
			device.TensorLayout{Shape: []int{8}, Box: []int{4}},
			copyMap.String() + `mov.u64 map, spare;
			tensormap.replace.tile.box_dim.global.b1024.b32 [map], 0, 12;
			tensormap.replace.tile.global_dim.global.b1024.b32 [map], 0, 12;
			LOAD.1d [tile], [map, {4}], [full]`, runs(5, 9, 0),
		},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := loadBox(t, c.layout, c.code, len(c.want))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, got, cmpopts.EquateNaNs()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTensorFaults(t *testing.T) {
	layout := device.TensorLayout{Shape: []int{8, 8}, Box: []int{8, 8}}
	for _, c := range []struct {
		code string
		kind sim.FaultKind
		text string
	}{
		{"LOAD.2d [tile+16], [map, {0, 0}], [full]", sim.FaultMisaligned, "not aligned to 128"},
		{"LOAD.2d [tile], [map, {1, 0}], [full]", sim.FaultMisaligned, "a box at [1 0]"},
		{"LOAD.2d [tile+3968], [map, {0, 0}], [full]", sim.FaultOutOfBounds, "offset 4096 of tile"},
		{"LOAD.1d [tile], [map, {0}], [full]", sim.FaultInvalid, "rank 1 with a tensor map of rank 2"},
		{"mov.u64 map, spare; LOAD.2d [tile], [map, {0, 0}], [full]", sim.FaultInvalid, "no tensor map"},
		{"cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [map, {0, -1}], [tile]", sim.FaultOutOfBounds, "negative"},
	} {
		_, err := loadBox(t, layout, c.code, 64)
		wantFault(t, err, c.kind, c.text)
	}
}
