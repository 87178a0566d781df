package gputoptx

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
)

// The types of the registers that values are held in.
var (
	pred ir.Type = builtin.Bool
	b16  ir.Type = ptx.B16
	b32  ir.Type = ptx.B32
	b64  ir.Type = ptx.B64
	f32  ir.Type = builtin.F32
	f64  ir.Type = builtin.F64
)

// A spelling says how PTX holds a scalar type, and what its instructions call it.
type spelling struct {
	register ir.Type
	number   ptx.DataTypes // for arithmetic
	bits     ptx.DataTypes // for logic and moves
	memory   ptx.DataTypes // for loads and stores
}

var spellings = [...]spelling{
	builtin.Bool: {pred, ".pred", ".pred", ".u8"},
	builtin.I8:   {b32, ".s32", ".b32", ".s8"},
	builtin.I16:  {b32, ".s32", ".b32", ".s16"},
	builtin.I32:  {b32, ".s32", ".b32", ".s32"},
	builtin.I64:  {b64, ".s64", ".b64", ".s64"},
	builtin.U8:   {b32, ".u32", ".b32", ".u8"},
	builtin.U16:  {b32, ".u32", ".b32", ".u16"},
	builtin.U32:  {b32, ".u32", ".b32", ".u32"},
	builtin.U64:  {b64, ".u64", ".b64", ".u64"},
	builtin.F16:  {b16, ".f16", ".b16", ".b16"},
	builtin.BF16: {b16, ".bf16", ".b16", ".b16"},
	builtin.F32:  {f32, ".f32", ".b32", ".f32"},
	builtin.F64:  {f64, ".f64", ".b64", ".f64"},
}

func isHalf(t builtin.ScalarType) bool { return t == builtin.F16 || t == builtin.BF16 }

func isNarrow(t builtin.ScalarType) bool { return t.IsInteger() && t.Bits() < 32 }

// addressType returns the integer type of the addresses in a space.
func addressType(space gpu.AddressSpace) builtin.ScalarType {
	if space == gpu.SpaceShared {
		return builtin.U32
	}
	return builtin.U64
}

// heldAs returns the scalar type of each register that holds a value of type t,
// and how many there are. It returns zeros for a type that is not the gpu dialect's.
func heldAs(t ir.Type) (builtin.ScalarType, int) {
	if ptr, ok := t.(gpu.PtrType); ok {
		return addressType(ptr.Space), 1
	}
	if opaque, ok := t.(gpu.HeldType); ok {
		return opaque.HeldAs()
	}
	return gpu.LanesOf(t)
}

func laneOf(v *ir.Value) builtin.ScalarType {
	lane, _ := heldAs(v.Type())
	return lane
}

// registerTypes returns the types of the registers that hold a value of type t.
func registerTypes(t ir.Type) ([]ir.Type, error) {
	if lane, n := heldAs(t); n > 0 {
		return slices.Repeat([]ir.Type{spellings[lane].register}, n), nil
	}
	if ptx.RegisterType(t) != 0 || t == (ptx.CarryType{}) {
		return []ir.Type{t}, nil
	}
	return nil, fmt.Errorf("no register holds a value of type %s", ir.TypeString(t))
}

// A laneRule lowers one lane of an op. It is given the type of the first
// operand's lanes, and that lane of each operand.
type laneRule func(l *lowering, op *ir.Operation, t builtin.ScalarType, in []*ir.Value) *ir.Value

// lanewise makes a rule that lowers each lane alike. A scalar operand serves for every lane.
func lanewise(lower laneRule) rule {
	return rule{lower: func(l *lowering, op *ir.Operation) error {
		_, n := heldAs(op.Result(0).Type())
		if n == 0 {
			return op.Errorf("has no lowering for %s", op.Result(0).Type())
		}
		out, in := make([]*ir.Value, n), make([]*ir.Value, op.NumOperands())
		for lane := range out {
			for i := range in {
				lanes := l.Values(op.Operand(i))
				in[i] = lanes[lane%len(lanes)]
			}
			out[lane] = lower(l, op, laneOf(op.Operand(0)), in)
		}
		l.Replace(op.Result(0), out...)
		return nil
	}}
}
