package toy

import (
	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// Constant gives a complex number that is known.
//
//	%i = toy.constant [value = f32(0.0, 1.0)]
type constantDecl struct {
	decl.Op `traits:"Pure"`
	Value   decl.Attr[NumberAttr]
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op ConstantOp) InferResultType(int) (ir.Type, error) {
	return ComplexType{op.Value().Re.Type()}, nil
}

// Make gives the complex number that has two parts.
type makeDecl struct {
	decl.Op `traits:"Pure"`
	Re      decl.Operand `accepts:"isFloat"`
	Im      decl.Operand `same:"Re"`
	Output  decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op MakeOp) InferResultType(int) (ir.Type, error) {
	if part, ok := op.Re().Type().(builtin.ScalarType); ok && part.IsFloat() {
		return ComplexType{part}, nil
	}
	return nil, nil // The verifier will report the operand.
}

// PartOp is what toy.real and toy.imag share.
type partDecl struct {
	decl.Shape `traits:"Pure"`
	Input      decl.Operand `accepts:"isComplex"`
	Output     decl.Result
}

// InferResultType implements [ir.TypeInferrer].
func (op PartOp) InferResultType(int) (ir.Type, error) {
	if t, ok := op.Input().Type().(ComplexType); ok {
		return t.Part, nil
	}
	return nil, nil
}

// Real gives the real part of input.
type realDecl struct{ partDecl }

// Imag gives the imaginary part of input.
type imagDecl struct{ partDecl }

// Conj gives the conjugate of input.
type conjDecl struct {
	decl.Op `traits:"Pure"`
	Input   decl.Operand `accepts:"isComplex"`
	Output  decl.Result  `same:"Input"`
}

// BinaryOp is what toy.add and toy.mul share.
type binaryDecl struct {
	decl.Shape `traits:"Pure,Commutative"`
	LHS        decl.Operand `accepts:"isComplex"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  `same:"LHS"`
}

// Add gives lhs + rhs.
type addDecl struct{ binaryDecl }

// Mul gives lhs * rhs, by the schoolbook formula: infinities get no special care.
type mulDecl struct{ binaryDecl }
