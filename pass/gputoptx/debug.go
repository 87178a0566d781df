package gputoptx

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func debugRules() rules {
	return rules{
		gpu.DefString: on((*lowering).text),
		gpu.DefTrap:   on(func(l *lowering, _ gpu.TrapOp) { l.do(isa.OpTrap, "", "", "") }),
	}
}

func debugExpansions() expansions {
	return expansions{gpu.DefPrintf: {rewrite: expandPrintf}, gpu.DefAssert: {rewrite: expandAssert}}
}

// text declares a string as numbers, so that none of it can be read as PTX.
func (l *lowering) text(op gpu.StringOp) {
	name, declared := l.footprint.texts[op.Value()]
	if !declared {
		name = l.locals.Fresh("text")
		init := &ptxasm.Initializer{}
		for _, c := range []byte(op.Value() + "\x00") {
			init.Values = append(init.Values, ptxasm.Constant{Kind: ptxasm.OperandInt, Value: int64(c)})
		}
		ptx.Var(&l.Builder, &ptxasm.Variable{Name: name, Space: isa.SpaceGlobal, Type: isa.TypeU8, Dims: []int64{int64(len(init.Values))}, Init: init})
		if l.footprint.texts == nil {
			l.footprint.texts = map[builtin.StringAttr]string{}
		}
		l.footprint.texts[op.Value()] = name
	}
	l.Replace(op.Output(), l.addressOf(name, builtin.U64))
}

var genericBytes = gpu.PtrType{Elem: builtin.U8, Space: gpu.SpaceGeneric}

// genericText builds a text as the driver's functions take it.
func genericText(b *ir.Builder, text builtin.StringAttr) *ir.Value {
	return gpu.PtrCast(b, gpu.String(b, text), genericBytes)
}

func expandPrintf(x *expander, op *ir.Operation) error {
	printf, b := gpu.PrintfOp{Operation: op}, &x.Builder
	err := x.callDriver(op, "vprintf", []ir.Type{builtin.I32}, genericText(b, printf.Format()), packVarargs(b, printf.Args()))
	x.Erase(op)
	return err
}

// packVarargs stores values in local memory as vprintf reads them: promoted as
// in C, and each aligned to its size. It returns their address.
func packVarargs(b *ir.Builder, values []*ir.Value) *ir.Value {
	if len(values) == 0 {
		return gpu.IntToPtr(b, gpu.Int(b, builtin.U64, 0), genericBytes)
	}
	var size int64
	promoted, offsets := make([]*ir.Value, len(values)), make([]int64, len(values))
	for i, v := range values {
		promoted[i] = promoteVararg(b, v)
		bytes := gpu.SizeOf(promoted[i].Type())
		offsets[i] = roundUp(size, bytes)
		size = offsets[i] + bytes
	}
	const word = 8
	words := gpu.Alloc(b, gpu.SpaceLocal, gpu.Array(builtin.U64, roundUp(size, word)/word)).SetName("varargs")
	for i, v := range promoted {
		slots := gpu.PtrCast(b, words, gpu.Ptr(v.Type(), gpu.SpaceLocal))
		gpu.Store(b, v, slots, gpu.Int(b, builtin.I32, offsets[i]/gpu.SizeOf(v.Type())))
	}
	return gpu.PtrCast(b, words, genericBytes)
}

func promoteVararg(b *ir.Builder, v *ir.Value) *ir.Value {
	switch t := gpu.LaneType(v.Type()); {
	case t == 0:
		return gpu.PtrCast(b, v, genericBytes)
	case t.IsFloat():
		return gpu.Cast(b, v, builtin.F64)
	case t.Bits() < 32:
		return gpu.Cast(b, v, builtin.I32)
	default:
		return v
	}
}

func expandAssert(x *expander, op *ir.Operation) (err error) {
	assert, b, at := gpu.AssertOp{Operation: op}, &x.Builder, op.Location().Position()
	function := builtin.StringAttr(op.Enclosing(ir.Symbol).Symbol())
	gpu.If(b, gpu.Not(b, assert.Condition()), func() {
		const charSize = 1
		err = x.callDriver(op, "__assertfail", nil,
			genericText(b, assert.Message()), genericText(b, builtin.StringAttr(at.File)), gpu.Int(b, builtin.U32, int64(at.Line)),
			genericText(b, function), gpu.Int(b, builtin.U64, charSize))
		gpu.Trap(b) // It tells ptxas that the call does not return.
	})
	x.Erase(op)
	return err
}

// callDriver calls, for op, a function that the driver supplies. It declares
// that at the start of the module, where the next search ends at once.
func (x *expander) callDriver(op *ir.Operation, name string, results []ir.Type, args ...*ir.Value) error {
	signature := builtin.NewSignature(ir.TypesOf(args), results)
	gpu.Call(&x.Builder, ir.SymbolRef(name), results, args...)
	for other := range x.module.Children() {
		if other.Symbol() != name {
			continue
		}
		if f, ok := other.Handle().(gpu.FuncOp); ok && f.Body() == nil && f.Type() == signature {
			return nil
		}
		return op.Errorf("calls the driver's %s, of type %s, but the module has another symbol of that name", name, signature).
			WithNote(other.Location().Errorf("it is declared here"))
	}
	var b ir.Builder
	b.AtStart(x.module.Region(0).Entry())
	gpu.Func(&b, name, signature, nil)
	return nil
}
