package gputoptx

import (
	"strings"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/internal/ptxnames"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func callRules() rules {
	return rules{gpu.DefCall: checked((*lowering).call), gpu.DefReturn: on((*lowering).leave)}
}

// A slot is a .param variable of a call, laid out by CUDA's convention. It holds
// one argument, or all the results, as the fields of a struct.
type slot struct {
	variable *ptxasm.Variable
	types    []ir.Type
	offsets  []int64
}

func newSlot(name string, types ...ir.Type) (*slot, error) {
	s := &slot{variable: &ptxasm.Variable{Name: name, Space: isa.SpaceParam, Type: isa.TypeB8}, types: types}
	var size, align int64
	for _, t := range types {
		if err := checkStorable(t); err != nil {
			return nil, err
		}
		size, align = roundUp(size, gpu.AlignOf(t)), max(align, gpu.AlignOf(t))
		s.offsets, size = append(s.offsets, size), size+gpu.SizeOf(t)
	}
	if x := transferOf(types[0]); len(types) == 1 && x.lanes == 1 && !isHalf(x.held) {
		s.variable.Type = dataType(spellings[x.stored].bits)
	} else {
		s.variable.Align, s.variable.Dims = int(align), []int64{roundUp(size, align)}
	}
	return s, nil
}

func roundUp(n, multiple int64) int64 { return (n + multiple - 1) / multiple * multiple }

// promoted returns the type of a field if it is an integer that the slot holds in 32 bits.
func (s *slot) promoted(t ir.Type) (builtin.ScalarType, bool) {
	scalar, _ := t.(builtin.ScalarType)
	return scalar, s.variable.Dims == nil && (scalar == builtin.Bool || isNarrow(scalar))
}

// fill writes old values to a slot.
func (l *lowering) fill(s *slot, values ...*ir.Value) {
	start := l.addressOf(s.variable.Name, builtin.U64)
	for i, t := range s.types {
		lanes := l.Values(values[i])
		if scalar, promoted := s.promoted(t); promoted {
			t, lanes = builtin.I32, l.castAll(scalar, builtin.I32, lanes)
		}
		l.write(t, ".param", l.plus(start, s.offsets[i]), lanes)
	}
}

// drain replaces old values by what a slot holds.
func (l *lowering) drain(s *slot, values ...*ir.Value) {
	start := l.addressOf(s.variable.Name, builtin.U64)
	for i, t := range s.types {
		if scalar, promoted := s.promoted(t); promoted {
			l.Replace(values[i], l.castAll(builtin.I32, scalar, l.read(builtin.I32, ".param", start))...)
		} else {
			l.Replace(values[i], l.read(t, ".param", l.plus(start, s.offsets[i]))...)
		}
	}
}

// A frame is the slots of one call or one function.
type frame struct {
	params []*slot
	output *slot // nil if there are no results
}

func newFrame(n *ptxnames.Names, params, results []ir.Type, paramName func(i int) string) (f frame, err error) {
	f.params = make([]*slot, len(params))
	for i, t := range params {
		if f.params[i], err = newSlot(paramName(i), t); err != nil {
			return f, err
		}
	}
	if len(results) > 0 {
		f.output, err = newSlot(n.Fresh("result"), results...)
	}
	return f, err
}

func (f frame) header() *ptxasm.Function {
	header := &ptxasm.Function{}
	if f.output != nil {
		header.Results = append(header.Results, f.output.variable)
	}
	for _, param := range f.params {
		header.Params = append(header.Params, param.variable)
	}
	return header
}

func (m *module) function(b *ir.Builder, op gpu.FuncOp) error {
	paramTypes, resultTypes := op.Type().Params.Slice(), op.Type().Results.Slice()
	if op.Body() == nil {
		if !ptxnames.IsLegal(op.Symbol()) {
			return op.Errorf("is linked by its name, which PTX does not allow")
		}
		n := m.names.Inner()
		f, err := newFrame(n, paramTypes, resultTypes, func(int) string { return n.Fresh("param") })
		if err == nil {
			header := f.header()
			header.Name, header.Linkage = op.Symbol(), ptxasm.LinkageExtern
			ptx.BuildFunction(b, ptx.DefDeclare, header)
		}
		return err
	}
	m.addBody(m.define(b, ptx.DefFunc, op.Operation, op.Public()), op.Operation, func(l *lowering, params []*ir.Value) error {
		f, err := newFrame(l.locals, paramTypes, resultTypes, func(i int) string { return l.paramName(params[i]) })
		if err != nil {
			return err
		}
		ptx.BuildFunctionHeader(&l.Builder, f.header())
		for i, param := range params {
			l.drain(f.params[i], param)
		}
		l.output = f.output
		return nil
	})
	return nil
}

func (l *lowering) leave(op gpu.ReturnOp) {
	if l.output != nil {
		l.fill(l.output, op.Values()...)
	}
	ptx.Ret(&l.Builder)
}

func (l *lowering) call(op gpu.CallOp) error {
	f, err := newFrame(l.locals, ir.TypesOf(op.Args()), ir.TypesOf(op.Outputs()), func(int) string { return l.locals.Fresh("arg") })
	if err != nil {
		return err
	}
	l.footprint.uses = append(l.footprint.uses, op.Callee())
	var args []string
	for i, param := range f.params {
		ptx.Var(&l.Builder, param.variable)
		l.fill(param, op.Operand(i))
		args = append(args, param.variable.Name)
	}
	layout := l.names.Of(string(op.Callee())) + ", (" + strings.Join(args, ", ") + ")"
	if f.output == nil {
		l.do(isa.OpCall, "", "", layout)
		return nil
	}
	ptx.Var(&l.Builder, f.output.variable)
	l.do(isa.OpCall, "", "", "("+f.output.variable.Name+"), "+layout)
	l.drain(f.output, op.Outputs()...)
	return nil
}
