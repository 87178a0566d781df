package parser_test

import (
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/parser"
)

// One run reports every mistake that is not one of syntax, each with its position.
func Example() {
	registry, err := ir.NewRegistry(builtin.Dialect(), gpu.Dialect())
	if err != nil {
		log.Fatal(err)
	}
	_, err = parser.Parse(diag.NewSource("in.mlir", `gpu.kernel @k {
^entry(%x: i32):
  %y = gpu.ad (%x, %x)
  %z = gpu.mul (%x, %w)
}`), registry, parser.Options{})
	for _, d := range diag.ListOf(err) {
		fmt.Println(d)
	}
	// Output:
	// in.mlir:3:8: error: unknown op gpu.ad; did you mean gpu.add?
	//   %y = gpu.ad (%x, %x)
	//        ^
	// in.mlir:4:21: error: %w is not defined
	//   %z = gpu.mul (%x, %w)
	//                     ^
}
