package gpupass_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
	"github.com/gpuopt/gpuopt/pass/transform"
	"github.com/gpuopt/gpuopt/printer"
)

// A division by ten becomes a multiplication and a shift.
func Example() {
	module, err := gpuopt.Parse(diag.NewSource("in.mlir", `
		gpu.func @f [type = (u32) -> (u32)] {
		^entry(%x: u32):
		  %ten = gpu.constant [value = 10] : u32
		  %q = gpu.div (%x, %ten)
		  gpu.return (%q)
		}`))
	if err != nil {
		log.Fatal(err)
	}
	passes := []pass.Pass{gpupass.Divide(), transform.DCE()}
	if err := pass.Run(context.Background(), module, passes, pass.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// builtin.module {
	//   gpu.func @f [type = (u32) -> (u32)] {
	//   ^entry(%x: u32):
	//     %0 = gpu.constant [value = 3435973837] : u32
	//     %1 = gpu.mul_hi (%x, %0) : u32
	//     %2 = gpu.constant [value = 3] : u32
	//     %q = gpu.shr (%1, %2) : u32
	//     gpu.return (%q)
	//   }
	// }
}
