package gpu

import (
	"errors"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Constant gives a scalar or a vector that is known.
//
//	%half = gpu.constant [value = 0.5] : f32
//	%ramp = gpu.constant [value = [0, 1, 2, 3]] : !gpu.vec<i32, 4>
type constantDecl struct {
	decl.Op `traits:"Pure"`
	Value   decl.Attr[ir.Attribute] // a literal of the result's type
	Output  decl.Result             `accepts:"hasLanes"`
}

// Int builds the constant n, as a value of type t.
func Int(b *ir.Builder, t builtin.ScalarType, n int64) *ir.Value {
	return Constant(b, builtin.ScalarFromInt(t, n))
}

// Float builds the constant x, as a value of type t.
func Float(b *ir.Builder, t builtin.ScalarType, x float64) *ir.Value {
	return Constant(b, builtin.ScalarFromFloat(t, x))
}

// ConstantValue implements [ir.Constant].
func (op ConstantOp) ConstantValue() ir.Attribute { return op.Value() }

// ParseAttr implements [ir.AttrParser].
func (op ConstantOp) ParseAttr(_ string, r *ir.Reader) (ir.Attribute, error) {
	if op.Output().Type() == nil {
		return nil, errors.New("a literal needs a type; write the result's after a colon, as in ': i32'")
	}
	return readLiteral(r, op.Output().Type())
}

// InferResultType implements [ir.TypeInferrer].
func (op ConstantOp) InferResultType(int) (ir.Type, error) { return literalType(op.Value()), nil }

// Verify implements [ir.Verifier].
func (op ConstantOp) Verify() error {
	if literalType(op.Value()) == nil {
		return op.Errorf("needs its value to be a builtin.scalar or a gpu.dense")
	}
	return nil
}
