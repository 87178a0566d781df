package gpu

import (
	"math"

	"github.com/gpuopt/gpuopt/ir"
	"github.com/gpuopt/gpuopt/ir/decl"
)

// UnaryMathOp is what the functions of one float share. Their special cases are
// those of C99, and docs/maths.md has their errors and their fast forms.
type unaryMathDecl struct {
	decl.Shape `traits:"Pure"`
	Input      decl.Operand `accepts:"hasFloats"`
	Output     decl.Result  `same:"Input"`
	Approx     decl.Flag    // use the fast form, where the op has one for the type
}

// BinaryMathOp is what the functions of two floats share. Their special cases are
// those of C99, and docs/maths.md has their errors and their fast forms.
type binaryMathDecl struct {
	decl.Shape `traits:"Pure"`
	LHS        decl.Operand `accepts:"hasFloats"`
	RHS        decl.Operand `same:"LHS"`
	Output     decl.Result  `same:"LHS"`
	Approx     decl.Flag    // use the fast form, where the op has one for the type
}

// Sqrt gives the square root of input, correctly rounded.
type sqrtDecl struct{ unaryMathDecl }

// Rsqrt gives 1 / sqrt(input).
type rsqrtDecl struct{ unaryMathDecl }

// Cbrt gives the cube root of input.
type cbrtDecl struct{ unaryMathDecl }

// Recip gives 1 / input, correctly rounded.
type recipDecl struct{ unaryMathDecl }

// Exp gives e to the power of input.
type expDecl struct{ unaryMathDecl }

// Exp2 gives 2 to the power of input.
type exp2Decl struct{ unaryMathDecl }

// Expm1 gives exp(input) - 1, and keeps its accuracy near zero.
type expm1Decl struct{ unaryMathDecl }

// Log gives the natural logarithm of input.
type logDecl struct{ unaryMathDecl }

// Log2 gives the logarithm of input to base 2.
type log2Decl struct{ unaryMathDecl }

// Log10 gives the logarithm of input to base 10.
type log10Decl struct{ unaryMathDecl }

// Log1p gives log(1 + input), and keeps its accuracy near zero.
type log1pDecl struct{ unaryMathDecl }

// Sin gives the sine of input, which is in radians.
type sinDecl struct{ unaryMathDecl }

// Cos gives the cosine of input, which is in radians.
type cosDecl struct{ unaryMathDecl }

// Tan gives the tangent of input, which is in radians.
type tanDecl struct{ unaryMathDecl }

// Asin gives the angle from -π/2 to π/2 whose sine is input.
type asinDecl struct{ unaryMathDecl }

// Acos gives the angle from 0 to π whose cosine is input.
type acosDecl struct{ unaryMathDecl }

// Atan gives the angle from -π/2 to π/2 whose tangent is input.
type atanDecl struct{ unaryMathDecl }

// Sinh gives the hyperbolic sine of input.
type sinhDecl struct{ unaryMathDecl }

// Cosh gives the hyperbolic cosine of input.
type coshDecl struct{ unaryMathDecl }

// Tanh gives the hyperbolic tangent of input.
type tanhDecl struct{ unaryMathDecl }

// Asinh gives the number whose hyperbolic sine is input.
type asinhDecl struct{ unaryMathDecl }

// Acosh gives the number, not negative, whose hyperbolic cosine is input.
type acoshDecl struct{ unaryMathDecl }

// Atanh gives the number whose hyperbolic tangent is input.
type atanhDecl struct{ unaryMathDecl }

// Erf gives the error function of input.
type erfDecl struct{ unaryMathDecl }

// Erfc gives 1 - erf(input), and keeps its accuracy where that is small.
type erfcDecl struct{ unaryMathDecl }

// Pow gives lhs to the power of rhs. A negative lhs needs a whole rhs, or gives a NaN.
type powDecl struct{ binaryMathDecl }

// Atan2 gives the angle, from -π to π, of the point whose y is lhs and whose x is rhs.
type atan2Decl struct{ binaryMathDecl }

// Hypot gives sqrt(lhs * lhs + rhs * rhs), with no overflow or underflow on the way.
type hypotDecl struct{ binaryMathDecl }

// Fold implements [ir.Folder]. Only the functions that are correctly rounded
// fold, so that a result never depends on whether its operand was known.
func (op SqrtOp) Fold() ir.Folded { return foldFloat(op.Operation, math.Sqrt) }

// Fold implements [ir.Folder].
func (op RecipOp) Fold() ir.Folded {
	return foldFloat(op.Operation, func(x float64) float64 { return 1 / x })
}
