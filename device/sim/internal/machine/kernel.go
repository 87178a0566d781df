package machine

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/device/sim/internal/race"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
)

const (
	// paramBase is the address of a kernel's first parameter.
	paramBase = 1 << 12
	maxParams = 1 << 20
)

// A kernel is an entry and the functions that it reaches, decoded. Each kernel
// decodes them anew, because it lays out their shared variables.
type kernel struct {
	module *module
	name   string
	entry  *function

	functions map[int]*function // by index in the module
	undecoded []*function
	sites     []site

	constants []lanes
	interned  map[uint64]slot

	paramOffsets []int
	paramSize    int

	shared       *memory.Table
	sharedAt     map[*ptxasm.Variable]uint64
	sharedEnd    int // of the variables as they are placed
	staticShared int // the same, as hardware would pack them
	// Dynamic shared memory follows the rest, so its address is a constant
	// that is filled in last.
	dynamic      slot
	dynamicAlign int

	// indirect is set once the functions that initializers point to are reached.
	indirect bool
	// allocates is set if it may call malloc or free.
	allocates bool
	// Where cooperative groups keep their barriers, of the grid and of a block,
	// if the kernel asks.
	workspace, reserved *memory.Region
}

// A site is where an instruction came from.
type site struct {
	ptx *ptxasm.Instruction
	loc *ptxasm.Loc
}

// Kernel implements [backend.Module].
func (m *module) Kernel(name string) (backend.Kernel, error) {
	index, ok := m.functions[name]
	if !ok || !m.code[index].Kernel || m.code[index].Body == nil {
		return nil, fmt.Errorf("the module defines no kernel %s", name)
	}
	k := &kernel{
		module: m, name: name, functions: map[int]*function{}, interned: map[uint64]slot{},
		shared: memory.NewTable(memory.Shared), sharedAt: map[*ptxasm.Variable]uint64{},
		dynamicAlign: memory.MinAlign,
	}
	if err := k.refuseClusters(m.code[index]); err != nil {
		return nil, err
	}
	k.dynamic = k.newConstant(0)
	k.entry = k.reach(index)
	for len(k.undecoded) > 0 {
		f := k.undecoded[0]
		k.undecoded = k.undecoded[1:]
		if err := k.decode(f); err != nil {
			return nil, err
		}
	}
	if len(k.sites) > race.MaxSites {
		return nil, fmt.Errorf("kernel %s has %d instructions; the simulator takes at most %d", name, len(k.sites), race.MaxSites)
	}
	dynamic, err := k.shared.Add("the dynamic shared memory", memory.AlignUp(k.sharedEnd, k.dynamicAlign), 0)
	if err != nil {
		return nil, fmt.Errorf("the shared memory of kernel %s: %w", name, err)
	}
	k.constants[^k.dynamic].fill(dynamic.Base)
	return k, nil
}

func (k *kernel) refuseClusters(f *ptxasm.Function) error {
	for _, d := range f.Directives {
		if d.Name == ".reqnctapercluster" && slices.ContainsFunc(d.Values, func(n int64) bool { return n > 1 }) {
			return diag.Errorf(d.Pos.In(k.module.ptx.Source), "the simulator does not support %s: its clusters have one block", d.Name)
		}
	}
	return nil
}

// Resources implements [backend.Kernel].
func (k *kernel) Resources() backend.Resources {
	return backend.Resources{StaticShared: k.staticShared}
}

// reach returns the function with an index, which is decoded before the kernel runs.
func (k *kernel) reach(index int) *function {
	f := k.functions[index]
	if f == nil {
		f = &function{ptx: k.module.code[index], index: len(k.functions)}
		k.functions[index], k.undecoded = f, append(k.undecoded, f)
	}
	return f
}

func (k *kernel) constant(value uint64) slot {
	s, ok := k.interned[value]
	if !ok {
		s = k.newConstant(value)
		k.interned[value] = s
	}
	return s
}

func (k *kernel) newConstant(value uint64) slot {
	k.constants = append(k.constants, lanes{})
	k.constants[len(k.constants)-1].fill(value)
	return ^slot(len(k.constants) - 1)
}

// placeParam returns the address of the next parameter.
func (k *kernel) placeParam(v *ptxasm.Variable) (uint64, error) {
	offset := memory.AlignUp(k.paramSize, max(v.Alignment(), 1))
	if v.Size() > int64(maxParams-offset) {
		return 0, fmt.Errorf("the parameters take more than %d bytes", maxParams)
	}
	k.paramOffsets, k.paramSize = append(k.paramOffsets, offset), offset+int(v.Size())
	return paramBase + uint64(offset), nil
}

// placeShared returns the address of a shared variable. Its low bits are those
// that it would have on hardware, so too small an alignment shows.
func (k *kernel) placeShared(v *ptxasm.Variable) (address, error) {
	align := max(v.Alignment(), memory.MinAlign)
	if v.Linkage == ptxasm.LinkageExtern {
		k.dynamicAlign = max(k.dynamicAlign, align)
		return address{memory.Shared, k.dynamic, 0}, nil
	}
	if _, ok := k.sharedAt[v]; !ok {
		if v.Size() > int64(maxShared-k.staticShared) {
			return address{}, fmt.Errorf("%s takes the kernel's shared memory past %d bytes", v.Name, maxShared)
		}
		offset, size := memory.AlignUp(k.sharedEnd, align), int(v.Size())
		r, err := k.shared.Add(v.Name, offset, size)
		if err != nil {
			return address{}, err
		}
		k.sharedAt[v], k.sharedEnd = r.Base, offset+size
		k.staticShared = memory.AlignUp(k.staticShared, max(v.Alignment(), 1)) + size
	}
	return address{memory.Shared, k.constant(k.sharedAt[v]), 0}, nil
}
