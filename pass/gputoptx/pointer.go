package gputoptx

import (
	"fmt"
	"math/bits"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

func pointerRules() rules {
	resize := lanewise(func(l *lowering, op *ir.Operation, from builtin.ScalarType, in []*ir.Value) *ir.Value {
		return l.cast(from, laneOf(op.Result(0)), in[0])
	})
	return rules{
		gpu.DefOffset: checked(func(l *lowering, op gpu.OffsetOp) error {
			element, err := l.element(op.Ptr(), op.Indices())
			l.Replace(op.Output(), element)
			return err
		}),
		gpu.DefPtrCast:  on((*lowering).ptrCast),
		gpu.DefPtrToInt: resize,
		gpu.DefIntToPtr: resize,
	}
}

var spaceModifiers = [...]ptx.Modifiers{
	gpu.SpaceGlobal: ".global", gpu.SpaceShared: ".shared", gpu.SpaceLocal: ".local", gpu.SpaceConstant: ".const", gpu.SpaceGeneric: "",
}

// An address is what a load or a store can name: a symbol or a register, plus an offset.
type address struct {
	symbol string
	base   *ir.Value
	offset int64
}

func (l *lowering) addressIn(v *ir.Value) address {
	if known := l.known.Get(v).address; known != (address{}) {
		return known
	}
	return address{base: v}
}

// addressOf returns a register that holds the address of a symbol.
func (l *lowering) addressOf(symbol string, t builtin.ScalarType) *ir.Value {
	v := l.provisionally(l.emit(spellings[t].register, isa.OpMov, "", spellings[t].number, symbol))
	l.known.At(v).address = address{symbol: symbol}
	return v
}

// plus returns a register that holds an address some bytes after another.
func (l *lowering) plus(v *ir.Value, bytes int64) *ir.Value {
	if bytes == 0 {
		return v
	}
	t := builtin.I64
	if v.Type() == b32 {
		t = builtin.I32
	}
	sum, a := l.provisionally(l.compute(t, isa.OpAdd, "", v, l.integer(t, bytes))), l.addressIn(v)
	if a.offset += bytes; a.offset == int64(int32(a.offset)) { // An instruction has 32 bits for it.
		l.known.At(sum).address = a
	}
	return sum
}

// element returns the address that indices select from an old pointer. Constant
// indices are added last, so that a load or a store can fold them in.
func (l *lowering) element(ptr *ir.Value, indices []*ir.Value) (*ir.Value, error) {
	t, _ := ptr.Type().(gpu.PtrType)
	v, bytes := l.Value(ptr), int64(0)
	for _, index := range indices {
		stride := gpu.SizeOf(t.Elem)
		if stride == 0 {
			return v, fmt.Errorf("the size of %s is unknown", ir.TypeString(t.Elem))
		}
		if c := l.known.Get(l.Value(index)).constant; c.Type() != 0 {
			bytes += builtin.ScalarFromInt(laneOf(index), c.Int()).Int() * stride
		} else {
			v = l.addScaled(v, laneOf(index), l.Value(index), stride)
		}
		if array, ok := t.Elem.(gpu.ArrayType); ok {
			t.Elem = array.Elem
		}
	}
	return l.plus(v, bytes), nil
}

// addScaled returns base + index * stride, as wide as base is.
func (l *lowering) addScaled(base *ir.Value, t builtin.ScalarType, index *ir.Value, stride int64) *ir.Value {
	if base.Type() == b32 {
		return l.compute(builtin.I32, isa.OpMad, ".lo", l.cast(t, builtin.I32, index), l.integer(builtin.I32, stride), base)
	}
	index = l.cast(t, builtin.I64, index)
	if l.known.Get(index).extends.register != nil || stride&(stride-1) != 0 {
		return l.multiply(builtin.I64, index, l.integer(builtin.I64, stride), base)
	}
	// ptxas makes two instructions of a shift and an add, but three or more of a mad.
	if stride > 1 {
		index = l.emit(b64, isa.OpShl, "", ".b64", "#, ?", index, l.integer(builtin.U32, int64(bits.TrailingZeros64(uint64(stride)))))
	}
	return l.compute(builtin.I64, isa.OpAdd, "", base, index)
}

func (l *lowering) ptrCast(op gpu.PtrCastOp) {
	v := l.Value(op.Ptr())
	switch from, to := gpu.SpaceOf(op.Ptr()), gpu.SpaceOf(op.Output()); {
	case from == to:
	case to == gpu.SpaceGeneric:
		v = l.emit(b64, isa.OpCvta, spaceModifiers[from], ".u64", "#", l.cast(addressType(from), builtin.U64, v))
	default:
		v = l.cast(builtin.U64, addressType(to), l.emit(b64, isa.OpCvta, ".to"+spaceModifiers[to], ".u64", "#", v))
	}
	l.Replace(op.Output(), v)
}
