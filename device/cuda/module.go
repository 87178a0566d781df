package cuda

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
	"unsafe"

	"github.com/gpuopt/gpuopt/device/internal/backend"
)

// jitLogSize is how much of the driver's compiler's complaints is kept.
const jitLogSize = 16 << 10

type module struct {
	gpu    *gpu
	handle handle
}

// Load ignores the context, because the driver's compiler cannot be interrupted.
func (g *gpu) Load(_ context.Context, program backend.Program) (backend.Module, error) {
	log := make([]byte, jitLogSize+1)
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&log[0])
	options := []int32{jitErrorLog, jitErrorLogSize}
	values := []uintptr{uintptr(unsafe.Pointer(&log[0])), jitLogSize}

	m := &module{gpu: g}
	err := g.call("the driver cannot load "+program.Source.Name(), func() result {
		return g.driver.LoadModule(&m.handle, program.Source.Text(), uint32(len(options)), &options[0], &values[0])
	})
	if err == nil {
		return m, nil
	}
	if complaints := strings.TrimSpace(goString(&log[0])); complaints != "" {
		err = fmt.Errorf("%w\n%s", err, complaints)
	}
	return nil, err
}

func (m *module) Kernel(name string) (backend.Kernel, error) {
	var (
		d               = m.gpu.driver
		function        handle
		shared, threads int32
	)
	err := m.gpu.call("cannot load kernel "+name, func() result {
		if r := d.Function(&function, m.handle, name); r != success {
			return r
		}
		return cmp.Or(
			d.FunctionAttribute(&shared, functionStaticShared, function),
			d.FunctionAttribute(&threads, functionMaxThreads, function))
	})
	if err != nil {
		return nil, err
	}
	resources := backend.Resources{StaticShared: int(shared), MaxThreads: int(threads)}
	return &kernel{gpu: m.gpu, name: name, function: function, resources: resources}, nil
}

func (m *module) Unload() error {
	return m.gpu.call("cannot unload a module", func() result { return m.gpu.driver.UnloadModule(m.handle) })
}
