package gpuopt

import (
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A Kernel is what a host needs to know to launch one.
type Kernel struct {
	// Name is the kernel's name in the PTX, by which a driver finds it. It differs
	// from Symbol, its name in the IR, only where PTX does not allow that.
	Name, Symbol string
	Params       []Param
	// SharedBytes is the static shared memory of the kernel and of all that it
	// calls, with padding. DynamicShared says whether the launch must add to it.
	SharedBytes   int64
	DynamicShared bool
	// The launch bounds are zero where the kernel sets none.
	CubeDim  gpu.Dim3 // the one shape of cube (CUDA's block) that it takes
	MaxUnits int64    // the most units (threads) in a cube
	MinCubes int64    // how many cubes should fit a multiprocessor at once
}

// A Param is one parameter of a [Kernel].
type Param struct {
	Name        string  // in the IR, without its %; it may be empty
	Type        ir.Type // nil in a kernel that was given in the ptx dialect
	Size, Align int     // of the argument, in bytes
}

// outlineKernels returns the kernels of a module with what lowering forgets of them.
func outlineKernels(module *ir.Operation) (kernels []Kernel) {
	for op := range module.Children() {
		if op.Def() != gpu.DefKernel && op.Def() != ptx.DefEntry {
			continue
		}
		kernel := Kernel{Symbol: op.Symbol()}
		for _, param := range op.Region(0).Params() {
			kernel.Params = append(kernel.Params, Param{Name: param.Name(), Type: param.Type()})
		}
		kernels = append(kernels, kernel)
	}
	return kernels
}

// completeKernels fills in the kernels from the lowered module, which has them in the same order.
func completeKernels(kernels []Kernel, module *ir.Operation) {
	var shared sharedMemory
	for op := range module.Children() {
		if entry, ok := op.Handle().(ptx.EntryOp); ok {
			kernels[0].readHeader(entry.Syntax())
			kernels[0].SharedBytes, kernels[0].DynamicShared = shared.of(op)
			kernels = kernels[1:]
		}
	}
}

func (k *Kernel) readHeader(header *ptxasm.Function) {
	k.Name = header.Name
	for i, v := range header.Params {
		if i == len(k.Params) {
			k.Params = append(k.Params, Param{Name: v.Name})
		}
		k.Params[i].Size, k.Params[i].Align = int(v.Size()), v.Alignment()
	}
	for _, directive := range header.Directives {
		sides := gpu.Dim3{1, 1, 1}
		switch copy(sides[:], directive.Values); directive.Name {
		case ".reqntid":
			k.CubeDim, k.MaxUnits = sides, sides.Units()
		case ".maxntid":
			k.MaxUnits = sides.Units()
		case ".minnctapersm":
			k.MinCubes = sides[0]
		}
	}
}

// sharedMemory finds the shared variables that kernels reach.
type sharedMemory struct {
	symbols ir.Symbols
	parts   map[*ir.Operation]*sharedPart
}

// A sharedPart is what one op of the module declares in shared memory, and the others that it names.
type sharedPart struct {
	variables []*ptxasm.Variable
	uses      []*ir.Operation
}

func (s *sharedMemory) of(kernel *ir.Operation) (bytes int64, dynamic bool) {
	reached, seen := []*ir.Operation{kernel}, map[*ir.Operation]bool{kernel: true}
	for i := 0; i < len(reached); i++ {
		part := s.part(reached[i])
		for _, v := range part.variables {
			align := int64(v.Alignment())
			bytes, dynamic = (bytes+align-1)/align*align+v.Size(), dynamic || v.Linkage == ptxasm.LinkageExtern
		}
		for _, used := range part.uses {
			if !seen[used] {
				seen[used], reached = true, append(reached, used)
			}
		}
	}
	return bytes, dynamic
}

func (s *sharedMemory) part(top *ir.Operation) *sharedPart {
	if part := s.parts[top]; part != nil {
		return part
	}
	part := &sharedPart{}
	isAlone := top.Previous() == nil && top.Next() == nil
	for op := range top.Walk() {
		if v, ok := op.Handle().(ptx.VarOp); ok && string(v.Space()) == isa.SpaceShared.String() {
			variable, _ := v.Syntax() // The emitter has taken it.
			part.variables = append(part.variables, variable)
		} else if !isAlone {
			for _, name := range op.SymbolRefs() {
				if used := s.symbols.Lookup(op, name); used != nil && used.Parent() == top.Parent() {
					part.uses = append(part.uses, used)
				}
			}
		}
	}
	if s.parts == nil {
		s.parts = map[*ir.Operation]*sharedPart{}
	}
	s.parts[top] = part
	return part
}
