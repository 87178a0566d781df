package printer_test

import (
	"log"
	"os"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/printer"
)

// The short form leaves out what the generic form spells.
func Example() {
	module, err := gpuopt.Parse(diag.NewSource("in.mlir", `gpu.kernel @k { %i = gpu.builtin [which = unit_pos_x] }`))
	if err != nil {
		log.Fatal(err)
	}
	for _, options := range []printer.Options{{}, {Generic: true}} {
		if err := printer.Fprint(os.Stdout, module, options); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// builtin.module {
	//   gpu.kernel @k {
	//     %i = gpu.builtin [which = unit_pos_x] : u32
	//     gpu.return
	//   }
	// }
	// builtin.module () [] [] : <() -> ()> {
	//   gpu.kernel @k () [] [] : <() -> ()> {
	//     %i = gpu.builtin () [] [which = #gpu.position<unit_pos_x>] : <() -> (u32)>;
	//     gpu.return () [] [] : <() -> ()>;
	//   };
	// };
}
