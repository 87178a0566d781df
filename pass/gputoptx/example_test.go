package gputoptx_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gputoptx"
	"github.com/gpuopt/gpuopt/printer"
)

func Example() {
	module, err := gpuopt.Parse(diag.NewSource("in.mlir", `
		gpu.kernel @square {
		^entry(%p: !gpu.ptr<i32, global>):
		  %x = gpu.load (%p)
		  %y = gpu.mul (%x, %x)
		  gpu.store (%y, %p)
		}`))
	if err != nil {
		log.Fatal(err)
	}
	passes := []pass.Pass{gputoptx.Lower()}
	if err := pass.Run(context.Background(), module, passes, pass.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(printer.String(module))
	// Output:
	// builtin.module [ptx.target = #ptx.target<sm_75>] {
	//   ptx.entry @square [linkage = .visible] {
	//   ^entry:
	//     ptx.param @square_p [space = .param, type = .u64, ptr_space = .global, ptr_align = 4]
	//     %0 = ptx.ld [mods = .param, type = .u64, layout = "%0, [square_p]"] : !ptx.b64
	//     %p = ptx.cvta (%0) [mods = .to.global, type = .u64] : !ptx.b64
	//     %x = ptx.ld (%p) [mods = .global, type = .s32, layout = "%0, [%1]"] : !ptx.b32
	//     %y = ptx.mul (%x, %x) [mods = .lo, type = .s32] : !ptx.b32
	//     ptx.st (%p, %y) [mods = .global, type = .s32, layout = "[%0], %1"]
	//     ptx.ret
	//   }
	// }
}
