package convert_test

import (
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/pass/convert"
	"github.com/gpuopt/gpuopt/printer"
)

// This replaces each subtraction by an addition. With a Dialect, Lower would also check that none of its ops is left.
func Example() {
	module, err := gpuopt.Parse(diag.NewSource("in.mlir", `
		gpu.func @f [type = (i32, i32) -> (i32)] {
		^entry(%x: i32, %y: i32):
		  %d = gpu.sub (%x, %y)
		  gpu.return (%d)
		}`))
	if err != nil {
		log.Fatal(err)
	}
	subtract := convert.For(func(c *convert.Converter, op gpu.SubOp) error {
		negated := gpu.Neg(&c.Builder, c.Value(op.RHS()))
		c.Replace(op.Output(), gpu.Add(&c.Builder, c.Value(op.LHS()), negated))
		return nil
	})
	if err := convert.Lower(module, convert.Lowering{Rules: []convert.Rule{subtract}}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// builtin.module {
	//   gpu.func @f [type = (i32, i32) -> (i32)] {
	//   ^entry(%x: i32, %y: i32):
	//     %0 = gpu.neg (%y) : i32
	//     %d = gpu.add (%x, %0) : i32
	//     gpu.return (%d)
	//   }
	// }
}
