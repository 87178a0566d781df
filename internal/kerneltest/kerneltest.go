// Package kerneltest tests the compiler by running what it emits.
package kerneltest

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt"
	"github.com/gpuopt/gpuopt/device"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/devicetest"
	"github.com/gpuopt/gpuopt/internal/testtool"
	"github.com/gpuopt/gpuopt/pass"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A Program is IR that has been compiled for a test.
type Program struct {
	*testing.T
	Options gpuopt.Options
	PTX     string
	Device  *device.Device
	module  *device.Module
}

// Each compiles IR for each target, at -O0 and at -O2, and calls test with each
// result in a subtest. With no targets it compiles for the lowest that works.
// The IR must give no warning, and ptxas must take the PTX.
func Each(t *testing.T, text string, targets []isa.Target, test func(p *Program)) {
	t.Helper()
	if len(targets) == 0 {
		targets = []isa.Target{0}
	}
	for _, target := range targets {
		for _, level := range []gpuopt.Level{gpuopt.O0, gpuopt.O2} {
			name := map[gpuopt.Level]string{gpuopt.O0: "O0", gpuopt.O2: "O2"}[level]
			if target != 0 {
				name = fmt.Sprintf("%s/%s", target, name)
			}
			t.Run(name, func(t *testing.T) { test(Compile(t, text, gpuopt.Options{Target: target, Level: level})) })
		}
	}
}

// Compile compiles IR and loads it on the device under test. A subtest, which
// skips where there is no ptxas, has that assemble the PTX.
func Compile(t *testing.T, text string, options gpuopt.Options) *Program {
	t.Helper()
	result, err := gpuopt.Compile(t.Context(), diag.NewSource("test.mlir", text), options)
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Warnings) > 0 {
		t.Error(result.Warnings)
	}
	verifyEachPass(t, text, options)
	t.Run("ptxas", func(t *testing.T) {
		if err := testtool.Assemble(t, result.PTX); err != nil {
			t.Error(err)
		}
	})
	p := &Program{T: t, Options: options, PTX: result.PTX, Device: devicetest.Open(t)}
	devicetest.NeedTarget(t, p.Device, result.Target)
	if p.module, err = p.Device.Load(t.Context(), diag.NewSource("test.ptx", result.PTX)); err != nil {
		t.Fatal(err)
	}
	return p
}

// verifyEachPass finds a pass that leaves the IR invalid, even where the PTX comes out right.
func verifyEachPass(t *testing.T, text string, options gpuopt.Options) {
	t.Helper()
	if options.MLIR != nil || options.Level == gpuopt.O0 {
		return
	}
	module, err := gpuopt.Parse(diag.NewSource("test.mlir", text))
	if err == nil {
		err = pass.Run(t.Context(), module, gpuopt.Pipeline(options), pass.Options{VerifyEach: true})
	}
	if err != nil {
		t.Error(err)
	}
}

// Launch runs the kernel with that name, or the only one for "".
func (p *Program) Launch(kernel string, config device.LaunchOptions, args ...device.Arg) {
	p.Helper()
	k, err := p.module.Kernel(kernel)
	if err != nil {
		p.Fatal(err)
	}
	devicetest.Launch(p, k, config, args...)
}

// Units returns the launch of one cube of n units.
func Units(n int) device.LaunchOptions {
	return device.LaunchOptions{Grid: device.Dim{1}, Block: device.Dim{n}}
}

// Upload returns a buffer that holds data.
func Upload[T device.Element](p *Program, data ...T) *device.Buffer[T] {
	p.Helper()
	return devicetest.Upload(p, p.Device, data)
}

// Zeros returns a buffer of n zeros.
func Zeros[T device.Element](p *Program, n int) *device.Buffer[T] {
	p.Helper()
	return Upload(p, make([]T, n)...)
}

// TensorMap returns a map of the tensor in a buffer.
func TensorMap[T device.Element](p *Program, buffer *device.Buffer[T], layout device.TensorLayout) *device.TensorMap {
	p.Helper()
	m, err := buffer.TensorMap(layout)
	if err != nil {
		p.Fatal(err)
	}
	return m
}

// Expect fails the test unless a buffer holds want.
func Expect[T device.Element](p *Program, buffer *device.Buffer[T], want []T, options ...cmp.Option) {
	p.Helper()
	if diff := cmp.Diff(want, devicetest.Read(p, buffer), options...); diff != "" {
		p.Errorf("the buffer differs (-want +got):\n%s", diff)
	}
}
