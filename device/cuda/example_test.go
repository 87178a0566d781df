package cuda_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt/device/cuda"
)

// A program that links this package also starts where there is no GPU.
func Example() {
	gpu, err := cuda.Open(cuda.Options{})
	if errors.Is(err, cuda.ErrUnavailable) {
		fmt.Println("no GPU here:", err)
		return
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(gpu.Name(), gpu.Target())
	if err := gpu.Close(); err != nil {
		log.Fatal(err)
	}
}
