package rewrite_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass/rewrite"
	"github.com/gpuopt/gpuopt/printer"
)

// This pattern turns x + -y into x - y. The driver then erases the negation, which is dead.
func Example() {
	module, err := gpuopt.Parse(diag.NewSource("in.mlir", `
		gpu.func @f [type = (i32, i32) -> (i32)] {
		^entry(%x: i32, %y: i32):
		  %n = gpu.neg (%y)
		  %d = gpu.add (%x, %n)
		  gpu.return (%d)
		}`))
	if err != nil {
		log.Fatal(err)
	}
	subtract := ir.Pattern{Root: gpu.DefAdd, Rewrite: func(rw *ir.Rewriter, add *ir.Operation) bool {
		neg := add.Operand(1).Op() // nil for an argument of a block
		if neg == nil || neg.Def() != gpu.DefNeg {
			return false
		}
		rw.Replace(add, gpu.Sub(&rw.Builder, add.Operand(0), neg.Operand(0)))
		return true
	}}
	if _, err := rewrite.Apply(context.Background(), module, rewrite.Options{Patterns: []ir.Pattern{subtract}}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// builtin.module {
	//   gpu.func @f [type = (i32, i32) -> (i32)] {
	//   ^entry(%x: i32, %y: i32):
	//     %d = gpu.sub (%x, %y) : i32
	//     gpu.return (%d)
	//   }
	// }
}
