package machine

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/gpuopt/gpuopt/device/internal/backend"
	"github.com/gpuopt/gpuopt/device/sim/internal/memory"
	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// maxConst is the bytes of constant memory that a module has.
const maxConst = 64 << 10

// A module is loaded PTX. Its global and constant variables have their memory;
// its kernels are decoded when they are asked for.
type module struct {
	machine *Machine
	ptx     *ptxasm.Module
	files   map[uint32]string

	scope     ptxasm.Scope   // the module's own, between decodings
	functions map[string]int // indexes into code
	code      []*ptxasm.Function
	// pointedTo lists the functions whose addresses initializers hold.
	pointedTo []int

	regions   map[*ptxasm.Variable]*memory.Region
	constants *memory.Table
	constUsed int64
	owned     []*memory.Region // in global memory
}

// Load implements [backend.Backend].
func (m *Machine) Load(_ context.Context, program backend.Program) (backend.Module, error) {
	ptx := program.Syntax
	if ptx.AddressSize == 32 {
		return nil, diag.Errorf(ptx.TargetPos.In(ptx.Source), "the simulator does not support .address_size 32; expected 64")
	}
	mod := &module{
		machine: m, ptx: ptx, files: map[uint32]string{},
		functions: map[string]int{},
		regions:   map[*ptxasm.Variable]*memory.Region{}, constants: memory.NewTable(memory.Const),
	}
	mod.declare()
	err := mod.eachStatic(ptx.Decls, mod.place)
	if err == nil {
		err = mod.eachStatic(ptx.Decls, mod.initialize)
	}
	if err != nil {
		mod.release()
		return nil, err
	}
	return mod, nil
}

// Unload implements [backend.Module].
func (m *module) Unload() error {
	m.release()
	return nil
}

func (m *module) release() {
	for _, r := range m.owned {
		m.machine.release(r)
	}
	m.owned = nil
}

// declare binds each name of the module to its definition, or else to a declaration.
func (m *module) declare() {
	for _, decl := range m.ptx.Decls {
		m.scope.Declare(decl)
		switch decl := decl.(type) {
		case *ptxasm.File:
			m.files[uint32(decl.Index)] = decl.Name
		case *ptxasm.Function:
			if index := m.declareFunction(decl); decl.Body != nil {
				m.code[index] = decl
			}
		}
	}
	for _, decl := range m.ptx.Decls {
		if alias, ok := decl.(*ptxasm.Alias); ok {
			m.functions[alias.Name] = m.functions[alias.Aliasee]
		}
	}
}

func (m *module) declareFunction(f *ptxasm.Function) (index int) {
	index, ok := m.functions[f.Name]
	if !ok {
		index = len(m.code)
		m.functions[f.Name], m.code = index, append(m.code, f)
	}
	return index
}

const codeStride = 16

// codeAddress returns the address of the function with an index.
func codeAddress(index int) uint64 { return memory.Code.Window() + uint64(index)*codeStride }

// eachStatic calls f for each global or constant variable that some statements
// define, at any depth, with the scope as it is there.
func (m *module) eachStatic(stmts []ptxasm.Stmt, f func(*ptxasm.Variable) error) (err error) {
	for i := 0; err == nil && i < len(stmts); i++ {
		switch s := stmts[i].(type) {
		case *ptxasm.Function:
			if s.Body != nil {
				err = m.eachStatic([]ptxasm.Stmt{s.Body}, f)
			}
		case *ptxasm.Block:
			m.scope.Enter(new(ptxasm.Block))
			err = m.eachStatic(s.Stmts, f)
			m.scope.Leave()
		case *ptxasm.Variable:
			if s.Space != isa.SpaceGlobal && s.Space != isa.SpaceConst || s.Linkage == ptxasm.LinkageExtern || s.Type.Class() == isa.ClassOpaque {
				continue
			}
			m.scope.Declare(s)
			if err = f(s); err != nil {
				err = diag.Errorf(s.Pos.In(m.ptx.Source), "variable %s: %v", s.Name, err)
			}
		}
	}
	return err
}

func (m *module) place(v *ptxasm.Variable) (err error) {
	if v.Space == isa.SpaceGlobal {
		m.regions[v], err = m.allocate(v.Name, v.Size())
		return err
	}
	if v.Size() > maxConst-m.constUsed {
		return fmt.Errorf("the module has more than %d bytes of constant memory", maxConst)
	}
	m.constUsed += v.Size()
	m.regions[v], err = m.constants.Add(v.Name, 0, int(v.Size()))
	return err
}

// allocate returns global memory that lasts as long as the module.
func (m *module) allocate(name string, size int64) (*memory.Region, error) {
	r, err := m.machine.allocate(name, size)
	if err == nil {
		m.owned = append(m.owned, r)
	}
	return r, err
}

func (m *module) initialize(v *ptxasm.Variable) error {
	data, size := m.regions[v].Data, int64(v.ElementSize())
	for index, c := range v.Elements() {
		value := literal(c.Kind, c.Value, v.Type)
		if c.Symbol != nil {
			base, err := m.addressOf(c.Symbol)
			if err != nil {
				return err
			}
			if value = base + uint64(c.Value); c.Symbol.Mask != 0 {
				value = value & c.Symbol.Mask >> bits.TrailingZeros64(c.Symbol.Mask)
			}
		}
		if (index+1)*size > int64(len(data)) {
			return fmt.Errorf("its initializer has more than %d bytes", len(data))
		}
		putBits(data[index*size:][:min(size, 8)], value)
	}
	return nil
}

func (m *module) addressOf(ref *ptxasm.SymbolRef) (uint64, error) {
	meaning, _ := m.scope.Lookup(ref.Name)
	v, _ := meaning.Decl.(*ptxasm.Variable)
	if r := m.regions[v]; r != nil {
		if ref.Generic {
			return r.Base + spaces[v.Space].Window(), nil
		}
		return r.Base, nil
	}
	if index, ok := m.functions[ref.Name]; ok {
		m.pointedTo = append(m.pointedTo, index)
		return codeAddress(index), nil
	}
	return 0, fmt.Errorf("the simulator has no address for %s, which the module does not define in memory", ref.Name)
}

// spaces holds the memory of each state space that has some.
var spaces = [isa.SpaceTex + 1]memory.Space{
	isa.SpaceConst: memory.Const, isa.SpaceGlobal: memory.Global, isa.SpaceLocal: memory.Local,
	isa.SpaceParam: memory.Param, isa.SpaceShared: memory.Shared,
}
