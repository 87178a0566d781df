package mlir_test

import (
	"fmt"
	"os"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/translate/mlir"
)

func ExampleImport() {
	source := diag.NewSource("fill.mlir", `
"gpu.module"() <{sym_name = "kernels"}> ({
  "gpu.func"() <{function_type = (f32, memref<64xf32>) -> ()}> ({
  ^bb0(%x: f32, %out: memref<64xf32>):
    %t = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
    "memref.store"(%x, %out, %t) : (f32, memref<64xf32>, index) -> ()
    "gpu.return"() : () -> ()
  }) {gpu.kernel, sym_name = "fill"} : () -> ()
}) : () -> ()`)
	module, err := mlir.Import(source, mlir.Options{BarePointers: true})
	if err == nil {
		err = printer.Fprint(os.Stdout, module, printer.Options{})
	}
	if err != nil {
		fmt.Println(err)
	}
	// Output:
	// builtin.module {
	//   gpu.kernel @fill {
	//   ^entry(%0: f32, %1: !gpu.ptr<f32, global>):
	//     %2 = gpu.builtin [which = unit_pos_x] : i64
	//     gpu.store (%0, %1, %2)
	//     gpu.return
	//   }
	// }
}
