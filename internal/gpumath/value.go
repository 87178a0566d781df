package gpumath

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
	"github.com/gpuopt/gpuopt/dialect/ptx"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A value is a scalar that knows where to build what is computed from it, so
// that an algorithm can be written as a formula.
type value struct {
	v *ir.Value
	*site
}

// An operand is a value, or a constant that takes the type of the value beside it.
type operand interface{ value | float64 | int }

func (x value) typ() builtin.ScalarType { return gpu.LaneType(x.v.Type()) }

func (s *site) wrap(v *ir.Value) value { return value{v, s} }

// like returns y as a value of the type of x.
func like[Y operand](x value, y Y) value {
	var constant float64
	switch y := any(y).(type) {
	case value:
		return y
	case float64:
		constant = y
	case int:
		constant = float64(y)
	}
	return x.constant(builtin.ScalarFromFloat(x.typ(), constant))
}

// constant builds each constant once for all the lanes of an op, to spare later passes.
func (s *site) constant(c builtin.Scalar) value {
	v := s.constants[c]
	if v == nil {
		if v = gpu.Constant(s.b, c); v.Op().Block() == s.block {
			s.constants[c] = v
		}
	}
	return s.wrap(v)
}

func binary[Y operand](build func(b *ir.Builder, x, y *ir.Value) *ir.Value, x value, y Y) value {
	return x.wrap(build(x.b, x.v, like(x, y).v))
}

// unfused keeps an op from fusing, so that every rounding is where it is written.
func unfused(x value) value {
	gpu.FusableOp{Operation: x.v.Op()}.SetNoFuse(x.typ().IsFloat())
	return x
}

func add[Y operand](x value, y Y) value { return unfused(binary(gpu.Add, x, y)) }
func sub[Y operand](x value, y Y) value { return unfused(binary(gpu.Sub, x, y)) }
func mul[Y operand](x value, y Y) value { return unfused(binary(gpu.Mul, x, y)) }

func fma[Y, Z operand](x value, y Y, z Z) value {
	return x.wrap(gpu.Fma(x.b, x.v, like(x, y).v, like(x, z).v))
}

func div(x, y value) value      { return binary(gpu.Div, x, y) }
func copysign(x, y value) value { return binary(gpu.Copysign, x, y) }
func neg(x value) value         { return x.wrap(gpu.Neg(x.b, x.v)) }
func abs(x value) value         { return x.wrap(gpu.Abs(x.b, x.v)) }
func trunc(x value) value       { return x.wrap(gpu.Trunc(x.b, x.v)) }
func isInf(x value) value       { return x.wrap(gpu.IsInf(x.b, x.v)) }
func oneMinus(x value) value    { return sub(like(x, 1), x) }

func least[Y operand](x value, y Y) value    { return binary(gpu.Min, x, y) }
func greatest[Y operand](x value, y Y) value { return binary(gpu.Max, x, y) }

func eq[Y operand](x value, y Y) value { return binary(gpu.Eq, x, y) }
func ne[Y operand](x value, y Y) value { return binary(gpu.Ne, x, y) }
func lt[Y operand](x value, y Y) value { return binary(gpu.Lt, x, y) }
func gt[Y operand](x value, y Y) value { return binary(gpu.Gt, x, y) }

func and[Y operand](x value, y Y) value { return binary(gpu.And, x, y) }
func shl[Y operand](x value, y Y) value { return binary(gpu.Shl, x, y) }
func shr[Y operand](x value, y Y) value { return binary(gpu.Shr, x, y) }
func or(x, y value) value               { return binary(gpu.Or, x, y) }
func xor(x, y value) value              { return binary(gpu.Xor, x, y) }

func cast(x value, t builtin.ScalarType) value {
	if x.typ() == t {
		return x
	}
	return x.wrap(gpu.Cast(x.b, x.v, t))
}

func bitcast(x value, t builtin.ScalarType) value { return x.wrap(gpu.Bitcast(x.b, x.v, t)) }

// choose gives x if the condition holds, and else y.
func choose[X operand](condition value, x X, y value) value {
	return y.wrap(gpu.Select(y.b, condition.v, like(y, x).v, y.v))
}

// unless gives the usual values, or if the condition holds what rare computes.
func unless(condition value, usual []value, rare func() []value) []value {
	types := make([]ir.Type, len(usual))
	for i, x := range usual {
		types[i] = x.typ()
	}
	return branch(condition, types, rare, func() []value { return usual })
}

// branch is [choose] for values that are computed only if they are chosen.
func branch(condition value, types []ir.Type, then, otherwise func() []value) []value {
	arm := func(compute func() []value) func() []*ir.Value {
		return func() []*ir.Value { return unwrap(compute()) }
	}
	return condition.wrapAll(gpu.IfElse(condition.b, condition.v, types, arm(then), arm(otherwise)).Results())
}

func (s *site) wrapAll(vs []*ir.Value) []value {
	values := make([]value, len(vs))
	for i, v := range vs {
		values[i] = s.wrap(v)
	}
	return values
}

func unwrap(values []value) []*ir.Value {
	vs := make([]*ir.Value, len(values))
	for i, x := range values {
		vs[i] = x.v
	}
	return vs
}

// instruction builds a PTX instruction on values of one type.
func instruction(opcode isa.OpcodeKind, mods ptx.Modifiers, in ...value) value {
	t := in[0].typ()
	form := ptx.Form{Opcode: opcode, Mods: mods, Type: ptx.DataTypes("." + t.String())}
	return in[0].wrap(ptx.Instruction(in[0].b, form, []ir.Type{t}, unwrap(in)...).Result(0))
}

// estimate builds an instruction of the special function unit, which flushes subnormals.
func estimate(opcode isa.OpcodeKind, x value) value { return instruction(opcode, ".approx.ftz", x) }
