package tma_test

import (
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/device/sim/internal/tma"
)

func Example() {
	// Two rows of six floats, 32 bytes apart, and a box that hangs over their corner.
	encoded := tma.Encode(backend.TensorMap{
		Element: backend.TensorF32, Address: 1000,
		Extents: []uint64{6, 2}, Strides: []uint64{32}, Steps: []uint32{1, 1}, Box: []uint32{4, 2},
	})
	m, err := tma.Decode(&encoded)
	if err != nil {
		log.Fatal(err)
	}
	for row := range m.Tile(tma.Point{4, 1}) {
		fmt.Printf("%+v\n", row)
	}
	// Output:
	// {Address:1048 From:0 To:8}
	// {Address:0 From:0 To:0}
}
