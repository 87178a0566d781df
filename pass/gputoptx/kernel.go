package gputoptx

import (
	"cmp"
	"strconv"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// define builds the op for a kernel or a function, still with no body.
func (m *module) define(b *ir.Builder, def *ir.OpDef, old *ir.Operation, visible bool) *ir.Operation {
	op := b.Create(def, nil, nil)
	op.SetSymbol(m.names.Of(old.Symbol()))
	if visible {
		op.SetAttr("linkage", ptx.Word(ptxasm.LinkageVisible.String()))
	}
	if op.Symbol() != old.Symbol() {
		op.SetAttr("comment", builtin.StringAttr("@"+strconv.QuoteToASCII(old.Symbol())))
	}
	return op
}

func (m *module) kernel(b *ir.Builder, op gpu.KernelOp) {
	header := &ptxasm.Function{Directives: launchBounds(op)}
	m.addBody(m.define(b, ptx.DefEntry, op.Operation, true), op.Operation, func(l *lowering, params []*ir.Value) error {
		l.cubeDim, _ = op.CubeDim()
		for _, param := range params {
			if err := checkStorable(param.Type()); err != nil {
				return param.Location().Errorf("%v", err)
			}
			header.Params = append(header.Params, l.kernelParam(param))
		}
		ptx.BuildFunctionHeader(&l.Builder, header)
		for i, param := range params {
			if !param.IsUsed() {
				l.Replace(param)
				continue
			}
			l.SetLocation(param.Location())
			if _, isMap := param.Type().(gpu.TensorMapType); isMap {
				l.Replace(param, l.tensorMapAddress(header.Params[i].Name))
				continue
			}
			lanes := l.read(param.Type(), ".param", l.addressOf(header.Params[i].Name, builtin.U64))
			if ptr, ok := param.Type().(gpu.PtrType); ok && ptr.Space == gpu.SpaceGlobal {
				lanes[0] = l.emit(b64, isa.OpCvta, ".to.global", ".u64", "#", lanes[0])
			}
			l.Replace(param, lanes...)
		}
		return nil
	})
}

func launchBounds(op gpu.KernelOp) []ptxasm.Directive {
	var directives []ptxasm.Directive
	if shape, exact := op.CubeDim(); exact {
		directives = append(directives, ptxasm.Directive{Name: ".reqntid", Values: shape[:]})
	} else if most, bounded := op.MaxUnits(); bounded {
		directives = append(directives, ptxasm.Directive{Name: ".maxntid", Values: []int64{int64(most), 1, 1}})
	}
	if least, asked := op.MinCubes(); asked {
		directives = append(directives, ptxasm.Directive{Name: ".minnctapersm", Values: []int64{int64(least)}})
	}
	return directives
}

// kernelParam declares a parameter as nvcc does: a scalar by its type, and a vector as bytes.
func (l *lowering) kernelParam(param *ir.Value) *ptxasm.Variable {
	t := param.Type()
	v := &ptxasm.Variable{Name: l.paramName(param), Space: isa.SpaceParam, Type: dataType(spellings[transferOf(t).stored].memory)}
	switch t := t.(type) {
	case gpu.VecType:
		v.Type, v.Align, v.Dims = isa.TypeB8, int(gpu.AlignOf(t)), []int64{gpu.SizeOf(t)}
	case gpu.TensorMapType:
		v.Type, v.Align, v.Dims = isa.TypeB8, tensorMapBytes, []int64{tensorMapBytes}
	case gpu.PtrType:
		align, _ := param.Block().ArgAttr(param.Index(), "align").(builtin.IntAttr)
		v.Pointer = &ptxasm.Pointer{Space: stateSpaces[t.Space], Align: int(max(int64(align), gpu.AlignOf(t.Elem), 1))}
	}
	return v
}

func (l *lowering) paramName(param *ir.Value) string {
	return l.locals.Fresh(l.function.Symbol() + "_" + cmp.Or(param.Name(), "param"))
}
