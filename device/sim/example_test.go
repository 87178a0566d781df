package sim_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
)

// Every thread adds to one word, but not atomically.
const count = `.version 8.0
.target sm_75
.address_size 64
.global .u32 total;
.visible .entry count() {
  .reg .b32 %n;
  ld.global.u32 %n, [total];
  add.u32 %n, %n, 1;
  st.global.u32 [total], %n;
}`

func Example() {
	ctx := context.Background()
	d, err := sim.Open(sim.Options{Sanitize: true})
	if err != nil {
		log.Fatal(err)
	}
	module, err := d.Load(ctx, diag.NewSource("count.ptx", count))
	if err != nil {
		log.Fatal(err)
	}
	kernel, err := module.Kernel("count")
	if err != nil {
		log.Fatal(err)
	}

	_, err = kernel.Launch(ctx, device.LaunchOptions{Block: device.Dim{2}})
	if fault, ok := errors.AsType[*sim.FaultError](err); ok && fault.Kind == sim.FaultRace {
		fmt.Println(fault)
	}
	if err := d.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// count.ptx:9:3: error: race in kernel count, block (0,0,0), thread (0,0,0): a write at offset 0 of total (4 bytes of global memory) is not ordered after the read by block (0,0,0), thread (1,0,0)
	//   st.global.u32 [total], %n;
	//   ^
	// count.ptx:7:3: note: the read by block (0,0,0), thread (1,0,0)
	//   ld.global.u32 %n, [total];
	//   ^
}
