// Package setup writes the options of a compilation into its module.
package setup

import (
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/pass/gpupass"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// Passes returns the passes that do so. They must run before any other, and may run again.
func Passes(target isa.Target, noFuse bool) []pass.Pass {
	var passes []pass.Pass
	if target != 0 {
		passes = append(passes, setTarget(target))
	}
	if noFuse {
		passes = append(passes, gpupass.NoFuse())
	}
	return passes
}

func setTarget(target isa.Target) pass.Pass {
	return pass.Pass{
		Name:    "set-target",
		Summary: "record the target on the module",
		Run: func(_ *pass.Context, module *ir.Operation) error {
			if _, err := target.MarshalText(); err != nil {
				return err
			}
			if err := ptx.VerifyHeader(module); err != nil {
				return err
			}
			header := ptx.HeaderOf(module)
			header.Target = target
			header.Record(module)
			return nil
		},
	}
}
