package ptx_test

import (
	"fmt"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/printer"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A kernel that sleeps for as many nanoseconds as the number of its lane.
func Example() {
	module, b := builtin.NewModule("")
	kernel := ptx.BuildFunction(b, ptx.DefEntry, &ptxasm.Function{Name: "doze"})
	b.In(kernel.Body().Entry(), func() {
		lane := ptx.Instruction(b, ptx.Form{Opcode: isa.OpMov, Type: ".u32", Layout: "%0, %laneid"}, []ir.Type{builtin.U32})
		sleep := ptx.Instruction(b, ptx.Form{Opcode: isa.OpNanosleep, Type: ".u32"}, nil, lane.Result(0))
		ptx.Ret(b)

		fmt.Println("may go if unused:", lane.OwnEffects().IsDroppable(), sleep.OwnEffects().IsDroppable())
		fmt.Println(sleep.Needs(new(ir.Symbols), 0))
	})
	fmt.Print(printer.String(module))
	// Output:
	// may go if unused: true false
	// sm_70 or later, PTX 6.2 <nil>
	// builtin.module {
	//   ptx.entry @doze {
	//     %0 = ptx.mov [type = .u32, layout = "%0, %laneid"] : u32
	//     ptx.nanosleep (%0) [type = .u32]
	//     ptx.ret
	//   }
	// }
}
