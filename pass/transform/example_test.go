package transform_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/transform"
	"github.com/gpuopt/gpuopt/printer"
)

// Once cse has merged the products, canonicalize sees a value less itself.
func Example() {
	module, err := gpuopt.Parse(diag.NewSource("in.mlir", `
		gpu.func @f [type = (i32, i32) -> (i32)] {
		^entry(%x: i32, %y: i32):
		  %a = gpu.mul (%x, %y)
		  %b = gpu.mul (%x, %y)
		  %d = gpu.sub (%a, %b)
		  gpu.return (%d)
		}`))
	if err != nil {
		log.Fatal(err)
	}
	passes := []pass.Pass{transform.CSE(), transform.Canonicalize()}
	if err := pass.Run(context.Background(), module, passes, pass.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// builtin.module {
	//   gpu.func @f [type = (i32, i32) -> (i32)] {
	//   ^entry(%x: i32, %y: i32):
	//     %d = gpu.constant [value = 0] : i32
	//     gpu.return (%d)
	//   }
	// }
}
