package gputoptx

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func storageRules() rules {
	return rules{
		gpu.DefAddressOf:     on((*lowering).globalAddress),
		gpu.DefAlloc:         checked((*lowering).alloc),
		gpu.DefDynamicShared: on((*lowering).dynamicSharedAddress),
	}
}

var stateSpaces = [...]isa.Space{
	gpu.SpaceGlobal: isa.SpaceGlobal, gpu.SpaceShared: isa.SpaceShared, gpu.SpaceLocal: isa.SpaceLocal, gpu.SpaceConstant: isa.SpaceConst,
	gpu.SpaceGeneric: 0,
}

func dataType(types ptx.DataTypes) isa.DataType {
	t, _ := isa.LookupDataType(string(types))
	return t
}

// variable returns the declaration of memory for a value of type t, as an array of its scalars.
func variable(name string, space isa.Space, t ir.Type, align builtin.IntAttr) (*ptxasm.Variable, error) {
	if gpu.SizeOf(t) == 0 {
		return nil, fmt.Errorf("the size of %s is unknown", ir.TypeString(t))
	}
	elem := t
	for array, ok := t.(gpu.ArrayType); ok; array, ok = elem.(gpu.ArrayType) {
		elem = array.Elem
	}
	scalar := transferOf(elem).stored
	if _, isBarrier := elem.(gpu.BarrierType); isBarrier {
		scalar = builtin.U64
	}
	v := &ptxasm.Variable{Name: name, Space: space, Type: dataType(spellings[scalar].memory), Align: int(max(int64(align), gpu.AlignOf(t)))}
	if n := gpu.SizeOf(t) / int64(scalar.Size()); n > 1 || t != elem {
		v.Dims = []int64{n}
	}
	return v, nil
}

func (m *module) global(b *ir.Builder, op gpu.GlobalOp) error {
	align, _ := op.Align()
	v, err := variable(m.names.Of(op.Symbol()), stateSpaces[op.Space()], op.Type().Type, align)
	if err != nil {
		return err
	}
	if op.Space() != gpu.SpaceShared && !op.Private() {
		v.Linkage = ptxasm.LinkageVisible // The host may look it up.
	}
	if init, initialized := op.Init(); initialized {
		v.Init = &ptxasm.Initializer{}
		for _, scalar := range gpu.ScalarsOf(init) {
			kind := map[builtin.ScalarType]ptxasm.OperandKind{builtin.F32: ptxasm.OperandF32, builtin.F64: ptxasm.OperandF64}[scalar.Type()]
			v.Init.Values = append(v.Init.Values, ptxasm.Constant{Kind: cmp.Or(kind, ptxasm.OperandInt), Value: scalar.Int()})
		}
	}
	ptx.Var(b, v)
	m.footprints[op.Operation] = &footprint{variables: []*ptxasm.Variable{v}}
	return nil
}

func (l *lowering) globalAddress(op gpu.AddressOfOp) {
	l.footprint.uses = append(l.footprint.uses, op.Global())
	l.Replace(op.Output(), l.addressOf(l.names.Of(string(op.Global())), laneOf(op.Output())))
}

func (l *lowering) alloc(op gpu.AllocOp) error {
	align, _ := op.Align()
	name := l.locals.Fresh(cmp.Or(op.Output().Name(), op.Space().String()))
	v, err := variable(name, stateSpaces[op.Space()], op.Type().Type, align)
	if err != nil {
		return err
	}
	ptx.Var(&l.Builder, v)
	l.footprint.variables = append(l.footprint.variables, v)
	l.Replace(op.Output(), l.addressOf(name, laneOf(op.Output())))
	return nil
}

func (l *lowering) dynamicSharedAddress(op gpu.DynamicSharedOp) {
	asked, _ := op.Align()
	l.footprint.dynamicAlign = max(l.footprint.dynamicAlign, asked, gpu.MaxAccessBytes)
	l.Replace(op.Output(), l.addressOf(l.dynamicSharedName, builtin.U32))
}

// declareDynamicShared declares one variable for the whole module, aligned for all its users.
func (m *module) declareDynamicShared() {
	var b ir.Builder
	for _, l := range slices.Backward(m.bodies) {
		if align := l.footprint.dynamicAlign; align != 0 {
			m.dynamicAlign = max(m.dynamicAlign, int64(align))
			b.Before(l.function)
		}
	}
	if m.dynamicAlign != 0 {
		ptx.Var(&b, &ptxasm.Variable{
			Name: m.dynamicSharedName, Linkage: ptxasm.LinkageExtern, Space: isa.SpaceShared, Type: isa.TypeB8, Dims: []int64{0}, Align: int(m.dynamicAlign),
		})
	}
}
