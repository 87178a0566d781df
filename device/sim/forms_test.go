package sim_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/device/sim"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/ptxforms/formgen"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

var integerRegister = regexp.MustCompile(`%r(d?)\d+`)

// TestEveryFormRunsOrFaults takes instructions from the table of forms. Whatever
// their operands hold, the simulator must not fail in any other way.
func TestEveryFormRunsOrFaults(t *testing.T) {
	devicetest.NeedSimulator(t)
	d, generator := devicetest.Open(t), formgen.New(1)
	generator.Undocumented = true
	ran, tried := 0, 0
	for opcode := range isa.Opcodes() {
		cases, err := generator.Valid(opcode, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			// First with addresses that can be used, and then with all ones.
			for _, values := range [][2]string{{"tile", "heap"}, {"-1", "-1"}} {
				var setup strings.Builder
				if c.Target >= isa.SM80 {
					setup.WriteString("{ .reg .pred p; .reg .b32 t; mov.u32 t, %tid.x; setp.eq.u32 p, t, 0;")
					setup.WriteString("@p mbarrier.init.shared.b64 [tile], 99; @p mbarrier.init.shared.b64 [tile+128], 99; bar.sync 0; }")
				}
				for _, register := range integerRegister.FindAllStringSubmatch(c.Instruction(), -1) {
					fmt.Fprintf(&setup, "mov.u%d %s, %s;", 32<<len(register[1]), register[0], values[len(register[1])])
				}
				err := runForm(t, d, formgen.Module(c.Target, c.Version, setup.String(), c.Instruction()))
				// What the verifier turns away never reaches the simulator.
				_, unverified := errors.AsType[diag.List](err)
				if _, isFault := errors.AsType[*sim.FaultError](err); err != nil && !isFault && !unverified {
					t.Errorf("%s: %v", c, err)
				}
				if tried++; err == nil {
					ran++
				}
			}
		}
	}
	if ran < tried/4 {
		t.Errorf("only %d of %d ran to their end", ran, tried)
	}
}

func runForm(t *testing.T, d *device.Device, ptx string) error {
	module, err := d.Load(t.Context(), diag.NewSource("form.ptx", ptx))
	if err != nil {
		return err
	}
	kernel, err := module.Kernel("")
	if err == nil {
		_, err = kernel.Launch(t.Context(), device.LaunchOptions{Block: device.Dim{32}}, device.Value(make([]uint8, 32)))
	}
	if unloadErr := module.Unload(); unloadErr != nil {
		t.Fatal(unloadErr)
	}
	return err
}
