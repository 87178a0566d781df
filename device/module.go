package device

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/suggest"
)

var errUnloaded = errors.New("the module has been unloaded")

// A Module is PTX that has been loaded. Its variables keep their values from
// one launch to the next.
type Module struct {
	device     *Device
	name       string
	signatures []signature
	loaded     backend.Module // nil once unloaded; guarded by the device's turn
}

// Load parses, verifies and loads PTX. Mistakes in the text are reported as a
// [diag.List], and a fault in a launch names a line of the source.
func (d *Device) Load(ctx context.Context, ptx *diag.Source) (*Module, error) {
	if ptx == nil {
		return nil, errors.New("the source is nil; expected PTX")
	}
	program, signatures, err := readProgram(ptx)
	if err != nil {
		return nil, err
	}
	m := &Module{device: d, name: ptx.Name(), signatures: signatures}
	err = d.do(ctx, func(b backend.Backend) (err error) {
		m.loaded, err = b.Load(ctx, program)
		return err
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

// Kernels returns the names of the module's kernels, in the order of the source.
func (m *Module) Kernels() []string {
	names := make([]string, len(m.signatures))
	for i, s := range m.signatures {
		names[i] = s.name
	}
	return names
}

// Kernel returns the kernel with that name. The empty name stands for the only one.
func (m *Module) Kernel(name string) (*Kernel, error) {
	k := &Kernel{module: m}
	err := m.use(context.Background(), func() (err error) {
		if k.signature, err = m.find(name); err == nil {
			k.loaded, err = m.loaded.Kernel(k.name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return k, nil
}

func (m *Module) find(name string) (signature, error) {
	names := m.Kernels()
	switch i := slices.Index(names, name); {
	case i >= 0:
		return m.signatures[i], nil
	case len(names) == 0:
		return signature{}, fmt.Errorf("%s has no kernel", m.name)
	case name == "" && len(names) == 1:
		return m.signatures[0], nil
	case name == "":
		return signature{}, fmt.Errorf("%s has %d kernels; expected the name of one: %s", m.name, len(names), abridge(names))
	}
	hint := suggest.Hint(name, slices.Values(names))
	if hint == "" {
		hint = "; it has " + abridge(names)
	}
	return signature{}, fmt.Errorf("%s has no kernel %q%s", m.name, name, hint)
}

// Unload releases the module and its kernels. Unloading it again does nothing.
func (m *Module) Unload() error {
	err := m.use(context.Background(), func() error {
		if err := m.loaded.Unload(); err != nil {
			return err
		}
		m.loaded = nil
		return nil
	})
	if errors.Is(err, errUnloaded) {
		return nil
	}
	return unlessClosed(err)
}

// use runs f in the device's turn, if the module is still loaded.
func (m *Module) use(ctx context.Context, f func() error) error {
	if m == nil {
		return errors.New("the module is nil; expected one from Device.Load")
	}
	return m.device.do(ctx, func(backend.Backend) error {
		if m.loaded == nil {
			return errUnloaded
		}
		return f()
	})
}
